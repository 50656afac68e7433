/* Topologies and fabrics. The port has the node's topology, so only a fabric needs the server and
 * its host. */
#ifndef API_HARDWARE_HARDWARE_H
#define API_HARDWARE_HARDWARE_H

#include "api/event/event.h"

/* Carries a pmix_fabric_operation_t as one byte, and directives. The reply is infos, and shares a
 * blob that holds the cost matrix if they have an entry for one. */
extern const operation_t fabric_operation;

/* The topology that a process works with. For a server, that is the one that its host gave as
 * PMIX_TOPOLOGY2, if it is hwloc's; otherwise the node's. It is read-only, and lasts until the last
 * finalize. */
struct hwloc_topology *library_topology(const library_t *library);

/* A hook, which api/core/client_hooks.c lists. */
void fabrics_refresh(library_t *library, const notification_t *event);

#endif
