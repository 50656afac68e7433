#include "sim/host/launch/launch.h"

#include "sim/host/daemon_clients.h"
#include "sim/host/launch/job_setup.h"
#include "sim/host/tool/tool.h"

#include <errno.h>

static pmix_status_t success_if_done(pmix_status_t status)
{
    return status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status;
}

static pmix_status_t status_of_errno(int error)
{
    if (error == ENOENT)
        return PMIX_ERR_JOB_EXE_NOT_FOUND;
    if (error == EACCES || error == ENOEXEC)
        return PMIX_ERR_JOB_APP_NOT_EXECUTABLE;
    return PMIX_ERR_JOB_FAILED_TO_LAUNCH;
}

static pmix_status_t start_rank(host_env_t *env, const cluster_job_t *job, uint32_t rank,
                                local_client_t *client, pid_t *pid)
{
    pmix_proc_t proc;
    uid_t uid;
    gid_t gid;
    char **environment = NULL;
    PMIx_Load_procid(&proc, job->nspace, rank);
    env->identify(env, job->user, &uid, &gid);
    pmix_status_t status = is_unregistered_tool(job)
                               ? PMIX_SUCCESS
                               : success_if_done(env->api->PMIx_server_register_client(
                                     &proc, uid, gid, client, NULL, NULL));
    if (job->tool)
        tool_environment(env, job, rank, &environment);
    if (status == PMIX_SUCCESS && !is_unregistered_tool(job))
        status = env->api->PMIx_server_setup_fork(&proc, &environment);
    if (status != PMIX_SUCCESS) {
        PMIx_Argv_free(environment);
        return status;
    }
    pid_t started = env->launch(env, job, rank, environment);
    *pid = started > 0 ? started : 0;
    return started > 0 ? PMIX_SUCCESS : status_of_errno(-started);
}

pmix_status_t daemon_launch(daemon_t *daemon, const cluster_job_t *job)
{
    host_env_t *env = daemon->env;
    job_describer_t *describer = job_describer_new(env, job, daemon->node);
    local_job_t *local = daemon_add_job(daemon, job, &describer->describer);
    uint32_t count = local->count;
    infos_t data = {0};
    pmix_nspace_t nspace;
    PMIx_Load_nspace(nspace, job->nspace);
    if (env->takes_describer)
        infos_add(&data, PMIXSIM_DESCRIBER, describer, PMIX_POINTER);
    else
        job_spell_out(describer, &data);
    if (env->singleton)
        infos_add(&data, PMIX_SINGLETON, job->nspace, PMIX_STRING);
    quirks_export(&env->quirks, NULL, data);
    /* Every daemon registers every job, also one that has no rank on its node. */
    pmix_status_t status = env->quirks.names_tools_itself && is_unregistered_tool(job)
                               ? PMIX_SUCCESS
                               : success_if_done(env->api->PMIx_server_register_nspace(
                                     nspace, (int)count, data.items, data.count, NULL, NULL));
    infos_free(&data);
    if (status == PMIX_SUCCESS && count && !is_unregistered_tool(job))
        job_set_up(daemon, describer);

    pid_t *pids = mem_array(count, sizeof(pid_t));
    for (uint32_t i = 0; i < count && status == PMIX_SUCCESS; i++)
        status =
            start_rank(env, job, job_rank_on(job, daemon->node, i), &local->clients[i], &pids[i]);
    /* Ranks start in order and stop at the first failure, so any pids of 0 are the last. */
    if (count && pids[0]) {
        upcall_request_t *request = upcall_request_new("started", NULL, (infos_t){0}, NULL, NULL);
        write_number(&request->body, job->index, sizeof(uint32_t));
        write_items(&request->body, PMIX_PID, pids, count);
        upcall_request_send(request);
    }
    free(pids);
    return status;
}

pmix_status_t daemon_start(daemon_t *daemon, infos_t extra)
{
    const cluster_t *cluster = daemon->env->cluster;
    infos_t directives = {0};
    tool_add_server_directives(daemon->env, &directives);
    for (size_t i = 0; i < extra.count; i++)
        infos_append(&directives, &extra.items[i]);
    pmix_status_t status = daemon_init_server(daemon, directives);
    infos_free(&directives);
    for (uint32_t job = 0; job < cluster->job_count && status == PMIX_SUCCESS; job++)
        if (!cluster->jobs[job].spawned)
            status = daemon_launch(daemon, &cluster->jobs[job]);
    return status;
}
