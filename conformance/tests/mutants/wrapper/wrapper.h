/* A libpmix that is a real one with a deep mutant's fault. PMIXSIM_MUTANT names the mutant, and
 * PMIXSIM_MUTANT_LIBRARY the real library. */
#ifndef CONFORMANCE_TESTS_MUTANTS_WRAPPER_WRAPPER_H
#define CONFORMANCE_TESTS_MUTANTS_WRAPPER_WRAPPER_H

#include <pmixsim/functions.h>

/* What it exports, from the time that it has been loaded. */
extern pmix_api_t wrapper_api __attribute__((visibility("hidden")));

/* Prints each deep mutant's name and patterns, on a line. */
void pmixsim_list_mutants(void);

#endif
