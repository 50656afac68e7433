/* Spawned jobs. A job's `origin` (sim/cluster/growth.h) has its parent and its directives. */
#ifndef SIM_HOST_SPAWN_SPAWN_H
#define SIM_HOST_SPAWN_SPAWN_H

#include "sim/host/hooks.h"

node_hook_fn spawns_stop_awaiting_node;

#endif
