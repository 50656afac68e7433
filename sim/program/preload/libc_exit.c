/* Exit handlers, and the ways in which a guest leaves or would start another process. */
#include "sim/program/preload/stand_in.h"

#include <spawn.h>
#include <unistd.h>

typedef struct handler {
    struct handler *next;
    void (*run)(void *argument);
    void *argument;
} handler_t;

static handler_t pop(handler_t **list)
{
    handler_t handler = **list;
    free(*list);
    *list = handler.next;
    return handler;
}

static void release_handlers(void *list)
{
    while (*(handler_t **)list)
        pop(list);
}

static const part_kind_t handlers_part = {sizeof(handler_t *), release_handlers};

void exit_handlers_run(guest_t *guest)
{
    for (handler_t **list = parts_find(&guest->parts, &handlers_part); list && *list;) {
        handler_t handler = pop(list);
        handler.run(handler.argument);
    }
}

/* atexit comes here too. A shared library's handlers are for the end of the real process. */
STAND_IN int __cxa_atexit(void (*run)(void *), void *argument, void *owner)
{
    if (!strand_current || (owner && !image_has(owner)))
        return REAL(__cxa_atexit)(run, argument, owner);
    handler_t **list = parts_get(&strand_current->guest->parts, &handlers_part);
    *list = mem_copy(&(handler_t){*list, run, argument}, sizeof(handler_t));
    return 0;
}

static bool watching;

/* err, error and argp call the C library's own exit, which gets this far. */
static void on_real_exit(int status, void *unused)
{
    watching = false;
    if (!strand_current)
        return;
    exit_watch();
    guest_exit(status);
}

void exit_watch(void)
{
    watching = watching || on_exit(on_real_exit, NULL) == 0;
}

STAND_IN void exit(int status)
{
    if (strand_current)
        guest_exit(status);
    REAL(exit)(status);
    abort();
}

STAND_IN void _exit(int status)
{
    if (strand_current)
        guest_vanish(status, 0);
    REAL(_exit)(status);
    abort();
}

STAND_IN void _Exit(int status)
{
    _exit(status);
}

/* The simulator calls it too, on a guest's strand, when memory runs out. */
STAND_IN void quick_exit(int status)
{
    if (image_has(__builtin_return_address(0)))
        _exit(status);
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
