#include "api/core/request.h"

#include <assert.h>
#include <utlist.h>

struct kept {
    struct kept *next;
    pmix_data_type_t type;
    void *items;
    size_t count;
    max_align_t room[]; /* for the items, unless they were made elsewhere */
};

static void *keep(request_t *request, pmix_data_type_t type, void *items, size_t count)
{
    if (items)
        request->kept =
            mem_copy(&(struct kept){request->kept, type, items, count}, sizeof(struct kept));
    return items;
}

void *request_keep(request_t *request, pmix_data_type_t type, size_t count)
{
    struct kept *kept = mem_array(1, sizeof(*kept) + count * type_of(type)->size);
    *kept = (struct kept){request->kept, type, kept->room, count};
    request->kept = kept;
    return kept->room;
}

void *request_item(request_t *request, pmix_data_type_t type)
{
    void *item = request_keep(request, type, 1);
    read_item(&request->in, type, item);
    return item;
}

void *request_items(request_t *request, pmix_data_type_t type, size_t *count)
{
    void *items = read_items(&request->in, type, count);
    return keep(request, type, items, *count);
}

void request_mark_processed(const request_t *request, infos_t directives)
{
    for (size_t i = 0; i < directives.count; i++) {
        pmix_info_t *directive = &directives.items[i];
        if (directive->flags & PMIX_INFO_REQD &&
            argv_has(request_operation(request)->processed, directive->key))
            directive->flags |= PMIX_INFO_REQD_PROCESSED;
    }
}

infos_t request_infos(request_t *request)
{
    infos_t infos = read_infos(&request->in);
    request_mark_processed(request, infos);
    keep(request, PMIX_INFO, infos.items, infos.count);
    return infos;
}

typedef struct {
    const operation_t *operation;
    bytes_t packed;
    infos_t infos;
} last_infos_t;

static void release_last_infos(void *part)
{
    last_infos_t *last = part;
    free(last->packed.data);
    infos_free(&last->infos);
}

infos_t request_last_infos(request_t *request)
{
    static const part_kind_t kind = {sizeof(last_infos_t), release_last_infos};
    last_infos_t *last = parts_get(&request->server->parts, &kind);
    size_t size = (size_t)(request->in.end - request->in.at);
    if (last->operation == request_operation(request) && last->packed.size == size &&
        memcmp(last->packed.data, request->in.at, size) == 0)
        return last->infos;
    release_last_infos(last);
    *last = (last_infos_t){.operation = request_operation(request)};
    bytes_add(&last->packed, request->in.at, size);
    last->infos = read_infos(&request->in);
    request_mark_processed(request, last->infos);
    return last->infos;
}

infos_t request_infos_with_user(request_t *request)
{
    infos_t infos = read_infos(&request->in);
    size_t count = 0;
    for (size_t i = 0; i < infos.count; i++) {
        if (PMIX_CHECK_KEY(&infos.items[i], PMIX_USERID) ||
            PMIX_CHECK_KEY(&infos.items[i], PMIX_GRPID))
            PMIx_Info_destruct(&infos.items[i]);
        else
            infos.items[count++] = infos.items[i];
    }
    infos = (infos_t){mem_resize(infos.items, (count + 2) * sizeof(pmix_info_t)), count + 2};
    PMIx_Info_load(&infos.items[count], PMIX_USERID, &(uint32_t){request->peer->uid}, PMIX_UINT32);
    PMIx_Info_load(&infos.items[count + 1], PMIX_GRPID, &(uint32_t){request->peer->gid},
                   PMIX_UINT32);
    request_mark_processed(request, infos);
    keep(request, PMIX_INFO, infos.items, infos.count);
    return infos;
}

pmix_proc_t *request_sender(request_t *request)
{
    pmix_proc_t *sender = request_keep(request, PMIX_PROC, 1);
    peer_proc(request->peer, sender);
    return sender;
}

void request_start(server_t *server, peer_t *peer, message_t *message)
{
    assert(message->operation->serve);
    request_t *request = NEW(request_t);
    request->server = server;
    request->peer = peer;
    request->message = message;
    request->in = message_reader(message);
    DL_APPEND(peer->requests, request);
    if (message->operation->declares)
        footprint_extend(EXTENT_DECLARED);
    peer_use(peer);
    message->operation->serve(request);
}

void request_forget_arguments(request_t *request)
{
    struct kept *kept, *next;
    LL_FOREACH_SAFE (request->kept, kept, next) {
        (kept->items == kept->room ? items_release : items_free)(kept->type, kept->items,
                                                                 kept->count);
        free(kept);
    }
    request->kept = NULL;
}

