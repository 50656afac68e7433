/* `--used-by openmpi` is what the real thing uses. */
#include "conformance/tests/mpi/commands.h"

#define CASES_FOR(trace) "pmixsim list cases --format json --used-by " trace " | jq -r '.[].id'"

TEST(the_built_in_trace_covers_a_new_one)
{
    const char
        *missed =
            shell(0, "PMIXSIM=pmixsim conformance/consumers/trace-openmpi mpicc >$T/new "
                     "&& " CASES_FOR("$T/new") " >$T/ids && grep -q '^spawn' $T/ids && " CASES_FOR(
                         "openmpi") " >$T/all && ! grep -vxFf $T/all $T/ids");
    assert_string_equal(missed, "");
}
