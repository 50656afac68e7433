/* A process's event handlers, in order of precedence. The process owns them, and a handler may be
 * deregistered by any other, so keep its `ref` and not its address. */
#ifndef API_EVENT_HANDLERS_H
#define API_EVENT_HANDLERS_H

#include "api/event/event.h"

typedef struct event_handler {
    struct event_handler *prev, *next;
    size_t ref;
    pmix_notification_fn_t function;
    pmix_status_t *codes; /* none for a default handler */
    size_t code_count;
    infos_t directives;
    pmix_data_range_t range; /* of the sources that it hears */
    unsigned tier;           /* the list is sorted by this */
    bool active;             /* its registration has completed */
} event_handler_t;

/* The first of the list. */
event_handler_t *handlers_of(const library_t *library);
/* NULL if there is none. */
event_handler_t *handler_with(const library_t *library, size_t ref);
bool handler_matches(const library_t *library, const event_handler_t *handler,
                     const notification_t *event);
/* Frees it, and tells the server. */
void handler_deregister(library_t *library, event_handler_t *handler);

/* Puts a new handler where its directives say, or gives PMIX_ERR_EVENT_REGISTRATION. */
pmix_status_t precedence_insert(event_handler_t **list, event_handler_t *handler);

/* A handler has become active: offers it the events that are held. In chain.c. */
void chains_offer_held(library_t *library, size_t ref);

#endif
