/* Packing into and out of a data buffer. Each call adds a run: the type, a count and the items. */
#include <pmixsim/wire.h>

#include <pmix.h>

static void append(pmix_data_buffer_t *buffer, const char *data, size_t size)
{
    size_t read = buffer->base_ptr ? (size_t)(buffer->unpack_ptr - buffer->base_ptr) : 0;
    if (!buffer->base_ptr || buffer->bytes_used + size > buffer->bytes_allocated) {
        buffer->bytes_allocated = buffer->bytes_used * 2 + size;
        buffer->base_ptr = mem_resize(buffer->base_ptr, buffer->bytes_allocated);
    }
    memcpy(buffer->base_ptr + buffer->bytes_used, data, size);
    buffer->bytes_used += size;
    buffer->pack_ptr = buffer->base_ptr + buffer->bytes_used;
    buffer->unpack_ptr = buffer->base_ptr + read;
}

pmix_status_t PMIx_Data_pack(const pmix_proc_t *target, pmix_data_buffer_t *buffer, void *src,
                             int32_t num_vals, pmix_data_type_t type)
{
    if (!buffer || num_vals < 0 || (!src && num_vals))
        return PMIX_ERR_BAD_PARAM;
    if (!type_of(type))
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    writer_t out = {0};
    write_number(&out, type, 2);
    write_items(&out, type, src, (size_t)num_vals);
    if (out.status == PMIX_SUCCESS)
        append(buffer, out.bytes.data, out.bytes.size);
    free(out.bytes.data);
    return out.status;
}

pmix_status_t PMIx_Data_unpack(const pmix_proc_t *source, pmix_data_buffer_t *buffer, void *dest,
                               int32_t *max_num_values, pmix_data_type_t type)
{
    if (!buffer || !dest || !max_num_values || *max_num_values < 0)
        return PMIX_ERR_BAD_PARAM;
    size_t room = (size_t)*max_num_values, count = 0;
    *max_num_values = 0;
    if (!type_of(type))
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    size_t read = buffer->base_ptr ? (size_t)(buffer->unpack_ptr - buffer->base_ptr) : 0;
    reader_t in =
        reader_on(buffer->unpack_ptr, read < buffer->bytes_used ? buffer->bytes_used - read : 0);
    if (read_number(&in, 2) != type)
        read_fail(&in, PMIX_ERR_TYPE_MISMATCH);
    char *items = read_items(&in, type, &count);
    if (in.status != PMIX_SUCCESS)
        return in.status;

    size_t size = type_of(type)->size, given = count < room ? count : room;
    if (given)
        memcpy(dest, items, given * size);
    for (size_t i = given; i < count; i++)
        item_release(type, items + i * size);
    free(items);
    buffer->unpack_ptr = (char *)in.at;
    *max_num_values = (int32_t)given;
    return given < count ? PMIX_ERR_UNPACK_INADEQUATE_SPACE : PMIX_SUCCESS;
}
