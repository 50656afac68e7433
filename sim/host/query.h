/* The host's answers to PMIx_Query_info: one row of the registry `query_keys` for each key. */
#ifndef SIM_HOST_QUERY_H
#define SIM_HOST_QUERY_H

#include "sim/host/service.h"

typedef struct {
    controller_t *controller;
    const cluster_t *cluster;
    const cluster_job_t *job; /* the requester's, or NULL */
    uint32_t rank, node;      /* the requester's */
    const char *key;
    infos_t qualifiers;
} question_t;

typedef struct {
    const char *key;
    /* Fills the value on PMIX_SUCCESS. PMIX_ERR_BAD_PARAM fails the whole call; any other status
     * means that the key is not found. */
    pmix_status_t (*answer)(const question_t *question, pmix_value_t *value);
    const char *const *qualifiers; /* those that it heeds, ending with NULL; NULL for none */
} query_key_t;

#define QUERY_KEY(key, answer, qualifiers)                                                         \
    static const query_key_t query_key_##key = {key, answer, qualifiers};                          \
    REGISTRY_ADD(query_keys, query_key_##key)

#endif
