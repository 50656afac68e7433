/* The packed form: properties over seeded items of every type, damage, and limits. */
#include "api/data/buffer.h"
#include "api/data/compress.h"
#include "api/tests/generate.h"
#include "api/tests/unit.h"

#include <zlib.h>

enum { DEPTH = 7 };

#define EACH_TYPE(id)                                                                              \
    for (pmix_data_type_t id = 0; id != TYPE_KEY; id++)                                            \
        if (public_type(id))

static unsigned rounds(pmix_data_type_t id, unsigned usual)
{
    form_t form = type_of(id)->form;
    if (form == FORM_TOPOLOGY)
        return 1;
    return form == FORM_VALUE || form == FORM_ARRAY ? usual * 20 : usual;
}

static void assert_same_and_release(pmix_value_t *value, pmix_value_t *twin)
{
    char *text = PMIx_Value_string(value), *twin_text = PMIx_Value_string(twin);
    size_t size = 0, twin_size = 0;
    assert_string_equal(text, twin_text);
    assert_int_equal(PMIx_Value_compare(value, twin), PMIX_EQUAL);
    assert_int_equal(PMIx_Value_get_size(value, &size), PMIX_SUCCESS);
    assert_int_equal(PMIx_Value_get_size(twin, &twin_size), PMIX_SUCCESS);
    assert_true(size == twin_size && size >= sizeof(*value));
    free(text);
    free(twin_text);
    PMIx_Value_destruct(twin);
}

TEST(every_data_type_with_a_public_structure_is_known)
{
    for (size_t i = 0; i < pmix_data_type_t_names.count; i++) {
        pmix_data_type_t id = (pmix_data_type_t)pmix_data_type_t_names.items[i].value;
        bool none =
            id == PMIX_UNDEF || id == PMIX_BUFFER || id == PMIX_KVAL || id == PMIX_DATA_TYPE_MAX;
        assert_int_equal(public_type(id) == NULL, none);
    }
    assert_null(public_type(TYPE_ARGV));
}

/* A field that the table left out would be lost by every operation alike, so the rest cannot see
 * it. */
TEST(the_fields_of_a_structure_leave_only_padding)
{
    EACH_TYPE(id)
    {
        const type_t *type = type_of(id);
        size_t end = 0;
        for (const field_t *field = type->fields; field && field->name; field++) {
            size_t size = field->count_offset ? sizeof(void *) : type_of(field->type)->size;
            assert_in_range(field->offset, end, end + (size < 8 ? size : 8) - 1);
            end = field->count_offset ? field->count_offset + sizeof(size_t) : field->offset + size;
        }
        assert_true(!type->fields || type->size - end < 8);
    }
}

TEST(values_of_every_type_survive_loading_transfer_and_packing)
{
    EACH_TYPE(id)
    {
        for (unsigned round = 0; round < rounds(id, 10); round++) {
            unsigned seed = round * TYPE_KEY + id;
            pmix_value_t value, twin;
            pmix_data_buffer_t buffer = {0};
            generate(&seed, id, value_make(&value, id), DEPTH);
            void *data =
                id == PMIX_STRING || id == PMIX_POINTER ? value.data.ptr : value_item(&value);
            if (id != PMIX_REGEX) { /* which is loaded by its identifier, not by a size */
                assert_int_equal(PMIx_Value_load(&twin, data, id), PMIX_SUCCESS);
                assert_same_and_release(&value, &twin);
            }
            assert_int_equal(PMIx_Value_xfer(&twin, &value), PMIX_SUCCESS);
            assert_same_and_release(&value, &twin);
            assert_int_equal(buffer_pack(&buffer, &value, 1, PMIX_VALUE), PMIX_SUCCESS);
            assert_int_equal(buffer_unpack(&buffer, &twin, &(size_t){1}, PMIX_VALUE), PMIX_SUCCESS);
            assert_int_equal(buffer_unread(&buffer).size, 0);
            assert_same_and_release(&value, &twin);
            PMIx_Data_buffer_destruct(&buffer);
            PMIx_Value_destruct(&value);
        }
    }
}

