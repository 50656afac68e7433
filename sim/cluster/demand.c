#include "sim/cluster/demand.h"

#include "sim/cluster/devices.h"
#include "sim/cluster/hostlist.h"

#include <hwloc.h>

void demand_add(demand_t *demand, pmix_device_type_t type, uint64_t count)
{
    size_t i = 0;
    while (i < demand->total_count && demand->totals[i].type != type)
        i++;
    if (!count)
        return;
    if (i == demand->total_count)
        PUSH(demand->totals, demand->total_count)->type = type;
    if (__builtin_add_overflow(demand->totals[i].count, count, &demand->totals[i].count))
        demand->totals[i].count = SIZE_MAX;
}

bool demand_is_empty(const demand_t *demand)
{
    return !demand->total_count && !demand->named.count;
}

void demand_release(demand_t *demand)
{
    free(demand->totals);
    free(demand->named.items);
    free(demand->excluded.items);
    *demand = (demand_t){0};
}

static uint64_t supply(const cluster_t *cluster, uint32_t node, pmix_device_type_t type)
{
    const node_kind_t *kind = cluster->nodes[node].kind;
    size_t count;
    pmix_device_t *devices;
    switch (type) {
    case PMIX_DEVTYPE_NODE:
        return 1;
    case PMIX_DEVTYPE_MEMORY:
        return kind->memory;
    case PMIX_DEVTYPE_CORE:
        return topology_cores(topology_load(kind->topology, NULL));
    case PMIX_DEVTYPE_HWT:
    case PMIX_DEVTYPE_CPU:
        return (uint64_t)hwloc_get_nbobjs_by_type(topology_load(kind->topology, NULL),
                                                  HWLOC_OBJ_PU);
    default:
        devices = node_devices(cluster, node, type, &count);
        items_free(PMIX_DEVICE, devices, count);
        return count;
    }
}

/* Takes what the node has from what is lacking, and says whether that was anything. */
static bool take_supply(const demand_t *demand, const cluster_t *cluster, uint32_t node,
                        uint64_t *lacking)
{
    bool helped = false;
    for (size_t i = 0; i < demand->total_count; i++) {
        uint64_t offered = lacking[i] ? supply(cluster, node, demand->totals[i].type) : 0;
        lacking[i] -= offered < lacking[i] ? offered : lacking[i];
        helped |= offered != 0;
    }
    return helped;
}

bool demand_choose(const demand_t *demand, const cluster_t *cluster, const bool *available,
                   node_list_t *chosen)
{
    uint64_t *lacking = mem_array(demand->total_count, sizeof(uint64_t));
    bool *usable = mem_copy(available, cluster->node_count * sizeof(bool)), met = true;
    *chosen = (node_list_t){0};
    for (size_t i = 0; i < demand->total_count; i++)
        lacking[i] = demand->totals[i].count;
    for (uint32_t i = 0; i < demand->excluded.count; i++)
        usable[demand->excluded.items[i]] = false;
    for (uint32_t node = 0; node < cluster->node_count; node++)
        usable[node] &= cluster->nodes[node].kind->memory >= demand->node_memory;
    for (uint32_t i = 0; i < demand->named.count; i++)
        met &= usable[demand->named.items[i]];
    for (uint32_t i = 0; i < demand->named.count; i++) {
        uint32_t node = demand->named.items[i];
        if (!usable[node])
            continue;
        *PUSH(chosen->items, chosen->count) = node;
        usable[node] = false;
        take_supply(demand, cluster, node, lacking);
    }
    for (uint32_t node = 0; node < cluster->node_count; node++)
        if (usable[node] && take_supply(demand, cluster, node, lacking))
            *PUSH(chosen->items, chosen->count) = node;
    for (size_t i = 0; i < demand->total_count; i++)
        met &= !lacking[i];
    if (!met) {
        free(chosen->items);
        *chosen = (node_list_t){0};
    }
    free(usable);
    free(lacking);
    return met;
}

bool node_list_read(const cluster_t *cluster, const char *text, node_list_t *list)
{
    char **names = NULL;
    size_t count = 0;
    bool valid = text && !hostlist_expand(text, 2 * (size_t)cluster->node_count, &names, &count);
    for (size_t i = 0; i < count; i++) {
        valid &= (*PUSH(list->items, list->count) = cluster_node(cluster, names[i])) != NOWHERE;
        free(names[i]);
    }
    free(names);
    return valid;
}

char *node_list_text(const cluster_t *cluster, node_list_t list)
{
    bytes_t text = {0};
    for (uint32_t i = 0; i < list.count; i++)
        bytes_join(&text, ",", cluster->nodes[list.items[i]].name);
    return bytes_take(&text);
}
