/* Starting and ending processes. The host does both, and the library only carries the request. */
#ifndef API_SPAWN_SPAWN_H
#define API_SPAWN_SPAWN_H

#include "api/core/server.h"

/* Carries its sender's role, directives and applications. The reply is the new namespace, and
 * shares its job if the server has that. */
extern const operation_t spawn_operation;
/* Carries an exit status, a message and processes. */
extern const operation_t abort_operation;

/* Hooks, which api/core/server_hooks.c lists. */
void spawn_on_registered(server_t *server, nspace_t *nspace);

#endif
