/* Where a definition names something that is defined at the top level. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_USES_H
#define CONFORMANCE_REPRODUCE_SOURCE_USES_H

#include "conformance/reproduce/source/carried.h"

typedef struct {
    c_token_t name;
    const c_definition_t *definition;
} c_use_t;

/* In the order of the text, its own names included. Members, parameters and local variables are
 * left out. The caller frees the array. */
c_use_t *c_uses_in(const carried_t *carried, const c_definition_t *definition, size_t *count);

#endif
