/* Notices a run in which nothing happens but polling, and stops it. It goes by counts and by
 * virtual time alone, so a seed fixes its verdict. run/tick.h is the part that goes by real time.
 */
#ifndef SIM_PROGRAM_PRELOAD_WATCHDOG_H
#define SIM_PROGRAM_PRELOAD_WATCHDOG_H

#include "sim/program/preload/rank.h"

void watchdog_start(void);
/* Something has happened that a loop may have been polling for. */
void watchdog_note_progress(void);
/* The thread's record, which begins afresh after any progress. */
watched_thread_t *watchdog_record_of(rank_thread_t *thread);

/* When a timed wait that is about to begin should end: as asked, or a little later. */
vtime_t watchdog_stretch_wait(vtime_t until);
/* These two do not return if the thread polls for ever. It is about to wait until then, or has
 * asked for something in vain. */
void watchdog_note_poll(rank_thread_t *thread, vtime_t until);
/* It has polled MPI so often in one turn. Returns the virtual time that those polls take. */
vtime_t watchdog_note_polls(rank_thread_t *thread, uint32_t count);
/* A timer of the rank's has expired. The run ends if only timers have kept it going for long. */
void watchdog_note_expiry(program_rank_t *rank);

/* While this is on, we wait for a real terminal or pipe. */
void watchdog_suspend(bool suspended);
bool watchdog_is_suspended(void);

#endif
