/* Items of any type, for the C cases that test what the library does with them, and so cannot leave
 * it to copy or compare them. */
#include "conformance/reproduce/source/pieces/harness.h"

#include <inttypes.h>

/* An array that is part of an item, or that the item points to. */
typedef struct {
    pmix_data_type_t type;
    char *items;
    size_t count;
    void **pointer; /* to it, or NULL if it lies inside the item */
} item_part_t;

static item_part_t pointed_to(pmix_data_type_t type, const void *pointer, size_t count)
{
    char *items = *(char *const *)pointer;
    return (item_part_t){type, items, items ? count : 0, (void **)pointer};
}

/* The nth part of an item. Past the last, its type is PMIX_UNDEF. */
static item_part_t part_of(pmix_data_type_t id, const void *item, size_t n)
{
    const type_t *type = type_of(id);
    if (type && type->fields) {
        const field_t *field = &type->fields[n];
        char *start = (char *)item;
        if (field->count_offset)
            return pointed_to(field->type, start + field->offset,
                              *(size_t *)(start + field->count_offset));
        return (item_part_t){field->type, start + field->offset, 1, NULL};
    }
    const pmix_value_t *value = item;
    const pmix_data_array_t *array = item;
    char *const *words = item;
    size_t count = 0;
    switch (type && n == 0 ? type->form : FORM_NONE) {
    case FORM_STRING:
        return pointed_to(TYPE_CHAR, item, *words ? strlen(*words) + 1 : 0);
    case FORM_BYTES:
        return pointed_to(PMIX_BYTE, item, ((const pmix_byte_object_t *)item)->size);
    case FORM_ARGV:
        for (words = *(char **const *)item; words && words[count];)
            count++;
        return pointed_to(PMIX_STRING, item, count + 1);
    case FORM_ARRAY:
        return pointed_to(array->type, &array->array, array->size);
    case FORM_VALUE:
        if (type_of(value->type) && type_of(value->type)->boxed)
            return pointed_to(value->type, &value->data.ptr, 1);
        return (item_part_t){value->type, (char *)&value->data, 1, NULL};
    default:
        return (item_part_t){0};
    }
}

#define EACH_PART(part, id, item)                                                                  \
    for (size_t n = 0; type_of(((part) = part_of(id, item, n)).type); n++)
#define EACH_ITEM(each, part)                                                                      \
    for (size_t i = 0;                                                                             \
         i < (part).count && ((each) = (part).items + i * type_of((part).type)->size); i++)

/* Makes a shallow copy a deep one. */
static void deepen(pmix_data_type_t id, void *item)
{
    item_part_t part;
    char *each;
    EACH_PART (part, id, item) {
        if (part.pointer && part.items)
            *part.pointer = part.items = keep(part.items, part.count * type_of(part.type)->size);
        EACH_ITEM (each, part)
            deepen(part.type, each);
    }
}

pmix_status_t item_copy(pmix_data_type_t id, void *to, const void *from)
{
    deepen(id, memcpy(to, from, type_of(id)->size));
    return PMIX_SUCCESS;
}

pmix_status_t items_copy(pmix_data_type_t id, void **to, const void *from, size_t count)
{
    pmix_data_array_t array = {id, count, (void *)from};
    deepen(PMIX_DATA_ARRAY, &array);
    *to = array.array;
    return PMIX_SUCCESS;
}

void item_release(pmix_data_type_t id, void *item)
{
    item_part_t part;
    char *each;
    EACH_PART (part, id, item) {
        EACH_ITEM (each, part)
            item_release(part.type, each);
        if (part.pointer)
            free(part.items);
    }
}

void items_free(pmix_data_type_t id, void *items, size_t count)
{
    item_release(PMIX_DATA_ARRAY, &(pmix_data_array_t){id, count, items});
}

static void print_plain(const type_t *type, const void *item, bytes_t *out)
{
    if (type->form == FORM_CHARS || type->form == FORM_STRING) {
        const char *content = type->form == FORM_CHARS ? item : *(char *const *)item;
        bytes_print(out, content ? "\"%s\"" : "NULL", content);
    } else if (type->size == sizeof(uint8_t)) {
        bytes_print(out, "%" PRIu8, *(const uint8_t *)item);
    } else if (type->size == sizeof(uint16_t)) {
        bytes_print(out, "%" PRIu16, *(const uint16_t *)item);
    } else if (type->size == sizeof(uint32_t)) {
        bytes_print(out, "%" PRId32, *(const int32_t *)item);
    } else {
        bytes_print(out, "%" PRId64, *(const int64_t *)item);
    }
}

/* Writes all that tells two items apart, but for the flags of infos. */
void item_print(pmix_data_type_t id, const void *item, bytes_t *out)
{
    const type_t *type = item ? type_of(id) : NULL;
    item_part_t part;
    char *each;
    if (!type || type->form < FORM_BYTES) {
        if (type)
            print_plain(type, item, out);
        else
            bytes_print(out, "NULL");
        return;
    }
    bytes_print(out, "{");
    EACH_PART (part, id, item) {
        if (type->form == FORM_VALUE || type->form == FORM_ARRAY)
            bytes_print(out, " %s", PMIx_Data_type_string(part.type));
        EACH_ITEM (each, part) {
            bytes_print(out, " ");
            if (id != PMIX_INFO || part.type != PMIX_INFO_DIRECTIVES)
                item_print(part.type, each, out);
        }
    }
    bytes_print(out, " }");
}

/* 0 if they are equal. */
int item_compare(pmix_data_type_t id, const void *a, const void *b)
{
    bytes_t x = {0}, y = {0};
    item_print(id, a, &x);
    item_print(id, b, &y);
    return strcmp(x.data, y.data);
}
