/* The samples that a monitor of resource usage reports. */
#include "sim/host/control/action.h"
#include "sim/host/control/usage.h"
#include "sim/host/event/process_events.h"
#include "sim/host/spans.h"

typedef struct {
    const controller_t *controller;
    const cluster_job_t *job; /* the requester's, or NULL */
    uint32_t node;            /* the requester's */
    const pmix_value_t *statistics;
    infos_t directives, *samples;
} usage_survey_t;

typedef struct {
    const char *key;
    pmix_data_type_t type;
} survey_target_kind_t;

static const survey_target_kind_t target_kinds[] = {
    {PMIX_MONITOR_TARGET_PROCS, PMIX_PROC},   {PMIX_MONITOR_TARGET_PIDS, PMIX_NODE_PID},
    {PMIX_MONITOR_TARGET_NODES, PMIX_STRING}, {PMIX_MONITOR_TARGET_NODEIDS, PMIX_UINT32},
    {PMIX_MONITOR_TARGET_DISKS, PMIX_STRING}, {PMIX_MONITOR_TARGET_NETS, PMIX_STRING}};

/* NULL if the directive is absent or empty. */
static const void *targets(const usage_survey_t *survey, const char *key, pmix_data_type_t type,
                           size_t *count)
{
    const pmix_value_t *value = infos_find(survey->directives, key);
    *count = 0;
    const void *items = value ? value_array(value, type, count) : NULL;
    return *count ? items : NULL;
}

static bool is_listed(char *const *names, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (names[i] && strcmp(names[i], name) == 0)
            return true;
    return false;
}

/* Keeps the subject, which comes first, and the statistics that were asked for. Takes over `all`.
 */
static void report(const usage_survey_t *survey, const char *key, const char *time_key, infos_t all)
{
    infos_t wanted = infos_in(survey->statistics), sample = {0};
    size_t count;
    char *const *names = value_array(survey->statistics, PMIX_STRING, &count);
    for (size_t i = 0; i < all.count; i++)
        if (!i || (!wanted.count && !count) || infos_find(wanted, all.items[i].key) ||
            is_listed(names, count, all.items[i].key))
            infos_append(&sample, &all.items[i]);
    samples_add(survey->controller, survey->samples, key, time_key, &sample);
    infos_free(&all);
}

static bool names_nodes(const usage_survey_t *survey)
{
    size_t count;
    return targets(survey, PMIX_MONITOR_TARGET_NODES, PMIX_STRING, &count) ||
           targets(survey, PMIX_MONITOR_TARGET_NODEIDS, PMIX_UINT32, &count);
}

/* A flag for each node, which the caller frees. `all` is what holds when no node is named. */
static bool *chosen_nodes(const usage_survey_t *survey, bool all)
{
    const cluster_t *cluster = survey->controller->cluster;
    bool *chosen = mem_array(cluster->node_count, sizeof(bool)),
         local = infos_flag(survey->directives, PMIX_MONITOR_LOCAL_ONLY),
         named = names_nodes(survey);
    size_t name_count, id_count;
    char *const *names = targets(survey, PMIX_MONITOR_TARGET_NODES, PMIX_STRING, &name_count);
    const uint32_t *ids = targets(survey, PMIX_MONITOR_TARGET_NODEIDS, PMIX_UINT32, &id_count);
    for (size_t i = 0; i < name_count; i++) {
        uint32_t node = names[i] ? cluster_node(cluster, names[i]) : NOWHERE;
        if (node != NOWHERE)
            chosen[node] = true;
    }
    for (size_t i = 0; i < id_count; i++)
        if (ids[i] < cluster->node_count)
            chosen[ids[i]] = true;
    for (uint32_t node = 0; node < cluster->node_count; node++)
        chosen[node] = (named ? chosen[node] : all || node == survey->node) &&
                       (!local || node == survey->node) &&
                       survey->controller->nodes[node] == NODE_UP;
    chosen[survey->node] &= !infos_flag(survey->directives, USAGE_OF_OTHER_NODES);
    return chosen;
}

static bool is_target(const usage_survey_t *survey, const cluster_job_t *job, uint32_t rank)
{
    const cluster_t *cluster = survey->controller->cluster;
    size_t proc_count, pid_count;
    const pmix_proc_t *procs = targets(survey, PMIX_MONITOR_TARGET_PROCS, PMIX_PROC, &proc_count);
    const pmix_node_pid_t *pids =
        targets(survey, PMIX_MONITOR_TARGET_PIDS, PMIX_NODE_PID, &pid_count);
    for (const pmix_node_pid_t *one = pids; pids && one < pids + pid_count; one++)
        if (one->pid == survey->controller->processes[job->first_process + rank].pid &&
            (one->hostname ? cluster_node(cluster, one->hostname) : one->nodeid) ==
                job_node_of(job, rank))
            return true;
    return procs || pids ? event_procs_have((procs_t){procs, proc_count}, job->nspace, rank)
                         : names_nodes(survey) || job == survey->job;
}

