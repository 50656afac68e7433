/* The events that a server keeps for those who listen later. It only grows, so an event's place
 * identifies it. */
#ifndef API_EVENT_CACHE_H
#define API_EVENT_CACHE_H

#include "api/event/event.h"

#define NO_PLACE SIZE_MAX

typedef struct {
    notification_t *event;
    size_t earlier; /* the place of the one before it with the same code, or NO_PLACE */
} cached_event_t;

typedef struct {
    cached_event_t *events;
    size_t count;
    map_t latest; /* from a code to the place of its last event */
} event_cache_t;

event_cache_t *event_cache_of(server_t *server) __attribute__((returns_nonnull));
/* Takes its own reference. */
void event_cache_add(event_cache_t *cache, notification_t *event);
/* NO_PLACE if no event has that code. */
size_t event_cache_latest(const event_cache_t *cache, pmix_status_t code);

#endif
