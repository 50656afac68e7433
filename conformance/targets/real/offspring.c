#include "conformance/targets/real/offspring.h"

#include <dirent.h>
#include <pmixsim/mem.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t parent_of(const char *pid)
{
    char line[512] = "", *path = mem_format("/proc/%s/stat", pid);
    FILE *file = fopen(path, "re");
    const char *name_end = file && fgets(line, sizeof(line), file) ? strrchr(line, ')') : NULL;
    if (file)
        fclose(file);
    free(path);
    return name_end ? (pid_t)strtol(name_end + strlen(") S"), NULL, 10) : 0;
}

static pids_t children(void)
{
    pids_t found = {0};
    bool any = waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
    DIR *processes = any ? opendir("/proc") : NULL;
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 1 && parent_of(entry->d_name) == getpid())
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

void offspring_begin(pids_t *strangers)
{
    *strangers = children();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void offspring_end(pids_t *strangers)
{
    /* Each round kills our children, and so adopts theirs. */
    for (bool any = true; any;) {
        pids_t round = children();
        any = false;
        for (size_t i = 0; i < round.count; i++)
            if (!is_among(strangers, round.items[i]) && kill(round.items[i], SIGKILL) == 0)
                any |= waitpid(round.items[i], NULL, 0) == round.items[i];
        free(round.items);
    }
    prctl(PR_SET_CHILD_SUBREAPER, 0);
    free(strangers->items);
}
