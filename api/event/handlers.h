/* A process's event handlers, in order of precedence. */
#ifndef API_EVENT_HANDLERS_H
#define API_EVENT_HANDLERS_H

#include "api/event/event.h"

typedef struct handler {
    struct handler *prev, *next;
    size_t ref;
    pmix_notification_fn_t function;
    pmix_status_t *codes; /* none for a default handler */
    size_t code_count;
    infos_t directives;
    pmix_data_range_t range; /* of the sources that it hears */
    unsigned tier;           /* the list is sorted by this */
    bool active;             /* its registration has completed */
} handler_t;

/* The first of the list. */
handler_t *handlers_of(const library_t *library);
/* NULL if there is none. */
handler_t *handler_with(const library_t *library, size_t ref);
bool handler_matches(const library_t *library, const handler_t *handler, const occurrence_t *event);
/* Frees it, and tells the server. */
void handler_retire(library_t *library, handler_t *handler);

/* Puts a new handler where its directives say, or gives PMIX_ERR_EVENT_REGISTRATION. */
pmix_status_t precedence_insert(handler_t **list, handler_t *handler);

/* A handler has become active: offers it the events that are held. In chain.c. */
void chains_welcome(library_t *library, size_t ref);

#endif