TEST(runs_of_every_type_share_one_buffer)
{
    pmix_data_buffer_t buffer = {0};
    pmix_value_t runs[TYPE_KEY] = {0};
    unsigned seed = 1;
    EACH_TYPE(id)
    {
        size_t count = id == PMIX_REGEX ? 0 : 2;
        void *items = generate_items(&seed, id, count, DEPTH);
        value_adopt_array(&runs[id], id, items, count);
        assert_int_equal(buffer_pack(&buffer, items, count, id), PMIX_SUCCESS);
    }
    EACH_TYPE(id)
    {
        pmix_value_t twin;
        size_t count = 3;
        void *items = mem_array(count, type_of(id)->size);
        assert_int_equal(buffer_unpack(&buffer, items, &count, id), PMIX_SUCCESS);
        value_adopt_array(&twin, id, items, count);
        assert_same_and_release(&runs[id], &twin);
        PMIx_Value_destruct(&runs[id]);
    }
    assert_ptr_equal(buffer.unpack_ptr, buffer.pack_ptr);
    PMIx_Data_buffer_destruct(&buffer);
}

TEST(values_compare_as_equal_exactly_when_they_pack_alike)
{
    EACH_TYPE(id)
    {
        for (unsigned round = 0; round < rounds(id, 4) && id != PMIX_DATA_ARRAY; round++) {
            unsigned seed = round * TYPE_KEY + id;
            pmix_value_t values[2];
            writer_t packed[2] = {0};
            for (int i = 0; i < 2; i++) {
                generate(&seed, id, value_make(&values[i], id), 3);
                write_item(&packed[i], PMIX_VALUE, &values[i]);
            }
            pmix_value_cmp_t one = PMIx_Value_compare(&values[0], &values[1]),
                             other = PMIx_Value_compare(&values[1], &values[0]);
            bool alike =
                packed[0].bytes.size == packed[1].bytes.size &&
                memcmp(packed[0].bytes.data, packed[1].bytes.data, packed[0].bytes.size) == 0;
            assert_int_equal(one == PMIX_EQUAL, alike);
            assert_int_equal(one + other,
                             alike ? PMIX_EQUAL : PMIX_VALUE1_GREATER + PMIX_VALUE2_GREATER);
            for (int i = 0; i < 2; i++) {
                free(packed[i].bytes.data);
                PMIx_Value_destruct(&values[i]);
            }
        }
    }
}

/* The buffer is exactly as long as the bytes, so that ASan sees any read past them. */
static pmix_status_t unpack_value(const char *bytes, size_t size)
{
    pmix_data_buffer_t buffer = {0};
    pmix_value_t value = {0};
    size_t count = 1;
    PMIx_Data_buffer_load(&buffer, mem_copy(bytes, size), size);
    pmix_status_t status = buffer_unpack(&buffer, &value, &count, PMIX_VALUE);
    if (status != PMIX_SUCCESS && status != PMIX_ERR_UNPACK_INADEQUATE_SPACE)
        assert_true(count == 0 && value.type == PMIX_UNDEF && buffer.unpack_ptr == buffer.base_ptr);
    free(value_text(&value));
    PMIx_Value_destruct(&value);
    PMIx_Data_buffer_destruct(&buffer);
    return status;
}

static void damage(unsigned *seed, const pmix_data_buffer_t *buffer)
{
    static const char patches[][4] = {"\xff\xff\xff\xff", "\x7f\xff\xff\xff", "\0\0\0\0",
                                      "\0\0\0\1"};
    size_t size = buffer->bytes_used;
    for (int trial = 0; trial < 24; trial++) {
        char *bytes = mem_copy(buffer->base_ptr, size);
        size_t at = (size_t)rand_r(seed) % size, left = size - at;
        assert_int_equal(unpack_value(bytes, at), PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER);
        if (trial % 2)
            bytes[at] = (char)(bytes[at] ^ (1 + rand_r(seed) % 255));
        else
            memcpy(bytes + at, patches[rand_r(seed) % 4], left < 4 ? left : 4);
        unpack_value(bytes, size);
        free(bytes);
    }
}

