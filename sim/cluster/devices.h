/* A node's devices are those of its topology, those that the scenario declares, and the fabric's.
 * They do not change during a run. */
#ifndef SIM_CLUSTER_DEVICES_H
#define SIM_CLUSTER_DEVICES_H

#include "sim/cluster/cluster.h"

#include <pmixsim/hardware.h>

enum { MAX_DEVICE_NAMES = 256 };

typedef struct {
    uint16_t type;   /* 0 where there is no such device */
    int16_t package; /* that it is attached to; negative for the node as a whole */
} declared_device_t;

typedef struct {
    size_t count;

    struct {
        const char *name;
        declared_device_t *by_node;
    } items[MAX_DEVICE_NAMES];
} declared_devices_t;

/* Its part of `cluster->sections`. */
extern const part_kind_t devices_part;

topology_t *node_topology(const cluster_t *cluster, uint32_t node);
/* A declared device replaces the topology's of the same name, and the fabric adds its own where a
 * node has none of that name. The caller frees the array alone. */
placed_device_t *node_placed_devices(const cluster_t *cluster, uint32_t node, size_t *count);
/* Those that have any of `types`, or all for PMIX_DEVTYPE_UNKNOWN. The caller frees them with
 * items_free. */
pmix_device_t *node_devices(const cluster_t *cluster, uint32_t node, pmix_device_type_t types,
                            size_t *count);

#endif
