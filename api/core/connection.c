/* Clients arriving and leaving. */
#include "api/core/connection.h"
#include "api/core/core.h"
#include "api/core/hooks.h"
#include "api/core/request.h"

#include <assert.h>

void peer_attach(peer_t *peer, port_link_t *link)
{
    assert(!peer->link && !*port_link_owner(link));
    if (peer->lost)
        footprint_extend(EXTENT_PROCESS);
    peer->nspace->lost_count -= peer->lost;
    peer->lost = false;
    peer->link = link;
    *port_link_owner(link) = peer;
}

void peer_depart(server_t *server, peer_t *peer, bool lost)
{
    /* First, so that no hook answers a request on a link that has closed. */
    requests_orphan(server, peer);
    if (peer->link)
        port_close(peer->link);
    peer->link = NULL;
    peer->nspace->lost_count += lost && !peer->lost;
    peer->lost |= lost;
    hooks_departed(server, peer);
}

static void refuse(port_link_t *link, message_t *message, pmix_status_t status)
{
    message->direction = REPLY;
    message->status = status;
    port_send(link, message, message->operation->name);
    port_close(link);
}

pmix_status_t hello_identify(server_t *server, port_link_t *link, const message_t *hello)
{
    reader_t in = message_reader(hello);
    const char *nspace = read_string(&in);
    nspace_t *own = server_nspace(server, nspace);
    peer_t *peer;
    /* The others are about to follow. */
    if (own && !own->visited) {
        own->visited = true;
        PEERS_EACH (own, peer)
            fetch_object(peer, sizeof(*peer));
    }
    peer = own ? nspace_peer(own, (pmix_rank_t)read_number(&in, sizeof(pmix_rank_t))) : NULL;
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

bool hello_accept(port_link_t *link, message_t *hello, pmix_status_t status)
{
    if (status != PMIX_SUCCESS)
        refuse(link, hello, status);
    return status == PMIX_SUCCESS;
}

static bool admit_client(server_t *server, port_link_t *link, message_t *hello)
{
    return hello_accept(link, hello, hello_identify(server, link, hello));
}

static bool admit_self(server_t *server, port_link_t *link, message_t *message)
{
    port_link_peer(link, &server->self->uid, &server->self->gid, &server->self->pid);
    peer_attach(server->self, link);
    message_free(message);
    return false;
}

void server_receive(server_t *server, port_link_t *link, message_t *message)
{
    bool known = *port_link_owner(link) != NULL;
    if (!known && !message->operation->admit)
        refuse(link, message, PMIX_ERR_UNREACH);
    else if (known || message->operation->admit(server, link, message))
        request_start(server, *port_link_owner(link), message);
}

void server_link_lost(server_t *server, port_link_t *link)
{
    peer_t *peer = *port_link_owner(link);
    if (peer) {
        peer_depart(server, peer, true);
        return;
    }
    hooks_unadmitted_link_lost(server, link);
    port_close(link);
}

void hello_reply(request_t *request, pmix_status_t status, message_t *body)
{
    server_t *server = request->server;
    peer_t *peer = request->peer;
    body->shared = peer ? counted_hold(peer->nspace->job) : NULL;
    request_reply(request, status, body);
    if (peer && status != PMIX_SUCCESS)
        peer_depart(server, peer, false);
}

static void client_connected(pmix_status_t status, void *request)
{
    hello_reply(request, status, request_body(request));
}

/* The client has finalised, so its link closing is no loss. */
static void client_finalized(pmix_status_t status, void *cbdata)
{
    request_t *request = cbdata;
    server_t *server = request->server;
    peer_t *peer = request->peer;
    if (peer)
        port_expect_close(peer->link);
    request_reply(request, status, NULL);
    if (peer)
        peer_depart(server, peer, false);
}

static void conclude(request_t *request, pmix_status_t returned, pmix_op_cbfunc_t done)
{
    if (returned != PMIX_SUCCESS)
        done(returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned, request);
}

void hello_tell_host(request_t *request, pmix_op_cbfunc_t done)
{
    const pmix_server_module_t *module = &request->server->module;
    void *object = request->peer->host_object;
    pmix_status_t returned = PMIX_OPERATION_SUCCEEDED;
    if (module->client_connected2)
        returned =
            module->client_connected2(request_sender(request), object, NULL, 0, done, request);
    else if (module->client_connected)
        returned = module->client_connected(request_sender(request), object, done, request);
    conclude(request, returned, done);
}

static void serve_hello(request_t *request)
{
    hello_tell_host(request, client_connected);
}

static void serve_goodbye(request_t *request)
{
    pmix_server_client_finalized_fn_t finalized = request->server->module.client_finalized;
    conclude(request,
             finalized ? finalized(request_sender(request), request->peer->host_object,
                                   client_finalized, request)
                       : PMIX_OPERATION_SUCCEEDED,
             client_finalized);
}

const operation_t hello_operation = {
    .name = "init", .serve = serve_hello, .admit = admit_client, .declares = true};

const operation_t goodbye_operation = {
    .name = "finalize", .serve = serve_goodbye, .declares = true};
const operation_t adopt_operation = {.name = "server_init", .admit = admit_self};
