/* What the scheduler knows: queues, allocations and resource blocks. It owns all that it holds. */
#ifndef SIM_CLUSTER_SCHEDULER_H
#define SIM_CLUSTER_SCHEDULER_H

#include "sim/cluster/cluster.h"

#include <pmixsim/infos.h>

typedef struct {
    char *name;
    const char *status; /* a constant text */
    vtime_t time_limit; /* 0 for none */
} scheduler_queue_t;

typedef enum {
    ALLOCATION_GRANTED,
    ALLOCATION_PENDING,
    ALLOCATION_DENIED,
    ALLOCATION_RELEASED,
    ALLOCATION_EXPIRED,
    ALLOCATION_CANCELED
} allocation_status_t;

/* By status, ending with NULL. */
extern const char *const allocation_statuses[];

typedef struct {
    char *id;
    char *request_id, *queue; /* each may be NULL */
    allocation_status_t status;
    uint32_t session; /* of those that are granted, no two share one */
    uint32_t *nodes, node_count;
    uint32_t *lent, lent_count;   /* nodes that it may ask back */
    uint32_t *added, added_count; /* nodes that it was given during the run */
    vtime_t start, end;           /* `end` is 0 if it has no time limit */
    bool enforced;                /* at its end its jobs are killed */
    bool closed;                  /* it was granted, and has ended during the run */
    bool requested;               /* during the run, by the user `owner` */
    int64_t owner;
    infos_t properties;
} allocation_t;

typedef struct {
    char *name;
    pmix_resource_unit_t *units;
    size_t unit_count;
    bool minimum;     /* it is the least that can be allocated */
    uint32_t session; /* that defined it, or NOWHERE if all see it */
} resource_block_t;

/* The arrays grow by PUSH. */
typedef struct {
    scheduler_queue_t *queues;
    allocation_t *allocations;
    resource_block_t *blocks;
    size_t queue_count, allocation_count, block_count;
    /* Each of these has the places of allocations. */
    map_t by_id, by_request;
    map_t open;             /* those that are granted or pending, oldest first */
    map_t sessions;         /* that have had an allocation */
    uint32_t used_sessions; /* none up to this one is free */
    map_t
        amendments; /* requests to change an allocation: from their ids to their statuses' names */
} scheduler_t;

/* The part of `cluster->sections` that holds the state at the start of a run. */
extern const part_kind_t scheduler_part;

/* `to` must be empty. */
void scheduler_copy(scheduler_t *to, const scheduler_t *from);
void scheduler_release(void *part);

/* Takes over the allocation, which has its ids, status and session. */
allocation_t *scheduler_add(scheduler_t *scheduler, allocation_t allocation)
    __attribute__((returns_nonnull));
/* Gives an allocation its last status. */
void scheduler_close(scheduler_t *scheduler, allocation_t *allocation, allocation_status_t status);

/* Each is NULL if there is none. */
scheduler_queue_t *scheduler_queue(const scheduler_t *scheduler, const char *name);
allocation_t *scheduler_allocation(const scheduler_t *scheduler, const char *id);
allocation_t *scheduler_request(const scheduler_t *scheduler, const char *request_id);
allocation_t *scheduler_granted(const scheduler_t *scheduler, uint32_t session);
/* Among those that the session sees. */
resource_block_t *scheduler_block(const scheduler_t *scheduler, uint32_t session, const char *name);

bool block_is_seen(const resource_block_t *block, uint32_t session);

/* The nodes of a session's jobs, less those that have yet to be spawned, in rising order. The
 * caller frees them. */
uint32_t *session_job_nodes(const cluster_t *cluster, uint32_t session, uint32_t *count);

#endif
