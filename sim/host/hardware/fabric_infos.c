#include "sim/host/hardware/fabric_infos.h"

#include <pmixsim/hardware.h>

/* Takes over `text`. */
static void add_text(infos_t *infos, const char *key, char *text)
{
    *(char **)value_make(&infos_slot(infos, key)->value, PMIX_STRING) = text;
}

static const char *hostname_at(const cluster_t *cluster, const fabric_t *fabric, uint32_t place)
{
    return cluster->nodes[fabric->nodes[place]].name;
}

/* "0:a,b;1:c,d". */
static char *groups_text(const cluster_t *cluster, const fabric_t *fabric)
{
    bytes_t text = {0};
    for (uint32_t place = 0; place < fabric->count; place++) {
        uint32_t at[FABRIC_DIMENSIONS];
        fabric_coordinates(fabric, place, at);
        if (at[1] || at[2])
            bytes_print(&text, ",");
        else
            bytes_print(&text, "%s%u:", place ? ";" : "", at[0]);
        bytes_print(&text, "%s", hostname_at(cluster, fabric, place));
    }
    return bytes_take(&text);
}

void fabric_describe(const cluster_t *cluster, const fabric_t *fabric, infos_t *infos)
{
    uint32_t shape[FABRIC_DIMENSIONS];
    fabric_shape(fabric, shape);
    infos_add(infos, PMIX_FABRIC_VENDOR, fabric->vendor, PMIX_STRING);
    infos_add(infos, PMIX_FABRIC_IDENTIFIER, fabric->identifier, PMIX_STRING);
    infos_add(infos, PMIX_FABRIC_NUM_DEVICES, &(size_t){fabric->count}, PMIX_SIZE);
    infos_add(infos, PMIX_FABRIC_INDEX, &fabric->index, PMIX_SIZE);
    infos_add(infos, PMIX_FABRIC_PLANE, fabric->plane, PMIX_STRING);
    add_text(infos, PMIX_FABRIC_GROUPS, groups_text(cluster, fabric));
    infos_add(infos, PMIX_FABRIC_DIMS, &(uint32_t){FABRIC_DIMENSIONS}, PMIX_UINT32);
    infos_add(infos, PMIX_FABRIC_SHAPE, &(pmix_data_array_t){PMIX_UINT32, FABRIC_DIMENSIONS, shape},
              PMIX_DATA_ARRAY);
    add_text(infos, PMIX_FABRIC_SHAPE_STRING, mem_format("%ux%ux%u", shape[0], shape[1], shape[2]));
}

char *adapter_uuid(const cluster_t *cluster, adapter_t adapter)
{
    return device_uuid(hostname_at(cluster, adapter.fabric, adapter.place), adapter.fabric->device);
}

/* The logical view is the hierarchy. The physical one is the cabling: a switch, and its port. */
void adapter_locate(const cluster_t *cluster, adapter_t adapter, pmix_geometry_t *geometry)
{
    uint32_t logical[FABRIC_DIMENSIONS];
    fabric_coordinates(adapter.fabric, adapter.place, logical);
    uint32_t physical[] = {fabric_switch_of(adapter.fabric, adapter.place), logical[2]};
    pmix_coord_t views[] = {
        {PMIX_COORD_LOGICAL_VIEW, mem_copy(logical, sizeof(logical)), COUNT_OF(logical)},
        {PMIX_COORD_PHYSICAL_VIEW, mem_copy(physical, sizeof(physical)), COUNT_OF(physical)}};
    *geometry = (pmix_geometry_t){adapter.fabric->index, adapter_uuid(cluster, adapter),
                                  mem_strdup(adapter.fabric->device),
                                  mem_copy(views, sizeof(views)), COUNT_OF(views)};
}

