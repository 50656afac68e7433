/* Reads values of any type. */
#include "conformance/reproduce/pieces/checks.h"

size_t record_sizes[PMIX_DATA_TYPE_MAX];

int integer_size(pmix_data_type_t type)
{
    static const pmix_data_type_t by_size[][13] = {
        {PMIX_INT8, PMIX_BOOL, PMIX_BYTE, PMIX_UINT8, PMIX_PERSIST, PMIX_SCOPE, PMIX_DATA_RANGE,
         PMIX_COMMAND, PMIX_PROC_STATE, PMIX_ALLOC_DIRECTIVE, PMIX_JOB_STATE, PMIX_LINK_STATE},
        {PMIX_INT16, PMIX_UINT16, PMIX_DATA_TYPE, PMIX_IOF_CHANNEL, PMIX_LOCTYPE,
         PMIX_STOR_ACCESS_TYPE},
        {PMIX_INT32, PMIX_INT, PMIX_PID, PMIX_STATUS, PMIX_UINT, PMIX_UINT32, PMIX_INFO_DIRECTIVES,
         PMIX_PROC_RANK},
        {PMIX_INT64, PMIX_TIME, PMIX_UINT64, PMIX_SIZE, PMIX_DEVTYPE, PMIX_STOR_MEDIUM,
         PMIX_STOR_ACCESS, PMIX_STOR_PERSIST, PMIX_POINTER}};
    static const int signed_count[] = {1, 1, 4, 2}; /* which come first */
    for (int row = 0; row < 4; row++)
        for (int i = 0; by_size[row][i]; i++)
            if (by_size[row][i] == type)
                return (i < signed_count[row] ? -1 : 1) * (1 << row);
    return 0;
}

bool holds_bytes(pmix_data_type_t type)
{
    return type == PMIX_BYTE_OBJECT || type == PMIX_COMPRESSED_STRING || type == PMIX_REGEX ||
           type == PMIX_COMPRESSED_BYTE_OBJECT;
}

any_item_t content_of(const pmix_value_t *value)
{
    static const pmix_data_type_t pointed_to[] = {
        PMIX_PROC,        PMIX_PROC_NSPACE,   PMIX_DATA_ARRAY,  PMIX_INFO,     PMIX_APP,
        PMIX_PDATA,       PMIX_PROC_INFO,     PMIX_QUERY,       PMIX_COORD,    PMIX_REGATTR,
        PMIX_PROC_CPUSET, PMIX_GEOMETRY,      PMIX_DEVICE_DIST, PMIX_ENDPOINT, PMIX_TOPO,
#ifdef PMIX_NODE_PID
        PMIX_DEVICE,      PMIX_RESOURCE_UNIT, PMIX_NODE_PID,
#endif
    };
    if (!value || value->type == PMIX_UNDEF)
        return (any_item_t){PMIX_UNDEF, NULL};
    for (size_t i = 0; i < sizeof(pointed_to) / sizeof(*pointed_to); i++)
        if (pointed_to[i] == value->type)
            return (any_item_t){value->type, value->data.ptr};
    return (any_item_t){value->type, &value->data};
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

static size_t item_size(pmix_data_type_t type)
{
    static const size_t rows[][2] = {{PMIX_STRING, sizeof(char *)},
                                     {PMIX_FLOAT, sizeof(float)},
                                     {PMIX_DOUBLE, sizeof(double)},
                                     {PMIX_VALUE, sizeof(pmix_value_t)},
                                     {PMIX_PROC, sizeof(pmix_proc_t)},
                                     {PMIX_INFO, sizeof(pmix_info_t)},
                                     {PMIX_DATA_ARRAY, sizeof(pmix_data_array_t)},
                                     {PMIX_REGATTR, sizeof(pmix_regattr_t)},
                                     {PMIX_PROC_NSPACE, sizeof(pmix_nspace_t)}};
    for (size_t i = 0; i < sizeof(rows) / sizeof(*rows); i++)
        if (rows[i][0] == type)
            return rows[i][1];
    if (type < PMIX_DATA_TYPE_MAX && record_sizes[type])
        return record_sizes[type];
    return holds_bytes(type) ? sizeof(pmix_byte_object_t) : (size_t)abs(integer_size(type));
}

any_item_t element_of(any_item_t item, size_t index)
{
    const pmix_data_array_t *list = item.data;
    const void *data = (const char *)list->array + index * item_size(list->type);
    return list->type == PMIX_VALUE ? content_of(data) : (any_item_t){list->type, data};
}

char *text_of(any_item_t item)
{
    const pmix_byte_object_t *blob = item.data;
    const pmix_proc_t *process = item.data;
    const pmix_info_t *info = item.data;
    const pmix_regattr_t *attribute = item.data;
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
    if (item.type == PMIX_REGATTR)
        return text("%s: %s", attribute->name ? attribute->name : "", attribute->string);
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

const pmix_info_t *infos_among(any_item_t item, size_t *count)
{
    const pmix_data_array_t *list = item.data;
    *count = length_of(item) && list->type == PMIX_INFO ? list->size : 0;
    return *count ? list->array : NULL;
}

const pmix_value_t *find(const pmix_value_t *infos, const char *key)
{
    size_t count;
    const pmix_info_t *info = infos_among(content_of(infos), &count);
    while (count--)
        if (strcmp(info[count].key, key) == 0)
            return &info[count].value;
    return NULL;
}

const char *shown(const pmix_value_t *value)
{
    const char *content = value && value->type != PMIX_UNDEF ? PMIx_Value_string(value) : NULL;
    return content ? content : "nothing";
}

const char *status_as_text(pmix_status_t status)
{
    return text("%d", status);
}
