/* An output is written whole or not at all: it is built under another name, and then renamed. At
 * most four are open at once. Each borrows its path, and must be closed or discarded. */
#ifndef CONFORMANCE_SYSTEM_OUTPUT_H
#define CONFORMANCE_SYSTEM_OUTPUT_H

#include <stdio.h>

typedef struct {
    FILE *file;
    const char *path;
    struct sink *sink;       /* NULL for a standard stream */
    char *final, *temporary; /* NULL for standard output, a device or a pipe */
} output_file_t;

/* Both return NULL, or what is wrong, which the caller frees; that is empty if the reader of
 * standard output has left. A path that is NULL or "-" is standard output. A file that the
 * command has read by then (sim/scenario/yaml/inputs.h) is refused. */
char *output_open(output_file_t *output, const char *path);
/* Accepts an output that is all zeros. */
char *output_close(output_file_t *output);
/* Both of those, for an output that is just this text. */
char *output_save(const char *path, const char *text);
/* Closes it and leaves no file. Accepts an output that is all zeros, or has been closed. */
void output_discard(output_file_t *output);

/* Around a command. From the first on, SIGPIPE and SIGXFSZ are ignored, so that a write that cannot
 * be done fails; whoever starts a user's process must give it their defaults. The second says what
 * is wrong if anything for standard output has been lost. */
void output_begin(void);
char *output_end(void);

#endif
