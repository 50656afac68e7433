/* The published matrix, and the results that it is made from. */
#include "conformance/tests/support/shell.h"

TEST(the_published_matrix_is_what_the_kept_results_give)
{
    shell(0, "reports/published/render markdown $T/made.md && cmp $T/made.md "
             "reports/published/matrix.md");
}

TEST(the_index_has_a_letter_for_each_run_that_judged_a_case)
{
    json_t *index = shell_json(
        0,
        "jq -n '[{verdict: \"pass\"}, {verdict: \"skip\"}, {verdict: \"crash\", digest: \"2\"}, "
        "{verdict: \"pass\", known: \"Flaky.\", expected: true}] | "
        "map({cases: [{id: \"a\", digest: \"1\"} + .]})' | jq -r -f reports/published/verdicts.jq");
    assert_string_equal(json_at(index, "cases/a/1"), "p---");
    assert_string_equal(json_at(index, "cases/a/2"), "--c-");
}

TEST(results_that_give_no_matrix_do_not_replace_those_that_are_kept)
{
    shell(0, "cp -r reports/published $T/copy; echo '{\"cases\": []}' >$T/bad.json; "
             "! $T/copy/keep $T/bad.json && diff -r reports/published $T/copy");
    assert_contains(shell_errors(), "not the result of a run");
}
