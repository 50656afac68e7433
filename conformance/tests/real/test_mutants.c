/* Deep mutants, wrapped round a real library. */
#include "conformance/tests/real/commands.h"

#define COUNT_CAUGHT                                                                               \
    "python3 -B conformance/tests/mutants/wrapper/count_caught.py pmixsim "                        \
    "$BUILD/tests/real/libmutant.so "                                                              \
    "$LIBRARY "

TEST(cases_that_pass_on_a_real_library_fail_when_it_is_given_a_fault)
{
    const char *output =
        shell(0, COUNT_CAUGHT "init_counts_in_a_byte any_finalize_resets_the_rank");
    assert_contains(output, "init_counts_in_a_byte: caught by init.counted-deeply/257 (fail)\n");
    assert_contains(output, "2 of 2 caught");
}

TEST(a_mutant_that_does_not_exist_is_refused)
{
    shell(2, COUNT_CAUGHT "no_such_fault");
    assert_contains(shell_errors(), "there is no deep mutant no_such_fault");
}
