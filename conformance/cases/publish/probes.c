/* Probes of publish, lookup and unpublish: NULL arrays, ownership and callbacks. */
#include "conformance/script/probe.h"

#include <stdatomic.h>

enum { PATIENCE = 5000000, QUIET = 200000 };

typedef struct datastore_call {
    const pmix_api_t *api;
    step_executor_t *executor;
    latch_t latch;
    atomic_int callbacks;
    pmix_info_t datum;
    char *keys[2];
    pmix_status_t (*inside)(struct datastore_call *call); /* run in the callback, if set */
    pmix_status_t status, inside_status;
    bool got_array;
} datastore_call_t;

static datastore_call_t *call_for(act_t *act)
{
    datastore_call_t *call = probe_keep(act, sizeof(*call));
    call->api = act->api;
    call->executor = act->executor;
    call->keys[0] = "k";
    PMIx_Info_load(&call->datum, "number", &(int){1}, PMIX_INT);
    return call;
}

static void done(pmix_status_t status, void *cbdata)
{
    datastore_call_t *call = cbdata;
    if (call->callbacks++)
        return;
    call->status = status;
    if (call->inside)
        call->inside_status = call->inside(call);
    probe_set_latch(call->executor, &call->latch);
}

static void found(pmix_status_t status, pmix_pdata_t *data, size_t count, void *cbdata)
{
    ((datastore_call_t *)cbdata)->got_array = data || count;
    done(status, cbdata);
}

static void check_once(act_t *act, datastore_call_t *call, pmix_status_t returned)
{
    if (returned == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("there is no datastore");
    CHECK_STATUS(returned, PMIX_SUCCESS, PMIX_OPERATION_SUCCEEDED);
    if (returned == PMIX_SUCCESS)
        probe_await(act, &call->latch, PATIENCE);
    probe_pause(act, QUIET);
    int count = call->callbacks;
    CHECK(count == (returned == PMIX_SUCCESS), "%d callbacks came", count);
}

PROBE(publish_calls_back_once)
{
    datastore_call_t *call = call_for(act);
    check_once(act, call, act->api->PMIx_Publish_nb(&call->datum, 1, done, call));
}

PROBE(lookup_calls_back_once)
{
    datastore_call_t *call = call_for(act);
    check_once(act, call, act->api->PMIx_Lookup_nb(call->keys, NULL, 0, found, call));
}

PROBE(lookup_finds_nothing)
{
    datastore_call_t *call = call_for(act);
    if (act->api->PMIx_Lookup_nb(call->keys, NULL, 0, found, call) != PMIX_SUCCESS)
        DECLINE("no lookup was started, so there is no callback");
    if (!CHECK(probe_await(act, &call->latch, PATIENCE), "no callback came"))
        return;
    if (call->status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("there is no datastore");
    CHECK(!call->got_array, "the callback got an array, though nothing was found");
}

PROBE(unpublish_calls_back_once)
{
    datastore_call_t *call = call_for(act);
    check_once(act, call, act->api->PMIx_Unpublish_nb(call->keys, NULL, 0, done, call));
}

static void check_would_block(act_t *act, pmix_status_t (*inside)(datastore_call_t *call))
{
    datastore_call_t *call = call_for(act);
    call->inside = inside;
    if (act->api->PMIx_Lookup_nb(call->keys, NULL, 0, found, call) != PMIX_SUCCESS)
        DECLINE("no lookup was started, so there is no callback");
    if (CHECK(probe_await(act, &call->latch, PATIENCE), "the callback did not finish"))
        CHECK_STATUS(call->inside_status, PMIX_ERR_WOULD_BLOCK);
}

static pmix_status_t publish(datastore_call_t *call)
{
    return call->api->PMIx_Publish(&call->datum, 1);
}

static pmix_status_t lookup(datastore_call_t *call)
{
    return call->api->PMIx_Lookup(&(pmix_pdata_t){.key = "k"}, 1, NULL, 0);
}

static pmix_status_t unpublish(datastore_call_t *call)
{
    return call->api->PMIx_Unpublish(call->keys, NULL, 0);
}

PROBE(publish_in_callback)
{
    check_would_block(act, publish);
}

PROBE(lookup_in_callback)
{
    check_would_block(act, lookup);
}

PROBE(unpublish_in_callback)
{
    check_would_block(act, unpublish);
}

PROBE(publish_null_array)
{
    CHECK_STATUS(act->api->PMIx_Publish(NULL, 0), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Publish_nb(NULL, 0, done, call_for(act)), PMIX_ERR_BAD_PARAM);
}

PROBE(lookup_null_array)
{
    CHECK_STATUS(act->api->PMIx_Lookup(NULL, 1, NULL, 0), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Lookup_nb(NULL, NULL, 0, found, call_for(act)), PMIX_ERR_BAD_PARAM);
}

PROBE(publish_then_overwrite)
{
    char *text = probe_keep(act, 2);
    text[0] = 'v';
    pmix_info_t datum = {.key = "k", .value = {.type = PMIX_STRING, .data.string = text}};
    pmix_status_t status = act->api->PMIx_Publish(&datum, 1);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("there is no datastore");
    CHECK_STATUS(status, PMIX_SUCCESS);
    text[0] = 'x';
}
