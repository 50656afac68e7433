#include "sim/host/control/usage.h"

enum { MEBIBYTE = 1 << 20 };

const infos_t *process_figures(const controller_t *controller, uint32_t process)
{
    const resource_usage_t *usage =
        parts_find(&controller->cluster->sections, &resource_usage_part);
    return usage && !controller->processes[process].ended
               ? usage_figures(&usage->processes, process)
               : NULL;
}

const infos_t *node_figures(const controller_t *controller, uint32_t node)
{
    const resource_usage_t *usage =
        parts_find(&controller->cluster->sections, &resource_usage_part);
    return usage ? usage_figures(&usage->nodes, node) : NULL;
}

const pmix_value_t *usage_figure(const infos_t *figures, const char *key)
{
    return figures ? infos_find(*figures, key) : NULL;
}

double client_memory(const controller_t *controller, uint32_t node, size_t *count)
{
    double sum = 0;
    *count = 0;
    for (uint32_t i = 0; i < controller->cluster->job_count; i++) {
        const cluster_job_t *job = &controller->cluster->jobs[i];
        for (uint32_t local = 0; !job->waits && local < job_local_size(job, node); local++) {
            const pmix_value_t *rss = usage_figure(
                process_figures(controller, job->first_process + job_rank_on(job, node, local)),
                PMIX_PROC_RSS);
            sum += rss ? rss->data.fval : 0;
            *count += rss != NULL;
        }
    }
    return sum;
}

infos_t node_sample(const controller_t *controller, uint32_t node)
{
    const infos_t *figures = node_figures(controller, node);
    const pmix_value_t *daemon = usage_figure(figures, PMIX_DAEMON_MEMORY);
    double used = client_memory(controller, node, &(size_t){0}) + (daemon ? daemon->data.fval : 0);
    double total = (double)controller->cluster->nodes[node].kind->memory / MEBIBYTE;
    infos_t sample = {0};
    infos_add(&sample, PMIX_HOSTNAME, controller->cluster->nodes[node].name, PMIX_STRING);
    infos_add(&sample, PMIX_NODE_MEM_TOTAL, &(float){(float)total}, PMIX_FLOAT);
    infos_add(&sample, PMIX_NODE_MEM_FREE, &(float){used < total ? (float)(total - used) : 0},
              PMIX_FLOAT);
    for (size_t i = 0; figures && i < figures->count; i++)
        infos_append(&sample, &figures->items[i]);
    return sample;
}

void samples_add(const controller_t *controller, infos_t *samples, const char *key,
                 const char *time_key, infos_t *sample)
{
    host_env_t *env = controller->env;
    infos_add(sample, time_key, &(time_t){host_env_date(env, env->now(env))}, PMIX_TIME);
    infos_nest(samples, key, sample);
}
