/* Each misuse is diagnosed with its requirement and its call site. */
#include "conformance/tests/simulated/commands.h"

#define MISUSE(behaviour) ON(2, "misuse", behaviour)

TEST(proper_use_draws_no_remark)
{
    shell(0, "for behaviour in keeps keeps_many hoards; do MALLOC_PERTURB_=165 " RUN
             "--strict -n 2 -- " PROGRAMS "misuse $behaviour || exit; done");
    assert_null(strstr(shell_errors(), "caller."));
}

TEST(an_array_must_last_until_its_callback)
{
    shell(0, MISUSE("frees"));
    assert_said_at("warning: app:0-1 frees the info array of PMIx_Fence_nb", "misuse", "LENT",
                   " before its callback [caller.keep-arguments]");
    shell(0, MISUSE("changes"));
    assert_said_at("app:0-1 changes the info array of PMIx_Fence_nb", "misuse", "LENT", " before");
}

TEST(misuse_fails_a_strict_run_and_is_in_the_result_of_any)
{
    shell(1, RUN "--strict -- " PROGRAMS "misuse frees");
    assert_contains(shell_errors(), "misuse: app:0 frees");
    json_t *result =
        shell_json(0, RUN "--format json --output $T/r -- " PROGRAMS "misuse frees; cat $T/r");
    assert_contains(json_at(result, "cases/0/warnings"), "[caller.keep-arguments]");
}

TEST(a_callback_must_not_block)
{
    assert_string_equal(shell(0, ON(1, "misuse", "blocks")), "PMIX_ERR_WOULD_BLOCK\n");
    assert_said_at("app:0 calls PMIx_Fence", "misuse", "BLOCKING",
                   " inside a callback, where it may not wait [caller.no-blocking-in-callback]");
    shell(1, MISUSE("nests"));
    assert_said_at("app:0-1 waits in sem_wait", "misuse", "NESTED", " inside a callback");
}

TEST(an_exit_needs_a_finalize)
{
    shell(0, MISUSE("leaves"));
    assert_contains(shell_errors(),
                    "app:0-1 exits without a PMIx_Finalize for its PMIx_Init at misuse.c:");
    assert_contains(shell_errors(), "[caller.finalize]");
}

TEST(a_value_that_somebody_waits_for_must_be_committed)
{
    shell(1, MISUSE("withholds"));
    assert_said_at("app:0 never commits \"port\", which it gave to PMIx_Put", "misuse", "STAGED",
                   ", and app:1 asks for it [caller.commit]");
    shell(1, MISUSE("withholds"));
    assert_said_at("deadlock: app:1 waits in PMIx_Get", "misuse", "WANTED",
                   " for app:0 to commit \"port\"");
}

TEST(no_callback_is_due_after_an_error)
{
    shell(1, MISUSE("expects"));
    assert_said_at("not due: PMIx_Query_info_nb", "misuse", "REFUSED",
                   " returned PMIX_ERR_BAD_PARAM [caller.callback-due]");
    shell(1, RUN "--timeout 1 -- " PROGRAMS "misuse expects_by_polling");
    assert_contains(shell_errors(), "[caller.callback-due]");
}

TEST(what_the_profile_does_not_promise_is_pointed_out)
{
    assert_string_equal(shell(0, ON(1, "misuse", "reserves")), "refused\n");
    assert_said_at("gives the reserved key \"pmix.mine\" to PMIx_Put", "misuse", "STAGED",
                   "; only --profile openpmix accepts that [caller.reserved-key]");
    shell(1, ON(1, "misuse", "releases"));
    assert_contains(shell_errors(), "try --profile openpmix [caller.profile]");
    assert_said_at("app:0 died of SIGSEGV", "misuse", "RELEASE", "");
    shell(0, ON(1, "misuse", "duplicates"));
    assert_said_at("looks up \"port\"", "misuse", "AMBIGUOUS",
                   ", which is published in several ranges");
    shell(0, "for behaviour in reserves releases; do " RUN
             "--strict --profile openpmix -- " PROGRAMS "misuse $behaviour || exit; done");
}

TEST(every_requirement_that_a_diagnostic_names_is_in_the_catalogue)
{
    shell(
        0,
        "grep -oh '\"caller\\.[a-z-]*\"' sim/program/preload/*.c | tr -d '\"' | sort -u >$T/named; "
        "pmixsim list requirements 'caller.*' | awk '$4 == \"diagnosed\" {print $1}' | sort | diff "
        "- $T/named && test -s $T/named");
}
