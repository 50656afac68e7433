/* The host that a reproducer carries when an ordinary launcher cannot run its case.
 *
 * What a host only carries from one place to another (collectives, posted data, events, streams) is
 * done for real, by the pieces. What a resource manager decides (queries, allocations, control) is
 * written out as our own host decided it, in a run of the case on the simulator. */
#ifndef CONFORMANCE_REPRODUCE_HOST_HOST_H
#define CONFORMANCE_REPRODUCE_HOST_HOST_H

#include "conformance/reproduce/reproducer.h"

/* Whether the case needs more than one job on one node, from a launcher that is asked for nothing
 * else, and that loses no process. */
bool host_is_needed(const reproducer_t *reproducer);
/* The statements of `steps` that inflict the fault. */
const char *host_fault(reproducer_t *reproducer, const step_t *fault);
/* For a step that expects an `upcall`: a `const pmix_value_t *` that has what the host was given,
 * and is NULL if it was not called. `*before` is statements that must precede the call. */
const char *host_upcall(reproducer_t *reproducer, const step_t *step, const char **before);
/* Adds `main` and the host to the definitions, which must have the steps already. */
void host_write(reproducer_t *reproducer);

#endif
