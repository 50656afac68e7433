/* The manual lets some non-blocking calls give PMIX_OPERATION_SUCCEEDED, and never call back, if
 * they are done when they return. Where the schedule chooses that, such a call waits for the time
 * of one round trip. If it has not succeeded by then it calls back as usual, so the wait adds no
 * deadlock. */
#include "sim/world/process.h"

#include <utlist.h>

typedef struct held_callback {
    struct held_callback
        *next; /* they last as long as the world, since a callback may never come */
    pmix_op_cbfunc_t cbfunc;
    void *cbdata;
    thread_t *waiter; /* NULL once the call has returned */
    bool done;
    pmix_status_t status;
} held_callback_t;

static void release_answers(void *list)
{
    held_callback_t *answer, *next;
    LL_FOREACH_SAFE (*(held_callback_t **)list, answer, next)
        free(answer);
}

static void call_back(void *argument)
{
    const held_callback_t *answer = argument;
    answer->cbfunc(answer->status, answer->cbdata);
}

static void answered(pmix_status_t status, void *argument)
{
    held_callback_t *answer = argument;
    answer->done = true;
    answer->status = status;
    if (answer->waiter)
        engine_wake(the_world->engine, answer->waiter);
    else
        call_back(answer);
}

/* A replay file is followed under any profile. */
static bool may_answer_at_once(void)
{
    const schedule_t *schedule = the_world->options.schedule;
    return !profile_has(port_profile(), SWITCH_ALWAYS_CALLS_BACK) ||
           (schedule && schedule->strategy == STRATEGY_GIVEN);
}

/* If the call is to wait, puts ours in the place of its callback. */
static held_callback_t *intercept(pmix_op_cbfunc_t *cbfunc, void **cbdata)
{
    static const part_kind_t kind = {sizeof(held_callback_t *), release_answers};
    thread_t *thread = engine_thread(the_world->engine);
    if (!*cbfunc || !thread || !may_answer_at_once() ||
        !engine_choose(the_world->engine, CHOICE_ANSWER, 2))
        return NULL;
    held_callback_t **list = parts_get(&the_world->parts, &kind), *answer = NEW(held_callback_t);
    *answer =
        (held_callback_t){.next = *list, .cbfunc = *cbfunc, .cbdata = *cbdata, .waiter = thread};
    *cbfunc = answered;
    return *cbdata = *list = answer;
}

static pmix_status_t await_result(held_callback_t *answer, pmix_status_t returned)
{
    if (!answer)
        return returned;
    engine_t *engine = the_world->engine;
    const cluster_t *cluster = the_world->cluster;
    latency_t round_trip = {.most =
                                2 * (cluster->local_latency.most + cluster->remote_latency.most)};
    vtime_t deadline = engine_now(engine) + latency_outlast(round_trip);
    bool open = true;
    /* To give up sooner is as good as not to wait, which a search tries too. */
    if (footprint_ops)
        engine_hurry(engine, 0);
    while (open && returned == PMIX_SUCCESS && !answer->done && engine_now(engine) < deadline)
        open = engine_block_until(engine, deadline);
    answer->waiter = NULL;
    if (!open || !answer->done)
        return returned;
    if (answer->status == PMIX_SUCCESS)
        return PMIX_OPERATION_SUCCEEDED;
    port_after(0, call_back, NULL, answer);
    return returned;
}

/* The parameters are given without `cbfunc` and `cbdata`. */
#define DEFINE_WRAPPER(function, arguments, ...)                                                   \
    static pmix_status_t wrap_##function(__VA_ARGS__, pmix_op_cbfunc_t cbfunc, void *cbdata)       \
    {                                                                                              \
        held_callback_t *answer = intercept(&cbfunc, &cbdata);                                     \
        return await_result(answer, function arguments);                                           \
    }

DEFINE_WRAPPER(PMIx_Fence_nb, (procs, nprocs, info, ninfo, cbfunc, cbdata),
               const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info, size_t ninfo)
DEFINE_WRAPPER(PMIx_Publish_nb, (info, ninfo, cbfunc, cbdata), const pmix_info_t *info,
               size_t ninfo)
DEFINE_WRAPPER(PMIx_Unpublish_nb, (keys, info, ninfo, cbfunc, cbdata), char **keys,
               const pmix_info_t *info, size_t ninfo)
DEFINE_WRAPPER(PMIx_Notify_event, (status, source, range, info, ninfo, cbfunc, cbdata),
               pmix_status_t status, const pmix_proc_t *source, pmix_data_range_t range,
               const pmix_info_t *info, size_t ninfo)
DEFINE_WRAPPER(PMIx_Deregister_event_handler, (handler, cbfunc, cbdata), size_t handler)

void world_allow_operation_succeeded(pmix_api_t *api)
{
    api->PMIx_Fence_nb = wrap_PMIx_Fence_nb;
    api->PMIx_Publish_nb = wrap_PMIx_Publish_nb;
    api->PMIx_Unpublish_nb = wrap_PMIx_Unpublish_nb;
    api->PMIx_Notify_event = wrap_PMIx_Notify_event;
    api->PMIx_Deregister_event_handler = wrap_PMIx_Deregister_event_handler;
}
