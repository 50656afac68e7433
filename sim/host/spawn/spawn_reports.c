#include "sim/host/spawn/spawn_reports.h"
#include "sim/cluster/growth.h"
#include "sim/host/event/end_status.h"
#include "sim/host/event/event.h"
#include "sim/host/termination.h"

#include <assert.h>

/* A job that a spawn has placed. */
typedef struct {
    controller_t *controller;
    const cluster_job_t *job;
    pmix_rank_t first_failure; /* PMIX_RANK_UNDEF for none */
    void *timer;
    bool launched, timed_out;
} spawned_job_t;

static void stop_timer(spawned_job_t *spawned)
{
    if (spawned->timer)
        spawned->controller->env->cancel(spawned->controller->env, spawned->timer);
    spawned->timer = NULL;
}

static void spawned_job_free(void *spawned)
{
    stop_timer(spawned);
    free(spawned);
}

static void release_spawned_jobs(void *map)
{
    map_clear(map, spawned_job_free);
}

static const part_kind_t spawned_jobs_part = {sizeof(map_t), release_spawned_jobs};

static spawned_job_t *spawned_job_of(controller_t *controller, const cluster_job_t *job)
{
    return map_get(parts_get(&controller->parts, &spawned_jobs_part), &job->index,
                   sizeof(job->index));
}

static bool asks(const cluster_job_t *job, const char *key)
{
    return infos_flag(origin_directives(job->origin, 0, key), key);
}

/* Takes over `info`. */
static void notify_parent(const spawned_job_t *spawned, pmix_status_t code, pmix_rank_t rank,
                          infos_t info)
{
    pmix_proc_t affected;
    PMIx_Load_procid(&affected, spawned->job->nspace, rank);
    infos_add(&info, PMIX_EVENT_AFFECTED_PROC, &affected, PMIX_PROC);
    infos_add(&info, PMIX_NSPACE, spawned->job->nspace, PMIX_STRING);
    controller_notify(spawned->controller, code, (procs_t){&spawned->job->origin->parent, 1}, info);
    infos_free(&info);
}

static void report_end(spawned_job_t *spawned)
{
    const cluster_job_t *job = spawned->job;
    bool failed = spawned->first_failure != PMIX_RANK_UNDEF;
    pmix_status_t end_status = PMIX_SUCCESS;
    infos_t info = {0};
    stop_timer(spawned);
    if ((!asks(job, PMIX_NOTIFY_COMPLETION) && !asks(job, PMIX_NOTIFY_JOB_EVENTS)) ||
        (!failed && asks(job, PMIX_EVENT_SILENT_TERMINATION)))
        return;
    if (failed) {
        pmix_proc_t proc;
        const process_status_t *status =
            &spawned->controller->processes[job->first_process + spawned->first_failure];
        end_status =
            spawned->timed_out ? PMIX_ERR_TIMEOUT : job_end_status(process_end_status(status));
        PMIx_Load_procid(&proc, job->nspace, spawned->first_failure);
        infos_add(&info, PMIX_PROCID, &proc, PMIX_PROC);
        infos_add(&info, PMIX_EXIT_CODE, &status->exit_code, PMIX_INT);
    }
    infos_add(&info, PMIX_JOB_TERM_STATUS, &end_status, PMIX_STATUS);
    notify_parent(spawned, PMIX_EVENT_JOB_END, PMIX_RANK_WILDCARD, info);
}

void spawn_report_end(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                      ended_t ended)
{
    if (!job->origin || !ended)
        return;
    spawned_job_t *spawned = spawned_job_of(controller, job);
    assert(spawned);
    const process_status_t *status = &controller->processes[job->first_process + rank];
    pmix_status_t end_status = process_end_status(status);
    if (end_status != PMIX_SUCCESS && spawned->first_failure == PMIX_RANK_UNDEF)
        spawned->first_failure = rank;
    if (asks(job, PMIX_NOTIFY_PROC_TERMINATION) ||
        (end_status != PMIX_SUCCESS && asks(job, PMIX_NOTIFY_PROC_ABNORMAL_TERMINATION))) {
        infos_t info = {0};
        infos_add(&info, PMIX_PROC_TERM_STATUS, &end_status, PMIX_STATUS);
        infos_add(&info, PMIX_EXIT_CODE, &status->exit_code, PMIX_INT);
        notify_parent(spawned, PMIX_EVENT_PROC_TERMINATED, rank, info);
    }
    if (ended >= ENDED_JOB && spawned->launched)
        report_end(spawned);
}

static void time_out(void *argument)
{
    spawned_job_t *spawned = argument;
    spawned->timer = NULL;
    spawned->timed_out = true;
    termination_start(spawned->controller, (kill_order_t){.victims = spans_of_job(spawned->job),
                                                          .state = PMIX_PROC_STATE_KILLED_BY_CMD,
                                                          .exit_code = 1});
}

void spawn_follow_job(controller_t *controller, const cluster_job_t *job)
{
    spawned_job_t spawned = {
        .controller = controller, .job = job, .first_failure = PMIX_RANK_UNDEF};
    map_put(parts_get(&controller->parts, &spawned_jobs_part), &job->index, sizeof(job->index),
            mem_copy(&spawned, sizeof(spawned)));
}

void spawn_report_launch(controller_t *controller, const cluster_job_t *job)
{
    spawned_job_t *spawned = spawned_job_of(controller, job);
    int64_t seconds = 0;
    spawned->launched = true;
    if (asks(job, PMIX_NOTIFY_JOB_EVENTS)) {
        notify_parent(spawned, PMIX_EVENT_JOB_START, PMIX_RANK_WILDCARD, (infos_t){0});
        notify_parent(spawned, PMIX_LAUNCH_COMPLETE, PMIX_RANK_WILDCARD, (infos_t){0});
    }
    infos_integer(job->origin->directives, PMIX_JOB_TIMEOUT, 0, INT32_MAX, &seconds);
    /* A short program may have ended before the last daemon reported. */
    if (!controller->jobs[job->index].living)
        report_end(spawned);
    else if (seconds)
        spawned->timer =
            controller->env->after(controller->env, (vtime_t)seconds * SECOND, time_out, spawned);
}
