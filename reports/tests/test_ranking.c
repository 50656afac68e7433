/* The order of failures, and the facts beside each. The expected values are ranking.md's. */
#include "conformance/tests/support/shell.h"
#include "reports/format/harm.h"

#define CHECK "pmixsim check reports/tests/ranking.yaml "
/* One of our cases as a library might have failed it, in $T/mine.json. */
#define MINE                                                                                       \
    "cd $T; pmixsim check --case put.bare-prefix --format json | jq '.target = {kind: "            \
    "\"library\", "                                                                                \
    "name: \"mine\", version: \"1\"} | .cases[0].verdict = \"fail\"' > mine.json; "
#define OTHER(name, edit)                                                                          \
    "jq '.target.name = \"" name "\" | .cases[0].verdict = \"pass\" | " edit "' mine.json > " name \
    ".json; "

static void assert_in_order(const char *text, const char *const *parts)
{
    for (; *parts; parts++) {
        assert_contains(text, *parts);
        text = strstr(text, *parts) + strlen(*parts);
    }
}

#define IN_ORDER(text, ...) assert_in_order(text, (const char *const[]){__VA_ARGS__, NULL})

/* Each title in the file is the case's harm and who promises it. */
TEST(the_words_of_the_judge_give_each_failure_its_harm_and_its_promiser)
{
    json_t *result;
    size_t i;
    const json_t *cases = json_object_get(shell_json(1, CHECK "--format json"), "cases");
    assert_true(json_array_size(cases) > 1);
    json_array_foreach (cases, i, result) {
        char *found = mem_format("%s, %s", json_at(result, "harm"), json_at(result, "promised_by"));
        assert_string_equal(found, json_at(result, "title"));
        free(found);
    }
}

