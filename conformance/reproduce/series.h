/* Lists of expressions. A scenario's "k${n=0..299}" reaches us as 300 items, so a long list is
 * searched for runs that differ only in a counter, and those are written as loops. */
#ifndef CONFORMANCE_REPRODUCE_SERIES_H
#define CONFORMANCE_REPRODUCE_SERIES_H

#include "conformance/reproduce/reproducer.h"

enum { LONG_LIST = 12 };

/* With commas between them. */
const char *c_joined(reproducer_t *reproducer, const char *const *items, size_t count);
/* A pointer to a lasting array of them. It may add a function to the definitions. */
const char *c_list(reproducer_t *reproducer, const char *c_type, const char *const *items,
                   size_t count);

#endif
