/* The section `devices`. */
#include "sim/cluster/devices.h"
#include "sim/scenario/entries.h"

static uint16_t *types_by_node(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    declared_devices_t *declared = parts_get(&cluster->sections, &devices_part);
    const char *name = load_entry_name(loader, node);
    for (size_t i = 0; i < declared->count; i++)
        if (strcmp(declared->items[i].name, name) == 0)
            return declared->items[i].types;
    if (declared->count == MAX_DEVICE_NAMES)
        loader_fail(loader, node, "there are more than %d names of devices", MAX_DEVICE_NAMES);
    declared->items[declared->count].name = name;
    return declared->items[declared->count++].types =
               LOADER_NEW(loader, uint16_t, cluster->node_count);
}

static void load_devices(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    for (size_t i = 0; i < load_entry_count(loader, node); i++) {
        const ynode_t *entry = yaml_at(node, i), *where = yaml_get(entry, "nodes");
        YAML_FIELDS(loader, entry, "name", "type", "nodes");
        const ynode_t *name = yaml_need(loader, entry, "name");
        uint16_t *types = types_by_node(loader, name, cluster);
        uint16_t type = (uint16_t)load_entry_flags(loader, yaml_need(loader, entry, "type"),
                                                   &pmix_device_type_t_names, "type of device");
        uint32_t count = cluster->node_count;
        const uint32_t *nodes = where ? load_node_list(loader, where, cluster, &count) : NULL;
        for (uint32_t n = 0; n < count; n++) {
            uint32_t index = nodes ? nodes[n] : n;
            if (types[index])
                loader_fail(loader, name, "node \"%s\" already has a device \"%s\"",
                            cluster->nodes[index].name, name->text);
            types[index] = type;
        }
    }
}

SECTION("devices", 65, load_devices);
