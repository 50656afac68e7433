/* One object's writable data, of which each rank has a copy, and one copy is in place.
 *
 * A copy holds only the blocks that its rank has changed. Pages that nobody has written are not
 * even read, so data that is left alone costs neither time nor memory. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_GLOBALS_H
#define SIM_PROGRAM_PRELOAD_IMAGE_GLOBALS_H

#include "sim/program/preload/image/elf.h"

/* Start from {0}, which is the data as it was at first. It must not move while it is in place. */
typedef struct {
    range_set_t changed;
    char *data;
} globals_copy_t;

typedef struct {
    range_set_t ranges;
    range_set_t written; /* the part of them that may differ from `initial` */
    char *initial;       /* from the start of the first range, with the gaps */
    size_t size;
    globals_copy_t *in_place; /* or NULL, and then the data is as it was at first */
} globals_t;

/* Keeps what the object's data holds now, less what the loader looks after and what is `shared`. */
void globals_open(globals_t *globals, const elf_t *elf, const range_set_t *shared);
void globals_put_in_place(globals_t *globals, globals_copy_t *copy);
void globals_drop(globals_t *globals, globals_copy_t *copy);

/* As memcpy, but unseen by a sanitizer, which would object to the gaps between variables. */
void globals_copy_bytes(void *to, const void *from, size_t size);

#endif
