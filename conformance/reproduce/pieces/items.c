/* Reads values of any type. */
#include "conformance/reproduce/pieces/checks.h"

size_t record_sizes[PMIX_DATA_TYPE_MAX];

/* The size of an integer type, negative if it is signed; 0 for other types. */
static int integer_size(pmix_data_type_t type)
{
    static const signed char sizes[] = {[PMIX_BOOL] = 1,
                                        [PMIX_BYTE] = 1,
                                        [PMIX_SIZE] = 8,
                                        [PMIX_PID] = -4,
                                        [PMIX_INT] = -4,
                                        [PMIX_INT8] = -1,
                                        [PMIX_INT16] = -2,
                                        [PMIX_INT32] = -4,
                                        [PMIX_INT64] = -8,
                                        [PMIX_UINT] = 4,
                                        [PMIX_UINT8] = 1,
                                        [PMIX_UINT16] = 2,
                                        [PMIX_UINT32] = 4,
                                        [PMIX_UINT64] = 8,
                                        [PMIX_TIME] = -8,
                                        [PMIX_STATUS] = -4,
                                        [PMIX_PERSIST] = 1,
                                        [PMIX_SCOPE] = 1,
                                        [PMIX_DATA_RANGE] = 1,
                                        [PMIX_COMMAND] = 1,
                                        [PMIX_INFO_DIRECTIVES] = 4,
                                        [PMIX_DATA_TYPE] = 2,
                                        [PMIX_PROC_STATE] = 1,
                                        [PMIX_PROC_RANK] = 4,
                                        [PMIX_ALLOC_DIRECTIVE] = 1,
                                        [PMIX_IOF_CHANNEL] = 2,
                                        [PMIX_JOB_STATE] = 1,
                                        [PMIX_LINK_STATE] = 1,
                                        [PMIX_DEVTYPE] = 8,
                                        [PMIX_LOCTYPE] = 2,
                                        [PMIX_STOR_MEDIUM] = 8,
                                        [PMIX_STOR_ACCESS] = 8,
                                        [PMIX_STOR_PERSIST] = 8,
                                        [PMIX_STOR_ACCESS_TYPE] = 2,
                                        [PMIX_POINTER] = 8,
                                        [PMIX_RESBLOCK_DIRECTIVE] = 1,
                                        [PMIX_ALLOC_INHERIT] = 1};
    return type < sizeof(sizes) ? sizes[type] : 0;
}

bool holds_bytes(pmix_data_type_t type)
{
    return type == PMIX_BYTE_OBJECT || type == PMIX_COMPRESSED_STRING || type == PMIX_REGEX ||
           type == PMIX_COMPRESSED_BYTE_OBJECT;
}

/* The size of a type that a value holds in place; 0 if it holds a pointer to it. */
static size_t size_in_value(pmix_data_type_t type)
{
    static const unsigned char sizes[] = {[PMIX_STRING] = sizeof(char *),
                                          [PMIX_FLOAT] = sizeof(float),
                                          [PMIX_DOUBLE] = sizeof(double),
                                          [PMIX_TIMEVAL] = sizeof(struct timeval),
                                          [PMIX_ENVAR] = sizeof(pmix_envar_t)};
    if (holds_bytes(type))
        return sizeof(pmix_byte_object_t);
    return type < sizeof(sizes) && sizes[type] ? sizes[type] : (size_t)abs(integer_size(type));
}

any_item_t content_of(const pmix_value_t *value)
{
    if (!value || value->type == PMIX_UNDEF)
        return (any_item_t){PMIX_UNDEF, NULL};
    if (value->type == PMIX_VALUE)
        return content_of(value->data.ptr);
    return (any_item_t){value->type, size_in_value(value->type) ? &value->data : value->data.ptr};
}

