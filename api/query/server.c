/* A query at the server: attribute support is answered here, and the rest by the host. What the
 * host does not answer is looked for in what it has registered. */
#include "api/core/hooks.h"
#include "api/core/port_interned.h"
#include "api/core/request.h"
#include "api/query/attributes.h"
#include "api/query/local.h"
#include "api/query/query.h"

static void empty_answers(void *answers)
{
    infos_free(&((query_answers_t *)answers)->infos);
}

/* The reply has the status of the packing, if that fails. */
static message_t *reply_of(const request_t *request, infos_t answers)
{
    static const intern_kind_t kind = {sizeof(query_answers_t), empty_answers};
    message_t *body = request_body(request);
    writer_t packed = {0};
    bool is_new;
    write_infos(&packed, answers);
    query_answers_t *shared = body->shared = intern(port_interned(), &kind, &packed, &is_new);
    body->body.status = packed.status;
    if (is_new && packed.status == PMIX_SUCCESS) {
        reader_t in = interned_key(shared);
        shared->infos = read_infos(&in);
    }
    return body;
}

/* Hosts answer with or without the PMIX_QUERY_RESULTS around the values. */
static void flatten(infos_t results, infos_t *answers)
{
    for (size_t i = 0; i < results.count; i++) {
        const pmix_info_t *result = &results.items[i];
        if (PMIX_CHECK_KEY(result, PMIX_QUERY_RESULTS))
            flatten(infos_in(&result->value), answers);
        else if (!PMIX_CHECK_KEY(result, PMIX_QUERY_QUALIFIERS))
            infos_borrow(answers, result);
    }
}

static bool is_local_only(const pmix_query_t *query)
{
    return infos_flag(INFOS(query->qualifiers, query->nqual), PMIX_QUERY_LOCAL_ONLY);
}

static void answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                     pmix_release_cbfunc_t release, void *release_data)
{
    infos_t answers = {0};
    if (status == PMIX_SUCCESS || status == PMIX_ERR_PARTIAL_SUCCESS)
        flatten(INFOS(info, ninfo), &answers);
    request_t *request = cbdata;
    const pmix_query_t *query = request->state;
    bool host_asked = request->server->module.query && !is_local_only(query);
    if (hooks_query_answered(request, query, &answers) && status != PMIX_SUCCESS)
        status = PMIX_ERR_PARTIAL_SUCCESS;
    size_t given = answers.count;
    if (request->peer && (status == PMIX_ERR_PARTIAL_SUCCESS || status == PMIX_ERR_NOT_FOUND ||
                          status == PMIX_ERR_NOT_SUPPORTED)) {
        size_t missing = local_answers_add(request, query, host_asked, &answers);
        if (answers.count > given)
            status = missing ? PMIX_ERR_PARTIAL_SUCCESS : PMIX_SUCCESS;
    }
    local_keys_add(query, &answers);
    message_t *body = reply_of(request, answers);
    infos_free(&answers);
    if (release)
        release(release_data);
    request_reply(request, status, body);
}

/* The host gets the sender's true ids, whatever it claimed. */
static void add_user(pmix_query_t *query, const peer_t *sender)
{
    infos_t given = INFOS(query->qualifiers, query->nqual), all = {0};
    for (size_t i = 0; i < given.count; i++)
        if (!PMIX_CHECK_KEY(&given.items[i], PMIX_USERID) &&
            !PMIX_CHECK_KEY(&given.items[i], PMIX_GRPID))
            infos_append(&all, &given.items[i]);
    infos_add(&all, PMIX_USERID, &(uint32_t){sender->uid}, PMIX_UINT32);
    infos_add(&all, PMIX_GRPID, &(uint32_t){sender->gid}, PMIX_UINT32);
    infos_free(&given);
    query->qualifiers = all.items;
    query->nqual = all.count;
}

static void serve_query(request_t *request)
{
    pmix_query_t *query = request->state = request_item(request, PMIX_QUERY);
    pmix_server_query_fn_t ask = request->server->module.query;
    pmix_status_t status = PMIX_ERR_NOT_FOUND;
    if (strcmp(query->keys[0], PMIX_QUERY_ATTRIBUTE_SUPPORT) == 0) {
        infos_t answers = {0};
        attributes_report(request->server, query, &answers);
        request_reply(request, answers.count ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND,
                      reply_of(request, answers));
        infos_free(&answers);
        return;
    }
    if (!is_local_only(query)) {
        add_user(query, request->peer);
        request_mark_processed(request, INFOS(query->qualifiers, query->nqual));
        hooks_query_asking(request->server, query);
        status = ask ? ask(request_sender(request), query, 1, answered, request)
                     : PMIX_ERR_NOT_SUPPORTED;
    }
    /* A host that is done without calling back has given no data. */
    if (status != PMIX_SUCCESS)
        answered(status == PMIX_OPERATION_SUCCEEDED ? PMIX_ERR_NOT_FOUND : status, NULL, 0, request,
                 NULL, NULL);
}

static const char *const processed[] = {PMIX_QUERY_REFRESH_CACHE, PMIX_QUERY_LOCAL_ONLY, NULL};
const operation_t query_operation = {.name = "query", .serve = serve_query, .processed = processed};
