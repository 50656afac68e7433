/* One job of several applications, from a command line and from a scenario. */
#include "conformance/tests/simulated/mpiexec/commands.h"

#define TWO_AND_ONE                                                                                \
    "0 of 3: app 0 of 2 ranks, led by 0; a\n"                                                      \
    "1 of 3: app 0 of 2 ranks, led by 0; a\n"                                                      \
    "2 of 3: app 1 of 1 ranks, led by 2; b c\n"

TEST(a_colon_begins_another_application)
{
    assert_string_equal(shell(0, HERE RUN "-n 2 -- ./p apps a : -n 1 ./p apps b c" SORTED),
                        TWO_AND_ONE);
    assert_string_equal(shell(0, HERE MPIEXEC "-n 2 ./p apps a : -np 1 ./p apps b c" SORTED),
                        TWO_AND_ONE);
    shell_file("s.yaml", "jobs: [{namespace: a, program: [./p, apps, a],"
                         " apps: [{ranks: 2}, {program: [./p, apps, b, c]}]}]");
    assert_string_equal(shell(0, HERE RUN "s.yaml" SORTED), TWO_AND_ONE);
}

TEST(an_executable_with_a_fixed_address_may_be_any_one_of_the_applications)
{
    assert_string_equal(shell(0,
                              HERE RUN "-- echo first : " PROGRAMS
                                       "mpiexec/launched-fixed numbers b : ./p numbers c" SORTED),
                        "1 of 3: app 1 b\n2 of 3: app 2 c\nfirst\n");
}

TEST(a_backslash_gives_a_program_a_colon)
{
    assert_string_equal(shell(0, HERE RUN "-- ./p apps '\\:' '\\\\:' :: 'a\\:'"),
                        "0 of 1: app 0 of 1 ranks, led by 0; : \\: :: a\\:\n");
    shell(2, HERE RUN "-- ./p apps :");
    assert_contains(shell_errors(), "write '\\:'");
}

TEST(a_replay_keeps_the_applications_and_their_colons)
{
    assert_string_equal(shell(1, HERE
                              "pmixsim explore -- ./p apps '\\:' : ./p ends exit 3 >/dev/null; "
                              "mkdir other; cd other; " RUN "--replay ../p.replay.json"),
                        "0 of 2: app 0 of 1 ranks, led by 0; :\n");
    assert_contains(shell_errors(), "app:1 exited with status 3");
    /* One application needs no more than the first version of the file. */
    assert_string_equal(shell(0, HERE "pmixsim explore -- ./p fails_in_turn '\\:' >/dev/null; "
                                      "jq -c '[.version, .program.command]' p.replay.json"),
                        "[1,[\"./p\",\"fails_in_turn\",\":\"]]\n");
}

TEST(a_replay_file_that_has_lost_its_applications_is_refused)
{
    shell(2, HERE "pmixsim explore -- ./p apps : ./p ends exit 3 >/dev/null; jq "
                  "'.program.launch.job.apps = []' p.replay.json >empty.json; " RUN
                  "--replay empty.json");
    assert_contains(shell_errors(), "launch: its job has no");
}

TEST(a_scenario_gives_each_application_its_variables_folder_and_nodes)
{
    shell_file("s.yaml", "nodes: [a, b, c]\n"
                         "jobs: [{namespace: j, env: [A=job, B=job], placement: cyclic, apps: [\n"
                         "  {ranks: 3, nodes: 'c:1,a:2', program: [./p, nodes]},\n"
                         "  {nodes: b, program: [./p, variables, A, B], env: [B=own]},\n"
                         "  {nodes: b, program: [./p, folder], wdir: sub}]}]");
    assert_string_equal(shell(0, HERE "mkdir sub; " RUN "s.yaml" SORTED),
                        "3 job own\n4 sub\nc a a b b\n");
    shell_file("s.yaml",
               "nodes: [a, b]\n"
               "jobs: [{namespace: j, ranks: 4, nodes: 'b:3,a:2', program: [./p, nodes]}]");
    assert_string_equal(shell(0, HERE RUN "s.yaml"), "b b b a\n");
}

TEST(a_job_that_cannot_be_laid_out_is_refused_at_its_place)
{
    static const char *const rows[][2] = {
        {"ranks: 4, nodes: 'a:1,b:2'", ":2:40: these nodes take 3 ranks, and there are 4"},
        {"nodes: 'a:1,b'", "\"b\" needs a count"},
        {"nodes: 'a:1,z:1'", "unknown node \"z\""},
        {"nodes: a, apps: [{nodes: b}]", "not among the job's"},
        {"apps: [{program: [./p]}, {ranks: 1}]", "either all of a job's apps have a program"},
        {"program: [./p], env: [A]", "expected NAME=VALUE"},
        {"env: [A=1]", "are for a program"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *text = mem_format("nodes: [a, b]\njobs: [{namespace: j, %s}]", rows[i][0]);
        shell_file("s.yaml", text);
        shell(2, RUN "$T/s.yaml");
        assert_contains(shell_errors(), rows[i][1]);
        free(text);
    }
}

TEST(a_program_that_is_refused_before_the_run_still_has_its_report)
{
    static const char *const rows[][2] = {
        {"./absent", "./absent does not exist"},
        {"./needy", "libgone.so"},
        {"./fixed : ./fixed2", "./fixed2 cannot share a process with ./fixed"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command =
            mem_format("cd $T; cp " PROGRAMS "surroundings-fixed fixed; cp fixed fixed2; "
                       "sed 's/libpmix\\.so\\.2/libgone.so.2/' fixed >needy; chmod +x needy; " RUN
                       "--format json --output r.json -- %s; status=$?; cat r.json; exit $status",
                       rows[i][0]);
        json_t *report = shell_json(2, command);
        assert_string_equal(json_at(report, "cases/0/verdict"), "error");
        assert_contains(json_at(report, "cases/0/message"), rows[i][1]);
        assert_contains(shell_errors(), rows[i][1]);
        free(command);
    }
}
