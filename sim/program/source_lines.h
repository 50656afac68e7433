/* Where in the source some code of an object file comes from, as addr2line tells it. */
#ifndef SIM_PROGRAM_SOURCE_LINES_H
#define SIM_PROGRAM_SOURCE_LINES_H

#include <stddef.h>

/* Each is NULL if the object does not say, or if there is no addr2line. */
typedef struct {
    char *function;
    char *line; /* "file.c:12" */
} source_line_t;

/* Fills in one of `found` for each offset. The caller frees their texts. */
void source_lines_find(const char *object, const unsigned long *offsets, size_t count,
                       source_line_t *found);

#endif
