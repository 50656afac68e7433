/* The packed form. An input is the bytes of a data buffer, which is unpacked run by run as
 * PMIx_Data_unpack does it. */
#include "api/data/buffer.h"
#include "api/data/compress.h"
#include "api/tests/generate.h"
#include "conformance/tests/fuzz/fuzz.h"

#include <zlib.h>

enum { ROOM = 4 };

/* What was unpacked can be printed, copied and packed, and comes back the same. */
static void check_item(pmix_data_type_t id, const void *item)
{
    void *copy, *back = mem_array(1, type_of(id)->size);
    writer_t out = {0};
    bytes_t text = {0};
    item_print(id, item, &text);
    PROMISE(items_copy(id, &copy, item, 1) == PMIX_SUCCESS && item_compare(id, item, copy) == 0);
    PROMISE(item_extent(id, item) == item_extent(id, copy));
    write_item(&out, id, copy);
    reader_t in = reader_on(out.bytes.data, out.bytes.size);
    read_item(&in, id, back);
    PROMISE(out.status == PMIX_SUCCESS && in.status == PMIX_SUCCESS && in.at == in.end);
    PROMISE(item_compare(id, item, back) == 0);
    items_free(id, copy, 1);
    items_free(id, back, 1);
    free(out.bytes.data);
    free(text.data);
}

/* The caller of PMIx_Data_unpack gets each as a pointer. */
static void check_regexes(char **regexes, size_t count)
{
    pmix_data_buffer_t buffer = {0};
    pmix_status_t status = buffer_pack(&buffer, regexes, count, PMIX_REGEX);
    PROMISE(status == PMIX_SUCCESS || status == PMIX_ERR_NOT_SUPPORTED);
    PMIx_Data_buffer_destruct(&buffer);
    items_free(PMIX_STRING, regexes, count);
}

static bool unpack_run(pmix_data_buffer_t *buffer)
{
    pmix_byte_object_t before = buffer_unread(buffer);
    reader_t head = reader_on(before.bytes, before.size);
    pmix_data_type_t id = (pmix_data_type_t)read_number(&head, 2);
    size_t count = ROOM, size = type_of(id) ? type_of(id)->size : 1;
    char *items = mem_array(ROOM, size);
    pmix_status_t status = buffer_unpack(buffer, items, &count, id);
    bool taken = status == PMIX_SUCCESS || status == PMIX_ERR_UNPACK_INADEQUATE_SPACE;
    size_t left = buffer_unread(buffer).size;
    PROMISE(taken ? left < before.size && count <= ROOM : left == before.size && !count);
    if (id == PMIX_REGEX) {
        check_regexes((char **)items, count);
        return taken;
    }
    for (size_t i = 0; i < count; i++)
        check_item(id, items + i * size);
    items_free(id, items, count);
    return taken;
}

static bool unpack(const char *data, size_t size)
{
    pmix_data_buffer_t buffer = {0};
    PMIx_Data_buffer_load(&buffer, mem_copy(data, size), size);
    while (unpack_run(&buffer))
        continue;
    bool taken = !buffer_unread(&buffer).size;
    PMIx_Data_buffer_destruct(&buffer);
    return taken;
}

/* A checksum keeps mutations away from the text of a cpuset, so the input is tried as that too. */
static void unpack_as_cpuset(const char *text)
{
    writer_t out = {0};
    write_number(&out, PMIX_PROC_CPUSET, 2);
    write_number(&out, 1, 4);
    write_string(&out, "hwloc");
    write_string(&out, text);
    write_number(&out, crc32_z(0, (const Bytef *)text, strlen(text)), 4);
    unpack(out.bytes.data, out.bytes.size);
    free(out.bytes.data);
}

static bool run(const char *data, size_t size)
{
    if (fuzz_has_xml(data, size))
        return false;
    unpack_as_cpuset(data);
    free(expand_bytes(data, size).bytes);
    return unpack(data, size);
}

static void add_run(const fuzz_seeds_t *seeds, pmix_data_type_t id, const void *items, size_t count)
{
    writer_t out = {0};
    write_number(&out, id, 2);
    write_items(&out, id, items, count);
    if (!fuzz_has_xml(out.bytes.data, out.bytes.size))
        seeds->input(out.bytes.data, out.bytes.size);
    free(out.bytes.data);
}

static void seed(const fuzz_seeds_t *seeds)
{
    unsigned dice = 1;
    for (pmix_data_type_t id = 0; id != TYPE_KEY; id++) {
        if (!public_type(id))
            continue;
        pmix_value_t value;
        void *items = generate_items(&dice, id, 2, 3);
        add_run(seeds, id, items, 2);
        value_set(&value, id, items);
        add_run(seeds, PMIX_VALUE, &value, 1);
        PMIx_Value_destruct(&value);
        items_free(id, items, 2);
    }
    static const char text[] = "again, again, again, again, again, again, again, again";
    pmix_value_t packed = {PMIX_COMPRESSED_STRING, .data.bo = compress_bytes(text, strlen(text))};
    add_run(seeds, PMIX_VALUE, &packed, 1);
    PMIx_Value_destruct(&packed);
    fuzz_texts(seeds, (const char *[]){"0-3,8,12-", NULL});
}

static const fuzz_target_t target = {"unpack", seed, run};
REGISTRY_ADD(fuzz_targets, target);
