#include "sim/program/preload/open_mpi.h"

#include "sim/world/process.h"

#include <pmixsim/mem.h>
#include <string.h>

static const struct {
    const char *name, *value;
} settings[] = {
    /* Over TCP, every message is an event that the seed orders. */
    {"OMPI_MCA_pml", "ob1"},
    {"OMPI_MCA_btl", "self,tcp"},
    /* Otherwise it spins without a call, and looks at its sockets only every 10 ms. */
    {"OMPI_MCA_mpi_yield_when_idle", "1"},
    {"OMPI_MCA_mpi_event_tick_rate", "1"},
    /* These would rewrite the C library's code, which all ranks share. */
    {"OMPI_MCA_memory", "^patcher"},
    {"UCX_MEM_MMAP_HOOK_MODE", "none"},
    {"UCX_MEM_EVENTS", "no"},
    /* 5.0 would ask the kernel for its routes. */
    {"OMPI_MCA_reachable", "weighted"},
    /* 4.1 would take itself for a singleton, and fork a daemon. */
    {"OMPI_MCA_schizo", "ompi"},
    /* A single copy reads another process's memory. */
    {"OMPI_MCA_btl_vader_single_copy_mechanism", "none"},
    {"OMPI_MCA_smsc", "^cma"},
};

void open_mpi_prepare(const char *path)
{
    if (!strstr(basename(path), "libopen-pal."))
        return;
    /* It was written against the release. Of a script, only now is that known. */
    world_prefer_profile(the_world, PROFILE_OPENPMIX);
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        setenv(settings[i].name, settings[i].value, 0);
}
