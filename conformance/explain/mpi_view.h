/* A trace as the author of an MPI program knows the run: the MPI calls with their source lines, and
 * none of the PMIx that the library uses to carry them out. A trace without MPI stays as it is, but
 * for the schedule's holds. */
#ifndef CONFORMANCE_EXPLAIN_MPI_VIEW_H
#define CONFORMANCE_EXPLAIN_MPI_VIEW_H

#include <jansson.h>
#include <pmixsim/map.h>
#include <stdbool.h>

/* Start from {0}. */
typedef struct {
    map_t callers;     /* by name */
    size_t open_calls; /* that are in view, and are not MPI's */
    bool has_mpi;
} mpi_view_t;

/* Takes each event in turn, and says whether it is in view. It may reword the event. */
bool mpi_view_shows(mpi_view_t *view, json_t *event);
void mpi_view_release(mpi_view_t *view);
/* Whether it is the call, the return or the last wait of an MPI call. Accepts NULL. */
bool event_is_mpi(const json_t *event);

#endif
