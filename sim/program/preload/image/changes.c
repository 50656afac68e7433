#include "sim/program/preload/image/changes.h"

#include <pmixsim/mem.h>
#include <stdint.h>
#include <sys/param.h>

/* These loops take much of an MPI program's run. They call no memcpy or memcmp, which would cost
 * more than the few bytes, and which a sanitizer would see. */
typedef uint64_t half_line_t __attribute__((vector_size(CHANGE_SIZE / 2), aligned(1), may_alias));

typedef struct __attribute__((may_alias)) {
    half_line_t low, high;
} line_bytes_t;

typedef struct changed_line {
    char *address;
    line_bytes_t bytes;
} changed_line_t;

enum { LINES_AT_ONCE = 4, STRIDE = LINES_AT_ONCE * CHANGE_SIZE, LOOK_AHEAD = 8 * STRIDE };

static inline line_bytes_t *line_at(char *address)
{
    return (line_bytes_t *)address;
}

static inline bool differ(const line_bytes_t *one, const line_bytes_t *other, size_t count)
{
    half_line_t bits = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        bits |= (one[i].low ^ other[i].low) | (one[i].high ^ other[i].high);
    return bits[0] | bits[1];
}

static inline void add(changes_t *changes, char *address, const line_bytes_t *bytes)
{
    if (changes->count == changes->capacity) {
        changes->capacity += changes->capacity / 2 + LINES_AT_ONCE;
        changes->items = mem_resize(changes->items, changes->capacity * sizeof(changed_line_t));
    }
    changes->items[changes->count++] = (changed_line_t){address, *bytes};
}

static inline void add_if_changed(changes_t *changes, char *address, ptrdiff_t distance)
{
    if (differ(line_at(address), line_at(address + distance), 1))
        add(changes, address, line_at(address));
}

/* Lines are aligned, but for a range's first and last, which overlap their neighbours. */
void changes_find(changes_t *changes, memory_range_t range, memory_range_t part, ptrdiff_t distance)
{
    char *at = part.start - (size_t)part.start % CHANGE_SIZE;
    if (at < range.start) {
        add_if_changed(changes, range.start, distance);
        at += CHANGE_SIZE;
    }
    for (; part.end - at >= STRIDE; at += STRIDE) {
        __builtin_prefetch(at + LOOK_AHEAD);
        __builtin_prefetch(at + LOOK_AHEAD + distance);
        if (differ(line_at(at), line_at(at + distance), LINES_AT_ONCE))
            for (size_t i = 0; i < LINES_AT_ONCE; i++)
                add_if_changed(changes, at + i * CHANGE_SIZE, distance);
    }
    for (; at < part.end; at += CHANGE_SIZE)
        add_if_changed(changes, MIN(at, range.end - CHANGE_SIZE), distance);
}

void changes_apply(const changes_t *changes, ptrdiff_t distance)
{
    for (const changed_line_t *line = changes->items, *end = line + changes->count; line < end;
         line++)
        *line_at(line->address + distance) = line->bytes;
}

void changes_undo(const changes_t *changes, ptrdiff_t distance)
{
    for (const changed_line_t *line = changes->items, *end = line + changes->count; line < end;
         line++)
        *line_at(line->address) = *line_at(line->address + distance);
}

/* Counts them, and adds them to `result` unless that is NULL. */
static size_t merge(const changes_t *changes, const changes_t *common, ptrdiff_t distance,
                    changes_t *result)
{
    const changed_line_t *own = changes->items, *own_end = own + changes->count,
                         *other = common->items, *other_end = other + common->count;
    size_t count = 0;
    while (own < own_end || other < other_end) {
        bool has_own = other == other_end || (own < own_end && own->address <= other->address),
             has_other = own == own_end || (other < other_end && other->address <= own->address);
        if (!has_own || !has_other || differ(&own->bytes, &other->bytes, 1)) {
            count++;
            if (result && has_own)
                add(result, own->address, &own->bytes);
            else if (result)
                add(result, other->address, line_at(other->address + distance));
        }
        own += has_own;
        other += has_other;
    }
    return count;
}

changes_t changes_beyond(const changes_t *changes, const changes_t *common, ptrdiff_t distance)
{
    changes_t result = {0};
    merge(changes, common, distance, &result);
    return result;
}

size_t changes_count_beyond(const changes_t *changes, const changes_t *common)
{
    return merge(changes, common, 0, NULL);
}

changes_t changes_copy(const changes_t *changes)
{
    if (!changes->count)
        return (changes_t){0};
    return (changes_t){mem_copy(changes->items, changes->count * sizeof(changed_line_t)),
                       changes->count, changes->count};
}
