#include "api/data/kind.h"

void write_fail(writer_t *out, pmix_status_t status)
{
    if (out->status == PMIX_SUCCESS)
        out->status = status;
}

void write_bytes(writer_t *out, const void *data, size_t size)
{
    if (!data)
        size = 0;
    if (size > UINT32_MAX) {
        write_fail(out, PMIX_ERR_OUT_OF_RESOURCE);
        return;
    }
    write_number(out, size, sizeof(uint32_t));
    bytes_add(&out->bytes, data, size);
}

void write_string(writer_t *out, const char *text)
{
    write_bytes(out, text, text ? strlen(text) + 1 : 0);
}

void write_item(writer_t *out, pmix_data_type_t id, const void *item)
{
    const type_t *type = type_of(id);
    if (!type)
        write_fail(out, PMIX_ERR_UNKNOWN_DATA_TYPE);
    else if (out->depth >= WIRE_MAX_DEPTH)
        write_fail(out, PMIX_ERR_PACK_FAILURE);
    else if (out->status == PMIX_SUCCESS) {
        out->depth++;
        kind_of(type)->pack(type, item, out);
        out->depth--;
    }
}

void write_items(writer_t *out, pmix_data_type_t id, const void *items, size_t count)
{
    if (!items)
        count = 0;
    const type_t *type = type_of(id);
    if (count && !type) {
        write_fail(out, PMIX_ERR_UNKNOWN_DATA_TYPE);
        return;
    }
    if (count > UINT32_MAX)
        write_fail(out, PMIX_ERR_PACK_FAILURE);
    write_number(out, count, sizeof(uint32_t));
    for (size_t i = 0; i < count && out->status == PMIX_SUCCESS; i++)
        write_item(out, id, (const char *)items + i * type->size);
}

void read_item(reader_t *in, pmix_data_type_t id, void *item)
{
    const type_t *type = type_of(id);
    if (!type) {
        read_fail(in, PMIX_ERR_UNKNOWN_DATA_TYPE);
        return;
    }
    memset(item, 0, type->size);
    if (in->depth >= WIRE_MAX_DEPTH)
        read_fail(in, PMIX_ERR_UNPACK_FAILURE);
    if (in->status != PMIX_SUCCESS)
        return;
    in->depth++;
    kind_of(type)->unpack(type, item, in);
    in->depth--;
    if (in->status != PMIX_SUCCESS)
        item_release(id, item);
}

void *read_items(reader_t *in, pmix_data_type_t id, size_t *count)
{
    size_t claimed = read_number(in, sizeof(uint32_t));
    const type_t *type = type_of(id);
    char *items = NULL;
    *count = 0;
    if (claimed && !type) {
        read_fail(in, PMIX_ERR_UNKNOWN_DATA_TYPE);
        return NULL;
    }
    while (*count < claimed && in->status == PMIX_SUCCESS) {
        items = mem_grow(items, *count, type->size);
        read_item(in, id, items + (*count)++ * type->size);
    }
    if (in->status == PMIX_SUCCESS)
        return items;
    items_free(id, items, *count);
    *count = 0;
    return NULL;
}

void write_infos(writer_t *out, infos_t infos)
{
    write_items(out, PMIX_INFO, infos.items, infos.count);
}

infos_t read_infos(reader_t *in)
{
    infos_t infos;
    infos.items = read_items(in, PMIX_INFO, &infos.count);
    return infos;
}
