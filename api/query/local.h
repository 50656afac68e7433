/* What a server can answer to a query without its host, from what the host has registered. */
#ifndef API_QUERY_LOCAL_H
#define API_QUERY_LOCAL_H

#include "api/core/message.h"

/* Adds to the host's answers, or with `host_asked` false stands in for them. It yields how many
 * of the query's keys are still missing. The request's sender must still be there. */
size_t local_answers_add(const request_t *request, const pmix_query_t *query, bool host_asked,
                         infos_t *answers);
/* Adds the library's own keys to an answer to PMIX_QUERY_SUPPORTED_KEYS, if there is one. */
void local_keys_add(const pmix_query_t *query, infos_t *answers);

#endif
