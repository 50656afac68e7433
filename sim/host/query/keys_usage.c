/* Query keys about what living processes, and nodes, consume. */
#include "sim/host/control/usage.h"
#include "sim/host/query/query_target.h"

/* The figures that can be averaged; the first few are a process's memory. */
static const char *const sampled[] = {
    PMIX_PROC_RSS,        PMIX_PROC_PSS,         PMIX_PROC_VSIZE,
    PMIX_PROC_PEAK_VSIZE, PMIX_PROC_PERCENT_CPU, PMIX_NODE_MEM_TOTAL,
    PMIX_NODE_MEM_FREE,   PMIX_NODE_LOAD_AVG,    PMIX_DAEMON_MEMORY};

enum { MEMORY_FIGURES = 4 };

static void summarise(infos_t samples, const char *key, infos_t *averages, infos_t *extremes)
{
    double sum = 0;
    float bounds[2] = {0};
    size_t count = 0;
    for (size_t i = 0; i < samples.count; i++) {
        const pmix_value_t *value = infos_find(infos_in(&samples.items[i].value), key);
        if (!value)
            continue;
        if (!count || value->data.fval < bounds[0])
            bounds[0] = value->data.fval;
        if (!count || value->data.fval > bounds[1])
            bounds[1] = value->data.fval;
        sum += value->data.fval;
        count++;
    }
    if (!count)
        return;
    infos_add(averages, key, &(float){(float)(sum / (double)count)}, PMIX_FLOAT);
    infos_add(extremes, key, &(pmix_data_array_t){PMIX_FLOAT, COUNT_OF(bounds), bounds},
              PMIX_DATA_ARRAY);
}

/* Takes over the samples. A summary replaces them, under the key of the qualifier that asks for it.
 */
static pmix_status_t give_samples(const query_context_t *query, pmix_value_t *value,
                                  infos_t samples)
{
    bool average = infos_flag(query->qualifiers, PMIX_QUERY_REPORT_AVG);
    bool extreme = infos_flag(query->qualifiers, PMIX_QUERY_REPORT_MINMAX);
    if (!average && !extreme)
        return give_infos(value, samples);
    infos_t averages = {0}, extremes = {0}, summary = {0};
    for (size_t i = 0; i < COUNT_OF(sampled); i++)
        summarise(samples, sampled[i], &averages, &extremes);
    if (average && averages.count)
        infos_nest(&summary, PMIX_QUERY_REPORT_AVG, &averages);
    if (extreme && extremes.count)
        infos_nest(&summary, PMIX_QUERY_REPORT_MINMAX, &extremes);
    infos_free(&averages);
    infos_free(&extremes);
    infos_free(&samples);
    return give_infos(value, summary);
}

static bool is_memory(const char *key)
{
    for (size_t i = 0; i < MEMORY_FIGURES; i++)
        if (strcmp(key, sampled[i]) == 0)
            return true;
    return false;
}

static void sample_process(const query_context_t *query, const cluster_job_t *job, uint32_t rank,
                           infos_t *samples)
{
    const infos_t *figures = process_figures(query->controller, job->first_process + rank);
    if (!figures)
        return;
    bool all = strcmp(query->key, PMIX_QUERY_PROC_RESOURCE_USAGE) == 0;
    pmix_proc_t proc;
    infos_t sample = {0};
    PMIx_Load_procid(&proc, job->nspace, rank);
    infos_add(&sample, PMIX_PROCID, &proc, PMIX_PROC);
    for (size_t i = 0; i < figures->count; i++)
        if (all || is_memory(figures->items[i].key))
            infos_append(&sample, &figures->items[i]);
    if (sample.count > 1)
        samples_add(query->controller, samples, PMIX_PROC_RESOURCE_USAGE, PMIX_PROC_SAMPLE_TIME,
                    &sample);
    infos_free(&sample);
}

/* Of the requester's job, unless a qualifier chooses. */
static pmix_status_t process_usage(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    infos_t samples = {0};
    pmix_status_t status = query_target(query, BY_JOB | BY_RANK | BY_NODE | BY_SESSION, &target);
    if (status != PMIX_SUCCESS)
        return status;
    if (!target.job && target.node == NOWHERE && target.session < 0)
        target.job = query->job;
    for (uint32_t i = 0; i < query->cluster->job_count; i++) {
        const cluster_job_t *job = &query->cluster->jobs[i];
        if (!target_has_job(&target, job))
            continue;
        bool single = target.rank < job->size;
        uint32_t end = single ? target.rank + 1 : job->size;
        for (uint32_t rank = single ? target.rank : 0; rank < end; rank++)
            if (target.node == NOWHERE || target.node == job_node_of(job, rank))
                sample_process(query, job, rank, &samples);
    }
    return give_samples(query, value, samples);
}

