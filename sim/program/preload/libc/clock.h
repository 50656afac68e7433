/* A rank's clocks. All show its virtual time: the calendar's from VIRTUAL_EPOCH, the monotonic ones
 * from UPTIME_AT_START, and those of processor time from 0. */
#ifndef SIM_PROGRAM_PRELOAD_LIBC_CLOCK_H
#define SIM_PROGRAM_PRELOAD_LIBC_CLOCK_H

#include "sim/program/preload/rank.h"

#include <sys/time.h>
#include <time.h>

/* Seconds. No real program sees 0, and Open MPI 4.1's MPI_Wtime would stand still while it did. */
enum { UPTIME_AT_START = 1 };

struct timespec interval_of(vtime_t time);
struct timeval timeval_of(vtime_t time);
bool interval_is_valid(const struct timespec *interval);
bool clock_exists(clockid_t clock);
/* Sends the kernel's own clock functions, the vDSO's, to ours. The C library calls those directly.
 * The simulator's own reads then go by a system call, and so do not touch the time stamp counter.
 */
void clock_replace_vdso(void);

#endif
