/* Events at a server. It keeps each one, unless that says PMIX_EVENT_DO_NOT_CACHE, and sends it
 * once to every process in its range that listens for its code, now or later. */
#ifndef API_EVENT_SERVER_H
#define API_EVENT_SERVER_H

#include "api/core/library.h"

/* Raises an event for the processes of this node that are in its range; the host's `notify_event`
 * is not called. A NULL source is the server. For PMIX_RANGE_CUSTOM, `info` has
 * PMIX_EVENT_CUSTOM_RANGE. Copies its arguments. */
void server_raise(server_t *server, pmix_status_t code, const pmix_proc_t *source,
                  pmix_data_range_t range, infos_t info);
/* The same, and has the host take it to other nodes if its range goes beyond this one. */
void server_raise_everywhere(server_t *server, pmix_status_t code, const pmix_proc_t *source,
                             pmix_data_range_t range, infos_t info);

#endif
