/* Probes of PMIx_Get: who owns a value, callbacks, and calls made from inside one. They read the
 * key "k", whose value is "value". */
#include "conformance/script/probe.h"

#include <stdatomic.h>

enum { PATIENCE = 5000000, QUIET = 200000 };

#define TRUE_DIRECTIVE(its_key)                                                                    \
    ((pmix_info_t){.key = {its_key}, .value = {.type = PMIX_BOOL, .data.flag = true}})

typedef struct get_probe_call {
    const pmix_api_t *api;
    step_executor_t *executor;
    latch_t latch;
    atomic_int callbacks;
    pmix_proc_t proc, peer;
    pmix_info_t directive;
    pmix_status_t status, inside_status;
    bool got_value, got_right_value;
    pmix_status_t (*inside)(struct get_probe_call *call); /* run in the callback, if set */
} get_probe_call_t;

static bool is_right(const pmix_value_t *value)
{
    return value && value->type == PMIX_STRING && value->data.string &&
           strcmp(value->data.string, "value") == 0;
}

static get_probe_call_t *call_for(act_t *act)
{
    get_probe_call_t *call = probe_keep(act, sizeof(*call));
    const pmix_proc_t *given = act_item(act, PROBE_PROC);
    call->api = act->api;
    call->executor = act->executor;
    call->proc = call->peer = given ? *given : probe_self(act);
    return call;
}

static void got(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    get_probe_call_t *call = cbdata;
    if (call->callbacks++)
        return;
    call->status = status;
    call->got_value = value != NULL;
    call->got_right_value = status == PMIX_SUCCESS && is_right(value);
    if (call->inside)
        call->inside_status = call->inside(call);
    probe_set_latch(call->executor, &call->latch);
}

static bool start(act_t *act, get_probe_call_t *call)
{
    return CHECK_STATUS(act->api->PMIx_Get_nb(&call->proc, "k", NULL, 0, got, call), PMIX_SUCCESS);
}

static bool called_once(act_t *act, get_probe_call_t *call)
{
    if (!CHECK(probe_await(act, &call->latch, PATIENCE), "no callback finished"))
        return false;
    probe_pause(act, QUIET);
    int count = call->callbacks;
    return CHECK(count == 1, "%d callbacks came", count);
}

static void check_answered(act_t *act, get_probe_call_t *call)
{
    if (called_once(act, call) && CHECK_STATUS(call->status, PMIX_SUCCESS))
        CHECK(call->got_right_value, "the callback got another value");
}

PROBE(get_calls_back_once)
{
    get_probe_call_t *call = call_for(act);
    if (start(act, call))
        check_answered(act, call);
}

/* The poster commits "k" only once it has read "asked". */
PROBE(get_then_go_on)
{
    get_probe_call_t *call = call_for(act);
    bool started = start(act, call);
    CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, "asked", &(pmix_value_t){.type = PMIX_BOOL}),
                 PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Commit(), PMIX_SUCCESS);
    if (started)
        check_answered(act, call);
}

PROBE(get_finds_nothing)
{
    get_probe_call_t *call = call_for(act);
    call->directive = TRUE_DIRECTIVE(PMIX_IMMEDIATE);
    pmix_status_t returned =
        act->api->PMIx_Get_nb(&call->proc, "k", &call->directive, 1, got, call);
    if (returned == PMIX_ERR_NOT_FOUND) {
        probe_pause(act, QUIET);
        CHECK(!call->callbacks, "a callback came, though the call itself gave NOT_FOUND");
        return;
    }
    if (CHECK_STATUS(returned, PMIX_SUCCESS) && called_once(act, call) &&
        CHECK_STATUS(call->status, PMIX_ERR_NOT_FOUND))
        CHECK(!call->got_value, "the callback got a value, though nothing was found");
}

/* Runs `inside` in the callback of a get of the caller's own key. NULL if that did not finish. */
static get_probe_call_t *from_callback(act_t *act, pmix_status_t (*inside)(get_probe_call_t *call))
{
    get_probe_call_t *call = call_for(act);
    call->proc = probe_self(act);
    call->inside = inside;
    return start(act, call) && called_once(act, call) ? call : NULL;
}

static pmix_status_t get_absent(get_probe_call_t *call)
{
    pmix_value_t *value = NULL;
    return call->api->PMIx_Get(&call->peer, "absent", NULL, 0, &value);
}

static pmix_status_t put(get_probe_call_t *call)
{
    return call->api->PMIx_Put(PMIX_GLOBAL, "inside", &(pmix_value_t){.type = PMIX_BOOL});
}

