/* What a process decides about posted data, for the trace. Call these only while it is on. */
#ifndef API_KEYVAL_STORE_TRACE_H
#define API_KEYVAL_STORE_TRACE_H

#include "api/keyval/proc_data.h"

/* An event for each entry that is being put or committed. */
void trace_posted(const char *event, const char *nspace, pmix_rank_t rank, proc_data_t proc_data);
/* Why a get does or does not select each entry under `key`. Returns whether it selects one. */
bool trace_search(const pmix_proc_t *poster, proc_data_t proc_data, reader_location_t reader,
                  const char *key, infos_t directives, const char *source);
/* The get has found nothing, and for this reason does not go to the server. */
void trace_miss(const pmix_proc_t *poster, const char *key, const char *why);

#endif
