/* Events inside one process, be it a client, a tool or a server: what the rest of the library may
 * do with them. An event that no handler has matched is held for one that is registered later. */
#ifndef API_EVENT_CLIENT_H
#define API_EVENT_CLIENT_H

#include "api/event/event.h"

/* Raises an event for this process alone. Its observers and handlers run later, on the progress
 * engine. A NULL source is the process itself. Copies its arguments. */
void event_raise_local(library_t *library, pmix_status_t code, const pmix_proc_t *source,
                       infos_t info);
/* The same, but takes over `info`. Its entries that are marked persistent point into `lender`, a
 * counted object which the event then holds. */
void event_raise_lent(library_t *library, pmix_status_t code, const pmix_proc_t *source,
                      infos_t info, void *lender);

/* A server sends a process only the codes that it listens for. This adds one for the sake of a hook
 * in api/core/client_hooks.c, until the last finalize. It reaches the server before any later
 * request, and brings what the server has cached. */
void events_listen(library_t *library, pmix_status_t code);
/* Tells a new server, at the other end of `library->link`, all that this process listens for. */
void events_listen_again(library_t *library);

/* For the server's half. An event has come; the caller keeps its reference. */
void event_arrive(library_t *library, notification_t *event);

#endif
