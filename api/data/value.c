/* pmix_value_t: filling it, reading it and comparing it. */
#include <pmixsim/types.h>

void *value_item(const pmix_value_t *value)
{
    const type_t *type = type_of(value->type);
    if (!type)
        return NULL;
    return type->boxed ? value->data.ptr : (void *)&value->data;
}

void *value_make(pmix_value_t *value, pmix_data_type_t id)
{
    const type_t *type = type_of(id);
    memset(value, 0, sizeof(*value));
    value->type = id;
    if (type->boxed)
        value->data.ptr = mem_array(1, type->size);
    return value_item(value);
}

pmix_status_t value_set(pmix_value_t *value, pmix_data_type_t id, const void *item)
{
    memset(value, 0, sizeof(*value));
    if (!type_of(id))
        return id == PMIX_UNDEF ? PMIX_SUCCESS : PMIX_ERR_UNKNOWN_DATA_TYPE;
    value->type = id;
    pmix_status_t status = item ? item_copy(id, value_make(value, id), item) : PMIX_SUCCESS;
    if (status != PMIX_SUCCESS)
        item_release(PMIX_VALUE, value);
    return status;
}

void value_adopt_array(pmix_value_t *value, pmix_data_type_t id, void *items, size_t count)
{
    pmix_data_array_t *array = value_make(value, PMIX_DATA_ARRAY);
    *array = (pmix_data_array_t){.type = id, .size = count, .array = items};
}

void *value_array(const pmix_value_t *value, pmix_data_type_t id, size_t *count)
{
    const pmix_data_array_t *array =
        value && value->type == PMIX_DATA_ARRAY ? value->data.darray : NULL;
    void *items = array && array->type == id ? array->array : NULL;
    *count = items ? array->size : 0;
    return items;
}

bool value_integer(const pmix_value_t *value, int64_t *number)
{
    const type_t *type = type_of(value->type);
    if (!type || value->type == PMIX_POINTER ||
        (type->form != FORM_SIGNED && type->form != FORM_UNSIGNED))
        return false;
    int64_t read = (int64_t)item_bits(type, &value->data);
    if (type->form == FORM_UNSIGNED && read < 0)
        return false;
    *number = read;
    return true;
}

char *value_text(const pmix_value_t *value)
{
    bytes_t text = {0};
    item_print(PMIX_VALUE, value, &text);
    return bytes_take(&text);
}

size_t regex_size(const char *regex)
{
    size_t size = strlen(regex) + 1;
    if (strcmp(regex, "raw:") == 0 || strcmp(regex, "pmix:") == 0)
        return size + strlen(regex + size) + 1;
    return strcmp(regex, "blob:") == 0 ? 0 : size;
}

pmix_status_t PMIx_Value_load(pmix_value_t *val, const void *data, pmix_data_type_t type)
{
    static const bool present = true;
    if (!val)
        return PMIX_ERR_BAD_PARAM;
    if (!public_type(type) || (type == PMIX_REGEX && data && !regex_size(data))) {
        PMIx_Value_construct(val);
        if (type == PMIX_UNDEF)
            return PMIX_SUCCESS;
        return type == PMIX_REGEX ? PMIX_ERR_NOT_SUPPORTED : PMIX_ERR_UNKNOWN_DATA_TYPE;
    }
    /* These three are passed as the pointer itself, not as its address. */
    if (type == PMIX_STRING || type == PMIX_POINTER)
        return value_set(val, type, &data);
    if (type == PMIX_REGEX && data)
        return value_set(val, type, &(pmix_byte_object_t){(char *)data, regex_size(data)});
    return value_set(val, type, type == PMIX_BOOL && !data ? &present : data);
}

pmix_status_t PMIx_Value_xfer(pmix_value_t *dest, const pmix_value_t *src)
{
    if (!dest || !src)
        return PMIX_ERR_BAD_PARAM;
    pmix_status_t status = dest == src ? PMIX_SUCCESS : item_copy(PMIX_VALUE, dest, src);
    return status == PMIX_ERR_UNKNOWN_DATA_TYPE ? PMIX_ERROR : status;
}

pmix_status_t PMIx_Value_get_size(const pmix_value_t *val, size_t *size)
{
    if (!val || !size)
        return PMIX_ERR_BAD_PARAM;
    const type_t *type = public_type(val->type);
    if (!type)
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    /* The manual counts a payload that lies in the value again, unless it is a string's pointer. */
    bool again = !type->boxed && type->form != FORM_STRING;
    *size = sizeof(*val) + item_extent(PMIX_VALUE, val) + (again ? type->size : 0);
    return PMIX_SUCCESS;
}

pmix_value_cmp_t PMIx_Value_compare(pmix_value_t *v1, pmix_value_t *v2)
{
    if (!v1 || !v2)
        return PMIX_VALUE_INCOMPATIBLE_OBJECTS;
    if (v1->type != v2->type)
        return PMIX_VALUE_TYPE_DIFFERENT;
    if (v1->type != PMIX_UNDEF && !public_type(v1->type))
        return PMIX_VALUE_COMPARISON_NOT_AVAIL;
    if (v1->type == PMIX_DATA_ARRAY && v1->data.darray && v2->data.darray &&
        v1->data.darray->type != v2->data.darray->type)
        return PMIX_VALUE_INCOMPATIBLE_OBJECTS;
    int order = item_compare(PMIX_VALUE, v1, v2);
    if (order == 0)
        return PMIX_EQUAL;
    return order > 0 ? PMIX_VALUE1_GREATER : PMIX_VALUE2_GREATER;
}

void value_join_strings(pmix_value_t *value)
{
    size_t count;
    char **strings = value_array(value, PMIX_STRING, &count);
    bytes_t joined = {0};
    for (size_t i = 0; i < count; i++)
        bytes_join(&joined, ",", strings[i]);
    PMIx_Value_destruct(value);
    *(char **)value_make(value, PMIX_STRING) = bytes_take(&joined);
}
