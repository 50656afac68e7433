#include "conformance/targets/real/venue.h"

#include "conformance/script/outcome.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <pmix_common.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* Of the output, this much is kept from its start, and from its end. */
enum { KEPT_BYTES = 1500 };

void venue_hear(venue_t *venue, const char *data, size_t size)
{
    static const char gap[] = "\n...\n";
    bytes_t *said = &venue->said;
    bytes_add(said, data, size);
    for (size_t i = said->size - size; i < said->size; i++)
        if (!said->data[i])
            said->data[i] = '?';
    if (said->size > 2 * KEPT_BYTES + sizeof(gap)) {
        memmove(mempcpy(said->data + KEPT_BYTES, gap, strlen(gap)),
                said->data + said->size - KEPT_BYTES, KEPT_BYTES + 1);
        said->size = 2 * KEPT_BYTES + strlen(gap);
    }
}

static bool read_chunk(venue_t *venue)
{
    char chunk[64 << 10];
    ssize_t size = read(venue->output[0], chunk, sizeof(chunk));
    venue_hear(venue, chunk, size > 0 ? (size_t)size : 0);
    return size > 0;
}

static void on_output(void *venue)
{
    read_chunk(venue);
}

static void on_signals(void *argument)
{
    venue_t *venue = argument;
    struct signalfd_siginfo info;
    int status;
    while (read(venue->signals, &info, sizeof(info)) > 0)
        if (info.ssi_signo != SIGCHLD)
            venue->interrupted = (int)info.ssi_signo;
    for (pid_t pid; (pid = waitpid(-1, &status, WNOHANG)) > 0;)
        for (size_t i = 0; i < venue->child_count; i++)
            if (venue->children[i].pid == pid && !venue->children[i].ended)
                venue->children[i] = (child_t){pid, true, status};
}

/* We may be a rank of some job ourselves, and the children are not. */
static char **inherited_environment(void)
{
    char **environment = mem_array(1, sizeof(char *));
    for (char **entry = environ; *entry; entry++)
        if (fnmatch("@(PMIX_@(NAMESPACE|RANK|HOSTNAME|SERVER_*|LAUNCHER_*|SYSTEM_TMPDIR)|PMI_RANK|"
                    "FLUX_TASK_"
                    "RANK|SLURM_PROCID)=*",
                    *entry, FNM_EXTMATCH) != 0)
            PMIx_Argv_append_nosize(&environment, *entry);
    return environment;
}

static void open_loop(venue_t *venue)
{
    venue->loop = loop_new();
    loop_watch(venue->loop, venue->signals, on_signals, venue);
    loop_watch(venue->loop, venue->output[0], on_output, venue);
}

venue_t *venue_open(bool local, char **problem)
{
    const char *parent = getenv("TMPDIR");
    venue_t *venue = NEW(venue_t);
    sigset_t watched;
    sigemptyset(&watched);
    for (const int *number = (const int[]){SIGINT, SIGTERM, SIGHUP, SIGCHLD, 0}; *number;
         number++) {
        struct sigaction action;
        if (sigaction(*number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&watched, *number);
    }
    sigprocmask(SIG_BLOCK, &watched, &venue->old_mask);
    char *real = realpath(parent = parent && *parent ? parent : "/tmp", NULL);
    venue->folder = mem_format("%s/pmixsim.XXXXXX", real ? real : parent);
    venue->input = -1;
    free(real);
    if (pipe2(venue->output, O_CLOEXEC) != 0 || !mkdtemp(venue->folder)) {
        *problem = mem_format("cannot make the folder %s: %s", venue->folder, strerror(errno));
        sigprocmask(SIG_SETMASK, &venue->old_mask, NULL);
        free(venue->folder);
        free(venue);
        return NULL;
    }
    offspring_begin(&venue->strangers);
    fcntl(venue->output[0], F_SETFL, O_NONBLOCK);
    venue->signals = signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);
    venue->environment = inherited_environment();
    if (local)
        PMIx_Setenv("TMPDIR", venue->folder, true, &venue->environment);
    open_loop(venue);
    return venue;
}

size_t venue_start(venue_t *venue, const char *const *argv, bool aloud)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawn_file_actions_init(&files);
    if (aloud && venue->input >= 0)
        posix_spawn_file_actions_adddup2(&files, venue->input, STDIN_FILENO);
    else
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO && !aloud; fd++)
        posix_spawn_file_actions_adddup2(&files, venue->output[1], fd);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    child_t *child = PUSH(venue->children, venue->child_count);
    int error = posix_spawn(&child->pid, argv[0], &files, &attributes, (char *const *)argv,
                            venue->environment);
    if (error) {
        *child = (child_t){0, true, W_EXITCODE(127, 0)};
        bytes_print(&venue->said, "cannot start %s: %s\n", argv[0], strerror(error));
    }
    /* In a case, a crash is a verdict, and a core file would be litter. */
    if (!error && !aloud)
        prlimit(child->pid, RLIMIT_CORE, &(struct rlimit){0}, NULL);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return venue->child_count - 1;
}

void venue_close_input(venue_t *venue)
{
    if (venue->input >= 0)
        close(venue->input);
    venue->input = -1;
}

char *ending_text(int exit_code, int signal)
{
    const char *name = signal ? sigabbrev_np(signal) : NULL;
    return name     ? mem_format("died of SIG%s", name)
           : signal ? mem_format("died of signal %d", signal)
                    : mem_format("exited with status %d", exit_code);
}

char *child_ending_text(const child_t *child)
{
    return ending_text(WEXITSTATUS(child->status),
                       WIFSIGNALED(child->status) ? WTERMSIG(child->status) : 0);
}

char *venue_quote_output(venue_t *venue, char *message)
{
    for (int chunks = 0; chunks < 2 && read_chunk(venue);)
        chunks++;
    size_t size = venue->said.size;
    while (size && venue->said.data[size - 1] == '\n')
        size--;
    if (!size)
        return message;
    char *whole = mem_format("%s" OUTPUT_FOLLOWS "%.*s", message, (int)size, venue->said.data);
    free(message);
    return whole;
}

static void await_children(venue_t *venue, vtime_t grace)
{
    vtime_t end = loop_now(venue->loop) + grace;
    for (size_t i = 0; i < venue->child_count; i++)
        for (vtime_t now; !venue->children[i].ended && (now = loop_now(venue->loop)) < end;)
            loop_turn(venue->loop, end - now);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    remove(path);
    return 0;
}

void venue_close(venue_t *venue, vtime_t grace)
{
    /* Others' timers and watchers may point into state that has been freed. */
    loop_free(venue->loop);
    open_loop(venue);
    await_children(venue, venue->interrupted ? 0 : grace);
    for (size_t i = 0; i < venue->child_count && grace; i++)
        if (!venue->children[i].ended)
            kill(-venue->children[i].pid, SIGTERM);
    await_children(venue, grace);
    for (size_t i = 0; i < venue->child_count; i++)
        if (!venue->children[i].ended && kill(-venue->children[i].pid, SIGKILL) == 0)
            waitpid(venue->children[i].pid, NULL, 0);
    offspring_end(&venue->strangers);
    nftw(venue->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    loop_free(venue->loop);
    venue_close_input(venue);
    close(venue->signals);
    close(venue->output[0]);
    close(venue->output[1]);
    if (venue->interrupted)
        raise(venue->interrupted);
    sigprocmask(SIG_SETMASK, &venue->old_mask, NULL);
    PMIx_Argv_free(venue->environment);
    free(venue->said.data);
    free(venue->children);
    free(venue->folder);
    free(venue);
}
