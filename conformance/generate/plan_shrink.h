/* Cuts a failing plan down to a few actions, traits and processes that fail in the same way.
 *
 * On the simulator it spends a fixed number of runs at most, so the result depends on the failure
 * alone. On a real target it spends fewer, and also stops after some seconds. */
#ifndef CONFORMANCE_GENERATE_PLAN_SHRINK_H
#define CONFORMANCE_GENERATE_PLAN_SHRINK_H

#include "conformance/generate/generated_trial.h"

/* False, and the plan stays as it is, if it does not give a failure of that kind again. */
bool plan_shrink(const generated_run_t *run, plan_t *plan, const char *kind);

#endif
