/* Says which of the ranks that a wait depends on will never take part: those that have ended, or
 * have left MPI. */
#ifndef SIM_PROGRAM_PRELOAD_RUN_DEPARTED_H
#define SIM_PROGRAM_PRELOAD_RUN_DEPARTED_H

#include "sim/program/preload/rank.h"

/* "has exited" or the like; NULL for a rank that is still there, and for NULL. */
const char *departed_fate(program_rank_t *rank);
/* These add ", but app:0 has exited" or the like, or nothing. The first is for a wait of PMIx's, as
 * the library has described it. */
void departed_describe_among(program_rank_t *waiter, const char *awaited, bytes_t *out);
/* This runs on the waiting thread. Without a communicator, it is for the rank's job. */
void departed_describe_group(program_rank_t *waiter, void *communicator, bytes_t *out);

#endif
