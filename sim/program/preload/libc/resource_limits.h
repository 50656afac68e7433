/* Each rank's resource limits. They begin as those that pmixsim was started with, and a rank's
 * change reaches neither the real process nor another rank. Whoever simulates a resource holds the
 * rank to its limit. */
#ifndef SIM_PROGRAM_PRELOAD_LIBC_RESOURCE_LIMITS_H
#define SIM_PROGRAM_PRELOAD_LIBC_RESOURCE_LIMITS_H

#include "sim/program/preload/rank.h"

#include <sys/resource.h>

/* `resource` is one of the RLIMIT_ constants. */
struct rlimit rank_limit(const program_rank_t *rank, int resource);

#endif
