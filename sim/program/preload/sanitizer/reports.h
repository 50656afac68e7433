/* Turns what a sanitizer writes into a rank's standard error, with the rank's name in place of the
 * real pid. It writes to the real descriptor by a bare system call, so during the rank's turns that
 * descriptor is a file of the run's. */
#ifndef SIM_PROGRAM_PRELOAD_SANITIZER_REPORTS_H
#define SIM_PROGRAM_PRELOAD_SANITIZER_REPORTS_H

#include "sim/program/preload/rank.h"

void sanitizer_reports_begin(void);
/* Shows what has been written so far. */
void sanitizer_reports_show(const program_rank_t *rank);
/* Forgets it instead. */
void sanitizer_reports_drop(void);
/* Shows it, and gives the descriptor back. */
void sanitizer_reports_end(const program_rank_t *rank);

/* Between these, the shared runtime works as the simulator does, with the real C library: it reads
 * debug information, and may start a process. The second does nothing without the first. */
void sanitizer_leave_rank(void);
void sanitizer_return_to_rank(void);

#endif
