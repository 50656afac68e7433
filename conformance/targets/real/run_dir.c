#include "conformance/targets/real/run_dir.h"

#include "conformance/script/outcome.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <pmix_common.h>
#include <pmixsim/second.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* Of the output, this much is kept from its start, and from its end. */
enum { KEPT_BYTES = 1500 };

enum { WRAPPER_GRACE = 10 * SECOND };

enum { OPEN_FOLDERS = 16 }; /* that a walk may hold at once */

void run_dir_capture(run_dir_t *run_dir, const char *data, size_t size)
{
    static const char gap[] = "\n...\n";
    bytes_t *captured = &run_dir->captured;
    if (run_dir->echoes)
        fwrite(data, 1, size, stderr);
    bytes_add(captured, data, size);
    for (size_t i = captured->size - size; i < captured->size; i++)
        if (!captured->data[i])
            captured->data[i] = '?';
    if (captured->size > 2 * KEPT_BYTES + sizeof(gap)) {
        memmove(mempcpy(captured->data + KEPT_BYTES, gap, strlen(gap)),
                captured->data + captured->size - KEPT_BYTES, KEPT_BYTES + 1);
        captured->size = 2 * KEPT_BYTES + strlen(gap);
    }
}

static bool read_chunk(run_dir_t *run_dir)
{
    char chunk[64 << 10];
    ssize_t size = read(run_dir->output[0], chunk, sizeof(chunk));
    run_dir_capture(run_dir, chunk, size > 0 ? (size_t)size : 0);
    return size > 0;
}

static void on_output(void *run_dir)
{
    read_chunk(run_dir);
}

static void on_signals(void *argument)
{
    run_dir_t *run_dir = argument;
    struct signalfd_siginfo info;
    int status;
    while (read(run_dir->signals, &info, sizeof(info)) > 0)
        if (info.ssi_signo != SIGCHLD)
            run_dir->interrupted = (int)info.ssi_signo;
    for (pid_t pid; (pid = waitpid(-1, &status, WNOHANG)) > 0;)
        for (size_t i = 0; i < run_dir->child_count; i++)
            if (run_dir->children[i].pid == pid && !run_dir->children[i].ended)
                run_dir->children[i] = (child_t){pid, true, status};
}

/* We may be a rank of some job ourselves, and the children are not. */
static char **inherited_environment(void)
{
    char **environment = mem_array(1, sizeof(char *));
    for (char **entry = environ; *entry; entry++)
        if (fnmatch("@(PMIX_@(NAMESPACE|RANK|HOSTNAME|SERVER_*|LAUNCHER_*|SYSTEM_TMPDIR)|PMI_RANK|"
                    "FLUX_TASK_RANK|SLURM_PROCID)=*",
                    *entry, FNM_EXTMATCH) != 0)
            PMIx_Argv_append_nosize(&environment, *entry);
    return environment;
}

static void open_loop(run_dir_t *run_dir)
{
    run_dir->loop = loop_new();
    loop_watch(run_dir->loop, run_dir->signals, on_signals, run_dir);
    loop_watch(run_dir->loop, run_dir->output[0], on_output, run_dir);
}

run_dir_t *run_dir_open(bool local, char **problem)
{
    const char *parent = getenv("TMPDIR");
    run_dir_t *run_dir = NEW(run_dir_t);
    sigset_t watched;
    sigemptyset(&watched);
    for (const int *number = (const int[]){SIGINT, SIGTERM, SIGHUP, SIGCHLD, 0}; *number;
         number++) {
        struct sigaction action;
        if (sigaction(*number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&watched, *number);
    }
    sigprocmask(SIG_BLOCK, &watched, &run_dir->old_mask);
    char *real = realpath(parent = parent && *parent ? parent : "/tmp", NULL);
    run_dir->folder = mem_format("%s/pmixsim.XXXXXX", real ? real : parent);
    run_dir->input = -1;
    free(real);
    if (pipe2(run_dir->output, O_CLOEXEC) != 0 || !mkdtemp(run_dir->folder)) {
        *problem = mem_format("cannot make the folder %s: %s", run_dir->folder, strerror(errno));
        sigprocmask(SIG_SETMASK, &run_dir->old_mask, NULL);
        free(run_dir->folder);
        free(run_dir);
        return NULL;
    }
    reaper_begin(&run_dir->earlier_children);
    fcntl(run_dir->output[0], F_SETFL, O_NONBLOCK);
    run_dir->signals = signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);
    run_dir->environment = inherited_environment();
    if (local)
        PMIx_Setenv("TMPDIR", run_dir->folder, true, &run_dir->environment);
    open_loop(run_dir);
    return run_dir;
}

