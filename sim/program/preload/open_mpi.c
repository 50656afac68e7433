#include "sim/program/preload/open_mpi.h"

#include "sim/program/preload/cycle_counter.h"
#include "sim/program/preload/rank_thread.h"

#include <ctype.h>
#include <dlfcn.h>
#include <pmixsim/mem.h>
#include <pmixsim/second.h>
#include <string.h>
#include <unwind.h>

static const struct {
    const char *name, *value;
} settings[] = {
    /* Over TCP, every message is an event that the seed orders. */
    {"OMPI_MCA_pml", "ob1"},
    {"OMPI_MCA_btl", "self,tcp"},
    /* Otherwise it may look at its sockets only every 10 ms. */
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

static bool loaded;

void open_mpi_tell_place(const cluster_job_t *job, uint32_t rank)
{
    const struct {
        const char *name;
        uint32_t value;
    } variables[] = {{"OMPI_COMM_WORLD_SIZE", job->size},
                     {"OMPI_COMM_WORLD_RANK", rank},
                     {"OMPI_COMM_WORLD_LOCAL_SIZE", job_local_size(job, job_node_of(job, rank))},
                     {"OMPI_COMM_WORLD_LOCAL_RANK", job_local_rank(job, rank)},
                     {"OMPI_COMM_WORLD_NODE_RANK", job_node_rank(job, rank)}};

    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        char *value = mem_format("%u", variables[i].value);
        PMIx_Setenv(variables[i].name, value, true,
                    &world_process(the_world, job->first_process + rank)->environment);
        free(value);
    }
}

void open_mpi_prepare(const char *path)
{
    if (!strstr(basename(path), "libopen-pal."))
        return;
    /* It was written against the release. Of a script, only now is that known. */
    world_prefer_profile(the_world, PROFILE_OPENPMIX);
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        setenv(settings[i].name, settings[i].value, 0);
    /* This changes no result, and its yields tell us which of its rounds were idle. */
    setenv("OMPI_MCA_mpi_yield_when_idle", "1", true);
    cycle_counter_patch(path);
    loaded = true;
}

static bool is_in_its_objects(const void *address)
{
    static const char *const prefixes[] = {"libmpi.",    "libmpi_", "libopen-pal.", "libopen-rte.",
                                           "liboshmem.", "libmca_", "mca_",         "libucs."};
    Dl_info home;
    if (!dladdr(address, &home))
        return false;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (strncmp(basename(home.dli_fname), prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    return false;
}

bool open_mpi_has(const void *address)
{
    /* dladdr is slow, and no object is ever unloaded. */
    static map_t answers;
    static bool truths[] = {false, true};
    bool *answer = map_get(&answers, (const void *)&address, sizeof(address));
    if (!answer)
        map_put(&answers, (const void *)&address, sizeof(address),
                answer = &truths[is_in_its_objects(address)]);
    return *answer;
}

static _Unwind_Reason_Code look_for_call(struct _Unwind_Context *frame, void *found)
{
    const char *address =
        (const char *)_Unwind_GetIP(frame) - 1; /* NOLINT(performance-no-int-to-ptr) */
    Dl_info symbol;
    if (!open_mpi_has(address) || !dladdr(address, &symbol) || !symbol.dli_sname)
        return _URC_NO_REASON;
    /* Each function has a second name, for profiling. */
    const char *name = symbol.dli_sname + (tolower(symbol.dli_sname[0]) == 'p');
    if (strstr(name, "MPI_") != name && strstr(name, "shmem_") != name)
        return _URC_NO_REASON;
    *(const char **)found = name;
    return _URC_END_OF_STACK;
}

const char *open_mpi_call_of(const rank_thread_t *thread)
{
    const char *name = thread->mpi_call;
    if (!name && loaded)
        _Unwind_Backtrace(look_for_call, (void *)&name);
    return name;
}

bool open_mpi_owns(rank_thread_t *thread)
{
    return loaded && thread->number > 1 &&
           open_mpi_has((const void *)rank_thread_data(thread)->start);
}

bool open_mpi_is_idling(rank_thread_t *thread, vtime_t deadline)
{
    /* The timer is for an hour, but libevent waits for 35 minutes at most. */
    enum { LONG = 10 * 60 * SECOND };

    return deadline > virtual_now() + LONG && open_mpi_owns(thread);
}
