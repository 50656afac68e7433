/* How a process starts, and how a run that goes wrong ends. */
#include "conformance/reproduce/pieces/case.h"

#include <signal.h>

pmix_proc_t self;
int messages = STDERR_FILENO;
atomic_int *outcome;

static int current_step;

/* It allocates nothing, since the library may have crashed inside malloc. */
void conclude(int status, const char *message)
{
    char line[4096];
    int none = 0;
    snprintf(line, sizeof(line), "%s: %s:%u, step %d: %.3000s\n",
             status == EXIT_WRONG ? "FAIL" : "NOT JUDGED", self.nspace, self.rank, current_step,
             message);
    if (outcome && !atomic_compare_exchange_strong(outcome, &none, status))
        _exit(none);
    (void)!write(messages, line, strlen(line));
    _exit(status);
}

void on_signal(int number)
{
    conclude(EXIT_WRONG, number == SIGALRM ? "it hangs" : strsignal(number));
}

void watch_signals(void)
{
    signal(SIGALRM, on_signal);
    signal(SIGSEGV, on_signal);
    signal(SIGABRT, on_signal);
}

void begin_step(int number)
{
    current_step = number;
    alarm(patience);
}

void start_launched(void)
{
    const char *rank = getenv("PMIX_RANK");
    launched_nspace = getenv("PMIX_NAMESPACE");
    if (!rank || !launched_nspace || strtol(rank, NULL, 10) >= process_count)
        give_up("a launcher must start %d of this program, on one node", process_count);
    snprintf(self.nspace, sizeof(self.nspace), "%s", launched_nspace);
    self.rank = (pmix_rank_t)strtol(rank, NULL, 10);
    watch_signals();
}
