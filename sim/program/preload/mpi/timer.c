/* MPI's timer. Programs divide by the time that a computation took, so no two readings are equal.
 */
#include "sim/program/preload/mpi/real_function.h"
#include "sim/program/preload/stand_in.h"

static double read_timer(const char *name)
{
    double (*real)(void) = (double (*)(void))mpi_required_function(name);
    if (current_thread)
        rank_advance_clock(current_thread->rank);
    return real();
}

STAND_IN double MPI_Wtime(void)
{
    return read_timer(__func__);
}

STAND_IN double PMPI_Wtime(void)
{
    return read_timer(__func__);
}
