/* Probes of event handlers: what a scenario cannot see, such as pointers and references. */
#include "conformance/cases/event/registration.h"

enum { CODE = 7001, OTHER_CODE, PATIENCE = 2000000, CALLS = 2 };

/* What the probe's handler has been given. */
typedef struct {
    atomic_uint calls;
    latch_t called[CALLS], released;
    void *objects[CALLS];
    bool had_info, had_results, had_status;
    pmix_info_t result, directive;
    pmix_status_t codes[2];
} handler_record_t;

static handler_record_t *record_of(step_executor_t *executor)
{
    static const part_kind_t kind = {sizeof(handler_record_t), NULL};
    return parts_get(&executor->parts, &kind);
}

static void released(pmix_status_t status, void *latch)
{
    probe_set_latch(step_executor_current(), latch);
}

static void record_call(size_t ref, pmix_status_t code, const pmix_proc_t *source,
                        pmix_info_t *info, size_t ninfo, pmix_info_t *results, size_t nresults,
                        pmix_event_notification_cbfunc_fn_t cbfunc, void *cbdata)
{
    step_executor_t *executor = step_executor_current();
    handler_record_t *seen = record_of(executor);
    unsigned call = code == CODE ? seen->calls++ : CALLS;
    const pmix_value_t *object = infos_find(INFOS(info, ninfo), PMIX_EVENT_RETURN_OBJECT);
    if (call < CALLS) {
        seen->objects[call] = object && object->type == PMIX_POINTER ? object->data.ptr : NULL;
        seen->had_info = info || ninfo;
        seen->had_results = results || nresults;
        for (size_t i = 0; results && i < nresults; i++) {
            int64_t number = 0;
            seen->had_status |=
                value_integer(&results[i].value, &number) && number == PMIX_EVENT_NO_ACTION_TAKEN;
        }
    }
    cbfunc(PMIX_EVENT_NO_ACTION_TAKEN, &seen->result, 1, released, &seen->released, cbdata);
    if (call < CALLS)
        probe_set_latch(executor, &seen->called[call]);
}

/* The reference, or an error. */
static pmix_status_t enlist(act_t *act, size_t code_count, void *object)
{
    handler_record_t *seen = record_of(act->executor);
    seen->codes[0] = CODE;
    seen->codes[1] = OTHER_CODE;
    PMIx_Info_load(&seen->result, "probe.done", &(bool){true}, PMIX_BOOL);
    PMIx_Info_load(&seen->directive, PMIX_EVENT_RETURN_OBJECT, object, PMIX_POINTER);
    pmix_status_t ref = act->api->PMIx_Register_event_handler(
        code_count ? seen->codes : NULL, code_count, object ? &seen->directive : NULL,
        object != NULL, record_call, NULL, NULL);
    return check_registration(act, ref);
}

static void ignore(pmix_status_t status, void *cbdata)
{
}

/* NULL unless the handler has been called `calls` times. */
static handler_record_t *provoke(act_t *act, void *object, unsigned calls)
{
    handler_record_t *seen = record_of(act->executor);
    pmix_proc_t *self = probe_keep(act, sizeof(*self));
    *self = probe_self(act);
    if (!act->api->PMIx_Register_event_handler || !act->api->PMIx_Notify_event) {
        probe_decline(act, NO_EVENTS);
        return NULL;
    }
    if (enlist(act, 1, object) < 0)
        return NULL;
    for (unsigned call = 0; call < calls; call++)
        if (!CHECK_STATUS(act->api->PMIx_Notify_event(CODE, self, PMIX_RANGE_PROC_LOCAL, NULL, 0,
                                                      ignore, NULL),
                          PMIX_SUCCESS, PMIX_OPERATION_SUCCEEDED) ||
            !CHECK(probe_await(act, &seen->called[call], PATIENCE), "the handler was not called"))
            return NULL;
    return seen;
}

PROBE(event_references)
{
    NEEDS(PMIx_Register_event_handler);
    pmix_status_t refs[6];
    for (size_t i = 0; i < COUNT_OF(refs); i++) {
        if ((refs[i] = enlist(act, i % 3, NULL)) < 0)
            return;
        for (size_t earlier = 0; earlier < i; earlier++)
            CHECK(refs[earlier] != refs[i], "two handlers have the reference %d", refs[i]);
    }
}

PROBE(event_return_object)
{
    void *object = probe_keep(act, 1);
    const handler_record_t *seen = provoke(act, object, CALLS);
    for (unsigned call = 0; seen && call < CALLS; call++)
        CHECK(seen->objects[call] == object, "call %u did not bring the object", call + 1);
}

PROBE(event_null_results)
{
    const handler_record_t *seen = provoke(act, NULL, 1);
    CHECK(!seen || !seen->had_results, "the first handler was given results");
}

PROBE(event_null_info)
{
    const handler_record_t *seen = provoke(act, NULL, 1);
    CHECK(!seen || !seen->had_info, "the info array of an event without any was not NULL");
}

PROBE(event_results_released)
{
    handler_record_t *seen = provoke(act, NULL, 1);
    CHECK(!seen || probe_await(act, &seen->released, PATIENCE),
          "the function that the handler passed was not called with its data");
}

PROBE(event_status_passed_on)
{
    NEEDS(PMIx_Register_event_handler);
    handler_record_t *seen = enlist(act, 2, NULL) < 0 ? NULL : provoke(act, NULL, 1);
    if (seen && CHECK(probe_await(act, &seen->called[1], PATIENCE), "the chain did not go on"))
        CHECK(seen->had_status, "the first handler's status was not among the second's results");
}
