/* Publish, lookup and unpublish: passed to the host with the user's identity added. */
#include "api/core/request.h"
#include "api/publish/publish.h"

static void serve_publish(request_t *request)
{
    request_item(request, TYPE_ARGV);
    infos_t info = request_infos_with_user(request);
    CALL_HOST(request, publish, request_sender(request), info.items, info.count, request_op_done,
              request);
}

static void looked_up(pmix_status_t status, pmix_pdata_t *data, size_t count, void *cbdata)
{
    message_t *body = request_body(cbdata);
    bool found = status == PMIX_SUCCESS || status == PMIX_ERR_PARTIAL_SUCCESS;
    if (found && (!data || !count))
        status = PMIX_ERR_NOT_FOUND;
    write_items(&body->body, PMIX_PDATA, found ? data : NULL, count);
    request_reply(cbdata, status, body);
}

static void serve_lookup(request_t *request)
{
    char **keys = *(char ***)request_item(request, TYPE_ARGV);
    infos_t info = request_infos_with_user(request);
    const describer_t *host = request->peer->nspace->job->describer;
    pmix_server_lookup_fn_t lookup = request->server->module.lookup;
    pmix_status_t returned =
        lookup ? lookup(request_sender(request), keys, info.items, info.count, looked_up, request)
               : PMIX_ERR_NOT_SUPPORTED;
    if (returned == PMIX_SUCCESS && host && host->copies_lookups)
        request_forget_arguments(request);
    /* A host that is done without calling back has given no data. */
    request_upcalled(request, returned == PMIX_OPERATION_SUCCEEDED ? PMIX_ERR_NOT_FOUND : returned);
}

static void serve_unpublish(request_t *request)
{
    char **keys = *(char ***)request_item(request, TYPE_ARGV);
    infos_t info = request_infos_with_user(request);
    CALL_HOST(request, unpublish, request_sender(request), keys, info.items, info.count,
              request_op_done, request);
}

const operation_t publish_operation = {.name = "publish", .serve = serve_publish, .declares = true};
const operation_t lookup_operation = {.name = "lookup", .serve = serve_lookup, .declares = true};
const operation_t unpublish_operation = {
    .name = "unpublish", .serve = serve_unpublish, .declares = true};
