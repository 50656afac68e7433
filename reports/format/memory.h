/* Nothing is written with a piece left out for want of memory: the program ends instead. The
 * reports depend on nothing else of the product, so the program that links them says how. */
#ifndef REPORTS_FORMAT_MEMORY_H
#define REPORTS_FORMAT_MEMORY_H

#include <stdio.h>
#include <stdlib.h>

/* `end_program` must not return. Until this is called, it is abort. */
void reports_set_out_of_memory(void (*end_program)(void));
/* Passes on what has been allocated, and ends the program if that is NULL. */
void *need_memory(void *block) __attribute__((returns_nonnull));

/* What has been flushed to a stream, followed by a NUL. The caller frees `text`. */
typedef struct {
    char *text;
    size_t size, room;
} written_t;

/* In place of open_memstream, which drops what it has no room for and sets no error. */
FILE *memory_stream(written_t *written) __attribute__((returns_nonnull));

#endif
