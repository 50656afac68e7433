/* The section `host`. */
#include "sim/cluster/host_slots.h"
#include "sim/scenario/sections/section.h"

static const yfield_t host_fields[] = {FIELD("without"), {0}};

static void load_host(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    yaml_form(loader, node, host_fields);
    const ynode_t *without = yaml_get(node, "without");
    for (size_t i = 0; i < yaml_count(without); i++) {
        const ynode_t *slot = yaml_at(without, i);
        int index = host_slot_index(yaml_text(loader, slot, ""));
        if (index < 0)
            loader_unknown(loader, slot, "slot of the host's module", slot->text, nth_string,
                           host_slot_names);
        cluster->empty_slots |= UINT64_C(1) << index;
    }
}

const section_t host_section = {FIELD_OF("host", host_fields), load_host};