static void sample_node(const query_context_t *query, uint32_t node, infos_t *samples)
{
    size_t clients;
    client_memory(query->controller, node, &clients);
    if (!clients && !node_figures(query->controller, node))
        return;
    infos_t sample = node_sample(query->controller, node);
    samples_add(query->controller, samples, PMIX_NODE_RESOURCE_USAGE, PMIX_NODE_SAMPLE_TIME,
                &sample);
}

/* Whether the node holds a rank of a job that the qualifiers choose. */
static bool holds_job(const query_context_t *query, const query_target_t *target, const char *id,
                      uint32_t node)
{
    bool found = false;
    for (uint32_t i = 0; i < query->cluster->job_count && !found; i++) {
        const cluster_job_t *job = &query->cluster->jobs[i];
        if (!target_has_job(target, job) || !job_local_size(job, node))
            continue;
        char *own = job_identifier(job);
        found = !id || strcmp(id, own) == 0;
        free(own);
    }
    return found;
}

/* Of the requester's node, unless a qualifier chooses. */
static pmix_status_t node_usage(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    const char *id = NULL;
    infos_t samples = {0};
    pmix_status_t status = query_target(query, BY_JOB | BY_NODE | BY_SESSION, &target);
    if (!qualifier_text(query, PMIX_JOBID, &id))
        return PMIX_ERR_BAD_PARAM;
    if (status != PMIX_SUCCESS)
        return status;
    bool by_job = target.job || id || target.session >= 0;
    if (!by_job && target.node == NOWHERE)
        target.node = query->node;
    for (uint32_t node = 0; node < query->cluster->node_count; node++)
        if ((target.node == NOWHERE || target.node == node) &&
            (!by_job || holds_job(query, &target, id, node)))
            sample_node(query, node, &samples);
    return give_samples(query, value, samples);
}

static pmix_status_t node_memory(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    pmix_status_t status = query_target(query, BY_NODE, &target);
    if (status != PMIX_SUCCESS)
        return status;
    uint32_t node = target.node == NOWHERE ? query->node : target.node;
    if (strcmp(query->key, PMIX_DAEMON_MEMORY) == 0) {
        const pmix_value_t *daemon =
            usage_figure(node_figures(query->controller, node), PMIX_DAEMON_MEMORY);
        return daemon ? PMIx_Value_xfer(value, daemon) : PMIX_ERR_NOT_FOUND;
    }
    size_t count;
    double sum = client_memory(query->controller, node, &count);
    return count ? value_set(value, PMIX_FLOAT, &(float){(float)(sum / (double)count)})
                 : PMIX_ERR_NOT_FOUND;
}

static const char *const by_process[] = {PMIX_PROCID,
                                         PMIX_NSPACE,
                                         PMIX_RANK,
                                         PMIX_SESSION_ID,
                                         PMIX_HOSTNAME,
                                         PMIX_NODEID,
                                         PMIX_QUERY_REPORT_AVG,
                                         PMIX_QUERY_REPORT_MINMAX,
                                         NULL};
static const char *const by_nodes[] = {PMIX_PROCID,
                                       PMIX_NSPACE,
                                       PMIX_JOBID,
                                       PMIX_SESSION_ID,
                                       PMIX_HOSTNAME,
                                       PMIX_NODEID,
                                       PMIX_QUERY_REPORT_AVG,
                                       PMIX_QUERY_REPORT_MINMAX,
                                       NULL};
static const char *const by_node[] = {PMIX_HOSTNAME, PMIX_NODEID, NULL};

QUERY_KEY(PMIX_QUERY_MEMORY_USAGE, process_usage, by_process);
QUERY_KEY(PMIX_QUERY_PROC_RESOURCE_USAGE, process_usage, by_process);
QUERY_KEY(PMIX_QUERY_NODE_RESOURCE_USAGE, node_usage, by_nodes);
QUERY_KEY(PMIX_DAEMON_MEMORY, node_memory, by_node);
QUERY_KEY(PMIX_CLIENT_AVG_MEMORY, node_memory, by_node);
