#include "sim/program/preload/mpi/awaited.h"

#include "sim/program/preload/mpi/real_function.h"

/* Open MPI's Fortran handle of MPI_COMM_WORLD. */
enum { FORTRAN_COMM_WORLD = 0 };

/* The function of that name, with that result and those parameters. */
#define PMPI(type, name, ...) ((type(*)(__VA_ARGS__))mpi_real_function("PMPI_" #name))

static void *group_of(void *communicator)
{
    void *group = NULL;
    int is_inter = 0;
    PMPI(int, Comm_test_inter, void *, int *)(communicator, &is_inter);
    if (is_inter)
        PMPI(int, Comm_remote_group, void *, void **)(communicator, &group);
    else
        PMPI(int, Comm_group, void *, void **)(communicator, &group);
    return group;
}

/* Negative if the second communicator does not reach that process. */
static int translate(void *from, int rank, void *to)
{
    int translated;
    if (from == to)
        return rank;
    void *source = group_of(from), *target = group_of(to);
    PMPI(int, Group_translate_ranks, void *, int, int *, void *, int *)
    (source, 1, &rank, target, &translated);
    return translated;
}

static void *comm_world(void)
{
    return PMPI(void *, Comm_f2c, int)(FORTRAN_COMM_WORLD);
}

/* A program that uses only sessions has no MPI_COMM_WORLD. */
static bool has_comm_world(void)
{
    int initialized = 0;
    PMPI(int, Initialized, int *)(&initialized);
    return initialized;
}

bool mpi_communicator_reaches(void *communicator, uint32_t world_rank)
{
    return translate(comm_world(), (int)world_rank, communicator) >= 0;
}

static void add_peer(mpi_awaited_t *awaited, uint32_t process)
{
    for (size_t i = 0; i < awaited->peer_count; i++)
        if (awaited->peers[i] == process)
            return;
    *PUSH(awaited->peers, awaited->peer_count) = process;
}

static void add_party(mpi_awaited_t *awaited, const program_rank_t *rank, mpi_party_t party)
{
    if (!party.has_peer || party.peer == OPEN_MPI_ANY_SOURCE) {
        awaited->any_source |= party.has_peer;
        awaited->group_matters = true;
        awaited->communicator = party.communicator;
        return;
    }
    int peer =
        party.peer < 0 ? party.peer : translate(party.communicator, party.peer, comm_world());
    if (peer >= 0)
        add_peer(awaited,
                 cluster_job_of(the_world->cluster, rank->process)->first_process + (uint32_t)peer);
}

/* While a call waits for a request, that points to the call's frames and passes for complete. */
static bool points_into_call(const void *request, const mpi_call_t *call)
{
    enum { WORDS = 20 }; /* no request is smaller, in any version */

    uintptr_t words[WORDS];
    memcpy(words, request, sizeof(words));
    for (size_t i = 0; i < WORDS; i++)
        if (words[i] > (uintptr_t)__builtin_frame_address(0) && words[i] < (uintptr_t)call)
            return true;
    return false;
}

static bool is_pending(void *request, const mpi_call_t *call)
{
    if (points_into_call(request, call))
        return true;
    int complete = 1;
    mpi_is_being_questioned = true;
    PMPI(int, Request_get_status, void *, int *, void *)(request, &complete, NULL);
    mpi_is_being_questioned = false;
    return !complete;
}

mpi_awaited_t mpi_awaited_by(rank_thread_t *thread)
{
    const mpi_call_t *call = mpi_call_of(thread);
    if (!call || !mpi_is_open_mpi() || !has_comm_world())
        return (mpi_awaited_t){.group_matters = true};
    const mpi_function_t *function = call->function;
    mpi_awaited_t awaited = {0};
    if (!function->requests) {
        add_party(&awaited, thread->rank, mpi_party_of_call(call));
        return awaited;
    }
    void *const *requests = (void *const *)call->word[function->requests];
    int count = function->request_count ? (int)(intptr_t)call->word[function->request_count] : 1;
    for (int i = 0; i < count; i++)
        if (is_pending(requests[i], call))
            add_party(&awaited, thread->rank, mpi_party_of_request(thread->rank, requests[i]));
    return awaited;
}
