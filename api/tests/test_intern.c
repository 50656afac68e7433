#include "api/tests/unit.h"

#include <pmixsim/intern.h>

static const intern_kind_t kind = {sizeof(interned_t), NULL},
                           other_kind = {sizeof(interned_t), NULL};

static interned_t *find(intern_table_t *table, const intern_kind_t *its_kind, const char *text,
                        bool should_be_new)
{
    writer_t key = {0};
    bool is_new;
    write_string(&key, text);
    interned_t *object = intern(table, its_kind, &key, &is_new);
    reader_t in = interned_key(object);
    assert_int_equal(is_new, should_be_new);
    assert_string_equal(read_string(&in), text);
    assert_ptr_equal(in.at, in.end);
    return object;
}

TEST(objects_are_one_only_if_their_kinds_and_keys_are_equal)
{
    intern_table_t *table = intern_table_new();
    interned_t *objects[] = {find(table, &kind, "a", true), find(table, &kind, "a", false),
                             find(table, &kind, "b", true), find(table, &other_kind, "a", true)};
    assert_ptr_equal(objects[0], objects[1]);
    counted_drop(table); /* its objects keep it */
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        counted_drop(objects[i]);
}

TEST(an_object_goes_with_its_last_owner_and_its_serial_is_not_used_again)
{
    intern_table_t *table = intern_table_new();
    interned_t *object = find(table, &kind, "a", true);
    uint64_t serial = object->serial;
    counted_drop(object);
    object = find(table, &kind, "a", true);
    assert_int_not_equal(object->serial, serial);
    counted_drop(object);
    counted_drop(table);
}

TEST(keys_that_have_failed_are_never_equal)
{
    intern_table_t *table = intern_table_new();
    bool is_new;
    void *one = intern(table, &kind, &(writer_t){.status = PMIX_ERR_PACK_FAILURE}, &is_new),
         *other = intern(table, &kind, &(writer_t){.status = PMIX_ERR_PACK_FAILURE}, &is_new);
    assert_true(is_new);
    assert_ptr_not_equal(one, other);
    counted_drop(one);
    counted_drop(other);
    counted_drop(table);
}