size_t run_dir_start(run_dir_t *run_dir, const char *const *argv, bool shares_streams)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawn_file_actions_init(&files);
    if (shares_streams && run_dir->input >= 0)
        posix_spawn_file_actions_adddup2(&files, run_dir->input, STDIN_FILENO);
    else
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO && !shares_streams; fd++)
        posix_spawn_file_actions_adddup2(&files, run_dir->output[1], fd);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    child_t *child = PUSH(run_dir->children, run_dir->child_count);
    int error = posix_spawn(&child->pid, argv[0], &files, &attributes, (char *const *)argv,
                            run_dir->environment);
    if (error) {
        *child = (child_t){0, true, W_EXITCODE(127, 0)};
        bytes_print(&run_dir->captured, "cannot start %s: %s\n", argv[0], strerror(error));
    }
    /* In a case, a crash is a verdict, and a core file would be litter. */
    if (!error && !shares_streams)
        prlimit(child->pid, RLIMIT_CORE, &(struct rlimit){0}, NULL);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return run_dir->child_count - 1;
}

void run_dir_close_input(run_dir_t *run_dir)
{
    if (run_dir->input >= 0)
        close(run_dir->input);
    run_dir->input = -1;
}

char *signal_name(int signal)
{
    const char *name = sigabbrev_np(signal);
    return name ? mem_format("SIG%s", name) : mem_format("signal %d", signal);
}

char *ending_text(int exit_code, int signal)
{
    if (!signal)
        return mem_format("exited with status %d", exit_code);
    char *name = signal_name(signal), *text = mem_format("died of %s", name);
    free(name);
    return text;
}

char *child_ending_text(const child_t *child)
{
    return ending_text(WEXITSTATUS(child->status),
                       WIFSIGNALED(child->status) ? WTERMSIG(child->status) : 0);
}

char *run_dir_output(run_dir_t *run_dir)
{
    /* That is all that a pipe holds. A child that never stops writing must not keep us here. */
    for (int chunks = 0; chunks < 2 && read_chunk(run_dir);)
        chunks++;
    size_t size = run_dir->captured.size;
    while (size && run_dir->captured.data[size - 1] == '\n')
        size--;
    return size ? mem_format("%.*s", (int)size, run_dir->captured.data) : NULL;
}

char *run_dir_quote_output(run_dir_t *run_dir, char *message)
{
    char *output = run_dir_output(run_dir);
    if (!output)
        return message;
    char *whole = mem_format("%s" OUTPUT_FOLLOWS "%s", message, output);
    free(output);
    free(message);
    return whole;
}

static void await_children(run_dir_t *run_dir, vtime_t grace)
{
    vtime_t end = loop_now(run_dir->loop) + grace;
    for (size_t i = 0; i < run_dir->child_count; i++)
        for (vtime_t now; !run_dir->children[i].ended && (now = loop_now(run_dir->loop)) < end;)
            loop_turn(run_dir->loop, end - now);
}

/* A wrapper such as valgrind has most to say when its process has ended. */
static void echo_to_the_end(run_dir_t *run_dir)
{
    close(run_dir->output[1]);
    run_dir->output[1] = -1;
    vtime_t end = loop_now(run_dir->loop) + WRAPPER_GRACE;
    for (vtime_t now; !run_dir->interrupted && (now = loop_now(run_dir->loop)) < end;) {
        struct pollfd pipe = {run_dir->output[0], POLLIN, 0};
        if (poll(&pipe, 1, 0) > 0 && !(pipe.revents & POLLIN))
            break;
        loop_turn(run_dir->loop, end - now);
    }
    loop_unwatch(run_dir->loop, run_dir->output[0]);
    if (!run_dir->interrupted && loop_now(run_dir->loop) < end)
        await_children(run_dir, WRAPPER_GRACE);
}

/* Its members become our children as their parents die. Reaping them here spares the reaper a
 * search of all the machine's processes. */
static void end_group(pid_t leader)
{
    while (kill(-leader, SIGKILL) == 0 && waitpid(-leader, NULL, 0) > 0)
        continue;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    remove(path);
    return 0;
}

void run_dir_close(run_dir_t *run_dir, vtime_t grace)
{
    /* Others' timers and watchers may point into state that has been freed. */
    loop_free(run_dir->loop);
    open_loop(run_dir);
    if (run_dir->echoes)
        echo_to_the_end(run_dir);
    await_children(run_dir, run_dir->interrupted ? 0 : grace);
    for (size_t i = 0; i < run_dir->child_count && grace; i++)
        if (!run_dir->children[i].ended)
            kill(-run_dir->children[i].pid, SIGTERM);
    await_children(run_dir, grace);
    for (size_t i = 0; i < run_dir->child_count; i++)
        if (!run_dir->children[i].ended)
            end_group(run_dir->children[i].pid);
    reaper_end(&run_dir->earlier_children);
    nftw(run_dir->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    loop_free(run_dir->loop);
    run_dir_close_input(run_dir);
    close(run_dir->signals);
    close(run_dir->output[0]);
    close(run_dir->output[1]);
    /* The signal is still blocked, so it takes effect on the next line, when all has been cleaned
     * up. */
    if (run_dir->interrupted)
        raise(run_dir->interrupted);
    sigprocmask(SIG_SETMASK, &run_dir->old_mask, NULL);
    PMIx_Argv_free(run_dir->environment);
    free(run_dir->captured.data);
    free(run_dir->children);
    free(run_dir->folder);
    free(run_dir);
}
