/* How a process finds its server, and the exchanges that open and close the link between them. */
#ifndef API_CORE_CORE_H
#define API_CORE_CORE_H

#include "api/core/message.h"

/* What PMIx_server_setup_fork tells a client. */
#define ENV_SERVER "PMIX_SERVER_URI"
#define ENV_NAMESPACE "PMIX_NAMESPACE"
#define ENV_RANK "PMIX_RANK"

/* A hello is a namespace and a rank, and its reply shares the client's job. A goodbye is empty. */
extern const operation_t hello_operation, goodbye_operation;
/* The first message on a server's link to itself. It has no reply. */
extern const operation_t adopt_operation;

#endif
