/* Input at the server: it goes up to the host, which may have its producers pause. */
#include "api/core/request.h"
#include "api/iof/iof.h"

SUPPORT(PMIx_server_IOF_flow_control, ROLE_SERVER, NULL, no_attributes);

static void release_producers(void *map)
{
    map_clear(map, NULL);
}

/* The peers that have pushed, each under its own address. */
static const part_kind_t producers_part = {sizeof(map_t), release_producers};

static void note_producer(const request_t *request)
{
    map_put(parts_get(&request->server->parts, &producers_part), &request->peer, sizeof(void *),
            request->peer);
}

static void serve_push(request_t *request)
{
    size_t count;
    const pmix_proc_t *targets = request_items(request, PMIX_PROC, &count);
    infos_t directives = request_infos_with_user(request);
    const pmix_byte_object_t *bytes = request_item(request, PMIX_BYTE_OBJECT);
    note_producer(request);
    CALL_HOST(request, push_stdin, request_sender(request), targets, count, directives.items,
              directives.count, bytes, request_op_done, request);
}

/* A client is about to collect its own input. */
static void serve_collect(request_t *request)
{
    note_producer(request);
    request_reply(request,
                  request->server->module.push_stdin ? PMIX_SUCCESS : PMIX_ERR_NOT_SUPPORTED, NULL);
}

static const char *const processed[] = {PMIX_IOF_PUSH_STDIN, NULL};
const operation_t iof_push_operation = {
    .name = "iof_push", .serve = serve_push, .processed = processed};
const operation_t iof_collect_operation = {.name = "iof_collect", .serve = serve_collect};

void iof_control_flow(server_t *server, const pmix_proc_t *source, bool xoff)
{
    const map_t *producers = parts_get(&server->parts, &producers_part);
    bool all = !source || !source->nspace[0] || source->rank == PMIX_RANK_WILDCARD;
    const peer_t *peer;
    MAP_EACH (producers, peer) {
        if (!all && peer != server_peer(server, source->nspace, source->rank))
            continue;
        message_t *message = message_new(&iof_flow_operation, TO_CLIENT);
        write_number(&message->body, xoff, sizeof(uint8_t));
        port_send(peer->link, message, iof_flow_operation.name);
    }
}

pmix_status_t PMIx_server_IOF_flow_control(const pmix_proc_t *source, pmix_iof_channel_t channel,
                                           bool xoff, const pmix_info_t *directives, size_t ndirs,
                                           pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!(channel & PMIX_FWD_STDIN_CHANNEL) ||
        !infos_understood(INFOS(directives, ndirs), no_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (source && !proc_is_valid(source))
        return PMIX_ERR_BAD_PARAM;
    if (!cbfunc && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    iof_control_flow(library->server, source, xoff);
    return library_finish(PMIX_SUCCESS, cbfunc, cbdata);
}

void iof_pushes_on_departed(server_t *server, peer_t *peer)
{
    map_t *producers = parts_find(&server->parts, &producers_part);
    if (producers)
        map_remove(producers, &peer, sizeof(void *));
}
