/* The monitors of files and of resource usage. Each belongs to the process that it was started for,
 * and goes with it. */
#ifndef SIM_HOST_CONTROL_MONITOR_H
#define SIM_HOST_CONTROL_MONITOR_H

#include "sim/host/hooks.h"

process_hook_fn monitors_cancel_for_process;

#endif
