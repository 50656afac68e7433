/* Which output the trace shows. */
#include "conformance/tests/support/simulate.h"

#define SHOWN(text) "\"event\":\"output\",\"channel\":\"STDOUT_CHANNEL\",\"text\":\"" text "\""

TEST(output_is_shown_unless_a_living_tool_has_redirected_it)
{
    char *trace = trace_of(DOCUMENT("a tool copies, redirects and dies"));
    assert_contains(trace, SHOWN("before"));
    assert_contains(trace, SHOWN("copied"));
    assert_null(strstr(trace, SHOWN("redirected")));
    assert_contains(trace, SHOWN("restored"));
    assert_contains(trace, SHOWN("local"));
    free(trace);
}

TEST(a_server_shows_output_itself_only_if_it_was_started_so)
{
    char *shown = trace_of(DOCUMENT("local output on")),
         *kept = trace_of(DOCUMENT("local output off"));
    assert_contains(shown, SHOWN("mine"));
    assert_null(strstr(kept, SHOWN("mine")));
    free(shown);
    free(kept);
}
