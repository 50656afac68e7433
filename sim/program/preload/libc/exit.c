/* The ways in which a rank exits, or would start another process. */
#include "sim/program/preload/exit_handlers.h"
#include "sim/program/preload/libc/libc.h"

#include <spawn.h>
#include <unistd.h>

STAND_IN void exit(int status)
{
    if (current_thread)
        rank_exit(status);
    REAL(exit)(status);
    abort();
}

STAND_IN void _exit(int status)
{
    if (current_thread)
        rank_exit_at_once(status, 0);
    REAL(_exit)(status);
    abort();
}

STAND_IN void _Exit(int status)
{
    _exit(status);
}

/* The simulator calls it too, on a rank's thread, when memory runs out. */
STAND_IN void quick_exit(int status)
{
    if (current_thread && image_has(__builtin_return_address(0))) {
        exit_handlers_run_quick(current_thread->rank);
        _exit(status);
    }
    REAL(quick_exit)(status);
    abort();
}

REFUSED(pid_t, fork, (), void)
REFUSED(int, daemon, (keep_folder, keep_streams), int keep_folder, int keep_streams)
REFUSED(int, system, (command), const char *command)
REFUSED(FILE *, popen, (command, mode), const char *command, const char *mode)
REFUSED(int, execv, (path, argv), const char *path, char *const argv[])
REFUSED(int, execvp, (path, argv), const char *path, char *const argv[])
REFUSED(int, execve, (path, argv, environment), const char *path, char *const argv[],
        char *const environment[])
REFUSED(int, execvpe, (path, argv, environment), const char *path, char *const argv[],
        char *const environment[])
REFUSED(int, posix_spawn, (child, path, actions, attributes, argv, environment), pid_t *child,
        const char *path, const posix_spawn_file_actions_t *actions,
        const posix_spawnattr_t *attributes, char *const argv[], char *const environment[])
REFUSED(int, posix_spawnp, (child, path, actions, attributes, argv, environment), pid_t *child,
        const char *path, const posix_spawn_file_actions_t *actions,
        const posix_spawnattr_t *attributes, char *const argv[], char *const environment[])

ALWAYS_REFUSED(int, vfork, void)
ALWAYS_REFUSED(int, execl, const char *path, const char *first, ...)
ALWAYS_REFUSED(int, execlp, const char *path, const char *first, ...)
ALWAYS_REFUSED(int, execle, const char *path, const char *first, ...)
