/* The section `fabric`. */
#include "sim/cluster/fabric.h"
#include "sim/scenario/sections/entries.h"

static void load_properties(loader_t *loader, const ynode_t *entry, infos_t *properties)
{
    static const struct {
        const char *field, *key;
        pmix_data_type_t type;
    } rows[] = {{"type", PMIX_FABRIC_DEVICE_TYPE, PMIX_STRING},
                {"product", PMIX_FABRIC_DEVICE_VENDORID, PMIX_STRING},
                {"driver", PMIX_FABRIC_DEVICE_DRIVER, PMIX_STRING},
                {"firmware", PMIX_FABRIC_DEVICE_FIRMWARE, PMIX_STRING},
                {"mtu", PMIX_FABRIC_DEVICE_MTU, PMIX_SIZE},
                {"speed", PMIX_FABRIC_DEVICE_SPEED, PMIX_SIZE}};

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const ynode_t *node = yaml_get(entry, rows[i].field);
        if (node && rows[i].type == PMIX_STRING)
            infos_add(properties, rows[i].key, yaml_text(loader, node, ""), PMIX_STRING);
        else if (node)
            infos_add(properties, rows[i].key,
                      &(size_t){(size_t)yaml_integer(loader, node, 1, INT64_MAX, 0)}, PMIX_SIZE);
    }
}

static void load_wiring(loader_t *loader, const ynode_t *entry, const cluster_t *cluster,
                        fabric_t *fabric)
{
    const ynode_t *where = yaml_get(entry, "nodes");
    uint32_t *nodes = where ? load_node_list(loader, where, cluster, &fabric->count)
                            : LOADER_NEW(loader, uint32_t, fabric->count = cluster->node_count);
    loader_charge(loader, entry, cluster->node_count * sizeof(uint32_t) * 2);
    fabric->nodes = nodes;
    fabric->places = LOADER_NEW(loader, uint32_t, cluster->node_count);
    memset(fabric->places, 0xff, cluster->node_count * sizeof(uint32_t));
    for (uint32_t place = 0; place < fabric->count; place++) {
        nodes[place] = where ? nodes[place] : place;
        fabric->places[nodes[place]] = place;
    }
    fabric->nodes_per_switch = (uint32_t)yaml_integer(loader, yaml_get(entry, "nodes_per_switch"),
                                                      1, MAX_NODES, MAX_NODES);
    fabric->switches_per_group = (uint32_t)yaml_integer(
        loader, yaml_get(entry, "switches_per_group"), 1, MAX_NODES, MAX_NODES);
    if (fabric->count > MAX_COSTED_DEVICES)
        return;
    loader_charge(loader, entry, sizeof(uint16_t) * fabric->count * fabric->count);
    fabric->costs = LOADER_NEW(loader, uint16_t, fabric->count * fabric->count);
    for (uint32_t from = 0; from < fabric->count; from++)
        fabric_costs_from(fabric, from, fabric->costs + (size_t)from * fabric->count);
}

static void check_distinct(loader_t *loader, const ynode_t *entry, const cluster_t *cluster,
                           const fabric_t *fabric, const fabric_t *other)
{
    if (strcmp(fabric->plane, other->plane) == 0)
        loader_fail(loader, entry, "the plane \"%s\" is repeated", fabric->plane);
    for (uint32_t i = 0; i < fabric->count && strcmp(fabric->device, other->device) == 0; i++)
        if (other->places[fabric->nodes[i]] != NOWHERE)
            loader_fail(loader, entry, "the device \"%s\" of node \"%s\" is already in \"%s\"",
                        fabric->device, cluster->nodes[fabric->nodes[i]].name, other->plane);
}

static const char *name_or(loader_t *loader, const ynode_t *entry, const char *field,
                           const char *otherwise)
{
    const char *name = load_entry_name(loader, yaml_get(entry, field));
    return name ? name : otherwise;
}

static const yfield_t fabric_fields[] = {FIELD("identifier"),
                                         FIELD("vendor"),
                                         FIELD("plane"),
                                         FIELD("device"),
                                         FIELD("nodes"),
                                         FIELD("nodes_per_switch"),
                                         FIELD("switches_per_group"),
                                         FIELD("type"),
                                         FIELD("product"),
                                         FIELD("driver"),
                                         FIELD("firmware"),
                                         FIELD("mtu"),
                                         FIELD("speed"),
                                         {0}};

static void load_fabrics(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    fabrics_t *fabrics = parts_get(&cluster->sections, &fabrics_part);
    if (yaml_count(node) > MAX_FABRICS)
        loader_fail(loader, node, "there are more than %d fabrics", MAX_FABRICS);
    for (size_t i = 0; i < yaml_count(node); i++) {
        const ynode_t *entry = yaml_at(node, i);
        yaml_form(loader, entry, fabric_fields);
        fabric_t *fabric = &fabrics->items[fabrics->count++];
        fabric->index = i;
        fabric->identifier = load_entry_name(loader, yaml_need(loader, entry, "identifier"));
        fabric->vendor = yaml_text(loader, yaml_get(entry, "vendor"), "pmixsim");
        fabric->plane = name_or(loader, entry, "plane", loader_format(loader, "plane%zu", i));
        fabric->device = name_or(loader, entry, "device", loader_format(loader, "net%zu", i));
        load_properties(loader, entry, &fabric->properties);
        load_wiring(loader, entry, cluster, fabric);
        for (size_t other = 0; other < i; other++)
            check_distinct(loader, entry, cluster, fabric, &fabrics->items[other]);
    }
}

const section_t fabric_section = {FIELD_OF("fabric", fabric_fields), load_fabrics};
