/* Probes that leave connects and disconnects pending, and look at them in later steps. */
#include "conformance/script/probe.h"

enum { PATIENCE = 5000000, QUIET = 500000, MOST_CALLS = 4 };

typedef struct {
    step_executor_t *executor;
    latch_t latch;
    atomic_int callbacks, status;
} connect_call_t;

typedef struct {
    connect_call_t calls[MOST_CALLS];
    size_t count;
} started_t;

static started_t *started_by(act_t *act)
{
    static const part_kind_t kind = {sizeof(started_t), NULL};
    return parts_get(&act->executor->parts, &kind);
}

static void done(pmix_status_t status, void *cbdata)
{
    connect_call_t *call = cbdata;
    call->status = status;
    if (!call->callbacks++)
        probe_set_latch(call->executor, &call->latch);
}

/* `with` is the participants. */
static void start(act_t *act, __typeof__(PMIx_Connect_nb) *function)
{
    started_t *started = started_by(act);
    size_t count;
    const pmix_proc_t *given = act_array(act, PROBE_WITH, &count);
    if (!function || started->count == MOST_CALLS || !count)
        DECLINE("the call cannot be left pending");
    pmix_proc_t *procs =
        memcpy(probe_keep(act, count * sizeof(*procs)), given, count * sizeof(*procs));
    connect_call_t *call = &started->calls[started->count++];
    call->executor = act->executor;
    pmix_status_t status = function(procs, count, NULL, 0, done, call);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the target does not connect processes");
    if (CHECK_STATUS(status, PMIX_SUCCESS, PMIX_OPERATION_SUCCEEDED) && status != PMIX_SUCCESS)
        done(PMIX_SUCCESS, call);
}

PROBE(start_connect)
{
    start(act, act->api->PMIx_Connect_nb);
}

PROBE(start_disconnect)
{
    start(act, act->api->PMIx_Disconnect_nb);
}

PROBE(first_still_pending)
{
    connect_call_t *call = started_by(act)->calls;
    bool ended = probe_await(act, &call->latch, QUIET);
    if (ended && call->status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the target does not connect processes");
    CHECK(!ended, "it ended, with %s, before all its participants had entered it",
          PMIx_Error_string(call->status));
}

PROBE(all_completed_once)
{
    started_t *started = started_by(act);
    for (connect_call_t *call = started->calls; call < started->calls + started->count; call++)
        if (CHECK(probe_await(act, &call->latch, PATIENCE), "a callback did not come"))
            CHECK_STATUS(call->status, PMIX_SUCCESS);
    probe_pause(act, QUIET / 2);
    for (connect_call_t *call = started->calls; call < started->calls + started->count; call++)
        CHECK(call->callbacks <= 1, "%d callbacks came for one call", (int)call->callbacks);
}
