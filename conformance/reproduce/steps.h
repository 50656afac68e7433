/* Writes the function `steps`, which every process runs. */
#ifndef CONFORMANCE_REPRODUCE_STEPS_H
#define CONFORMANCE_REPRODUCE_STEPS_H

#include "conformance/reproduce/reproducer.h"

/* Calls `visit` for each step, in the order of the document; those of handlers too. */
void steps_each(const sequence_t *steps, void (*visit)(const step_t *step, void *argument),
                void *argument);
/* Adds it to the definitions. A process that is `alone` has no others to keep in order with. */
void steps_write(reproducer_t *reproducer, bool alone);
/* Its number, its line and its YAML. */
const char *c_step_comment(reproducer_t *reproducer, const step_t *step);

#endif
