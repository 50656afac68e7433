/* A server's side of tools: it makes itself known to them, and admits them with its host's consent.
 *
 * A tool's hello is its namespace (empty if it has none) and rank, its node, the address of its own
 * server or NULL, and directives. The reply is the tool's id and the server's. */
#ifndef API_SERVER_TOOLS_H
#define API_SERVER_TOOLS_H

#include "api/server/server.h"

extern const operation_t tool_hello_operation;

void peer_attach(peer_t *peer, port_link_t *link);
/* Acts on a new server's directives about tools. */
pmix_status_t tools_open(server_t *server, infos_t directives);
/* Takes over the hello of a tool that is not a registered client. */
void tools_apply(server_t *server, port_link_t *link, message_t *hello);
/* A link has closed before its process was admitted. */
void tools_link_lost(server_t *server, port_link_t *link);
/* Fills the reply to a tool's hello. */
void tools_greet(const server_t *server, const peer_t *peer, message_t *reply);
/* The address at which an admitted tool is a server itself, or NULL. */
const char *tools_address_of(server_t *server, const pmix_proc_t *tool);
/* Has `admitted` called after each admission. */
void tools_observe(server_t *server, void (*admitted)(void *observer), void *observer);

#endif
