/* A run's own copy of its cluster, to which spawns add jobs. Pointers to its jobs stay valid. */
#ifndef SIM_CLUSTER_GROWTH_H
#define SIM_CLUSTER_GROWTH_H

#include "sim/cluster/cluster.h"

enum { MAX_ADDED_JOBS = 256 };

/* `described` must outlive the copy, which will not grow past `most_processes`. */
cluster_t *cluster_copy(const cluster_t *described, uint32_t most_processes)
    __attribute__((returns_nonnull));
/* Accepts NULL. */
void cluster_copy_free(cluster_t *copy);

/* Places a job as planned. The plan gives `nspace`, `size`, `session`, `user`, `apps`, `nodes`,
 * `placement`, `binding` and `program`, and is copied. If its namespace is that of a job that waits
 * to be spawned, which must have its size, it takes that job's place. NULL if there is no room. */
const cluster_job_t *cluster_place_job(cluster_t *copy, const cluster_job_t *plan);

#endif
