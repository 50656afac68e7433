/* A query at the server: attribute support is answered here, and the rest by the host. */
#include "api/server/attributes.h"
#include "api/server/request.h"

static void reply_with(request_t *request, pmix_status_t status, infos_t answers)
{
    message_t *body = request_body(request);
    write_infos(&body->body, answers);
    request_reply(request, status, body);
}

/* Hosts answer with or without the PMIX_QUERY_RESULTS around the values. */
static void flatten(infos_t results, infos_t *answers)
{
    for (size_t i = 0; i < results.count; i++) {
        const pmix_info_t *result = &results.items[i];
        if (PMIX_CHECK_KEY(result, PMIX_QUERY_RESULTS))
            flatten(infos_in(&result->value), answers);
        else if (!PMIX_CHECK_KEY(result, PMIX_QUERY_QUALIFIERS))
            infos_append(answers, result);
    }
}

static void answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                     pmix_release_cbfunc_t release, void *release_data)
{
    infos_t answers = {0};
    if (status == PMIX_SUCCESS || status == PMIX_ERR_PARTIAL_SUCCESS)
        flatten(INFOS(info, ninfo), &answers);
    if (release)
        release(release_data);
    reply_with(cbdata, status, answers);
    infos_free(&answers);
}

static void serve_query(request_t *request)
{
    pmix_query_t *query = request_item(request, PMIX_QUERY);
    infos_t answers = {0};
    if (strcmp(query->keys[0], PMIX_QUERY_ATTRIBUTE_SUPPORT) == 0) {
        attributes_report(request->server, query, &answers);
    } else if (!infos_flag(INFOS(query->qualifiers, query->nqual), PMIX_QUERY_LOCAL_ONLY)) {
        UPCALL(request, query, request_sender(request), query, 1, answered, request);
        return;
    }
    reply_with(request, answers.count ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND, answers);
    infos_free(&answers);
}

const operation_t query_operation = {.name = "query", .serve = serve_query};
