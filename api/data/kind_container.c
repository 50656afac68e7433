/* The two things that carry their own type: values and data arrays. */
#include "api/data/compress.h"
#include "api/data/kind.h"

#include <ctype.h>

static pmix_status_t copy_value(const type_t *type, void *to, const void *from)
{
    const pmix_value_t *value = from;
    return value_set(to, value->type, value_item(value));
}

static void release_value(const type_t *type, void *item)
{
    pmix_value_t *value = item;
    const type_t *inner = type_of(value->type);
    if (inner && inner->boxed)
        items_free(value->type, value->data.ptr, 1);
    else if (inner && kind_of(inner)->release)
        kind_of(inner)->release(inner, &value->data);
}

static void pack_value(const type_t *type, const void *item, writer_t *out)
{
    const pmix_value_t *value = item;
    const type_t *inner = type_of(value->type);
    write_number(out, value->type, sizeof(uint16_t));
    if (inner && inner->boxed)
        write_number(out, value->data.ptr != NULL, sizeof(uint8_t));
    if (value_item(value))
        write_item(out, value->type, value_item(value));
    else if (!inner && value->type != PMIX_UNDEF)
        write_fail(out, PMIX_ERR_UNKNOWN_DATA_TYPE);
}

/* A compressed string arrives as a string. Bytes that we did not compress stay as they are. */
static void expand_string(pmix_value_t *value)
{
    pmix_byte_object_t plain = expand_bytes(value->data.bo.bytes, value->data.bo.size);
    if (!plain.bytes)
        return;
    free(value->data.bo.bytes);
    *value =
        (pmix_value_t){.type = PMIX_STRING, .data.string = mem_resize(plain.bytes, plain.size + 1)};
    value->data.string[plain.size] = '\0';
}

static void unpack_value(const type_t *type, void *item, reader_t *in)
{
    pmix_value_t *value = item;
    value->type = (pmix_data_type_t)read_number(in, sizeof(uint16_t));
    const type_t *inner = type_of(value->type);
    if (inner && (!inner->boxed || read_number(in, sizeof(uint8_t))))
        read_item(in, value->type, value_make(value, value->type));
    else if (!inner && value->type != PMIX_UNDEF)
        read_fail(in, PMIX_ERR_UNKNOWN_DATA_TYPE);
    if (value->type == PMIX_COMPRESSED_STRING)
        expand_string(value);
}

static int compare_value(const type_t *type, const void *a, const void *b)
{
    const pmix_value_t *x = a, *y = b;
    return x->type != y->type ? THREE_WAY(x->type, y->type)
                              : item_compare(x->type, value_item(x), value_item(y));
}

static void print_value(const type_t *type, const void *item, bytes_t *out)
{
    const pmix_value_t *value = item;
    const char *name = constant_short_name(&pmix_data_type_t_names, value->type);
    bool tagged =
        value->type != PMIX_STRING && value->type != PMIX_DATA_ARRAY && value->type != PMIX_UNDEF;
    if (tagged) {
        bytes_print(out, "{");
        for (const char *at = name ? name : "unknown"; *at; at++)
            bytes_print(out, "%c", tolower((unsigned char)*at));
        bytes_print(out, ": ");
    }
    /* An address differs from run to run, and traces must not. */
    if (value->type == PMIX_POINTER)
        bytes_print(out, value->data.ptr ? "set" : "null");
    else
        item_print(value->type, value_item(value), out);
    if (tagged)
        bytes_print(out, "}");
}

static size_t extent_value(const type_t *type, const void *item)
{
    const pmix_value_t *value = item;
    const type_t *inner = type_of(value->type);
    return inner && inner->boxed ? items_extent(value->type, value->data.ptr, 1)
                                 : item_extent(value->type, value_item(value));
}

const type_ops_t kind_value = {copy_value,    release_value, pack_value,  unpack_value,
                               compare_value, print_value,   extent_value};

static pmix_status_t copy_array(const type_t *type, void *to, const void *from)
{
    const pmix_data_array_t *source = from;
    pmix_data_array_t *copy = to;
    pmix_status_t status = items_copy(source->type, &copy->array, source->array, source->size);
    copy->type = source->type;
    copy->size = copy->array ? source->size : 0;
    return status;
}

static void release_array(const type_t *type, void *item)
{
    pmix_data_array_t *array = item;
    items_free(array->type, array->array, array->size);
}

static void pack_array(const type_t *type, const void *item, writer_t *out)
{
    const pmix_data_array_t *array = item;
    if (++out->arrays > WIRE_MAX_ARRAYS)
        write_fail(out, PMIX_ERR_PACK_FAILURE);
    write_number(out, array->type, sizeof(uint16_t));
    write_items(out, array->type, array->array, array->size);
    out->arrays--;
}

static void unpack_array(const type_t *type, void *item, reader_t *in)
{
    pmix_data_array_t *array = item;
    if (++in->arrays > WIRE_MAX_ARRAYS)
        read_fail(in, PMIX_ERR_UNPACK_FAILURE);
    array->type = (pmix_data_type_t)read_number(in, sizeof(uint16_t));
    array->array = read_items(in, array->type, &array->size);
    in->arrays--;
}

static int compare_array(const type_t *type, const void *a, const void *b)
{
    const pmix_data_array_t *x = a, *y = b;
    return x->type != y->type ? THREE_WAY(x->type, y->type)
                              : items_compare(x->type, x->array, x->size, y->array, y->size);
}

static void print_array(const type_t *type, const void *item, bytes_t *out)
{
    const pmix_data_array_t *array = item;
    items_print(array->type, array->array, array->size, out);
}

static size_t extent_array(const type_t *type, const void *item)
{
    const pmix_data_array_t *array = item;
    return items_extent(array->type, array->array, array->size);
}

const type_ops_t kind_array = {copy_array,    release_array, pack_array,  unpack_array,
                               compare_array, print_array,   extent_array};