static void sample_process(const usage_survey_t *survey, uint32_t process)
{
    const controller_t *controller = survey->controller;
    const infos_t *figures = process_figures(controller, process);
    pmix_proc_t proc = process_identity(controller->cluster, process);
    infos_t all = {0};
    infos_add(&all, PMIX_PROCID, &proc, PMIX_PROC);
    infos_add(&all, PMIX_PROC_OS_STATE, process_is_paused(controller, process) ? "T" : "R",
              PMIX_STRING);
    for (size_t i = 0; figures && i < figures->count; i++)
        infos_append(&all, &figures->items[i]);
    report(survey, PMIX_PROC_RESOURCE_USAGE, PMIX_PROC_SAMPLE_TIME, all);
}

/* The targets are among these. The caller frees them. */
static spans_t candidates(const usage_survey_t *survey)
{
    const cluster_t *cluster = survey->controller->cluster;
    size_t count, pid_count;
    const pmix_proc_t *procs = targets(survey, PMIX_MONITOR_TARGET_PROCS, PMIX_PROC, &count);
    spans_t named;
    if (procs && !targets(survey, PMIX_MONITOR_TARGET_PIDS, PMIX_NODE_PID, &pid_count) &&
        spans_of_procs(cluster, procs, count, &named))
        return named;
    process_span_t all = {0, cluster->process_count};
    return (spans_t){mem_copy(&all, sizeof(all)), 1};
}

static void survey_processes(const usage_survey_t *survey)
{
    bool *nodes = chosen_nodes(survey, true);
    spans_t spans = candidates(survey);
    SPANS_EACH(spans, process)
    {
        const cluster_job_t *job = cluster_job_of(survey->controller->cluster, process);
        uint32_t rank = process - job->first_process;
        if (!job->waits && nodes[job_node_of(job, rank)] &&
            !survey->controller->processes[process].ended && is_target(survey, job, rank))
            sample_process(survey, process);
    }
    free(spans.items);
    free(nodes);
}

static void survey_nodes(const usage_survey_t *survey)
{
    bool *nodes = chosen_nodes(survey, false);
    for (uint32_t node = 0; node < survey->controller->cluster->node_count; node++)
        if (nodes[node])
            report(survey, PMIX_NODE_RESOURCE_USAGE, PMIX_NODE_SAMPLE_TIME,
                   node_sample(survey->controller, node));
    free(nodes);
}

static void survey_devices(const usage_survey_t *survey, bool disks)
{
    const cluster_t *cluster = survey->controller->cluster;
    const resource_usage_t *usage = parts_find(&cluster->sections, &resource_usage_part);
    bool *nodes = chosen_nodes(survey, false);
    size_t count;
    char *const *names = targets(
        survey, disks ? PMIX_MONITOR_TARGET_DISKS : PMIX_MONITOR_TARGET_NETS, PMIX_STRING, &count);
    for (uint32_t node = 0; usage && node < cluster->node_count; node++) {
        if (!nodes[node])
            continue;
        const infos_t *devices = usage_figures(disks ? &usage->disks : &usage->networks, node);
        for (size_t i = 0; devices && i < devices->count; i++) {
            infos_t figures = infos_in(&devices->items[i].value), all = {0};
            if (names && !is_listed(names, count, figures.items->value.data.string))
                continue;
            for (size_t n = 0; n < figures.count; n++)
                infos_append(&all, &figures.items[n]);
            infos_add(&all, PMIX_HOSTNAME, cluster->nodes[node].name, PMIX_STRING);
            report(survey, disks ? PMIX_DISK_RESOURCE_USAGE : PMIX_NETWORK_RESOURCE_USAGE,
                   disks ? PMIX_DISK_SAMPLE_TIME : PMIX_NET_SAMPLE_TIME, all);
        }
    }
    free(nodes);
}

bool usage_is_action(const char *key)
{
    return PMIx_Check_key(key, PMIX_MONITOR_PROC_RESOURCE_USAGE) ||
           PMIx_Check_key(key, PMIX_MONITOR_NODE_RESOURCE_USAGE) ||
           PMIx_Check_key(key, PMIX_MONITOR_DISK_RESOURCE_USAGE) ||
           PMIx_Check_key(key, PMIX_MONITOR_NET_RESOURCE_USAGE);
}

pmix_status_t usage_survey(const controller_t *controller, const cluster_job_t *job, uint32_t node,
                           const pmix_info_t *action, infos_t directives, infos_t *samples)
{
    usage_survey_t survey = {controller, job, node, &action->value, directives, samples};
    for (size_t i = 0; i < COUNT_OF(target_kinds); i++) {
        const pmix_value_t *value = infos_find(directives, target_kinds[i].key);
        if (value &&
            (value->type != PMIX_DATA_ARRAY || (value->data.darray && value->data.darray->size &&
                                                value->data.darray->type != target_kinds[i].type)))
            return PMIX_ERR_BAD_PARAM;
    }
    if (PMIX_CHECK_KEY(action, PMIX_MONITOR_PROC_RESOURCE_USAGE))
        survey_processes(&survey);
    else if (PMIX_CHECK_KEY(action, PMIX_MONITOR_NODE_RESOURCE_USAGE))
        survey_nodes(&survey);
    else
        survey_devices(&survey, PMIX_CHECK_KEY(action, PMIX_MONITOR_DISK_RESOURCE_USAGE));
    return PMIX_SUCCESS;
}
