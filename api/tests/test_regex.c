/* The short forms of lists. */
#include "api/jobinfo/layout.h"
#include "api/jobinfo/regex.h"
#include "api/tests/unit.h"

static void assert_returns(const char *list, const char *expected_form)
{
    const char *method;
    char *form = regex_shorten(list, &method), *back;
    if (expected_form)
        assert_string_equal(form, expected_form);
    assert_true(strlen(form) <= strlen(list));
    assert_int_equal(regex_expand(method, form, strlen(form), &back), PMIX_SUCCESS);
    assert_string_equal(back, list);
    free(form);
    free(back);
}

TEST(values_that_count_up_are_written_once)
{
    assert_returns("n008.x,n009.x,n010.x,n011.x,login", "n[008-011].x,login");
    assert_returns("r2n8,r2n9,r2n10,r2n11,r3n1", "r2n[8-11],r3n1");
    assert_returns("0,1,2,3,4,5;6,7,8,9,10", "[0-5];[6-10]");
    assert_returns("n1,n2", "n1,n2");
    assert_returns("a[1-2],n1,n2,n3,n4,n5", "a[1-2],n1,n2,n3,n4,n5");
    assert_returns("n999999999999999998,n999999999999999999,n1000000000000000000", NULL);
    assert_returns("", "");
}

TEST(any_list_comes_back_from_its_short_form)
{
    static const char *const stems[] = {"", "n", "r1n", "0", "a-", "x."}, *const tails[] = {
                                                                              "", "", ".b", "-"};
    for (unsigned seed = 0; seed < 2000; seed++) {
        bytes_t list = {0};
        unsigned dice = seed;
        for (int runs = 1 + rand_r(&dice) % 5; runs; runs--) {
            const char *stem = stems[(size_t)rand_r(&dice) % COUNT_OF(stems)],
                       *tail = tails[(size_t)rand_r(&dice) % COUNT_OF(tails)];
            int number = rand_r(&dice) % 110, width = rand_r(&dice) % 4;
            for (int n = 1 + rand_r(&dice) % 12; n; n--, number += rand_r(&dice) % 8 > 0)
                bytes_print(&list, "%s%0*d%s%s", stem, width, number, tail,
                            rand_r(&dice) % 9 ? "," : ";");
        }
        list.data[list.size - seed % 2] = '\0';
        assert_returns(list.data, NULL);
        free(list.data);
    }
}

TEST(a_malformed_or_huge_form_is_refused)
{
    static const char *const bad[] = {"n[",
                                      "n[1",
                                      "n[1-",
                                      "n[1-2",
                                      "n[2-1]",
                                      "n[-2]",
                                      "n[1,2]",
                                      "n[0-999999999999]",
                                      "n[0-9999999999999999999999]"};
    char *list;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(regex_expand("range", bad[i], strlen(bad[i]), &list), PMIX_ERR_BAD_PARAM);
        assert_null(list);
    }
    assert_int_equal(regex_expand(NULL, "n", 1, &list), PMIX_ERR_BAD_PARAM);
    assert_int_equal(regex_expand("raw", NULL, 1, &list), PMIX_ERR_BAD_PARAM);
    assert_int_equal(regex_expand("blob", "n", 1, &list), PMIX_ERR_NOT_SUPPORTED);
}

static void assert_holds(pmix_value_t value, const char *expected)
{
    char *list = regex_expand_value(&value);
    assert_non_null(list);
    assert_string_equal(list, expected);
    free(list);
}

TEST(a_map_may_be_a_string_or_bytes_or_a_structure)
{
    assert_holds((pmix_value_t){PMIX_STRING, .data.string = "a,b"}, "a,b");
    assert_holds((pmix_value_t){PMIX_STRING, .data.string = "range:n[1-2]"}, "n1,n2");
    assert_holds((pmix_value_t){PMIX_REGEX, .data.bo = {"raw:\0a,b", 9}}, "a,b");
    assert_holds((pmix_value_t){PMIX_BYTE_OBJECT, .data.bo = {"raw:a,bXX", 7}}, "a,b");
    assert_holds((pmix_value_t){PMIX_REGEX2,
                                .data.ptr = &(pmix_regex2_t){"range:", (uint8_t *)"[0-1];2X", 7}},
                 "0,1;2");
    assert_null(regex_expand_value(&(pmix_value_t){.type = PMIX_INT}));
}

TEST(a_node_has_no_more_ranks_than_a_local_rank_can_number)
{
    static const struct {
        char *ranks;
        uint32_t most;
    } maps[] = {
        {"0-65535;65536", 65536}, {"0-65536;65537", 0}, {"0,2-65537;1", 0}, {"0;1-4000000000", 0}};

    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        pmix_value_t nodes = {PMIX_STRING, .data.string = "a,b"},
                     procs = {PMIX_STRING, .data.string = maps[i].ranks};
        struct layout *layout = layout_parse(&nodes, &procs);
        assert_int_equal(layout != NULL, maps[i].most > 0);
        assert_int_equal(layout_most_per_node(&procs), maps[i].most);
        layout_free(layout);
    }
}
