/* Passes queries to the controller, and builds the results there. */
#include "sim/host/query/query.h"

#include "sim/host/query/query_target.h"
#include "sim/host/upcall.h"

REGISTRY_DECLARE(query_keys);

static const char *const attributes[] = {PMIX_QUERY_REFRESH_CACHE,
                                         PMIX_QUERY_SUPPORTED_QUALIFIERS,
                                         PMIX_PROCID,
                                         PMIX_NSPACE,
                                         PMIX_RANK,
                                         PMIX_SESSION_INFO,
                                         PMIX_JOB_INFO,
                                         PMIX_APP_INFO,
                                         PMIX_NODE_INFO,
                                         PMIX_PROC_INFO_KEY,
                                         PMIX_QUERY_REPORT_AVG,
                                         PMIX_QUERY_REPORT_MINMAX,
                                         NULL};

/* PMIX_RESOURCE_UNIT and PMIX_DEVICE are not in the Standard. A server that is given a type that it
 * does not know may crash, as OpenPMIx 5 does. */
static bool knows_resource_types(const host_env_t *env)
{
    if (!env->quirks.foreign || !env->api->PMIx_Data_print)
        return true;
    char *text = NULL;
    pmix_status_t status =
        env->api->PMIx_Data_print(&text, NULL, &(pmix_resource_unit_t){0}, PMIX_RESOURCE_UNIT);
    free(text);
    return status != PMIX_ERR_UNKNOWN_DATA_TYPE;
}

/* Whether the server asks in its own name, to serve PMIx_Resolve_peers or PMIx_Resolve_nodes, and
 * will take the first result for the answer. */
static bool wants_bare_answer(const host_env_t *env, const pmix_proc_t *proc,
                              const pmix_query_t *queries, size_t nqueries)
{
    const char *key = nqueries == 1 && queries->keys ? queries->keys[0] : NULL;
    return env->quirks.resolves_from_bare_answer && key && proc &&
           PMIx_Check_nspace(proc->nspace, HOST_NSPACE) &&
           (strcmp(key, PMIX_QUERY_RESOLVE_PEERS) == 0 ||
            strcmp(key, PMIX_QUERY_RESOLVE_NODE) == 0);
}

/* The latest results that a daemon has unpacked. Many ranks ask the same at about the same time. */
typedef struct {
    counted_t counted;
    blob_t *packed;
    infos_t infos;
} unpacked_results_t;

static void empty_results(void *object)
{
    unpacked_results_t *results = object;
    counted_drop(results->packed);
    infos_free(&results->infos);
}

static void drop_latest(void *part)
{
    counted_drop(*(void **)part);
}

static void finish_query(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                         blob_t *payload)
{
    static const part_kind_t kind = {sizeof(void *), drop_latest};
    host_env_t *env = request->daemon->env;
    unpacked_results_t **latest = env->shared ? parts_get(env->shared, &kind) : NULL;
    unpacked_results_t *results =
        latest && *latest && (*latest)->packed == payload ? counted_hold(*latest) : NULL;
    if (!results) {
        reader_t in = payload ? reader_on(payload->data, payload->size) : *reply;
        results = counted_new(sizeof(*results), empty_results);
        results->packed = counted_hold(payload);
        results->infos = read_infos(&in);
        quirks_export(&env->quirks, NULL, results->infos);
    }
    if (latest && payload && *latest != results) {
        counted_drop(*latest);
        *latest = counted_hold(results);
    }
    request->callback.info(status, results->infos.items, results->infos.count, request->cbdata,
                           counted_drop, results);
}

static pmix_status_t on_query(pmix_proc_t *proc, pmix_query_t *queries, size_t nqueries,
                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request = upcall_request_new(
        "query", proc, nqueries ? INFOS(queries->qualifiers, queries->nqual) : (infos_t){0},
        finish_query, cbdata);
    request->callback.info = cbfunc;
    host_env_t *env = request->daemon->env;
    write_number(&request->body, (uint64_t)host_env_date(env, request->daemon->started),
                 sizeof(uint64_t));
    write_number(&request->body, knows_resource_types(env), sizeof(uint8_t));
    write_number(&request->body, wants_bare_answer(env, proc, queries, nqueries), sizeof(uint8_t));
    write_items(&request->body, PMIX_QUERY, queries, nqueries);
    return upcall_request_send(request);
}

static const query_key_t *row_of(const char *key)
{
    const query_key_t *row;
    REGISTRY_EACH (query_keys, row)
        if (strcmp(row->key, key) == 0)
            return row;
    return is_reserved_query_key(key) ? &reserved_query_key : NULL;
}

