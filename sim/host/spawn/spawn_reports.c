/* A spawned job's life: the events that its spawn asked for, which go to the parent, and its time
 * limit. */
#include "sim/host/spawn/spawn_reports.h"
#include "sim/cluster/growth.h"
#include "sim/host/event/end_status.h"
#include "sim/host/event/event.h"
#include "sim/host/termination.h"

/* A job that has been launched. */
typedef struct {
    controller_t *controller;
    const cluster_job_t *job;
    pmix_rank_t first_failure; /* PMIX_RANK_UNDEF for none */
    void *timer;
    bool launched, timed_out;
} life_t;

static void stop_timer(life_t *life)
{
    if (life->timer)
        life->controller->env->cancel(life->controller->env, life->timer);
    life->timer = NULL;
}

static void life_free(void *life)
{
    stop_timer(life);
    free(life);
}

static void release_lives(void *map)
{
    map_clear(map, life_free);
}

static const part_kind_t lives_part = {sizeof(map_t), release_lives};

static life_t *life_of(controller_t *controller, const cluster_job_t *job)
{
    return map_get(parts_get(&controller->parts, &lives_part), &job->index, sizeof(job->index));
}

static bool asks(const cluster_job_t *job, const char *key)
{
    return infos_flag(origin_directives(job->origin, 0, key), key);
}

/* Takes over `info`. */
static void tell_parent(const life_t *life, pmix_status_t code, pmix_rank_t rank, infos_t info)
{
    pmix_proc_t affected;
    PMIx_Load_procid(&affected, life->job->nspace, rank);
    infos_add(&info, PMIX_EVENT_AFFECTED_PROC, &affected, PMIX_PROC);
    infos_add(&info, PMIX_NSPACE, life->job->nspace, PMIX_STRING);
    controller_notify(life->controller, code, (procs_t){&life->job->origin->parent, 1}, info);
    infos_free(&info);
}

static void report_end(life_t *life)
{
    const cluster_job_t *job = life->job;
    bool failed = life->first_failure != PMIX_RANK_UNDEF;
    pmix_status_t ending = PMIX_SUCCESS;
    infos_t info = {0};
    stop_timer(life);
    if ((!asks(job, PMIX_NOTIFY_COMPLETION) && !asks(job, PMIX_NOTIFY_JOB_EVENTS)) ||
        (!failed && asks(job, PMIX_EVENT_SILENT_TERMINATION)))
        return;
    if (failed) {
        pmix_proc_t proc;
        const process_status_t *status =
            &life->controller->processes[job->first_process + life->first_failure];
        ending = life->timed_out ? PMIX_ERR_TIMEOUT : job_ending(process_ending(status));
        PMIx_Load_procid(&proc, job->nspace, life->first_failure);
        infos_add(&info, PMIX_PROCID, &proc, PMIX_PROC);
        infos_add(&info, PMIX_EXIT_CODE, &status->exit_code, PMIX_INT);
    }
    infos_add(&info, PMIX_JOB_TERM_STATUS, &ending, PMIX_STATUS);
    tell_parent(life, PMIX_EVENT_JOB_END, PMIX_RANK_WILDCARD, info);
}

void spawn_report_end(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                      ended_t ended)
{
    if (!job->origin || !ended)
        return;
    life_t *life = life_of(controller, job);
    const process_status_t *status = &controller->processes[job->first_process + rank];
    pmix_status_t ending = process_ending(status);
    if (ending != PMIX_SUCCESS && life->first_failure == PMIX_RANK_UNDEF)
        life->first_failure = rank;
    if (asks(job, PMIX_NOTIFY_PROC_TERMINATION) ||
        (ending != PMIX_SUCCESS && asks(job, PMIX_NOTIFY_PROC_ABNORMAL_TERMINATION))) {
        infos_t info = {0};
        infos_add(&info, PMIX_PROC_TERM_STATUS, &ending, PMIX_STATUS);
        infos_add(&info, PMIX_EXIT_CODE, &status->exit_code, PMIX_INT);
        tell_parent(life, PMIX_EVENT_PROC_TERMINATED, rank, info);
    }
    if (ended >= ENDED_JOB && life->launched)
        report_end(life);
}

static void time_out(void *argument)
{
    life_t *life = argument;
    life->timer = NULL;
    life->timed_out = true;
    termination_start(life->controller, (sentence_t){.victims = spans_of_job(life->job),
                                                     .state = PMIX_PROC_STATE_KILLED_BY_CMD,
                                                     .exit_code = 1});
}

void spawn_follow_job(controller_t *controller, const cluster_job_t *job)
{
    life_t life = {.controller = controller, .job = job, .first_failure = PMIX_RANK_UNDEF};
    map_put(parts_get(&controller->parts, &lives_part), &job->index, sizeof(job->index),
            mem_copy(&life, sizeof(life)));
}

void spawn_report_launch(controller_t *controller, const cluster_job_t *job)
{
    life_t *life = life_of(controller, job);
    int64_t seconds = 0;
    life->launched = true;
    if (asks(job, PMIX_NOTIFY_JOB_EVENTS)) {
        tell_parent(life, PMIX_EVENT_JOB_START, PMIX_RANK_WILDCARD, (infos_t){0});
        tell_parent(life, PMIX_LAUNCH_COMPLETE, PMIX_RANK_WILDCARD, (infos_t){0});
    }
    infos_integer(job->origin->directives, PMIX_JOB_TIMEOUT, 0, INT32_MAX, &seconds);
    /* A short program may have ended before the last daemon reported. */
    if (!controller->jobs[job->index].living)
        report_end(life);
    else if (seconds)
        life->timer =
            controller->env->after(controller->env, (vtime_t)seconds * 1000000, time_out, life);
}
