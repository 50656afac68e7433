/* Runs the chosen cases on the target that the options name, and writes every output of the run. */
#ifndef CONFORMANCE_RUN_RUN_SUITE_H
#define CONFORMANCE_RUN_RUN_SUITE_H

#include "conformance/run/runner.h"

/* The suite has at least one case, and `custom` may be NULL. Prints its own errors, and returns the
 * exit status. If the cases have a program, the command may start again inside that (reexec.h). */
int run_suite(const options_t *options, const suite_t *suite, case_runner_t *custom);

#endif