TEST(a_truncated_buffer_is_refused_and_a_corrupt_one_does_no_harm)
{
    EACH_TYPE(id)
    {
        for (unsigned round = 0; round < rounds(id, 3); round++) {
            unsigned seed = round * TYPE_KEY + id;
            pmix_value_t value;
            pmix_data_buffer_t buffer = {0};
            generate(&seed, id, value_make(&value, id), DEPTH);
            assert_int_equal(buffer_pack(&buffer, &value, 1, PMIX_VALUE), PMIX_SUCCESS);
            damage(&seed, &buffer);
            PMIx_Data_buffer_destruct(&buffer);
            PMIx_Value_destruct(&value);
        }
    }
}

TEST(a_count_that_the_bytes_do_not_hold_is_not_allocated)
{
    /* One value: an array of 2^32 - 1 pdata, which would take over 3 TB. */
    static const char bytes[] = "\0\x15"
                                "\0\0\0\1"
                                "\0\x27\1"
                                "\0\x19"
                                "\xff\xff\xff\xff";
    assert_int_equal(unpack_value(bytes, sizeof(bytes) - 1),
                     PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER);
}

/* A value of `depth` arrays, each of one info that holds the next. */
static void nest(pmix_value_t *value, int depth)
{
    for (; depth > 0; depth--) {
        pmix_info_t *info = PMIx_Info_create(1);
        value_adopt_array(value, PMIX_INFO, info, 1);
        value = &info->value;
    }
}

TEST(arrays_nest_a_hundred_deep_and_no_deeper)
{
    pmix_value_t deepest, too_deep;
    pmix_data_buffer_t buffer = {0};
    nest(&deepest, 100);
    nest(&too_deep, 101);
    assert_int_equal(buffer_pack(&buffer, &too_deep, 1, PMIX_VALUE), PMIX_ERR_PACK_FAILURE);
    assert_int_equal(buffer.bytes_used, 0);
    assert_int_equal(buffer_pack(&buffer, &deepest, 1, PMIX_VALUE), PMIX_SUCCESS);
    assert_int_equal(unpack_value(buffer.base_ptr, buffer.bytes_used), PMIX_SUCCESS);
    PMIx_Data_buffer_destruct(&buffer);
    PMIx_Value_destruct(&deepest);
    PMIx_Value_destruct(&too_deep);
}

TEST(bytes_that_nest_without_end_are_refused)
{
    bytes_t arrays = {0}, values = {0};
    bytes_add(&arrays, "\0\x15\0\0\0\1\0\x27\1", 9);
    bytes_add(&values, "\0\x15\0\0\0\1", 6);
    for (int i = 0; i < 101; i++)
        bytes_add(&arrays, "\0\x27\0\0\0\1", 6);
    for (int i = 0; i < 100000; i++)
        bytes_add(&values, "\0\x15\1", 3);
    assert_int_equal(unpack_value(arrays.data, arrays.size), PMIX_ERR_UNPACK_FAILURE);
    assert_int_equal(unpack_value(values.data, values.size), PMIX_ERR_UNPACK_FAILURE);
    free(arrays.data);
    free(values.data);
}

TEST(what_has_no_packed_form_leaves_the_buffer_as_it_was)
{
    pmix_data_buffer_t buffer = {0};
    int handle;
    assert_int_equal(buffer_pack(&buffer, &(pmix_value_t){.type = PMIX_KVAL}, 1, PMIX_VALUE),
                     PMIX_ERR_UNKNOWN_DATA_TYPE);
    assert_int_equal(
        buffer_pack(&buffer, &(pmix_data_array_t){400, 1, &handle}, 1, PMIX_DATA_ARRAY),
        PMIX_ERR_UNKNOWN_DATA_TYPE);
    assert_int_equal(buffer_pack(&buffer, &(pmix_cpuset_t){"other", &handle}, 1, PMIX_PROC_CPUSET),
                     PMIX_ERR_NOT_SUPPORTED);
    assert_int_equal(buffer_pack(&buffer, &(char *){"blob:"}, 1, PMIX_REGEX),
                     PMIX_ERR_NOT_SUPPORTED);
    assert_null(buffer.base_ptr);
}

