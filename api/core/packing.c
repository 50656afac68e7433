/* The functions on data that need PMIx_Init, or that depend on the profile. All namespaces share
 * one packed form, so the peer that PMIx_Data_pack and PMIx_Data_unpack are told of is not needed.
 */
#include "api/core/library.h"
#include "api/data/buffer.h"
#include "api/data/compress.h"
#include "api/data/support/released_text.h"

SUPPORT(PMIx_Data_pack, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_unpack, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_copy, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_print, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_copy_payload, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_load, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_unload, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_embed, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_compress, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Data_decompress, ROLE_CLIENT, NULL, no_attributes);

enum { LEAST_TO_COMPRESS = 4096 };

pmix_status_t PMIx_Data_pack(const pmix_proc_t *target, pmix_data_buffer_t *buffer, void *src,
                             int32_t num_vals, pmix_data_type_t type)
{
    ENTER(library, NEED_PROGRESS);
    if (!buffer || !src || num_vals < 0)
        return PMIX_ERR_BAD_PARAM;
    return buffer_pack(buffer, src, (size_t)num_vals, type);
}

pmix_status_t PMIx_Data_unpack(const pmix_proc_t *source, pmix_data_buffer_t *buffer, void *dest,
                               int32_t *max_num_values, pmix_data_type_t type)
{
    ENTER(library, NEED_PROGRESS);
    if (!buffer || !dest || !max_num_values || *max_num_values < 0)
        return PMIX_ERR_BAD_PARAM;
    size_t count = (size_t)*max_num_values;
    pmix_status_t status = buffer_unpack(buffer, dest, &count, type);
    *max_num_values = (int32_t)count;
    if (status == PMIX_ERR_TYPE_MISMATCH &&
        !profile_has(port_profile(), SWITCH_UNPACK_NAMES_MISMATCH))
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    return status;
}

/* A string, a pointer and a regex are given, and returned, as the pointer itself. */
pmix_status_t PMIx_Data_copy(void **dest, void *src, pmix_data_type_t type)
{
    ENTER(library, NEED_INIT);
    if (!dest || !src)
        return PMIX_ERR_BAD_PARAM;
    if (!public_type(type))
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    if (type == PMIX_STRING || type == PMIX_POINTER)
        return item_copy(type, dest, &src);
    if (type != PMIX_REGEX)
        return items_copy(type, dest, src, 1);
    *dest = regex_size(src) ? mem_copy(src, regex_size(src)) : NULL;
    return *dest ? PMIX_SUCCESS : PMIX_ERR_NOT_SUPPORTED;
}

pmix_status_t PMIx_Data_print(char **output, char *prefix, void *src, pmix_data_type_t type)
{
    ENTER(library, NEED_INIT);
    if (!output || !public_type(type))
        return PMIX_ERR_BAD_PARAM;
    bytes_t text = {0};
    pmix_data_type_t id = type == PMIX_REGEX ? PMIX_STRING : type;
    const void *item = id == PMIX_STRING || id == PMIX_POINTER ? (void *)&src : src;
    if (profile_has(port_profile(), SWITCH_RELEASED_TEXT_FORMS)) {
        released_text_item(id, item, prefix, &text);
    } else {
        bytes_print(&text, "%s%s ", prefix ? prefix : "", PMIx_Data_type_string(type));
        item_print(id, item, &text);
    }
    *output = bytes_take(&text);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Data_copy_payload(pmix_data_buffer_t *dest, pmix_data_buffer_t *src)
{
    ENTER(library, NEED_INIT);
    if (!dest)
        return PMIX_ERR_BAD_PARAM;
    if (src)
        buffer_append(dest, buffer_unread(src));
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Data_load(pmix_data_buffer_t *buffer, pmix_byte_object_t *payload)
{
    ENTER(library, NEED_INIT);
    if (!buffer)
        return PMIX_ERR_BAD_PARAM;
    PMIx_Data_buffer_load(buffer, payload ? payload->bytes : NULL, payload ? payload->size : 0);
    PMIx_Byte_object_construct(payload);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Data_unload(pmix_data_buffer_t *buffer, pmix_byte_object_t *payload)
{
    ENTER(library, NEED_INIT);
    if (!buffer || !payload)
        return PMIX_ERR_BAD_PARAM;
    PMIx_Data_buffer_unload(buffer, &payload->bytes, &payload->size);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Data_embed(pmix_data_buffer_t *buffer, const pmix_byte_object_t *payload)
{
    ENTER(library, NEED_INIT);
    if (!buffer || (!payload && profile_has(port_profile(), SWITCH_EMBED_NEEDS_PAYLOAD)))
        return PMIX_ERR_BAD_PARAM;
    pmix_byte_object_t copy = {0};
    if (payload)
        item_copy(PMIX_BYTE_OBJECT, &copy, payload);
    PMIx_Data_buffer_load(buffer, copy.bytes, copy.size);
    return PMIX_SUCCESS;
}

static bool transform(pmix_byte_object_t (*how)(const void *, size_t), const uint8_t *inbytes,
                      size_t size, uint8_t **outbytes, size_t *nbytes)
{
    LOOK_UP(library);
    if (library_check(library, NEED_INIT) != PMIX_SUCCESS || !inbytes || !outbytes || !nbytes)
        return false;
    pmix_byte_object_t result = how(inbytes, size);
    *outbytes = (uint8_t *)result.bytes;
    *nbytes = result.size;
    return result.bytes != NULL;
}

bool PMIx_Data_compress(const uint8_t *inbytes, size_t size, uint8_t **outbytes, size_t *nbytes)
{
    return size >= LEAST_TO_COMPRESS && transform(compress_bytes, inbytes, size, outbytes, nbytes);
}

bool PMIx_Data_decompress(const uint8_t *inbytes, size_t size, uint8_t **outbytes, size_t *nbytes)
{
    return transform(expand_bytes, inbytes, size, outbytes, nbytes);
}

pmix_status_t PMIx_Value_unload(pmix_value_t *val, void **data, size_t *sz)
{
    LOOK_UP(library);
    if (!val || !data || !sz)
        return PMIX_ERR_BAD_PARAM;
    const type_t *type = public_type(val->type);
    if (!type)
        return PMIX_ERR_UNKNOWN_DATA_TYPE;
    if (val->type == PMIX_STRING) {
        *sz = val->data.string ? strlen(val->data.string) : 0;
        return item_copy(PMIX_STRING, data, &val->data.string);
    }
    bool scalar =
        (type->form <= FORM_REAL && val->type != PMIX_POINTER) || val->type == PMIX_TIMEVAL;
    if (scalar && !*data && profile_has(port_profile(), SWITCH_UNLOAD_NEEDS_STORAGE))
        return PMIX_ERR_BAD_PARAM;
    *sz = value_item(val) ? type->size : 0;
    if (scalar && *data && !profile_has(port_profile(), SWITCH_UNLOAD_ALLOCATES))
        return item_copy(val->type, *data, value_item(val));
    return items_copy(val->type, data, value_item(val), 1);
}
