/* Runs a suite's cases on a target, and gives each a fair verdict. */
#ifndef CONFORMANCE_CLI_RUNNER_H
#define CONFORMANCE_CLI_RUNNER_H

#include "conformance/cli/results.h"

/* The result document, for this shard of a suite that is not empty. `trace` may be NULL. */
json_t *runner_run(const options_t *options, const suite_t *suite, target_t *target, FILE *trace);
/* The result of just one case. */
json_t *runner_run_one(const options_t *options, const case_t *one, target_t *target, FILE *trace);

#endif