/* hwloc would read a leading zero as octal, and then take what is left for a negative index. */
TEST(a_packed_cpuset_is_a_list_of_decimal_ranges_that_run_upwards)
{
    static const char *const lists[][2] = {
        {"010,12-", "hwloc:10,12-"}, {"09-2", NULL}, {"5-2", NULL}, {"1000000", NULL}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        writer_t out = {0};
        pmix_cpuset_t cpuset;
        bytes_t text = {0};
        write_string(&out, "hwloc");
        write_string(&out, lists[i][0]);
        write_number(&out, crc32_z(0, (const Bytef *)lists[i][0], strlen(lists[i][0])), 4);
        reader_t in = reader_on(out.bytes.data, out.bytes.size);
        read_item(&in, PMIX_PROC_CPUSET, &cpuset);
        item_print(PMIX_PROC_CPUSET, &cpuset, &text);
        assert_int_equal(in.status, lists[i][1] ? PMIX_SUCCESS : PMIX_ERR_UNPACK_FAILURE);
        assert_string_equal(text.data, lists[i][1] ? lists[i][1] : "hwloc:");
        item_release(PMIX_PROC_CPUSET, &cpuset);
        free(text.data);
        free(out.bytes.data);
    }
}

TEST(a_map_is_packed_with_the_text_after_its_identifier)
{
    char *maps[] = {"raw:\0n1,n2", "pmix[n[1:1-2]]", NULL}, *back[3];
    pmix_data_buffer_t buffer = {0};
    assert_int_equal(buffer_pack(&buffer, maps, 3, PMIX_REGEX), PMIX_SUCCESS);
    assert_int_equal(buffer_unpack(&buffer, back, &(size_t){3}, PMIX_REGEX), PMIX_SUCCESS);
    assert_memory_equal(back[0], maps[0], sizeof("raw:\0n1,n2"));
    assert_string_equal(back[1], maps[1]);
    assert_null(back[2]);
    free(back[0]);
    free(back[1]);
    PMIx_Data_buffer_destruct(&buffer);
}

TEST(an_unpack_pointer_outside_the_buffer_reads_nothing)
{
    pmix_data_buffer_t buffer = {0};
    uint8_t number = 1;
    buffer_pack(&buffer, &number, 1, PMIX_UINT8);
    buffer.unpack_ptr = NULL;
    assert_int_equal(buffer_unpack(&buffer, &number, &(size_t){1}, PMIX_UINT8),
                     PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER);
    PMIx_Data_buffer_destruct(&buffer);
}

TEST(compression_loses_nothing_and_damage_to_it_is_caught)
{
    for (unsigned round = 0; round < 12; round++) {
        unsigned seed = round;
        size_t size = 1000 + (size_t)rand_r(&seed) % 30000;
        char *plain = mem_array(size, 1);
        for (size_t i = 0; i < size; i += 1 + round * 50)
            plain[i] = (char)(rand_r(&seed) % 4);
        pmix_byte_object_t packed = compress_bytes(plain, size),
                           back = expand_bytes(packed.bytes, packed.size);
        assert_true(packed.size < size && back.size == size);
        assert_memory_equal(back.bytes, plain, size);
        assert_null(expand_bytes(packed.bytes, (size_t)rand_r(&seed) % packed.size).bytes);
        packed.bytes[packed.size / 2] ^= 0x55;
        assert_null(expand_bytes(packed.bytes, packed.size).bytes);
        free(plain);
        free(packed.bytes);
        free(back.bytes);
    }
}

TEST(a_compressed_string_arrives_as_a_string)
{
    char text[200] = {0};
    memset(text, 'x', sizeof(text) - 1);
    pmix_value_t value = {.type = PMIX_COMPRESSED_STRING,
                          .data.bo = compress_bytes(text, strlen(text))},
                 back;
    pmix_data_buffer_t buffer = {0};
    buffer_pack(&buffer, &value, 1, PMIX_VALUE);
    assert_int_equal(buffer_unpack(&buffer, &back, &(size_t){1}, PMIX_VALUE), PMIX_SUCCESS);
    assert_int_equal(back.type, PMIX_STRING);
    assert_string_equal(back.data.string, text);
    PMIx_Value_destruct(&value);
    PMIx_Value_destruct(&back);
    PMIx_Data_buffer_destruct(&buffer);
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
