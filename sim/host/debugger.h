/* Spawns under a debugger: ranks that stop, and daemons that are placed beside their targets. */
#ifndef SIM_HOST_DEBUGGER_H
#define SIM_HOST_DEBUGGER_H

#include "sim/cluster/growth.h"
#include "sim/host/hooks.h"
#include "sim/host/job_keys.h"

#define DEBUGGER_ATTRIBUTES                                                                        \
    PMIX_DEBUG_STOP_IN_INIT, PMIX_DEBUG_STOP_IN_APP, PMIX_DEBUGGER_DAEMONS, PMIX_DEBUG_TARGET,     \
        PMIX_DEBUG_DAEMONS_PER_PROC, PMIX_DEBUG_DAEMONS_PER_NODE, PMIX_LAUNCH_DIRECTIVES,          \
        PMIX_SPAWN_TOOL, PMIX_NOHUP

/* Refuses what this host cannot do, and turns a request for daemons into one for co-location. */
pmix_status_t debugger_prepare(job_origin_t *origin);

/* For the table of reserved keys. */
bool key_stop_in_init(const subject_t *subject, pmix_value_t *value);
bool key_stop_in_app(const subject_t *subject, pmix_value_t *value);
bool key_debug_target(const subject_t *subject, pmix_value_t *value);
bool key_launch_directives(const subject_t *subject, pmix_value_t *value);

event_hook_fn debugger_count_ready;

#endif
