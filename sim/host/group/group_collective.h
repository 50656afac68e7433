/* A collective of a group at the controller. Unlike a gather it is known by the group's name, its
 * participants may be named piece by piece, and it outlives the loss of some: it ends when each has
 * come, ended or left the group, and its kind then judges who is missing. */
#ifndef SIM_HOST_GROUP_GROUP_COLLECTIVE_H
#define SIM_HOST_GROUP_GROUP_COLLECTIVE_H

#include "sim/host/group/group_table.h"
#include "sim/host/hooks.h"

typedef struct muster muster_t;

typedef struct {
    /* Nobody else will come. Must call muster_finish. */
    void (*complete)(muster_t *muster);
    bool forms; /* the group does not exist yet */
} muster_kind_t;

typedef enum { SEAT_OPEN, SEAT_TAKEN, SEAT_LEFT, SEAT_FAILED } seat_state_t;

typedef struct seat {
    struct seat *next_on_node;
    uint32_t job, rank;
    seat_state_t state;
    bool added; /* it calls by itself, with no list */
} seat_t;

struct muster {
    muster_t *prev, *next;
    const muster_kind_t *kind;
    controller_t *controller;
    char *name;
    infos_t directives; /* of all nodes: the first value of each key, and any flag that was set */
    petition_t **arrivals;
    size_t arrival_count;
    map_t seats;        /* by process, in the order in which they were named */
    pmix_proc_t *named; /* the same, with wildcards as they were given */
    size_t named_count;
    pmix_status_t local_status; /* the first failure that a node reported */
    /* The rest is the muster's own. */
    map_t whole_jobs;
    struct muster_node *nodes;
    size_t open, leaders;
    pmix_status_t refusal;
    void *timer;
};

/* Reads the participants, an array of PMIX_PROC, from the petition. */
void muster_join(petition_t *petition, const muster_kind_t *kind, const char *name,
                 infos_t directives);
/* Gives every node the same reply, and frees the muster. Both pointers may be NULL. */
void muster_finish(muster_t *muster, pmix_status_t status, const writer_t *results,
                   blob_t *payload);
/* Those whose seats are in that state. The caller releases the set. */
process_set_t muster_seated(const muster_t *muster, seat_state_t state);
/* Whether a directive is one member's own data. All of those are kept. */
bool muster_is_contribution(const pmix_info_t *info);

process_hook_fn group_collectives_stop_awaiting_lost;
leave_hook_fn group_collectives_stop_awaiting_leaver;

#endif
