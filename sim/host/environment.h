/* What a process starts with: its environment and its working folder. */
#ifndef SIM_HOST_ENVIRONMENT_H
#define SIM_HOST_ENVIRONMENT_H

#include "sim/host/env.h"

/* Takes over `inherited` and `added`, which may be NULL. A spawn's own variables and directives
 * apply to the first, and the second, which is the PMIx server's, overrides all. */
char **environment_for(const host_env_t *env, const cluster_job_t *job, uint32_t rank,
                       char **inherited, char **added);
const char *working_folder_of(const host_env_t *env, const cluster_job_t *job, uint32_t app);

#endif
