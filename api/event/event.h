/* What a server and its clients share about events. A notification is counted, and does not change
 * once it has been passed on, so all servers hand the same one to all their clients. */
#ifndef API_EVENT_EVENT_H
#define API_EVENT_EVENT_H

#include "api/core/proc_list.h"
#include "api/core/server.h"

#define UNKNOWN_SESSION UINT32_MAX

typedef struct notification {
    interned_t interned;
    pmix_status_t code;
    pmix_proc_t source;
    pmix_data_range_t range;
    infos_t info;
    void *lender;          /* counted; what the persistent infos point into, or NULL */
    proc_list_t *audience; /* of a PMIX_RANGE_CUSTOM */
    /* Where the source is, as far as the server knows. */
    bool from_this_node;
    uint32_t session;
} notification_t;

/* An event as a server sees it. Copies its arguments. */
notification_t *notification_at(const server_t *server, pmix_status_t code,
                                const pmix_proc_t *source, pmix_data_range_t range, infos_t info)
    __attribute__((returns_nonnull));
/* One that stays in its process. Takes over `info`, and holds `lender`, which may be NULL. */
notification_t *notification_local(pmix_status_t code, const pmix_proc_t *source, infos_t info,
                                   void *lender) __attribute__((returns_nonnull));
bool notification_reaches(const notification_t *event, const peer_t *peer);
/* Whether the job is in the source's session. What has no known session is in all of them. */
bool notification_in_session(const notification_t *event, const job_t *job);

/* Writes a line of the trace. `handler` and `why` may be NULL. */
void event_trace(const char *what, const notification_t *event, const char *handler,
                 const char *why);

/* What a process says of its handlers: that there are more, or fewer, or all that it has. */
typedef enum { LISTEN_MORE, LISTEN_LESS, LISTEN_ONLY } listen_change_t;

/* The first carries a code, a source, a range and infos. The second carries such a change, a number
 * of default handlers, the other handlers' codes, and the directives of a new handler. */
extern const operation_t notify_operation, listen_operation;

/* The directives of a handler's registration. The library meets them all. */
extern const char *const handler_attributes[];

/* Hooks, which the lists in api/core name. */
/* Raises PMIX_MODEL_DECLARED if the directives of an initialisation declare a programming model. */
void event_declare_model(library_t *library, infos_t directives);
void events_on_server_lost(library_t *library);
void listeners_on_registered(server_t *server, nspace_t *nspace);
void listeners_on_departed(server_t *server, peer_t *peer);
void events_on_departed(server_t *server, peer_t *peer);

#endif
