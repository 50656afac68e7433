/* What a run on a real library never reaches. */
#include "conformance/tests/real/commands.h"

static const char *run(int status, const char *name)
{
    shell_file("s.yaml", DOCUMENT(name));
    return shell(status, PMIXSIM "run $T/s.yaml --library $LIBRARY");
}

TEST(a_fault_counts_only_if_the_library_calls_the_host)
{
    assert_contains(run(1, "fault never inflicted"), "s.yaml:2:9: unreached: fault {fail: lookup}");
    run(0, "fault inflicted");
}

TEST(a_handlers_step_counts_only_if_the_library_calls_the_handler)
{
    assert_contains(run(1, "handler never called"), "its handler was never called");
    run(0, "handler called");
}
