/* Values and infos, which the library under test copies for us. */
#include "conformance/reproduce/pieces/checks.h"
#include "conformance/reproduce/source/pieces/harness.h"

void *value_item(const pmix_value_t *value)
{
    return (void *)content_of(value).data;
}

/* Gives the value a type, and yields the place for its item. */
void *value_make(pmix_value_t *value, pmix_data_type_t id)
{
    *value = (pmix_value_t){.type = id};
    if (id == PMIX_STRING || id == PMIX_UINT32)
        return &value->data;
    return value->data.ptr = calloc(1, sizeof(pmix_pdata_t)); /* the largest item */
}

/* A library may not know every type of integer, so those are not left to it. */
pmix_status_t value_set(pmix_value_t *value, pmix_data_type_t id, const void *item)
{
    if (!integer_size(id))
        return PMIx_Value_load(value, id == PMIX_STRING ? *(char *const *)item : item, id);
    *value = value_from(id, item, (size_t)abs(integer_size(id)));
    return PMIX_SUCCESS;
}

bool value_integer(const pmix_value_t *value, int64_t *number)
{
    long long read;
    if (value->type == PMIX_BOOL || value->type == PMIX_POINTER ||
        !read_integer(content_of(value), &read))
        return false;
    *number = read;
    return true;
}

int64_t act_integer(const act_t *act, size_t index, int64_t otherwise)
{
    long long number;
    return read_integer(content_of(&act->arguments[index]), &number) ? number : otherwise;
}

pmix_info_t *infos_slot(infos_t *infos, const char *key)
{
    pmix_info_t *items = realloc(infos->items, (infos->count + 1) * sizeof(*items));
    if (!items)
        give_up("out of memory");
    infos->items = items;
    items[infos->count] = entry(key, (pmix_value_t){0});
    return &items[infos->count++];
}

void infos_add(infos_t *infos, const char *key, const void *data, pmix_data_type_t type)
{
    static const bool present = true;
    if (type == PMIX_BOOL && !data)
        data = &present;
    bool is_itself = type == PMIX_STRING || type == PMIX_POINTER;
    value_set(&infos_slot(infos, key)->value, type, is_itself ? (const void *)&data : data);
}

void infos_append(infos_t *infos, const pmix_info_t *info)
{
    *infos_slot(infos, info->key) =
        flagged(info->flags, entry(info->key, copy_value(&info->value)));
}

void infos_free(infos_t *infos)
{
    for (size_t i = 0; infos->items && i < infos->count; i++)
        PMIx_Value_destruct(&infos->items[i].value);
    free(infos->items);
    *infos = (infos_t){0};
}

const char *attribute_display(const char *key)
{
    const char *name = PMIx_Get_attribute_name(key);
    return name ? name : key;
}
