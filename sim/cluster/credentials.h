/* The cluster's credential service. A cluster that describes none has one that issues the type
 * "pmixsim" at once. The scenario owns the types. */
#ifndef SIM_CLUSTER_CREDENTIALS_H
#define SIM_CLUSTER_CREDENTIALS_H

#include "sim/cluster/cluster.h"

typedef struct {
    const char *const *types; /* that it issues, ending with NULL; the first is the default */
    vtime_t latency;          /* of each answer */
} credentials_t;

/* Its part of `cluster->sections`. */
extern const part_kind_t credentials_part;

const credentials_t *cluster_credentials(const cluster_t *cluster) __attribute__((returns_nonnull));

#endif
