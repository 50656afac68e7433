/* A collective at the controller: it waits for one petition from each node that has a participant.
 * It fails for all if a node reports a failure, a participant is lost or leaves the group, or its
 * time runs out. */
#ifndef SIM_HOST_COLLECTIVE_COLLECTIVE_H
#define SIM_HOST_COLLECTIVE_COLLECTIVE_H

#include "sim/host/hooks.h"
#include "sim/host/service.h"

typedef struct gather gather_t;

typedef struct {
    /* Every node is in. Must call gather_finish. */
    void (*complete)(gather_t *gather);
} gather_kind_t;

struct gather {
    gather_t *prev, *next;
    const gather_kind_t *kind;
    controller_t *controller;
    blob_t *signature;
    pmix_proc_t *procs; /* sorted */
    size_t proc_count;
    petition_t **arrivals; /* in order of arrival */
    size_t arrival_count, expected;
    unsigned char *nodes; /* the gather's own record of each node */
    void *timer;
    char *group; /* the PMIX_GROUP_ID that it is across, or NULL */
};

/* Reads the participants, an array of PMIX_PROC, from the petition. `name` tells collectives of one
 * kind over the same processes apart, and may be NULL. */
void gather_join(petition_t *petition, const gather_kind_t *kind, const char *name,
                 infos_t directives);
/* Gives every node the same reply, and frees the gather. Both pointers may be NULL. */
void gather_finish(gather_t *gather, pmix_status_t status, const writer_t *results,
                   blob_t *payload);

/* Each fails the collectives that can no longer succeed. */
process_hook_fn collectives_fail_on_loss;
leave_hook_fn collectives_fail_on_leave;

#endif
