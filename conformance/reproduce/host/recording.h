/* What our host did in one run of a scenario on the simulator. The recording owns its members. Only
 * one may be made at a time. */
#ifndef CONFORMANCE_REPRODUCE_HOST_RECORDING_H
#define CONFORMANCE_REPRODUCE_HOST_RECORDING_H

#include "sim/scenario/scenario.h"

#include <pmixsim/infos.h>

/* So long after the last step that had begun, of those that are taken only once. */
typedef struct {
    const step_t *step; /* NULL before the first */
    vtime_t since;
} moment_t;

/* One that the host decides on. */
typedef struct recorded_upcall {
    const char *slot;
    uint32_t node, process; /* NOWHERE if it is for whoever asks on that node */
    const step_t *step;     /* that the process was taking; NULL for its first init */
    infos_t given;
    char **keys; /* of a query or a lookup */
    bool answered;
    pmix_status_t status;
    /* A lookup's come in pairs of publisher and value, and a credential comes first. */
    infos_t results;
    vtime_t asked, took;
    moment_t answered_at;
    const struct recorded_upcall *as_daemon; /* the same query, if a server asks in its own name */
    void (*cbfunc)(void);
    void *cbdata;
} recorded_upcall_t;

/* Something that the host did of its own accord: it raised an event, or ended a process. */
typedef struct {
    moment_t at;
    const char *cause;               /* the slot that it follows from, or NULL */
    const recorded_upcall_t *during; /* that was waiting for its answer, or NULL */
    uint32_t victim;                 /* or NOWHERE, and then the rest is the event */
    uint32_t node;
    pmix_status_t code;
    pmix_proc_t source;
    pmix_data_range_t range;
    infos_t info;
} recorded_action_t;

typedef struct {
    pmix_nspace_t nspace;
    uint32_t node;
    int local_size;
    infos_t data;
} recorded_job_t;

typedef struct {
    recorded_upcall_t **upcalls;
    recorded_action_t *actions;
    recorded_job_t *jobs; /* as each node registered them */
    size_t upcall_count, action_count, job_count;
    uint64_t slots; /* that were called, by host_slot_index */
    bool loses;     /* a process ended before the steps had */
} recording_t;

recording_t *recording_make(const scenario_t *scenario, profile_t profile);
void recording_free(recording_t *recording);
/* Whether the slot of that name was called. */
bool recording_has(const recording_t *recording, const char *slot);

#endif
