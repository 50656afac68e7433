/* How a tool and a server meet. A server makes itself known to tools, and admits them with its
 * host's consent.
 *
 * A tool's hello is its namespace (empty if it has none) and rank, its node, the address of its own
 * server or NULL, and directives. The reply is the tool's id and the server's. */
#ifndef API_TOOL_TOOL_H
#define API_TOOL_TOOL_H

#include "api/event/event.h"

extern const operation_t tool_hello_operation;

/* The address at which an admitted tool is a server itself, or NULL. */
const char *tools_address_of(server_t *server, const pmix_proc_t *tool);
/* Has `admitted` called after each admission. */
void tools_observe(server_t *server, void (*admitted)(void *observer), void *observer);

/* Hooks, which the lists in api/core name. */

/* Acts on a new server's directives about tools. */
pmix_status_t tools_open(server_t *server, infos_t directives);
void tools_on_unadmitted_link_lost(server_t *server, port_link_t *link);
/* For any process. Says whether nothing is left to do: of the primary link it
 * only forgets the record. */
bool tool_link_lost(library_t *library, port_link_t *link);
/* Returns at once unless the job's data says that this rank is to stop. The library must count as
 * initialised. Gives PMIX_ERR_UNREACH if the server is lost first. */
pmix_status_t breakpoint_in_init(library_t *library, const char *call);
void breakpoint_observe(library_t *library, const notification_t *event);

#endif
