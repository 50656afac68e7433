/* The process sets that a host has defined on this server. They add to the host's own answers. */
#ifndef API_GROUP_PROCESS_SETS_H
#define API_GROUP_PROCESS_SETS_H

#include "api/core/message.h"

/* Sets are counted by name, so a query for their number has to ask the host for its names too. */
void defined_sets_widen(server_t *server, pmix_query_t *query);
/* Adds them to the answers to the query's keys about sets. False if that changed nothing. */
bool defined_sets_answer(const request_t *request, const pmix_query_t *query, infos_t *answers);

#endif
