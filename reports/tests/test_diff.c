/* `pmixsim diff`. The expected values are diff.md's. */
#include "conformance/tests/support/shell.h"
#include "reports/diff/change.h"

/* A stored run with three failures and a pass, in $T/old; and `edit`, which diffs it with a copy.
 */
#define STORED                                                                                     \
    "cp conformance/tests/released/0.1.0/library.json $T/old; cd $T; "                             \
    "edit() { jq \"$1\" old > new; shift; pmixsim diff old new \"$@\"; }; "

/* Takes over both. */
static const char *change_between(json_t *before, json_t *after)
{
    const char *name = case_changes[case_difference(before, after).change].name;
    json_decref(before);
    json_decref(after);
    return name;
}

static json_t *with_verdict(const char *verdict)
{
    return verdict ? json_pack("{s:s}", "verdict", verdict) : NULL;
}

TEST(each_pair_of_verdicts_is_the_change_that_the_table_gives)
{
    static const char *const verdicts[] = {"pass",  "unsupported", "warn",  "fail", "hang",
                                           "crash", "skip",        "error", NULL};
    /* The first letter of the change; a row for the old verdict, and a column for the new. */
    static const char *const table[] = {"swwwwwlll", "bscwwwlll", "bwswwwlll",
                                        "bcbswwlll", "bcbbswlll", "bcbbbslll",
                                        "bnnnnnswl", "bnnnnncsl", "nnnnnnnn"};
    for (size_t before = 0; before < COUNT_OF(table); before++)
        for (size_t after = 0; table[before][after]; after++)
            assert_int_equal(
                *change_between(with_verdict(verdicts[before]), with_verdict(verdicts[after])),
                table[before][after]);
}

#define FAILS(observed, steps, more)                                                               \
    "{\"verdict\": \"fail\", \"observed\": [\"" observed "\"], \"wrong_steps\": " #steps more "}"
#define FLAKY "{\"verdict\": \"hang\", \"flaky\": {\"pass\": 3, \"hang\": 2}}"
#define LISTED(verdict) "{\"verdict\": \"" verdict "\", \"expected\": true, \"known\": \"A race.\"}"

