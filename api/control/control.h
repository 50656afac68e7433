/* What a process asks of its server to control, monitor and log. The server watches for heartbeats
 * itself, and the host does the rest.
 *
 * Job control is targets and directives; a monitor, one info, a status and directives; a log, data
 * and directives. The replies are as api/core/results.h has them. */
#ifndef API_CONTROL_CONTROL_H
#define API_CONTROL_CONTROL_H

#include "api/core/server.h"

extern const operation_t job_control_operation, monitor_operation, log_operation;

/* Hooks, which api/core/server_hooks.c lists. */
void heartbeats_on_departed(server_t *server, peer_t *peer);

#endif
