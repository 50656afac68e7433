/* Indents generated C by its braces, and breaks its long lines. */
#ifndef CONFORMANCE_REPRODUCE_LAYOUT_H
#define CONFORMANCE_REPRODUCE_LAYOUT_H

#include <pmixsim/mem.h>

/* Each line of `code` is a whole comment, or has no comment. The caller frees the result. */
char *layout_code(const char *code);
/* Appends the words in lines. `first` starts the first line, and `rest` each of the others. */
void layout_words(bytes_t *out, const char *first, const char *rest, const char *words);

#endif
