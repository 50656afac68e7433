/* What `run`, `check`, `explain` and `explore` share: it loads the cases that the command line
 * chooses, checks the options against them, and hands them to conformance/run. */
#ifndef CONFORMANCE_CLI_CHOSEN_CASES_H
#define CONFORMANCE_CLI_CHOSEN_CASES_H

#include "conformance/run/runner.h"

/* Adds the scenario files, or the program, of the command line. Returns NULL, or what is wrong,
 * which the caller frees. */
char *load_operands(suite_t *suite, const options_t *options);
/* Narrows the suite as the options say, and runs it; or prints and frees `error`, unless that is
 * NULL. Releases the suite, and returns the exit status. `custom` may be NULL. */
int run_chosen_cases(const options_t *options, suite_t *suite, case_runner_t *custom, char *error);

#endif
