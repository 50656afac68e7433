#include "conformance/targets/real/reaper.h"

#include <dirent.h>
#include <glob.h>
#include <pmixsim/mem.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Numbered as in proc_pid_stat(5). */
enum { STAT_NAME = 2, STAT_PARENT = 4, STAT_FLAGS = 9 };

/* 0 if there is no such process. */
static long stat_field(pid_t pid, int number)
{
    char line[512] = "", *path = mem_format("/proc/%d/stat", pid);
    FILE *file = fopen(path, "re");
    const char *before = file && fgets(line, sizeof(line), file) ? strrchr(line, ')') : NULL;
    if (file)
        fclose(file);
    free(path);
    for (int field = STAT_NAME; before && field < number; field++)
        before = strchr(before + 1, ' ');
    return before ? strtol(before, NULL, 10) : 0;
}

static pid_t parent_of(pid_t pid)
{
    return (pid_t)stat_field(pid, STAT_PARENT);
}

bool reaper_is_exiting(pid_t pid)
{
    enum { PF_EXITING = 4 };

    return stat_field(pid, STAT_FLAGS) & PF_EXITING;
}

static bool is_child(pid_t pid)
{
    return parent_of(pid) == getpid();
}

static bool is_descendant(pid_t pid)
{
    pid_t self = getpid();
    do
        pid = parent_of(pid);
    while (pid > 1 && pid != self);
    return pid == self;
}

static pids_t processes_that(bool (*qualifies)(pid_t pid))
{
    pids_t found = {0};
    bool any = waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
    DIR *processes = any ? opendir("/proc") : NULL;
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 1 && qualifies(pid))
            *PUSH(found.items, found.count) = pid;
    }
    if (processes)
        closedir(processes);
    return found;
}

static bool is_among(const pids_t *pids, pid_t pid)
{
    for (size_t i = 0; i < pids->count; i++)
        if (pids->items[i] == pid)
            return true;
    return false;
}

void reaper_begin(pids_t *earlier_children)
{
    *earlier_children = processes_that(is_child);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void reaper_end(pids_t *earlier_children)
{
    /* Each round kills our children, and so adopts theirs. */
    for (bool any = true; any;) {
        pids_t round = processes_that(is_child);
        any = false;
        for (size_t i = 0; i < round.count; i++)
            if (!is_among(earlier_children, round.items[i]) && kill(round.items[i], SIGKILL) == 0)
                any |= waitpid(round.items[i], NULL, 0) == round.items[i];
        free(round.items);
    }
    prctl(PR_SET_CHILD_SUBREAPER, 0);
    free(earlier_children->items);
}

bool reaper_is_outsider(pid_t pid)
{
    return pid > 0 && getpgid(pid) >= 0 && !is_descendant(pid);
}

/* The file has the nanoseconds that a thread has run, and then those that it has waited. */
static uint64_t waited_by(const char *schedstat)
{
    char line[128] = "";
    FILE *file = fopen(schedstat, "re");
    const char *second = file && fgets(line, sizeof(line), file) ? strchr(line, ' ') : NULL;
    if (file)
        fclose(file);
    return second ? strtoull(second, NULL, 10) / 1000 : 0;
}

static bool is_in_other_session(pid_t pid)
{
    pid_t session = getsid(pid);
    return session > 0 && session != getsid(0);
}

/* A run's children each begin a session, and all of a session descend from whoever began it. So one
 * member answers for the rest, which spares most of the reading. */
static pids_t descendants(void)
{
    pids_t all = processes_that(is_in_other_session), ours = {0}, others = {0};
    size_t kept = 0;
    for (size_t i = 0; i < all.count; i++) {
        pid_t pid = all.items[i], session = getsid(pid);
        if (!is_among(&ours, session) && !is_among(&others, session)) {
            pids_t *sessions = is_descendant(pid) ? &ours : &others;
            *PUSH(sessions->items, sessions->count) = session;
        }
        if (is_among(&ours, session))
            all.items[kept++] = pid;
    }
    all.count = kept;
    free(ours.items);
    free(others.items);
    return all;
}

uint64_t reaper_runqueue_wait(void)
{
    pids_t all = descendants();
    uint64_t sum = 0;
    for (size_t i = 0; i < all.count; i++) {
        char *pattern = mem_format("/proc/%d/task/*/schedstat", all.items[i]);
        glob_t threads = {0};
        glob(pattern, GLOB_NOSORT, NULL, &threads);
        for (size_t n = 0; n < threads.gl_pathc; n++)
            sum += waited_by(threads.gl_pathv[n]);
        globfree(&threads);
        free(pattern);
    }
    free(all.items);
    return sum;
}
