/* The folder that an application starts in, which is also its PMIX_WDIR. */
#ifndef SIM_HOST_JOBINFO_WORKING_FOLDER_H
#define SIM_HOST_JOBINFO_WORKING_FOLDER_H

#include "sim/host/env.h"

/* The string belongs to the surroundings or to the job. */
const char *working_folder_of(const host_env_t *env, const cluster_job_t *job, uint32_t app);

#endif
