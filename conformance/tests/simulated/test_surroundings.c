/* What a simulated program sees, and how it fits into scenarios. */
#include "conformance/tests/simulated/commands.h"

#define SEES(ranks, behaviour) ON(ranks, "surroundings", behaviour) SORTED

TEST(sleeps_clocks_and_timed_waits_are_on_virtual_time)
{
    assert_string_equal(shell(0, SEES(1, "sleeps")), "3616 1\n");
}

TEST(a_long_poll_is_not_taken_for_an_endless_one)
{
    shell(0, RUN "--timeout 1 -n 2 -- " PROGRAMS "surroundings waits_long");
}

TEST(each_rank_has_its_own_identity_environment_and_errno)
{
    assert_string_equal(
        shell(0, "OUTER=kept " RUN "-n 2 --nodes 2 -- " PROGRAMS "surroundings identifies" SORTED),
        "0 node1 4200000 1000 100 even kept 0\n1 node2 4200001 1000 100 odd kept 1\n");
    assert_string_equal(shell(0, SEES(2, "wanders")), "0 1\n1 0\n");
}

TEST(getopt_goes_on_where_it_was_though_others_have_used_it)
{
    assert_string_equal(shell(0, SEES(2, "parses -ab file -cx -ba")),
                        "abxba parses file\nabxba parses file\n");
}

TEST(output_comes_in_whole_lines_and_can_be_tagged)
{
    assert_string_equal(
        shell(0, RUN "--tag-output -n 2 -- " PROGRAMS "surroundings stammers" SORTED),
        "[app,0]<stdout>: rank 0 speaks\n[app,0]<stdout>: unfinished\n"
        "[app,1]<stdout>: rank 1 speaks\n[app,1]<stdout>: unfinished\n");
    assert_contains(shell_errors(), "[app,1]<stderr>: aside\n");
}

#define NEEDS_INPUT " -n 2 -- " PROGRAMS "surroundings needs_input"

TEST(each_of_several_runs_has_all_the_input_from_a_file_or_a_pipe)
{
    static const char *const commands[] = {"run --repeat 3", "run --runs 3", "explore --runs 5",
                                           "explore --runs 40 --jobs 2"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char *command = mem_format("cd $T; seq 100 >in; run() { timeout 60 pmixsim %s" NEEDS_INPUT
                                   "; }; run <in && cat in | run && ! run </dev/null",
                                   commands[i]);
        shell(0, command);
        free(command);
    }
}

TEST(input_that_no_run_asks_for_is_left_in_the_pipe)
{
    assert_string_equal(shell(0, "echo kept | { " RUN "--repeat 2 -n 1 -- " PROGRAMS
                                 "surroundings sleeps >/dev/null; cat; }"),
                        "kept\n");
}

TEST(only_the_first_rank_has_the_input)
{
    assert_string_equal(shell(0, "echo typed | " SEES(2, "reads")), "0 typed\n1 nothing\n");
}

TEST(signals_and_alarms_stay_within_the_cluster)
{
    assert_string_equal(shell(0, SEES(2, "catches")), "0 8 1 0 -1\n1 8 1 1 -1\n");
}

TEST(threads_have_keys_pipes_and_can_be_cancelled)
{
    assert_string_equal(shell(0, SEES(2, "pipes")), "destroyed\ndestroyed\nx 1 1 1\nx 1 1 1\n");
}

TEST(a_stripped_program_at_a_fixed_address_runs_too)
{
    assert_string_equal(shell(0, RUN "-n 2 -- " PROGRAMS "surroundings-fixed parses -a x" SORTED),
                        "a parses x\na parses x\n");
}

TEST(a_program_shares_a_scenario_with_steps_and_faults)
{
    shell_file("s.yaml", DOCUMENT("steps and faults"));
    assert_string_equal(shell(0, RUN_SCENARIO), "1 here\n");
}

TEST(a_tool_can_take_a_programs_output)
{
    shell_file("s.yaml", DOCUMENT("tool"));
    assert_string_equal(shell(0, RUN_SCENARIO), "");
}

TEST(scenarios_with_different_programs_run_in_one_command)
{
    shell_file("s.yaml", DOCUMENT("different programs"));
    json_t *result =
        shell_json(1, RUN_SCENARIO " --format json --output $T/r --trace $T/t; status=$?; grep -q "
                                   "'\"b:1\"' $T/t && cat $T/r; exit $status");
    assert_string_equal(json_at(result, "cases/0/verdict"), "pass");
    assert_string_equal(json_at(result, "cases/1/verdict"), "crash");
    assert_string_equal(json_at(result, "cases/2/verdict"), "pass");
}

TEST(the_same_seed_gives_the_same_output_and_trace_twenty_times)
{
    const char *counts =
        shell(0, "for program in $BUILD/tests/programs/*; do for i in $(seq 20); do "
                 "pmixsim run -n 4 --nodes 2 --seed 7 --profile openpmix --trace $T/trace -- "
                 "$program >$T/out 2>&1; "
                 "test -s $T/trace || exit; cat $T/out $T/trace | cksum; done | uniq | wc -l; done "
                 "| sort | uniq -c");
    char *rest;
    assert_true(strtol(counts, &rest, 10) >= 10);
    assert_string_equal(rest, " 1\n");
}
