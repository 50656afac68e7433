/* Our limits are not held against a real library. */
#include "conformance/tests/real/commands.h"

#define RUN_WITH(step)                                                                             \
    FILE_OF("s.yaml", "jobs: [{namespace: a}]\nsteps: [" step "]")                                 \
    PMIXSIM "run $T/s.yaml --library $LIBRARY"

TEST(a_limit_of_our_host_or_of_our_ranks_is_named_with_exit_2)
{
    assert_contains(shell(2, RUN_WITH("{spawn: [{cmd: a, maxprocs: 1000}], expect: ANY}")),
                    "limit of pmixsim: a run on this target can have at most 1000 ranks");
    assert_contains(shell(2, RUN_WITH("{repeat: 33, steps: [register_event_handler: 'h${i}']}")),
                    "limit of pmixsim: a process's handlers can have at most 32 names");
}