static bool has_resource_type(const pmix_value_t *value)
{
    const pmix_data_array_t *array = value->type == PMIX_DATA_ARRAY ? value->data.darray : NULL;
    return array && (array->type == PMIX_RESOURCE_UNIT || array->type == PMIX_DEVICE);
}

static pmix_status_t answer_key(const query_context_t *query, pmix_value_t *value)
{
    const query_key_t *row = row_of(query->key);
    if (!row)
        return PMIX_ERR_NOT_FOUND;
    if (!infos_flag(query->qualifiers, PMIX_QUERY_SUPPORTED_QUALIFIERS))
        return row->answer(query, value);
    *(char **)value_make(value, PMIX_STRING) = PMIx_Argv_join((char **)row->qualifiers, ',');
    return PMIX_SUCCESS;
}

/* The results of all the queries of one call, and how their keys have fared. */
typedef struct {
    infos_t results;
    size_t found, missing;
    bool malformed;
} query_tally_t;

/* What the requester's server says of itself. */
typedef struct {
    time_t start;
    bool knows_resource_types;
    bool wants_bare_answer;
} querying_server_t;

static void answer_query(const rm_request_t *request, querying_server_t server, pmix_query_t *given,
                         query_tally_t *tally)
{
    controller_t *controller = request->controller;
    query_context_t query = {.controller = controller,
                             .cluster = controller->cluster,
                             .job = request->job,
                             .rank = request->job ? rm_request_rank(request) : 0,
                             .node = request->node,
                             .qualifiers = INFOS(given->qualifiers, given->nqual),
                             .server_start = server.start};
    infos_t entries = {0};
    size_t found = tally->found;
    bool flat = server.wants_bare_answer ||
                profile_has(controller->env->profile, SWITCH_FLAT_QUERY_RESULTS);
    if (given->nqual && !flat)
        infos_add(&entries, PMIX_QUERY_QUALIFIERS,
                  &(pmix_data_array_t){PMIX_INFO, given->nqual, given->qualifiers},
                  PMIX_DATA_ARRAY);
    for (char **key = given->keys; key && *key; key++) {
        pmix_value_t value = {0};
        query.key = *key;
        pmix_status_t status = answer_key(&query, &value);
        if (!server.knows_resource_types && has_resource_type(&value)) {
            PMIx_Value_destruct(&value);
            status = PMIX_ERR_NOT_FOUND;
        }
        if (status == PMIX_SUCCESS)
            infos_slot(flat ? &tally->results : &entries, *key)->value = value;
        tally->found += status == PMIX_SUCCESS;
        tally->missing += status != PMIX_SUCCESS;
        tally->malformed |= status == PMIX_ERR_BAD_PARAM;
    }
    if (!flat &&
        (tally->found > found || profile_has(controller->env->profile, SWITCH_EMPTY_QUERY_RESULTS)))
        infos_nest(&tally->results, PMIX_QUERY_RESULTS, &entries);
    infos_free(&entries);
}

static pmix_status_t status_for(const query_tally_t *tally)
{
    if (tally->malformed)
        return PMIX_ERR_BAD_PARAM;
    if (!tally->found)
        return PMIX_ERR_NOT_FOUND;
    return tally->missing ? PMIX_ERR_PARTIAL_SUCCESS : PMIX_SUCCESS;
}

/* The same blob as the last time, if the results are the same. The controller keeps it. */
static blob_t *pack_results(controller_t *controller, infos_t results)
{
    static const part_kind_t kind = {sizeof(void *), drop_latest};
    blob_t **latest = parts_get(&controller->parts, &kind);
    writer_t out = {0};
    write_infos(&out, results);
    if (!*latest || (*latest)->size != out.bytes.size ||
        memcmp((*latest)->data, out.bytes.data, out.bytes.size) != 0) {
        counted_drop(*latest);
        *latest = blob_new(out.bytes.data, out.bytes.size);
    }
    free(out.bytes.data);
    return *latest;
}

static void serve_query(rm_request_t *request, infos_t directives)
{
    size_t count;
    querying_server_t server = {.start = (time_t)read_number(&request->in, sizeof(uint64_t))};
    server.knows_resource_types = read_number(&request->in, sizeof(uint8_t));
    server.wants_bare_answer = read_number(&request->in, sizeof(uint8_t));
    pmix_query_t *queries = read_items(&request->in, PMIX_QUERY, &count);
    query_tally_t tally = {0};
    for (size_t i = 0; i < count; i++)
        answer_query(request, server, &queries[i], &tally);
    PMIx_Query_free(queries, count);
    blob_t *results =
        tally.found && !tally.malformed ? pack_results(request->controller, tally.results) : NULL;
    infos_free(&tally.results);
    rm_request_reply(request, status_for(&tally), NULL, results);
}

UPCALL(query, on_query, attributes);
SERVICE("query", serve_query, NULL);
