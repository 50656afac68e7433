/* Series: one entry of a list or map that stands for many.
 *
 * A text in a list, or the key of a map's entry, that has "${n=0..9}" is repeated for each of those
 * numbers, and "${n}" is the number elsewhere in it and in the entry's value. In a list, the map
 * {"${n=0..9}": ITEM} stands for that many of ITEM. */
#ifndef SIM_SCENARIO_YAML_SERIES_H
#define SIM_SCENARIO_YAML_SERIES_H

#include "sim/scenario/yaml/loader.h"

/* The node, which may be NULL, with every series in it written out. */
const ynode_t *series_expand(loader_t *loader, const ynode_t *node);

#endif
