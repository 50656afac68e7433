/* Where the processes of a spawned job go: hosts, slots and policies. */
#ifndef SIM_HOST_SPAWN_MAPPING_H
#define SIM_HOST_SPAWN_MAPPING_H

#include "sim/cluster/growth.h"
#include "sim/host/service.h"

/* Fills the plan's `nodes`, `size` and `binding`, and each application's `maxprocs` if that is 0.
 * `model` gives the nodes, placement and binding for what the directives leave open. */
pmix_status_t mapping_apply(const controller_t *controller, const cluster_job_t *model,
                            job_plan_t *plan);

#endif
