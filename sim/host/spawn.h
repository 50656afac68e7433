/* Spawned jobs. A job's `origin` (sim/cluster/growth.h) has its parent and its directives. */
#ifndef SIM_HOST_SPAWN_H
#define SIM_HOST_SPAWN_H

#include "sim/host/hooks.h"
#include "sim/host/service.h"

/* The process that spawned the job; NOWHERE if that was a daemon, or nobody. */
uint32_t spawn_parent(const cluster_t *cluster, const cluster_job_t *job);

node_hook_fn spawns_stop_awaiting_node;

#endif
