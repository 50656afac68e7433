/* Operations on items and arrays of items, passed on to the kind of their type. */
#include "api/data/kind.h"

const type_ops_t *kind_of(const type_t *type)
{
    static const type_ops_t *const kinds[] = {
        [FORM_BOOL] = &kind_integer,      [FORM_SIGNED] = &kind_integer,
        [FORM_UNSIGNED] = &kind_integer,  [FORM_REAL] = &kind_real,
        [FORM_STRING] = &kind_string,     [FORM_CHARS] = &kind_chars,
        [FORM_BYTES] = &kind_bytes,       [FORM_ARGV] = &kind_argv,
        [FORM_RECORD] = &kind_record,     [FORM_VALUE] = &kind_value,
        [FORM_ARRAY] = &kind_array,       [FORM_BUFFER] = &kind_bytes,
        [FORM_REGEX2] = &kind_regex2,     [FORM_CPUSET] = &kind_cpuset,
        [FORM_TOPOLOGY] = &kind_topology,
    };
    return kinds[type->form];
}

pmix_status_t item_copy(pmix_data_type_t id, void *to, const void *from)
{
    const type_t *type = type_of(id);
    if (!type)
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    if (!kind_of(type)->copy) {
        memcpy(to, from, type->size);
        return PMIX_SUCCESS;
    }
    memset(to, 0, type->size);
    pmix_status_t status = kind_of(type)->copy(type, to, from);
    if (status != PMIX_SUCCESS)
        item_release(id, to);
    return status;
}

void item_release(pmix_data_type_t id, void *item)
{
    const type_t *type = type_of(id);
    if (!type || !item)
        return;
    if (kind_of(type)->release)
        kind_of(type)->release(type, item);
    memset(item, 0, type->size);
}

int item_compare(pmix_data_type_t id, const void *a, const void *b)
{
    const type_t *type = type_of(id);
    if (!type || !a || !b)
        return THREE_WAY(a != NULL, b != NULL);
    return kind_of(type)->compare(type, a, b);
}

void item_print(pmix_data_type_t id, const void *item, bytes_t *out)
{
    const type_t *type = type_of(id);
    if (type && item)
        kind_of(type)->print(type, item, out);
    else
        bytes_print(out, "null");
}

pmix_status_t items_copy(pmix_data_type_t id, void **to, const void *from, size_t count)
{
    const type_t *type = type_of(id);
    *to = NULL;
    if (!count || !from)
        return PMIX_SUCCESS;
    if (!type)
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    char *items = mem_array(count, type->size);
    /* Lists of processes are the longest arrays, and point to nothing. */
    if (id == PMIX_PROC) {
        pmix_proc_t *procs = memcpy(*to = items, from, count * type->size);
        for (size_t i = 0; i < count; i++)
            procs[i].nspace[PMIX_MAX_NSLEN] = '\0';
        return PMIX_SUCCESS;
    }
    for (size_t i = 0; i < count; i++) {
        pmix_status_t status =
            item_copy(id, items + i * type->size, (const char *)from + i * type->size);
        if (status != PMIX_SUCCESS) {
            items_free(id, items, i);
            return status;
        }
    }
    *to = items;
    return PMIX_SUCCESS;
}

void items_release(pmix_data_type_t id, void *items, size_t count)
{
    const type_t *type = type_of(id);
    if (items && type && id != PMIX_PROC && kind_of(type)->release)
        for (size_t i = 0; i < count; i++)
            kind_of(type)->release(type, (char *)items + i * type->size);
}

void items_free(pmix_data_type_t id, void *items, size_t count)
{
    items_release(id, items, count);
    free(items);
}

int items_compare(pmix_data_type_t id, const void *a, size_t a_count, const void *b, size_t b_count)
{
    const type_t *type = type_of(id);
    int order = THREE_WAY(a ? a_count : 0, b ? b_count : 0);
    for (size_t i = 0; type && a && b && !order && i < a_count; i++)
        order =
            item_compare(id, (const char *)a + i * type->size, (const char *)b + i * type->size);
    return order;
}

void items_print(pmix_data_type_t id, const void *items, size_t count, bytes_t *out)
{
    const type_t *type = type_of(id);
    bytes_print(out, id == PMIX_INFO ? "{" : "[");
    for (size_t i = 0; type && items && i < count; i++) {
        if (i)
            bytes_print(out, ", ");
        item_print(id, (const char *)items + i * type->size, out);
    }
    bytes_print(out, id == PMIX_INFO ? "}" : "]");
}

size_t item_extent(pmix_data_type_t id, const void *item)
{
    const type_t *type = type_of(id);
    return type && item && kind_of(type)->extent ? kind_of(type)->extent(type, item) : 0;
}

size_t items_extent(pmix_data_type_t id, const void *items, size_t count)
{
    const type_t *type = type_of(id);
    size_t extent = 0;
    for (size_t i = 0; type && items && i < count; i++)
        extent += type->size + item_extent(id, (const char *)items + i * type->size);
    return extent;
}
