/* --launcher, with scripts as the launchers. */
#include "conformance/tests/real/commands.h"

#define RUN_EXCHANGE PMIXSIM "run $T/exchange.yaml --client-library $LIBRARY --format json "

TEST(ranks_exchange_data_under_a_launcher)
{
    json_t *result =
        shell_json(0, EXCHANGE("node1") RUN_EXCHANGE "--launcher \"" LAUNCH " {n} {nodes}\"");
    assert_string_equal(json_at(result, "cases/0/verdict"), "pass");
}

TEST(a_case_that_the_real_placement_does_not_fit_is_skipped)
{
    json_t *result =
        shell_json(2, EXCHANGE("node[1-2]") RUN_EXCHANGE "--launcher \"" LAUNCH " {n} 1\"");
    assert_string_equal(json_at(result, "cases/0/verdict"), "skip");
    assert_contains(json_at(result, "cases/0/message"), "placed the ranks otherwise");
}

TEST(a_launcher_that_fails_is_reported_with_its_output)
{
    shell(2, FILE_OF("launch", "#!/bin/sh\necho no slots for $1 >&2; exit 7") PMIXSIM
          "check put --launcher \"$T/launch {n}\"");
    assert_contains(shell_errors(), "exited with status 7 before its ranks had started");
    assert_contains(shell_errors(), "no slots for 1");
}

TEST(a_launcher_does_not_inherit_the_signals_that_the_command_ignores)
{
    shell(2, FILE_OF("launch", "#!/bin/sh\nulimit -c 0\nfor s in PIPE XFSZ; do "
                               "sh -c \"kill -$s \\$\\$\"; all=\"$all $(kill -l $?)\"; done\n"
                               "echo ended by$all; exit 7") PMIXSIM
          "check put --launcher \"$T/launch {n}\"");
    assert_contains(shell_errors(), "ended by PIPE XFSZ");
}

TEST(a_launcher_that_never_starts_its_ranks_is_reported_with_its_output)
{
    shell(2, FILE_OF("launch", "#!/bin/sh\necho queued; exec sleep 60") PMIXSIM
          "check put --timeout 1 --launcher \"$T/launch {n}\"");
    assert_contains(shell_errors(), "the ranks had not all started after 5 s");
    assert_contains(shell_errors(), "queued");
}

TEST(a_command_without_the_number_of_ranks_is_refused_before_it_runs)
{
    assert_string_equal(shell(2, FILE_OF("launch", "#!/bin/sh\ntouch $T/ran") PMIXSIM
                              "check put --launcher $T/launch; s=$?; ls $T; exit $s"),
                        "launch\n");
    assert_contains(shell_errors(), "a command with {n}");
}

/* Were the first caller admitted, rank 0 would have been started twice. */
TEST(ranks_call_over_tcp_and_a_caller_without_the_token_is_dropped)
{
    const char *command = EXCHANGE("node1")
        FILE_OF("launch", "#!/bin/sh\nlaunch=$1 n=$2; shift 2\n"
                          "PMIX_RANK=0 \"$1\" \"$2\" \"$3\" wrong \"$5\" \"$6\" \"$7\"\n"
                          "echo \"dropped with $? by $3\" >$T/first\n"
                          "exec \"$launch\" $n 1 \"$@\"") RUN_EXCHANGE
        "--listen 127.0.0.1 --launcher \"$T/launch " LAUNCH " {n}\" && "
        "cat $T/first >&2";
    assert_string_equal(json_at(shell_json(0, command), "cases/0/verdict"), "pass");
    assert_contains(shell_errors(), "dropped with 0 by [127.0.0.1]:");
}

#define CLIENT_LIBRARY " --client-library $LIBRARY "
#define SCRIPTED "--launcher \"" LAUNCH " {n} 1\" "

