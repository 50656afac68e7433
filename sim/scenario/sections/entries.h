/* What the sections that list the cluster's resources have in common. Each function ends the load
 * if it finds a mistake. */
#ifndef SIM_SCENARIO_SECTIONS_ENTRIES_H
#define SIM_SCENARIO_SECTIONS_ENTRIES_H

#include "sim/scenario/sections/section.h"

enum { MAX_SECTION_ENTRIES = 1000 };

/* The length of a section's list, which must be within the limit. */
size_t load_entry_count(loader_t *loader, const ynode_t *section);
/* A name that can stand in a comma-delimited list. NULL for a NULL node. */
const char *load_entry_name(loader_t *loader, const ynode_t *node);
/* The union of one constant or a list of them, which must not be empty. */
uint64_t load_entry_flags(loader_t *loader, const ynode_t *node, const constants_t *group,
                          const char *what);

#endif
