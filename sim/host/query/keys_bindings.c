/* The keys about where processes are bound. PMIx_Get has them too, so they must do without the
 * controller. */
#include "sim/cluster/devices.h"
#include "sim/host/query/query_target.h"

static hwloc_const_bitmap_t binding_of(const cluster_t *cluster, const cluster_job_t *job,
                                       uint32_t rank)
{
    return topology_binding(node_topology(cluster, job_node_of(job, rank)), job->binding,
                            job_node_rank(job, rank));
}

static pmix_status_t distances(const query_context_t *query, pmix_value_t *value)
{
    const cluster_t *cluster = query->cluster;
    query_target_t process;
    pmix_status_t status = query_process(query, &process);
    if (status != PMIX_SUCCESS)
        return status;
    machine_t machine = {node_topology(cluster, process.node), cluster->nodes[process.node].name,
                         NULL, 0};
    machine.devices = node_placed_devices(cluster, process.node, &machine.device_count);
    status = device_distances(&machine, binding_of(cluster, process.job, process.rank),
                              query->qualifiers, value);
    free(machine.devices);
    return status;
}

static pmix_status_t bitmap(const query_context_t *query, pmix_value_t *value)
{
    query_target_t process;
    pmix_status_t status = query_process(query, &process);
    if (status != PMIX_SUCCESS)
        return status;
    pmix_cpuset_t cpuset = {HWLOC_SOURCE,
                            (void *)binding_of(query->cluster, process.job, process.rank)};
    return value_set(value, PMIX_PROC_CPUSET, &cpuset);
}

static pmix_status_t local_cpusets(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    pmix_status_t status = query_target(query, BY_JOB | BY_NODE, &target);
    const cluster_job_t *job = target.job ? target.job : query->job;
    uint32_t node = target.node == NOWHERE ? query->node : target.node;
    char **texts = NULL;
    size_t count = 0;
    if (status != PMIX_SUCCESS)
        return status;
    for (uint32_t i = 0; job && !job->waits && i < job_local_size(job, node); i++)
        *PUSH(texts, count) =
            cpuset_text(NULL, binding_of(query->cluster, job, job_rank_on(job, node, i)));
    return give_array(value, PMIX_STRING, texts, count);
}

static const char *const by_process[] = {PMIX_PROCID, PMIX_NSPACE, PMIX_RANK, NULL};
static const char *const by_device[] = {PMIX_PROCID,      PMIX_NSPACE,    PMIX_RANK,
                                        PMIX_DEVICE_TYPE, PMIX_DEVICE_ID, NULL};
static const char *const by_node[] = {PMIX_NSPACE, PMIX_HOSTNAME, PMIX_NODEID, NULL};

QUERY_KEY(PMIX_DEVICE_DISTANCES, distances, by_device);
QUERY_KEY(PMIX_CPUSET_BITMAP, bitmap, by_process);
QUERY_KEY(PMIX_LOCAL_CPUSETS, local_cpusets, by_node);
