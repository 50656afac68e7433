/* The events that a thread's outermost MPI call leaves in the trace: see sim/engine/trace.md. */
#ifndef SIM_PROGRAM_PRELOAD_MPI_CALL_TRACE_H
#define SIM_PROGRAM_PRELOAD_MPI_CALL_TRACE_H

#include "sim/program/preload/mpi/calls.h"

/* Returns the arguments to pass on, which the thread owns. They ask for the status of a receive
 * from any source, even where the program ignores it. */
void *const *call_trace_begin(rank_thread_t *thread, const mpi_call_t *call);
void call_trace_end(rank_thread_t *thread, const mpi_call_t *call, int result);
/* The run is over, and the thread still waits. `awaited` is as the report has it after the place.
 */
void call_trace_blocked(rank_thread_t *thread, const char *awaited);

#endif
