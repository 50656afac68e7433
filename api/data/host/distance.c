/* A topology's devices, and how far they are from a binding. */
#include <pmixsim/hardware.h>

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

placed_device_t *topology_devices(hwloc_topology_t topology, size_t *count)
{
    placed_device_t *devices = NULL;
    *count = 0;
    for (hwloc_obj_t object = NULL; (object = hwloc_get_next_osdev(topology, object));)
        if (object->name)
            *PUSH(devices, *count) =
                (placed_device_t){object->name, device_type(object),
                                  hwloc_get_non_io_ancestor_obj(topology, object)->cpuset};
    return devices;
}

char *device_uuid(const char *hostname, const char *name)
{
    return mem_format("%s:%s", hostname, name);
}

/* Both stay UINT16_MAX if the topology has none of the PUs. */
static void measure(hwloc_topology_t topology, hwloc_const_bitmap_t pus, hwloc_const_bitmap_t near,
                    pmix_device_distance_t *distance)
{
    distance->mindist = distance->maxdist = UINT16_MAX;
    for (hwloc_obj_t pu = NULL; (pu = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_PU, pu));) {
        uint16_t levels = 0;
        if (!hwloc_bitmap_intersects(pu->cpuset, pus))
            continue;
        for (hwloc_obj_t at = pu; at && !hwloc_bitmap_isincluded(near, at->cpuset); at = at->parent)
            levels++;
        if (distance->mindist == UINT16_MAX || levels > distance->maxdist)
            distance->maxdist = levels;
        if (levels < distance->mindist)
            distance->mindist = levels;
    }
}

/* Several types add up. 0 stands for all. */
static bool read_types(infos_t directives, pmix_device_type_t *types)
{
    *types = 0;
    for (size_t i = 0; i < directives.count; i++) {
        const pmix_info_t *info = &directives.items[i];
        int64_t mask = info->value.type == PMIX_DEVTYPE ? (int64_t)info->value.data.devtype : 0;
        if (PMIX_CHECK_KEY(info, PMIX_DEVICE_ID) && !infos_string(INFOS(info, 1), PMIX_DEVICE_ID))
            return false;
        if (!PMIX_CHECK_KEY(info, PMIX_DEVICE_TYPE))
            continue;
        if (info->value.type != PMIX_DEVTYPE && !value_integer(&info->value, &mask))
            return false;
        *types |= (pmix_device_type_t)mask;
    }
    return true;
}

/* Whether the directives name this device, or none. */
static bool is_named(infos_t directives, const char *uuid, const char *name)
{
    for (size_t i = 0; i < directives.count; i++) {
        const char *id = infos_string(INFOS(&directives.items[i], 1), PMIX_DEVICE_ID);
        if (id && (strcmp(id, uuid) == 0 || strcmp(id, name) == 0))
            return true;
    }
    return !infos_find(directives, PMIX_DEVICE_ID);
}

pmix_status_t device_distances(const machine_t *machine, hwloc_const_bitmap_t pus,
                               infos_t directives, pmix_value_t *value)
{
    pmix_device_distance_t *found = NULL;
    pmix_device_type_t types;
    size_t count = 0;
    if (!read_types(directives, &types))
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < machine->device_count; i++) {
        const placed_device_t *device = &machine->devices[i];
        char *uuid = device_uuid(machine->hostname, device->name);
        if (!(types ? device->type & types : device->type) ||
            !is_named(directives, uuid, device->name)) {
            free(uuid);
            continue;
        }
        pmix_device_distance_t *distance = PUSH(found, count);
        *distance = (pmix_device_distance_t){uuid, mem_strdup(device->name), device->type, 0, 0};
        measure(machine->topology, pus, device->near, distance);
    }
    if (!count)
        return PMIX_ERR_NOT_FOUND;
    value_adopt_array(value, PMIX_DEVICE_DIST, found, count);
    return PMIX_SUCCESS;
}
