/* Allocations during a run: which nodes are free, what is held and lent, and what runs out.
 *
 * A node is taken by the granted allocations that hold it, and by the living jobs of sessions that
 * have none. Pointers to allocations last until the next is added. */
#ifndef SIM_HOST_SCHEDULER_ALLOCATIONS_H
#define SIM_HOST_SCHEDULER_ALLOCATIONS_H

#include "sim/cluster/demand.h"
#include "sim/host/hooks.h"
#include "sim/host/management_request.h"
#include "sim/host/scheduler/scheduler.h"

/* Adds a pending allocation with an id of its own; for NOWHERE, in a new session. The
 * request's id may be NULL. */
allocation_t *allocation_add(controller_t *controller, uint32_t session, const char *request_id)
    __attribute__((returns_nonnull));
/* The session's granted allocation. A session that the scenario gave none gets one here, of its
 * jobs' nodes. NULL if it has had one that is over, or has no living job. */
allocation_t *allocation_of_session(controller_t *controller, uint32_t session);
/* Whether the requester asked for the allocation, or owns every job of its session. */
bool allocation_may_be_controlled(const management_request_t *request,
                                  const allocation_t *allocation);

/* A flag for each node, which the caller frees: whether it is free now; or, with `ever`, whether it
 * is up and not the allocation's already. */
bool *nodes_available(controller_t *controller, const allocation_t *allocation, bool ever);
/* Where a spawn may place a job: in the granted allocation with that id; or for NULL where `model`
 * is, as far as its session still holds those nodes, and on any that the session has added. The
 * caller frees the items. */
node_list_t allocation_nodes_for(const controller_t *controller, const char *id,
                                 const cluster_job_t *model);
/* Whether the job runs in the allocation. */
bool allocation_runs_job(const allocation_t *allocation, const cluster_job_t *job);
/* Whether a process of the job lives on the node. */
bool job_lives_on(const controller_t *controller, const cluster_job_t *job, uint32_t node);

/* Grants it if it is pending, and adds the nodes and the time. Time does not limit an allocation
 * that was granted without. */
void allocation_grow(controller_t *controller, allocation_t *allocation, node_list_t nodes,
                     vtime_t time);
/* Gives up nodes that it holds, for good or as a loan. */
void allocation_shrink(controller_t *controller, allocation_t *allocation, node_list_t nodes,
                       bool lend);
/* Gives it its last status. If it was granted, its jobs are killed and its nodes are given up. */
void allocation_close(controller_t *controller, allocation_t *allocation,
                      allocation_status_t status);

process_hook_fn allocation_release_with_session;
open_hook_fn allocations_time_next_expiry;

#endif
