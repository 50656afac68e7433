/* Hosts with their slots, as Open MPI counts them, in the order in which they were first named. */
#ifndef CONFORMANCE_MPIEXEC_HOST_POOL_H
#define CONFORMANCE_MPIEXEC_HOST_POOL_H

#include "sim/cluster/cluster.h"

typedef struct {
    char *name;
    uint32_t slots;     /* 0 for as many as the node offers */
    uint32_t max_slots; /* what it takes even when oversubscribed; 0 for no limit */
    bool counted;       /* somebody has stated its slots */
    uint32_t used;
} pool_host_t;

/* Start from {0}. It owns its hosts. */
typedef struct {
    pool_host_t **hosts;
    size_t count;
    map_t by_name;
} host_pool_t;

/* Each returns NULL, or what is wrong, which the caller frees. A host without a count has one slot
 * for each time that it is named; but if a file names it just once, it has the node's own. */
char *host_pool_add_lists(host_pool_t *pool, char *const *lists);
char *host_pool_add_file(host_pool_t *pool, const char *path);
/* The first `count` nodes. */
void host_pool_add_nodes(host_pool_t *pool, const cluster_t *cluster, uint32_t count);

/* NULL if there is none. */
pool_host_t *host_pool_find(const host_pool_t *pool, const char *name);
void host_pool_release(host_pool_t *pool);

#endif
