/* Spawned jobs. A job's `origin` (sim/cluster/growth.h) has its parent and its directives. */
#ifndef SIM_HOST_SPAWN_H
#define SIM_HOST_SPAWN_H

#include "sim/host/service.h"

/* A row of the registry `spawn_watchers`. Any member may be NULL. */
typedef struct {
    unsigned order; /* watchers are told in rising order, and no two share one */
    /* The job has been placed, and its daemons are about to be told. */
    void (*placed)(controller_t *controller, const cluster_job_t *job);
    /* All its processes have been started, and the spawn is about to be answered. */
    void (*launched)(controller_t *controller, const cluster_job_t *job);
} spawn_watcher_t;

/* The process that spawned the job; NOWHERE if that was a daemon, or nobody. */
uint32_t spawn_parent(const cluster_t *cluster, const cluster_job_t *job);

#endif
