/* Requests for nodes and time. One that the cluster could meet, but not now, waits; the oldest that
 * fits is granted first. A caller fills in a draft, and the controller owns the copy that is
 * submitted. */
#ifndef SIM_HOST_SCHEDULER_ALLOC_REQUEST_H
#define SIM_HOST_SCHEDULER_ALLOC_REQUEST_H

#include "sim/host/hooks.h"
#include "sim/host/scheduler/allocations.h"

typedef struct alloc_request {
    struct alloc_request *next;
    controller_t *controller;
    /* NULL if the requester does not wait, and is sent an event instead. */
    rm_request_t *rm_request;
    uint32_t process;  /* the requester, or NOWHERE */
    size_t allocation; /* its index */
    char *request_id;  /* may be NULL */
    demand_t demand;
    vtime_t time;
    void *timer;
    void (*granted)(controller_t *controller, const allocation_t *allocation); /* may be NULL */
} alloc_request_t;

/* Reads the nodes, processors, blocks and time that `info` asks for. Whatever the result, the
 * demand has to be released. */
pmix_status_t alloc_request_read(management_request_t *request, infos_t info,
                                 alloc_request_t *alloc_request);
/* Reads a time as the manual or the Standard gives it, if it is there. False if it is malformed. */
bool alloc_request_read_time(infos_t info, const char *key, vtime_t *time);

/* Each takes over the draft's demand, and yields the handler's status. The first asks for an
 * allocation in that session, or for NOWHERE in a new one. */
pmix_status_t alloc_request_submit_new(management_request_t *request, infos_t info,
                                       uint32_t session, alloc_request_t *alloc_request);
pmix_status_t alloc_request_submit_more(management_request_t *request, allocation_t *allocation,
                                        alloc_request_t *alloc_request);

/* Answers those that can now be met, or never will be. */
void alloc_requests_review(controller_t *controller);
/* Ends the waiting requests of the allocation, or those with the id. Says whether there were any.
 */
bool alloc_requests_cancel(controller_t *controller, const allocation_t *allocation,
                           const char *request_id);
/* The allocation that a waiting request is for, or NULL. */
allocation_t *alloc_requests_allocation(controller_t *controller, const char *request_id);

process_hook_fn alloc_requests_review_after_end;
node_hook_fn alloc_requests_review_after_node_loss;

#endif
