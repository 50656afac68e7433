/* Verbs of event notification. */
#include "conformance/script/probe.h"
#include "conformance/script/verbs/event_handlers.h"

enum { NAME, CODES, INFO, RETURNS, RESULTS, STEPS };

/* Ends a blocking verb, whose last argument, at `index`, is `settle`. */
static pmix_status_t settle(act_t *act, size_t index, pmix_status_t status)
{
    act_wait_after(act, index, status);
    return status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status;
}

typedef struct {
    script_handler_t *handler;
    pending_t *pending;
} handler_change_t;

static void registered(pmix_status_t status, size_t ref, void *cbdata)
{
    const handler_change_t *change = cbdata;
    if (status == PMIX_SUCCESS)
        change->handler->ref = ref;
    change->handler->forbidden = false;
    pending_op(status, change->pending);
}

static handler_change_t *change_new(act_t *act, script_handler_t *handler)
{
    handler_change_t *change = probe_keep(act, sizeof(*change));
    *change = (handler_change_t){handler, pending_new(act)};
    return change;
}

static const char *name_or_default(const act_t *act)
{
    return act_string(act, NAME) ? act_string(act, NAME) : "handler";
}

static pmix_status_t start_handler(act_t *act, bool blocking)
{
    pmix_notification_fn_t function;
    script_handler_t *handler = script_handler_new(act->executor, name_or_default(act), &function);
    if (!handler) {
        _Static_assert(MAX_HANDLERS == 32, "the message has the number");
        step_executor_meet_limit(act->executor, "a process's handlers can have at most 32 names");
        return PMIX_ERR_OUT_OF_RESOURCE;
    }
    infos_t given = act_infos(act, INFO), results = act_infos(act, RESULTS),
            *info = &handler->directives;
    size_t count;
    const pmix_status_t *codes = act_array(act, CODES, &count);
    handler->codes = count ? mem_copy(codes, count * sizeof(*codes)) : NULL;
    handler->returns = (pmix_status_t)act_integer(act, RETURNS, PMIX_SUCCESS);
    PMIx_Value_xfer(&handler->steps, &act->arguments[STEPS]);
    for (size_t i = 0; i < results.count; i++)
        infos_append(&handler->results, &results.items[i]);
    if (act_string(act, NAME) && !infos_find(given, PMIX_EVENT_HDLR_NAME))
        infos_add(info, PMIX_EVENT_HDLR_NAME, handler->name, PMIX_STRING);
    for (size_t i = 0; i < given.count; i++)
        infos_append(info, &given.items[i]);

    handler_change_t *change = blocking ? NULL : change_new(act, handler);
    handler->forbidden = change && !handler->older;
    pmix_status_t status =
        act->api->PMIx_Register_event_handler(handler->codes, count, info->items, info->count,
                                              function, change ? registered : NULL, change);
    if (change)
        return pending_await(act, change->pending, status);
    if (status >= 0)
        handler->ref = (size_t)status;
    return status >= 0 ? PMIX_SUCCESS : status;
}

static pmix_status_t register_handler(act_t *act)
{
    return settle(act, STEPS + 1, start_handler(act, true));
}

static pmix_status_t register_handler_nb(act_t *act)
{
    return start_handler(act, false);
}

/* Handlers of one name share a function, so a call can be blamed on one only if it is the first. */
static void forbid(script_handler_t *handler, pmix_status_t status)
{
    if (handler && !handler->older &&
        (status == PMIX_SUCCESS || status == PMIX_OPERATION_SUCCEEDED))
        handler->forbidden = true;
}

static void deregistered(pmix_status_t status, void *cbdata)
{
    const handler_change_t *change = cbdata;
    forbid(change->handler, status);
    pending_op(status, change->pending);
}

/* A name that has no reference stands for one that the library has never given out. */
static size_t ref_of(const script_handler_t *handler)
{
    enum { UNKNOWN_REF = 987654 };

    return handler && handler->ref != SIZE_MAX ? handler->ref : UNKNOWN_REF;
}

static pmix_status_t deregister_handler(act_t *act)
{
    script_handler_t *handler = script_handler_named(act->executor, name_or_default(act));
    pmix_status_t status = act->api->PMIx_Deregister_event_handler(ref_of(handler), NULL, NULL);
    forbid(handler, status);
    return settle(act, NAME + 1, status);
}

