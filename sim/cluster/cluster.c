/* Placement is arithmetic, so that it costs no memory for each rank. In blocks, the first nodes
 * take one rank more when the ranks do not divide evenly. */
#include "sim/cluster/cluster.h"

#include <pmixsim/mem.h>

uint32_t cluster_node(const cluster_t *cluster, const char *name)
{
    const node_t *node = map_get(&cluster->nodes_by_name, TEXT_KEY(name));
    return node ? (uint32_t)(node - cluster->nodes) : NOWHERE;
}

const cluster_job_t *cluster_job(const cluster_t *cluster, const char *nspace)
{
    const cluster_job_t *job = map_get(&cluster->jobs_by_name, TEXT_KEY(nspace));
    /* This pairs with the release in cluster_place_job, so a job is seen whole or not at all. */
    uint32_t added = job ? 0 : __atomic_load_n(&cluster->added_count, __ATOMIC_ACQUIRE);
    for (uint32_t i = added; !job && i-- > 0;) /* the latest is the likeliest */
        if (strcmp(cluster->added[i].nspace, nspace) == 0)
            job = &cluster->added[i];
    return job;
}

const cluster_job_t *cluster_job_of(const cluster_t *cluster, uint32_t process)
{
    uint32_t low = 0, high = cluster->job_count;
    if (process >= FIRST_DAEMON)
        return &cluster->daemons;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (cluster->jobs[middle].first_process <= process)
            low = middle;
        else
            high = middle;
    }
    return &cluster->jobs[low];
}

char *process_name(const cluster_t *cluster, uint32_t process)
{
    const cluster_job_t *job = cluster_job_of(cluster, process);
    return mem_format("%s:%u", job->nspace, process - job->first_process);
}

uint32_t node_slots(const node_t *node)
{
    if (node->kind->slots)
        return node->kind->slots;
    uint32_t cores = topology_cores(topology_load(node->kind->topology, NULL));
    return cores > node->rank_count ? cores : node->rank_count;
}

void job_map_ranks(cluster_job_t *job, const cluster_t *cluster, const uint32_t *nodes,
                   void *(*allocate)(void *owner, size_t count, size_t size), void *owner)
{
    uint32_t count = cluster->node_count;
    rank_map_t *map = allocate(owner, 1, sizeof(rank_map_t));
    *map = (rank_map_t){.places = allocate(owner, job->size, sizeof(uint32_t)),
                        .local_ranks = allocate(owner, job->size, sizeof(uint32_t)),
                        .ranks = allocate(owner, job->size, sizeof(uint32_t)),
                        .starts = allocate(owner, count + 1, sizeof(uint32_t))};
    job->map = map;
    job->nodes = allocate(owner, count, sizeof(uint32_t));
    /* All ones is NOWHERE. */
    job->places = memset(allocate(owner, count, sizeof(uint32_t)), 0xff, count * sizeof(uint32_t));
    job->node_count = 0;
    for (uint32_t rank = 0; rank < job->size; rank++) {
        uint32_t *place = &job->places[nodes[rank]];
        if (*place == NOWHERE) {
            *place = job->node_count++;
            job->nodes[*place] = nodes[rank];
        }
        map->places[rank] = *place;
        map->local_ranks[rank] = map->starts[*place + 1]++;
    }
    job->used_nodes = job->node_count;
    for (uint32_t place = 0; place < count; place++)
        map->starts[place + 1] += map->starts[place];
    for (uint32_t rank = 0; rank < job->size; rank++)
        map->ranks[map->starts[map->places[rank]] + map->local_ranks[rank]] = rank;
}

static uint32_t block_start(const cluster_job_t *job, uint32_t place)
{
    uint32_t larger = job->size % job->used_nodes;
    return place * (job->size / job->used_nodes) + (place < larger ? place : larger);
}

static uint32_t place_of(const cluster_job_t *job, uint32_t rank)
{
    if (job->map)
        return job->map->places[rank];
    if (job->placement == PLACE_CYCLIC)
        return rank % job->used_nodes;
    uint32_t each = job->size / job->used_nodes, larger = job->size % job->used_nodes;
    return rank < larger * (each + 1) ? rank / (each + 1) : (rank - larger) / each;
}

uint32_t job_node_of(const cluster_job_t *job, uint32_t rank)
{
    return job->nodes[place_of(job, rank)];
}

uint32_t job_local_rank(const cluster_job_t *job, uint32_t rank)
{
    if (job->map)
        return job->map->local_ranks[rank];
    return job->placement == PLACE_CYCLIC ? rank / job->used_nodes
                                          : rank - block_start(job, place_of(job, rank));
}

uint32_t job_node_rank(const cluster_job_t *job, uint32_t rank)
{
    return job->first_node_rank[place_of(job, rank)] + job_local_rank(job, rank);
}

uint32_t job_app_of(const cluster_job_t *job, uint32_t rank)
{
    uint32_t low = 0, high = job->app_count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (job->apps[middle].first <= rank)
            low = middle;
        else
            high = middle;
    }
    return low;
}

uint32_t job_local_size(const cluster_job_t *job, uint32_t node)
{
    uint32_t place = job->places[node];
    if (job->map && place != NOWHERE)
        return job->map->starts[place + 1] - job->map->starts[place];
    return place < job->used_nodes
               ? job->size / job->used_nodes + (place < job->size % job->used_nodes)
               : 0;
}

uint32_t job_rank_on(const cluster_job_t *job, uint32_t node, uint32_t local_rank)
{
    uint32_t place = job->places[node];
    if (job->map)
        return job->map->ranks[job->map->starts[place] + local_rank];
    return job->placement == PLACE_CYCLIC ? place + local_rank * job->used_nodes
                                          : block_start(job, place) + local_rank;
}

char *job_command_line(const cluster_job_t *job)
{
    bytes_t line = {0};
    for (uint32_t app = 0; app < job->app_count; app++)
        bytes_join(&line, " : ", job->apps[app].command);
    return bytes_take(&line);
}

char *job_identifier(const cluster_job_t *job)
{
    return mem_format("%u.%u", job->session, job->index);
}

char *job_folder(const char *node_folder, const cluster_job_t *job, uint32_t rank)
{
    return rank == NOWHERE ? mem_format("%s/job%u", node_folder, job->index)
                           : mem_format("%s/job%u/%u", node_folder, job->index, rank);
}

bool cluster_has_programs(const cluster_t *cluster)
{
    bool any = false;
    for (uint32_t job = 0; job < cluster->job_count; job++)
        any |= cluster->jobs[job].program != NULL;
    return any;
}
