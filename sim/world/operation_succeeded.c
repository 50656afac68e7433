/* The manual lets some non-blocking calls give PMIX_OPERATION_SUCCEEDED, and never call back, if
 * they are done when they return. Where the schedule chooses that, such a call lingers for the time
 * of one round trip. If it has not succeeded by then it calls back as usual, so lingering adds no
 * deadlock.
 */
#include "sim/world/process.h"

#include <utlist.h>

typedef struct answer {
    struct answer *next; /* they last as long as the world, since a callback may never come */
    pmix_op_cbfunc_t cbfunc;
    void *cbdata;
    thread_t *lingering; /* NULL once the call has returned */
    bool done;
    pmix_status_t status;
} answer_t;

static void release_answers(void *list)
{
    answer_t *answer, *next;
    LL_FOREACH_SAFE (*(answer_t **)list, answer, next)
        free(answer);
}

static void call_back(void *argument)
{
    const answer_t *answer = argument;
    answer->cbfunc(answer->status, answer->cbdata);
}

static void answered(pmix_status_t status, void *argument)
{
    answer_t *answer = argument;
    answer->done = true;
    answer->status = status;
    if (answer->lingering)
        engine_wake(the_world->engine, answer->lingering);
    else
        call_back(answer);
}

/* If the call is to linger, puts ours in the place of its callback. */
static answer_t *intercept(pmix_op_cbfunc_t *cbfunc, void **cbdata)
{
    static const part_kind_t kind = {sizeof(answer_t *), release_answers};
    thread_t *thread = engine_thread(the_world->engine);
    if (!*cbfunc || !thread || !engine_choose(the_world->engine, CHOICE_ANSWER, 2))
        return NULL;
    answer_t **list = parts_get(&the_world->parts, &kind), *answer = NEW(answer_t);
    *answer = (answer_t){.next = *list, .cbfunc = *cbfunc, .cbdata = *cbdata, .lingering = thread};
    *cbfunc = answered;
    return *cbdata = *list = answer;
}

static pmix_status_t linger(answer_t *answer, pmix_status_t returned)
{
    if (!answer)
        return returned;
    engine_t *engine = the_world->engine;
    const cluster_t *cluster = the_world->cluster;
    vtime_t deadline =
        engine_now(engine) + 2 * (cluster->local_latency.most + cluster->remote_latency.most) + 1;
    bool open = true;
    while (open && returned == PMIX_SUCCESS && !answer->done && engine_now(engine) < deadline)
        open = engine_block_until(engine, deadline);
    answer->lingering = NULL;
    if (!open || !answer->done)
        return returned;
    if (answer->status == PMIX_SUCCESS)
        return PMIX_OPERATION_SUCCEEDED;
    port_after(0, call_back, NULL, answer);
    return returned;
}

/* The parameters are given without `cbfunc` and `cbdata`. */
#define OPEN(function, arguments, ...)                                                             \
    static pmix_status_t open_##function(__VA_ARGS__, pmix_op_cbfunc_t cbfunc, void *cbdata)       \
    {                                                                                              \
        answer_t *answer = intercept(&cbfunc, &cbdata);                                            \
        return linger(answer, function arguments);                                                 \
    }

OPEN(PMIx_Fence_nb, (procs, nprocs, info, ninfo, cbfunc, cbdata), const pmix_proc_t *procs,
     size_t nprocs, const pmix_info_t *info, size_t ninfo)
OPEN(PMIx_Publish_nb, (info, ninfo, cbfunc, cbdata), const pmix_info_t *info, size_t ninfo)
OPEN(PMIx_Unpublish_nb, (keys, info, ninfo, cbfunc, cbdata), char **keys, const pmix_info_t *info,
     size_t ninfo)
OPEN(PMIx_Notify_event, (status, source, range, info, ninfo, cbfunc, cbdata), pmix_status_t status,
     const pmix_proc_t *source, pmix_data_range_t range, const pmix_info_t *info, size_t ninfo)
OPEN(PMIx_Deregister_event_handler, (handler, cbfunc, cbdata), size_t handler)

void world_allow_operation_succeeded(pmix_api_t *api)
{
    api->PMIx_Fence_nb = open_PMIx_Fence_nb;
    api->PMIx_Publish_nb = open_PMIx_Publish_nb;
    api->PMIx_Unpublish_nb = open_PMIx_Unpublish_nb;
    api->PMIx_Notify_event = open_PMIx_Notify_event;
    api->PMIx_Deregister_event_handler = open_PMIx_Deregister_event_handler;
}
