/* Expectation files and `pmixsim report`, as users see them. */
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#define RUN_EXPECTING "cd $T; pmixsim run s.yaml --expect e.yaml --format json"
#define SHARDS                                                                                     \
    "cd $T; for i in 1 2; do pmixsim run s.yaml --shard $i/2 --format json --output $i.json; "     \
    "done; "

static void write_cases(void)
{
    shell_file("s.yaml", DOCUMENT("cases"));
}

static void write_cases_expecting(const char *expectations)
{
    write_cases();
    shell_file("e.yaml", expectations);
}

static bool is_expected(const json_t *results, size_t n)
{
    return json_is_true(
        json_object_get(json_array_get(json_object_get(results, "cases"), n), "expected"));
}

TEST(known_failures_exit_0_and_the_first_entry_of_the_profile_wins)
{
    write_cases_expecting(DOCUMENT("overlapping entries"));
    json_t *results = shell_json(0, "sed -i '1s/$/\\r/' $T/e.yaml; " RUN_EXPECTING);
    assert_string_equal(json_at(results, "cases/0/known"), "first");
    assert_null(json_at(results, "cases/3/known"));
    assert_true(is_expected(results, 0) && is_expected(results, 3));
}

TEST(a_new_failure_and_an_unexpected_pass_exit_1)
{
    write_cases_expecting(DOCUMENT("only bad fails"));
    assert_false(is_expected(shell_json(1, RUN_EXPECTING), 2));
    write_cases_expecting(DOCUMENT("all fail"));
    json_t *results = shell_json(1, RUN_EXPECTING);
    assert_true(is_expected(results, 2));
    assert_false(is_expected(results, 3));
}

TEST(written_expectations_hold_for_odd_ids_and_for_no_failure)
{
    shell_file("a.yaml", DOCUMENT("passing"));
    shell_file("odd", DOCUMENT("failing"));
    shell(0, "cd $T; N='[a]*\\\": #\xc3\xa9\x7f.yaml'; mv odd \"$N\"; "
             "pmixsim run \"$N\" a.yaml --write-expect e; test $? = 1 && "
             "pmixsim run \"$N\" a.yaml --expect e && "
             "pmixsim run a.yaml --write-expect e && pmixsim run a.yaml --expect e");
}

TEST(report_merges_shards_and_keeps_two_runs_apart)
{
    write_cases();
    json_t *results = shell_json(1, SHARDS "pmixsim report 1.json 2.json --format json");
    assert_int_equal(json_array_size(json_object_get(results, "cases")), 4);
    write_cases();
    results = shell_json(1, SHARDS "pmixsim report 1.json 1.json 2.json 2.json --format json");
    assert_int_equal(json_array_size(results), 2);
    assert_non_null(json_at(results, "1/cases/3/id"));
    write_cases();
    results =
        shell_json(2, SHARDS "pmixsim run s.yaml --shard 2/2 --name other --format json > 2.json; "
                             "pmixsim report 1.json 2.json --format json");
    assert_string_equal(json_at(results, "1/target/name"), "other");
}

TEST(report_applies_expectations_or_goes_by_those_of_the_run)
{
    write_cases();
    shell(0, SHARDS
          "pmixsim run s.yaml --write-expect e; (printf '\\357\\273\\277'; cat 1.json) > bom; "
          "pmixsim report bom 2.json --expect e --format json --output all && pmixsim report all");
}

TEST(bad_expectations_exit_2_with_the_place)
{
    const test_file_t *file = test_file_read("conformance/tests/run/refused_expectations.yaml");
    assert_true(file->count > 0);
    for (size_t i = 0; i < file->count; i++) {
        write_cases_expecting(file->documents[i].text);
        assert_string_equal(shell(2, RUN_EXPECTING), "");
        assert_contains(shell_errors(), test_document_directive(&file->documents[i], "refused"));
    }
}

TEST(bad_results_and_options_exit_2_with_the_place)
{
#define EDITED(edit) SHARDS "sed '" edit "' 1.json > r; pmixsim report 2.json r"
    static const char *const calls[][2] = {
        {"cd $T; pmixsim run s.yaml --write-expect no/e", "cannot write"},
        {"cd $T; pmixsim run s.yaml --write-expect e --output e", "two outputs"},
        {"cd $T; pmixsim run s.yaml --shard 9/9 --output r", "no case was judged"},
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
        write_cases();
        assert_string_equal(shell(2, calls[i][0]), "");
        assert_contains(shell_errors(), calls[i][1]);
    }
}
