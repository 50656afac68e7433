/* Probes of fence: NULL arguments, callbacks, and fences that are left pending. */
#include "conformance/script/probe.h"

#include <stdatomic.h>

enum { PATIENCE = 20000000, QUIET = 300000, MOST_MEMBERS = 5 };

typedef struct {
    const pmix_api_t *api;
    step_executor_t *executor;
    latch_t latch;
    atomic_int callbacks, status;
    pmix_proc_t procs[MOST_MEMBERS];
} fence_call_t;

static fence_call_t *call_for(act_t *act)
{
    fence_call_t *call = probe_keep(act, sizeof(*call));
    call->api = act->api;
    call->executor = act->executor;
    return call;
}

static void done(pmix_status_t status, void *cbdata)
{
    fence_call_t *call = cbdata;
    call->status = status;
    if (!call->callbacks++)
        probe_set_latch(call->executor, &call->latch);
}

static void check_answered(act_t *act, fence_call_t *call, pmix_status_t returned)
{
    CHECK_STATUS(returned, PMIX_SUCCESS, PMIX_OPERATION_SUCCEEDED);
    if (returned == PMIX_SUCCESS && probe_await(act, &call->latch, PATIENCE))
        CHECK_STATUS(call->status, PMIX_SUCCESS);
}

static void check_count(act_t *act, const fence_call_t *call, pmix_status_t returned)
{
    int count = call->callbacks;
    CHECK(count == (returned == PMIX_SUCCESS), "%d callbacks came", count);
}

static void check_once(act_t *act, fence_call_t *call, pmix_status_t returned)
{
    check_answered(act, call, returned);
    probe_pause(act, QUIET);
    check_count(act, call, returned);
}

PROBE(fence_calls_back_once)
{
    fence_call_t *call = call_for(act);
    check_once(act, call, act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, done, call));
}

PROBE(fence_left_pending)
{
    fence_call_t *call = call_for(act);
    CHECK_STATUS(act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, done, call), PMIX_SUCCESS);
    CHECK(!probe_await(act, &call->latch, QUIET), "the callback came before the peer had entered");
}

/* In a job of two, each rank starts with the method that the other uses last. Neither first fence
 * can end until somebody has entered a second. */
PROBE(fence_by_two_methods)
{
    fence_call_t *calls[] = {call_for(act), call_for(act)};
    pmix_proc_t self = probe_self(act);
    pmix_status_t returned[2];
    PMIx_Load_procid(&calls[0]->procs[0], self.nspace, PMIX_RANK_WILDCARD);
    PMIx_Load_procid(&calls[1]->procs[0], self.nspace, 0);
    PMIx_Load_procid(&calls[1]->procs[1], self.nspace, 1);
    for (size_t turn = 0; turn < 2; turn++) {
        size_t i = (self.rank + turn) % 2;
        returned[i] = act->api->PMIx_Fence_nb(calls[i]->procs, i + 1, NULL, 0, done, calls[i]);
        /* Rank 1 enters its second only after rank 0's second has completed its first. */
        if (turn == 0 && self.rank == 0)
            CHECK(returned[i] == PMIX_SUCCESS && !probe_await(act, &calls[i]->latch, QUIET),
                  "a wildcard was matched with a list");
        else if (turn == 0 && returned[i] == PMIX_SUCCESS)
            probe_await(act, &calls[i]->latch, PATIENCE);
    }
    for (size_t i = 0; i < 2; i++)
        check_once(act, calls[i], returned[i]);
}

/* `with` is the size of the job. A subset is a mask of ranks, and odd ranks take them backwards. */
PROBE(fence_every_subset)
{
    pmix_proc_t self = probe_self(act);
    unsigned size = (unsigned)act_integer(act, PROBE_WITH, 0), entered = 0;
    fence_call_t *calls[1 << MOST_MEMBERS];
    pmix_status_t returned[1 << MOST_MEMBERS];
    if (!CHECK(size <= MOST_MEMBERS, "the job is too large for this probe"))
        return;
    for (unsigned turn = 1; turn < 1U << size; turn++) {
        unsigned subset = self.rank % 2 ? (1U << size) - turn : turn;
        if (!(subset >> self.rank & 1))
            continue;
        fence_call_t *call = calls[entered] = call_for(act);
        size_t count = 0;
        for (pmix_rank_t rank = 0; rank < size; rank++)
            if (subset >> rank & 1)
                PMIx_Load_procid(&call->procs[count++], self.nspace, rank);
        returned[entered++] = act->api->PMIx_Fence_nb(call->procs, count, NULL, 0, done, call);
    }
    for (unsigned i = 0; i < entered; i++)
        check_answered(act, calls[i], returned[i]);
    probe_pause(act, QUIET);
    for (unsigned i = 0; i < entered; i++)
        check_count(act, calls[i], returned[i]);
}

PROBE(fence_without_callback)
{
    CHECK_STATUS(act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, NULL, NULL), PMIX_SUCCESS);
}

static void fence_again(pmix_status_t status, void *cbdata)
{
    fence_call_t *call = cbdata;
    done(call->api->PMIx_Fence(NULL, 0, NULL, 0), call);
}

PROBE(fence_in_callback)
{
    fence_call_t *call = call_for(act);
    if (CHECK_STATUS(act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, fence_again, call), PMIX_SUCCESS) &&
        CHECK(probe_await(act, &call->latch, PATIENCE), "the callback did not finish"))
        CHECK_STATUS(call->status, PMIX_ERR_WOULD_BLOCK);
}

PROBE(fence_null_list)
{
    CHECK_STATUS(act->api->PMIx_Fence(NULL, 1, NULL, 0), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Fence_nb(NULL, 1, NULL, 0, done, call_for(act)),
                 PMIX_ERR_BAD_PARAM);
}

/* A process is a singleton when nothing tells it of a server. A library may say so with UNREACH. */
PROBE(fence_in_singleton)
{
    pmix_proc_t self;
    act->executor->ops->set_environment(act->executor, NULL);
    act->api->PMIx_Init(&self, NULL, 0);
    if (!act->api->PMIx_Initialized())
        DECLINE("the library does not run without a server");
    CHECK_STATUS(act->api->PMIx_Fence(NULL, 0, NULL, 0), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, done, call_for(act)),
                 PMIX_OPERATION_SUCCEEDED);
    act->api->PMIx_Finalize(NULL, 0);
}
