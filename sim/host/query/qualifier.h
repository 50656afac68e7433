/* Reading a query's qualifiers. Each function leaves its result alone if the qualifier is absent,
 * and is false only if it is there but malformed. */
#ifndef SIM_HOST_QUERY_QUALIFIER_H
#define SIM_HOST_QUERY_QUALIFIER_H

#include "sim/host/query/query.h"

static inline bool qualifier_text(const question_t *question, const char *key, const char **text)
{
    if (!infos_find(question->qualifiers, key))
        return true;
    return (*text = infos_string(question->qualifiers, key)) != NULL;
}

/* A mask of device types or of types of access, in its own type or as a plain integer. */
static inline bool qualifier_mask(const question_t *question, const char *key,
                                  pmix_data_type_t type, int64_t *mask)
{
    const pmix_value_t *value = infos_find(question->qualifiers, key);
    if (!value || value->type != type)
        return infos_integer(question->qualifiers, key, 0, INT64_MAX, mask);
    *mask = type == PMIX_DEVTYPE ? (int64_t)value->data.devtype
                                 : *(pmix_storage_access_type_t *)value_item(value);
    return true;
}

#endif