static pmix_status_t deregister_handler_nb(act_t *act)
{
    handler_change_t *change =
        change_new(act, script_handler_named(act->executor, name_or_default(act)));
    pmix_status_t status =
        act->api->PMIx_Deregister_event_handler(ref_of(change->handler), deregistered, change);
    if (status == PMIX_OPERATION_SUCCEEDED)
        forbid(change->handler, status);
    return pending_await(act, change->pending, status);
}

enum { STATUS, SOURCE, RANGE, DETAILS };

static pmix_status_t notify(act_t *act, pmix_op_cbfunc_t cbfunc, void *cbdata)
{

    infos_t info = act_infos(act, DETAILS);
    pmix_data_range_t usual =
        infos_find(info, PMIX_EVENT_CUSTOM_RANGE) ? PMIX_RANGE_CUSTOM : PMIX_RANGE_NAMESPACE;
    return act->api->PMIx_Notify_event(
        (pmix_status_t)act_integer(act, STATUS, 0), act_item(act, SOURCE),
        (pmix_data_range_t)act_integer(act, RANGE, usual), info.items, info.count, cbfunc, cbdata);
}

static pmix_status_t notify_event(act_t *act)
{
    return settle(act, DETAILS + 1, notify(act, NULL, NULL));
}

static pmix_status_t notify_event_nb(act_t *act)
{
    pending_t *pending = pending_new(act);
    return pending_await(act, pending, notify(act, pending_op, pending));
}

static pmix_status_t await_event(act_t *act)
{
    enum { HANDLER, TIMEOUT, AWAITED_CODES };

    vtime_t limit = act_item(act, TIMEOUT) ? (vtime_t)act_integer(act, TIMEOUT, 0) : VTIME_FOREVER;
    if (act->in_callback)
        limit = 0;
    event_filter_t filter = {.handler = act_string(act, HANDLER)};
    filter.codes = act_array(act, AWAITED_CODES, &filter.code_count);
    return script_handler_await(act, &filter, limit) ? PMIX_SUCCESS : PMIX_ERR_TIMEOUT;
}

#define SETTLE_PARAM PARAM("settle", PARAM_DURATION, PMIX_UINT64)
#define REGISTER_PARAMS                                                                            \
    NAME_PARAM, PARAM("codes", PARAM_ARRAY, PMIX_STATUS), INFO_PARAM,                              \
        PARAM("returns", PARAM_VALUE, PMIX_STATUS), PARAM("results", PARAM_DATA, PMIX_INFO),       \
        PARAM("steps", PARAM_STEPS, PMIX_UNDEF)
#define NOTIFY_PARAMS                                                                              \
    NEEDED("status", PARAM_VALUE, PMIX_STATUS), PARAM("source", PARAM_VALUE, PMIX_PROC),           \
        PARAM("range", PARAM_VALUE, PMIX_DATA_RANGE), INFO_PARAM

VERB(register_event_handler, PMIx_Register_event_handler, register_handler, VERB_OPTIONAL,
     "register_events", STATUS_ONLY, REGISTER_PARAMS, SETTLE_PARAM);
VERB(register_event_handler_nb, PMIx_Register_event_handler, register_handler_nb, VERB_OPTIONAL,
     "register_events", STATUS_ONLY, REGISTER_PARAMS);
VERB(deregister_event_handler, PMIx_Deregister_event_handler, deregister_handler, VERB_OPTIONAL,
     "deregister_events", STATUS_ONLY, NAME_PARAM, SETTLE_PARAM);
VERB(deregister_event_handler_nb, PMIx_Deregister_event_handler, deregister_handler_nb,
     VERB_OPTIONAL, "deregister_events", STATUS_ONLY, NAME_PARAM);
VERB(notify_event, PMIx_Notify_event, notify_event, VERB_OPTIONAL, "notify_event", STATUS_ONLY,
     NOTIFY_PARAMS, SETTLE_PARAM);
VERB(notify_event_nb, PMIx_Notify_event, notify_event_nb, VERB_OPTIONAL, "notify_event",
     STATUS_ONLY, NOTIFY_PARAMS);
VERB(await_event, PMIx_Register_event_handler, await_event, 0, NULL,
     YIELDS(YIELD_RESULTS | YIELD_EVENT), PARAM("handler", PARAM_VALUE, PMIX_STRING),
     PARAM("timeout", PARAM_DURATION, PMIX_UINT64), PARAM("codes", PARAM_ARRAY, PMIX_STATUS));