void adapter_describe(const cluster_t *cluster, const controller_t *controller, adapter_t adapter,
                      infos_t *infos)
{
    const fabric_t *fabric = adapter.fabric;
    uint32_t node = fabric->nodes[adapter.place], place = adapter.place;
    pmix_link_state_t state =
        !controller || controller->nodes[node] == NODE_UP ? PMIX_LINK_UP : PMIX_LINK_DOWN;
    add_text(infos, PMIX_DEVICE_ID, adapter_uuid(cluster, adapter));
    infos_add(infos, PMIX_HOSTNAME, cluster->nodes[node].name, PMIX_STRING);
    infos_add(infos, PMIX_NODEID, &node, PMIX_UINT32);
    infos_add(infos, PMIX_FABRIC_DEVICE_NAME, fabric->device, PMIX_STRING);
    infos_add(infos, PMIX_FABRIC_DEVICE_VENDOR, fabric->vendor, PMIX_STRING);
    infos_add(infos, PMIX_FABRIC_DEVICE_BUS_TYPE, "PCI", PMIX_STRING);
    add_text(infos, PMIX_FABRIC_DEVICE_PCI_DEVID,
             mem_format("0000:%02zx:00:00", fabric->index + 1));
    infos_add(infos, PMIX_FABRIC_DEVICE_INDEX, &place, PMIX_UINT32);
    /* A MAC address from the range that is locally administered. */
    add_text(infos, PMIX_FABRIC_DEVICE_ADDRESS,
             mem_format("02:00:%02zx:%02x:%02x:%02x", fabric->index, place >> 16, place >> 8 & 0xff,
                        place & 0xff));
    infos_add(infos, PMIX_FABRIC_DEVICE_STATE, &state, PMIX_LINK_STATE);
    infos_add(infos, PMIX_FABRIC_PLANE, fabric->plane, PMIX_STRING);
    add_text(infos, PMIX_FABRIC_SWITCH,
             fabric_switch_name(fabric, fabric_switch_of(fabric, place)));
    adapter_locate(
        cluster, adapter,
        value_make(&infos_slot(infos, PMIX_FABRIC_DEVICE_COORDINATES)->value, PMIX_GEOMETRY));
    for (size_t i = 0; i < fabric->properties.count; i++)
        infos_append(infos, &fabric->properties.items[i]);
}

static const char *const naming[] = {PMIX_DEVICE_ID, PMIX_FABRIC_DEVICE_NAME, PMIX_FABRIC_SWITCH};

bool selects_adapter(infos_t selectors)
{
    for (size_t i = 0; i < COUNT_OF(naming); i++)
        if (infos_find(selectors, naming[i]))
            return true;
    return infos_find(selectors, PMIX_FABRIC_DEVICE_INDEX) != NULL;
}

/* Takes over `own`. True if nothing is wanted. */
static bool is_wanted(const char *wanted, char *own)
{
    bool same = !wanted || strcmp(wanted, own) == 0;
    free(own);
    return same;
}

static bool is_selected(const cluster_t *cluster, infos_t selectors, adapter_t adapter)
{
    const fabric_t *fabric = adapter.fabric;
    const char *id = infos_string(selectors, PMIX_DEVICE_ID),
               *name = infos_string(selectors, PMIX_FABRIC_DEVICE_NAME);
    return (!name || strcmp(name, fabric->device) == 0) &&
           infos_integer(selectors, PMIX_FABRIC_DEVICE_INDEX, adapter.place, adapter.place,
                         &(int64_t){0}) &&
           (is_wanted(id, adapter_uuid(cluster, adapter)) || strcmp(id, fabric->device) == 0) &&
           is_wanted(infos_string(selectors, PMIX_FABRIC_SWITCH),
                     fabric_switch_name(fabric, fabric_switch_of(fabric, adapter.place)));
}

pmix_status_t adapters_select(const cluster_t *cluster, infos_t selectors, uint32_t node,
                              bool anywhere, adapter_t **adapters, size_t *count)
{
    const fabrics_t *fabrics = cluster_fabrics(cluster);
    const char *id = infos_string(selectors, PMIX_DEVICE_ID);
    bool valid = fabric_selectors_are_valid(selectors) &&
                 infos_integer(selectors, PMIX_FABRIC_DEVICE_INDEX, 0, UINT32_MAX, &(int64_t){0});
    *adapters = NULL;
    *count = 0;
    for (size_t i = 0; i < COUNT_OF(naming); i++)
        valid &= !infos_find(selectors, naming[i]) || infos_string(selectors, naming[i]);
    if (!valid)
        return PMIX_ERR_BAD_PARAM;
    for (const fabric_t *fabric = fabrics->items; fabric < fabrics->items + fabrics->count;
         fabric++) {
        bool on_any_node = anywhere && ((id && strcmp(id, fabric->device) != 0) ||
                                        infos_find(selectors, PMIX_FABRIC_DEVICE_INDEX) ||
                                        infos_find(selectors, PMIX_FABRIC_SWITCH));
        uint32_t first = on_any_node ? 0 : fabric->places[node],
                 end = on_any_node ? fabric->count : first + 1;
        if (first == NOWHERE || !fabric_is_selected(fabric, selectors))
            continue;
        for (uint32_t place = first; place < end; place++)
            if (is_selected(cluster, selectors, (adapter_t){fabric, place}))
                *PUSH(*adapters, *count) = (adapter_t){fabric, place};
    }
    return *count ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND;
}
