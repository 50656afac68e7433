/* The occasions on which the controller tells the families that something has happened.
 *
 * hooks.c says who is told of each. Several hooks are a list, run from its first row to its last. A
 * family declares its hook in its own header, with one of the types below. A hook owns none of its
 * arguments. */
#ifndef SIM_HOST_HOOKS_H
#define SIM_HOST_HOOKS_H

#include "sim/host/controller.h"

/* What has ended with a process; each includes those before it. ENDED_NOTHING is for a process that
 * lives on out of reach, and whose end may be told later. */
typedef enum { ENDED_NOTHING, ENDED_PROCESS, ENDED_APP, ENDED_JOB, ENDED_SESSION } ended_t;

typedef void open_hook_fn(controller_t *controller);
typedef void process_hook_fn(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                             ended_t ended);
typedef void node_hook_fn(controller_t *controller, uint32_t node);
typedef void job_hook_fn(controller_t *controller, const cluster_job_t *job);
typedef void event_hook_fn(controller_t *controller, const pmix_proc_t *source, infos_t info);
typedef void leave_hook_fn(controller_t *controller, const char *group, const cluster_job_t *job,
                           uint32_t rank);

/* The controller has its table of jobs, and has received nothing yet. */
open_hook_fn hooks_controller_opened;
/* A process has ended or is lost. The table of jobs says so already. */
process_hook_fn hooks_process_gone;
/* A node is down or cut off. Its requests have been answered, but its processes do not count as
 * lost yet. */
node_hook_fn hooks_node_lost;
/* A spawned job has been placed, and its daemons are about to be told. */
job_hook_fn hooks_job_placed;
/* All processes of a spawned job have been started, and the spawn is about to be answered. */
job_hook_fn hooks_job_launched;
/* A server has passed an event up, which is about to be relayed to the other nodes. */
void hooks_event_passed_up(controller_t *controller, pmix_status_t code, const pmix_proc_t *source,
                           infos_t info);
/* A member has left its group. The table of groups says so already. */
leave_hook_fn hooks_member_left;

#endif
