#include "sim/cluster/devices.h"

#include <hwloc.h>
#include <pmixsim/mem.h>

const part_kind_t devices_part = {sizeof(declared_devices_t), NULL};

static pmix_device_type_t device_type(hwloc_obj_t object)
{
    static const pmix_device_type_t types[] = {[HWLOC_OBJ_OSDEV_BLOCK] = PMIX_DEVTYPE_BLOCK,
                                               [HWLOC_OBJ_OSDEV_GPU] = PMIX_DEVTYPE_GPU,
                                               [HWLOC_OBJ_OSDEV_NETWORK] = PMIX_DEVTYPE_NETWORK,
                                               [HWLOC_OBJ_OSDEV_OPENFABRICS] =
                                                   PMIX_DEVTYPE_OPENFABRICS,
                                               [HWLOC_OBJ_OSDEV_DMA] = PMIX_DEVTYPE_DMA,
                                               [HWLOC_OBJ_OSDEV_COPROC] = PMIX_DEVTYPE_COPROC};
    size_t type = object->attr->osdev.type;
    return type < COUNT_OF(types) ? types[type] : PMIX_DEVTYPE_UNKNOWN;
}

static bool is_declared(const declared_devices_t *declared, uint32_t node, const char *name)
{
    for (size_t i = 0; declared && i < declared->count; i++)
        if (declared->items[i].types[node] && strcmp(declared->items[i].name, name) == 0)
            return true;
    return false;
}

/* Nodes share a topology file, so no address in it could make a uuid unique. */
static pmix_device_t device_on(const node_t *node, const char *name, pmix_device_type_t type)
{
    return (pmix_device_t){mem_format("%s:%s", node->name, name), mem_strdup(name), type};
}

pmix_device_t *node_devices(const cluster_t *cluster, uint32_t node, pmix_device_type_t types,
                            size_t *count)
{
    const declared_devices_t *declared = parts_find(&cluster->sections, &devices_part);
    const node_t *owner = &cluster->nodes[node];
    topology_t *topology = topology_load(owner->kind->topology, NULL);
    pmix_device_t *devices = NULL;
    *count = 0;
    for (hwloc_obj_t object = NULL; (object = hwloc_get_next_osdev(topology, object));)
        if (object->name && (!types || (types & device_type(object))) &&
            !is_declared(declared, node, object->name))
            *PUSH(devices, *count) = device_on(owner, object->name, device_type(object));
    for (size_t i = 0; declared && i < declared->count; i++) {
        pmix_device_type_t type = declared->items[i].types[node];
        if (types ? type & types : type)
            *PUSH(devices, *count) = device_on(owner, declared->items[i].name, type);
    }
    return devices;
}
