/* Each rank's signal handlers and its alarm, which the rank owns. None is ever installed in the
 * real process. */
#ifndef SIM_PROGRAM_PRELOAD_SIGNALS_H
#define SIM_PROGRAM_PRELOAD_SIGNALS_H

#include "sim/program/preload/rank.h"

#include <signal.h>

typedef struct {
    struct sigaction actions[NSIG];

    struct {
        bool waits;
        union sigval value;
    } queued[NSIG]; /* by sigqueue, for the handler's next call */

    event_t *alarm; /* or NULL */
    vtime_t alarm_due, alarm_interval;
} rank_signals_t;

/* It is made on first use, with every action the default. */
rank_signals_t *signals_of(program_rank_t *rank);
sighandler_t signals_handler(program_rank_t *rank, int signal);
/* Calls the handler, if there is one, on the current thread. */
void signals_run_handler(program_rank_t *rank, int signal);
/* As `catches` in program_ops_t. The handler runs on a thread of its own. */
bool signals_catch(uint32_t process, int signal);

#endif
