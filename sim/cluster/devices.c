#include "sim/cluster/devices.h"

#include "sim/cluster/fabric.h"

const part_kind_t devices_part = {sizeof(declared_devices_t), NULL};

topology_t *node_topology(const cluster_t *cluster, uint32_t node)
{
    return topology_load(cluster->nodes[node].kind->topology, NULL);
}

static placed_device_t *find(placed_device_t *devices, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(devices[i].name, name) == 0)
            return &devices[i];
    return NULL;
}

placed_device_t *node_placed_devices(const cluster_t *cluster, uint32_t node, size_t *count)
{
    const declared_devices_t *declared = parts_find(&cluster->sections, &devices_part);
    const fabrics_t *fabrics = cluster_fabrics(cluster);
    topology_t *topology = node_topology(cluster, node);
    hwloc_const_bitmap_t whole = topology_binding(topology, BIND_NONE, 0);
    placed_device_t *devices = topology_devices(topology, count);
    for (size_t i = 0; declared && i < declared->count; i++) {
        declared_device_t own = declared->items[i].by_node[node];
        if (!own.type)
            continue;
        placed_device_t *old = find(devices, *count, declared->items[i].name);
        *(old ? old : PUSH(devices, *count)) = (placed_device_t){
            declared->items[i].name, own.type,
            own.package < 0 ? whole : topology_binding(topology, BIND_PACKAGE, own.package)};
    }
    for (const fabric_t *fabric = fabrics->items; fabric < fabrics->items + fabrics->count;
         fabric++)
        if (fabric->places[node] != NOWHERE && !find(devices, *count, fabric->device))
            *PUSH(devices, *count) = (placed_device_t){fabric->device, PMIX_DEVTYPE_NETWORK, whole};
    return devices;
}

pmix_device_t *node_devices(const cluster_t *cluster, uint32_t node, pmix_device_type_t types,
                            size_t *count)
{
    size_t all;
    placed_device_t *placed = node_placed_devices(cluster, node, &all);
    pmix_device_t *devices = NULL;
    *count = 0;
    for (size_t i = 0; i < all; i++)
        if (!types || types & placed[i].type)
            *PUSH(devices, *count) =
                (pmix_device_t){device_uuid(cluster->nodes[node].name, placed[i].name),
                                mem_strdup(placed[i].name), placed[i].type};
    free(placed);
    return devices;
}
