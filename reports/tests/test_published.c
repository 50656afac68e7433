/* The published matrix, and the results that it is made from. */
#include "conformance/tests/support/shell.h"

TEST(the_published_matrix_is_what_the_kept_results_give)
{
    shell(0, "reports/published/render markdown $T/made.md && cmp $T/made.md "
             "reports/published/matrix.md");
}
