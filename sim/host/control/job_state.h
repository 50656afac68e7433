/* What each job has declared through PMIx_Job_control, and what PMIx_Session_control has done to
 * it. The controller owns the record, which is all zeros until something is noted. */
#ifndef SIM_HOST_CONTROL_JOB_STATE_H
#define SIM_HOST_CONTROL_JOB_STATE_H

#include "sim/host/service.h"

typedef struct {
    bool preemptible, preempted;
    bool restoring;        /* it is resumed when it has its nodes back */
    int checkpoint_signal; /* 0 for an event */
} job_control_state_t;

job_control_state_t *job_control_state(controller_t *controller, const cluster_job_t *job)
    __attribute__((returns_nonnull));

#endif
