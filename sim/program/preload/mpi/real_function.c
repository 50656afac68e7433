#include "sim/program/preload/mpi/real_function.h"

#include "sim/program/preload/rank.h"

void *mpi_real_function(const char *name)
{
    return scope_find_hidden(runtime.swapped_in->image.scope, name);
}

void *mpi_required_function(const char *name)
{
    void *function = mpi_real_function(name);
    if (!function)
        rank_refuse(mem_format("calls %s without a library that has it", name));
    return function;
}

bool mpi_is_open_mpi(void)
{
    return mpi_real_function("ompi_mpi_init");
}
