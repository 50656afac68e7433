/* What it means for a rank with some scope to open an object, or to start with an executable. It is
 * worked out for the first rank that does so, and kept for good. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_OPENING_H
#define SIM_PROGRAM_PRELOAD_IMAGE_OPENING_H

#include "sim/program/preload/image/binding.h"

typedef struct {
    object_t *object;
    const symbol_binding_t *binding; /* NULL if the rank has the object already */
} opening_step_t;

typedef struct {
    search_path_t path;
    symbol_scope_t *scope; /* the rank's afterwards */
    /* The objects of the root's closure that are not shared, in the order of their constructors. */
    opening_step_t *steps;
    size_t step_count;
    /* With either, it cannot be done. The first is for dlerror; the second names an object that
     * cannot be simulated, as in "uses x.so (why)". */
    char *error, *refusal;
} opening_t;

/* The flags are dlopen's. */
const opening_t *opening_of(symbol_scope_t *scope, object_t *root, int flags);
/* Keeps the object's data as it is now, less what is `shared`. opening_of does so for any that has
 * been left out. */
void opening_prepare(object_t *object, const range_set_t *shared);

#endif
