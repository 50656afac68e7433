/* The settings that Open MPI needs on the simulator, and how to tell its code and its threads. A
 * rank that opens it gets each setting that the user has not made. */
#ifndef SIM_PROGRAM_PRELOAD_OPEN_MPI_H
#define SIM_PROGRAM_PRELOAD_OPEN_MPI_H

#include "sim/program/preload/rank.h"

/* Adds OMPI_COMM_WORLD_RANK and its kin to the environment of a rank that is about to start. */
void open_mpi_tell_place(const cluster_job_t *job, uint32_t rank);
/* The current rank is about to ask 4.1 for MPI_THREAD_MULTIPLE. */
void open_mpi_prepare_for_threads(void);
/* Whether any rank has opened it. */
bool open_mpi_is_loaded(void);
/* Whether the address is in one of its libraries or components. */
bool open_mpi_has(const void *address);
/* The same, or in one of the libraries that it is built on. */
bool open_mpi_has_or_uses(const void *address);
/* The call of MPI's that the current thread is in, and where the program has made
 * it; without a name if there is none. It unwinds the stack, so it is for reports. */
program_call_t open_mpi_call_of(const rank_thread_t *thread);
/* Whether it has started the thread for its own work. */
bool open_mpi_owns(rank_thread_t *thread);
/* Whether this is a wait of such a thread that has nothing to do. Its event loop would end if it
 * were empty, so it has a timer that does nothing but set itself again. */
bool open_mpi_is_idling(rank_thread_t *thread, vtime_t deadline);

#endif
