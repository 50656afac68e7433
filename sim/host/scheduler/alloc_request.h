/* Requests for nodes and time. One that the cluster could meet, but not now, waits; the oldest that
 * fits is granted first. */
#ifndef SIM_HOST_SCHEDULER_ALLOC_REQUEST_H
#define SIM_HOST_SCHEDULER_ALLOC_REQUEST_H

#include "sim/host/hooks.h"
#include "sim/host/scheduler/allocations.h"

typedef struct wish {
    struct wish *next;
    controller_t *controller;
    petition_t *petition; /* NULL if the requester does not wait, and is sent an event instead */
    uint32_t process;     /* the requester, or NOWHERE */
    size_t allocation;    /* its index */
    char *request_id;     /* may be NULL */
    demand_t demand;
    vtime_t time;
    void *timer;
    void (*granted)(controller_t *controller, const allocation_t *allocation); /* may be NULL */
} wish_t;

/* Reads the nodes, processors, blocks and time that `info` asks for. Whatever the result, the
 * demand has to be released. */
pmix_status_t wish_read(plea_t *plea, infos_t info, wish_t *wish);
/* Reads a time as the manual or the Standard gives it, if it is there. False if it is malformed. */
bool wish_read_time(infos_t info, const char *key, vtime_t *time);

/* Each takes over the wish's demand, and yields the plea's status. The first asks for an allocation
 * in that session, or for NOWHERE in a new one. */
pmix_status_t wish_for_new(plea_t *plea, infos_t info, uint32_t session, wish_t *wish);
pmix_status_t wish_for_more(plea_t *plea, allocation_t *allocation, wish_t *wish);

/* Answers those that can now be met, or never will be. */
void wishes_review(controller_t *controller);
/* Ends the waiting requests of the allocation, or those with the id. Says whether there were any.
 */
bool wishes_cancel(controller_t *controller, const allocation_t *allocation,
                   const char *request_id);
/* The allocation that a waiting request is for, or NULL. */
allocation_t *wishes_allocation(controller_t *controller, const char *request_id);

process_hook_fn alloc_requests_review_after_end;
node_hook_fn alloc_requests_review_after_node_loss;

#endif
