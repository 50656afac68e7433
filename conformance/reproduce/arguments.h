/* Builds a step's arguments before its variables have values.
 *
 * The scenario's own reader builds them, so that they have the types that the verb gets. A text
 * keeps its ${variables}. Where a number or a process has one, a stand-in takes its place. */
#ifndef CONFORMANCE_REPRODUCE_ARGUMENTS_H
#define CONFORMANCE_REPRODUCE_ARGUMENTS_H

#include "conformance/reproduce/reproducer.h"

/* The caller releases the values. Steps of a handler are left out. */
void arguments_build(reproducer_t *reproducer, const step_t *step,
                     pmix_value_t values[MAX_PARAMETERS]);
/* The text that a number of that type stands in for, or NULL if it is just that number. */
const char *stand_in_text(const reproducer_t *reproducer, const type_t *type, uint64_t number);

/* A process with this rank is a stand-in, and its namespace is the text that names it. */
enum { STAND_IN_RANK = 15999999 };

#endif
