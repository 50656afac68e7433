/* Spawns under a debugger: ranks that stop, and daemons that are placed beside their targets. */
#ifndef SIM_HOST_TOOL_DEBUGGER_H
#define SIM_HOST_TOOL_DEBUGGER_H

#include "sim/cluster/growth.h"
#include "sim/host/hooks.h"

#define DEBUGGER_ATTRIBUTES                                                                        \
    PMIX_DEBUG_STOP_IN_INIT, PMIX_DEBUG_STOP_IN_APP, PMIX_DEBUGGER_DAEMONS, PMIX_DEBUG_TARGET,     \
        PMIX_DEBUG_DAEMONS_PER_PROC, PMIX_DEBUG_DAEMONS_PER_NODE, PMIX_LAUNCH_DIRECTIVES,          \
        PMIX_SPAWN_TOOL, PMIX_NOHUP

/* Refuses what this host cannot do, and turns a request for daemons into one for co-location. */
pmix_status_t debugger_prepare(job_origin_t *origin);

/* These two give the values of reserved keys, and are false if the job has none. The first is for
 * PMIX_DEBUG_STOP_IN_INIT and _IN_APP, and the second for what a spawn passes on as it came. */
bool debugger_describe_stops(const cluster_job_t *job, const char *key, pmix_value_t *value);
bool debugger_copy_directive(const cluster_job_t *job, const char *key, pmix_value_t *value);

event_hook_fn debugger_count_ready;

#endif
