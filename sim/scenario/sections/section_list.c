/* Every optional section, in the order of loading. */
#include "sim/scenario/sections/section.h"

/* The order also decides which of two mistakes is reported, and the order of the schema's
 * properties. */
const section_t *const optional_sections[] = {
    &network_section,         &host_section,           &queues_section,
    &allocations_section, /* after the queues, which an allocation names */
    &resource_blocks_section, &storage_section,        &devices_section,
    &process_sets_section,    &resource_usage_section, &fabric_section,
    &credentials_section,     &log_channels_section,   NULL,
};
