/* A log against a table of what was put last. */
#include "api/keyval/proc_data.h"
#include "api/tests/unit.h"

enum { KEYS = 40, PUTS = 600, VIEWS = 12, SEEDS = 8, LONG_VALUE = 300 };

static const pmix_scope_t scopes[] = {PMIX_GLOBAL, PMIX_LOCAL, PMIX_INTERNAL};

typedef struct {
    proc_data_t proc_data;
    unsigned last[KEYS][COUNT_OF(scopes)]; /* the number of the put, from 1 */
} kept_view_t;

static void put(proc_log_t **log, unsigned key, pmix_scope_t scope, unsigned number, size_t *mark)
{
    char *name = mem_format("k%u", key),
         *text = mem_format("%u %*s", number, number % 7 ? 0 : LONG_VALUE, "");
    writer_t out = {0};
    proc_data_write(&out, name, scope, (infos_t){0},
                    &(pmix_value_t){PMIX_STRING, .data.string = text});
    proc_log_append(log, &out.bytes, mark);
    free(out.bytes.data);
    free(name);
    free(text);
}

static unsigned number_in(const proc_data_entry_t *entry)
{
    pmix_value_t value;
    assert_int_equal(proc_data_value(entry, &value), PMIX_SUCCESS);
    unsigned number = (unsigned)strtoul(value.data.string, NULL, 10);
    PMIx_Value_destruct(&value);
    return number;
}

static unsigned found(proc_data_t proc_data, unsigned key, reader_location_t reader)
{
    char *name = mem_format("k%u", key);
    proc_data_entry_t entry;
    pmix_status_t status = proc_data_find(proc_data, name, (infos_t){0}, reader, &entry);
    free(name);
    return status == PMIX_SUCCESS ? number_in(&entry) : 0;
}

static unsigned later(unsigned a, unsigned b)
{
    return a > b ? a : b;
}

static void check(const kept_view_t *view)
{
    size_t slots = 0;
    for (unsigned key = 0; key < KEYS; key++) {
        const unsigned *last = view->last[key];
        assert_int_equal(found(view->proc_data, key, READER_OTHER_NODE), last[0]);
        assert_int_equal(found(view->proc_data, key, READER_SAME_NODE), later(last[0], last[1]));
        assert_int_equal(found(view->proc_data, key, READER_WRITER),
                         later(later(last[0], last[1]), last[2]));
        slots += (size_t)(last[0] > 0) + (last[1] > 0) + (last[2] > 0);
    }
    proc_data_cursor_t cursor = proc_data_from(view->proc_data, 0);
    unsigned before = 0;
    for (proc_data_entry_t entry; proc_data_step(&cursor, &entry); slots--) {
        assert_true(number_in(&entry) > before);
        before = number_in(&entry);
    }
    assert_int_equal(slots, 0);
}

TEST(a_view_of_a_log_stays_as_it_was_whatever_is_put_later)
{
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        unsigned random = seed, keys = 1 + seed * (KEYS - 1) / (SEEDS - 1);
        kept_view_t *views = mem_array(VIEWS, sizeof(*views)), now = {0};
        proc_log_t *log = NULL;
        for (unsigned number = 1; number <= PUTS; number++) {
            unsigned key = (unsigned)rand_r(&random) % keys,
                     scope = (unsigned)rand_r(&random) % COUNT_OF(scopes);
            put(&log, key, scopes[scope], now.last[key][scope] = number, &(size_t){0});
            if (number % (PUTS / VIEWS))
                continue;
            now.proc_data = proc_log_view(counted_hold(log), proc_log_size(log));
            check(&now);
            views[number / (PUTS / VIEWS) - 1] = now;
        }
        for (const kept_view_t *view = views; view < views + VIEWS; view++) {
            check(view);
            counted_drop(view->proc_data.holder);
        }
        counted_drop(log);
        free(views);
    }
}

TEST(a_log_lets_go_of_values_that_have_been_replaced)
{
    proc_log_t *log = NULL;
    for (unsigned number = 1; number <= PUTS; number++)
        put(&log, 0, PMIX_GLOBAL, number, &(size_t){0});
    assert_in_range(proc_log_size(log), 1, 4 * LONG_VALUE);
    counted_drop(log);
}

TEST(a_mark_stays_between_the_same_entries_when_a_log_is_replaced)
{
    proc_log_t *log = NULL;
    size_t mark = 0;
    for (unsigned number = 1; number <= PUTS; number++) {
        put(&log, number % KEYS, PMIX_GLOBAL, number, &mark);
        if (number % 3)
            continue;
        proc_data_cursor_t cursor = proc_data_from(proc_log_view(log, proc_log_size(log)), mark);
        unsigned expected = number - 2;
        for (proc_data_entry_t entry; proc_data_step(&cursor, &entry);)
            assert_int_equal(number_in(&entry), expected++);
        assert_int_equal(expected, number + 1);
        mark = proc_log_size(log);
    }
    counted_drop(log);
}
