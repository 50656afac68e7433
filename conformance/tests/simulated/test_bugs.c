/* `explore` finds each bug of scenarios/bugs, by the command that its file opens with.
 * PMIXSIM_TEST_SCHEDULES sets how many schedules a corrected program has to survive. */
#include "conformance/tests/simulated/commands.h"

#define BUT_RUNS "$(echo \"$options\" | sed 's/--runs [0-9]*//') "

/* Sets $options, in a folder that has the program as ./bug. */
static const char *with_bug(int status, const char *name, const char *command)
{
    char *script = mem_format(
        "options=$(sed -n 's/.*pmixsim explore \\(.*\\) -- .*/\\1/p' scenarios/bugs/%s.c); "
        "cp $BUILD/tests/bugs/%s $T/bug; cd $T; %s",
        name, name, command);
    const char *output = shell(status, script);
    free(script);
    return output;
}

static void assert_found(const char *name, const char *failure)
{
    assert_contains(
        with_bug(
            0, name,
            "pmixsim explore $options --jobs 2 -- ./bug >found 2>&1; test $? = 1 || exit 1; "
            "for i in 1 2 3 4 5; do pmixsim run --replay bug.replay.json --trace trace >out 2>&1; "
            "test $? = 1 || exit 1; cat trace >>out; test $i = 1 && cp out first; cmp out first || "
            "exit; done; "
            "grep -q 'shrinks to [1-9]' found && grep -v '^{' first"),
        failure);
    with_bug(0, name,
             "pmixsim explore " BUT_RUNS
             "--runs ${PMIXSIM_TEST_SCHEDULES:-500} --jobs 2 -- ./bug fixed");
    with_bug(0, name,
             "pmixsim explore --exhaustive --runs 1500 " BUT_RUNS
             "--jobs 2 -- ./bug >found 2>&1; test $? = 1 || exit; "
             "pmixsim run --replay bug.replay.json; test $? = 1");
    assert_contains(
        with_bug(0, name, "pmixsim explore --exhaustive " BUT_RUNS "--jobs 2 -- ./bug fixed"),
        "  every order tried");
}

TEST(a_wait_for_a_callback_after_operation_succeeded_is_found)
{
    assert_found("callback_not_due", "returned PMIX_OPERATION_SUCCEEDED [caller.callback-due]");
}

TEST(a_wait_for_the_callback_of_a_refused_query_is_found)
{
    assert_found("refused_query", "returned PMIX_ERR_BAD_PARAM [caller.callback-due]");
}

TEST(an_ignored_failure_of_a_fence_is_found)
{
    assert_found("ignored_fence", "died of SIGSEGV at ignored_fence.c:");
}

TEST(a_lost_wake_up_is_found)
{
    assert_found("lost_wakeup", "waits in pthread_cond_wait at lost_wakeup.c:");
}

TEST(a_lookup_that_races_its_publisher_is_found)
{
    assert_found("early_lookup", "exited with status 1");
}

TEST(an_info_that_is_used_again_too_soon_is_found)
{
    assert_found("reused_info", "[caller.keep-arguments]");
}

TEST(a_bug_that_needs_three_events_in_order_is_found_though_it_is_rare)
{
    assert_found("republish_window", "exited with status 1");
    assert_true(
        strtol(with_bug(0, "republish_window",
                        "pmixsim explore " BUT_RUNS "--runs 1000 --strategy uniform --keep-going "
                        "--jobs 2 -- ./bug 2>&1 | "
                        "sed -n 's/.*1000 schedules, \\([0-9]*\\) failed.*/\\1/p' | grep ."),
               NULL, 10) < 10);
}

TEST(a_replay_stops_at_a_breakpoint_under_gdb)
{
    const char *session = with_bug(0, "lost_wakeup",
                                   "pmixsim explore $options -- ./bug; gdb -q -nx -batch -iex 'set "
                                   "debuginfod enabled off' -ex 'set breakpoint pending on' "
                                   "-ex 'break lost_wakeup.c:main' -ex run -ex delete -ex continue "
                                   "--args pmixsim run --replay bug.replay.json 2>&1");
    assert_contains(strstr(session, "Breakpoint 1, main"), "deadlock: app:");
}