TEST(a_command_gets_the_host_of_each_rank)
{
    const char *command = FILE_OF(
        "s.yaml", "nodes: [{name: 'n[1-2]'}]\njobs: [{namespace: a, ranks: 3, placement: cyclic}]")
        PMIXSIM "run $T/s.yaml --hosts 'x[08-10]'" CLIENT_LIBRARY
                "--launcher \"echo {hosts} >>$T/asked; " LAUNCH " {n} 1\" >&2; cat $T/asked";
    assert_string_equal(shell(0, command), "x08\nx08,x09,x08\n");
}

TEST(hosts_that_cannot_be_used_are_refused)
{
    static const char *const rows[][2] = {
        {"--launcher mpirun --hosts 'a;b'", "only letters, digits"},
        {"--launcher mpirun --hosts 'a[1-2],a2'", "named twice"},
        {"--launcher mpirun --hosts 'a[1-99999999]'", "at most 200 nodes"},
        {"--launcher srun --hosts a", "--hosts needs a command with {hosts}"},
        {"--launcher 'run {n} {hosts}'", "needs --hosts"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command = mem_format(PMIXSIM "run %s -- true", rows[i][0]);
        shell(2, command);
        assert_contains(shell_errors(), rows[i][1]);
        free(command);
    }
}

TEST(mpirun_places_the_applications_of_a_job_as_the_scenario_does)
{
    const char *command = FILE_OF(
        "s.yaml",
        "nodes: [{name: 'n[1-2]'}]\n"
        "jobs: [{namespace: a, apps: [{ranks: 1}, {ranks: 2}]}]\n"
        "steps:\n"
        "- by: a:2\n"
        "  get: {key: PMIX_APPNUM, proc: 'a:2'}\n"
        "  expect: {value: 1}\n"
        "- get: {key: PMIX_HOSTNAME, proc: 'a:${rank}'}\n"
        "  expect: {value: '${node}'}") "conformance/peers/with-nodes " PMIXSIM
                                        "run $T/s.yaml --launcher mpirun --hosts left,right";
    assert_contains(shell(0, command), "1 passed, 0 failed");
}

TEST(a_played_host_needs_no_server_of_the_launchers)
{
    assert_contains(shell(0, PMIXSIM "check --case server.identity " SCRIPTED CLIENT_LIBRARY),
                    "1 passed, 0 failed");
}

#define TOOL_THAT_LOOKS                                                                            \
    FILE_OF("s.yaml", "jobs: [{namespace: t, tool: true, init: false}]\n"                          \
                      "steps: [{contact: {}, expect: {values: {files: {count: 4}}}}]")
#define RUN_TOOL                                                                                   \
    PMIXSIM                                                                                        \
    "run $T/s.yaml --format json --timeout 1 --dvm \"$T/dvm {uri}\" " SCRIPTED CLIENT_LIBRARY

TEST(a_tool_sees_only_the_rendezvous_files_of_the_server_on_its_node)
{
    const char *command = TOOL_THAT_LOOKS FILE_OF(
        "dvm",
        "#!/bin/sh\ncd $TMPDIR; mkdir own other; h=$(hostname -s)\n"
        "for f in other/pmix.elsewhere.tool.2 pmix.sys.$h own/pmix.$h.tool.1 "
        "own/pmix.$h.tool.dvm own/pmix.$h.tool $1; do echo 'dvm.0;tcp4://127.0.0.1:1' >$f; done\n"
        "exec sleep 60") RUN_TOOL;
    assert_string_equal(json_at(shell_json(0, command), "cases/0/verdict"), "pass");
}

TEST(a_server_that_takes_no_tools_is_not_blamed_for_them)
{
    json_t *result = shell_json(
        2, TOOL_THAT_LOOKS FILE_OF("dvm", "#!/bin/sh\necho ready >$1; exec sleep 60") RUN_TOOL);
    assert_string_equal(json_at(result, "cases/0/verdict"), "skip");
    assert_contains(json_at(result, "cases/0/message"), "rendezvous files");
}
