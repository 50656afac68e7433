/* The handlers that steps register, and the events that they have had. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_PIECES_EVENTS_H
#define CONFORMANCE_REPRODUCE_SOURCE_PIECES_EVENTS_H

#include "conformance/reproduce/pieces/case.h"

typedef struct event_handler {
    struct event_handler *older;
    int step; /* that registers it */
    const char *name;
    call_result_t *call; /* the _nb call that registers or deregisters it */
    atomic_size_t ref;   /* SIZE_MAX until it is known */
    atomic_bool is_off;  /* it must not be called now */
    bool is_namesake;    /* of an older one */
} event_handler_t;

/* One call of a handler. */
typedef struct handled_event {
    _Atomic(struct handled_event *) next;
    const event_handler_t *handler;
    size_t ref;
    pmix_status_t code;
    call_result_t facts, details;
    atomic_bool is_handled, is_taken;
} handled_event_t;

pmix_status_t await_event(call_result_t *got, const char *name, const pmix_status_t *codes,
                          size_t ncodes, double seconds);

#endif
