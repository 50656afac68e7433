/* What a request for an allocation asks of the cluster, and the choice of nodes that meets it. The
 * same request and the same free nodes always give the same choice. */
#ifndef SIM_CLUSTER_DEMAND_H
#define SIM_CLUSTER_DEMAND_H

#include "sim/cluster/cluster.h"

#include <pmixsim/types.h>

/* Indexes of nodes. It grows by PUSH. */
typedef struct {
    uint32_t *items;
    uint32_t count;
} node_list_t;

/* It owns its members. Start from {0}. */
typedef struct {
    pmix_resource_unit_t *totals; /* over all the nodes; memory is in bytes */
    size_t total_count;
    node_list_t named, excluded;
    uint64_t node_memory; /* the least that each node must have */
} demand_t;

/* Asks for `count` more of a resource. The sum stops at SIZE_MAX. */
void demand_add(demand_t *demand, pmix_device_type_t type, uint64_t count);
bool demand_is_empty(const demand_t *demand);
void demand_release(demand_t *demand);
/* Takes the named nodes, and then the first that add to what is lacking. `available` has a flag for
 * each node. If the demand cannot be met the result is false, and `chosen` is empty. */
bool demand_choose(const demand_t *demand, const cluster_t *cluster, const bool *available,
                   node_list_t *chosen);

/* Reads a host list. False unless each name is a node's; the caller frees the items either way. */
bool node_list_read(const cluster_t *cluster, const char *text, node_list_t *list);
/* The names, with commas between them. The caller frees it. */
char *node_list_text(const cluster_t *cluster, node_list_t list);

#endif
