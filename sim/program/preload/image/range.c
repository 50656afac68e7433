#include "sim/program/preload/image/range.h"

#include <pmixsim/mem.h>
#include <sys/param.h>

void range_set_append(range_set_t *set, memory_range_t range)
{
    memory_range_t *last = set->count ? &set->items[set->count - 1] : NULL;
    if (last && range.start <= last->end)
        last->end = MAX(last->end, range.end);
    else if (range.start < range.end)
        *PUSH(set->items, set->count) = range;
}

void range_set_add(range_set_t *set, const range_set_t *more)
{
    range_set_t both = {0};
    for (size_t i = 0, k = 0; i < set->count || k < more->count;)
        if (k == more->count || (i < set->count && set->items[i].start < more->items[k].start))
            range_set_append(&both, set->items[i++]);
        else
            range_set_append(&both, more->items[k++]);
    free(set->items);
    *set = both;
}

static void append_to(void *set, memory_range_t range)
{
    range_set_append(set, range);
}

void range_set_remove(range_set_t *set, memory_range_t range)
{
    range_set_t rest = {0};
    range_set_each_except(set, &(range_set_t){&range, 1}, append_to, &rest);
    free(set->items);
    *set = rest;
}

bool range_set_has(const range_set_t *set, const void *address)
{
    for (size_t i = 0; i < set->count; i++)
        if (range_has(set->items[i], address))
            return true;
    return false;
}

size_t range_set_size(const range_set_t *set)
{
    size_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        size += range_size(set->items[i]);
    return size;
}

void range_set_each_except(const range_set_t *set, const range_set_t *without,
                           void (*visit)(void *context, memory_range_t range), void *context)
{
    for (size_t i = 0, k = 0; i < set->count; i++) {
        memory_range_t rest = set->items[i];
        for (; k < without->count && without->items[k].start < rest.end; k++) {
            memory_range_t hole = without->items[k];
            if (hole.start > rest.start)
                visit(context, (memory_range_t){rest.start, hole.start});
            rest.start = MAX(rest.start, hole.end);
            /* It may reach into the next range, too. */
            if (hole.end > rest.end)
                break;
        }
        if (rest.start < rest.end)
            visit(context, rest);
    }
}
