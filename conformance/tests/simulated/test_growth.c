/* Bounds on the memory of large and of long runs, and what a large one reports. */
#include "conformance/tests/support/shell.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define RUN "exec pmixsim run conformance/tests/simulated/test_growth.yaml --case "

enum { MOST_KIBIBYTES = 64 << 10 };

/* A child of ours runs the command, so that the peak is of that command alone. */
static void assert_passes_in_little_memory(const char *command)
{
    int status;
    struct rusage usage;
    char *path = strdup(shell(0, "printf %s \"$PATH\""));
    pid_t child = fork();
    if (child == 0) {
        setenv("PATH", path, true);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
    free(path);
    assert_int_equal(wait4(child, &status, 0, &usage), child);
    assert_int_equal(status, 0);
    assert_in_range(usage.ru_maxrss, 1, MOST_KIBIBYTES);
}

TEST(ranks_share_the_events_that_they_all_hear)
{
    assert_passes_in_little_memory(RUN "events >/dev/null");
    assert_passes_in_little_memory(RUN "lost-node >/dev/null");
}

TEST(ranks_share_the_list_that_they_all_name)
{
    assert_passes_in_little_memory(RUN "lists >/dev/null");
}

TEST(members_share_a_membership_that_an_event_has_changed_or_brought)
{
    assert_passes_in_little_memory(RUN "leave >/dev/null");
    assert_passes_in_little_memory(RUN "invitation >/dev/null");
}

TEST(ranks_share_the_table_that_they_all_query)
{
    assert_passes_in_little_memory(RUN "table >/dev/null");
}

TEST(a_job_that_all_its_ranks_abort_is_killed_once)
{
    assert_passes_in_little_memory(RUN "aborts >/dev/null");
}

TEST(rounds_keep_each_value_once_and_let_go_of_those_replaced)
{
    assert_passes_in_little_memory(RUN "rounds >/dev/null");
    assert_passes_in_little_memory(RUN "fetches >/dev/null");
    assert_passes_in_little_memory(RUN "overwrites >/dev/null");
}

TEST(a_rank_of_the_wire_up_takes_little_memory)
{
    assert_passes_in_little_memory(RUN "wire-up >/dev/null");
}

TEST(each_report_says_when_the_size_of_a_run_has_set_its_local_latency)
{
    static const char *const formats[] = {"text", "json", "tap", "junit", "markdown", "html"};
    static const char *const said = "messages within a node take no time";
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        char *command = mem_format("pmixsim run $T/s.yaml --format %s", formats[i]);
        shell_file("s.yaml", "jobs: [{namespace: a, ranks: 513}]\nsteps: [fence: {}]\n");
        assert_contains(shell(0, command), said);
        free(command);
    }
    shell_file("s.yaml", "jobs: [{namespace: a, ranks: 512}]\nsteps: [fence: {}]\n");
    assert_null(strstr(shell(0, "pmixsim run $T/s.yaml"), said));
    shell_file("s.yaml", "network: {local_latency: 0us}\njobs: [{namespace: a, ranks: 513}]\n"
                         "steps: [fence: {}]\n");
    assert_null(strstr(shell(0, "pmixsim run $T/s.yaml"), said));
}
