/* What jobs have declared through PMIx_Job_control and PMIx_Log, and what PMIx_Session_control has
 * done to them.
 */
#ifndef SIM_HOST_JOB_TERMS_H
#define SIM_HOST_JOB_TERMS_H

#include "sim/host/service.h"

typedef struct {
    bool preemptible, preempted;
    bool restoring;        /* it is resumed when it has its nodes back */
    int checkpoint_signal; /* 0 for an event */
    bool logs_end, logs_exits, logs_failures;
    int exit_code; /* the first that was not 0 */
} job_terms_t;

job_terms_t *job_terms(controller_t *controller, const cluster_job_t *job)
    __attribute__((returns_nonnull));

#endif
