/* Fence, connect and disconnect. A client names the processes; its server waits for those on its
 * node, as server.h says, and the host joins the nodes. */
#ifndef API_COLLECTIVE_COLLECTIVE_H
#define API_COLLECTIVE_COLLECTIVE_H

#include "api/core/server.h"

/* Each carries directives, and shares a proc_list_t or NULL. The reply to a connect or a disconnect
 * shares the jobs that take part. */
extern const operation_t fence_operation, connect_operation, disconnect_operation;

/* Hooks, which the lists in api/core name. */
pmix_status_t fence_on_finalize(library_t *library, infos_t directives);
void collectives_on_registered(server_t *server, nspace_t *nspace);
void collectives_on_deregistering(server_t *server, nspace_t *nspace);
void collectives_on_departed(server_t *server, peer_t *peer);

#endif
