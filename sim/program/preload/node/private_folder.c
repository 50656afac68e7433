/* A process that has been killed removes nothing. So a second process, the remover, waits for the
 * end of a pipe from this one. */
#include "sim/program/preload/node/private_folder.h"

#include "sim/program/preload/cycle_counter.h"
#include "sim/program/preload/stand_in.h"

#include <fcntl.h>
#include <paths.h>
#include <signal.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Neither command follows a link. The second try is for folders that a rank has locked. */
static char removal_script[] =
    "trap '' INT TERM HUP; read -r end; command -p rm -rf -- \"$0\" 2>/dev/null ||"
    "{ command -p chmod -R u+rwx -- \"$0\"; command -p rm -rf -- \"$0\"; }";

static const int endings[] = {SIGINT, SIGTERM, SIGHUP};

static char *parent;

/* One run at a time has it. */
static struct {
    char *path;
    pid_t remover;
    int pipe;
    struct sigaction earlier[COUNT_OF(endings)];
} folder;

void private_folder_prepare(void)
{
    const char *named = getenv("TMPDIR");
    named = named && *named ? named : P_tmpdir;
    parent = realpath(named, NULL);
    if (!parent)
        parent = mem_strdup(named);
}

const char *private_folder_parent(void)
{
    return parent;
}

const char *private_folder(void)
{
    return folder.path;
}

static void remove_and_wait(void)
{
    close(folder.pipe);
    while (waitpid(folder.remover, NULL, 0) < 0 && errno == EINTR)
        continue;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        sigaction(endings[i], &folder.earlier[i], NULL);
}

/* So that the folder has gone by the time that this process has. */
static void on_ending(int signal)
{
    current_thread = NULL;
    remove_and_wait();
    raise(signal);
}

static void watch_endings(void)
{
    struct sigaction ours = {.sa_handler = on_ending, .sa_flags = SA_ONSTACK};
    sigfillset(&ours.sa_mask);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (sigaction(endings[i], NULL, &folder.earlier[i]) == 0 &&
            folder.earlier[i].sa_handler != SIG_IGN)
            sigaction(endings[i], &ours, NULL);
}

static void block_endings(sigset_t *earlier)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        sigaddset(&blocked, endings[i]);
    sigprocmask(SIG_BLOCK, &blocked, earlier);
}

static void release(void *part)
{
    sigset_t mask;
    block_endings(&mask);
    remove_and_wait();
    free(folder.path);
    folder.path = NULL;
    sigprocmask(SIG_SETMASK, &mask, NULL);
}

/* In a session of its own, it outlives a signal to our process group. Returns 0 or an errno. */
static int start_remover(char *path)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, "/");
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    cycle_counter_trap(false);
    int error =
        REAL(posix_spawn)(&folder.remover, _PATH_BSHELL, &actions, &attributes,
                          (char *[]){"sh", "-c", removal_script, path, NULL}, (char *[]){NULL});
    cycle_counter_trap(true);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (error)
        close(ends[1]);
    folder.pipe = ends[1];
    return error;
}

static int make(char *path)
{
    static const part_kind_t removal = {1, release};
    if (!mkdtemp(path))
        return errno;
    /* The umask is the rank's. */
    int error = chmod(path, S_IRWXU) == 0 ? start_remover(path) : errno;
    if (error) {
        rmdir(path);
        return error;
    }
    folder.path = mem_strdup(path);
    watch_endings();
    parts_get(&runtime.parts, &removal);
    return 0;
}

const char *private_folder_make(void)
{
    if (folder.path)
        return folder.path;
    char *path = mem_format("%s/pmixsim-run-XXXXXX", parent);
    sigset_t mask;
    block_endings(&mask);
    int error = make(path);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    free(path);
    errno = error;
    return folder.path;
}