void request_forget_message(request_t *request)
{
    message_t *message = request->message;
    request->forgotten.operation = message->operation;
    request->forgotten.tag = message->tag;
    request->message = NULL;
    message_free(message);
}

static void request_free(request_t *request)
{
    request_forget_arguments(request);
    port_cancel(request->timer);
    message_free(request->message);
    free(request);
}

void requests_free(request_t **list)
{
    request_t *request, *next;
    DL_FOREACH_SAFE (*list, request, next)
        request_free(request);
    *list = NULL;
}

void requests_orphan(server_t *server, peer_t *peer)
{
    while (peer->requests) {
        request_t *request = peer->requests;
        footprint_extend(EXTENT_PROCESS);
        DL_DELETE(peer->requests, request);
        if (request->parking) {
            request->parking->withdraw(request);
            request_free(request);
        } else {
            request->peer = NULL;
            DL_APPEND(server->orphans, request);
        }
    }
}

void request_trace(const request_t *request, const char *event, const pmix_proc_t *poster,
                   const char *key, const char *why)
{
    if (!port_tracing())
        return;
    pmix_proc_t sender;
    bytes_t requester = {0}, about = {0}, awaited = {0};
    peer_proc(request->peer, &sender);
    item_print(PMIX_PROC, &sender, &requester);
    if (poster)
        item_print(PMIX_PROC, poster, &about);
    if (request->parking)
        request->parking->describe(request, &awaited);
    port_trace(event, "call", request_operation(request)->name, "awaited", awaited.data,
               "requester", requester.data, "poster", about.data, "key", key, "why", why, NULL);
    free(requester.data);
    free(about.data);
    free(awaited.data);
}

static void time_out(void *argument)
{
    request_t *request = argument;
    request->timer = NULL;
    request_trace(request, "server.timeout", NULL, NULL, NULL);
    request_reply(request, PMIX_ERR_TIMEOUT, NULL);
}

void request_park(request_t *request, const parking_ops_t *parking, uint64_t timeout)
{
    port_cancel(request->timer);
    request->parking = parking;
    request->timer = timeout ? port_after(timeout, time_out, NULL, request) : NULL;
}

void requests_fetch_ahead(const request_t *first)
{
    for (const request_t *request = first; request; request = request->parked_next)
        fetch_object(request->peer, sizeof(peer_t));
    for (unsigned depth = 0; depth < 2; depth++)
        for (const request_t *request = first; request; request = request->parked_next)
            port_fetch_link(request->peer->link, depth);
}

message_t *request_body(const request_t *request)
{
    return message_new(request_operation(request), REPLY);
}

/* Most replies are only a status, and go back in the request's own message. */
static message_t *turn_round(request_t *request)
{
    message_t *message = request->message;
    request->message = NULL;
    message_empty(message);
    message->direction = REPLY;
    return message;
}

void request_reply(request_t *request, pmix_status_t status, message_t *body)
{
    if (request->parking)
        request->parking->withdraw(request);
    if (!body && !request->message)
        body = request_body(request);
    if (body)
        body->tag = request->message ? request->message->tag : request->forgotten.tag;
    message_t *reply = body ? body : turn_round(request);
    reply->status = reply->body.status != PMIX_SUCCESS ? reply->body.status : status;
    if (request->peer) {
        assert(request->peer->link); /* a peer that departs lets go of its requests */
        peer_use(request->peer);
        DL_DELETE(request->peer->requests, request);
        port_send(request->peer->link, reply, reply->operation->name);
    } else {
        footprint_extend(EXTENT_PROCESS);
        DL_DELETE(request->server->orphans, request);
        message_free(reply);
    }
    request_free(request);
}

void request_op_done(pmix_status_t status, void *cbdata)
{
    request_reply(cbdata, status, NULL);
}

void request_results_done(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                          pmix_release_cbfunc_t release, void *release_data)
{
    message_t *body = request_body(cbdata);
    write_infos(&body->body, INFOS(info, ninfo));
    if (release)
        release(release_data);
    request_reply(cbdata, status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status, body);
}

void request_upcalled(request_t *request, pmix_status_t returned)
{
    if (returned != PMIX_SUCCESS)
        request_reply(request, returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned,
                      NULL);
}

char *library_describe_waits(port_link_t *link)
{
    const peer_t *peer = *port_link_owner(link);
    bytes_t text = {0};
    for (const request_t *request = peer ? peer->requests : NULL; request;
         request = request->next) {
        if (text.size)
            bytes_print(&text, "; ");
        if (request->parking)
            request->parking->describe(request, &text);
        else
            bytes_print(&text, "the host's answer to %s", request_operation(request)->name);
    }
    return text.data;
}
