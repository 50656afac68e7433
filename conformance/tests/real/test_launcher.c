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
