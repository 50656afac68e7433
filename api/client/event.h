/* Events inside one process, be it a client, a tool or a server: what the rest of the library may
 * do with them. An event that no handler has matched is held for one that is registered later. */
#ifndef API_CLIENT_EVENT_H
#define API_CLIENT_EVENT_H

#include "api/core/library.h"
#include "api/data/event.h"

/* Raises an event for this process alone. Its observers and handlers run later, on the progress
 * engine. A NULL source is the process itself. Copies its arguments. */
void event_raise_local(library_t *library, pmix_status_t code, const pmix_proc_t *source,
                       infos_t info);

/* A row of the registry `observers`. It sees each event with its code that reaches this process,
 * once, on the progress engine and before the program's handlers, whatever those do. A row of
 * `epilogues` sees it once they have completed, if one of them was registered for that code. */
typedef struct {
    pmix_status_t code;
    void (*see)(library_t *library, const occurrence_t *event);
} observer_t;

#define OBSERVER(code, see)                                                                        \
    static const observer_t observer_##code##_##see = {code, see};                                 \
    REGISTRY_ADD(observers, observer_##code##_##see)

/* A row of the registry `reviewers`. It sees each event with its code once more, when the program's
 * handlers are done with it or none has matched, with the statuses and results that they gave. */
typedef struct {
    pmix_status_t code;
    void (*review)(library_t *library, const occurrence_t *event, infos_t results);
} reviewer_t;

#define REVIEWER(code, review)                                                                     \
    static const reviewer_t reviewer_##code##_##review = {code, review};                           \
    REGISTRY_ADD(reviewers, reviewer_##code##_##review)

/* A server sends a process only the codes that it listens for. This adds one for an observer's
 * sake, until the last finalize. It reaches the server before any later request, and brings what
 * the server has cached. */
void events_listen(library_t *library, pmix_status_t code);
/* Tells a new server, at the other end of `library->link`, all that this process listens for. */
void events_listen_again(library_t *library);

/* Raises PMIX_MODEL_DECLARED if the directives of an initialisation declare a programming model. */
void event_declare_model(library_t *library, infos_t directives);

/* For the server's half. An event has come; the caller keeps its reference. */
void event_arrive(library_t *library, occurrence_t *event);
/* Writes a line of the trace. `handler` and `why` may be NULL. */
void event_trace(const char *what, const occurrence_t *event, const char *handler, const char *why);

#endif
