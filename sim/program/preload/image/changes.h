/* How one rank's data differs from a reference copy of it, as a list of short lines. The data
 * itself is in place while it is compared or written, and the reference is `distance` bytes from
 * it. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_CHANGES_H
#define SIM_PROGRAM_PRELOAD_IMAGE_CHANGES_H

#include "sim/program/preload/image/range.h"

enum { CHANGE_SIZE = 32 };

/* In the order of their addresses. Start from {0}; its owner frees `items`. */
typedef struct {
    struct changed_line *items;
    size_t count, capacity;
} changes_t;

/* Appends those in `part` of `range`. The range is at least two lines long. */
void changes_find(changes_t *changes, memory_range_t range, memory_range_t part,
                  ptrdiff_t distance);
/* Writes them to the data, or with a distance to the reference. */
void changes_apply(const changes_t *changes, ptrdiff_t distance);
void changes_undo(const changes_t *changes, ptrdiff_t distance);
/* What `changes` would be if `common` were applied to the reference. The caller frees the items. */
changes_t changes_beyond(const changes_t *changes, const changes_t *common, ptrdiff_t distance);
/* How many that would be. */
size_t changes_count_beyond(const changes_t *changes, const changes_t *common);
changes_t changes_copy(const changes_t *changes);

#endif
