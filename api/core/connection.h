/* The steps by which a server admits a process that its host has registered. A tool's hello takes
 * them too. The server owns a link from its first message, and closes it if that is refused. */
#ifndef API_CORE_CONNECTION_H
#define API_CORE_CONNECTION_H

#include "api/core/server.h"

/* Makes the link the peer's. A peer that was lost counts as present again. */
void peer_attach(peer_t *peer, port_link_t *link);
/* Finds the registered client that a hello names, checks that it is who it claims to be, and
 * attaches it. PMIX_ERR_NOT_FOUND means that there is none of that name. */
pmix_status_t hello_identify(server_t *server, port_link_t *link, const message_t *hello);
/* Ends an operation's `admit`. Unless `status` is PMIX_SUCCESS, it answers with that and closes the
 * link. */
bool hello_accept(port_link_t *link, message_t *hello, pmix_status_t status);
/* Tells the host of the new client. `done` gets the request as its `cbdata`, and must call
 * hello_reply. */
void hello_tell_host(request_t *request, pmix_op_cbfunc_t done);
/* As request_reply, with the peer's job. After an error the peer's link is closed. */
void hello_reply(request_t *request, pmix_status_t status, message_t *body);

#endif
