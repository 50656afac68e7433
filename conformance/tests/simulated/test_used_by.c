/* `--used-by`, from a program's trace to the cases. */
#include "conformance/tests/simulated/commands.h"

#define TRACED                                                                                     \
    RUN "-n 2 --trace $T/trace -- $BUILD/tests/programs/wireup >/dev/null 2>&1 || exit 9; "
#define LIST "pmixsim list cases --format json --used-by $T/trace "
#define IDS " | jq -r '.[].id'"

static void assert_kept(const char *ids, const char *id, bool kept)
{
    char *line = mem_format("\n%s\n", id);
    if ((strstr(ids, line) != NULL) != kept)
        fail_msg("%s is %s", id, kept ? "left out" : "kept");
    free(line);
}

TEST(a_program_gets_the_cases_of_its_functions_forms_and_attributes)
{
    const char *ids = shell(0, TRACED LIST IDS);
    assert_kept(ids, "put.global-other-node/direct", true);
    assert_kept(ids, "fence.barrier/blocking", true);
    assert_kept(ids, "support.info-load", true);
    assert_kept(ids, "fence.barrier/nb", false);
    assert_kept(ids, "get.optional-miss/same-node-blocking", false);
    assert_kept(ids, "get.static-null", false);
    assert_kept(ids, "publish.available/blocking", false);
    assert_kept(ids, "data.pack-order", false);
}

TEST(a_trace_may_have_a_byte_order_mark_and_other_line_ends)
{
    shell(0, TRACED LIST
          ">$T/plain || exit; sed -i -e '1s/^/\\xef\\xbb\\xbf/' -e 's/$/\\r\\n/' $T/trace; " LIST
          "| cmp - $T/plain");
}

TEST(what_is_no_trace_of_a_program_is_refused)
{
    static const char *const rows[][2] = {
        {"", "trace: cannot read it"},
        {": >$T/trace; ", "it has no program's PMIx calls"},
        {"pmixsim run lesson:ranges --trace $T/trace; ", "it has no program's PMIx calls"},
        {TRACED "sed -i '3s/.$//' $T/trace; ", "trace:3: this is no event of a trace"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command = mem_format("%spmixsim check --used-by $T/trace", rows[i][0]);
        shell(2, command);
        assert_contains(shell_errors(), rows[i][1]);
        free(command);
    }
}

TEST(no_report_replaces_the_trace)
{
    shell(2, TRACED "pmixsim check put --used-by $T/trace --output $T/trace");
    assert_contains(shell_errors(), "which this command reads");
}
