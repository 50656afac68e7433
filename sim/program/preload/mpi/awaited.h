/* Asks Open MPI whom a thread waits for. All of this runs on that thread, in a run that is over. Of
 * another MPI we learn nothing, since we do not know its handles. */
#ifndef SIM_PROGRAM_PRELOAD_MPI_AWAITED_H
#define SIM_PROGRAM_PRELOAD_MPI_AWAITED_H

#include "sim/program/preload/mpi/calls.h"

typedef struct {
    uint32_t *peers; /* processes of its own job, each once; the caller frees this */
    size_t peer_count;
    bool any_source;
    /* Any rank of this communicator may matter; or of the job, if that is NULL. */
    bool group_matters;
    void *communicator;
} mpi_awaited_t;

mpi_awaited_t mpi_awaited_by(rank_thread_t *thread);
/* Whether that rank of MPI_COMM_WORLD is one that the communicator's messages go to. */
bool mpi_communicator_reaches(void *communicator, uint32_t world_rank);

#endif