static pmix_status_t store(get_probe_call_t *call)
{
    return call->api->PMIx_Store_internal(&call->proc, "inside",
                                          &(pmix_value_t){.type = PMIX_BOOL});
}

static pmix_status_t commit(get_probe_call_t *call)
{
    return call->api->PMIx_Commit();
}

PROBE(get_in_callback)
{
    const get_probe_call_t *call = from_callback(act, get_absent);
    if (call)
        CHECK_STATUS(call->inside_status, PMIX_ERR_WOULD_BLOCK);
}

PROBE(put_in_callback)
{
    const get_probe_call_t *call = from_callback(act, put);
    if (!call || !CHECK_STATUS(call->inside_status, PMIX_SUCCESS, PMIX_ERR_WOULD_BLOCK))
        return;
    pmix_info_t optional = TRUE_DIRECTIVE(PMIX_OPTIONAL);
    pmix_value_t *value = NULL;
    CHECK_STATUS(act->api->PMIx_Commit(), PMIX_SUCCESS);
    pmix_status_t status = act->api->PMIx_Get(&call->proc, "inside", &optional, 1, &value);
    CHECK_STATUS(status, call->inside_status == PMIX_SUCCESS ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND);
    if (status == PMIX_SUCCESS)
        PMIx_Value_free(value, 1);
}

PROBE(store_in_callback)
{
    const get_probe_call_t *call = from_callback(act, store);
    if (call)
        CHECK_STATUS(call->inside_status, PMIX_SUCCESS, PMIX_ERR_WOULD_BLOCK);
}

PROBE(commit_in_callback)
{
    const get_probe_call_t *call = from_callback(act, commit);
    if (call)
        CHECK_STATUS(call->inside_status, PMIX_SUCCESS, PMIX_ERR_WOULD_BLOCK);
}

static pmix_value_t *get_right(act_t *act, const pmix_info_t *directive)
{
    pmix_value_t *value = NULL;
    pmix_status_t status =
        act->api->PMIx_Get(act_item(act, PROBE_PROC), "k", directive, directive != NULL, &value);
    return CHECK_STATUS(status, PMIX_SUCCESS) && CHECK(is_right(value), "the value is wrong")
               ? value
               : NULL;
}

PROBE(get_then_overwrite)
{
    pmix_value_t *first = get_right(act, NULL), *second = get_right(act, NULL);
    if (!first || !second ||
        !CHECK(first->data.string != second->data.string, "two gets gave the same memory"))
        return;
    first->data.string[0] = second->data.string[0] = '!';
    PMIx_Value_free(first, 1);
    PMIx_Value_free(second, 1);
}

PROBE(get_lent_twice)
{
    pmix_info_t lend = TRUE_DIRECTIVE(PMIX_GET_POINTER_VALUES);
    const pmix_value_t *first = get_right(act, &lend), *second = get_right(act, &lend);
    if (first && second)
        CHECK(is_right(first), "the second get spoiled the first value");
}

PROBE(get_lent_is_no_copy)
{
    pmix_info_t lend = TRUE_DIRECTIVE(PMIX_GET_POINTER_VALUES);
    const pmix_value_t *first = get_right(act, &lend), *second = get_right(act, &lend);
    if (first && second)
        CHECK(first->data.string == second->data.string,
              "each get gave a copy, and not the string in the library's store");
}

PROBE(get_static_without_storage)
{
    pmix_info_t in_place = TRUE_DIRECTIVE(PMIX_GET_STATIC_VALUES);
    pmix_proc_t self = probe_self(act);
    pmix_value_t *value = NULL;
    pmix_status_t status = act->api->PMIx_Get(&self, "k", &in_place, 1, &value);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the library has no static values");
    CHECK_STATUS(status, PMIX_ERR_BAD_PARAM);
}

PROBE(get_long_key)
{
    get_probe_call_t *call = call_for(act);
    char *key = memset(probe_keep(act, PMIX_MAX_KEYLEN + 2), 'k', PMIX_MAX_KEYLEN + 1);
    pmix_value_t *value = NULL;
    call->directive = TRUE_DIRECTIVE(PMIX_OPTIONAL);
    CHECK_STATUS(act->api->PMIx_Get(&call->proc, key, &call->directive, 1, &value),
                 PMIX_ERR_BAD_PARAM);
    pmix_status_t status = act->api->PMIx_Get_nb(&call->proc, key, &call->directive, 1, got, call);
    if (status == PMIX_SUCCESS && called_once(act, call))
        status = call->status;
    CHECK_STATUS(status, PMIX_ERR_BAD_PARAM);
}
