#include "sim/program/preload/mpi/calls.h"

#include "sim/program/preload/mpi/call_trace.h"
#include "sim/program/preload/mpi/real_function.h"
#include "sim/program/preload/mpi/unexplored.h"
#include "sim/program/preload/open_mpi.h"
#include "sim/program/preload/stand_in.h"

/* To pass on more arguments than a function has does no harm. */
#define PARAMETERS                                                                                 \
    void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h, void *i, void *j,      \
        void *k, void *l
#define ARGUMENTS a, b, c, d, e, f, g, h, i, j, k, l

typedef int mpi_fn(PARAMETERS);

/* One of a function's two names. */
typedef struct {
    const char *symbol;
    const mpi_function_t *function;
    mpi_fn *real;
} entry_point_t;

typedef struct {
    mpi_stage_t stage;
    map_t parties; /* by request; the library uses the same few again and again */
} mpi_rank_t;

bool mpi_is_being_questioned;

static void release_rank(void *part)
{
    map_clear(&((mpi_rank_t *)part)->parties, free);
}

static const part_kind_t rank_part = {sizeof(mpi_rank_t), release_rank},
                         call_part = {sizeof(const mpi_call_t *), NULL};

static mpi_rank_t *state_of(program_rank_t *rank)
{
    return parts_get(&rank->parts, &rank_part);
}

const mpi_call_t *mpi_call_of(rank_thread_t *thread)
{
    const mpi_call_t **call = (const mpi_call_t **)parts_find(&thread->parts, &call_part);
    return call ? *call : NULL;
}

mpi_party_t mpi_party_of_call(const mpi_call_t *call)
{
    const mpi_function_t *function = call->function;
    return (mpi_party_t){call->word[function->communicator], function->peer != 0,
                         (int)(intptr_t)call->word[function->peer]};
}

mpi_party_t mpi_party_of_request(program_rank_t *rank, const void *request)
{
    const mpi_party_t *party =
        map_get(&state_of(rank)->parties, (const void *)&request, sizeof(request));
    return party ? *party : (mpi_party_t){0};
}

mpi_stage_t mpi_stage_of(program_rank_t *rank)
{
    const mpi_rank_t *state = parts_find(&rank->parts, &rank_part);
    return state ? state->stage : MPI_STAGE_WORKING;
}

/* Only Open MPI's handles are known to be pointers. */
static void remember_request(program_rank_t *rank, const mpi_call_t *call)
{
    map_t *parties = &state_of(rank)->parties;
    const void *request = call->word[call->function->new_request];
    mpi_party_t *party = map_get(parties, request, sizeof(void *));
    if (!party)
        map_put(parties, request, sizeof(void *), party = NEW(mpi_party_t));
    *party = mpi_party_of_call(call);
}

static bool finalizes(const mpi_call_t *call)
{
    return call->function->kind == CALL_BLOCKING && !call->function->communicator &&
           strcmp(call->function->name, "MPI_Finalize") == 0;
}

static bool asks_for_threads(const mpi_call_t *call)
{
    enum { REQUIRED_AT = 3, THREAD_MULTIPLE = 3 };

    return !call->function->communicator &&
           (int)(intptr_t)call->word[REQUIRED_AT] == THREAD_MULTIPLE &&
           strcmp(call->function->name, "MPI_Init_thread") == 0;
}

static bool initializes(const mpi_call_t *call)
{
    return call->function->kind == CALL_BLOCKING && !call->function->communicator &&
           strncmp(call->function->name, "MPI_Init", strlen("MPI_Init")) == 0;
}

/* A call that is under way. An exception from an error handler may end it. */
typedef struct {
    rank_thread_t *thread;
    const mpi_call_t **current; /* NULL unless it is the outermost */
    mpi_call_kind_t outer;
} call_frame_t;

static void leave_frame(const call_frame_t *frame)
{
    parking_leave_call(frame->thread, frame->outer);
    if (!frame->current)
        return;
    *frame->current = NULL;
    frame->thread->mpi_call = NULL;
}

static int call_real(const entry_point_t *entry, void *const *word)
{
    return entry->real(word[1], word[2], word[3], word[4], word[5], word[6], word[7], word[8],
                       word[9], word[10], word[11], word[12]);
}

static int call_traced(rank_thread_t *thread, const entry_point_t *entry, const mpi_call_t *call)
{
    /* A loop may poll millions of times. */
    if (!world_tracing(the_world) || call->function->kind == CALL_POLLING)
        return call_real(entry, call->word);
    int result = call_real(entry, call_trace_begin(thread, call));
    call_trace_end(thread, call, result);
    return result;
}

static int call_outermost(rank_thread_t *thread, const entry_point_t *entry, const mpi_call_t *call)
{
    thread->mpi_call = call->function->name;
    if (finalizes(call))
        state_of(thread->rank)->stage = MPI_STAGE_FINALIZING;
    /* Open MPI has had no ORTE since 5.0. */
    if (asks_for_threads(call) && mpi_real_function("orte_init"))
        open_mpi_prepare_for_threads();
    bool unexplored = the_world->options.schedule && (initializes(call) || finalizes(call));
    if (unexplored)
        unexplored_enter(thread->rank);
    int result = call_traced(thread, entry, call);
    if (unexplored)
        unexplored_leave(thread->rank);
    if (finalizes(call))
        state_of(thread->rank)->stage = MPI_STAGE_FINALIZED;
    if (!result && call->function->new_request && mpi_is_open_mpi())
        remember_request(thread->rank, call);
    return result;
}

static int pass_on(entry_point_t *entry, void *const *word)
{
    rank_thread_t *thread = current_thread;
    entry->real = (mpi_fn *)mpi_required_function(entry->symbol);
    if (!thread || mpi_is_being_questioned)
        return call_real(entry, word);
    const mpi_call_t call = {entry->function, word},
                     **current = (const mpi_call_t **)parts_get(&thread->parts, &call_part);
    call_frame_t frame __attribute__((cleanup(leave_frame))) = {
        thread, *current ? NULL : current, parking_enter_call(thread, entry->function->kind)};
    if (!frame.current)
        return call_real(entry, word);
    *current = &call;
    return call_outermost(thread, entry, &call);
}

#define ENTRY_POINT(symbol, function)                                                              \
    STAND_IN int symbol(PARAMETERS)                                                                \
    {                                                                                              \
        entry_point_t entry = {#symbol, &(function), NULL};                                        \
        return pass_on(&entry, (void *const[]){NULL, ARGUMENTS});                                  \
    }
#define FUNCTION(short_name, ...)                                                                  \
    static const mpi_function_t function_##short_name = {.name = "MPI_" #short_name,               \
                                                         .kind = __VA_ARGS__};                     \
    ENTRY_POINT(MPI_##short_name, function_##short_name)                                           \
    ENTRY_POINT(PMPI_##short_name, function_##short_name)

#define BLOCKS(name, at) FUNCTION(name, CALL_BLOCKING, .communicator = (at))
#define EXCHANGE(name, peer_at, at, status_at)                                                     \
    FUNCTION(name, CALL_BLOCKING, .peer = (peer_at), .communicator = (at), .status = (status_at))
#define STARTS_EXCHANGE(name)                                                                      \
    FUNCTION(name, CALL_STARTING, .peer = 4, .communicator = 6, .new_request = 7)
#define COLLECTIVE(name, nonblocking, at)                                                          \
    BLOCKS(name, at)                                                                               \
    FUNCTION(nonblocking, CALL_STARTING, .communicator = (at), .new_request = (at) + 1)

#include "sim/program/preload/mpi/functions.h"
