/* The engine's future events, by time and then in the order that they were added.
 *
 * Most are messages, due within microseconds, and go on a wheel at constant cost. The rest go on
 * a heap. Start from {0}. */
#ifndef SIM_ENGINE_CALENDAR_H
#define SIM_ENGINE_CALENDAR_H

#include "sim/engine/engine.h"

struct event {
    event_t *next; /* in a mailbox, or among the spare ones */
    actor_t *actor;
    work_fn *work; /* NULL once cancelled */
    work_fn *drop;
    void *argument;
};

/* One for each microsecond from now on, so a slot never holds events of two times. */
enum { WHEEL_SLOTS = 128 };

/* An array, not a list, so that the memory of later events can be fetched ahead. */
typedef struct {
    event_t **items;
    size_t count;
} events_t;

typedef struct {
    events_t wheel[WHEEL_SLOTS];
    size_t on_wheel;
    struct heap_event *heap;
    size_t heap_count;
    uint64_t sequence;
} calendar_t;

void calendar_add(calendar_t *calendar, vtime_t now, vtime_t due, event_t *event);
/* Removes the events that are due first, unless that is after `until`. Free the array after. */
events_t calendar_take(calendar_t *calendar, vtime_t now, vtime_t until, vtime_t *due);
/* When the last distant event is due that is for another actor than `ignored`; or 0. */
vtime_t calendar_last(const calendar_t *calendar, const actor_t *ignored);
/* It must be empty. */
void calendar_free(calendar_t *calendar);

#endif