bool read_integer(any_item_t item, long long *number)
{
    int size = integer_size(item.type);
    if (abs(size) == 1)
        *number = size < 0 ? *(const int8_t *)item.data : *(const uint8_t *)item.data;
    else if (abs(size) == 2)
        *number = size < 0 ? *(const int16_t *)item.data : *(const uint16_t *)item.data;
    else if (abs(size) == 4)
        *number = size < 0 ? (long long)*(const int32_t *)item.data : *(const uint32_t *)item.data;
    else if (size)
        *number = *(const int64_t *)item.data;
    return size != 0;
}

bool read_real(any_item_t item, double *number)
{
    if (item.type == PMIX_FLOAT)
        *number = *(const float *)item.data;
    if (item.type == PMIX_DOUBLE)
        *number = *(const double *)item.data;
    return item.type == PMIX_FLOAT || item.type == PMIX_DOUBLE;
}

size_t length_of(any_item_t item)
{
    const pmix_data_array_t *list = item.data;
    return item.type == PMIX_DATA_ARRAY && list && list->array ? list->size : 0;
}

any_item_t element_of(any_item_t item, size_t index)
{
    static const size_t sizes[] = {[PMIX_VALUE] = sizeof(pmix_value_t),
                                   [PMIX_PROC] = sizeof(pmix_proc_t),
                                   [PMIX_INFO] = sizeof(pmix_info_t),
                                   [PMIX_DATA_ARRAY] = sizeof(pmix_data_array_t),
                                   [PMIX_PROC_NSPACE] = sizeof(pmix_nspace_t)};
    const pmix_data_array_t *list = item.data;
    size_t size = size_in_value(list->type);
    if (!size && list->type <= PMIX_PROC_NSPACE)
        size = sizes[list->type];
    if (!size && list->type < PMIX_DATA_TYPE_MAX)
        size = record_sizes[list->type];
    const void *data = (const char *)list->array + index * size;
    return list->type == PMIX_VALUE ? content_of(data) : (any_item_t){list->type, data};
}

char *text_of(any_item_t item)
{
    const pmix_byte_object_t *blob = item.data;
    const pmix_proc_t *process = item.data;
    const pmix_info_t *info = item.data;
    long long integer;
    double real;
    if (!item.data)
        return "nothing";
    if (item.type == PMIX_BOOL)
        return *(const bool *)item.data ? "true" : "false";
    if (read_integer(item, &integer))
        return text(integer_size(item.type) < 0 ? "%lld" : "%llu", integer);
    if (read_real(item, &real))
        return text("%.17g", real);
    if (item.type == PMIX_STRING)
        return *(char *const *)item.data ? *(char *const *)item.data : "";
    if (item.type == PMIX_PROC_NSPACE)
        return strdup(item.data);
    if (holds_bytes(item.type))
        return hex(blob->bytes, blob->size);
    if (item.type == PMIX_PROC)
        return text(process->rank == PMIX_RANK_WILDCARD ? "%s:*" : "%s:%u", process->nspace,
                    process->rank);
    if (item.type == PMIX_INFO)
        return text("%s: %s", info->key, text_of(content_of(&info->value)));
    if (item.type != PMIX_DATA_ARRAY)
        return text("a %s", PMIx_Data_type_string(item.type));
    char *list = "";
    for (size_t i = 0; i < length_of(item); i++)
        list = text("%s%s%s", list, i ? ", " : "", text_of(element_of(item, i)));
    return text("[%s]", list);
}

char *value_as_text(const pmix_value_t *value)
{
    return content_of(value).data ? text_of(content_of(value)) : NULL;
}

const pmix_value_t *find(const pmix_value_t *infos, const char *key)
{
    any_item_t list = content_of(infos);
    for (size_t i = length_of(list); i-- && element_of(list, i).type == PMIX_INFO;) {
        const pmix_info_t *info = element_of(list, i).data;
        if (strcmp(info->key, key) == 0)
            return &info->value;
    }
    return NULL;
}

const char *status_as_text(pmix_status_t status)
{
    return text("%d", status);
}
