/* Whether the simulator can run the programs of a case, and inside which of them. The others are
 * loaded into that one's process, which only a position-independent executable allows. */
#ifndef CONFORMANCE_RUN_PROGRAM_CHECKS_H
#define CONFORMANCE_RUN_PROGRAM_CHECKS_H

#include "conformance/run/run_options.h"
#include "conformance/suite/suite.h"

/* The application whose executable the process must be, or NULL if the case has no program. */
const app_t *program_to_enter(const case_t *one);
/* Whether two commands start the same executable. */
bool program_is_same(const char *command, const char *other);
/* Whether NAME=VALUE is for the dynamic loader, which reads it once for all ranks. */
bool program_variable_is_loaders(const char *entry);
/* Each gives NULL, or what is wrong, which the caller frees. The first is for one argv. */
char *program_problem(const char *const *words);
char *program_checks(const options_t *options, const case_t *one);

#endif
