/* A sanitizer finds in a rank what it would find in a process, and nothing else. */
#include "conformance/tests/simulated/commands.h"

#define ERRORS PROGRAMS "sanitizers/errors"
#define WITH(sanitizer, behaviour) " -n 3 -- " ERRORS "-" sanitizer " " behaviour

TEST(an_error_names_its_rank_and_line_and_the_report_is_written)
{
    json_t *result =
        shell_json(0, RUN "--format json --output $T/r.json" WITH(
                          "address", "overruns_heap") "; test $? = 1 && cat $T/r.json");
    assert_string_equal(json_at(result, "cases/0/verdict"), "crash");
    assert_contains(shell_errors(), "==app:1==ERROR: AddressSanitizer: heap-buffer-overflow");
    assert_contains(
        json_at(result, "cases/0/message"),
        "app:1 was stopped by AddressSanitizer for a heap-buffer-overflow at errors.c:");
}

TEST(red_zones_outlast_switches_and_the_exits_of_other_ranks)
{
    shell(1, RUN WITH("address", "overruns_global_last"));
    assert_contains(shell_errors(), "global-buffer-overflow at errors.c:");
    shell(1, RUN WITH("address", "overruns_stack"));
    assert_contains(shell_errors(), "stack-buffer-overflow at errors.c:");
}

TEST(correct_code_gets_no_report)
{
    shell(0, RUN WITH("address", "is_correct"));
    shell(0, "ASAN_OPTIONS=detect_stack_use_after_return=1 " RUN WITH("address", "is_correct"));
    shell(0, RUN WITH("leak", "is_correct"));
}

TEST(a_leak_is_blamed_on_the_rank_that_has_it)
{
    assert_string_equal(
        shell(0,
              RUN WITH("address", "leaks") " 2>&1 | grep -o 'app:.* has leaked\\|of 12345 byte'"),
        "of 12345 byte\napp:1 has leaked\n");
    shell(1, RUN WITH("leak", "leaks"));
    assert_contains(shell_errors(), "app:1 exited with status 23");
}

TEST(every_rank_is_checked_for_leaks_or_the_run_is_refused)
{
    shell(1, "timeout 60 pmixsim-mpiexec -n 70 " ERRORS "-address leaks_last");
    assert_contains(shell_errors(), "app:1 has leaked memory");
    shell(2, RUN "-n 1025 -- " ERRORS "-address leaks_last");
    assert_contains(shell_errors(), "set detect_leaks=0");
}

TEST(the_options_of_the_user_count)
{
    shell(0, "ASAN_OPTIONS=detect_leaks=0 " RUN WITH("address", "leaks"));
    shell(9, "timeout 60 pmixsim-mpiexec -n 2 -x ASAN_OPTIONS=exitcode=9 " ERRORS
             "-address overruns_heap");
}

TEST(explore_finds_an_error_that_depends_on_the_order_and_replays_it)
{
    shell(0, "cd $T; " RUN "-n 2 -- " ERRORS "-address overruns_rarely");
    shell(1,
          "cd $T; timeout 60 pmixsim explore -n 2 -- " ERRORS "-address overruns_rarely >out 2>&1;"
          "eval \"timeout 60 $(sed -n 's/^ *replay: //p' out | head -n 1)\"");
    assert_contains(shell_errors(), "==app:1==ERROR: AddressSanitizer: global-buffer-overflow");
}

TEST(undefined_behavior_names_its_rank_and_fails_it_if_the_options_say_so)
{
    assert_string_equal(
        shell(0, RUN WITH("undefined", "overflows") " 2>$T/out && grep 'runtime error' $T/out | "
                                                    "cut -d' ' -f1"),
        "app:1:\n");
    shell(1, "UBSAN_OPTIONS=halt_on_error=1 " RUN WITH("undefined", "overflows"));
    assert_contains(shell_errors(), "app:1 was stopped by UndefinedBehaviorSanitizer at errors.c:");
}

TEST(a_checker_that_would_see_nothing_is_refused)
{
    shell(2, RUN WITH("static", "leaks"));
    assert_contains(shell_errors(), "-shared-libasan");
    shell(2, "cp " ERRORS " $T/valgrind; " RUN "-n 1 -- $T/valgrind leaks");
    assert_contains(shell_errors(), "cannot check a simulated program");
    shell(2, "LD_PRELOAD=$T/vgpreload_core.so " RUN "-n 1 -- " ERRORS " leaks");
    assert_contains(shell_errors(), "under valgrind");
    shell(2, "LD_PRELOAD=$T/vgpreload_core.so pmixsim-mpiexec -n 1 " ERRORS " leaks");
    assert_contains(shell_errors(), "no program can be simulated under valgrind");
}
