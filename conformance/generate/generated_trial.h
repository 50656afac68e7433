/* Runs one plan on a target, and tells which step is to blame if it fails. */
#ifndef CONFORMANCE_GENERATE_GENERATED_TRIAL_H
#define CONFORMANCE_GENERATE_GENERATED_TRIAL_H

#include "conformance/generate/generated_case.h"
#include "conformance/run/runner.h"
#include "conformance/run/workers.h"

/* What all the generated cases of a run share. It owns nothing. */
typedef struct {
    const options_t *options;
    catalogue_t *catalogue;
    target_t *target;
} generated_run_t;

/* The member in which a failure's result has its kind, until the run is over. Failures are of one
 * kind if they have one verdict, and got the same status against the same requirement. */
#define FAILURE_KIND "failure_kind"

/* The case's result, which the caller releases. A failure cites only the requirement of the step
 * that is to blame. `serial`, unless it is NULL, is set to that of the step's action, or else to
 * PLAN_ACTIONS. `trace` may be NULL. */
json_t *generated_trial(const generated_run_t *run, const generated_case_t *made, uint64_t number,
                        FILE *trace, unsigned *serial);
/* Runs the tasks on as many workers as cases of the largest size may have. */
void generated_spread(const generated_run_t *run, bool in_order, tasks_t tasks, json_t *results);

#endif
