/* A schedule leaves MPI_Init and MPI_Finalize alone. They have most of a small run's turns, but no
 * order in them is the program's doing, and a fault in them only ends the job.
 *
 * A rank that is in either is not held back. While all are, neither is the host. */
#ifndef SIM_PROGRAM_PRELOAD_MPI_UNEXPLORED_H
#define SIM_PROGRAM_PRELOAD_MPI_UNEXPLORED_H

#include "sim/program/preload/rank.h"

/* Around either call, on the thread that makes it, in a run that has a schedule. */
void unexplored_enter(program_rank_t *rank);
void unexplored_leave(program_rank_t *rank);

#endif
