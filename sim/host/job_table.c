/* The controller's record of which processes live, and what follows when one does not. */
#include "sim/cluster/growth.h"
#include "sim/host/termination.h"

#include <assert.h>

void controller_admit_job(controller_t *controller, const cluster_job_t *job)
{
    const cluster_t *cluster = controller->cluster;
    /* A job that a spawn has added is the last, and the tables have no room for it yet. */
    if (job->spawned && job->index + 1 == cluster->job_count) {
        controller->jobs = mem_resize(controller->jobs, cluster->job_count * sizeof(job_status_t));
        controller->processes =
            mem_resize(controller->processes, cluster->process_count * sizeof(process_status_t));
        memset(&controller->processes[job->first_process], 0, job->size * sizeof(process_status_t));
    }
    assert(!job->waits);
    job_status_t *status = &controller->jobs[job->index];
    *status = (job_status_t){.living = job->size,
                             .lowest_failed = NOWHERE,
                             .living_by_app = mem_array(job->app_count, sizeof(uint32_t))};
    for (uint32_t app = 0; app < job->app_count; app++)
        status->living_by_app[app] = job->apps[app].size;
}

static void serve_started(rm_request_t *request, infos_t directives)
{
    controller_t *controller = request->controller;
    uint64_t index = read_number(&request->in, sizeof(uint32_t));
    const cluster_job_t *job =
        index < controller->cluster->job_count ? &controller->cluster->jobs[index] : NULL;
    size_t count, local = job && !job->waits ? job_local_size(job, request->node) : 0;
    pid_t *pids = read_items(&request->in, PMIX_PID, &count);
    for (uint32_t i = 0; i < count && i < local && pids[i]; i++) {
        process_status_t *status =
            &controller->processes[job->first_process + job_rank_on(job, request->node, i)];
        status->pid = pids[i];
        status->state = PMIX_PROC_STATE_RUNNING;
    }
    free(pids);
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

static ended_t count_end(controller_t *controller, const cluster_job_t *job, uint32_t rank)
{
    job_status_t *status = &controller->jobs[job->index];
    assert(status->living > 0);
    status->living--;
    if (--status->living_by_app[job_app_of(job, rank)])
        return ENDED_PROCESS;
    if (status->living)
        return ENDED_APP;
    for (uint32_t other = 0; other < controller->cluster->job_count; other++)
        if (controller->cluster->jobs[other].session == job->session &&
            controller->jobs[other].living)
            return ENDED_JOB;
    return ENDED_SESSION;
}

static void forget_job(controller_t *controller, const cluster_job_t *job)
{
    writer_t arguments = {0};
    write_string(&arguments, job->nspace);
    for (uint32_t node = 0; node < controller->cluster->node_count; node++)
        controller_command(controller, node, "forget_job", &arguments, NULL);
    free(arguments.bytes.data);
}

void controller_note_change(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                            pmix_proc_state_t state, int exit_code, bool lost)
{
    uint32_t process = job->first_process + rank;
    process_status_t *status = &controller->processes[process];
    if (status->ended)
        return;

    /* A process that the host has killed is recorded with the reason, and not with the signal. */
    const kill_order_t *order =
        state == PMIX_PROC_STATE_ABORTED_BY_SIG ? termination_of(controller, process) : NULL;
    if (order) {
        state = order->state;
        exit_code = order->exit_code;
    }
    controller->jobs[job->index].lost += lost && !status->lost;
    *status = (process_status_t){.pid = status->pid,
                                 .exit_code = exit_code,
                                 .state = state,
                                 .ended = state != PMIX_PROC_STATE_COMM_FAILED,
                                 .lost = lost || status->lost};
    if (state >= PMIX_PROC_STATE_ERROR && rank < controller->jobs[job->index].lowest_failed)
        controller->jobs[job->index].lowest_failed = rank;
    ended_t ended = status->ended ? count_end(controller, job, rank) : ENDED_NOTHING;
    hooks_process_gone(controller, job, rank, ended);
    /* After the hooks, so that a server has their events and replies while it still knows the job.
     */
    if (ended >= ENDED_JOB)
        forget_job(controller, job);
    if (ended && controller->env->ended)
        controller->env->ended(controller->env, process);
}

static void serve_changed(rm_request_t *request, infos_t directives)
{
    pmix_proc_state_t state = (pmix_proc_state_t)read_number(&request->in, sizeof(uint8_t));
    int exit_code = (int)read_number(&request->in, sizeof(uint32_t));
    bool lost = read_number(&request->in, sizeof(uint8_t));
    if (request->job && !request->job->waits)
        controller_note_change(request->controller, request->job, rm_request_rank(request), state,
                               exit_code, lost);
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

void controller_signal(controller_t *controller, uint32_t process, int signal)
{
    const cluster_job_t *job = cluster_job_of(controller->cluster, process);
    writer_t arguments = {0};
    if (job->waits || controller->processes[process].ended)
        return;
    write_number(&arguments, process, sizeof(uint32_t));
    write_number(&arguments, (uint32_t)signal, sizeof(uint8_t));
    controller_command(controller, job_node_of(job, process - job->first_process), "signal",
                       &arguments, NULL);
    free(arguments.bytes.data);
}

uint32_t spawn_parent(const cluster_t *cluster, const cluster_job_t *job)
{
    const cluster_job_t *parent =
        job->origin ? cluster_job(cluster, job->origin->parent.nspace) : NULL;
    return parent && job->origin->parent.rank < parent->size
               ? parent->first_process + job->origin->parent.rank
               : NOWHERE;
}

SERVICE("started", serve_started, NULL);
SERVICE("changed", serve_changed, NULL);
