/* What each verb yields beside its status, and so what a step can expect or save. */
#ifndef CONFORMANCE_SCRIPT_YIELDS_H
#define CONFORMANCE_SCRIPT_YIELDS_H

#include "sim/scenario/step.h"

enum {
    YIELD_VALUE = 1,
    YIELD_VALUES = 2,      /* under the keys of attributes, or those that a step gives */
    YIELD_ASKED = 4,       /* only under the keys that the call asks for */
    YIELD_ANY_NAMES = 8,   /* under names of any kind */
    YIELD_PUBLISHERS = 16, /* of the values */
    YIELD_EVENT = 32,
    YIELD_RESULTS = YIELD_VALUE | YIELD_VALUES,
};

typedef struct {
    const char *verb; /* and its _nb form, unless that has a row before it */
    unsigned flags;
    const char *const *keys; /* the names of its own that it gives to values, or NULL */
} yield_t;

yield_t verb_yield(const step_t *step);
/* Whether it is that verb, or its _nb form. */
bool step_is(const step_t *step, const char *verb);

#endif
