/* `--used-by openmpi` is what the real thing uses. */
#include "conformance/tests/mpi/commands.h"

#define CASES_FOR(trace) "pmixsim list cases --format json --used-by " trace " | jq -r '.[].id'"

TEST(the_built_in_trace_covers_a_new_one)
{
    shell(0, "PMIXSIM=pmixsim conformance/consumers/trace-openmpi mpicc >$T/new");
    shell(0, CASES_FOR("$T/new") " >$T/ids && grep -q '^spawn' $T/ids");
    shell(0, CASES_FOR("openmpi") " >$T/all");
    assert_string_equal(shell(1, "grep -vxFf $T/all $T/ids"), "");
}
