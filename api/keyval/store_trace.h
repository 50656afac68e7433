/* What a process decides about posted data, for the trace. Call these only while it is on. */
#ifndef API_KEYVAL_STORE_TRACE_H
#define API_KEYVAL_STORE_TRACE_H

#include "api/keyval/proc_data.h"

/* An event for each entry from the place `from` on, which is being put or committed. */
void trace_posted(const char *event, const char *nspace, pmix_rank_t rank, proc_data_t proc_data,
                  size_t from, reader_location_t reader);
/* Why a get does or does not select each entry under `key`. Returns whether it selects one. */
bool trace_search(const pmix_proc_t *poster, proc_data_t proc_data, reader_location_t reader,
                  const char *key, infos_t directives, const char *source);
/* A get ends without a message to the server. `why` may be NULL. */
void trace_get(const char *event, const pmix_proc_t *poster, const char *key, const char *why);

#endif
