/* What one consumer of PMIx uses, as the trace of its run on the simulator shows it. */
#ifndef CONFORMANCE_CONSUMERS_USES_H
#define CONFORMANCE_CONSUMERS_USES_H

#include <pmixsim/map.h>
#include <pmixsim/names.h>
#include <stdio.h>

/* Start from {0}. */
typedef struct {
    map_t functions;  /* by name */
    map_t attributes; /* by the name of a function's blocking form, a space, and the key */
} uses_t;

/* Each returns NULL, or what is wrong, which the caller frees. `source` is the path of a trace, or
 * the name of a built-in one; `name` stands for the stream in messages. */
char *uses_load(uses_t *uses, const char *source);
char *uses_read(uses_t *uses, FILE *trace, const char *name);

bool uses_function(const uses_t *uses, const char *function);
/* These two take a call's blocking and non-blocking forms for one. */
bool uses_either_form(const uses_t *uses, const char *function);
bool uses_attribute(const uses_t *uses, const char *function, const attribute_t *attribute);
/* The length of a function's name without its "_nb". */
int blocking_length(const char *function);

void uses_release(uses_t *uses);

#endif
