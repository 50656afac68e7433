/* One object's writable data, of which each rank has a copy, and one copy is in place.
 *
 * A copy holds only where it differs from a reference, which follows what the ranks have in common.
 * Pages that nobody has written are not even read, so data that is left alone costs neither time
 * nor memory. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_GLOBALS_H
#define SIM_PROGRAM_PRELOAD_IMAGE_GLOBALS_H

#include "sim/program/preload/image/changes.h"
#include "sim/program/preload/image/elf.h"

/* Start from {0}, which is the data as it was at first. It must not move until it is dropped. */
typedef struct globals_copy {
    struct globals_copy *prev, *next; /* the first is NULL until it has been in place */
    changes_t changes;                /* in the long ranges */
    char *short_data;                 /* NULL until it has been saved */
} globals_copy_t;

typedef struct {
    range_set_t ranges;
    range_set_t short_ranges, long_ranges; /* the same; the first are copied whole */
    char *reference;                       /* of the long ones, with their gaps */
    ptrdiff_t distance;                    /* from the data to that */
    globals_copy_t first, *copies; /* the first is as at the start, and is one of the copies */
    size_t copy_count, switches;   /* the second since the reference was last considered */
    range_set_t written;           /* the parts of the long ranges that may differ from that */
    long fault_count;              /* when they were found */
    globals_copy_t *in_place;      /* or NULL, and then the long ranges equal the reference */
} globals_t;

/* Keeps what the object's data holds now, less what the loader looks after and what is `shared`. */
void globals_open(globals_t *globals, const elf_t *elf, const range_set_t *shared);
/* The same for a range of whole pages, unless the result is false. */
bool globals_open_range(globals_t *globals, memory_range_t range);
/* Makes the copy that is in place the reference, as most others will be like it from now on. */
void globals_settle(globals_t *globals);
/* Makes a new copy equal to another, which may be in place. */
void globals_duplicate(globals_t *globals, globals_copy_t *copy, globals_copy_t *original);
void globals_put_in_place(globals_t *globals, globals_copy_t *copy);
void globals_drop(globals_t *globals, globals_copy_t *copy);

/* For a leak checker, which would follow the old pointers that are kept here. The first frees what
 * was last saved of a copy that is in place. After the second, no reference takes a rank's data. */
void globals_forget_saved(globals_copy_t *copy);
void globals_fix_references(void);

/* As memcpy, but unseen by a sanitizer, which would object to the gaps between variables. */
void globals_copy_bytes(void *to, const void *from, size_t size);

#endif
