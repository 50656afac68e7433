/* The signatures of the API's functions, from api/abi/functions.tsv. */
#ifndef CONFORMANCE_REPRODUCE_SIGNATURE_H
#define CONFORMANCE_REPRODUCE_SIGNATURE_H

#include "conformance/reproduce/call.h"

typedef struct {
    const char *result;
    /* Without `const`. At least one NULL follows the last. */
    const char *types[MAX_C_PARAMETERS + 1];
    bool is_const[MAX_C_PARAMETERS];
} c_signature_t;

/* The function must be in the table. */
c_signature_t signature_of_function(reproducer_t *reproducer, const char *function);

#endif
