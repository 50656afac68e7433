/* The topology that a process works with. */
#ifndef API_SERVER_CPUSET_H
#define API_SERVER_CPUSET_H

#include "api/core/library.h"

/* For a server, the one that its host gave as PMIX_TOPOLOGY2, if that is hwloc's. Otherwise the
 * node's. It is read-only, and lasts until the last finalize. */
struct hwloc_topology *library_topology(const library_t *library);

#endif
