/* What `run`, `explore` and `check` have in common: from a loaded suite to a report. */
#ifndef CONFORMANCE_RUN_RUN_SUITE_H
#define CONFORMANCE_RUN_RUN_SUITE_H

#include "conformance/run/runner.h"

/* Adds the scenario files, or the program, of the command line. Returns NULL, or what is wrong. */
char *load_operands(suite_t *suite, const options_t *options);
/* Runs the chosen cases and reports; or prints and frees `error`, unless that is NULL. Releases
 * the suite, and returns the exit status. `method` may be NULL. */
int run_suite(const options_t *options, suite_t *suite, method_t *method, char *error);

#endif
