/* Hosts that were built with the headers of other releases, on our library. Each module ends where
 * memory does, so that reading past it is a crash. */
#include "conformance/tests/support/shell.h"

#define HOSTS "$BUILD/tests/hosts "

TEST(only_the_common_slots_of_an_unknown_layout_are_read)
{
    assert_string_equal(shell(0, "for r in 4.2 5.0 6.0 6.1; do " HOSTS "server $r && " HOSTS
                                 "tool $r || exit; done"),
                        "log\nlog\nlog\nlog\n");
}

TEST(a_host_that_is_built_with_our_headers_has_all_its_slots)
{
    static const char all[] = "log2\nsession_control\nresource_block\n";
    assert_string_equal(shell(0, HOSTS "server ours"), all);
    assert_string_equal(shell(0, "PMIXSIM_MODULE_LAYOUT=5.0 " HOSTS "server ours"), all);
}

TEST(the_environment_can_name_a_hosts_layout)
{
#define OF(release) "PMIXSIM_MODULE_LAYOUT=" release " " HOSTS "server " release
    assert_string_equal(shell(0, OF("4.2")), "log\n");
    assert_string_equal(shell(0, OF("5.0")), "log\nsession_control\n");
    assert_string_equal(shell(0, OF("6.0")), "log\nsession_control\nresource_block\n");
    assert_string_equal(shell(0, OF("6.1")), "log2\nsession_control\nresource_block\n");
}

TEST(a_layout_that_does_not_exist_is_refused)
{
    shell(1, "PMIXSIM_MODULE_LAYOUT=five " HOSTS "server 5.0");
    assert_contains(shell_errors(), "PMIXSIM_MODULE_LAYOUT is \"five\", not 4.2, 5.0, 6.0 or 6.1");
}
