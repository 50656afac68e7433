/* What processes and nodes consume. Each figure is an info under its attribute; memory is in MiB.
 */
#ifndef SIM_CLUSTER_USAGE_H
#define SIM_CLUSTER_USAGE_H

#include <pmixsim/infos.h>
#include <pmixsim/parts.h>

/* Figures that several processes, or several nodes, share. */
typedef struct {
    infos_t *entries;
    size_t count;
    uint16_t *entry_of; /* by process or node: 0 for none, or else an index plus one */
    uint32_t size;      /* of `entry_of` */
} usage_table_t;

typedef struct {
    usage_table_t processes, nodes;
    /* By node. Each entry has an array of infos for each device, with its id first. */
    usage_table_t disks, networks;
} resource_usage_t;

/* Its part of `cluster->sections`. */
extern const part_kind_t resource_usage_part;

/* NULL if the scenario does not describe that process or node. */
const infos_t *usage_figures(const usage_table_t *table, uint32_t index);

#endif
