/* The request for a fabric's information. It is an operation as one byte, and directives. The reply
 * is infos, and shares a blob that holds the cost matrix if they have an entry for one. */
#ifndef API_SERVER_FABRIC_H
#define API_SERVER_FABRIC_H

#include "api/core/message.h"

extern const operation_t fabric_operation;

#endif
