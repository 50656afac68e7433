/* Runs one trial in a forked copy of this process, so that a program can spoil nothing. */
#ifndef CONFORMANCE_TARGETS_SIMULATOR_ISOLATION_H
#define CONFORMANCE_TARGETS_SIMULATOR_ISOLATION_H

#include "conformance/targets/target.h"

/* The outcome, the trace, and what the run adds to the schedule all come back. */
void isolation_run(target_run_fn *run, target_t *target, const scenario_t *scenario,
                   const trial_t *trial, outcome_t *outcome);

#endif
