/* The scheduler's state during a run. The controller owns it, and copies it from the scenario on
 * first use. */
#ifndef SIM_HOST_SCHEDULER_SCHEDULER_H
#define SIM_HOST_SCHEDULER_SCHEDULER_H

#include "sim/cluster/scheduler.h"
#include "sim/host/service.h"

/* The controller's own copy of what the scenario describes, which services may change. */
scheduler_t *controller_scheduler(controller_t *controller) __attribute__((returns_nonnull));

#endif
