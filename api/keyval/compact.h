/* Numbers and runs of bytes in posted data, of which a large job has millions. A number takes a
 * byte for each seven bits, lowest first, and all but the last have their high bit set. A run is
 * its size and then its bytes. Errors stick, as in <pmixsim/wire.h>. */
#ifndef API_KEYVAL_COMPACT_H
#define API_KEYVAL_COMPACT_H

#include <pmixsim/wire.h>

enum { COMPACT_BITS = 7, COMPACT_MORE = 1 << COMPACT_BITS, COMPACT_MOST_BYTES = 10 };

/* Returns how many bytes it takes. */
static inline size_t compact_form(unsigned char form[COMPACT_MOST_BYTES], uint64_t number)
{
    size_t size = 0;
    for (; number >= COMPACT_MORE; number >>= COMPACT_BITS)
        form[size++] = (unsigned char)(number | COMPACT_MORE);
    form[size++] = (unsigned char)number;
    return size;
}

static inline void compact_write(writer_t *out, uint64_t number)
{
    unsigned char form[COMPACT_MOST_BYTES];
    if (number < COMPACT_MORE)
        write_number(out, number, 1);
    else
        bytes_add(&out->bytes, form, compact_form(form, number));
}

static inline void compact_write_run(writer_t *out, const void *bytes, size_t size)
{
    compact_write(out, size);
    bytes_add(&out->bytes, bytes, size);
}

/* What is written between these two becomes a run. */
static inline size_t compact_open(writer_t *out)
{
    compact_write(out, 0);
    return out->bytes.size;
}

static inline void compact_close(writer_t *out, size_t opened)
{
    unsigned char form[COMPACT_MOST_BYTES];
    size_t size = out->bytes.size - opened, wider = compact_form(form, size) - 1;
    if (wider) {
        bytes_add(&out->bytes, form, wider);
        memmove(out->bytes.data + opened + wider, out->bytes.data + opened, size);
        memcpy(out->bytes.data + opened, form + 1, wider);
    }
    out->bytes.data[opened - 1] = (char)form[0];
}

static inline uint64_t compact_read(reader_t *in)
{
    uint64_t byte = read_number(in, 1), number = byte % COMPACT_MORE;
    for (unsigned shift = COMPACT_BITS; byte >= COMPACT_MORE; shift += COMPACT_BITS) {
        if (shift >= 8 * sizeof(number))
            read_fail(in, PMIX_ERR_UNPACK_FAILURE);
        byte = read_number(in, 1);
        number |= byte ? byte % COMPACT_MORE << shift : 0;
    }
    return number;
}

/* NULL for an empty one. It points into the packed bytes. */
static inline const char *compact_read_run(reader_t *in, size_t *size)
{
    size_t length = compact_read(in);
    const char *bytes = length ? read_raw(in, length) : NULL;
    *size = bytes ? length : 0;
    return bytes;
}

/* Of a run that ends with a NUL; otherwise NULL. */
static inline const char *compact_read_text(reader_t *in)
{
    size_t size;
    const char *text = compact_read_run(in, &size);
    return text && !text[size - 1] ? text : NULL;
}

#endif
