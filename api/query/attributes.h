/* Which functions and attributes are supported: by the library as a client, a server and a tool
 * (the registry `support`), and by the host (PMIx_Register_attributes). */
#ifndef API_QUERY_ATTRIBUTES_H
#define API_QUERY_ATTRIBUTES_H

#include "api/core/library.h"

/* Answers a query whose first key is PMIX_QUERY_ATTRIBUTE_SUPPORT. */
void attributes_report(server_t *server, const pmix_query_t *query, infos_t *answers);

#endif
