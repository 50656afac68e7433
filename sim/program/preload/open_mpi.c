#include "sim/program/preload/open_mpi.h"

#include "sim/host/launch/environment.h"
#include "sim/program/preload/cycle_counter.h"
#include "sim/program/preload/image/object.h"
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/stand_in.h"

#include <pmixsim/mem.h>
#include <pmixsim/second.h>
#include <string.h>
#include <unwind.h>

#define TRANSPORTS "self,tcp"

static const struct {
    const char *name, *value;
} settings[] = {
    /* Over TCP, every message is an event that the seed orders. */
    {"OMPI_MCA_pml", "ob1"},
    {"OMPI_MCA_btl", TRANSPORTS},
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
    {"OMPI_MCA_btl_vader_single_copy_mechanism", "emulated"},
    {"OMPI_MCA_smsc", "^cma"},
    /* Debian turns off the one component of 4.1's that has windows over TCP. */
    {"OMPI_MCA_osc", "^ucx"},
};

static bool loaded;

static void add_place(uint32_t process, char ***environment)
{
    const cluster_job_t *job = cluster_job_of(the_world->cluster, process);
    environment_add_place(&the_world->controller_process.env, job, process - job->first_process,
                          environment);
}

void open_mpi_tell_place(const cluster_job_t *job, uint32_t rank)
{
    uint32_t process = job->first_process + rank;
    add_place(process, &world_process(the_world, process)->environment);
}

/* For a rank that was not told at its start: most never load Open MPI, and pay nothing. */
static void tell_place_now(void)
{
    char **variables = NULL;
    add_place(current_thread->rank->process, &variables);
    for (char **variable = variables; *variable; variable++) {
        char *value = *variable;
        const char *name = strsep(&value, "=");
        setenv(name, value, false);
    }
    PMIx_Argv_free(variables);
}

/* UCX reads the time stamp counter as it starts, even if it is never used. A debugger would stop at
 * the trap, so it gets to use gettimeofday. */
static void keep_ucx_from_counter(const char *path)
{
    int *enabled =
        LIBC(dlsym)(LIBC(dlopen)(path, RTLD_LAZY | RTLD_NOLOAD), "ucs_arch_x86_enable_rdtsc");
    if (enabled)
        *enabled = false;
}

static void prepare(const object_t *library)
{
    const char *path = library->map->l_name;
    if (strstr(basename(path), "libucs."))
        keep_ucx_from_counter(path);
    /* Each rank would map its symmetric heap at the same address. */
    if (strstr(basename(path), "liboshmem."))
        rank_refuse("uses OpenSHMEM");
    /* With no launcher of its own kind, each rank would run alone. The symbol is part of its ABI.
     */
    symbol_query_t of_mpich = elf_query("MPIR_Dup_fn", NULL);
    if (elf_find(&library->elf, &of_mpich))
        rank_refuse("uses MPICH or an MPI derived from it, in place of Open MPI");
    if (!strstr(basename(path), "libopen-pal."))
        return;
    /* It was written against the release. Of a script, only now is that known. */
    world_prefer_profile(the_world, PROFILE_OPENPMIX);
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        setenv(settings[i].name, settings[i].value, 0);
    /* This changes no result, and its yields tell us which of its rounds were idle. */
    setenv("OMPI_MCA_mpi_yield_when_idle", "1", true);
    tell_place_now();
    cycle_counter_patch(path);
    /* Its ranks switch often, and may have large arrays on their stacks. */
    engine_separate_stacks(the_world->engine);
    /* It gets the address of every rank of its node, and a message for each would switch ranks
     * twice. OpenPMIx 4 reads them from shared memory, too. */
    world_process(the_world, current_thread->rank->process)->shares_store = true;
    loaded = true;
}

LIBRARY_PREPARER(prepare);

/* 4.1's windows over TCP cannot serve several threads, so within a node they need its shared memory
 * transport. With the lower exclusivity, that carries nothing else. */
void open_mpi_prepare_for_threads(void)
{
    const char *transports = getenv("OMPI_MCA_btl");
    if (!transports || strcmp(transports, TRANSPORTS) != 0)
        return;
    setenv("OMPI_MCA_btl", TRANSPORTS ",vader", true);
    setenv("OMPI_MCA_btl_vader_exclusivity", "1", false);
}

bool open_mpi_is_loaded(void)
{
    return loaded;
}

static bool is_one_of(const char *path, const char *const *prefixes)
{
    while (*prefixes && strstr(basename(path), *prefixes) != basename(path))
        prefixes++;
    return *prefixes;
}

typedef enum { CODE_UNKNOWN, CODE_OTHER, CODE_USED, CODE_OWN } code_owner_t;

static bool is_needed_by_libmpi(const object_t *object)
{
    object_list_t needed = {0};
    for (size_t i = 0; i < all_objects.count; i++)
        if (strstr(basename(all_objects.items[i]->path), "libmpi."))
            object_list_add(&needed, all_objects.items[i]);
    for (size_t i = 0; i < needed.count; i++)
        for (size_t j = 0; j < needed.items[i]->needs.count; j++)
            object_list_add(&needed, needed.items[i]->needs.items[j]);
    bool found = object_list_has(&needed, object);
    free((void *)needed.items);
    return found;
}

static code_owner_t owner_of(const void *address)
{
    static const char *const own[] = {
        "libmpi.", "libmpi_", "libopen-pal.", "libopen-rte.", "libmca_", "mca_", NULL};
    static code_owner_t *owners; /* by the index of the object, which is never unloaded */
    static size_t count;
    const object_t *object = loaded ? object_at(address) : NULL;
    if (!object || object->shared || object->executable)
        return CODE_OTHER;
    while (count <= object->index)
        *PUSH(owners, count) = CODE_UNKNOWN;
    code_owner_t *owner = &owners[object->index];
    if (*owner == CODE_UNKNOWN && is_one_of(object->path, own))
        *owner = CODE_OWN;
    else if (*owner == CODE_UNKNOWN)
        *owner = is_needed_by_libmpi(object) ? CODE_USED : CODE_OTHER;
    return *owner;
}

bool open_mpi_has(const void *address)
{
    return owner_of(address) == CODE_OWN;
}

bool open_mpi_has_or_uses(const void *address)
{
    return owner_of(address) != CODE_OTHER;
}

/* The function of MPI's that the address is in, or NULL. */
static const char *interface_at(const void *address)
{
    Dl_info symbol;
    if (!REAL(dladdr)(address, &symbol) || !symbol.dli_sname)
        return NULL;
    /* Each has a second name, for profiling. */
    const char *name = symbol.dli_sname + (symbol.dli_sname[0] == 'P');
    return strstr(name, "MPI_") == name ? name : NULL;
}

/* The frames come from the innermost outwards. */
static _Unwind_Reason_Code look_at_frame(struct _Unwind_Context *frame, void *result)
{
    program_call_t *call = result;
    const char *returns_to =
        (const char *)_Unwind_GetIP(frame); /* NOLINT(performance-no-int-to-ptr) */
    const char *name = interface_at(returns_to - 1);
    if (name && !call->name)
        call->name = name;
    if (name || open_mpi_has(returns_to))
        call->call_site = NULL;
    else if (!image_has_source(call->call_site) &&
             (image_has_source(returns_to) || (!call->call_site && image_has(returns_to))))
        call->call_site = returns_to;
    return _URC_NO_REASON;
}

program_call_t open_mpi_call_of(const rank_thread_t *thread)
{
    program_call_t call = {.name = thread->mpi_call};
    if (loaded || call.name)
        _Unwind_Backtrace(look_at_frame, &call);
    return call;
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
