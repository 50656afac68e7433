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

TEST(one_that_cannot_be_loaded_is_named_and_no_case_fails)
{
    assert_null(strstr(shell(2, WITH_BROKEN("libhwloc.so.15") "pmixsim check topology"), "FAIL"));
    assert_contains(shell_errors(), "pmixsim: cannot load a library: ");
    assert_contains(shell_errors(), "libhwloc.so.15");
    assert_contains(shell(2, "rm $T/*; " WITH_BROKEN("libz.so.1") "pmixsim check data --jobs 2"),
                    " 0 failed, ");
    assert_contains(shell_errors(), "libz.so.1");
}
