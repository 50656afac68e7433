/* Writes a job's events to its record, when PMIx_Log or its spawn has asked for that. */
#ifndef SIM_HOST_CONTROL_JOB_LOG_H
#define SIM_HOST_CONTROL_JOB_LOG_H

#include "sim/host/hooks.h"
#include "sim/host/service.h"

/* Heeds the directives PMIX_LOG_JOB_EVENTS, _COMPLETION, _PROC_TERMINATION and
 * _PROC_ABNORMAL_TERMINATION. */
void job_log_ask(controller_t *controller, const cluster_job_t *job, infos_t directives);

process_hook_fn job_log_record_end;
job_hook_fn job_log_record_start;
job_hook_fn job_log_record_launch;

#endif
