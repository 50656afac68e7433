/* The events that a server keeps for those who listen later. It only grows, so an event's place
 * identifies it. */
#ifndef API_EVENT_CACHE_H
#define API_EVENT_CACHE_H

#include "api/event/event.h"

typedef struct {
    notification_t **events;
    size_t count;
    map_t places; /* private */
} event_cache_t;

/* Start from {0}, and free `items`. */
typedef struct {
    size_t *items;
    size_t count;
} event_places_t;

event_cache_t *event_cache_of(server_t *server) __attribute__((returns_nonnull));
/* Takes its own reference. */
void event_cache_add(event_cache_t *cache, notification_t *event);
/* Appends the places, from `first` on and in no order, of events that may be for the peer: at least
 * those that are. They have that code, unless it is NULL. */
void event_cache_find(const event_cache_t *cache, const peer_t *peer, const pmix_status_t *code,
                      size_t first, event_places_t *found);

#endif
