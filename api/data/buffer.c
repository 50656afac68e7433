#include "api/data/buffer.h"

/* Callers may move unpack_ptr, so it is not trusted to lie in the buffer. */
static size_t position(const pmix_data_buffer_t *buffer)
{
    size_t offset = (uintptr_t)buffer->unpack_ptr - (uintptr_t)buffer->base_ptr;
    return offset < buffer->bytes_used ? offset : buffer->bytes_used;
}

pmix_byte_object_t buffer_unread(const pmix_data_buffer_t *buffer)
{
    size_t left = buffer->base_ptr ? buffer->bytes_used - position(buffer) : 0;
    return (pmix_byte_object_t){left ? buffer->unpack_ptr : NULL, left};
}

void buffer_append(pmix_data_buffer_t *buffer, pmix_byte_object_t bytes)
{
    if (!bytes.bytes || !bytes.size)
        return;
    char *old = buffer->base_ptr, *base = old;
    size_t used = old ? buffer->bytes_used : 0, read = old ? position(buffer) : 0,
           room = buffer->bytes_allocated;
    if (!old || used + bytes.size > room) {
        room = used * 2 + bytes.size;
        base = mem_resize(NULL, room);
        if (used)
            memcpy(base, old, used);
    }
    memcpy(base + used, bytes.bytes, bytes.size);
    if (base != old)
        free(old);
    used += bytes.size;
    *buffer = (pmix_data_buffer_t){base, base + used, base + read, room, used};
}

/* A caller holds each PMIX_REGEX as a pointer to its first byte, and an array as a byte object. */
static void write_regexes(writer_t *out, const char *const *regexes, size_t count)
{
    write_number(out, count, sizeof(uint32_t));
    for (size_t i = 0; i < count; i++) {
        size_t size = regexes[i] ? regex_size(regexes[i]) : 0;
        if (regexes[i] && !size)
            write_fail(out, PMIX_ERR_NOT_SUPPORTED);
        write_bytes(out, regexes[i], size);
    }
}

/* Two NULs follow, so that regex_size stays within one that was damaged. */
static char *take_regex(pmix_byte_object_t *packed)
{
    char *regex =
        packed->bytes ? memcpy(mem_array(packed->size + 2, 1), packed->bytes, packed->size) : NULL;
    free(packed->bytes);
    return regex;
}

pmix_status_t buffer_pack(pmix_data_buffer_t *buffer, const void *items, size_t count,
                          pmix_data_type_t id)
{
    if (!public_type(id))
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    writer_t out = {0};
    write_number(&out, id, sizeof(uint16_t));
    if (id == PMIX_REGEX)
        write_regexes(&out, items, count);
    else
        write_items(&out, id, items, count);
    if (out.status == PMIX_SUCCESS)
        buffer_append(buffer, (pmix_byte_object_t){out.bytes.data, out.bytes.size});
    free(out.bytes.data);
    return out.status;
}

pmix_status_t buffer_unpack(pmix_data_buffer_t *buffer, void *items, size_t *count,
                            pmix_data_type_t id)
{
    const type_t *type = public_type(id);
    size_t room = *count, found;
    *count = 0;
    if (!type)
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    pmix_byte_object_t unread = buffer_unread(buffer);
    reader_t in = reader_on(unread.bytes, unread.size);
    if (read_number(&in, sizeof(uint16_t)) != id)
        read_fail(&in, PMIX_ERR_TYPE_MISMATCH);
    char *run = read_items(&in, id, &found);
    if (in.status != PMIX_SUCCESS)
        return in.status;

    for (size_t i = 0; i < found; i++) {
        void *item = run + i * type->size;
        if (i >= room)
            item_release(id, item);
        else if (id == PMIX_REGEX)
            ((char **)items)[i] = take_regex(item);
        else
            memcpy((char *)items + i * type->size, item, type->size);
    }
    free(run);
    buffer->unpack_ptr = (char *)in.at;
    *count = found < room ? found : room;
    return found > room ? PMIX_ERR_UNPACK_INADEQUATE_SPACE : PMIX_SUCCESS;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the buffer comes to own the bytes */
void PMIx_Data_buffer_load(pmix_data_buffer_t *b, char *bytes, size_t sz)
{
    if (!b)
        return;
    if (b->base_ptr != bytes)
        PMIx_Data_buffer_destruct(b);
    if (bytes)
        *b = (pmix_data_buffer_t){bytes, bytes + sz, bytes, sz, sz};
}

void PMIx_Data_buffer_unload(pmix_data_buffer_t *b, char **bytes, size_t *sz)
{
    pmix_byte_object_t unread = {0};
    if (b && bytes && sz) {
        unread = buffer_unread(b);
        if (unread.bytes == b->base_ptr)
            b->base_ptr = NULL;
        else if (unread.bytes)
            unread.bytes = mem_copy(unread.bytes, unread.size);
        PMIx_Data_buffer_destruct(b);
    }
    if (bytes)
        *bytes = unread.bytes;
    if (sz)
        *sz = unread.size;
}
