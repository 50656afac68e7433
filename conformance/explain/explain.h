/* The simulator's `narrate` hook. It runs a scenario with a trace, and gives the outcome its story,
 * or its findings their reasons, as the trial's `narration` asks. The outcome owns both. */
#ifndef CONFORMANCE_EXPLAIN_EXPLAIN_H
#define CONFORMANCE_EXPLAIN_EXPLAIN_H

#include "conformance/targets/target.h"

void explain_run(target_run_fn *run, target_t *target, const scenario_t *scenario,
                 const trial_t *trial, outcome_t *outcome);

#endif
