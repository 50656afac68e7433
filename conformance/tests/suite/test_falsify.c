/* Every expectation of the built-in cases and the lessons counts: made wrong, it fails its case. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/suite/falsify.h"
#include "conformance/tests/support/simulate.h"

static void assert_none_survives(const suite_t *suite, const char *what)
{
    falsified_t result = {0};
    for (size_t i = 0; i < suite->count; i++)
        falsify(suite->cases[i].scenario, &result);
    print_message("%zu expectations of %zu %s were made wrong; the simulator does not reach %zu, "
                  "as their steps allow\n",
                  result.tried, suite->count, what, result.excused);
    if (result.survivors.data)
        fputs(result.survivors.data, stderr);
    assert_null(result.survivors.data);
    assert_true(result.tried > suite->count);
}

TEST(each_expectation_of_each_case_fails_it_when_it_is_made_wrong)
{
    /* Under the sanitizers, the same runs would only take several times as long. */
    if (getenv("PMIXSIM_TEST_SANITIZED"))
        skip();
    assert_none_survives(built_in_suite(), "cases");
}

TEST(each_expectation_of_each_lesson_fails_it_when_it_is_made_wrong)
{
    suite_t lessons = {0};
    assert_null(suite_add_path(&lessons, "scenarios/lessons"));
    assert_none_survives(&lessons, "lessons");
    suite_release(&lessons);
}

static falsified_t falsified(const char *yaml)
{
    char *error;
    falsified_t result = {0};
    scenarios_t *scenarios = scenarios_parse("test.yaml", yaml, &script_vocabulary, &error);
    assert_string_equal(error ? error : "", "");
    falsify(scenarios->items[0], &result);
    scenarios_free(scenarios);
    return result;
}

TEST(every_status_key_element_bound_and_count_is_tried)
{
    falsified_t result = falsified(DOCUMENT("every kind"));
    assert_string_equal(result.survivors.data ? result.survivors.data : "", "");
    assert_int_equal(result.tried, 21);
}

TEST(an_expectation_that_is_never_compared_is_counted_apart)
{
    falsified_t result = falsified(DOCUMENT("never compared"));
    assert_int_equal(result.tried, 2);
    assert_int_equal(result.excused, 1);
    assert_null(result.survivors.data);
}

TEST(an_expectation_whose_failure_would_be_excused_survives)
{
    falsified_t result = falsified(DOCUMENT("excused"));
    assert_contains(result.survivors.data, "gives unsupported with a wrong value of a key");
    free(result.survivors.data);
}

static bool accepts_anything(const expectation_t *expectation)
{
    return statuses_have(expectation->statuses, PMIX_SUCCESS) &&
           statuses_have(expectation->statuses, PMIX_ERROR) && !expectation->value &&
           !expectation->values && !expectation->missing && !expectation->publishers &&
           !expectation->upcall && !expectation->about_event && !expectation->least &&
           expectation->most == VTIME_FOREVER;
}

typedef struct {
    size_t strict;  /* written expectations that refuse something */
    bool ends_open; /* the last call's refuses nothing */
} expectation_counts_t;

/* A requirement that only one of the documents has is checked under that one's profile. */
static void count_expectations(const sequence_t *sequence, expectation_counts_t *counts)
{
    for (const step_t *step = sequence->items; step < sequence->items + sequence->count; step++) {
        for (size_t i = 0; i < step->sequence_count; i++)
            count_expectations(&step->sequences[i], counts);
        if (step->kind != STEP_CALL)
            continue;
        const expectation_t *manual = step->expect[PROFILE_MANUAL],
                            *standard = step->expect[PROFILE_STANDARD];
        counts->ends_open = accepts_anything(manual) && accepts_anything(standard);
        counts->strict += !counts->ends_open && (manual->source || standard->source);
    }
}

/* A probe that ends a case without running a CHECK fails it at run time. */
TEST(no_case_leads_up_to_nothing_but_calls_that_may_give_anything)
{
    const suite_t *suite = built_in_suite();
    int wrong = 0;
    for (size_t i = 0; i < suite->count; i++) {
        const scenario_t *scenario = suite->cases[i].scenario;
        expectation_counts_t counts = {.ends_open = true};
        count_expectations(&scenario->steps, &counts);
        if (counts.strict || !counts.ends_open)
            continue;
        print_error("%s:%u: %s cannot fail\n", scenario->source->file, scenario->source->line,
                    scenario->id);
        wrong++;
    }
    assert_int_equal(wrong, 0);
}
