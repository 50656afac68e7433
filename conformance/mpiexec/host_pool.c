#include "conformance/mpiexec/host_pool.h"

#include "sim/cluster/hosts.h"
#include "sim/scenario/yaml/inputs.h"

#include <pmixsim/mem.h>
#include <sys/param.h>

pool_host_t *host_pool_find(const host_pool_t *pool, const char *name)
{
    return map_get(&pool->by_name, TEXT_KEY(name));
}

static pool_host_t *add_host(host_pool_t *pool, const char *name)
{
    pool_host_t *host = *PUSH(pool->hosts, pool->count) = NEW(pool_host_t);
    host->name = mem_strdup(name);
    map_put(&pool->by_name, TEXT_KEY(host->name), host);
    return host;
}

static char *add_slots(host_pool_t *pool, const listed_host_t *entry, uint32_t slots)
{
    pool_host_t *host = host_pool_find(pool, entry->name);
    if (!host && pool->count == MAX_NODES)
        return mem_format("there are more than %d hosts", MAX_NODES);
    if (!host)
        host = add_host(pool, entry->name);
    host->slots += slots;
    host->max_slots = MAX(host->max_slots, entry->max_slots);
    host->counted |= entry->slots || entry->max_slots;
    if (host->slots > MAX_RANKS_PER_NODE)
        return mem_format("%s has more than %d slots", host->name, MAX_RANKS_PER_NODE);
    if (host->max_slots && host->slots > host->max_slots)
        return mem_format("%s has more slots in all than its max_slots", host->name);
    return NULL;
}

static char *add_listed(void *pool, const listed_host_t *entry)
{
    return add_slots(pool, entry, entry->slots ? entry->slots : 1);
}

static char *add_line(void *pool, const listed_host_t *entry)
{
    uint32_t stated = entry->slots ? entry->slots : entry->max_slots;
    return add_slots(pool, entry, stated ? stated : 1);
}

char *host_pool_add_lists(host_pool_t *pool, char *const *lists)
{
    char *problem = NULL;
    for (; lists && *lists && !problem; lists++)
        problem = hosts_walk_list(*lists, add_listed, pool);
    char *error = problem ? mem_format("pmixsim: --host: %s", problem) : NULL;
    free(problem);
    return error;
}

char *host_pool_add_file(host_pool_t *pool, const char *path)
{
    inputs_note(path);
    char *error = hosts_walk_file(path, add_line, pool);
    for (size_t i = 0; i < pool->count; i++) {
        pool_host_t *host = pool->hosts[i];
        host->counted |= host->slots > 1;
        if (!host->counted)
            host->slots = 0;
    }
    return error;
}

void host_pool_add_nodes(host_pool_t *pool, const cluster_t *cluster, uint32_t count)
{
    for (const node_t *node = cluster->nodes; node < cluster->nodes + count; node++)
        add_host(pool, node->name)->counted = node->kind->slots;
}

void host_pool_release(host_pool_t *pool)
{
    for (size_t i = 0; i < pool->count; i++) {
        free(pool->hosts[i]->name);
        free(pool->hosts[i]);
    }
    free((void *)pool->hosts);
    map_clear(&pool->by_name, NULL);
}
