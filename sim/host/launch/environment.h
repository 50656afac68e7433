/* What a process starts with: its environment and its working folder. The caller owns the
 * environment that is returned. */
#ifndef SIM_HOST_LAUNCH_ENVIRONMENT_H
#define SIM_HOST_LAUNCH_ENVIRONMENT_H

#include "sim/host/env.h"
#include "sim/host/jobinfo/working_folder.h"

/* Takes over `inherited` and `added`, which may be NULL. A spawn's own variables and directives
 * apply to the first, and the second, which is the PMIx server's, overrides all. */
char **environment_for(const host_env_t *env, const cluster_job_t *job, uint32_t rank,
                       char **inherited, char **added);
/* Adds OMPI_COMM_WORLD_RANK and its kin, which programs read under Open MPI's launcher. */
void environment_add_place(const host_env_t *env, const cluster_job_t *job, uint32_t rank,
                           char ***environment);

#endif
