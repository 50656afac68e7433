/* Publish and unpublish, and the end of data whose persistence has run out. */
#include "sim/host/publish/publish.h"

#include "sim/host/publish/publish_trace.h"
#include "sim/host/upcall.h"

static const char *const publish_attributes[] = {PMIX_RANGE,
                                                 PMIX_PERSISTENCE,
                                                 PMIX_ACCESS_PERMISSIONS,
                                                 PMIX_ACCESS_USERIDS,
                                                 PMIX_ACCESS_GRPIDS,
                                                 PMIX_EVENT_CUSTOM_RANGE,
                                                 PMIX_TIMEOUT,
                                                 PMIX_USERID,
                                                 PMIX_GRPID,
                                                 NULL};
static const char *const unpublish_attributes[] = {
    PMIX_RANGE, PMIX_EVENT_CUSTOM_RANGE, PMIX_TIMEOUT, PMIX_USERID, PMIX_GRPID, NULL};

static void release_datastore(void *store)
{
    datastore_release(store);
}

datastore_t *controller_datastore(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(datastore_t), release_datastore};
    datastore_t *store = parts_get(&controller->parts, &kind);
    store->cluster = controller->cluster;
    store->profile = controller->env->profile;
    return store;
}

void publish_remove(controller_t *controller, datastore_record_t *record,
                    const publish_party_t *requester, const char *why)
{
    publish_trace(controller, "datastore.remove", record, requester, why);
    datastore_remove(controller_datastore(controller), record);
}

/* The entries that are data, as views into `info`. Beside a user's own keys, a reserved key is
 * taken for a directive that we do not know. The caller frees the array alone. */
static infos_t data_in(infos_t info)
{
    infos_t data = {0};
    for (int reserved = 0; reserved < 2 && !data.count; reserved++)
        for (size_t i = 0; i < info.count; i++)
            if (PMIx_Check_reserved_key(info.items[i].key) == reserved &&
                !argv_has(publish_attributes, info.items[i].key))
                *PUSH(data.items, data.count) = info.items[i];
    return data;
}

/* Stores all or nothing. */
static pmix_status_t store_all(controller_t *controller, infos_t data, publish_terms_t *terms)
{
    datastore_t *store = controller_datastore(controller);
    for (size_t i = 0; i < data.count; i++) {
        const datastore_record_t *duplicate = datastore_duplicate(store, data.items[i].key, terms);
        if (!duplicate) {
            datastore_add(store, data.items[i].key, &data.items[i].value, terms);
            continue;
        }
        publish_trace(controller, "datastore.refuse", duplicate, &terms->publisher, "duplicate");
        /* What this call has added is the last under each key, which is the `prev` of the first. */
        while (i-- > 0)
            datastore_remove(store, datastore_under(store, data.items[i].key)->prev);
        return PMIX_ERR_DUPLICATE_KEY;
    }
    for (size_t i = 0; i < data.count; i++)
        publish_trace_add(controller, datastore_under(store, data.items[i].key)->prev);
    return data.count ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
}

static void serve_publish(rm_request_t *request, infos_t info)
{
    controller_t *controller = request->controller;
    publish_terms_t *terms = NULL;
    footprint_extend(EXTENT_DECLARED);
    infos_t data = data_in(info);
    pmix_status_t status =
        request->job ? publish_terms_read(&terms, request->job, rm_request_rank(request), info)
                     : PMIX_ERR_NO_PERMISSIONS;
    if (status == PMIX_SUCCESS)
        status = store_all(controller, data, terms);
    /* The publisher is answered first, and the lookups only when all its keys are there. */
    rm_request_reply(request, status, NULL, NULL);
    if (status == PMIX_SUCCESS)
        lookups_wake(controller, data, &terms->publisher);
    counted_drop(terms);
    free(data.items);
}

/* Without keys, all that the party has published. Oldest first. */
static void unpublish(controller_t *controller, const publish_party_t *party, char **keys)
{
    const datastore_t *store = controller_datastore(controller);
    datastore_records_t records = {0};
    for (char **key = keys; key && *key; key++)
        datastore_add_nearby(store, *key, party, &records);
    if (!keys)
        for (datastore_record_t *record =
                 datastore_published_by(store, party->job->first_process + party->rank);
             record; record = record->own_next)
            *PUSH(records.items, records.count) = record;
    datastore_sort(&records);
    for (size_t i = 0; i < records.count; i++) {
        const publish_party_t *publisher = &records.items[i]->terms->publisher;
        if (publisher->job != party->job || publisher->rank != party->rank)
            continue;
        if (publisher->range == party->range)
            publish_remove(controller, records.items[i], party, "unpublished");
        else
            publish_trace(controller, "datastore.keep", records.items[i], party, NULL);
    }
    free((void *)records.items);
}

/* A key that is not there is no error: the documents list none for it. */
static void serve_unpublish(rm_request_t *request, infos_t directives)
{
    char **keys;
    publish_party_t party;
    read_item(&request->in, TYPE_ARGV, &keys);
    pmix_status_t status = request->job ? publish_party_read(&party, request->job,
                                                             rm_request_rank(request), directives)
                                        : PMIX_ERR_NO_PERMISSIONS;
    footprint_extend(keys ? EXTENT_DECLARED : EXTENT_PROCESS);
    for (char **key = keys; key && *key; key++)
        footprint_use(USE_READ, "key", *key, 0);
    if (status == PMIX_SUCCESS)
        unpublish(request->controller, &party, keys);
    PMIx_Argv_free(keys);
    rm_request_reply(request, status, NULL, NULL);
}

static void expire(controller_t *controller, uint32_t first, uint32_t count,
                   pmix_persistence_t persistence)
{
    for (uint32_t process = first; process < first + count; process++) {
        for (datastore_record_t *
                 record = datastore_published_by(controller_datastore(controller), process),
                *next;
             record; record = next) {
            next = record->own_next;
            if (record->terms->persistence == persistence)
                publish_remove(controller, record, NULL, "persistence");
        }
    }
}

void publish_expire_data(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                         ended_t ended)
{
    const cluster_t *cluster = controller->cluster;
    const app_t *app = &job->apps[job_app_of(job, rank)];
    if (ended >= ENDED_PROCESS)
        expire(controller, job->first_process + rank, 1, PMIX_PERSIST_PROC);
    if (ended >= ENDED_APP)
        expire(controller, job->first_process + app->first, app->size, PMIX_PERSIST_APP);
    for (const cluster_job_t *other = cluster->jobs;
         ended == ENDED_SESSION && other < cluster->jobs + cluster->job_count; other++)
        if (other->session == job->session)
            expire(controller, other->first_process, other->size, PMIX_PERSIST_SESSION);
}

static pmix_status_t on_publish(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new("publish", proc, INFOS(info, ninfo), upcall_finish_op, cbdata);
    request->callback.op = cbfunc;
    request->declares = true;
    return upcall_request_send(request);
}

static pmix_status_t on_unpublish(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                                  size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new("unpublish", proc, INFOS(info, ninfo), upcall_finish_op, cbdata);
    request->callback.op = cbfunc;
    request->declares = true;
    write_item(&request->body, TYPE_ARGV, &keys);
    return upcall_request_send(request);
}

UPCALL(publish, on_publish, publish_attributes);
UPCALL(unpublish, on_unpublish, unpublish_attributes);
SERVICE("publish", serve_publish, publish_attributes);
SERVICE("unpublish", serve_unpublish, unpublish_attributes);
