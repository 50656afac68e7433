/* The process sets during a run. The controller owns them, and copies them from the scenario on
 * first use. */
#ifndef SIM_HOST_GROUP_PROCESS_SETS_H
#define SIM_HOST_GROUP_PROCESS_SETS_H

#include "sim/cluster/process_sets.h"
#include "sim/host/service.h"

/* The controller's own copy of what the scenario describes, which services may change. */
process_sets_t *controller_process_sets(controller_t *controller) __attribute__((returns_nonnull));

#endif
