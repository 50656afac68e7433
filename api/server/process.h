/* The exchanges that start, join, find and end processes. */
#ifndef API_SERVER_PROCESS_H
#define API_SERVER_PROCESS_H

#include "api/core/message.h"

extern const operation_t spawn_operation, connect_operation, disconnect_operation, abort_operation,
    resolve_operation;

#endif
