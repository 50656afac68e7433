/* Catches guests that crash, loop, poll for ever or block for real, and describes what they wait
 * for. */
#ifndef SIM_PROGRAM_PRELOAD_WATCHDOG_H
#define SIM_PROGRAM_PRELOAD_WATCHDOG_H

#include "sim/program/preload/guest.h"

void watchdog_start(void);
void watchdog_stop(void);
/* Something has happened that a loop may have been polling for. */
void watchdog_note_progress(void);
/* The strand is about to wait until then, or has asked for something in vain. */
void watchdog_note_poll(strand_t *strand, vtime_t until);
/* While this is on, we wait for a real terminal or pipe. */
void watchdog_excuse(bool excused);
/* As in runtime_t. */
void watchdog_each_wait(void (*tell)(void *observer, uint32_t process, const char *wait));

#endif