TEST(failures_differ_by_their_way_and_flaky_cases_prove_little)
{
    static const char *const rows[][3] = {
        {FAILS("a", 1, ""), FAILS("a", 1, ", \"message\": \"later\""), "same"},
        {FAILS("a", 1, ""), FAILS("b", 1, ""), "changed"},
        {FAILS("a", 1, ""), FAILS("a", 2, ""), "worse"},
        {FAILS("a", 1, ", \"digest\": \"1\""), FAILS("a", 2, ", \"digest\": \"2\""), "changed"},
        {FAILS("a", 1, ", \"harm\": \"wrong status\""), FAILS("b", 1, ", \"harm\": \"lost data\""),
         "worse"},
        {FAILS("a", 1, ", \"harm\": \"lost data\""), FAILS("b", 1, ", \"harm\": \"wrong status\""),
         "better"},
        {"{\"verdict\": \"pass\"}", FLAKY, "worse"},
        {FLAKY, "{\"verdict\": \"pass\"}", "changed"},
        {FLAKY, "{\"verdict\": \"hang\"}", "changed"},
        {FLAKY, "{\"verdict\": \"crash\"}", "worse"},
        {FLAKY, "{\"verdict\": \"hang\", \"flaky\": {\"pass\": 1, \"hang\": 4}}", "same"},
        {LISTED("pass"), LISTED("fail"), "changed"},
        {LISTED("fail"), LISTED("crash"), "worse"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(
            change_between(json_loads(rows[i][0], 0, NULL), json_loads(rows[i][1], 0, NULL)),
            rows[i][2]);
}

TEST(only_what_is_worse_or_lost_exits_1)
{
    assert_contains(shell(0, STORED "edit ."), "\n0 worse, 0 lost, 0 changed, 0 better, 0 new, ");
    const char *text =
        shell(0, STORED "edit '.cases[0].findings[0].observed = \"NOMEM\" | "
                        ".cases[1].verdict = \"pass\" | .cases += [.cases[0] | .id = \"more\"]'");
    assert_contains(text,
                    "CHANGED put.reserved-key/attribute: fail -> fail; it fails in another way\n"
                    "  was: put {key: PMIX_JOB_SIZE, value: x}: SUCCESS\n"
                    "  now: put {key: PMIX_JOB_SIZE, value: x}: NOMEM\n");
    assert_contains(text,
                    "BETTER put.reserved-key/prefix: fail -> pass\nNEW more: absent -> fail\n");
    assert_contains(text, "1 changed, 1 better, 1 new (1 failing)");
    assert_contains(shell(1, STORED "edit '.cases[1].verdict = \"crash\"'"),
                    "\nWORSE put.reserved-key/prefix: fail -> crash\n");
}

TEST(other_profiles_selections_and_shards_are_said_and_a_lost_case_is_shown)
{
    const char *text = shell(1, STORED "edit '.profile = \"standard\" | del(.cases[0]) | "
                                       ".shard = {parts: [2], of: 2, cases: 9}'");
    assert_contains(text, "note: the profiles differ: manual, then standard");
    assert_contains(text, "note: the new run is not whole: it has 1 of 2 shards\n");
    assert_contains(text, "note: the selections of cases differ: 1 only in the old run, 0 only in");
    assert_contains(text, "\nLOST put.reserved-key/attribute: fail -> absent\n");
}

TEST(shards_are_merged_and_runs_are_paired_by_target_and_profile)
{
    assert_null(strstr(shell(0, STORED "edit '[(.cases |= .[1:]), (.cases |= .[:1])]'"), "note"));
    shell(0, STORED "jq '[., (.profile = \"standard\" | .cases[].verdict = \"pass\")]' old > two; "
                    "mv two old; edit 'reverse | .[].target.name = \"newer\"'");
    assert_contains(
        shell(1, STORED "jq '[., .profile = \"standard\"]' old > two; pmixsim diff two old"),
        "new: none\nnote: no new run stands for this one\nLOST ");
}

#define LOSES STORED "edit '.cases[0].id = \"<b>\\n#|\"' "

TEST(every_format_shows_a_lost_case_and_keeps_an_id_as_text)
{
    json_t *diff = shell_json(1, LOSES "--format json");
    assert_string_equal(json_at(diff, "runs/0/cases/0/change"), "lost");
    assert_string_equal(json_at(diff, "runs/0/cases/0/old/verdict"), "fail");
    assert_string_equal(json_at(diff, "runs/0/cases/1/id"), "<b>\n#|");
    const char *text = shell(0, LOSES "--format markdown --output o; cat o");
    assert_contains(text, "## Lost\n\n- put.reserved-key/attribute: fail -&gt; absent\n");
    assert_contains(text, "- &lt;b&gt; \\#\\|: absent");
    assert_contains(shell(1, LOSES "--format junit"), " failures=\"1\" errors=\"0\"");
    assert_contains(shell_errors(), "note: the selections of cases differ");
    assert_contains(shell(1, LOSES "--format tap > o; prove --norc -e cat ./o"),
                    "Failed test:  1\n");
    assert_contains(shell(1, LOSES "--format html"), "put.reserved-key/attribute");
}

TEST(an_earlier_release_s_failure_has_the_promiser_that_report_gives_it)
{
    assert_contains(shell(1,
                          STORED "jq '.cases |= map(select(.id == \"put.null-key\"))' old > one; "
                                 "mv one old; edit '.cases[0].verdict = \"crash\"'"),
                    "promised by: only the manual; the Standard does not define this use");
}

TEST(bad_input_is_refused_with_its_place_and_cause)
{
    static const char *const rows[][2] = {
        {STORED "pmixsim diff old", "diff needs two result files"},
        {STORED "pmixsim diff old none", "none: cannot read it"},
        {STORED "edit '.cases[1].verdict = \"ok\"'", "new: case 2: unknown verdict"},
        {STORED "edit '.cases += .cases[:1]'",
         "new: case 1: a later case of its run also has the id"},
        {STORED "jq '.cases = []' old > new; pmixsim diff new new", "no case was judged"},
        {STORED "edit . --output old", "old"},
        {STORED "edit . --strict", "--strict does not go with \"diff\""}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_string_equal(shell(2, rows[i][0]), "");
        assert_contains(shell_errors(), rows[i][1]);
    }
}
