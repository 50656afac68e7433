/* Runs the chosen cases on the target that the options name, and writes every output of the run. */
#ifndef CONFORMANCE_RUN_RUN_SUITE_H
#define CONFORMANCE_RUN_RUN_SUITE_H

#include "conformance/run/expectations.h"
#include "conformance/run/runner.h"

/* Runs cases that are not in the suite, and adds them to the suite's result `document`. */
typedef void more_cases_fn(const options_t *options, const suite_t *suite, target_t *target,
                           const expectations_t *known, FILE *trace, json_t *document);

/* `custom` and `more` may be NULL, and the suite may be empty only with `more`. Prints its own
 * errors, and returns the exit status. If the cases have a program, the command may start again
 * inside that (reexec.h). */
int run_suite(const options_t *options, const suite_t *suite, case_runner_t *custom,
              more_cases_fn *more);

#endif
