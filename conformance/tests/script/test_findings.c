/* What a mismatch counts as, and what its finding says. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

/* Runs a case in which "k" has been published, and then one more step. */
static outcome_t outcome_of(const char *step)
{
    char *problem, *yaml = mem_format("requirements: [lookup.wait]\njobs: [{namespace: a}]\n"
                                      "steps:\n- publish: {data: {k: v}}\n- %s",
                                      step);
    scenarios_t *scenarios = scenarios_parse("test.yaml", yaml, &script_vocabulary, &problem);
    assert_string_equal(problem ? problem : "", "");
    target_t *target = simulator_target(&(simulator_options_t){0});
    outcome_t outcome = {0};
    target->run(target, scenarios->items[0], &(trial_t){0}, &outcome);
    target_free(target);
    scenarios_free(scenarios);
    free(yaml);
    return outcome;
}

TEST(a_finding_says_what_was_wrong_and_only_wrong_data_is_grave)
{
    static const struct {
        const char *step, *problem;
        bool grave;
    } rows[] = {
        {"{lookup: [k, j], expect: {values: {k: v, j: w}}}", "j was not returned", true},
        {"{lookup: [j], expect: {values: {j: w}}}", "j was not returned", true},
        {"{lookup: [k], expect: {values: {k: w}}}", "k has the wrong value", true},
        {"{lookup: [k], expect: {missing: [k]}}", "k was returned, and should not have been", true},
        {"{get: PMIX_LOCAL_RANK, expect: {value: 7}}", "the value is wrong", true},
        {"{lookup: [k], expect: {elapsed: 1s..2s}}", "it returned too early", false},
        {"{lookup: [k], expect: {upcall: {wait: 0}}}", "wait did not reach the host", false},
        {"{lookup: [k], expect: {upcall: none}}", "the host was called", false},
        {"{lookup: [k], expect: {status: PARTIAL_SUCCESS, values: {k: v}}}", "", false},
        {"{lookup: [j], expect: BAD_PARAM}", "", false},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        outcome_t outcome = outcome_of(rows[i].step);
        assert_int_equal(outcome.verdict, VERDICT_FAIL);
        assert_string_equal(outcome.findings->problem ? outcome.findings->problem : "",
                            rows[i].problem);
        assert_int_equal(outcome.grave, rows[i].grave);
        outcome_release(&outcome);
    }
}

TEST(a_lost_server_is_grave)
{
    outcome_t outcome = outcome_of("fault: {fail: {operation: fence, status: LOST_CONNECTION}}\n"
                                   "- fence: {}");
    assert_true(outcome.verdict == VERDICT_FAIL && outcome.grave);
    outcome_release(&outcome);
}

TEST(unsupported_covers_no_hang_no_wrong_value_and_no_loss_of_what_our_host_has)
{
    static const struct {
        const char *step;
        verdict_t verdict;
    } rows[] = {
        {"{lookup: [j], expect: {unsupported: [NOT_FOUND]}}", VERDICT_FAIL},
        {"{lookup: [j], expect: {unsupported: [NOT_FOUND], library_may_decline: true}}",
         VERDICT_UNSUPPORTED},
        {"{lookup: [k], expect: {values: {k: w}, unsupported: ANY, library_may_decline: true}}",
         VERDICT_FAIL},
        {"{lookup: {keys: [j], info: {wait: 0}}, "
         "expect: {unsupported: [DEADLOCK], library_may_decline: true}}",
         VERDICT_HANG},
        {"{lookup: {keys: [k], info: {my.own: x}, required: [my.own]}}", VERDICT_UNSUPPORTED},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        outcome_t outcome = outcome_of(rows[i].step);
        assert_string_equal(verdict_names[outcome.verdict], verdict_names[rows[i].verdict]);
        outcome_release(&outcome);
    }
}

TEST(a_probe_that_its_surroundings_cannot_hold_is_skipped_and_ends_the_case)
{
    outcome_t outcome = outcome_of("put: {key: binding, value: ''}\n"
                                   "- c: {name: reserved_names_its_library, with: binding}\n"
                                   "- lookup: [absent]");
    assert_string_equal(verdict_names[outcome.verdict], "skip");
    assert_string_equal(outcome.findings->observed, "the process is not bound");
    outcome_release(&outcome);
}
