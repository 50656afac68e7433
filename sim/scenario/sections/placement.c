/* Where a job's ranks are. Equal blocks and turns are worked out when they are asked for. A job
 * whose `nodes` have counts, or whose apps have nodes of their own, gets a map. */
#include "sim/cluster/hosts.h"
#include "sim/scenario/sections/section.h"

enum { MAPPED_RANK_COST = 4 * sizeof(uint32_t) };

typedef struct {
    uint32_t *nodes;
    uint32_t *counts; /* the most ranks that each takes, or NULL for equal shares */
    uint32_t count;
} counted_nodes_t;

typedef struct {
    const cluster_t *cluster;
    counted_nodes_t list;
    bool *seen;
} count_reader_t;

static char *add_counted(void *context, const listed_host_t *host)
{
    count_reader_t *reader = context;
    uint32_t node = cluster_node(reader->cluster, host->name);
    if (node == NOWHERE)
        return mem_format("unknown node \"%s\"", host->name);
    if (reader->seen[node])
        return mem_format("node \"%s\" is repeated", host->name);
    if (!host->slots || host->max_slots)
        return mem_format("\"%s\" needs a count like the other nodes, as in %s:2", host->name,
                          host->name);
    reader->seen[node] = true;
    reader->list.nodes[reader->list.count] = node;
    reader->list.counts[reader->list.count++] = host->slots;
    return NULL;
}

static counted_nodes_t load_counted(loader_t *loader, const ynode_t *node, const cluster_t *cluster)
{
    loader_charge(loader, node, cluster->node_count * (2 * sizeof(uint32_t) + sizeof(bool)));
    count_reader_t reader = {.cluster = cluster,
                             .list = {LOADER_NEW(loader, uint32_t, cluster->node_count),
                                      LOADER_NEW(loader, uint32_t, cluster->node_count), 0},
                             .seen = LOADER_NEW(loader, bool, cluster->node_count)};
    for (size_t i = 0; i < yaml_count(node); i++) {
        char *problem =
            hosts_walk_list(yaml_text(loader, yaml_at(node, i), ""), add_counted, &reader);
        if (problem)
            loader_fail(loader, yaml_at(node, i), "%s", (char *)loader_own(loader, free, problem));
    }
    return reader.list;
}

/* For a NULL node, all of the cluster. */
static counted_nodes_t load_list(loader_t *loader, const ynode_t *node, const cluster_t *cluster)
{
    counted_nodes_t list = {0};
    for (size_t i = 0; i < yaml_count(node); i++)
        if (strchr(yaml_at(node, i)->text, ':'))
            return load_counted(loader, node, cluster);
    if (node) {
        list.nodes = load_node_list(loader, node, cluster, &list.count);
        return list;
    }
    list.nodes = LOADER_NEW(loader, uint32_t, cluster->node_count);
    for (; list.count < cluster->node_count; list.count++)
        list.nodes[list.count] = list.count;
    return list;
}

static uint32_t share_of(counted_nodes_t list, uint32_t place, uint32_t size)
{
    return list.counts ? list.counts[place] : size / list.count + (place < size % list.count);
}

/* Goes round the nodes, each of which drops out when it has its share. */
static uint32_t deal_in_turn(counted_nodes_t list, uint32_t size, uint32_t *nodes)
{
    uint32_t *open = mem_array(list.count, sizeof(uint32_t)), count = 0, placed = 0;
    for (; count < list.count && count < size; count++)
        open[count] = count;
    for (uint32_t round = 1; count && placed < size; round++) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count && placed < size; i++) {
            nodes[placed++] = list.nodes[open[i]];
            if (share_of(list, open[i], size) > round)
                open[kept++] = open[i];
        }
        count = kept;
    }
    free(open);
    return placed;
}

static uint32_t fill_in_order(counted_nodes_t list, uint32_t size, uint32_t *nodes)
{
    uint32_t placed = 0;
    for (uint32_t place = 0; place < list.count && placed < size; place++)
        for (uint32_t left = share_of(list, place, size); left && placed < size; left--)
            nodes[placed++] = list.nodes[place];
    return placed;
}

