/* The comment that a reproducer opens with: what is required, who says so, and how to run it. */
#ifndef CONFORMANCE_REPRODUCE_OPENING_H
#define CONFORMANCE_REPRODUCE_OPENING_H

#include "conformance/reproduce/reproducer.h"

/* `path` is the file's own, and `code` is what follows the comment. */
const char *c_opening(reproducer_t *reproducer, const char *path, const char *code);

#endif
