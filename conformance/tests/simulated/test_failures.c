/* Programs that fail, and programs that cannot be simulated. */
#include "conformance/tests/simulated/commands.h"

#define FAILING(behaviour) ON(3, "failures", behaviour)
#define IMPATIENT(behaviour) RUN "--timeout 1 -n 3 -- " PROGRAMS "failures " behaviour

TEST(a_crash_names_its_rank_and_line_and_the_others_go_on)
{
    assert_string_equal(shell(1, FAILING("crashes") SORTED), "0 saw a failure\n2 saw a failure\n");
    assert_said_at("app:1 died of SIGSEGV", "failures", "CRASH", "\n");
    shell(1, FAILING("asserts"));
    assert_said_at("app:1 died of SIGABRT", "failures", "ASSERTION", "\n");
    shell(1, FAILING("overflows"));
    assert_contains(shell_errors(), "app:1 died of SIGSEGV");
}

TEST(each_rank_has_its_own_exit_status_also_through_the_c_library)
{
    shell(1, FAILING("complains"));
    assert_contains(shell_errors(), "app:1 exited with status 5");
    assert_contains(shell_errors(), "app:2 exited with status 6");
    assert_contains(shell_errors(), "failures: rank 2 gives up\n");
    assert_null(strstr(shell_errors(), "app:0"));
}

TEST(an_abort_fails_the_run)
{
    shell(1, FAILING("aborts"));
    assert_contains(shell_errors(), "app:1 called PMIx_Abort with status 3: \"no more\"");
    assert_contains(shell_errors(), "app:0-2 was killed by SIGKILL");
}

TEST(a_deadlock_names_the_pending_call_of_each_rank)
{
    shell(1, FAILING("deadlocks"));
    assert_said_at("deadlock: app:1 waits in pthread_mutex_lock", "failures", "RELOCK", "\n");
    shell(1, FAILING("deadlocks"));
    assert_said_at("deadlock: app:0,2 waits in PMIx_Fence", "failures", "FENCE", " for ");
}

TEST(the_watchdog_stops_an_endless_loop)
{
    shell(1, IMPATIENT("spins"));
    assert_contains(shell_errors(), "app:1 was stopped by the watchdog at failures.c:");
    assert_contains(shell_errors(), "needs a sleep or a sched_yield");
    shell(1, IMPATIENT("polls"));
    assert_said_at("app:1 polls for ever in usleep", "failures", "POLL", ",");
}

TEST(a_call_that_cannot_be_simulated_is_refused)
{
    assert_string_equal(shell(2, FAILING("forks")), "");
    assert_said_at("app:1 calls fork", "failures", "FORK",
                   ", which cannot be simulated; --library");
    shell(2, IMPATIENT("blocks_in_kernel"));
    assert_contains(shell_errors(), "app:1 blocks in a system call at failures.c:");
}

TEST(a_spawn_of_a_program_that_does_not_exist_fails)
{
    assert_string_equal(shell(0, FAILING("spawns_another ./absent")),
                        "PMIX_ERR_JOB_EXE_NOT_FOUND\n");
}

static void assert_refused(const char *making, const char *cause)
{
    char *command =
        mem_format("cd $T; echo 'int main(void) { return 0; }' >p.c; %s; " RUN "-- ./p", making);
    assert_string_equal(shell(2, command), "");
    assert_contains(shell_errors(), cause);
    assert_contains(shell_errors(), "--library");
    free(command);
}

TEST(a_file_that_cannot_be_simulated_is_refused_with_the_cause)
{
    assert_refused("true", "./p does not exist");
    assert_refused("mkdir p", "is not a program file");
    assert_refused("cc p.c -o p; chmod -x p", "may not be executed");
    assert_refused("cp p.c p; chmod +x p", "is not an ELF program");
    assert_refused("echo '#!/bin/sh' >p; chmod +x p", "is a script");
    assert_refused("cc -static p.c -o p", "is statically linked");
    assert_refused("cc -static-pie p.c -o p", "is statically linked");
    assert_refused("gcc -fsanitize=address -static-libasan p.c -o p", "AddressSanitizer");
    /* The header's machine, as SPARC's. */
    assert_refused("cc p.c -o p; printf '\\053' | dd of=p bs=1 seek=18 conv=notrunc",
                   "another architecture");
    assert_refused("cc p.c -o whole; head -c 900 whole >p; chmod +x p", "./p ");
}

TEST(a_program_that_is_never_spawned_fails_the_run_unless_that_is_allowed)
{
    shell_file("s.yaml", DOCUMENT("never spawned"));
    assert_contains(shell(1, RUN_SCENARIO " 2>&1"), "s.yaml:2:3: unreached: job a");
    shell_file("s.yaml", DOCUMENT("need not be spawned"));
    shell(0, RUN_SCENARIO);
}

TEST(a_failed_step_beside_a_program_is_reported_from_a_repeated_run)
{
    shell_file("s.yaml", DOCUMENT("failed step"));
    assert_contains(shell(1, RUN_SCENARIO " --repeat 2 2>&1"), "expected: TIMEOUT");
}

#define CHECK_SCENARIO COPY_PROGRAMS "timeout -k 5 60 pmixsim check $T/s.yaml 2>&1"

TEST(a_program_that_fails_is_no_warning_beside_a_step_that_is_one)
{
    shell_file("s.yaml", DOCUMENT("failed step"));
    assert_contains(shell(0, CHECK_SCENARIO), "WARN allocation.own");
    shell_file("s.yaml", DOCUMENT("failed step and program"));
    const char *report = shell(1, CHECK_SCENARIO);
    assert_contains(report, "FAIL allocation.own");
    assert_contains(report, "expected: TIMEOUT");
    assert_contains(report, "p:1 exited with status 5");
}
