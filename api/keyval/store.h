/* The posted data that one process holds: its own, and what it has read of its peers'. The store
 * lasts until the last finalize. */
#ifndef API_KEYVAL_STORE_H
#define API_KEYVAL_STORE_H

#include "api/core/port.h"
#include "api/keyval/proc_data.h"

/* Stores a value under `about`, or under the process itself if that is NULL. It replaces the value
 * with the same key, scope and qualifiers. */
pmix_status_t store_put(library_t *library, const pmix_proc_t *about, const char *key,
                        pmix_scope_t scope, infos_t qualifiers, const pmix_value_t *value);
/* As store_own; or a view without a holder, if nothing that may leave the process has changed since
 * the last. */
proc_data_t store_commit(library_t *library);
/* All that the process has stored about itself, committed or not. Valid until the next put. */
proc_data_t store_own(library_t *library);

/* Keeps a version of a peer's data: see versions.h. */
void store_remember(library_t *library, const pmix_proc_t *peer, proc_data_t proc_data,
                    reader_location_t reader);
/* Drops what has been read of a peer, or with a wildcard of its namespace. */
void store_forget(library_t *library, const pmix_proc_t *peer);

/* The statuses are proc_data_find's. A NULL key gives everything, as an array of infos. */
pmix_status_t store_get(library_t *library, const pmix_proc_t *proc, const char *key,
                        infos_t directives, pmix_value_t *value);
/* The same without what the peer has posted: only what this process has stored about it. */
pmix_status_t store_get_written(library_t *library, const pmix_proc_t *proc, const char *key,
                                infos_t directives, pmix_value_t *value);
/* Traces how store_get decides. `fresh` says that the server has just given the data. */
void store_trace_get(library_t *library, const pmix_proc_t *proc, const char *key,
                     infos_t directives, bool fresh);
/* Whether `proc` is another process on this node whose data is held. */
bool store_has_neighbour(library_t *library, const pmix_proc_t *proc);
/* Takes a value over and returns a pointer to an equal one that lives until finalize. */
pmix_value_t *store_lend(library_t *library, pmix_value_t *value);

/* These two need a store to have been made. The second is a hint: at depth 0 for the store, and
 * then for its own log. */
void store_release(library_t *library);
void store_fetch_ahead(const library_t *library, unsigned depth);

#endif
