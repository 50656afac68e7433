/* A rank's clocks. All show its virtual time: the calendar's from VIRTUAL_EPOCH, and the others,
 * those of processor time among them, from the start of the run. */
#ifndef SIM_PROGRAM_PRELOAD_LIBC_CLOCK_H
#define SIM_PROGRAM_PRELOAD_LIBC_CLOCK_H

#include "sim/program/preload/rank.h"

#include <time.h>

struct timespec interval_of(vtime_t time);
bool clock_exists(clockid_t clock);
/* Sends the kernel's own clock functions, the vDSO's, to ours. The C library calls those directly.
 * The simulator's own reads then go by a system call, and so do not touch the time stamp counter.
 */
void clock_replace_vdso(void);

#endif
