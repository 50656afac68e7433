/* The controller follows each spawned job, to send its parent the events that the spawn asked for
 * and to enforce its time limit. */
#ifndef SIM_HOST_SPAWN_SPAWN_REPORTS_H
#define SIM_HOST_SPAWN_SPAWN_REPORTS_H

#include "sim/host/hooks.h"

process_hook_fn spawn_report_end;
job_hook_fn spawn_follow_job;
job_hook_fn spawn_report_launch;

#endif
