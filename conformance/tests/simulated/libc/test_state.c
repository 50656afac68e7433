/* What the C library keeps for a process is each rank's own. The programs check what they see
 * against POSIX and the manual pages. */
#include "conformance/tests/simulated/commands.h"

#define STATE(behaviour) ON(2, "libc/process_state", behaviour)
#define THREADS(behaviour) ON(2, "libc/threads", behaviour)
#define IN_BOTH_BUILDS(behaviour)                                                                  \
    THREADS(behaviour) " && " ON(2, "libc/threads-hardened", behaviour)

TEST(a_umask_applies_to_the_files_of_its_rank_alone)
{
    shell(0, "cd $T; umask 022; " STATE("masks"));
}

TEST(each_rank_and_thread_has_its_own_locale)
{
    shell(0, STATE("locales"));
}

TEST(each_rank_has_its_own_text_domain_and_bindings)
{
    shell(0, STATE("catalogs"));
}

TEST(each_thread_has_its_own_rounding_flags_and_traps)
{
    shell(0, STATE("floats"));
}

TEST(each_rank_has_its_own_time_zone)
{
    shell(0, STATE("zones"));
}

TEST(a_static_result_outlasts_the_calls_of_other_ranks)
{
    shell(0, STATE("results"));
}

TEST(the_users_of_the_scenario_come_before_those_of_the_machine)
{
    assert_string_equal(shell(0, STATE("users")), "user 1000 0\nuser 1000 0\n");
}

TEST(each_rank_has_its_own_random_generators)
{
    shell(0, STATE("generators"));
}

#define ENTROPY(file) STATE("entropy") " | sort >$T/" file "; "

TEST(entropy_differs_between_ranks_and_repeats_between_runs)
{
    assert_string_equal(shell(0, "mkdir $T/a $T/b; cd $T/a; " ENTROPY("first") "cd $T/b; " ENTROPY(
                                     "second") "cmp $T/first $T/second && uniq $T/first | wc -l"),
                        "8\n");
}

TEST(a_temporary_name_that_is_taken_is_passed_over_and_changes_no_later_number)
{
    assert_string_equal(shell(0, "cd $T; " ENTROPY("a")
                                     ENTROPY("b") "sort -u a b | cut -d' ' -f1 | uniq -c | xargs"),
                        "8 name 4 number\n");
}

TEST(limits_priority_and_name_change_for_one_rank)
{
    shell(0, STATE("limits"));
}

TEST(clearing_or_overwriting_the_environment_touches_no_other_rank)
{
    shell(0, "LIST=a:b " STATE("variables"));
}

TEST(each_rank_has_its_own_log_settings_and_printf_conversions)
{
    assert_string_equal(shell(0, STATE("prints") " 2>&1 | grep '^first\\|^second' | sort"),
                        "first: 10\nfirst: note\nsecond: word\n");
}

TEST(each_rank_runs_its_own_handlers_of_on_exit_and_at_quick_exit)
{
    assert_string_equal(shell(0, STATE("leaves") SORTED), "plain 0 256\nquick 1\n");
}

TEST(state_that_cannot_be_kept_apart_is_refused_by_name)
{
    shell(2, STATE("limits_memory"));
    assert_contains(shell_errors(), "lowers RLIMIT_AS at process_state.c:");
    shell(2, STATE("lists_services"));
    assert_contains(shell_errors(), "calls getservent at process_state.c:");
    shell(2, STATE("shrinks_heap"));
    assert_contains(shell_errors(), "shrinks the heap with sbrk at process_state.c:");
}

TEST(the_environment_follows_the_arguments)
{
    assert_string_equal(shell(0, STATE("reads_past_arguments") SORTED),
                        "PMIX_RANK=0\nPMIX_RANK=1\n");
}

TEST(each_rank_has_its_own_stdout_variable)
{
    assert_string_equal(shell(0, STATE("assigns_streams")), "from 0\n");
}

TEST(wide_characters_work_on_a_file_and_are_refused_on_a_standard_stream)
{
    shell(2, STATE("writes_wide wprintf"));
    assert_contains(shell_errors(), "calls wprintf on a standard stream");
    shell(2, STATE("writes_wide putwc"));
    assert_contains(shell_errors(), "calls putwc on a standard stream");
}

TEST(no_rank_maps_over_the_memory_of_another)
{
    shell(0, STATE("maps_fixed"));
    shell(2, STATE("maps_fixed $T/note"));
    assert_contains(shell_errors(), "app:1 calls mmap for a fixed address");
}

TEST(a_coroutine_may_wait_wherever_its_stack_is)
{
    shell(0, IN_BOTH_BUILDS("coroutines"));
}

TEST(a_stack_is_as_large_as_was_asked_for)
{
    shell(0, THREADS("stacks"));
    shell(0, "ulimit -s 65536; " THREADS("deep_main"));
}

TEST(small_stacks_fit_a_limit_on_address_space_and_large_ones_are_named)
{
    shell(0, "ulimit -v 1000000; " THREADS("crowds 65536"));
    shell(2, "ulimit -v 1000000; " THREADS("crowds 0"));
    assert_contains(shell_errors(), "no room for its stack");
}

TEST(a_large_program_file_does_not_count_against_that_limit)
{
    shell(0, "cd $T; echo 'void *malloc(unsigned long); int main(void) { return !malloc(600 << "
             "20); }' | "
             "cc -xc - -o p; truncate -s 400M p; ulimit -v 900000; " RUN "-- ./p");
}

TEST(a_small_run_crashes_on_a_large_freed_block_as_a_process_does)
{
    shell(1,
          "cd $T; echo '#include <stdlib.h>\nint main(void) { char *p = malloc(200000); free(p); "
          "return p[100000]; }' | cc -xc - -o p; ./p && exit 3; " RUN "-n 64 -- ./p");
    assert_contains(shell_errors(), "died of SIGSEGV");
}

TEST(clean_up_handlers_run_on_exit_and_on_cancellation)
{
    shell(0, IN_BOTH_BUILDS("cleans_up"));
}

TEST(keys_are_destroyed_and_do_not_grow_with_the_ranks)
{
    assert_string_equal(shell(0, ON(8, "libc/threads", "keys") " >$T/out && uniq $T/out | wc -l"),
                        "1\n");
}

TEST(a_blocked_signal_waits_until_it_is_unblocked_or_taken)
{
    shell(0, THREADS("blocks"));
}

TEST(a_jump_out_of_a_handler_restores_the_mask_or_is_refused)
{
    shell(0, IN_BOTH_BUILDS("jumps"));
    shell(2, THREADS("jumps_on_alarm"));
    assert_contains(shell_errors(), "jumps out of a signal's handler at threads.c:");
}

TEST(a_crash_that_a_handler_passes_on_is_reported_with_its_line)
{
    shell(1, THREADS("crashes"));
    assert_contains(shell_errors(), "died of SIGABRT at threads.c:");
}

TEST(a_rank_sees_the_users_tunables_and_none_of_ours)
{
    assert_string_equal(shell(1, "unset GLIBC_TUNABLES; " RUN "-- printenv GLIBC_TUNABLES"), "");
    assert_string_equal(
        shell(0, "GLIBC_TUNABLES=glibc.malloc.check=0 " RUN "-- printenv GLIBC_TUNABLES"),
        "glibc.malloc.check=0\n");
}
