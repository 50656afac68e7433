/* Bounds on the memory of runs in which many ranks get the same thing. */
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
