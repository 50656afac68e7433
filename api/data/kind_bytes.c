/* Byte objects, and the two structures that wrap a run of bytes: data buffers and regex2. */
#include "api/data/kind.h"

enum { BYTES_SHOWN = 64 };

static pmix_byte_object_t duplicate(pmix_byte_object_t from)
{
    if (!from.bytes || !from.size)
        return (pmix_byte_object_t){0};
    return (pmix_byte_object_t){mem_copy(from.bytes, from.size), from.size};
}

static pmix_byte_object_t read_copy(reader_t *in)
{
    pmix_byte_object_t packed;
    packed.bytes = (char *)read_bytes(in, &packed.size);
    return duplicate(packed);
}

/* The bytes of any of the three forms. */
static pmix_byte_object_t view(const type_t *type, const void *item)
{
    const pmix_data_buffer_t *buffer = item;
    const pmix_regex2_t *regex = item;
    pmix_byte_object_t bytes;
    if (type->form == FORM_BUFFER)
        bytes = (pmix_byte_object_t){buffer->base_ptr, buffer->bytes_used};
    else if (type->form == FORM_REGEX2)
        bytes = (pmix_byte_object_t){(char *)regex->bytes, regex->len};
    else
        bytes = *(const pmix_byte_object_t *)item;
    return bytes.bytes ? bytes : (pmix_byte_object_t){0};
}

/* Makes any of the three forms own `bytes`. */
static void install(const type_t *type, void *item, pmix_byte_object_t bytes)
{
    pmix_regex2_t *regex = item;
    if (type->form == FORM_REGEX2) {
        regex->bytes = (uint8_t *)bytes.bytes;
        regex->len = bytes.size;
    } else if (type->form == FORM_BYTES) {
        *(pmix_byte_object_t *)item = bytes;
    } else if (bytes.bytes) {
        *(pmix_data_buffer_t *)item = (pmix_data_buffer_t){bytes.bytes, bytes.bytes + bytes.size,
                                                           bytes.bytes, bytes.size, bytes.size};
    }
}

static pmix_status_t copy_bytes(const type_t *type, void *to, const void *from)
{
    install(type, to, duplicate(view(type, from)));
    return PMIX_SUCCESS;
}

static void release_bytes(const type_t *type, void *item)
{
    free(view(type, item).bytes);
}

static void pack_bytes(const type_t *type, const void *item, writer_t *out)
{
    pmix_byte_object_t bytes = view(type, item);
    write_bytes(out, bytes.bytes, bytes.size);
}

static void unpack_bytes(const type_t *type, void *item, reader_t *in)
{
    install(type, item, read_copy(in));
}

static int compare_bytes(const type_t *type, const void *a, const void *b)
{
    pmix_byte_object_t x = view(type, a), y = view(type, b);
    return x.size != y.size || !x.size ? THREE_WAY(x.size, y.size)
                                       : memcmp(x.bytes, y.bytes, x.size);
}

static void print_bytes(const type_t *type, const void *item, bytes_t *out)
{
    pmix_byte_object_t bytes = view(type, item);
    bytes_print(out, "0x");
    for (size_t i = 0; i < bytes.size && i < BYTES_SHOWN; i++)
        bytes_print(out, "%02x", (unsigned char)bytes.bytes[i]);
    if (bytes.size > BYTES_SHOWN)
        bytes_print(out, "... (%zu bytes)", bytes.size);
}

static size_t extent_bytes(const type_t *type, const void *item)
{
    return view(type, item).size;
}

const type_ops_t kind_bytes = {copy_bytes,    release_bytes, pack_bytes,  unpack_bytes,
                               compare_bytes, print_bytes,   extent_bytes};

static const char *method(const void *regex)
{
    return ((const pmix_regex2_t *)regex)->type;
}

static pmix_status_t copy_regex(const type_t *type, void *to, const void *from)
{
    ((pmix_regex2_t *)to)->type = mem_strdup(method(from));
    return copy_bytes(type, to, from);
}

static void release_regex(const type_t *type, void *item)
{
    free(((pmix_regex2_t *)item)->type);
    release_bytes(type, item);
}

static void pack_regex(const type_t *type, const void *item, writer_t *out)
{
    write_string(out, method(item));
    pack_bytes(type, item, out);
}

static void unpack_regex(const type_t *type, void *item, reader_t *in)
{
    ((pmix_regex2_t *)item)->type = mem_strdup(read_string(in));
    unpack_bytes(type, item, in);
}

static int compare_regex(const type_t *type, const void *a, const void *b)
{
    int order = kind_compare_text(method(a), method(b));
    return order ? order : compare_bytes(type, a, b);
}

static size_t extent_regex(const type_t *type, const void *item)
{
    return kind_text_extent(method(item)) + extent_bytes(type, item);
}

const type_ops_t kind_regex2 = {copy_regex,    release_regex, pack_regex,  unpack_regex,
                                compare_regex, print_bytes,   extent_regex};
