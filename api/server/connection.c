/* Clients arriving and leaving. */
#include "api/server/request.h"
#include "api/server/tools.h"

void peer_attach(peer_t *peer, port_link_t *link)
{
    peer->nspace->lost_count -= peer->lost;
    peer->lost = false;
    peer->link = link;
    *port_link_owner(link) = peer;
}

void peer_depart(server_t *server, peer_t *peer, bool lost)
{
    requests_orphan(server, peer);
    if (peer->link)
        port_close(peer->link);
    peer->link = NULL;
    peer->nspace->lost_count += lost && !peer->lost;
    peer->lost |= lost;
    TELL_WATCHERS(departed, server, peer);
}

static void refuse(port_link_t *link, message_t *message, pmix_status_t status)
{
    message->direction = REPLY;
    message->status = status;
    port_send(link, message, message->operation->name);
    port_close(link);
}

/* Finds the registered client that a hello names, and checks that it is who it claims to be. */
static pmix_status_t identify(server_t *server, port_link_t *link, const message_t *hello)
{
    reader_t in = message_reader(hello);
    const char *nspace = read_string(&in);
    peer_t *peer = server_peer(server, nspace, (pmix_rank_t)read_number(&in, sizeof(pmix_rank_t)));
    uid_t uid;
    gid_t gid;
    if (!peer || peer->is_host || peer->is_tool)
        return PMIX_ERR_NOT_FOUND;
    if (peer->link)
        return PMIX_ERR_EXISTS;
    port_link_peer(link, &uid, &gid, &peer->pid);
    if (uid != peer->uid || gid != peer->gid)
        return PMIX_ERR_INVALID_CRED;
    peer_attach(peer, link);
    return PMIX_SUCCESS;
}

void server_receive(server_t *server, port_link_t *link, message_t *message)
{
    if (!*port_link_owner(link)) {
        pmix_status_t status = PMIX_ERR_UNREACH;
        if (message->operation == &adopt_operation) {
            port_link_peer(link, &server->self->uid, &server->self->gid, &server->self->pid);
            peer_attach(server->self, link);
            message_free(message);
            return;
        }
        /* A registered client may come as a tool. */
        if (message->operation == &hello_operation || message->operation == &tool_hello_operation)
            status = identify(server, link, message);
        if (message->operation == &tool_hello_operation && status == PMIX_ERR_NOT_FOUND) {
            tools_apply(server, link, message);
            return;
        }
        if (status != PMIX_SUCCESS) {
            refuse(link, message, status);
            return;
        }
    }
    request_start(server, *port_link_owner(link), message);
}

void server_link_lost(server_t *server, port_link_t *link)
{
    peer_t *peer = *port_link_owner(link);
    if (peer)
        peer_depart(server, peer, true);
    else
        tools_link_lost(server, link);
}

static void welcome(pmix_status_t status, void *cbdata)
{
    request_t *request = cbdata;
    server_t *server = request->server;
    peer_t *peer = request->peer;
    message_t *body = request_body(request);
    body->shared = peer ? counted_hold(peer->nspace->job) : NULL;
    if (peer && request->message->operation == &tool_hello_operation)
        tools_greet(server, peer, body);
    request_reply(request, status, body);
    if (peer && status != PMIX_SUCCESS)
        peer_depart(server, peer, false);
}

/* The client has finalised, so its link closing is no loss. */
static void dismiss(pmix_status_t status, void *cbdata)
{
    request_t *request = cbdata;
    server_t *server = request->server;
    peer_t *peer = request->peer;
    request_reply(request, status, NULL);
    if (peer)
        peer_depart(server, peer, false);
}

static void conclude(request_t *request, pmix_status_t returned, pmix_op_cbfunc_t done)
{
    if (returned != PMIX_SUCCESS)
        done(returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned, request);
}

static void serve_hello(request_t *request)
{
    const pmix_server_module_t *module = &request->server->module;
    void *object = request->peer->host_object;
    pmix_status_t returned = PMIX_OPERATION_SUCCEEDED;
    if (module->client_connected2)
        returned =
            module->client_connected2(request_sender(request), object, NULL, 0, welcome, request);
    else if (module->client_connected)
        returned = module->client_connected(request_sender(request), object, welcome, request);
    conclude(request, returned, welcome);
}

static void serve_goodbye(request_t *request)
{
    pmix_server_client_finalized_fn_t finalized = request->server->module.client_finalized;
    conclude(request,
             finalized
                 ? finalized(request_sender(request), request->peer->host_object, dismiss, request)
                 : PMIX_OPERATION_SUCCEEDED,
             dismiss);
}

const operation_t hello_operation = {.name = "init", .serve = serve_hello};
const operation_t tool_hello_operation = {.name = "tool_init", .serve = serve_hello};
const operation_t goodbye_operation = {.name = "finalize", .serve = serve_goodbye};
const operation_t adopt_operation = {.name = "server_init"};
