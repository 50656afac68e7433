/* The command loads hwloc and zlib only when it needs them. */
#include "conformance/tests/support/shell.h"

#define WITH_BROKEN(soname) "echo >$T/" soname "; export LD_LIBRARY_PATH=$T; "

TEST(a_command_that_needs_neither_starts_without_them)
{
    assert_contains(
        shell(0,
              WITH_BROKEN("libhwloc.so.15") WITH_BROKEN(
                  "libz.so.1") "pmixsim run $BUILD/share/pmixsim/scenarios/examples/scopes.yaml"),
        "1 passed");
}

TEST(one_that_cannot_be_loaded_is_named_and_no_case_is_blamed)
{
    const char *report = shell(2, WITH_BROKEN("libhwloc.so.15") "pmixsim check topology");
    assert_contains(shell_errors(), "pmixsim: cannot load a library: ");
    assert_contains(shell_errors(), "libhwloc.so.15");
    assert_null(strstr(report, "FAIL"));
    assert_null(strstr(report, "CRASH"));
}
