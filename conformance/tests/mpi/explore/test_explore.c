/* `explore` finds, shrinks and replays the bugs of scenarios/bugs/mpi, and blames no correct
 * program; and `explain` tells their runs in MPI's terms. */
#include "conformance/tests/mpi/commands.h"

/* Returns the story of the replay, which is valid until the next command. */
static const char *story_of_bug(const char *options, const char *program, const char *report)
{
    char *run = mem_format(RUN "-n 3 -- " MPI_PROGRAMS "%s", program),
         *fixed = mem_format("pmixsim explore %s --runs 15 -n 3 -- " MPI_PROGRAMS "%s fixed",
                             options, program),
         *explore = mem_format("pmixsim explore %s --save $T/bug.json -n 3 -- " MPI_PROGRAMS
                               "%s >&2; status=$?; cat $T/bug.json; exit $status",
                               options, program);
    shell(0, run);
    shell(0, fixed);
    char *replay = mem_strdup(shell(1, explore));
    assert_contains(shell_errors(), report);
    assert_contains(shell_errors(), "shrinks to 1 departure");
    shell_file("bug.json", replay);
    shell(1, RUN "--replay $T/bug.json");
    assert_contains(shell_errors(), report);
    shell_file("bug.json", replay);
    free(run);
    free(fixed);
    free(explore);
    free(replay);
    return shell(1, "pmixsim explain --replay $T/bug.json 2>&1");
}

TEST(an_order_of_any_source_is_found_and_told)
{
    const char *story = story_of_bug("", "any_source_order", "app:0 exited with status 1"),
               *first = strstr(story, "has matched the message of rank 2");
    assert_non_null(first);
    assert_contains(first, "has matched the message of rank 1");
    assert_contains(story,
                    "app:0 calls MPI_Recv from any source with tag 0 at any_source_order.c:");
    assert_contains(story, "app:2 calls MPI_Send to rank 0 with tag 0 at any_source_order.c:");
    assert_null(strstr(story, "PMIx_"));
}

TEST(an_exhaustive_search_samples_what_it_cannot_control_and_says_so)
{
    const char *text =
        shell(1, "pmixsim explore --exhaustive --save $T/bug.json -n 3 -- " MPI_PROGRAMS
                 "stolen_message");
    assert_contains(text, "left out: the other orders of a run that uses Open MPI");
    assert_contains(text, "deadlock: app:0 waits in MPI_Recv");
    assert_contains(
        shell(0, "pmixsim explore --exhaustive --runs 3 --format json -n 3 -- " MPI_PROGRAMS
                 "stolen_message fixed"),
        "\"complete\": false");
}

TEST(a_deadlock_that_depends_on_order_is_found_and_told)
{
    const char *story = story_of_bug("", "stolen_message",
                                     "deadlock: app:0 waits in MPI_Recv at stolen_message.c:");
    assert_contains(story, "In this schedule, ");
    assert_contains(story, "it still waits for app:2, which is in MPI_Finalize.");
}

TEST(a_rank_that_is_taken_for_lost_is_found_by_faults)
{
    const char *story =
        story_of_bug("--faults", "lost_rank", "for app:0, which is in MPI_Finalize");
    assert_contains(story, " stalls.");
}

TEST(no_schedule_holds_back_a_thread_of_open_mpi)
{
    shell(0, "pmixsim explore --runs 30 -n 3 --nodes 2 -- " MPI_PROGRAMS "stolen_message fixed");
}

TEST(a_story_names_the_sources_that_requests_have_matched)
{
    assert_string_equal(shell(0, "pmixsim explain -n 3 -- " MPI_PROGRAMS "any_source 2>&1 | "
                                 "sed -n 's/.*has matched the message of rank //p'"),
                        "2.\n1.\n2, 1.\n");
}

TEST(a_node_that_goes_down_ends_the_job)
{
    shell_file("down.yaml", "nodes: [{name: 'node[1-2]'}]\n"
                            "jobs: [{namespace: app, ranks: 4, program: [./app]}]\n"
                            "steps: [{sleep: 20ms}, {fault: {node_down: node2}}]\n");
    const char *report = shell(1, "cp " MPI_PROGRAMS "lost_rank $T/app; " RUN "$T/down.yaml 2>&1");
    assert_contains(report, "app:0-1 was killed by SIGKILL, for a PMIx_Abort");
    assert_null(strstr(report, "deadlock"));
}
