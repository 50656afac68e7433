/* The profile of a scenario for which none is named: that of the library which its programs would
 * load outside the simulator. */
#ifndef CONFORMANCE_RUN_DEFAULT_PROFILE_H
#define CONFORMANCE_RUN_DEFAULT_PROFILE_H

#include "sim/scenario/scenario.h"

/* `client_library` is one that is preloaded into the programs, or NULL. */
profile_t default_profile(const scenario_t *scenario, const char *client_library);

#endif
