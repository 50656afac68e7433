/* A case that was asked for, and that the target has skipped, is never a success. */
#include "conformance/tests/real/commands.h"

#define ON_LIBRARY " --library $LIBRARY"

/* Runs the command in $T, where cases/ has small.yaml and large.yaml. */
static const char *beside_cases(int status, const char *command)
{
    shell_file("small.yaml", DOCUMENT("small"));
    shell_file("large.yaml", DOCUMENT("large"));
    char *whole = mem_format("cd $T; mkdir cases; mv small.yaml large.yaml cases; %s", command);
    const char *output = shell(status, whole);
    free(whole);
    return output;
}

TEST(a_named_scenario_that_is_skipped_exits_2_and_is_no_skip_for_ci)
{
    assert_contains(beside_cases(2, PMIXSIM "run cases --format tap" ON_LIBRARY),
                    "not ok 1 - large");
    assert_contains(shell_errors(), "large was asked for, and was skipped");
    beside_cases(2, PMIXSIM "check cases/small.yaml cases/large.yaml --format json > r" ON_LIBRARY
                            "; pmixsim report r");
    beside_cases(2, PMIXSIM "check cases --case small --case large" ON_LIBRARY);
}

TEST(a_folder_or_pattern_of_check_may_have_skips_but_not_only_those)
{
    assert_contains(beside_cases(0, PMIXSIM "check cases" ON_LIBRARY),
                    "1 passed, 0 failed, 1 skipped");
    beside_cases(2, "mkdir more; mv cases/large.yaml more; " PMIXSIM "check cases more" ON_LIBRARY);
}

TEST(an_expectation_file_can_accept_the_skip)
{
    shell_file("known", DOCUMENT("large is skipped"));
    beside_cases(0, PMIXSIM "run cases --expect known" ON_LIBRARY);
}
