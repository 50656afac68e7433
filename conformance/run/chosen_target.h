/* Makes the target that the options name. The caller frees it with target_free, and the options
 * must outlive it. */
#ifndef CONFORMANCE_RUN_CHOSEN_TARGET_H
#define CONFORMANCE_RUN_CHOSEN_TARGET_H

#include "conformance/run/run_options.h"
#include "conformance/targets/target.h"

/* NULL if the target cannot start; the caller then frees
 * `*error`. */
target_t *chosen_target(const options_t *options, char **error);

#endif
