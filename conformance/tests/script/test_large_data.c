/* Padded texts and series: how a scenario writes large values and many keys. */
#include "conformance/tests/support/simulate.h"

#define STEPS "jobs: [{namespace: a, ranks: 2}]\nsteps:\n"

TEST(a_padded_text_has_the_size_given_and_keeps_its_start)
{
    /* A key may have 511 characters, and no more. */
    assert_passes(STEPS "- publish: {data: {'k${rank}${pad 511}': v}}\n");
    char *error = simulate_text(STEPS "- publish: {data: {'k${rank}${pad 512}': v}}\n", 0);
    assert_non_null(strstr(error, "at most 511"));
    free(error);
    assert_passes(STEPS "- put: {key: k, value: 'from ${rank}${pad 70000}'}\n"
                        "- {get: k, expect: {value: {contains: 'from ${rank}'}}}\n"
                        "- {get: k, expect: {value: 'from ${rank}${pad 70000}'}}\n");
}

TEST(padded_texts_that_start_differently_differ_throughout)
{
    char *texts[2];
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        texts[i] = datum_text(
            &(scope_t){0}, &(ynode_t){.text = i ? "x${pad 99}" : "y${pad 99}", .variable = true});
    for (size_t at = 1; at < 90; at += 8)
        assert_memory_not_equal(texts[0] + at, texts[1] + at, 8);
    free(texts[0]);
    free(texts[1]);
}

TEST(a_series_stands_for_many_entries)
{
    assert_passes(
        STEPS "- put: {key: k, value: [first, 'v${n=8..10}', {'${n=0..1}': 'w${n}'}]}\n"
              "- {get: k, expect: {value: [first, v8, v9, v10, w0, w1]}}\n"
              "- put: {key: m, value: {'k${n=1..2}': ['${n}.${m=0..1}.${rank}']}}\n"
              "- {get: m, expect: {values: {k1: {count: 2}, k2: ['2.0.${rank}', '2.1.${rank}']}}}\n"
              "- '${n=1..3}': {put: {key: 'k${n}', value: 'v${n}'}}\n"
              "- {get: k3, expect: {value: v3}}\n");
}

TEST(a_row_can_give_the_size_and_the_count)
{
    assert_passes(
        "rows: [{name: r, last: 4, bytes: 9}]\n" STEPS
        "- put: {key: k, value: ['${n=0..${last}}${pad ${bytes}}']}\n"
        "- {get: k, expect: {value: {all_of: [{count: 5}, {includes: ['4${pad 9}']}]}}}\n");
}

TEST(a_wrong_pad_or_series_is_refused_with_its_place)
{
    static const char *const rows[][2] = {
        {"'${pad x}'", "a number of bytes"},
        {"'${pad 16777217}'", "up to 16777216"},
        {"'abc${pad 2}'", "already has 3 bytes"},
        {"'${n=0..3}'", "must be in a list"},
        {"['${n=3..0}']", "counts upwards"},
        {"['${n=0..x}']", "counts upwards"},
        {"['${n=0..1}${m=0..1}']", "only one series"},
        {"['${n=0..999999999}']", "more than 2000000 items"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *yaml = mem_format(STEPS "- put: {key: k, value: %s}\n", rows[i][0]);
        char *error = simulate_text(yaml, 0);
        if (!error || !strstr(error, ":3:") || !strstr(error, rows[i][1]))
            fail_msg("%s gave %s", rows[i][0], error ? error : "no error");
        free(error);
        free(yaml);
    }
}
