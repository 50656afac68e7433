/* Bad input is refused with its place and its cause; untidy input is not. */
#include "api/tests/unit.h"
#include "conformance/script/validation/vocabulary.h"
#include "sim/scenario/scenario.h"

#define JOB "jobs: [{namespace: app, ranks: 2}]\n"
#define STEP JOB "steps:\n- "

TEST(bad_input_is_placed_and_explained)
{
    static const char *const rows[][3] = {
        {JOB "titel: x", ":2:1: ", "\"title\""},
        {JOB JOB, ":2:1: ", "repeated"},
        {JOB "title: a\nTitle: b", ":3:1: ", "repeated"},
        {"title: x", ":1:1: ", "jobs"},
        {JOB "title: *x", ":2:8: ", "anchor"},
        {JOB "steps:\n\t- commit: {}", ":3:1: ", "tabs"},
        {"title:\xc2\xa0x\n" JOB, ":2:", "no-break"},
        {JOB "title:\xc2\xa0x: y", ":2:1: ", "no-break"},
        {"```yaml\n" JOB "```", ":1:1: ", "Markdown"},
        {JOB "<<: x", ":2:1: ", "map"},
        {JOB "title: \xff", ":2:8: ", "UTF-8"},
        {JOB "nodes: [{name: n[1-2]}]", ":2:", "quotes"},
        {JOB "profile: standrd", ":2:10: ", "\"standard\""},
        {JOB "cluster: absent.yaml", ":2:10: ", "absent.yaml"},
        {JOB "nodes: [{name: 'n[1-100001]'}]", ":2:16: ", "100000 nodes"},
        {JOB "nodes: [{name: n, topology: 'bad:x'}]", ":2:29: ", "topology"},
        {"jobs: [{namespace: a, ranks: 4000001}]", ":1:30: ", "4000000"},
        {"nodes: [{name: far}]\njobs: [{namespace: a, ranks: 1, nodes: fat}]",
         ":2:40: ", "\"far\""},
        {"users: [{name: alice, uid: 1, gid: 1}]\njobs: [{namespace: a, ranks: 1, user: alise}]",
         ":2:39: ", "\"alice\""},
        {STEP "comit: {}", ":3:3: ", "\"commit\""},
        {STEP "{by: apq, commit: {}}", ":3:8: ", "\"app\""},
        {STEP "{by: app:2, commit: {}}", ":3:8: ", "rank"},
        {STEP "{by: app:0,1, commit: {}}", ":3:", "quotes"},
        {STEP "{by: app:${next}, commit: {}}", ":3:", "quotes"},
        {STEP "{commit: {}, expect: NOT_FOND}", ":3:24: ", "NOT_FOUND"},
        {STEP "put: {key: k, valeu: v}", ":3:17: ", "\"value\""},
        {STEP "put: {key: k, value: {proc_cpuset: 09-2}}", ":3:38: ", "09-2"},
        {STEP "put: {key: k, value: v, scope: globl}", ":3:34: ", "GLOBAL"},
        {STEP "put: {key: k, value: {uint8: 256}}", ":3:32: ", "256"},
        {STEP "put: {key: k, value: '${rnak}'}", ":3:24: ", "rnak"},
        {STEP "fence: {info: {timout: 1}}", ":3:18: ", "TIMEOUT"},
        {STEP "sleep: 5x", ":3:10: ", "5x"}};
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *error = NULL;
        scenarios_free(scenarios_parse("t", rows[i][0], &script_vocabulary, &error));
        bool holds = error && strstr(error, rows[i][1]) == error + 1 && strstr(error, rows[i][2]);
        if (!holds)
            print_error("%s\n  gave %s\n", rows[i][0], error ? error : "no error");
        wrong += !holds;
        free(error);
    }
    assert_int_equal(wrong, 0);
}

TEST(every_spelling_gives_the_same_job)
{
    static const char *const rows[] = {
        "\xef\xbb\xbf" JOB,
        "\r\njobs:\r\n- namespace: app\r\n  ranks: 2\r\n",
        "JOBS: [{Namespace: app, RANKS: 2}]",
        "---\n" JOB "---\n",
        "jobs: [{<<: {namespace: app, ranks: 9}, ranks: 2}]",
        "title: &n app\njobs: [{namespace: *n, ranks: 2}]",
        "rows: [{name: r, n: 2}]\njobs: [{namespace: app, ranks: '${n}'}]"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *error = NULL;
        scenarios_t *loaded = scenarios_parse("t", rows[i], &script_vocabulary, &error);
        assert_string_equal(error ? error : "", "");
        assert_int_equal(loaded->count, 1);
        assert_string_equal(loaded->items[0]->cluster.jobs[0].nspace, "app");
        assert_int_equal(loaded->items[0]->cluster.jobs[0].size, 2);
        scenarios_free(loaded);
    }
}
