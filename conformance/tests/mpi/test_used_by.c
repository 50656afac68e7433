/* `--used-by openmpi` is what the real thing uses. */
#include "conformance/tests/mpi/commands.h"

TEST(the_built_in_trace_covers_a_new_one)
{
    const char *uncovered = shell(
        0, "PMIXSIM=pmixsim conformance/consumers/trace-openmpi mpicc >$T/new && "
           "cases_for() { pmixsim list cases --format json --used-by $1 | jq -r '.[].id'; } && "
           "cases_for $T/new >$T/ids && cases_for openmpi >$T/all && "
           "grep -q '^spawn' $T/ids && awk 'NR == FNR { all[$0] } !($0 in all)' $T/all $T/ids");
    assert_string_equal(uncovered, "");
}
