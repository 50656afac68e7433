/* A node's devices: those of its topology, and those that the scenario declares. */
#ifndef SIM_CLUSTER_DEVICES_H
#define SIM_CLUSTER_DEVICES_H

#include "sim/cluster/cluster.h"

#include <pmixsim/types.h>

enum { MAX_DEVICE_NAMES = 256 };

typedef struct {
    size_t count;

    struct {
        const char *name;
        uint16_t *types; /* by node; 0 where there is no such device */
    } items[MAX_DEVICE_NAMES];
} declared_devices_t;

/* Its part of `cluster->sections`. */
extern const part_kind_t devices_part;

/* The devices that have any of `types`, or all for PMIX_DEVTYPE_UNKNOWN. A declared device replaces
 * the topology's of the same name. The caller frees them with items_free. */
pmix_device_t *node_devices(const cluster_t *cluster, uint32_t node, pmix_device_type_t types,
                            size_t *count);

#endif
