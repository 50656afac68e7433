/* What a server is told of a job when its namespace is registered: the reserved keys, and those of
 * the hardware. Our library takes a describer, and calls it for each key that is asked for. Another
 * has all the keys spelt out. */
#ifndef SIM_HOST_LAUNCH_JOB_DESCRIBER_H
#define SIM_HOST_LAUNCH_JOB_DESCRIBER_H

#include "sim/host/env.h"

#include <pmixsim/describer.h>

typedef struct {
    describer_t describer; /* first, so that either pointer stands for the other */
    const host_env_t *env;
    const cluster_job_t *job;
    uint32_t node; /* whose server is being told */
} job_describer_t;

/* The caller frees it, once the server that was given it has been finalised. */
job_describer_t *job_describer_new(const host_env_t *env, const cluster_job_t *job, uint32_t node);
/* Appends every key, in the arrays that PMIx_server_register_nspace documents. */
void job_spell_out(const job_describer_t *describer, infos_t *data);

#endif
