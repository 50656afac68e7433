#include "sim/program/preload/run/departed.h"

#include "sim/program/preload/mpi/awaited.h"

#include <ctype.h>

enum { DEPARTED_SHOWN = 3 };

const char *departed_fate(program_rank_t *rank)
{
    if (!rank)
        return NULL;
    uint32_t node = node_of_process(rank->process);
    if (rank->cause)
        return "has crashed";
    if (rank->killed && the_world->daemons[node].process.actor.closed)
        return "was lost with its node";
    if (rank->killed)
        return "was killed";
    if (rank->ended)
        return "has exited";
    switch (mpi_stage_of(rank)) {
    case MPI_STAGE_FINALIZING:
        return "is in MPI_Finalize";
    case MPI_STAGE_FINALIZED:
        return "has finalised";
    default:
        return NULL;
    }
}

/* Adds the rank if it is among the first few. */
static void add_departed(program_rank_t *rank, size_t *count, bytes_t *out)
{
    if (++*count > DEPARTED_SHOWN)
        return;
    char *name = process_name(the_world->cluster, rank->process);
    bytes_print(out, "%s %s %s", *count == 1 ? ", but" : ",", name, departed_fate(rank));
    free(name);
}

static void add_remainder(size_t count, bytes_t *out)
{
    if (count > DEPARTED_SHOWN)
        bytes_print(out, ", and %zu more have left", count - DEPARTED_SHOWN);
}

static bool is_named_in(const char *text, const program_rank_t *rank)
{
    char *name = process_name(the_world->cluster, rank->process);
    const char *at = text;
    while ((at = strstr(at, name)) && ((at > text && at[-1] != ' ') || isdigit(at[strlen(name)])))
        at++;
    free(name);
    return at;
}

void departed_describe_among(program_rank_t *waiter, const char *awaited, bytes_t *out)
{
    /* A server knows only its own node's ranks by name. */
    bool names_all = !strstr(awaited, "on other nodes") && !strstr(awaited, " more ");
    uint32_t own_node = node_of_process(waiter->process);
    const cluster_job_t *job = cluster_job_of(the_world->cluster, waiter->process);
    size_t count = 0;
    for (uint32_t process = 0; process < runtime.rank_count; process++) {
        program_rank_t *rank = rank_at(process);
        if (!rank || !rank->ended)
            continue;
        bool may_be_meant = !names_all && cluster_job_of(the_world->cluster, process) == job &&
                            (node_of_process(process) != own_node || strstr(awaited, " more "));
        if (may_be_meant || is_named_in(awaited, rank))
            add_departed(rank, &count, out);
    }
    add_remainder(count, out);
}

void departed_describe_group(program_rank_t *waiter, void *communicator, bytes_t *out)
{
    const cluster_job_t *job = cluster_job_of(the_world->cluster, waiter->process);
    bool finalizing = mpi_stage_of(waiter) == MPI_STAGE_FINALIZING;
    size_t count = 0;
    for (uint32_t i = 0; i < job->size; i++) {
        program_rank_t *rank = rank_at(job->first_process + i);
        if (!departed_fate(rank) || (finalizing && mpi_stage_of(rank) != MPI_STAGE_WORKING))
            continue;
        if (!communicator || mpi_communicator_reaches(communicator, i))
            add_departed(rank, &count, out);
    }
    add_remainder(count, out);
}
