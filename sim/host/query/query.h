/* The host's answers to PMIx_Query_info: one row of the registry `query_keys` for each key.
 *
 * To add a key, write its `answer` and a QUERY_KEY line in the keys_*.c file of its subject. An
 * answer runs on the controller's loop, owns nothing of the query, and gives the value to its
 * caller. */
#ifndef SIM_HOST_QUERY_QUERY_H
#define SIM_HOST_QUERY_QUERY_H

#include "sim/host/service.h"

/* One key of a query, and who asks. */
typedef struct {
    controller_t *controller; /* NULL when PMIx_Get asks: see hardware_keys.h */
    const cluster_t *cluster;
    const cluster_job_t *job; /* the requester's, or NULL */
    uint32_t rank, node;      /* the requester's */
    const char *key;
    infos_t qualifiers;
    time_t server_start; /* when the requester's server started */
} query_context_t;

typedef struct {
    const char *key;
    /* Fills the value on PMIX_SUCCESS. PMIX_ERR_BAD_PARAM fails the whole call; any other status
     * means that the key is not found. */
    pmix_status_t (*answer)(const query_context_t *query, pmix_value_t *value);
    const char *const *qualifiers; /* those that it heeds, ending with NULL; NULL for none */
} query_key_t;

/* These two take over the array. An empty one is not found. */
static inline pmix_status_t give_array(pmix_value_t *value, pmix_data_type_t type, void *items,
                                       size_t count)
{
    if (!count)
        return PMIX_ERR_NOT_FOUND;
    value_adopt_array(value, type, items, count);
    return PMIX_SUCCESS;
}

static inline pmix_status_t give_infos(pmix_value_t *value, infos_t infos)
{
    return give_array(value, PMIX_INFO, infos.items, infos.count);
}

/* Takes over a comma-delimited list. An empty one is not found. */
static inline pmix_status_t give_list(pmix_value_t *value, bytes_t *list)
{
    if (!list->data)
        return PMIX_ERR_NOT_FOUND;
    *(char **)value_make(value, PMIX_STRING) = bytes_take(list);
    return PMIX_SUCCESS;
}

#define QUERY_KEY(key, answer, qualifiers)                                                         \
    static const query_key_t query_key_##key = {key, answer, qualifiers};                          \
    REGISTRY_ADD(query_keys, query_key_##key)

#endif
