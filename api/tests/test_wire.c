/* Copying, packing, comparing and printing, over values generated from the table of types. */
#include "api/tests/unit.h"

#include <pmixsim/types.h>
#include <pmixsim/wire.h>

static void generate(unsigned *seed, pmix_data_type_t id, void *item, int depth);

static pmix_data_type_t any_type(unsigned *seed)
{
    for (;;) {
        pmix_data_type_t id = (pmix_data_type_t)(rand_r(seed) % TYPE_KEY);
        if (type_of(id))
            return id;
    }
}

static void *generate_two(unsigned *seed, pmix_data_type_t id, size_t *count, int depth)
{
    char *items = mem_array(*count = 2, type_of(id)->size);
    generate(seed, id, items, depth);
    generate(seed, id, items + type_of(id)->size, depth);
    return items;
}

/* The forms that are not named here stay empty. */
static void generate(unsigned *seed, pmix_data_type_t id, void *item, int depth)
{
    const type_t *type = type_of(id);
    form_t form = depth-- ? type->form : FORM_NONE;
    if (form >= FORM_BOOL && form <= FORM_REAL)
        item_set_bits(type, item, (uint64_t)rand_r(seed) * 0x9e3779b97f4a7c15U);
    if (form == FORM_STRING)
        *(char **)item = mem_format("s%d", rand_r(seed));
    if (form == FORM_CHARS)
        snprintf(item, type->size, "c%d", rand_r(seed));
    if (form == FORM_BYTES)
        *(pmix_byte_object_t *)item =
            (pmix_byte_object_t){mem_copy(seed, sizeof(*seed)), sizeof(*seed)};
    if (form == FORM_ARGV)
        *(char ***)item = PMIx_Argv_split("a,b", ',');
    if (form == FORM_VALUE) {
        id = any_type(seed);
        generate(seed, id, value_make(item, id), depth);
    }
    if (form == FORM_ARRAY) {
        pmix_data_array_t *array = item;
        array->type = any_type(seed);
        array->array = generate_two(seed, array->type, &array->size, depth);
    }
    for (const field_t *field = type->fields; form == FORM_RECORD && field->name; field++) {
        void *at = (char *)item + field->offset;
        if (field->count_offset)
            *(void **)at = generate_two(seed, field->type,
                                        (size_t *)((char *)item + field->count_offset), depth);
        else
            generate(seed, field->type, at, depth);
    }
    if (id == PMIX_INFO && form == FORM_RECORD) /* with this flag it would not own its value */
        ((pmix_info_t *)item)->flags &= ~(pmix_info_directives_t)PMIX_INFO_PERSISTENT;
}

static void assert_same_and_release(pmix_value_t *value, pmix_value_t *twin)
{
    char *text = value_text(value), *twin_text = value_text(twin);
    assert_string_equal(text, twin_text);
    assert_int_equal(item_compare(PMIX_VALUE, value, twin), 0);
    free(text);
    free(twin_text);
    item_release(PMIX_VALUE, twin);
}

TEST(values_survive_copying_and_packing_and_damage_is_caught)
{
    for (unsigned round = 0; round < 600; round++) {
        unsigned seed = round;
        pmix_value_t value, twin;
        writer_t out = {0};
        generate(&seed, PMIX_VALUE, &value, 6);
        assert_int_equal(item_copy(PMIX_VALUE, &twin, &value), PMIX_SUCCESS);
        assert_same_and_release(&value, &twin);
        write_item(&out, PMIX_VALUE, &value);
        reader_t in = reader_on(out.bytes.data, out.bytes.size);
        read_item(&in, PMIX_VALUE, &twin);
        assert_true(in.status == PMIX_SUCCESS && in.at == in.end);
        assert_same_and_release(&value, &twin);
        for (size_t size = 0; size < out.bytes.size; size++) {
            in = reader_on(out.bytes.data, size);
            read_item(&in, PMIX_VALUE, &twin);
            assert_int_not_equal(in.status, PMIX_SUCCESS);
            out.bytes.data[size] ^= 0x41;
            in = reader_on(out.bytes.data, out.bytes.size);
            read_item(&in, PMIX_VALUE, &twin);
            assert_true(in.status == PMIX_SUCCESS || twin.type == PMIX_UNDEF);
            item_release(PMIX_VALUE, &twin);
            out.bytes.data[size] ^= 0x41;
        }
        free(out.bytes.data);
        item_release(PMIX_VALUE, &value);
    }
}

TEST(packed_bytes_are_big_endian)
{
    static const char want[] = "\xff\xff\xff\xfe"
                               "\x3f\xf8\0\0\0\0\0\0"
                               "\0\0\0\3hi";
    writer_t out = {0};
    write_item(&out, PMIX_INT32, &(int32_t){-2});
    write_item(&out, PMIX_DOUBLE, &(double){1.5});
    write_string(&out, "hi");
    assert_int_equal(out.bytes.size, sizeof(want));
    assert_memory_equal(out.bytes.data, want, sizeof(want));
    free(out.bytes.data);
}
