/* Resolving at the server: the host is asked, and if it has no answer the registered jobs are. */
#include "api/core/request.h"
#include "api/jobinfo/jobinfo.h"
#include "api/jobinfo/resolution.h"

static const char *key_of(const resolution_t *resolution)
{
    return resolution->peers ? PMIX_QUERY_RESOLVE_PEERS : PMIX_QUERY_RESOLVE_NODE;
}

/* Hosts answer with or without the PMIX_QUERY_RESULTS around the value. NULL if there is none. */
static const pmix_value_t *find_answer(infos_t results, const resolution_t *resolution)
{
    const pmix_value_t *nested = infos_find(results, PMIX_QUERY_RESULTS),
                       *value = infos_find(nested ? infos_in(nested) : results, key_of(resolution));
    pmix_data_type_t expected = resolution->peers ? PMIX_DATA_ARRAY : PMIX_STRING;
    return value && value->type == expected ? value : NULL;
}

static void answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                     pmix_release_cbfunc_t release, void *release_data)
{
    request_t *request = cbdata;
    resolution_t *resolution = request->state;
    message_t *body = request_body(request);
    const pmix_value_t *answer =
        status == PMIX_SUCCESS ? find_answer(INFOS(info, ninfo), resolution) : NULL;
    if (!answer) {
        pmix_value_t *own = request_keep(request, PMIX_VALUE, 1);
        const nspace_t *nspace;
        MAP_EACH (&request->server->nspaces, nspace)
            resolution_add(resolution, nspace->job);
        resolution_take(resolution, own);
        answer = own;
    }
    write_item(&body->body, PMIX_VALUE, answer);
    if (release)
        release(release_data);
    request_reply(request, PMIX_SUCCESS, body);
}

static void serve_resolve(request_t *request)
{
    resolution_t *resolution = request->state =
        request_keep(request, PMIX_BYTE, sizeof(resolution_t));
    resolution->peers = read_number(&request->in, sizeof(uint8_t));
    resolution->nodename = read_string(&request->in);
    resolution->nspace = read_string(&request->in);

    infos_t qualifiers = {0};
    pmix_query_t *query = request_keep(request, PMIX_QUERY, 1);
    if (resolution->nspace)
        infos_add(&qualifiers, PMIX_NSPACE, resolution->nspace, PMIX_STRING);
    if (resolution->nodename)
        infos_add(&qualifiers, PMIX_HOSTNAME, resolution->nodename, PMIX_STRING);
    *query = (pmix_query_t){NULL, qualifiers.items, qualifiers.count};
    PMIx_Argv_append_nosize(&query->keys, key_of(resolution));
    pmix_server_query_fn_t ask = request->server->module.query;
    if (!ask || ask(request_sender(request), query, 1, answered, request) != PMIX_SUCCESS)
        answered(PMIX_ERR_NOT_SUPPORTED, NULL, 0, request, NULL, NULL);
}

const operation_t resolve_operation = {.name = "resolve", .serve = serve_resolve};
