#include "sim/host/control/job_log.h"

#include "sim/cluster/growth.h"
#include "sim/cluster/log_channels.h"

typedef struct {
    bool start, end, exits, failures;
    int exit_code; /* the first that was not 0 */
} job_log_options_t;

static void release_wanted(void *map)
{
    map_clear(map, free);
}

static job_log_options_t *wanted_of(controller_t *controller, const cluster_job_t *job)
{
    static const part_kind_t kind = {sizeof(map_t), release_wanted};
    map_t *by_job = parts_get(&controller->parts, &kind);
    job_log_options_t *wanted = map_get(by_job, &job->index, sizeof(job->index));
    if (!wanted)
        map_put(by_job, &job->index, sizeof(job->index), wanted = NEW(job_log_options_t));
    return wanted;
}

void job_log_ask(controller_t *controller, const cluster_job_t *job, infos_t directives)
{
    job_log_options_t *wanted = wanted_of(controller, job);
    wanted->start |= infos_flag(directives, PMIX_LOG_JOB_EVENTS);
    wanted->end |= wanted->start || infos_flag(directives, PMIX_LOG_COMPLETION);
    wanted->exits |= infos_flag(directives, PMIX_LOG_PROC_TERMINATION);
    wanted->failures |= infos_flag(directives, PMIX_LOG_PROC_ABNORMAL_TERMINATION);
}

/* Takes over the text. */
static void record(host_env_t *env, const char *source, char *text)
{
    if (env->trace)
        env->trace(env, "log", "channel", log_channel_names[LOG_TO_JOB_RECORD], "source", source,
                   "text", text, NULL);
    free(text);
}

void job_log_record_start(controller_t *controller, const cluster_job_t *job)
{
    job_log_ask(controller, job, job->origin->directives);
    if (wanted_of(controller, job)->start)
        record(controller->env, job->nspace, mem_strdup("JOB_START"));
}

void job_log_record_launch(controller_t *controller, const cluster_job_t *job)
{
    if (wanted_of(controller, job)->start)
        record(controller->env, job->nspace, mem_strdup("LAUNCH_COMPLETE"));
}

void job_log_record_end(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                        ended_t ended)
{
    if (!ended || !controller->env->trace)
        return;
    const process_status_t *status = &controller->processes[job->first_process + rank];
    job_log_options_t *wanted = wanted_of(controller, job);
    char *name = process_name(controller->cluster, job->first_process + rank);
    if (!wanted->exit_code)
        wanted->exit_code = status->exit_code;
    if (wanted->exits || (wanted->failures && status->state != PMIX_PROC_STATE_TERMINATED))
        record(controller->env, name,
               mem_format("PROC_TERMINATED, exit code %d", status->exit_code));
    if (wanted->end && ended >= ENDED_JOB)
        record(controller->env, job->nspace,
               mem_format("JOB_END, exit code %d", wanted->exit_code));
    free(name);
}
