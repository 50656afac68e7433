/* Who owns the bytes of a modex blob. */
#include "api/keyval/modex_blob.h"
#include "api/tests/unit.h"

static void count_release(void *releases)
{
    ++*(int *)releases;
}

TEST(no_bytes_are_an_empty_modex_blob)
{
    int releases = 0;
    modex_entry_t modex_entry;
    modex_blob_t *blob = modex_blob_open(NULL, 0, count_release, &releases);
    assert_non_null(blob);
    assert_false(modex_blob_next(blob, "app", 0, &modex_entry));
    counted_drop(blob);
    assert_int_equal(releases, 1);
}

TEST(bytes_without_a_release_are_copied)
{
    static const char proc_data[4096] = "some data";
    writer_t out = {0};
    modex_entry_t modex_entry;
    modex_blob_write_entry(&out, "app",
                           (modex_entry_t){{NULL, proc_data, sizeof(proc_data)}, 7, 1});
    modex_blob_t *blob = modex_blob_open(out.bytes.data, out.bytes.size, NULL, NULL);
    memset(out.bytes.data, 0xff, out.bytes.size);
    assert_true(modex_blob_next(blob, "app", 0, &modex_entry));
    assert_int_equal(modex_entry.rank, 7);
    assert_int_equal(modex_entry.proc_data.size, sizeof(proc_data));
    assert_memory_equal(modex_entry.proc_data.bytes, proc_data, sizeof(proc_data));
    counted_drop(blob);
    free(out.bytes.data);
}
