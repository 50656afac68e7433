/* Which of a server's processes listen for which events, and what its host has been asked for. A
 * listener lasts from its peer's first registration until that departs. It is sent each cached
 * event in its range once, as soon as it listens for that code. */
#ifndef API_EVENT_LISTENERS_H
#define API_EVENT_LISTENERS_H

#include "api/event/event.h"

/* Whether there has ever been one. */
bool server_has_had_listeners(const server_t *server);
/* Sends a new event to those in its range who listen for it, in order of their arrival. */
void listeners_send(server_t *server, notification_t *event);

/* A request that nobody has sent: it keeps the arguments of an upcall until the host is done. In
 * server.c. */
request_t *server_own_request(server_t *server) __attribute__((returns_nonnull));

#endif
