/* Probes of the datastore with many keys, elements or requests. Each takes their number as `with`.
 * Key N is "kN", and its value the number N. */
#include "conformance/script/probe.h"

#include <stdatomic.h>

enum { PATIENCE = 3000000, QUIET = 100000 };

/* One non-blocking request. */
typedef struct {
    step_executor_t *executor;
    latch_t latch;
    atomic_int callbacks;
    pmix_status_t status;
    uint32_t first;       /* the number of its first key */
    size_t given, proper; /* the data that its callback got, and how many of them were right */
} datastore_request_t;

typedef struct {
    size_t count;
    pmix_info_t *data;
    char **keys;      /* all of them */
    char *(*each)[2]; /* each by itself */
} publish_batch_t;

static publish_batch_t batch_for(act_t *act)
{
    size_t count = (size_t)act_integer(act, PROBE_WITH, 1);
    publish_batch_t batch = {count, probe_keep(act, count * sizeof(pmix_info_t)),
                             probe_keep(act, (count + 1) * sizeof(char *)),
                             probe_keep(act, count * sizeof(*batch.each))};
    for (uint32_t i = 0; i < count; i++) {
        (void)snprintf(batch.data[i].key, sizeof(pmix_key_t), "k%u", i);
        batch.data[i].value = (pmix_value_t){.type = PMIX_UINT32, .data.uint32 = i};
        batch.keys[i] = batch.each[i][0] = batch.data[i].key;
    }
    return batch;
}

static datastore_request_t *requests_for(act_t *act, size_t count)
{
    datastore_request_t *requests = probe_keep(act, count * sizeof(*requests));
    for (uint32_t i = 0; i < count; i++) {
        requests[i].executor = act->executor;
        requests[i].first = i;
    }
    return requests;
}

static void done(pmix_status_t status, void *cbdata)
{
    datastore_request_t *request = cbdata;
    if (request->callbacks++)
        return;
    request->status = status;
    probe_set_latch(request->executor, &request->latch);
}

static bool is_proper(const pmix_pdata_t *datum)
{
    return datum->value.type == PMIX_UINT32 && datum->key[0] == 'k' &&
           strtoul(datum->key + 1, NULL, 10) == datum->value.data.uint32;
}

/* The data may come in any order, but each key only once. */
static void tally(datastore_request_t *request, const pmix_pdata_t *data, size_t count)
{
    bool *seen = mem_array(count, sizeof(bool));
    request->given = count;
    for (size_t i = 0; data && i < count; i++) {
        size_t place = data[i].value.data.uint32 - request->first;
        if (is_proper(&data[i]) && place < count && !seen[place]) {
            seen[place] = true;
            request->proper++;
        }
    }
    free(seen);
}

static void found(pmix_status_t status, pmix_pdata_t *data, size_t count, void *cbdata)
{
    datastore_request_t *request = cbdata;
    if (!request->callbacks)
        tally(request, data, count);
    done(status, request);
}

/* Takes what a non-blocking call returned. A call that is over at once counts as called back. */
static void started(datastore_request_t *request, pmix_status_t returned)
{
    if (returned != PMIX_SUCCESS)
        done(returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned, request);
}

/* Whether each ended once, with the status and with `values` right values. */
static bool all_ended(act_t *act, const char *call, datastore_request_t *requests, size_t count,
                      pmix_status_t status, size_t values)
{
    for (datastore_request_t *request = requests; request < requests + count; request++) {
        size_t number = (size_t)(request - requests) + 1;
        if (!CHECK(probe_await(act, &request->latch, PATIENCE), "%s %zu of %zu got no callback",
                   call, number, count))
            return false;
        if (request->status == PMIX_ERR_NOT_SUPPORTED && request == requests) {
            probe_decline(act, "there is no datastore, or it refuses a required directive");
            return false;
        }
        if (!CHECK(request->status == status, "%s %zu of %zu gave %s", call, number, count,
                   PMIx_Error_string(request->status)) ||
            !CHECK(request->given == values && request->proper == values,
                   "%s %zu of %zu gave %zu values, %zu of them right, for %zu published keys", call,
                   number, count, request->given, request->proper, values))
            return false;
    }
    probe_pause(act, QUIET);
    size_t repeated = 0;
    for (size_t i = 0; i < count; i++)
        repeated += requests[i].callbacks > 1;
    return CHECK(!repeated, "%zu calls of %s called back more than once", repeated, call);
}

static bool look_up_all(act_t *act, publish_batch_t batch, bool blocking, bool present)
{
    datastore_request_t *request = requests_for(act, 1);
    if (blocking) {
        pmix_pdata_t *data = mem_array(batch.count, sizeof(*data));
        for (size_t i = 0; i < batch.count; i++)
            PMIx_Load_key(data[i].key, batch.keys[i]);
        pmix_status_t status = act->api->PMIx_Lookup(data, batch.count, NULL, 0);
        for (size_t i = 0; i < batch.count; i++) {
            request->given += data[i].value.type != PMIX_UNDEF;
            request->proper += is_proper(&data[i]) && data[i].value.data.uint32 == i;
        }
        done(status, request);
        PMIx_Pdata_free(data, batch.count);
    } else {
        started(request, act->api->PMIx_Lookup_nb(batch.keys, NULL, 0, found, request));
    }
    return all_ended(act, "lookup", request, 1, present ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND,
                     present ? batch.count : 0);
}

