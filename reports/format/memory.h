/* Nothing is written with a piece left out for want of memory. */
#ifndef REPORTS_FORMAT_MEMORY_H
#define REPORTS_FORMAT_MEMORY_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Ends the program, as the rest of it would, unless an allocation has `succeeded`. */
static inline void need_memory(bool succeeded)
{
    if (succeeded)
        return;
    fputs("pmixsim: out of memory\n", stderr);
    quick_exit(2);
}

/* What has been flushed to a stream, followed by a NUL. The caller frees `text`. */
typedef struct {
    char *text;
    size_t size, room;
} written_t;

/* In place of open_memstream, which drops what it has no room for and sets no error. */
FILE *memory_stream(written_t *written) __attribute__((returns_nonnull));

#endif
