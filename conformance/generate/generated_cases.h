/* The generated cases of `check`. Each is made where it is run and dropped afterwards, so a run
 * holds only their results. */
#ifndef CONFORMANCE_GENERATE_GENERATED_CASES_H
#define CONFORMANCE_GENERATE_GENERATED_CASES_H

#include "conformance/run/run_suite.h"

/* Fills the suite from the operands of `check`, as suite_select does, and takes those that name
 * generated cases into the options. Returns NULL, or what is wrong, which the caller frees. */
char *generated_select(suite_t *suite, options_t *options);

/* Adds the whole case of that number. Returns the same. */
char *generated_add(suite_t *suite, uint64_t number, profile_t profile);

more_cases_fn generated_cases_run;

#endif
