/* A run's own copy of its cluster, to which spawns add jobs. Pointers to its jobs stay valid. */
#ifndef SIM_CLUSTER_GROWTH_H
#define SIM_CLUSTER_GROWTH_H

#include "sim/cluster/cluster.h"

#include <pmixsim/wire.h>

enum { MAX_ADDED_JOBS = 256 };

/* What a spawn asked for, as the host has settled it. */
typedef struct job_origin {
    pmix_proc_t parent;
    infos_t directives;
    /* Each has its argv, and its size in `maxprocs`. One without a `cmd` takes steps. */
    pmix_app_t *apps;
    size_t app_count;
} job_origin_t;

/* Start from {0}. */
typedef struct {
    pmix_nspace_t nspace;
    uint32_t session, user; /* the user by its index */
    binding_t binding;
    bool aborts;
    job_origin_t origin;
    uint32_t *nodes; /* by rank */
    size_t size;
    const char *limit; /* of ours, if that is why the plan could not be completed */
} job_plan_t;

/* `described` must outlive the copy, which will not grow past `most_processes`. */
cluster_t *cluster_copy(const cluster_t *described, uint32_t most_processes)
    __attribute__((returns_nonnull));
/* Accepts NULL. */
void cluster_copy_free(cluster_t *copy);

/* NULL, or the limit that a job of that plan would pass. The caller frees it. */
char *cluster_limit_passed(const cluster_t *copy, const job_plan_t *plan);
/* Places a job as planned, and takes the plan's origin. If its namespace is that of a job that
 * waits to be spawned, which must have its size, it takes that job's place. NULL if it would
 * pass a limit. */
const cluster_job_t *cluster_place_job(cluster_t *copy, job_plan_t *plan);

void plan_write(writer_t *out, const job_plan_t *plan);
void plan_read(reader_t *in, job_plan_t *plan);
void plan_release(job_plan_t *plan);

/* An application's own directives if they have the key, and otherwise its job's. */
infos_t origin_directives(const job_origin_t *origin, size_t app, const char *key);

#endif
