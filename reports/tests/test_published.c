/* The published matrix, and the results that it is made from. */
#include "conformance/tests/support/shell.h"

TEST(the_published_matrix_is_what_the_kept_results_give)
{
    shell(0, "reports/published/render markdown $T/made.md && cmp $T/made.md "
             "reports/published/matrix.md");
}

TEST(results_that_give_no_matrix_do_not_replace_those_that_are_kept)
{
    shell(0, "cp -r reports/published $T/copy; echo '{\"cases\": []}' >$T/bad.json; "
             "! $T/copy/keep $T/bad.json && diff -r reports/published $T/copy");
    assert_contains(shell_errors(), "not the result of a run");
}
