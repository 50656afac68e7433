/* What a daemon's library wants done for a job before its processes start. */
#ifndef SIM_HOST_LAUNCH_JOB_SETUP_H
#define SIM_HOST_LAUNCH_JOB_SETUP_H

#include "sim/host/daemon.h"
#include "sim/host/launch/job_describer.h"

/* Once the job's namespace is registered: asks the server for setup data, and gives it that for
 * local support. A library that lacks or refuses either call has its job started without. */
void job_set_up(daemon_t *daemon, const job_describer_t *job);

#endif
