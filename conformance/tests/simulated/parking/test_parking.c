/* Clocks, waits between the ranks of a node, and waits that never end. */
#include "conformance/tests/simulated/commands.h"

TEST(every_way_to_the_date_gives_an_hour_past_the_start_of_2020)
{
    assert_string_equal(shell(0, ON(1, "parking/clocks", "calendars")),
                        "1577840400 1577840400 1577840400 1577840400 1577840400\n");
}

TEST(processor_time_and_the_cycle_counter_are_virtual)
{
    assert_string_equal(shell(0, ON(1, "parking/clocks", "durations")),
                        "3600 3600 3600 3600 3600 3600 3600, to 1000 ns; -1\n");
}

TEST(a_loop_on_the_cycle_counter_moves_the_other_clocks)
{
    assert_string_equal(shell(0, ON(2, "parking/clocks", "counts_cycles")), "3 5\n3 5\n");
}

TEST(timers_expire_on_virtual_time)
{
    assert_string_equal(shell(0, ON(1, "parking/clocks", "sets_timers")),
                        "thread at 5\nthread at 15\nsignal at 20\n5 left\n");
}

TEST(a_loop_of_the_shortest_sleeps_gets_its_verdict)
{
    shell(1, RUN "--timeout 1 -n 16 -- " PROGRAMS "parking/clocks naps_for_ever");
    assert_contains(shell_errors(), "polls for ever in usleep at clocks.c:");
}

TEST(a_rank_wakes_those_that_wait_in_shared_memory)
{
    assert_string_equal(shell(0, ON(3, "parking/sharing", "maps")), "3\n3\n3\n");
    assert_string_equal(shell(0, ON(3, "parking/sharing", "attaches")), "3\n3\n3\n");
    assert_string_equal(shell(0, ON(2, "parking/sharing", "names")), "0\n0\n");
}

TEST(a_fence_that_waits_for_a_rank_that_has_exited_says_so)
{
    shell(1, RUN "--profile openpmix -n 4 --nodes 2 -- " PROGRAMS "parking/sharing leaves");
    assert_contains(shell_errors(), "for app:0 to enter the same fence, but app:0 has exited\n");
    assert_contains(shell_errors(), "has not heard from node1), but app:0 has exited\n");
}

TEST(a_fence_that_waits_for_a_rank_that_was_killed_says_so)
{
    shell_file("s.yaml",
               "jobs: [{namespace: app, ranks: 2, program: [./parking/sharing, lingers]}]\n"
               "steps: [sleep: 1s, fault: {kill: 'app:1'}]\n");
    shell(1, RUN_SCENARIO " --profile openpmix");
    assert_contains(shell_errors(), "to enter the same fence, but app:1 was killed\n");
}

TEST(a_program_without_mpi_finds_none_of_its_functions)
{
    assert_string_equal(shell(0, ON(1, "parking/sharing", "looks_for_mpi")), "0 0\n");
}

TEST(a_signal_ends_the_wait_for_a_semaphore)
{
    assert_string_equal(shell(0, ON(1, "parking/clocks", "is_interrupted")), "1\n");
}

TEST(a_timer_that_repeats_neither_hides_a_deadlock_nor_makes_a_sleeper_hung)
{
    shell(1, RUN "--timeout 1 -n 2 -- " PROGRAMS "parking/clocks waits_under_timer alarm");
    assert_contains(shell_errors(), "has a timer that repeats for ever");
    assert_contains(shell_errors(), "waits in sem_wait at clocks.c:");
    shell(1, RUN "--timeout 1 -n 1 -- " PROGRAMS "parking/clocks waits_under_timer timer_settime");
    assert_contains(shell_errors(), "has a timer that repeats for ever");
    shell(0, RUN "--timeout 1 -n 1 -- " PROGRAMS "parking/clocks sleeps_under_timer");
}

TEST(a_robust_mutex_whose_owner_has_ended_is_refused_and_no_deadlock)
{
    shell(2, ON(1, "parking/sharing", "abandons_mutex"));
    assert_contains(shell_errors(), "robust mutex whose owner has ended at sharing.c:");
}
