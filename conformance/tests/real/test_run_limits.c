/* Our limits are not held against a real library. */
#include "conformance/tests/real/commands.h"

static const char *run(int status, const char *name)
{
    shell_file("s.yaml", DOCUMENT(name));
    return shell(status, PMIXSIM "run $T/s.yaml --library $LIBRARY");
}

TEST(a_limit_of_our_host_or_of_our_ranks_is_named_with_exit_2)
{
    assert_contains(run(2, "1001 ranks"),
                    "limit of pmixsim: a run on this target can have at most 1000 ranks");
    assert_contains(run(2, "33 handlers"),
                    "limit of pmixsim: a process's handlers can have at most 32 names");
}
