/* Each rank's signal handlers, pending signals and alarm, which the rank owns. No handler and no
 * mask is ever installed in the real process. */
#ifndef SIM_PROGRAM_PRELOAD_SIGNALS_H
#define SIM_PROGRAM_PRELOAD_SIGNALS_H

#include "sim/program/preload/rank.h"

#include <signal.h>

/* A set of signals is a word of these, as for the kernel. */
#define SIGNAL_BIT(signal) (UINT64_C(1) << ((signal)-1))

typedef struct {
    siginfo_t info;
    rank_thread_t *thread; /* or NULL if any may take it */
} pending_signal_t;

typedef struct {
    struct sigaction actions[NSIG];
    pending_signal_t *pending; /* oldest first */
    size_t pending_count;
    siginfo_t arriving; /* what a rank is just sending to this one, if it has a number */

    event_t *alarm; /* or NULL */
    vtime_t alarm_due, alarm_interval;
} rank_signals_t;

/* Less the two that cannot be blocked. */
uint64_t signals_in(const sigset_t *set);
/* It is made on first use, with every action the default. */
rank_signals_t *signals_of(program_rank_t *rank);
sighandler_t signals_handler(program_rank_t *rank, int signal);

/* The current thread sends a signal to a process, or to `thread` of its own rank unless that is
 * NULL. If it takes the signal itself, the handler has run on return. */
void signals_send(uint32_t process, rank_thread_t *thread, siginfo_t info);
/* Takes the lowest of `set` that is pending for the current thread. False if there is none. */
bool signals_take(uint64_t set, siginfo_t *info);
/* Forgets it wherever it is pending in the rank. */
void signals_discard(program_rank_t *rank, int signal);
/* Acts on all that are pending for the current thread and that it does not block. False if no
 * handler has run. */
bool signals_deliver_pending(void);
/* As `catches` in program_ops_t. The handler runs on a thread of its own. */
bool signals_catch(uint32_t process, int signal);

#endif
