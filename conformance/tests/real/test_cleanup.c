/* What a run has started ends with it, and nothing else does. */
#include "conformance/targets/real/run_dir.h"
#include "conformance/tests/real/commands.h"

/* $T/litter leaves a file and a detached process, lists itself, its parent and that process in
 * $T/pids, and goes on as `then`. */
#define LITTER(then)                                                                               \
    "mkdir $T/tmp; export TMPDIR=$T/tmp; : >$T/pids; " FILE_OF(                                    \
        "litter", "#!/bin/sh\ntrap '' INT TERM HUP; touch $TMPDIR/left\n"                          \
                  "setsid sleep 60 >/dev/null 2>&1 &\necho $$ $PPID $! >>$T/pids\n" then)
#define LEFT                                                                                       \
    "echo status $?, $(wc -w <$T/pids) processes; ls -A $T/tmp; "                                  \
    "for p in $(cat $T/pids); do [ ! -e /proc/$p ] || echo left $p; done"
/* A shell's background job would ignore SIGINT. */
#define INTERRUPTED(arguments, lines)                                                              \
    "env --default-signal=INT pmixsim " arguments " >/dev/null & for i in $(seq 300); do "         \
    "[ $(wc -l <$T/pids) -lt " lines " ] || break; sleep 0.1; done; kill -INT $!; wait $!; "

TEST(a_launcher_that_floods_its_output_leaves_nothing)
{
    assert_string_equal(shell(0, LITTER("exec yes flood") PMIXSIM
                              "check put --timeout 1 --launcher \"$T/litter {n}\"; " LEFT),
                        "status 2, 3 processes\n");
    assert_contains(shell_errors(), "flood\nflood\n");
    assert_in_range(strlen(shell_errors()), 0, 4096);
}

TEST(ctrl_c_under_a_library_leaves_nothing)
{
    const char *command = LITTER("exec sleep 60")
        INTERRUPTED("run -n 2 --nodes 2 --library $LIBRARY -- $T/litter", "2") LEFT;
    assert_string_equal(shell(0, command), "status 130, 6 processes\n");
}

TEST(ctrl_c_under_a_launcher_leaves_nothing)
{
    const char *command =
        LITTER("exec sleep 60") INTERRUPTED("check put --launcher \"$T/litter {n}\"", "1") LEFT;
    assert_string_equal(shell(0, command), "status 130, 3 processes\n");
}

TEST(a_program_that_ends_well_leaves_nothing)
{
    assert_string_equal(shell(0, LITTER(CLIENT " finalizes") PMIXSIM
                              "run --library $LIBRARY -- $T/litter >/dev/null; " LEFT),
                        "status 0, 3 processes\n");
}

TEST(a_child_from_before_the_exec_is_left_alive)
{
    assert_contains(shell(0, "timeout 60 sh -c 'sleep 60 >/dev/null & echo $! >$T/pid; "
                             "exec pmixsim run --library $LIBRARY -- " CLIENT
                             " finalizes' >/dev/null && "
                             "cat /proc/$(cat $T/pid)/status && kill $(cat $T/pid)"),
                    "(sleeping)");
}

static void count(void *runs)
{
    ++*(int *)runs;
}

TEST(no_timer_runs_while_a_run_dir_closes)
{
    char *problem;
    int runs = 0;
    run_dir_t *run_dir = run_dir_open(true, &problem);
    assert_non_null(run_dir);
    run_dir_start(run_dir, (const char *const[]){"/bin/sh", "-c", "sleep 0.1", NULL}, false);
    loop_after(run_dir->loop, 0, count, &runs);
    run_dir_close(run_dir, 1000000);
    assert_int_equal(runs, 0);
}

TEST(the_wait_for_a_processor_is_that_of_the_runs_own_processes)
{
    enum { TURNS = 1000, TURN = 10000 };

    char *problem;
    run_dir_t *run_dir = run_dir_open(true, &problem);
    assert_non_null(run_dir);
    uint64_t of_others = reaper_runqueue_wait();
    run_dir_start(run_dir,
                  (const char *const[]){"/bin/sh", "-c",
                                        "setsid sh -c 'while :; do sleep 0.01; done' &", NULL},
                  false);
    /* By then only the detached process is left. */
    for (int i = 0; i < TURNS && !(run_dir->children->ended && reaper_runqueue_wait()); i++)
        loop_turn(run_dir->loop, TURN);
    uint64_t of_detached = reaper_runqueue_wait();
    run_dir_close(run_dir, 0);
    assert_int_equal(of_others, 0);
    assert_true(of_detached > 0);
}

TEST(ctrl_c_in_a_check_leaves_nothing_whoever_gets_it)
{
    assert_string_equal(
        shell(0, "conformance/tests/support/interrupt 4 check put --jobs 2 --repeat 1000 "
                 "--library $LIBRARY"),
        "alone: 130\ngroup: 130\n");
    assert_string_equal(
        shell(0, "conformance/tests/support/interrupt 4 run -n 2 --library $LIBRARY -- sleep 60"),
        "alone: 130\ngroup: 130\n");
}

TEST(a_trace_that_a_worker_cannot_finish_leaves_the_older_one)
{
    assert_string_equal(shell(0, "cd $T; echo old >t; (ulimit -f 1; " PMIXSIM
                                 "run lesson:1 --library $LIBRARY --trace t); echo $?; cat t*"),
                        "2\nold\n");
}
