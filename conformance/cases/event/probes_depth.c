/* Probes with many events or many handlers. Each takes their number as `with`. */
#include "conformance/cases/event/registration.h"

enum { CODE = 7001, PATIENCE = 1500000, QUIET = 100000 };

#define NUMBER_KEY "app.number"

/* How often each numbered event has come, or each numbered handler has been called. */
typedef struct {
    pmix_status_t code;
    size_t count;
    atomic_uint *calls;
    atomic_size_t distinct, awaited;
    latch_t complete;
} event_tally_t;

static event_tally_t *tally_of(step_executor_t *executor)
{
    static const part_kind_t kind = {sizeof(event_tally_t), NULL};
    return parts_get(&executor->parts, &kind);
}

static event_tally_t *tally_new(act_t *act)
{
    event_tally_t *tally = tally_of(act->executor);
    tally->code = CODE;
    tally->awaited = tally->count = (size_t)act_integer(act, PROBE_WITH, 1);
    tally->calls = probe_keep(act, tally->count * sizeof(*tally->calls));
    return tally;
}

/* A handler's own counter is its return object. Without one, the event's number chooses it. */
static void count_call(size_t ref, pmix_status_t code, const pmix_proc_t *source, pmix_info_t *info,
                       size_t ninfo, pmix_info_t *results, size_t nresults,
                       pmix_event_notification_cbfunc_fn_t cbfunc, void *cbdata)
{
    step_executor_t *executor = step_executor_current();
    event_tally_t *tally = tally_of(executor);
    const pmix_value_t *object = infos_find(INFOS(info, ninfo), PMIX_EVENT_RETURN_OBJECT);
    int64_t number = -1;
    infos_integer(INFOS(info, ninfo), NUMBER_KEY, 0, (int64_t)tally->count - 1, &number);
    atomic_uint *calls = number >= 0 ? &tally->calls[number] : NULL;
    if (object && object->type == PMIX_POINTER && object->data.ptr)
        calls = object->data.ptr;
    cbfunc(PMIX_EVENT_NO_ACTION_TAKEN, NULL, 0, NULL, NULL, cbdata);
    if (calls && !(*calls)++ && ++tally->distinct == tally->awaited)
        probe_set_latch(executor, &tally->complete);
}

/* The reference, or an error. */
static pmix_status_t enlist(act_t *act, event_tally_t *tally, pmix_info_t *directive)
{
    pmix_status_t ref = act->api->PMIx_Register_event_handler(
        &tally->code, 1, directive, directive != NULL, count_call, NULL, NULL);
    return check_registration(act, ref);
}

static void ignore(pmix_status_t status, void *cbdata)
{
}

static bool notify(act_t *act, pmix_data_range_t range, uint32_t number)
{
    pmix_info_t *info = probe_keep(act, 2 * sizeof(*info));
    PMIx_Info_load(&info[0], PMIX_EVENT_NON_DEFAULT, &(bool){true}, PMIX_BOOL);
    PMIx_Info_load(&info[1], NUMBER_KEY, &number, PMIX_UINT32);
    pmix_proc_t *self = probe_keep(act, sizeof(*self));
    *self = probe_self(act);
    return CHECK_STATUS(act->api->PMIx_Notify_event(CODE, self, range, info, 2, ignore, NULL),
                        PMIX_SUCCESS, PMIX_OPERATION_SUCCEEDED);
}

/* Every `stride`-th counter must stand at one, and the others at none. */
static void check_tally(act_t *act, event_tally_t *tally, size_t stride, const char *what)
{
    size_t missed = 0, surplus = 0;
    /* Being slow is no fault, so it waits for as long as calls keep coming. */
    for (size_t before = SIZE_MAX; before != tally->distinct;) {
        before = tally->distinct;
        if (probe_await(act, &tally->complete, PATIENCE))
            break;
    }
    probe_pause(act, QUIET);
    for (size_t i = 0; i < tally->count; i++) {
        unsigned due = i % stride == 0;
        missed += tally->calls[i] < due;
        surplus += tally->calls[i] > due;
    }
    CHECK(!missed && !surplus, "of %zu %s, %zu had no call, and %zu had a call too many",
          tally->count, what, missed, surplus);
}

PROBE(event_listen_for_many)
{
    NEEDS(PMIx_Register_event_handler);
    enlist(act, tally_new(act), NULL);
}

PROBE(event_notify_many)
{
    NEEDS(PMIx_Notify_event);
    for (uint32_t number = 0; number < act_integer(act, PROBE_WITH, 1); number++)
        if (!notify(act, PMIX_RANGE_LOCAL, number))
            return;
}

PROBE(event_each_came_once)
{
    check_tally(act, tally_of(act->executor), 1, "events");
}

/* Every second handler is deregistered before the event. */
PROBE(event_many_handlers)
{
    NEEDS(PMIx_Register_event_handler);
    event_tally_t *tally = tally_new(act);
    pmix_status_t *refs = probe_keep(act, tally->count * sizeof(*refs));
    pmix_info_t *objects = probe_keep(act, tally->count * sizeof(*objects));
    tally->awaited = (tally->count + 1) / 2;
    for (size_t i = 0; i < tally->count; i++) {
        PMIx_Info_load(&objects[i], PMIX_EVENT_RETURN_OBJECT, &tally->calls[i], PMIX_POINTER);
        if ((refs[i] = enlist(act, tally, &objects[i])) < 0)
            return;
    }
    for (size_t i = 1; i < tally->count; i += 2)
        if (!CHECK_STATUS(act->api->PMIx_Deregister_event_handler((size_t)refs[i], NULL, NULL),
                          PMIX_SUCCESS, PMIX_OPERATION_SUCCEEDED))
            return;
    if (notify(act, PMIX_RANGE_PROC_LOCAL, UINT32_MAX))
        check_tally(act, tally, 2, "handlers");
}
