/* A control request that is answered when it has taken effect on its targets. The action keeps the
 * request until then; the lists of targets stay the caller's. */
#ifndef SIM_HOST_CONTROL_ACTION_H
#define SIM_HOST_CONTROL_ACTION_H

#include "sim/host/hooks.h"
#include "sim/host/management_request.h"

/* Processes, each once. It grows by PUSH. */
typedef struct {
    uint32_t *items;
    size_t count;
} process_list_t;

/* Appends those of the job's processes that have not ended. */
void process_list_add_job(process_list_t *list, const controller_t *controller,
                          const cluster_job_t *job);

/* Each yields the handler's status; `id`, which may be NULL, lets the requester cancel it.
 *
 * This one is done when the daemons have sent the signal, or for SIGKILL when all have ended. */
pmix_status_t action_signal(management_request_t *request, const char *id, process_list_t targets,
                            int signal);
/* Triggers a checkpoint by a signal, or for 0 by an event. It is done when every target has raised
 * PMIX_JCTRL_CHECKPOINT_COMPLETE, and fails if one is lost first. A `timeout` of 0 is no limit. */
pmix_status_t action_checkpoint(management_request_t *request, const char *id,
                                process_list_t targets, const char *name, int signal,
                                vtime_t timeout);
/* Ends the requester's open actions with that id, or for NULL all. Says whether there were any. */
bool actions_cancel(const management_request_t *request, const char *id);

/* Sends a signal, and notes whether it leaves the process paused. */
void signal_process(controller_t *controller, uint32_t process, int signal);
bool process_is_paused(const controller_t *controller, uint32_t process);

process_hook_fn actions_stop_awaiting_process;
node_hook_fn actions_fail_on_node;
event_hook_fn actions_count_checkpoint;

#endif
