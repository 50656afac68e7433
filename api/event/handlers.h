/* A process's event handlers, and their precedence. The process owns them, and a handler may be
 * deregistered by any other, so keep its `ref` and not its address. */
#ifndef API_EVENT_HANDLERS_H
#define API_EVENT_HANDLERS_H

#include "api/event/event.h"

/* A handler's place among those for one code, or among the default ones. */
typedef struct handler_link {
    struct handler_link *prev, *next;
    struct event_handler *handler;
} handler_link_t;

typedef struct event_handler {
    struct event_handler *prev, *next;
    size_t ref;
    pmix_notification_fn_t function;
    pmix_status_t *codes; /* none for a default handler */
    size_t code_count;
    handler_link_t *links; /* one for each code, or the one of a default handler */
    infos_t directives;
    pmix_data_range_t range; /* of the sources that it hears */
    unsigned tier;           /* precedence is by this, and then by `place` */
    int64_t place;
    bool active; /* its registration has completed */
} event_handler_t;

/* NULL if there is none. */
event_handler_t *handler_with(const library_t *library, size_t ref);
/* Whether it is for that very code, and takes the event. */
bool handler_matches(const library_t *library, const event_handler_t *handler,
                     const notification_t *event);
/* The references of the handlers that an event goes through, in order. The caller frees them. */
size_t *handlers_select(const library_t *library, const notification_t *event, size_t *count);
/* Frees it, and tells the server. */
void handler_deregister(library_t *library, event_handler_t *handler);

/* Start from {0}. */
typedef struct {
    event_handler_t *handlers; /* oldest first */
    int64_t first_place, last_place;
    unsigned used_tiers; /* bits, which count for the tiers that have room for one */
} precedence_t;

/* Puts a new handler where its directives say, or gives PMIX_ERR_EVENT_REGISTRATION. */
pmix_status_t precedence_insert(precedence_t *order, event_handler_t *handler);
void precedence_remove(precedence_t *order, event_handler_t *handler);
/* For qsort, on pointers to handlers. */
int precedence_compare(const void *a, const void *b);

/* A handler has become active: offers it the events that are held. In chain.c. */
void chains_offer_held(library_t *library, size_t ref);

#endif