TEST(a_harm_rests_on_what_happened_and_not_on_the_words_of_the_data)
{
    static const char *const rows[][3] = {
        {"SUCCESS, value v",
         "SUCCESS, value \"a \\\", but blocked\"\n  problem:  the value is wrong", "wrong data"},
        {"SUCCESS", "SUCCESS, value \"\\\\\", but the call blocked", "hang"},
        {"SUCCESS", "SUCCESS, but the value did not come in the storage", "wrong behaviour"},
        {"SUCCESS", "SUCCESS, but the event did not come", "lost data"},
        {"SUCCESS", "SUCCESS, but a callback did not come", "hang"},
        {"JOB_WDIR_NOT_FOUND", "SUCCESS", "wrong behaviour"},
        {"JOB_WDIR_NOT_FOUND", "ERROR", "wrong status"},
        {"INIT", "SUCCESS", "wrong status"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        json_t *result = json_pack("{s:s, s:o}", "verdict", "fail", "message",
                                   json_sprintf("f:1:1: a:0: get k\n  expected: %s\n  observed: %s",
                                                rows[i][0], rows[i][1]));
        assert_string_equal(harms[result_harm(result)].name, rows[i][2]);
        json_decref(result);
    }
}

TEST(text_and_markdown_put_the_worst_first_and_count_the_sources_apart)
{
    IN_ORDER(shell(1, CHECK), "== Hangs ==", "Requirement fence.barrier (must", "HANG hang",
             "FAIL early", "== Wrong data ==", "FAIL wrong:", "FAIL leaked", "== Lost data",
             "FAIL lost",
             "upstream: https://github.com/a/b/issues/12 https://github.com/c/d.e/issues/3\n",
             "reproduce: pmixsim reproduce reports/tests/ranking.yaml --case lost --profile manual",
             "--output lost.c\n", "== Wrong statuses ==", "Requirement put.reserved-key",
             "is refused with BAD_PARAM.", "source: manual PMIx_Put: RETURN VALUE", "FAIL status",
             "promised by: only the manual; the Standard allows this answer",
             "promised by: only the manual; the Standard does not define this use",
             "\nall                             9                3\n0 passed, 11 failed, 1 hung\n");
    IN_ORDER(shell(1, CHECK "--format markdown"),
             "| only the manual | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 3 | 3 |", "## Hangs",
             "### fence.barrier", "## Lost data", "[a/b\\#12](https://github.com/a/b/issues/12)",
             "## Wrong statuses");
}

TEST(junit_and_tap_have_the_same_facts)
{
    IN_ORDER(shell(1, CHECK "--case lost --format junit"), "\"failures.standard\" value=\"1\"",
             "source: manual", "harm: lost data", "promised by: the Standard", "issues/12",
             "reproduce: pmixsim");
    IN_ORDER(shell(1, CHECK "--case lost --format tap | tee $T/tap; prove --norc -e cat $T/tap"),
             "source: manual", "harm: \"lost data\"", "promised_by: \"the Standard\"", "issues/12",
             "reproduce: \"pmixsim", "# failures: 1 against the Standard, 0 against", "Failed: 1)");
}

TEST(run_does_not_rank)
{
    const char *text = shell(1, "pmixsim run reports/tests/ranking.yaml");
    assert_ptr_equal(strstr(text, "FAIL status"), text);
    assert_null(strstr(text, "harm"));
    assert_null(strstr(text, "failures against"));
}

TEST(a_pass_elsewhere_counts_only_for_the_same_case_profile_and_kind_of_target)
{
    const char *text = shell(
        1, MINE OTHER("good", ".") OTHER("edited", ".cases[0].digest = \"0\"")
               OTHER("lax", ".profile = \"standard\"") OTHER("stack", ".target.kind = \"launcher\"")
                   OTHER("skips", ".cases[0].verdict = \"skip\"")
                       OTHER("lucky", ".cases[0].known = \"Flaky.\"") OTHER(
                           "twice",
                           ".") "jq '.cases[0].verdict = \"unsupported\"' twice.json > again.json; "
                                "pmixsim report *.json --format json | "
                                "jq -c '.[].cases[].elsewhere // empty | with_entries(select(.key "
                                "| test(\"^library\") | not))'; exit 1");
    assert_string_equal(text, "{\"twice (1)\":\"unsupported\",\"good (1)\":\"pass\"}\n");
}

TEST(one_run_is_compared_with_the_published_ones_unless_its_case_differs)
{
    /* Any case will do that the second published library passes under the manual. */
    const char *text = shell(
        0, MINE
        "jq --slurpfile all $BUILD/share/pmixsim/published.json '.cases[0] += first($all[0].cases "
        "| to_entries[] | {id: .key} + (.value | to_entries[] | select(.value[2:3] == \"p\") | "
        "{digest: .key}))' mine.json > same.json; pmixsim report same.json | grep '^  passes on'; "
        "jq '.cases[0].digest = \"0\"' same.json | pmixsim report /dev/stdin | grep -c 'pass.* "
        "on'; true");
    IN_ORDER(text, "library-5.0.8", "\n0\n");
}

TEST(a_digest_follows_the_steps_and_not_the_words)
{
    shell(0,
          "digest() { sed \"$1\" reports/tests/ranking.yaml > $T/c.yaml; pmixsim check $T/c.yaml "
          "--case lost --format json | jq -r '.cases[0].digest'; }; plain=$(digest ''); "
          "test $plain = $(digest 's/^note: .*/note: x/') -a $plain != $(digest 's/k: v/k: u/')");
}

TEST(evidence_stays_text_and_old_results_get_what_our_cases_tell)
{
    const char *text =
        shell(1, "jq '.cases[0] += {verdict: \"crash\", signal: \"SIGSEGV\", backtrace: [\"#0 f\", "
                 "\"#1 g\"], "
                 "upcalls: [\"put\"], output: \"a\\n```\\n\\u001b\\n\", upstream: [\"x/y#1) "
                 "<b>\"], message: (\"v\" * 200)}' "
                 "conformance/tests/released/0.1.0/library.json > $T/r; pmixsim report $T/r; "
                 "pmixsim report $T/r --format markdown");
    IN_ORDER(text, "vvvv<168 more>\n",
             "  signal: SIGSEGV\n  backtrace:\n    #0 f\n    #1 g\n  upcalls:\n    put\n",
             "  output:\n    a\n    ```\n    \\x1b\n",
             "  reproduce: pmixsim reproduce put.reserved-key/attribute --profile manual",
             "harm: wrong status", "<summary>output</summary>\n\n````\na\n```\n\\x1b\n````\n");
    assert_null(strstr(text, "x/y"));
}
