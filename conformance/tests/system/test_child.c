/* Getting a result back from a forked child. */
#include "conformance/system/child.h"
#include "conformance/tests/support/shell.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Many times what a pipe holds. */
enum { TRACE_LINES = 100000 };

static void trace_and_send(void *word, child_channels_t channels)
{
    FILE *trace = fdopen(channels.trace, "w");
    for (int i = 0; i < TRACE_LINES; i++)
        fputs("line\n", trace);
    fclose(trace);
    child_send(channels.results, json_pack("[s]", (const char *)word));
}

TEST(a_child_gives_back_its_result_and_its_whole_trace)
{
    int status;
    FILE *trace = tmpfile();
    json_t *result = child_run(trace_and_send, "two\nlines", trace, &status);
    assert_int_equal(status, 0);
    assert_string_equal(json_at(result, "0"), "two\nlines");
    assert_int_equal(ftell(trace), TRACE_LINES * strlen("line\n"));
    json_decref(result);
    fclose(trace);
}

static void die_while_writing(void *unused, child_channels_t channels)
{
    dprintf(channels.trace, "whole\nhal");
    dprintf(channels.results, "\npmixsim-result [\"hal");
    raise(SIGKILL);
}

TEST(a_child_that_dies_leaves_no_half_of_a_line_or_of_a_result)
{
    int status;
    char text[32] = "";
    FILE *trace = fmemopen(text, sizeof(text), "w");
    assert_null(child_run(die_while_writing, NULL, trace, &status));
    fclose(trace);
    assert_true(WIFSIGNALED(status) && !child_refused(status));
    assert_string_equal(text, "whole\n");
}

TEST(the_half_of_one_result_does_not_spoil_the_next)
{
    int results = child_results_open();
    dprintf(results, "\npmixsim-result [\"hal");
    child_send(results, json_pack("[s]", "whole"));
    json_t *sent = child_results_close(results);
    assert_int_equal(json_array_size(sent), 1);
    assert_string_equal(json_at(sent, "0/0"), "whole");
    json_decref(sent);
}
