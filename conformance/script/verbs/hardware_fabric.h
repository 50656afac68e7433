/* The fabric objects that a process's steps have named, which C cases use too. The executor owns
 * them. */
#ifndef CONFORMANCE_SCRIPT_VERBS_HARDWARE_FABRIC_H
#define CONFORMANCE_SCRIPT_VERBS_HARDWARE_FABRIC_H

#include "conformance/script/verb.h"

enum { MAX_OBSERVED_DEVICES = 64 }; /* a larger cost matrix is not observed */

/* The object of that name, or for NULL the unnamed one. It is made on first use, and stays put. */
pmix_fabric_t *script_fabric(step_executor_t *executor, const char *name)
    __attribute__((returns_nonnull));
/* Its entries, with the cost matrix as an array of rows, and its `index`. */
void observe_fabric(observation_t *observation, const pmix_fabric_t *fabric);

#endif
