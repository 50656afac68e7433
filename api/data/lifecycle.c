/* Construct, destruct, create and free, for each structure of the API. */
#include <pmixsim/types.h>

static void construct(pmix_data_type_t id, void *item)
{
    if (!item)
        return;
    memset(item, 0, type_of(id)->size);
    if (id == PMIX_PROC)
        ((pmix_proc_t *)item)->rank = PMIX_RANK_UNDEF;
}

/* The count is the caller's, so running out of memory is its to handle. */
static void *create(pmix_data_type_t id, size_t count)
{
    const type_t *type = type_of(id);
    char *items = count && type ? calloc(count, type->size) : NULL;
    for (size_t i = 0; items && i < count; i++)
        construct(id, items + i * type->size);
    return items;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type */
#define LIFECYCLE(name, type, id)                                                                  \
    void PMIx_##name##_construct(type *p)                                                          \
    {                                                                                              \
        construct(id, p);                                                                          \
    }                                                                                              \
    void PMIx_##name##_destruct(type *p)                                                           \
    {                                                                                              \
        item_release(id, p);                                                                       \
        construct(id, p);                                                                          \
    }                                                                                              \
    type *PMIx_##name##_create(size_t n)                                                           \
    {                                                                                              \
        return create(id, n);                                                                      \
    }                                                                                              \
    void PMIx_##name##_free(type *p, size_t n)                                                     \
    {                                                                                              \
        items_free(id, p, n);                                                                      \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

LIFECYCLE(Value, pmix_value_t, PMIX_VALUE)
LIFECYCLE(Info, pmix_info_t, PMIX_INFO)
LIFECYCLE(Pdata, pmix_pdata_t, PMIX_PDATA)
LIFECYCLE(Proc, pmix_proc_t, PMIX_PROC)
LIFECYCLE(Query, pmix_query_t, PMIX_QUERY)

void PMIx_Query_qualifiers_create(pmix_query_t *p, size_t n)
{
    if (!p)
        return;
    p->qualifiers = create(PMIX_INFO, n);
    p->nqual = p->qualifiers ? n : 0;
}

void PMIx_Data_array_construct(pmix_data_array_t *p, size_t num, pmix_data_type_t type)
{
    if (!p)
        return;
    p->type = type;
    p->array = create(type, num);
    p->size = p->array ? num : 0;
}

pmix_data_array_t *PMIx_Data_array_create(size_t n, pmix_data_type_t type)
{
    pmix_data_array_t *array = create(PMIX_DATA_ARRAY, 1);
    PMIx_Data_array_construct(array, n, type);
    return array;
}

void PMIx_Data_array_destruct(pmix_data_array_t *d)
{
    item_release(PMIX_DATA_ARRAY, d);
}

void PMIx_Data_array_free(pmix_data_array_t *p)
{
    items_free(PMIX_DATA_ARRAY, p, 1);
}

void PMIx_Data_buffer_construct(pmix_data_buffer_t *b)
{
    construct(PMIX_DATA_BUFFER, b);
}

void PMIx_Data_buffer_destruct(pmix_data_buffer_t *b)
{
    item_release(PMIX_DATA_BUFFER, b);
}
