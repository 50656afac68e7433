/* Query keys about storage systems. */
#include "sim/cluster/storage.h"
#include "sim/host/query/qualifier.h"

static bool is_of_type(const storage_system_t *system, const char *type)
{
    return !type || (system->type && strcmp(system->type, type) == 0);
}

static pmix_status_t storage_list(const query_context_t *query, pmix_value_t *value)
{
    const storage_t *storage = parts_find(&query->cluster->sections, &storage_part);
    const char *type = NULL;
    bytes_t list = {0};
    if (!qualifier_text(query, PMIX_STORAGE_TYPE, &type))
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; storage && i < storage->count; i++)
        if (is_of_type(&storage->systems[i], type))
            bytes_join(&list, ",", storage->systems[i].id);
    if (!list.data)
        return PMIX_ERR_NOT_FOUND;
    *(char **)value_make(value, PMIX_STRING) = bytes_take(&list);
    return PMIX_SUCCESS;
}

/* The qualifiers must leave one system. An `access` of 0 asks for a plain property. */
static pmix_status_t look_up(const query_context_t *query, int64_t access, pmix_value_t *value)
{
    const storage_t *storage = parts_find(&query->cluster->sections, &storage_part);
    const storage_system_t *chosen = NULL;
    const char *id = NULL, *type = NULL;
    if (!qualifier_text(query, PMIX_STORAGE_ID, &id) ||
        !qualifier_text(query, PMIX_STORAGE_TYPE, &type))
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; storage && i < storage->count; i++) {
        if (!is_of_type(&storage->systems[i], type) ||
            (id && strcmp(storage->systems[i].id, id) != 0))
            continue;
        if (chosen)
            return PMIX_ERR_BAD_PARAM;
        chosen = &storage->systems[i];
    }
    if (!chosen)
        return PMIX_ERR_NOT_FOUND;
    if (strcmp(query->key, PMIX_STORAGE_ID) == 0)
        return PMIx_Value_load(value, chosen->id, PMIX_STRING);
    if (chosen->type && strcmp(query->key, PMIX_STORAGE_TYPE) == 0)
        return PMIx_Value_load(value, chosen->type, PMIX_STRING);
    const pmix_value_t *found =
        infos_find(access ? chosen->by_access[access] : chosen->properties, query->key);
    return found ? PMIx_Value_xfer(value, found) : PMIX_ERR_NOT_FOUND;
}

static pmix_status_t property(const query_context_t *query, pmix_value_t *value)
{
    return look_up(query, 0, value);
}

/* The figure for mixed access, or else the greater of those for reading and for writing. */
static pmix_status_t overall_performance(const query_context_t *query, pmix_value_t *value)
{
    pmix_status_t status = look_up(query, PMIX_STORAGE_ACCESS_RDWR, value);
    if (status != PMIX_ERR_NOT_FOUND)
        return status;
    pmix_value_t writing = {0};
    status = look_up(query, PMIX_STORAGE_ACCESS_RD, value);
    if (look_up(query, PMIX_STORAGE_ACCESS_WR, &writing) != PMIX_SUCCESS)
        return status;
    if (status != PMIX_SUCCESS || writing.data.dval > value->data.dval)
        *value = writing;
    return PMIX_SUCCESS;
}

static pmix_status_t performance(const query_context_t *query, pmix_value_t *value)
{
    int64_t access = 0;
    if (!infos_find(query->qualifiers, PMIX_STORAGE_ACCESS_TYPE))
        return overall_performance(query, value);
    if (!qualifier_mask(query, PMIX_STORAGE_ACCESS_TYPE, PMIX_STOR_ACCESS_TYPE, &access) ||
        !access || access > PMIX_STORAGE_ACCESS_RDWR)
        return PMIX_ERR_BAD_PARAM;
    return look_up(query, access, value);
}

static const char *const by_type[] = {PMIX_STORAGE_TYPE, NULL};
static const char *const by_system[] = {PMIX_STORAGE_ID, PMIX_STORAGE_TYPE, NULL};
static const char *const by_access[] = {PMIX_STORAGE_ID, PMIX_STORAGE_TYPE,
                                        PMIX_STORAGE_ACCESS_TYPE, NULL};

QUERY_KEY(PMIX_QUERY_STORAGE_LIST, storage_list, by_type);
QUERY_KEY(PMIX_STORAGE_ID, property, by_system);
QUERY_KEY(PMIX_STORAGE_TYPE, property, by_system);
QUERY_KEY(PMIX_STORAGE_PATH, property, by_system);
QUERY_KEY(PMIX_STORAGE_VERSION, property, by_system);
QUERY_KEY(PMIX_STORAGE_MEDIUM, property, by_system);
QUERY_KEY(PMIX_STORAGE_ACCESSIBILITY, property, by_system);
QUERY_KEY(PMIX_STORAGE_PERSISTENCE, property, by_system);
QUERY_KEY(PMIX_STORAGE_CAPACITY_LIMIT, property, by_system);
QUERY_KEY(STANDARD_CAPACITY_LIMIT, property, by_system);
QUERY_KEY(PMIX_STORAGE_CAPACITY_USED, property, by_system);
QUERY_KEY(PMIX_STORAGE_OBJECT_LIMIT, property, by_system);
QUERY_KEY(STANDARD_OBJECT_LIMIT, property, by_system);
QUERY_KEY(PMIX_STORAGE_OBJECTS_USED, property, by_system);
QUERY_KEY(PMIX_STORAGE_MINIMAL_XFER_SIZE, property, by_system);
QUERY_KEY(PMIX_STORAGE_SUGGESTED_XFER_SIZE, performance, by_access);
QUERY_KEY(PMIX_STORAGE_BW_CUR, performance, by_access);
QUERY_KEY(PMIX_STORAGE_BW_MAX, performance, by_access);
QUERY_KEY(PMIX_STORAGE_IOPS_CUR, performance, by_access);
QUERY_KEY(PMIX_STORAGE_IOPS_MAX, performance, by_access);
