/* The cases that the operands and options of `run`, `check`, `explain` and `explore` choose. */
#ifndef CONFORMANCE_CLI_CHOSEN_CASES_H
#define CONFORMANCE_CLI_CHOSEN_CASES_H

#include "conformance/run/runner.h"

/* Adds the scenario files, or the program, of the command line. Returns NULL, or what is wrong,
 * which the caller frees. */
char *load_operands(suite_t *suite, const options_t *options);
/* Narrows the suite as the options say, and runs it; or prints and frees `error`, unless that is
 * NULL. Releases the suite, and returns the exit status. `method` may be NULL. */
int run_chosen_cases(const options_t *options, suite_t *suite, method_t *method, char *error);

#endif
