/* Reads the processes that an entry of a section names. */
#ifndef SIM_SCENARIO_SECTIONS_MEMBERS_H
#define SIM_SCENARIO_SECTIONS_MEMBERS_H

#include "sim/cluster/process_sets.h"
#include "sim/scenario/sections/entries.h"

/* One selector or a list, which names at least one process and none twice. The runs are in the
 * order of jobs and ranks, and are the loader's. */
const member_run_t *load_members(loader_t *loader, const ynode_t *node, const cluster_t *cluster,
                                 size_t *count);

#endif
