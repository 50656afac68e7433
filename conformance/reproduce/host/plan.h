/* What the parts that write a host share. host.c owns the plan, which lasts for one host_write. */
#ifndef CONFORMANCE_REPRODUCE_HOST_PLAN_H
#define CONFORMANCE_REPRODUCE_HOST_PLAN_H

#include "conformance/reproduce/c_text.h"
#include "conformance/reproduce/host/recording.h"

typedef struct {
    reproducer_t *reproducer;
    const cluster_t *cluster;
    const recording_t *recording;
    const char *steps; /* as C, with all that they call */
    uint64_t slots;    /* that the module has, by host_slot_index */
    bool watches;      /* the upcalls are posted, for the steps or the host's own actions */
    bool kills;
} host_plan_t;

/* Whether the steps use that name of C. */
bool plan_names(const host_plan_t *plan, const char *name);
bool plan_offers(const host_plan_t *plan, const char *slot);
/* A process's name, or a daemon's, as a string literal. */
const char *c_process(reproducer_t *reproducer, uint32_t process);
/* Statements that wait until that moment. */
const char *c_await_moment(reproducer_t *reproducer, moment_t moment);
/* A statement that adds the entry to a list. */
const char *c_add_info(reproducer_t *reproducer, const char *list, const pmix_info_t *info);

typedef bool step_predicate_fn(const step_t *step, const void *argument);
/* The first step for which it holds, at any depth; NULL if there is none. */
const step_t *steps_find(const sequence_t *steps, step_predicate_fn *holds, const void *argument);
/* The first call of that verb or its _nb form, or NULL. */
const step_t *plan_call_of(const host_plan_t *plan, const char *verb);

/* module.c */

void plan_slots(host_plan_t *plan);
/* The initialiser of the module. */
const char *c_module(const host_plan_t *plan);

/* jobs.c */

/* The first node's registration of a job, or NULL if it never started. */
const recorded_job_t *plan_registration(const host_plan_t *plan, const cluster_job_t *job);
/* Statements with which a daemon starts the jobs, or arranges for their spawns to. */
const char *c_start_jobs(host_plan_t *plan);

/* answers.c */

/* Defines choose_answer, if the module has a slot that uses it. */
void define_answers(host_plan_t *plan);

/* actions.c */

/* Statements that end the processes which the host ended before it answered. */
const char *c_kills_during(host_plan_t *plan, const recorded_upcall_t *upcall);
/* Statements with which a daemon sets about the host's other actions. */
const char *c_start_actions(host_plan_t *plan);

/* limits.c */

/* Refuses a case that needs more of a host than the pieces do. */
void refuse_beyond_host(const host_plan_t *plan);

#endif
