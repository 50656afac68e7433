/* Which directives the library meets by itself. A host must refuse a required one that it does not
 * know, unless it is marked PMIX_INFO_REQD_PROCESSED. */
#ifndef API_SERVER_PROCESSED_H
#define API_SERVER_PROCESSED_H

#include "api/server/request.h"

/* Marks the required ones among the directives of a request, before the host can see them. */
void request_mark_processed(const request_t *request, infos_t directives);

#endif
