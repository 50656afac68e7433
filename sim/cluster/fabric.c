#include "sim/cluster/fabric.h"

#include <sys/param.h>

static void release_fabrics(void *part)
{
    fabrics_t *fabrics = part;
    for (size_t i = 0; i < fabrics->count; i++)
        infos_free(&fabrics->items[i].properties);
}

const part_kind_t fabrics_part = {sizeof(fabrics_t), release_fabrics};

const fabrics_t *cluster_fabrics(const cluster_t *cluster)
{
    static const fabrics_t none;
    const fabrics_t *fabrics = parts_find(&cluster->sections, &fabrics_part);
    return fabrics ? fabrics : &none;
}

static const char *const named_by[] = {PMIX_FABRIC_PLANE, PMIX_FABRIC_IDENTIFIER,
                                       PMIX_FABRIC_VENDOR};

bool fabric_selectors_are_valid(infos_t selectors)
{
    const pmix_value_t *index = infos_find(selectors, PMIX_FABRIC_INDEX);
    for (size_t i = 0; i < COUNT_OF(named_by); i++)
        if (infos_find(selectors, named_by[i]) && !infos_string(selectors, named_by[i]))
            return false;
    return !index || index->type == PMIX_SIZE || value_integer(index, &(int64_t){0});
}

bool fabric_is_selected(const fabric_t *fabric, infos_t selectors)
{
    const char *const own[] = {fabric->plane, fabric->identifier, fabric->vendor};
    int64_t index = (int64_t)fabric->index;
    for (size_t i = 0; i < COUNT_OF(named_by); i++) {
        const char *wanted = infos_string(selectors, named_by[i]);
        if (wanted && strcmp(wanted, own[i]) != 0)
            return false;
    }
    return infos_integer(selectors, PMIX_FABRIC_INDEX, index, index, &index);
}

uint32_t fabric_switch_of(const fabric_t *fabric, uint32_t place)
{
    return place / fabric->nodes_per_switch;
}

char *fabric_switch_name(const fabric_t *fabric, uint32_t number)
{
    return mem_format("%s-switch%u", fabric->plane, number);
}

void fabric_coordinates(const fabric_t *fabric, uint32_t place,
                        uint32_t coordinates[FABRIC_DIMENSIONS])
{
    coordinates[0] = fabric_switch_of(fabric, place) / fabric->switches_per_group;
    coordinates[1] = fabric_switch_of(fabric, place) % fabric->switches_per_group;
    coordinates[2] = place % fabric->nodes_per_switch;
}

void fabric_shape(const fabric_t *fabric, uint32_t shape[FABRIC_DIMENSIONS])
{
    uint32_t last = fabric_switch_of(fabric, fabric->count - 1);
    shape[0] = last / fabric->switches_per_group + 1;
    shape[1] = MIN(last + 1, fabric->switches_per_group);
    shape[2] = MIN(fabric->count, fabric->nodes_per_switch);
}

/* The places fall into blocks of `size`. Sets the cost to each place in the block of `from`. */
static void cost_block(const fabric_t *fabric, uint32_t from, uint64_t size, uint16_t cost,
                       uint16_t *costs)
{
    size_t first = from - from % size;
    size_t count = MIN(size, fabric->count - first);
    costs[first] = cost;
    for (size_t done = 1; done < count; done *= 2) /* a memset of two-byte items */
        memcpy(costs + first + done, costs + first, MIN(done, count - done) * sizeof(*costs));
}

void fabric_costs_from(const fabric_t *fabric, uint32_t from, uint16_t *costs)
{
    enum { ONE_SWITCH = 1, ONE_GROUP = 2, TWO_GROUPS = 4 };

    uint64_t group = (uint64_t)fabric->nodes_per_switch * fabric->switches_per_group;
    cost_block(fabric, from, fabric->count, TWO_GROUPS, costs);
    cost_block(fabric, from, group, ONE_GROUP, costs);
    cost_block(fabric, from, fabric->nodes_per_switch, ONE_SWITCH, costs);
    costs[from] = 0;
}
