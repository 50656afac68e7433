/* The section `network`, and the latencies of a cluster that has none. */
#include "sim/scenario/sections/section.h"

/* In microseconds. */
static const latency_t default_remote_latency = {5, 50}, default_local_latency = {1, 5};

void set_default_latencies(cluster_t *cluster)
{
    cluster->remote_latency = default_remote_latency;
    cluster->too_large_for_latency = cluster->process_count > MOST_RANKS_WITH_LOCAL_LATENCY;
    if (!cluster->too_large_for_latency)
        cluster->local_latency = default_local_latency;
}

static const yfield_t network_fields[] = {FIELD("latency"), FIELD("local_latency"), {0}};

static void load_network(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    yaml_form(loader, node, network_fields);
    yaml_duration_range(loader, yaml_get(node, "latency"), &cluster->remote_latency.least,
                        &cluster->remote_latency.most);
    yaml_duration_range(loader, yaml_get(node, "local_latency"), &cluster->local_latency.least,
                        &cluster->local_latency.most);
    cluster->too_large_for_latency &= !yaml_get(node, "local_latency");
    if (cluster->remote_latency.most > UINT32_MAX || cluster->local_latency.most > UINT32_MAX)
        loader_fail(loader, node, "a latency may be at most an hour");
}

const section_t network_section = {FIELD_OF("network", network_fields), load_network};
