/* What the scenario says of the current rank's node. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_MACHINE_H
#define SIM_PROGRAM_PRELOAD_NODE_MACHINE_H

#include "sim/program/preload/rank.h"

#include <hwloc.h>

/* Whether a call is a rank's own. Our library's calls, like the simulator's, are about the real
 * machine. The other functions are only for a rank. */
static inline bool machine_is_virtual(void)
{
    return current_thread && !current_thread->in_pmix;
}

uint32_t machine_index(void);
const node_t *machine_node(void);
/* All ranks share it, and may not change it. */
hwloc_topology_t machine_topology(void);
unsigned machine_count(hwloc_obj_type_t type);
/* The number that the kernel would give the object of that type above a PU, or 0 without one. */
unsigned machine_number_above(hwloc_obj_t pu, hwloc_obj_type_t type);
/* The number of the NUMA node that is nearest to a PU. */
unsigned machine_numa_node_of(unsigned pu);

/* The kernel's two ways to write a set: "0-3,8" and "0000010f". */
void machine_print_list(bytes_t *out, hwloc_const_bitmap_t set);
void machine_print_mask(bytes_t *out, hwloc_const_bitmap_t set, hwloc_const_bitmap_t all);
/* Between a set and a kernel's mask of `size` bytes. The caller frees the first's result. */
hwloc_bitmap_t machine_read_mask(const void *mask, size_t size);
void machine_write_mask(void *mask, size_t size, hwloc_const_bitmap_t set);

#endif
