/* Runs a scenario on the simulator, and tells what the trial asks to be told. */
#ifndef CONFORMANCE_EXPLAIN_EXPLAIN_H
#define CONFORMANCE_EXPLAIN_EXPLAIN_H

#include "conformance/targets/target.h"

void explain_run(target_run_fn *run, target_t *target, const scenario_t *scenario,
                 const trial_t *trial, outcome_t *outcome);

#endif
