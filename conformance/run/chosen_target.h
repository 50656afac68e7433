/* The target that a command line names. */
#ifndef CONFORMANCE_RUN_CHOSEN_TARGET_H
#define CONFORMANCE_RUN_CHOSEN_TARGET_H

#include "conformance/run/run_options.h"
#include "conformance/targets/target.h"

/* NULL if the options contradict one another or the target cannot start; the caller then frees
 * `*error`. */
target_t *chosen_target(const options_t *options, char **error);

#endif
