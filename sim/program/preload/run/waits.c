#include "sim/program/preload/run/waits.h"

#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/misuse.h"
#include "sim/program/preload/mpi/awaited.h"
#include "sim/program/preload/mpi/call_trace.h"
#include "sim/program/preload/open_mpi.h"
#include "sim/program/preload/run/departed.h"
#include "sim/program/preload/run/script_place.h"
#include "sim/program/preload/stand_in.h"

enum {
    WAITS_EXPLAINED = 256, /* since each may take a walk over a whole collective */
    /* With more ranks than this, naming each one's peer would keep equal waits from being grouped.
     */
    PEERS_NAMED = 8,
};

typedef struct {
    bytes_t text;
    bool explained;
} wait_report_t;

/* For a debugger's breakpoint. It is called on the stack of each thread that the report names, with
 * that rank's globals in place. */
STAND_IN __attribute__((noinline)) void pmixsim_waiting(const char *rank, const char *call)
{
    __asm__ volatile("" : : "r"(rank), "r"(call) : "memory");
}

static void describe_pmix_wait(const rank_thread_t *thread, bytes_t *out)
{
    char *awaited = world_describe_wait(the_world, thread->rank->process);
    if (!awaited)
        return;
    bytes_print(out, " for %s", awaited);
    departed_describe_among(thread->rank, awaited, out);
    free(awaited);
}

static void describe_peers(const mpi_awaited_t *awaited, bytes_t *out)
{
    size_t named = 0;
    for (size_t i = 0; i < awaited->peer_count && named < PEERS_NAMED; i++) {
        const char *fate = departed_fate(rank_at(awaited->peers[i]));
        if (!fate && runtime.living > PEERS_NAMED)
            continue;
        char *name = process_name(the_world->cluster, awaited->peers[i]);
        bytes_print(out, "%s%s%s%s", named++ ? ", and for " : " for ", name, fate ? ", which " : "",
                    fate ? fate : "");
        free(name);
    }
}

static void describe_mpi_wait(rank_thread_t *thread, bytes_t *out)
{
    mpi_awaited_t awaited = mpi_awaited_by(thread);
    describe_peers(&awaited, out);
    if (awaited.any_source)
        bytes_print(out, "%s any source", awaited.peer_count ? ", and for" : " for");
    if (awaited.group_matters)
        departed_describe_group(thread->rank, awaited.communicator, out);
    free(awaited.peers);
}

static bool polls(rank_thread_t *thread)
{
    const mpi_call_t *call = mpi_call_of(thread);
    return call && call->function->kind == CALL_POLLING;
}

/* This runs on the waiting thread. */
static void describe(void *argument)
{
    wait_report_t *report = argument;
    rank_thread_t *thread = current_thread;
    if (thread->ended || (!thread->in_call.name && !thread->mpi_call) ||
        (open_mpi_owns(thread) && !thread->in_pmix))
        return;
    const char *mpi_call = open_mpi_call_of(thread).name,
               *call = mpi_call ? mpi_call : thread->in_call.name;
    char *rank = process_name(the_world->cluster, thread->rank->process);
    pmixsim_waiting(rank, call);
    free(rank);

    bytes_t *out = &report->text;
    if (out->size)
        bytes_print(out, "; ");
    if (thread->number != 1)
        bytes_print(out, thread->number ? "its thread %u " : "its callback ", thread->number);
    bytes_print(out, "%s in %s", polls(thread) ? "polls" : "waits", call);
    if (interpreting && mpi_call)
        script_place_describe(out);
    else
        bytes_print(out, "%s", rank_thread_call_site(thread));
    size_t before_awaited = out->size;
    if (thread->in_pmix && report->explained)
        describe_pmix_wait(thread, out);
    else if (mpi_call && !thread->in_pmix)
        describe_mpi_wait(thread, out);
    call_trace_blocked(thread, out->data + before_awaited);
    misuse_explain_wait(thread);
}

void waits_tell_each(void (*tell)(void *observer, uint32_t process, const char *wait))
{
    for (size_t process = 0, count = 0; process < runtime.rank_count; process++) {
        program_rank_t *rank = runtime.ranks[process];
        if (!rank || rank->ended)
            continue;
        actor_t *actor = &world_process(the_world, rank->process)->actor;
        wait_report_t report = {.explained = count++ < WAITS_EXPLAINED};
        if (actor->frozen)
            bytes_print(&report.text, "has been paused, and waits for SIGCONT");
        engine_visit(the_world->engine, actor, describe, &report);
        if (report.text.size)
            tell(runtime.options->observer, rank->process, report.text.data);
        free(report.text.data);
    }
}
