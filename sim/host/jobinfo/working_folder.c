#include "sim/host/jobinfo/working_folder.h"
#include "sim/cluster/growth.h"

const char *working_folder_of(const host_env_t *env, const cluster_job_t *job, uint32_t app)
{
    if (job->origin &&
        infos_flag(origin_directives(job->origin, app, PMIX_SET_SESSION_CWD), PMIX_SET_SESSION_CWD))
        return env->folder;
    return job->apps[app].wdir ? job->apps[app].wdir : env->working_folder;
}
