/* PMIx_Spawn. A spawned job's `origin` (sim/cluster/growth.h) has its parent and its directives,
 * and belongs to the run's cluster. */
#ifndef SIM_HOST_SPAWN_SPAWN_H
#define SIM_HOST_SPAWN_SPAWN_H

#include "sim/host/hooks.h"

node_hook_fn spawns_stop_awaiting_node;

#endif
