/* The packed form of PMIx data, which is the same on every architecture.
 *
 * Integers are big-endian, at the width of their type; reals are their IEEE 754 bits. A string is
 * a 32-bit length that counts its NUL (0 for NULL) and then its bytes. A value is its 16-bit type
 * and then its item; an array is a 32-bit count and then its items.
 *
 * Errors stick: after the first one a writer or reader does nothing, and reads give zero, so a
 * caller checks `status` once, at the end. */
#ifndef PMIXSIM_WIRE_H
#define PMIXSIM_WIRE_H

#include <endian.h>
#include <pmixsim/infos.h>

/* How deep data arrays may nest, as the manual has it; and items of any kind, of which a few may
 * lie between one array and the next. */
enum { WIRE_MAX_ARRAYS = 100, WIRE_MAX_DEPTH = 5 * WIRE_MAX_ARRAYS };

typedef struct {
    bytes_t bytes;
    pmix_status_t status;
    uint16_t depth, arrays;
} writer_t;

typedef struct {
    const char *at;
    const char *end;
    pmix_status_t status;
    uint16_t depth, arrays;
} reader_t;

void write_fail(writer_t *out, pmix_status_t status);

static inline void write_number(writer_t *out, uint64_t number, size_t width)
{
    uint64_t big = htobe64(number);
    bytes_add(&out->bytes, (const char *)&big + sizeof(big) - width, width);
}

void write_string(writer_t *out, const char *text);
/* A 32-bit length and then the bytes. */
void write_bytes(writer_t *out, const void *data, size_t size);
void write_item(writer_t *out, pmix_data_type_t id, const void *item);
/* NULL items count as none. */
void write_items(writer_t *out, pmix_data_type_t id, const void *items, size_t count);

static inline reader_t reader_on(const void *data, size_t size)
{
    const char *start = data ? data : "";
    return (reader_t){.at = start, .end = start + (data ? size : 0)};
}

static inline void read_fail(reader_t *in, pmix_status_t status)
{
    if (in->status == PMIX_SUCCESS)
        in->status = status;
}

/* The next `size` bytes, or NULL. */
static inline const char *read_raw(reader_t *in, size_t size)
{
    if (size > (size_t)(in->end - in->at))
        read_fail(in, PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER);
    if (in->status != PMIX_SUCCESS)
        return NULL;
    in->at += size;
    return in->at - size;
}

static inline uint64_t read_number(reader_t *in, size_t width)
{
    const char *bytes = read_raw(in, width);
    uint64_t big = 0;
    if (bytes)
        memcpy((char *)&big + sizeof(big) - width, bytes, width);
    return be64toh(big);
}

/* These two point into the packed bytes. */
static inline const char *read_bytes(reader_t *in, size_t *size)
{
    size_t length = read_number(in, sizeof(uint32_t));
    const char *data = length ? read_raw(in, length) : NULL;
    *size = data ? length : 0;
    return data;
}

static inline const char *read_string(reader_t *in)
{
    size_t size;
    const char *text = read_bytes(in, &size);
    if (!text || text[size - 1] == '\0')
        return text;
    read_fail(in, PMIX_ERR_UNPACK_FAILURE);
    return NULL;
}

/* Fills uninitialised memory, which is left zeroed on failure. */
void read_item(reader_t *in, pmix_data_type_t id, void *item);
/* A new array, or NULL for none. It allocates only for elements that the bytes really hold. */
void *read_items(reader_t *in, pmix_data_type_t id, size_t *count);

void write_infos(writer_t *out, infos_t infos);
/* The caller frees them. */
infos_t read_infos(reader_t *in);

#endif
