/* The events that the host raises unasked by any job, when something ends.
 *
 * | Event                      | When                                   | To                  |
 * | PMIX_EVENT_PROC_TERMINATED | a process ends abnormally              | its job             |
 * | PMIX_EVENT_JOB_END         | a job ends that was not spawned        | its session         |
 * | PMIX_EVENT_SESSION_END     | the last job of a session ends         | all                 |
 * | PMIX_EVENT_NODE_DOWN       | a node goes down                       | servers that ask    |
 * | PMIX_EVENT_NODE_OFFLINE    | a node is cut off from the controller  | servers that ask    |
 *
 * The controller keeps them, and a node is sent those that it has missed when it begins to listen.
 */
#ifndef SIM_HOST_EVENT_SYSTEM_EVENTS_H
#define SIM_HOST_EVENT_SYSTEM_EVENTS_H

#include "sim/host/hooks.h"
/* For a describer: one of this node's processes has begun to listen for events. */
void system_events_subscribe(void);

process_hook_fn system_events_report_end;
node_hook_fn system_events_report_node;

#endif
