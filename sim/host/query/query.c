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

static pmix_status_t on_query(pmix_proc_t *proc, pmix_query_t *queries, size_t nqueries,
                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request = upcall_request_new(
        "query", proc, nqueries ? INFOS(queries->qualifiers, queries->nqual) : (infos_t){0},
        upcall_finish_info, cbdata);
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
    writer_t results = {0};
    if (tally.found && !tally.malformed)
        write_infos(&results, tally.results);
    infos_free(&tally.results);
    rm_request_reply(request, status_for(&tally), &results, NULL);
}

UPCALL(query, on_query, attributes);
SERVICE("query", serve_query, NULL);