static void use_all_at_once(act_t *act, bool blocking)
{
    const pmix_api_t *api = act->api;
    publish_batch_t batch = batch_for(act);
    datastore_request_t *publish = requests_for(act, 1), *unpublish = requests_for(act, 1);
    if (blocking)
        done(api->PMIx_Publish(batch.data, batch.count), publish);
    else
        started(publish, api->PMIx_Publish_nb(batch.data, batch.count, done, publish));
    if (!all_ended(act, "publish", publish, 1, PMIX_SUCCESS, 0) ||
        !look_up_all(act, batch, blocking, true))
        return;
    if (blocking)
        done(api->PMIx_Unpublish(batch.keys, NULL, 0), unpublish);
    else
        started(unpublish, api->PMIx_Unpublish_nb(batch.keys, NULL, 0, done, unpublish));
    if (all_ended(act, "unpublish", unpublish, 1, PMIX_SUCCESS, 0))
        look_up_all(act, batch, blocking, false);
}

PROBE(datastore_many_keys)
{
    use_all_at_once(act, true);
}

PROBE(datastore_many_keys_nb)
{
    use_all_at_once(act, false);
}

static datastore_request_t *start_lookups(act_t *act, publish_batch_t batch, infos_t directives)
{
    datastore_request_t *requests = requests_for(act, batch.count);
    for (size_t i = 0; i < batch.count; i++)
        started(&requests[i], act->api->PMIx_Lookup_nb(batch.each[i], directives.items,
                                                       directives.count, found, &requests[i]));
    return requests;
}

static bool publish_last_first(act_t *act, publish_batch_t batch)
{
    datastore_request_t *requests = requests_for(act, batch.count);
    for (size_t i = batch.count; i-- > 0;)
        started(&requests[i], act->api->PMIx_Publish_nb(&batch.data[i], 1, done, &requests[i]));
    return all_ended(act, "publish", requests, batch.count, PMIX_SUCCESS, 0);
}

PROBE(datastore_many_requests)
{
    publish_batch_t batch = batch_for(act);
    if (!publish_last_first(act, batch) ||
        !all_ended(act, "lookup", start_lookups(act, batch, (infos_t){0}), batch.count,
                   PMIX_SUCCESS, 1))
        return;
    datastore_request_t *removals = requests_for(act, batch.count);
    for (size_t i = 0; i < batch.count; i++)
        started(&removals[i],
                act->api->PMIx_Unpublish_nb(batch.each[i], NULL, 0, done, &removals[i]));
    if (all_ended(act, "unpublish", removals, batch.count, PMIX_SUCCESS, 0))
        all_ended(act, "lookup", start_lookups(act, batch, (infos_t){0}), batch.count,
                  PMIX_ERR_NOT_FOUND, 0);
}

PROBE(datastore_many_waits)
{
    publish_batch_t batch = batch_for(act);
    pmix_info_t *wait = probe_keep(act, sizeof(*wait));
    PMIx_Info_load(wait, PMIX_WAIT, &(int){0}, PMIX_INT);
    wait->flags = PMIX_INFO_REQD;
    datastore_request_t *lookups = start_lookups(act, batch, INFOS(wait, 1));
    probe_pause(act, QUIET);
    if (publish_last_first(act, batch))
        all_ended(act, "lookup", lookups, batch.count, PMIX_SUCCESS, 1);
}

PROBE(datastore_long_array)
{
    size_t count = (size_t)act_integer(act, PROBE_WITH, 1), given;
    uint32_t *numbers = probe_keep(act, count * sizeof(*numbers));
    for (uint32_t i = 0; i < count; i++)
        numbers[i] = i;
    pmix_data_array_t array = {PMIX_UINT32, count, numbers};
    pmix_info_t datum = {.key = "k", .value = {.type = PMIX_DATA_ARRAY, .data.darray = &array}};
    pmix_pdata_t answer = {.key = "k"};
    pmix_status_t status = act->api->PMIx_Publish(&datum, 1);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("there is no datastore, or it takes no arrays");
    if (!CHECK_STATUS(status, PMIX_SUCCESS) ||
        !CHECK_STATUS(act->api->PMIx_Lookup(&answer, 1, NULL, 0), PMIX_SUCCESS))
        return;
    const uint32_t *back = value_array(&answer.value, PMIX_UINT32, &given);
    if (CHECK(given == count, "%zu of %zu elements came back", given, count))
        CHECK(memcmp(back, numbers, count * sizeof(*numbers)) == 0, "the elements have changed");
    PMIx_Value_destruct(&answer.value);
}
