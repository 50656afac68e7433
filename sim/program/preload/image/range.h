/* Ranges of memory, and sets of them. A set's ranges are in order and apart. Start one from {0};
 * its owner frees `items`. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_RANGE_H
#define SIM_PROGRAM_PRELOAD_IMAGE_RANGE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *start, *end;
} memory_range_t;

typedef struct {
    memory_range_t *items;
    size_t count;
} range_set_t;

static inline size_t range_size(memory_range_t range)
{
    return (size_t)(range.end - range.start);
}

static inline bool range_has(memory_range_t range, const void *address)
{
    return (const char *)address >= range.start && (const char *)address < range.end;
}

static inline bool ranges_overlap(memory_range_t one, memory_range_t other)
{
    return one.start < other.end && other.start < one.end;
}

/* The range must not start before the set's last one does. */
void range_set_append(range_set_t *set, memory_range_t range);
void range_set_add(range_set_t *set, const range_set_t *more);
void range_set_remove(range_set_t *set, memory_range_t range);
bool range_set_has(const range_set_t *set, const void *address);
size_t range_set_size(const range_set_t *set);
/* Visits, in order, what is in `set` and not in `without`. */
void range_set_each_except(const range_set_t *set, const range_set_t *without,
                           void (*visit)(void *context, memory_range_t range), void *context);

#endif
