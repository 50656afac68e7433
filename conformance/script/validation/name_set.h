/* The names that a scenario writes in some role. One that has variables stands for every name that
 * begins and ends as it does. A set borrows its texts. */
#ifndef CONFORMANCE_SCRIPT_VALIDATION_NAME_SET_H
#define CONFORMANCE_SCRIPT_VALIDATION_NAME_SET_H

#include <pmixsim/map.h>
#include <pmixsim/mem.h>

/* Start from {0}. */
typedef struct {
    map_t index;
    const char **names, **variable_names;
    size_t count, variable_count;
} name_set_t;

void name_set_add(name_set_t *set, const char *name);
/* Whether the name can be one of the set's. True also if there are too many to try. */
bool name_set_may_have(const name_set_t *set, const char *name);
/* An `nth` for a set. */
const char *nth_in_set(const void *set, size_t n);
/* Leaves it empty. */
void name_set_release(void *set);

#endif
