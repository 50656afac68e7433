/* A collective of a group at the controller. Unlike a plain one it is known by the group's name,
 * its participants may be named piece by piece, and it outlives the loss of some: it ends when each
 * has come, ended or left the group, and its kind then judges who is missing. It holds the requests
 * until it finishes, and the controller owns it. */
#ifndef SIM_HOST_GROUP_GROUP_COLLECTIVE_H
#define SIM_HOST_GROUP_GROUP_COLLECTIVE_H

#include "sim/host/group/group_table.h"
#include "sim/host/hooks.h"
#include "sim/host/watches.h"

typedef struct group_collective group_collective_t;

typedef struct {
    /* Nobody else will come. Must call group_collective_finish. */
    void (*complete)(group_collective_t *collective);
    bool forms; /* the group does not exist yet */
} group_collective_kind_t;

typedef enum {
    PARTICIPANT_AWAITED,
    PARTICIPANT_ARRIVED,
    PARTICIPANT_LEFT,
    PARTICIPANT_FAILED
} group_participant_state_t;

typedef struct group_participant {
    struct group_participant *next_on_node;
    uint32_t job, rank;
    group_participant_state_t state;
    bool added; /* it calls by itself, with no list */
} group_participant_t;

struct group_collective {
    group_collective_t *prev, *next; /* of the same name */
    const group_collective_kind_t *kind;
    controller_t *controller;
    char *name;
    infos_t directives; /* of all nodes: the first value of each key, and any flag that was set */
    rm_request_t **arrivals;
    size_t arrival_count;
    map_t participants; /* by process, in the order in which they were named */
    pmix_proc_t *named; /* the same, with wildcards as they were given */
    size_t named_count;
    pmix_status_t local_status; /* the first failure that a node reported */
    /* The rest is private to group_collective.c. */
    map_t whole_jobs;
    map_t nodes;
    watch_t *watch;
    size_t awaited; /* participants */
    size_t leaders; /* entries of the lists that have come; under a bootstrap, each is a leader */
    pmix_status_t refusal;
    void *timer;
};

/* Reads the participants, an array of PMIX_PROC, from the request. */
void group_collective_join(rm_request_t *request, const group_collective_kind_t *kind,
                           const char *name, infos_t directives);
/* Gives every node the same reply, and frees the collective. Both pointers may be NULL. */
void group_collective_finish(group_collective_t *collective, pmix_status_t status,
                             const writer_t *results, blob_t *payload);
/* The participants that are in that state. The caller releases the set. */
process_set_t group_collective_participants(const group_collective_t *collective,
                                            group_participant_state_t state);
/* Whether a directive is one member's own data. All of those are kept. */
bool group_collective_is_contribution(const pmix_info_t *info);

process_hook_fn group_collectives_stop_awaiting_lost;
leave_hook_fn group_collectives_stop_awaiting_leaver;

#endif
