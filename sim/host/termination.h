/* Ending processes on purpose: for an abort, a launch that failed, or a job's time limit. The
 * controller keeps each order until all its victims have ended. */
#ifndef SIM_HOST_TERMINATION_H
#define SIM_HOST_TERMINATION_H

#include "sim/host/hooks.h"
#include "sim/host/service.h"
#include "sim/host/spans.h"

typedef struct {
    spans_t victims;
    pmix_proc_state_t state; /* that they are recorded to have ended in */
    int exit_code;
    rm_request_t *request; /* to answer when all have ended; may be NULL */
    pmix_status_t answer;  /* PMIX_SUCCESS becomes PMIX_ERR_UNREACH if some are out of reach */
} kill_order_t;

/* Takes over the victims, and kills those that live. A job that is all victims counts as aborted.
 */
void termination_start(controller_t *controller, kill_order_t order);
/* Whether none that lives is on a node that is cut off. */
bool victims_are_in_reach(controller_t *controller, spans_t victims);
/* The earliest order for the process that is still being carried out, or NULL. */
const kill_order_t *termination_of(controller_t *controller, uint32_t process);

process_hook_fn terminations_count_victim;

/* Kills the rest of a job that has `on_failure: abort`. */
process_hook_fn job_abort_on_failure;

#endif
