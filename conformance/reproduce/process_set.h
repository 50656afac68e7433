/* Sets of a reproducer's processes, and how its file names them. The reproducer owns the sets. */
#ifndef CONFORMANCE_REPRODUCE_PROCESS_SET_H
#define CONFORMANCE_REPRODUCE_PROCESS_SET_H

#include "conformance/reproduce/reproducer.h"

typedef struct process_subset process_subset_t;

process_subset_t *process_set_new(reproducer_t *reproducer);
void process_set_add_job(process_subset_t *set, const cluster_job_t *job);
/* Those that the step's `by` names, or that its fault hits. */
void process_set_add_named(process_subset_t *set, const step_t *step);
/* The whole of each job that the step names, daemons aside. */
void process_set_add_jobs(process_subset_t *set, const step_t *step);
void process_set_add_all(process_subset_t *set, const process_subset_t *more);
/* Keeps those that are in the one and not in the other. */
void process_set_keep(process_subset_t *set, const process_subset_t *in,
                      const process_subset_t *not_in);
bool process_sets_meet(const process_subset_t *one, const process_subset_t *other);

/* The string that names them. A whole job goes by its namespace, which means its living processes,
 * unless `step` names it by its ranks. `step` may be NULL. */
const char *c_who(const process_subset_t *set, const step_t *step);
/* Adds the table `processes` to the definitions. */
void processes_write(reproducer_t *reproducer);

#endif
