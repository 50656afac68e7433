/* Starting, finding and ending the processes of a case. */
#include "conformance/reproduce/host/pieces/daemon.h"

#include <ftw.h>
#include <signal.h>
#include <sys/wait.h>

void nap(void)
{
    const double seconds = 0.005;
    pause_for(seconds);
}

static int remove_file(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    remove(path);
    return 0;
}

static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
}

/* Waits for the verdict, and leaves no process and no file behind. */
static _Noreturn void supervise(pid_t *children)
{
    enum { OPEN_FOLDERS = 16 };

    int status = 0;
    for (int living = process_count; living && !status && !interruption && !verdict(); nap()) {
        for (int i = 0; i < process_count && !status; i++) {
            int how;
            if (!children[i] || waitpid(children[i], &how, WNOHANG) <= 0)
                continue;
            children[i] = 0;
            living--;
            status = WIFSIGNALED(how) ? EXIT_WRONG : WEXITSTATUS(how);
            if (status && !verdict())
                fprintf(stderr, "FAIL: %s has ended: %s\n", processes[i].name,
                        WIFSIGNALED(how) ? strsignal(WTERMSIG(how)) : text("status %d", status));
        }
    }
    for (int i = 0; i < process_count; i++)
        if (children[i] && kill(children[i], SIGKILL) == 0)
            waitpid(children[i], NULL, 0);
    nftw(folder, remove_file, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    if (verdict())
        exit(verdict());
    exit(interruption ? EXIT_NOT_JUDGED : status);
}

void start_processes(void)
{
    if (getenv("PMIX_RANK")) {
        int rank = (int)strtol(getenv("PMIX_RANK"), NULL, 10);
        if (rank >= process_count)
            give_up("a launcher must start %d of this program, on one node", process_count);
        join(launcher_folder(), rank);
        return;
    }
    char *path = text("%s/pmix-case.XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (!mkdtemp(path)) {
        perror(path);
        exit(EXIT_NOT_JUDGED);
    }
    pid_t *children = calloc((size_t)process_count, sizeof(pid_t));
    for (int i = 0; i < process_count && !interruption; i++) {
        pid_t child = fork();
        if (child == 0) {
            join(path, i);
            return;
        }
        if (child > 0)
            children[i] = child;
        else
            perror("fork");
        interruption = child < 0;
    }
    join(path, process_count);
    signal(SIGINT, note_interruption);
    signal(SIGTERM, note_interruption);
    signal(SIGHUP, note_interruption);
    supervise(children);
}

/* A server is not finalized, since that is no part of the case. */
_Noreturn void end_this_process(void)
{
    /* A spawned process that takes no steps may still be starting. */
    for (int i = 0; i < process_count && is_daemon(me); i++)
        while (peek(text("environment.%d", i), NULL) && !has_ended(i) && !verdict())
            nap();
    const char *doubt = peek("doubt", NULL);
    if (doubt && !verdict())
        give_up("%s", doubt);
    fflush(NULL);
    _exit(verdict());
}

void in_background(void *(*work)(void *), void *argument)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, work, argument) != 0)
        give_up("the host cannot start a thread");
    pthread_detach(thread);
}

bool is_daemon(int process)
{
    return strcmp(processes[process].nspace, DAEMONS) == 0;
}

int daemon_of(int process)
{
    int daemon = process_count - 1;
    while (strcmp(processes[daemon].node, processes[process].node) != 0)
        daemon--;
    return daemon;
}

int process_of(const pmix_proc_t *name)
{
    for (int i = 0; name && i < process_count; i++)
        if (strcmp(processes[i].nspace, name->nspace) == 0 && processes[i].rank == name->rank)
            return i;
    return NOBODY;
}

bool is_named(int process, const pmix_proc_t *procs, size_t nprocs)
{
    for (size_t i = 0; i < nprocs; i++)
        if (strcmp(procs[i].nspace, processes[process].nspace) == 0 &&
            (procs[i].rank == processes[process].rank || procs[i].rank == PMIX_RANK_WILDCARD))
            return true;
    return false;
}

char *node_folder(void)
{
    return text("%s/%u", folder, processes[daemon_of(me)].rank);
}

static void vanish(int number)
{
    _exit(0);
}

/* To its server, a process that vanishes is as one that is killed. A launcher minds it less. */
void allow_kills(void)
{
    signal(SIGUSR1, vanish);
    post(text("pid.%d", me), &(pid_t){getpid()}, sizeof(pid_t));
}

void kill_processes(const char *who)
{
    for (int i = 0; i < process_count; i++) {
        if (!is_among(i, who) || has_ended(i))
            continue;
        kill(*(pid_t *)await_post(text("pid.%d", i), NULL), SIGUSR1);
        while (!has_ended(i))
            nap();
    }
}
