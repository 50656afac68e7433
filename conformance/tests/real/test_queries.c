/* Our host's answers over a real library. */
#include "conformance/tests/real/commands.h"

TEST(the_release_does_what_the_profile_openpmix_says_where_the_manual_allows_both)
{
    assert_contains(shell(0, PMIXSIM "check --case lookup.partial --case query.callback-array "
                                     "--case event.default-beside-specific/single-code "
                                     "--profile openpmix --library $LIBRARY"),
                    "3 passed");
}

TEST(the_host_registers_the_sets_that_a_process_is_in)
{
    assert_contains(shell(0, PMIXSIM "check --case pset.names --library $LIBRARY"), "1 passed");
}

TEST(a_sample_is_dated_by_the_real_calendar)
{
    shell_file("now.yaml", DOCUMENT("sample"));
    shell(0, "sed -i \"s/NOW/$(date +%s)/; s/SOON/$(($(date +%s) + 600))/\" $T/now.yaml && " PMIXSIM
             "run $T/now.yaml --library $LIBRARY");
}

TEST(the_host_gives_no_answer_in_a_type_that_the_release_lacks)
{
    shell_file("gpu.yaml", DOCUMENT("gpu"));
    shell(0, PMIXSIM "run $T/gpu.yaml --library $LIBRARY");
}
