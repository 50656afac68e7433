/* Stand-ins for the calls of MPI's that wait, poll or start an operation. Each notes the call and
 * passes it on, under its MPI_ and its PMPI_ name, so that Fortran and profiling tools come through
 * them too. They need no mpi.h: every argument is taken as a word. */
#ifndef SIM_PROGRAM_PRELOAD_MPI_CALLS_H
#define SIM_PROGRAM_PRELOAD_MPI_CALLS_H

#include "sim/program/preload/parking.h"

/* No function has more arguments. */
enum { MPI_MOST_ARGUMENTS = 12 };

enum { OPEN_MPI_ANY_SOURCE = -1, OPEN_MPI_ANY_TAG = -1 };

/* The numbers are places among its arguments, counted from 1; or 0 if it has no such argument. */
typedef struct {
    const char *name;
    mpi_call_kind_t kind;
    uint8_t communicator, peer;
    uint8_t new_request;
    uint8_t requests, request_count; /* those that it waits for; without a count, one */
    /* The status of each, or only of the one whose index it stores. */
    uint8_t status, index;
} mpi_function_t;

/* It is on its thread's stack. */
typedef struct {
    const mpi_function_t *function;
    void *const *word; /* the arguments, from word[1] on */
} mpi_call_t;

/* Whom an operation waits for. */
typedef struct {
    void *communicator; /* NULL if we do not know */
    bool has_peer;
    int peer;
} mpi_party_t;

/* The outermost call that the thread is in, or NULL. */
const mpi_call_t *mpi_call_of(rank_thread_t *thread);
mpi_party_t mpi_party_of_call(const mpi_call_t *call);
mpi_party_t mpi_party_of_request(program_rank_t *rank, const void *request);

typedef enum { MPI_STAGE_WORKING, MPI_STAGE_FINALIZING, MPI_STAGE_FINALIZED } mpi_stage_t;

mpi_stage_t mpi_stage_of(program_rank_t *rank);

/* While this is set it is we who call MPI, for a report. Nothing is noted, and nothing progresses.
 */
extern bool mpi_is_being_questioned;

#endif
