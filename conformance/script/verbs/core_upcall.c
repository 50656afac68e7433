/* The steps with which a scripted host looks at its calls, and answers them. */
#include "conformance/script/verbs/scripted_calls.h"

enum { DEFAULT_TIMEOUT = 2000000 }; /* microseconds */

/* The oldest call of a kind, or of any for KIND_COUNT, that is still held, or else still unseen. */
static scripted_call_t *await_call(act_t *act, call_kind_t kind, bool held, vtime_t timeout)
{
    step_executor_t *executor = act->executor;
    scripted_host_t *host = scripted_host_of(executor);
    vtime_t start = executor->ops->now(executor);
    for (scripted_call_t *call = host->calls; call < host->calls + MAX_CALLS; call++) {
        vtime_t spent = executor->ops->now(executor) - start;
        if (!call->came.is_set &&
            (act->in_callback || spent >= timeout ||
             !executor->ops->await_latch(executor, &call->came, timeout - spent)))
            break;
        if ((kind == KIND_COUNT || kind == call->kind) && (held ? call->held : !call->seen))
            return call;
    }
    return NULL;
}

static pmix_status_t await_upcall(act_t *act)
{
    scripted_call_t *call = await_call(act, call_kind_named(act_string(act, 0)), false,
                                       (vtime_t)act_integer(act, 1, DEFAULT_TIMEOUT));
    if (!call)
        return PMIX_ERR_TIMEOUT;
    call->seen = true;
    for (size_t i = 0; i < call->arguments.count; i++)
        infos_append(&act->observation->values, &call->arguments.items[i]);
    return PMIx_Value_load(&act->observation->value, call_kind_names[call->kind], PMIX_STRING);
}

static void free_given(act_t *act, scripted_call_t *call)
{
    infos_t now = {0};
    infos_add_hex(&now, "data", call->given.bytes, call->given.size);
    if (now.count && strcmp(infos_string(now, "data"), infos_string(call->arguments, "data")) != 0)
        observe_complaint(act->observation, "the fence's data has changed since the upcall");
    else
        free(call->given.bytes);
    call->given = (pmix_byte_object_t){0};
    infos_free(&now);
}

static pmix_status_t answer_upcall(act_t *act)
{
    enum { SLOT, STATUS, DATA, RESULTS, EARLY, FREE };

    scripted_host_t *host = scripted_host_of(act->executor);
    call_kind_t kind = call_kind_named(act_string(act, SLOT));
    upcall_answer_t *answer = NEW(upcall_answer_t);
    *answer = (upcall_answer_t){.next = host->answers,
                                .status = (pmix_status_t)act_integer(act, STATUS, PMIX_SUCCESS)};
    host->answers = answer;
    size_t count;
    const pmix_byte_object_t *blobs = act_array(act, DATA, &count);
    for (size_t i = 0; i < count; i++)
        bytes_add(&answer->data, blobs[i].bytes, blobs[i].size);
    infos_t results = act_infos(act, RESULTS);
    for (size_t i = 0; i < results.count; i++)
        infos_append(&answer->results, &results.items[i]);
    if (act_integer(act, EARLY, false)) {
        host->early[kind] = answer;
        return PMIX_SUCCESS;
    }
    scripted_call_t *call = await_call(act, kind, true, DEFAULT_TIMEOUT);
    if (!call)
        return PMIX_ERR_TIMEOUT;
    call->held = false;
    if (act_integer(act, FREE, false))
        free_given(act, call);
    scripted_call_answer(host, call, answer);
    return PMIX_SUCCESS;
}

static const char *nth_kind(const void *unused, size_t n)
{
    return n < KIND_COUNT ? call_kind_names[n] : NULL;
}

static const char *nth_slot(const void *unused, size_t n)
{
    return n < SLOT_COUNT ? call_kind_names[n] : NULL;
}

VERB(await_upcall, PMIx_server_init, await_upcall, 0, NULL,
     YIELDS_KEYS(YIELD_RESULTS, "proc", "procs", "keys", "data", "server_object", "required",
                 "status"),
     {"slot", PARAM_NAME, PMIX_STRING, false, .names = nth_kind},
     PARAM("timeout", PARAM_DURATION, PMIX_UINT64));
VERB(answer_upcall, PMIx_server_init, answer_upcall, 0, NULL, STATUS_ONLY,
     {"slot", PARAM_NAME, PMIX_STRING, true, .names = nth_slot},
     PARAM("status", PARAM_VALUE, PMIX_STATUS), PARAM("data", PARAM_ARRAY, PMIX_BYTE_OBJECT),
     PARAM("results", PARAM_DATA, PMIX_INFO), PARAM("early", PARAM_VALUE, PMIX_BOOL),
     PARAM("free", PARAM_VALUE, PMIX_BOOL));
