/* A collective at the controller: it waits for one request from each node that has a participant.
 * It fails for all if a node reports a failure, a participant is lost or leaves the group, or its
 * time runs out. It holds the requests until it finishes, and the controller owns it. */
#ifndef SIM_HOST_COLLECTIVE_COLLECTIVE_H
#define SIM_HOST_COLLECTIVE_COLLECTIVE_H

#include "sim/host/hooks.h"
#include "sim/host/service.h"
#include "sim/host/watches.h"

typedef struct host_collective host_collective_t;

typedef struct {
    /* Every node is in. Must call host_collective_finish. */
    void (*complete)(host_collective_t *collective);
} host_collective_kind_t;

struct host_collective {
    host_collective_t *prev, *next;
    host_collective_t *like_prev, *like_next; /* with the same signature */
    const host_collective_kind_t *kind;
    controller_t *controller;
    blob_t *signature;  /* its name and participants, packed, by which a request finds it */
    pmix_proc_t *procs; /* sorted */
    size_t proc_count;
    rm_request_t **arrivals; /* in order of arrival */
    size_t arrival_count, expected;
    map_t nodes; /* the collective's own record of those that are involved */
    watch_t *watch;
    cause_t arrivers;
    void *timer;
    bool partial; /* a node has come without a participant who has exited */
    char *group;  /* the PMIX_GROUP_ID that it is across, or NULL */
};

/* Reads the participants, an array of PMIX_PROC, from the request. `name` tells collectives of one
 * kind over the same processes apart, and may be NULL. */
void host_collective_join(rm_request_t *request, const host_collective_kind_t *kind,
                          const char *name, infos_t directives);
/* Gives every node the same reply, and frees the collective. Both pointers may be NULL. */
void host_collective_finish(host_collective_t *collective, pmix_status_t status,
                            const writer_t *results, blob_t *payload);

/* Each fails the collectives that can no longer succeed. */
process_hook_fn collectives_fail_on_loss;
leave_hook_fn collectives_fail_on_leave;

#endif
