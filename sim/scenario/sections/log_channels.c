/* The section `log_channels`. */
#include "sim/cluster/log_channels.h"
#include "sim/scenario/sections/entries.h"

static void load_log_channels(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    unsigned *channels = parts_get(&cluster->sections, &log_channels_part);
    for (size_t i = 0; i < load_entry_count(loader, node); i++)
        *channels |=
            1U << yaml_choice(loader, yaml_at(node, i), "log channel", log_channel_names, 0);
}

const section_t log_channels_section = {FIELD_AMONG("log_channels", log_channel_names),
                                        load_log_channels};
