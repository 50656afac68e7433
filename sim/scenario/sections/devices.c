/* The section `devices`. */
#include "sim/cluster/devices.h"
#include "sim/scenario/sections/entries.h"

static declared_device_t *by_node(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    declared_devices_t *declared = parts_get(&cluster->sections, &devices_part);
    const char *name = load_entry_name(loader, node);
    for (size_t i = 0; i < declared->count; i++)
        if (strcmp(declared->items[i].name, name) == 0)
            return declared->items[i].by_node;
    if (declared->count == MAX_DEVICE_NAMES)
        loader_fail(loader, node, "there are more than %d names of devices", MAX_DEVICE_NAMES);
    loader_charge(loader, node, cluster->node_count * sizeof(declared_device_t));
    declared->items[declared->count].name = name;
    return declared->items[declared->count++].by_node =
               LOADER_NEW(loader, declared_device_t, cluster->node_count);
}

static const yfield_t device_fields[] = {
    FIELD("name"), FIELD("type"), FIELD("nodes"), FIELD("package"), {0}};

static void load_devices(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    for (size_t i = 0; i < load_entry_count(loader, node); i++) {
        const ynode_t *entry = yaml_at(node, i), *where = yaml_get(entry, "nodes");
        yaml_form(loader, entry, device_fields);
        const ynode_t *name = yaml_need(loader, entry, "name");
        declared_device_t *devices = by_node(loader, name, cluster);
        const ynode_t *attached = yaml_get(entry, "package");
        int16_t package = (int16_t)yaml_integer(loader, attached, 0, INT16_MAX, -1);
        uint16_t type = (uint16_t)load_entry_flags(loader, yaml_need(loader, entry, "type"),
                                                   &pmix_device_type_t_names, "type of device");
        uint32_t count = cluster->node_count;
        const uint32_t *nodes = where ? load_node_list(loader, where, cluster, &count) : NULL;
        for (uint32_t n = 0; n < count; n++) {
            uint32_t index = nodes ? nodes[n] : n;
            if (devices[index].type)
                loader_fail(loader, name, "node \"%s\" already has a device \"%s\"",
                            cluster->nodes[index].name, name->text);
            if (attached && (uint32_t)package >= topology_packages(node_topology(cluster, index)))
                loader_fail(loader, attached, "node \"%s\" has no package %d",
                            cluster->nodes[index].name, package);
            devices[index] = (declared_device_t){type, package};
        }
    }
}

const section_t devices_section = {FIELD_OF("devices", device_fields), load_devices};
