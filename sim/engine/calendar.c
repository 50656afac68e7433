#include "sim/engine/calendar.h"

#include <pmixsim/mem.h>

typedef struct heap_event {
    vtime_t due;
    uint64_t sequence;
    event_t *event;
} heap_event_t;

static bool before(const heap_event_t *a, const heap_event_t *b)
{
    return a->due != b->due ? a->due < b->due : a->sequence < b->sequence;
}

static void heap_push(calendar_t *calendar, heap_event_t entry)
{
    size_t at = calendar->heap_count;
    *PUSH(calendar->heap, calendar->heap_count) = entry;
    for (; at && before(&entry, &calendar->heap[(at - 1) / 2]); at = (at - 1) / 2)
        calendar->heap[at] = calendar->heap[(at - 1) / 2];
    calendar->heap[at] = entry;
}

static event_t *heap_pop(calendar_t *calendar)
{
    heap_event_t *heap = calendar->heap, last = heap[--calendar->heap_count];
    event_t *event = heap[0].event;
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < calendar->heap_count; at = child) {
        child += child + 1 < calendar->heap_count && before(&heap[child + 1], &heap[child]);
        if (!before(&heap[child], &last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return event;
}

void calendar_add(calendar_t *calendar, vtime_t now, vtime_t due, event_t *event)
{
    if (due - now >= WHEEL_SLOTS) {
        heap_push(calendar, (heap_event_t){due, calendar->sequence++, event});
        return;
    }
    events_t *slot = &calendar->wheel[due % WHEEL_SLOTS];
    *PUSH(slot->items, slot->count) = event;
    calendar->on_wheel++;
}

events_t calendar_take(calendar_t *calendar, vtime_t now, vtime_t until, vtime_t *due)
{
    events_t taken = {0};
    vtime_t near = calendar->on_wheel ? now : VTIME_FOREVER;
    while (calendar->on_wheel && !calendar->wheel[near % WHEEL_SLOTS].count)
        near++;
    *due = calendar->heap_count && calendar->heap[0].due < near ? calendar->heap[0].due : near;
    if (*due == VTIME_FOREVER || *due > until)
        return taken;

    /* Those on the heap were added from further away, and so earlier. */
    while (calendar->heap_count && calendar->heap[0].due == *due)
        *PUSH(taken.items, taken.count) = heap_pop(calendar);
    if (near != *due)
        return taken;
    events_t slot = calendar->wheel[near % WHEEL_SLOTS];
    calendar->wheel[near % WHEEL_SLOTS] = (events_t){0};
    calendar->on_wheel -= slot.count;
    if (!taken.count)
        return slot;
    for (size_t i = 0; i < slot.count; i++)
        *PUSH(taken.items, taken.count) = slot.items[i];
    free(slot.items);
    return taken;
}

vtime_t calendar_last(const calendar_t *calendar, const actor_t *ignored)
{
    vtime_t last = 0;
    for (size_t i = 0; i < calendar->heap_count; i++) {
        const heap_event_t *entry = &calendar->heap[i];
        if (entry->due > last && entry->event->work && entry->event->actor != ignored)
            last = entry->due;
    }
    return last;
}

void calendar_free(calendar_t *calendar)
{
    free(calendar->heap);
}
