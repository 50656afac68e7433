/* What a process asks of the scheduler through its server. The host decides all of it.
 *
 * An allocation request is a directive and infos; a resource block, a directive, a name, units and
 * infos; session control, a session id and infos. The replies are as api/core/results.h has them.
 */
#ifndef API_SCHEDULER_SCHEDULER_H
#define API_SCHEDULER_SCHEDULER_H

#include "api/core/message.h"

extern const operation_t allocate_operation, resource_block_operation, session_control_operation;

#endif
