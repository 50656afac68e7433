/* What our host cannot arrange over a real library, and what it must keep from this machine. */
#include "conformance/tests/real/commands.h"

TEST(only_the_rows_that_give_a_reason_are_skipped_under_a_library)
{
    shell_file("rows.yaml", DOCUMENT("rows"));
    json_t *result = shell_json(2, PMIXSIM "check $T/rows.yaml --library $LIBRARY --format json");
    assert_string_equal(json_at(result, "cases/0/verdict"), "skip");
    assert_contains(json_at(result, "cases/0/message"), "no binding");
    assert_string_equal(json_at(result, "cases/1/verdict"), "pass");
}

/* With a channel of its own, OpenPMIx 4 would stop there and never ask the host. */
TEST(a_syslog_entry_goes_to_the_host_and_not_to_the_librarys_own_channel)
{
    shell_file("once.yaml", DOCUMENT("syslog"));
    shell(0, PMIXSIM "run $T/once.yaml --library $LIBRARY");
}

TEST(a_holder_is_checked_though_the_library_adds_no_ids_of_the_requester)
{
    shell(0, PMIXSIM "check security.expected-holder --library $LIBRARY");
}
