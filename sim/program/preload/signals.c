#include "sim/program/preload/signals.h"

#include "sim/program/preload/rank_thread.h"

static const part_kind_t signals_part = {sizeof(rank_signals_t), NULL};

rank_signals_t *signals_of(program_rank_t *rank)
{
    return parts_get(&rank->parts, &signals_part);
}

void signals_run_handler(program_rank_t *rank, int signal)
{
    rank_signals_t *signals = signals_of(rank);
    struct sigaction action = signals->actions[signal];
    siginfo_t info = {.si_signo = signal};
    if (signals->queued[signal].waits) {
        signals->queued[signal].waits = false;
        info.si_code = SI_QUEUE;
        info.si_value = signals->queued[signal].value;
    }
    if (action.sa_flags & SA_RESETHAND)
        signals->actions[signal] = (struct sigaction){0};
    if (action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN)
        action.sa_sigaction(signal, &info, NULL);
}

static void *deliver(void *signal)
{
    program_rank_t *rank = current_thread->rank;
    signals_run_handler(rank, (int)(intptr_t)signal);
    /* Sleeps are cut short; other waits begin again. */
    if (!rank->main.awaited)
        rank_thread_interrupt(&rank->main);
    return NULL;
}

sighandler_t signals_handler(program_rank_t *rank, int signal)
{
    const rank_signals_t *signals = parts_find(&rank->parts, &signals_part);
    return signals && signal < NSIG ? signals->actions[signal].sa_handler : SIG_DFL;
}

bool signals_catch(uint32_t process, int signal)
{
    sighandler_t handler = signals_handler(rank_at(process), signal);
    if (handler != SIG_DFL && handler != SIG_IGN)
        rank_thread_start(rank_at(process), deliver,
                          (void *)(intptr_t)signal); /* NOLINT(performance-no-int-to-ptr) */
    return handler != SIG_DFL;
}
