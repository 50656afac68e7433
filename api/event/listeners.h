/* Which of a server's processes listen for which events, and what its host has been asked for. A
 * listener lasts from its peer's first registration until that departs. */
#ifndef API_EVENT_LISTENERS_H
#define API_EVENT_LISTENERS_H

#include "api/core/server.h"

typedef struct {
    peer_t *peer;
    bool all_codes;
    pmix_status_t *codes;
    size_t code_count;
    map_t told; /* by their place in the cache, the events that it has been sent */
} event_listener_t;

/* The listeners, in order of arrival; NULL if there has never been one. */
const map_t *server_listeners(const server_t *server);
bool listener_wants(const event_listener_t *listener, pmix_status_t code);
/* Sends it the cached events that it has missed. In server.c. */
void listener_catch_up(server_t *server, event_listener_t *listener);
/* A request that nobody has sent: it keeps the arguments of an upcall until the host is done. */
request_t *server_own_request(server_t *server) __attribute__((returns_nonnull));

#endif
