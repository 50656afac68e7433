/* Reading a query's qualifiers. Each function leaves its result alone if the qualifier is absent,
 * and is false only if it is there but malformed. */
#ifndef SIM_HOST_QUERY_QUALIFIER_H
#define SIM_HOST_QUERY_QUALIFIER_H

#include "sim/host/query/query.h"

static inline bool qualifier_text(const query_context_t *query, const char *key, const char **text)
{
    if (!infos_find(query->qualifiers, key))
        return true;
    return (*text = infos_string(query->qualifiers, key)) != NULL;
}

/* A mask of device types or of types of access, in its own type or as a plain integer. */
static inline bool qualifier_mask(const query_context_t *query, const char *key,
                                  pmix_data_type_t type, int64_t *mask)
{
    const pmix_value_t *value = infos_find(query->qualifiers, key);
    if (!value || value->type != type)
        return infos_integer(query->qualifiers, key, 0, INT64_MAX, mask);
    *mask = type == PMIX_DEVTYPE ? (int64_t)value->data.devtype
                                 : *(pmix_storage_access_type_t *)value_item(value);
    return true;
}

#endif
