/* Catches ranks that crash, loop, poll for ever or block for real, and describes what they wait
 * for. Between its start and its stop it owns SIGVTALRM. It keeps the handlers of the fatal signals
 * for good. */
#ifndef SIM_PROGRAM_PRELOAD_WATCHDOG_H
#define SIM_PROGRAM_PRELOAD_WATCHDOG_H

#include "sim/program/preload/rank.h"

void watchdog_start(void);
void watchdog_stop(void);
/* Something has happened that a loop may have been polling for. */
void watchdog_note_progress(void);
/* The thread is about to wait until then, or has asked for something in vain. */
void watchdog_note_poll(rank_thread_t *thread, vtime_t until);
/* While this is on, we wait for a real terminal or pipe. */
void watchdog_suspend(bool suspended);
/* As in runtime_t. */
void watchdog_each_wait(void (*tell)(void *observer, uint32_t process, const char *wait));

#endif
