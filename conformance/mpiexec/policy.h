/* What --map-by, --bind-to and their kin come to. What the scenario's placement cannot give is
 * refused by name. */
#ifndef CONFORMANCE_MPIEXEC_POLICY_H
#define CONFORMANCE_MPIEXEC_POLICY_H

#include "conformance/mpiexec/request.h"

typedef struct {
    bool by_node;
    uint64_t per_node;   /* 0 unless it is fixed */
    const char *binding; /* a scenario's word for it, or NULL for its default */
    /* With neither, only slots that have been stated are a limit. */
    bool oversubscribe, no_oversubscribe;
} mapping_policy_t;

/* Returns NULL, or what is wrong, which the caller frees. */
char *policy_of(const mpiexec_request_t *request, mapping_policy_t *policy);

#endif
