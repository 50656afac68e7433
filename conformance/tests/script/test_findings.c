/* What a mismatch counts as, and what its finding says. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

static outcome_t outcome_of(const char *yaml)
{
    char *problem;
    scenarios_t *scenarios = scenarios_parse("test.yaml", yaml, &script_vocabulary, &problem);
    assert_string_equal(problem ? problem : "", "");
    target_t *target = simulator_target(&(simulator_options_t){0});
    outcome_t outcome = {0};
    target->run(target, scenarios->items[0], &(trial_t){0}, &outcome);
    target_free(target);
    scenarios_free(scenarios);
    return outcome;
}

TEST(a_finding_says_what_was_wrong_and_only_wrong_data_is_grave)
{
    const test_file_t *file = test_file_read("conformance/tests/script/findings.yaml");
    assert_true(file->count > 0);
    for (const test_document_t *one = file->documents; one < file->documents + file->count; one++) {
        const char *problem = test_document_directive(one, "problem");
        outcome_t outcome = outcome_of(one->text);
        assert_int_equal(outcome.verdict, VERDICT_FAIL);
        assert_string_equal(outcome.findings->problem ? outcome.findings->problem : "",
                            problem ? problem : "");
        assert_string_equal(outcome.grave ? "true" : "false",
                            test_document_directive(one, "grave"));
        outcome_release(&outcome);
    }
}

TEST(a_lost_server_is_grave)
{
    outcome_t outcome = outcome_of(DOCUMENT("lost server"));
    assert_true(outcome.verdict == VERDICT_FAIL && outcome.grave);
    outcome_release(&outcome);
}

TEST(unsupported_covers_no_hang_no_wrong_value_and_no_loss_of_what_our_host_has)
{
    const test_file_t *file = test_file_read("conformance/tests/script/unsupported.yaml");
    assert_true(file->count > 0);
    for (const test_document_t *one = file->documents; one < file->documents + file->count; one++) {
        outcome_t outcome = outcome_of(one->text);
        assert_string_equal(verdict_names[outcome.verdict],
                            test_document_directive(one, "verdict"));
        outcome_release(&outcome);
    }
}

TEST(a_probe_that_its_surroundings_cannot_hold_is_skipped_and_ends_the_case)
{
    outcome_t outcome = outcome_of(DOCUMENT("unbound process"));
    assert_string_equal(verdict_names[outcome.verdict], "skip");
    assert_string_equal(outcome.findings->observed, "the process is not bound");
    outcome_release(&outcome);
}
