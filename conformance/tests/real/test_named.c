/* A case that was asked for, and that the target has skipped, is never a success. */
#include "conformance/tests/real/commands.h"

#define FILES                                                                                      \
    "cd $T; mkdir cases; echo '{id: small, jobs: [{namespace: a}]}' > cases/small.yaml; "          \
    "echo '{id: large, jobs: [{namespace: a, ranks: 2000}]}' > cases/large.yaml; "
#define ON_LIBRARY " --library $LIBRARY"

TEST(a_named_scenario_that_is_skipped_exits_2_and_is_no_skip_for_ci)
{
    assert_contains(shell(2, FILES PMIXSIM "run cases --format tap" ON_LIBRARY),
                    "not ok 1 - large");
    assert_contains(shell_errors(), "large was asked for, and was skipped");
    shell(2, FILES PMIXSIM "check cases/small.yaml cases/large.yaml --format json > r" ON_LIBRARY
                           "; pmixsim report r");
    shell(2, FILES PMIXSIM "check cases --case small --case large" ON_LIBRARY);
}

TEST(a_folder_or_pattern_of_check_may_have_skips_but_not_only_those)
{
    assert_contains(shell(0, FILES PMIXSIM "check cases" ON_LIBRARY),
                    "1 passed, 0 failed, 1 skipped");
    shell(2, FILES "mkdir more; mv cases/large.yaml more; " PMIXSIM "check cases more" ON_LIBRARY);
}

TEST(an_expectation_file_can_accept_the_skip)
{
    shell(0,
          FILES "echo '[{case: large, verdict: skip, reason: It is too large.}]' > known; " PMIXSIM
                "run cases --expect known" ON_LIBRARY);
}
