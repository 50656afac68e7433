/* The part of the watchdog that goes by real time: it stops a thread that computes without end, or
 * that blocks in the kernel. Between its start and its stop it owns SIGVTALRM. */
#ifndef SIM_PROGRAM_PRELOAD_RUN_TICK_H
#define SIM_PROGRAM_PRELOAD_RUN_TICK_H

void tick_start(void);
void tick_stop(void);

#endif