/* Writes the node of each of `size` ranks. */
static void lay_out(loader_t *loader, const ynode_t *at, counted_nodes_t list,
                    placement_t placement, uint32_t size, uint32_t *nodes)
{
    uint32_t placed = (placement == PLACE_CYCLIC ? deal_in_turn : fill_in_order)(list, size, nodes);
    if (placed < size)
        loader_fail(loader, at, "these nodes take %u ranks, and there are %u", placed, size);
}

static bool apps_have_nodes(const ynode_t *apps)
{
    for (size_t i = 0; i < yaml_count(apps); i++)
        if (yaml_get(yaml_at(apps, i), "nodes"))
            return true;
    return false;
}

static void *allocate(void *loader, size_t count, size_t size)
{
    return loader_array(loader, count, size);
}

static void map_ranks(loader_t *loader, const ynode_t *entry, const cluster_t *cluster,
                      counted_nodes_t list, cluster_job_t *job)
{
    const ynode_t *apps = yaml_get(entry, "apps");
    if (job->spawned)
        loader_fail(loader, entry,
                    "a spawned job is placed by its spawn, so its nodes have no counts, and its "
                    "apps have no nodes");
    loader_charge(loader, entry, (size_t)job->size * MAPPED_RANK_COST);
    uint32_t *nodes = LOADER_NEW(loader, uint32_t, job->size);
    if (apps_have_nodes(apps)) {
        for (uint32_t i = 0; i < job->app_count; i++) {
            const ynode_t *own = yaml_need(loader, yaml_at(apps, i), "nodes");
            lay_out(loader, own, load_list(loader, own, cluster), job->placement, job->apps[i].size,
                    nodes + job->apps[i].first);
        }
        if (list.counts)
            loader_fail(loader, yaml_get(entry, "nodes"),
                        "the apps have nodes of their own, so the counts belong there");
    } else {
        lay_out(loader, yaml_get(entry, "nodes"), list, job->placement, job->size, nodes);
    }
    job_map_ranks(job, cluster, nodes, allocate, loader);
    /* Nodes that hold no rank are still the job's, for what it spawns. */
    for (uint32_t i = 0; i < list.count; i++) {
        if (job->places[list.nodes[i]] != NOWHERE)
            continue;
        job->places[list.nodes[i]] = job->node_count;
        job->nodes[job->node_count++] = list.nodes[i];
    }
    if (job->node_count > list.count)
        loader_fail(loader, apps, "an app names a node that is not among the job's");
}

static void share_equally(loader_t *loader, const cluster_t *cluster, counted_nodes_t list,
                          cluster_job_t *job)
{
    job->nodes = list.nodes;
    job->node_count = list.count;
    job->used_nodes = job->size < job->node_count ? job->size : job->node_count;
    /* All ones is NOWHERE. */
    job->places = memset(LOADER_NEW(loader, uint32_t, cluster->node_count), 0xff,
                         cluster->node_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < job->node_count; i++)
        job->places[job->nodes[i]] = i;
}

void load_placement(loader_t *loader, const ynode_t *entry, cluster_t *cluster, cluster_job_t *job)
{
    counted_nodes_t list = load_list(loader, yaml_get(entry, "nodes"), cluster);
    if (list.counts || apps_have_nodes(yaml_get(entry, "apps")))
        map_ranks(loader, entry, cluster, list, job);
    else
        share_equally(loader, cluster, list, job);
    job->first_node_rank = LOADER_NEW(loader, uint32_t, job->node_count);
    for (uint32_t i = 0; i < job->node_count; i++) {
        node_t *node = &cluster->nodes[job->nodes[i]];
        uint32_t room =
            node->kind->slots && !job->oversubscribes ? node->kind->slots : MAX_RANKS_PER_NODE;
        job->first_node_rank[i] = node->rank_count;
        if (!job->spawned && !job->tool &&
            (node->rank_count += job_local_size(job, job->nodes[i])) > room)
            loader_fail(loader, entry, "this job brings %s to %u ranks, and it has room for %u",
                        node->name, node->rank_count, room);
    }
}
