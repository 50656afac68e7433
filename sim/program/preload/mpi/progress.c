/* Open MPI's progress engine, which each of its waits and tests calls in a loop. */
#include "sim/program/preload/mpi/calls.h"
#include "sim/program/preload/mpi/real_function.h"
#include "sim/program/preload/parking.h"
#include "sim/program/preload/stand_in.h"

/* 5.0's returns how many events it found, and 4.1's nothing. */
STAND_IN int opal_progress(void)
{
    int (*round)(void) = (int (*)(void))mpi_real_function(__func__);
    INTERCEPT(intercept, __func__);
    if (!intercept.thread)
        return round();
    return mpi_is_being_questioned ? 0 : parking_run_round(intercept.thread, round);
}
