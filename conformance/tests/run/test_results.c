/* Expectation files and `pmixsim report`, as users see them. */
#include "conformance/tests/support/shell.h"

#define FILE_OF(name, text) "cat > " name " <<'END'\n" text "\nEND\n"
#define ROWS(id, rows)                                                                             \
    "id: " id "\nrows: " rows                                                                      \
    "\njobs: [{namespace: app, ranks: 1}]\nsteps: [{commit: {}, expect: '${want}'}]\n"
/* Every row of `bad` fails, and one of `mixed`. */
#define SUITE                                                                                      \
    "cd $T; " FILE_OF(                                                                             \
        "s.yaml",                                                                                  \
        ROWS("bad", "[{name: x, want: TIMEOUT}, {name: y, want: TIMEOUT}]") "---\n" ROWS(          \
            "mixed", "[{name: x, want: TIMEOUT}, {name: y, want: SUCCESS}]"))
#define EXPECT(text)                                                                               \
    SUITE FILE_OF("e.yaml", text) "pmixsim run s.yaml --expect e.yaml --format json"
#define SHARDS                                                                                     \
    SUITE "for i in 1 2; do pmixsim run s.yaml --shard $i/2 --format json --output $i.json; "      \
          "done; "

static bool is_expected(const json_t *results, size_t n)
{
    return json_is_true(
        json_object_get(json_array_get(json_object_get(results, "cases"), n), "expected"));
}

TEST(known_failures_exit_0_and_the_first_entry_of_the_profile_wins)
{
    json_t *results =
        shell_json(0, EXPECT("- {case: '*', profile: Standard, verdict: hang, reason: other}\r\n"
                             "- {case: [Bad, 'm*/x'], verdict: [FAIL, hang], reason: first}\n"
                             "- {case: bad/x, verdict: crash, reason: second}"));
    assert_string_equal(json_at(results, "cases/0/known"), "first");
    assert_null(json_at(results, "cases/3/known"));
    assert_true(is_expected(results, 0) && is_expected(results, 3));
}

TEST(a_new_failure_and_an_unexpected_pass_exit_1)
{
    assert_false(is_expected(shell_json(1, EXPECT("- {case: bad, verdict: fail, reason: r}")), 2));
    json_t *results = shell_json(1, EXPECT("- {case: '*', verdict: fail, reason: r}"));
    assert_true(is_expected(results, 2));
    assert_false(is_expected(results, 3));
}

TEST(written_expectations_hold_for_odd_ids_and_for_no_failure)
{
    shell(0, "cd $T; J='jobs: [{namespace: app, ranks: 1}]'; N='[a]*\\\": #\xc3\xa9\x7f.yaml'; "
             "printf '%s\\nsteps: [{commit: {}, expect: TIMEOUT}]' \"$J\" > \"$N\"; echo \"$J\" > "
             "a.yaml; "
             "pmixsim run \"$N\" a.yaml --write-expect e; test $? = 1 && "
             "pmixsim run \"$N\" a.yaml --expect e && "
             "pmixsim run a.yaml --write-expect e && pmixsim run a.yaml --expect e");
}

TEST(report_merges_shards_and_keeps_two_runs_apart)
{
    json_t *results = shell_json(1, SHARDS "pmixsim report 1.json 2.json --format json");
    assert_int_equal(json_array_size(json_object_get(results, "cases")), 4);
    results = shell_json(1, SHARDS "pmixsim report 1.json 1.json 2.json 2.json --format json");
    assert_int_equal(json_array_size(results), 2);
    assert_non_null(json_at(results, "1/cases/3/id"));
    results =
        shell_json(2, SHARDS "pmixsim run s.yaml --shard 2/2 --name other --format json > 2.json; "
                             "pmixsim report 1.json 2.json --format json");
    assert_string_equal(json_at(results, "1/target/name"), "other");
}

TEST(report_applies_expectations_or_goes_by_those_of_the_run)
{
    shell(0, SHARDS
          "pmixsim run s.yaml --write-expect e; (printf '\\357\\273\\277'; cat 1.json) > bom; "
          "pmixsim report bom 2.json --expect e --format json --output all && pmixsim report all");
}

TEST(bad_expectations_results_and_options_exit_2_with_the_place)
{
#define EDITED(edit) SHARDS "sed '" edit "' 1.json > r; pmixsim report 2.json r"
    static const char *const calls[][2] = {
        {EXPECT("- {case: a, verdict: fial, reason: r}"), "e.yaml:1:22: unknown verdict"},
        {EXPECT("- {case: a, verdict: [], reason: r}"), "e.yaml:1:22: \"verdict\" is empty"},
        {EXPECT("- {case: a, verdict: fail}"), "reason"},
        {EXPECT("- {case: a, verdict: fail, reason: r, profile: x}"), "unknown profile"},
        {SUITE "pmixsim run s.yaml --write-expect no/e", "cannot write"},
        {SUITE "pmixsim run s.yaml --write-expect e --output e", "two outputs"},
        {SUITE "pmixsim run s.yaml --shard 9/9 --output r", "no case was judged"},
        {"pmixsim check --shard 3/2", "from 1 to 2"},
        {"pmixsim check --shard 3", "I/N"},
        {"pmixsim check --jobs 0", "from 1"},
        {"pmixsim check --repeat x", "from 1"},
        {"pmixsim report", "needs a result file"},
        {"pmixsim report $T/none", "No such file"},
        {"pmixsim report $T", "Is a directory"},
        {EDITED("2s/:/;/"), "r:2:11: malformed JSON"},
        {EDITED("s/\"schema\": 2/\"schema\": 3/"), "r: it has schema 3"},
        {EDITED("s/\"schema\"/\"s\"/"), "no \"schema\""},
        {EDITED("s/\"cases\"/\"c\"/"), "r: \"cases\" is missing"},
        {EDITED("s/\"kind\"/\"k\"/"), "r: target: \"kind\" is missing"},
        {EDITED("s/\"requirements\": {/&\"q\": 1/"), "requirement q: \"level\" is missing"},
        {EDITED("s/\"fail\"/7/"), "case 1: \"verdict\" must be text"},
        {EDITED("s/\"fail\"/\"fine\"/"), "case 1: unknown verdict"},
        {EDITED("s/\"fail\"/&, \"flaky\": {\"pass\": 0}/"), "must count verdicts"},
        {EDITED("s/\"fail\"/&, \"flaky\": {\"fine\": 1}/"), "unknown verdict"},
        {EDITED("s/\"requirements\": \\[/&1/"), "each item of \"requirements\""},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_string_equal(shell(2, calls[i][0]), "");
        assert_contains(shell_errors(), calls[i][1]);
    }
}
