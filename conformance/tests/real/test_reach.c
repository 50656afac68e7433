/* What a run on a real library never reaches. */
#include "conformance/tests/real/commands.h"

#define RUN_STEPS(steps)                                                                           \
    FILE_OF("s.yaml", "jobs: [{namespace: a}]\nsteps: [" steps "]")                                \
    PMIXSIM "run $T/s.yaml --library $LIBRARY"

TEST(a_fault_counts_only_if_the_library_calls_the_host)
{
    assert_contains(shell(1, RUN_STEPS("{fault: {fail: lookup}}, {commit: {}}")),
                    "s.yaml:2:9: unreached: fault {fail: lookup}");
    shell(0, RUN_STEPS("{fault: {fail: lookup}}, {lookup: [k], expect: ERROR}"));
}

TEST(a_handlers_step_counts_only_if_the_library_calls_the_handler)
{
#define HANDLER "{register_event_handler: {name: h, codes: 7001, steps: [{initialized: {}}]}}"
    assert_contains(shell(1, RUN_STEPS(HANDLER)), "its handler was never called");
    shell(0, RUN_STEPS(HANDLER
                       ", {notify_event: {status: 7001, range: proc_local}}, {await_event: h}"));
}
