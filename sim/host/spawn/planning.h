/* From a request to spawn to the plan of a job: what runs, under which name, and as whom. */
#ifndef SIM_HOST_SPAWN_PLANNING_H
#define SIM_HOST_SPAWN_PLANNING_H

#include "sim/cluster/growth.h"
#include "sim/host/service.h"

/* Completes a plan that has only its origin, as it was requested. `parent` may be NULL.
 *
 * A command names a job of the scenario if it is the first word of one of that job's commands. If
 * the first command names a job that waits to be spawned, and the sizes agree, the plan is for that
 * job. Any other spawn gets a namespace of its own. */
pmix_status_t planning_complete(const controller_t *controller, const cluster_job_t *parent,
                                job_plan_t *plan);

#endif
