/* Booleans, integers and reals. */
#include "api/data/kind.h"

#include <float.h>
#include <inttypes.h>
#include <locale.h>

uint64_t item_bits(const type_t *type, const void *item)
{
    bool extend = type->form == FORM_SIGNED;
    uint64_t wide;
    switch (type->size) {
    case 1:
        return extend ? (uint64_t)(*(const int8_t *)item) : *(const uint8_t *)item;
    case 2:
        return extend ? (uint64_t)(*(const int16_t *)item) : *(const uint16_t *)item;
    case 4:
        return extend ? (uint64_t)(*(const int32_t *)item) : *(const uint32_t *)item;
    default:
        memcpy(&wide, item, sizeof(wide));
        return wide;
    }
}

void item_set_bits(const type_t *type, void *item, uint64_t bits)
{
    if (type->form == FORM_BOOL)
        bits = bits != 0;
    switch (type->size) {
    case 1:
        *(uint8_t *)item = (uint8_t)bits;
        break;
    case 2:
        *(uint16_t *)item = (uint16_t)bits;
        break;
    case 4:
        *(uint32_t *)item = (uint32_t)bits;
        break;
    default:
        memcpy(item, &bits, sizeof(bits));
    }
}

static void pack_number(const type_t *type, const void *item, writer_t *out)
{
    write_number(out, item_bits(type, item), type->size);
}

static void unpack_number(const type_t *type, void *item, reader_t *in)
{
    item_set_bits(type, item, read_number(in, type->size));
}

static int compare_integer(const type_t *type, const void *a, const void *b)
{
    uint64_t x = item_bits(type, a), y = item_bits(type, b);
    return type->form == FORM_SIGNED ? THREE_WAY((int64_t)x, (int64_t)y) : THREE_WAY(x, y);
}

static void print_integer(const type_t *type, const void *item, bytes_t *out)
{
    uint64_t bits = item_bits(type, item);
    const char *name = type->names ? constant_short_name(type->names, (int64_t)bits) : NULL;
    if (type->form == FORM_BOOL)
        bytes_print(out, bits ? "true" : "false");
    else if (name)
        bytes_print(out, "%s", name);
    else if (type->form == FORM_SIGNED)
        bytes_print(out, "%" PRId64, (int64_t)bits);
    else
        bytes_print(out, "%" PRIu64, bits);
}

static double real(const type_t *type, const void *item)
{
    return type->size == sizeof(float) ? *(const float *)item : *(const double *)item;
}

static int compare_real(const type_t *type, const void *a, const void *b)
{
    int order = THREE_WAY(real(type, a), real(type, b));
    /* A NaN equals only itself. */
    bool unordered = !order && real(type, a) != real(type, b);
    return unordered ? memcmp(a, b, type->size) : order;
}

static void print_real(const type_t *type, const void *item, bytes_t *out)
{
    /* Traces and reports have a decimal point, whatever the program's locale. */
    locale_t plain = mem_checked(newlocale(LC_ALL_MASK, "C", NULL)), outer = uselocale(plain);
    bytes_print(out, "%.*g", type->size == sizeof(float) ? FLT_DECIMAL_DIG : DBL_DECIMAL_DIG,
                real(type, item));
    uselocale(outer);
    freelocale(plain);
}

const type_ops_t kind_integer = {NULL,          NULL, pack_number, unpack_number, compare_integer,
                                 print_integer, NULL};
const type_ops_t kind_real = {NULL,         NULL,       pack_number, unpack_number,
                              compare_real, print_real, NULL};
