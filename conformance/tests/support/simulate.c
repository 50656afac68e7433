#include "conformance/tests/support/simulate.h"

#include "conformance/script/step_executor.h"

enum { TEST_SEEDS = 5 };

char *simulate(const scenario_t *scenario, const trial_t *trial, const simulator_options_t *options)
{
    target_t *target = simulator_target(options ? options : &(simulator_options_t){0});
    outcome_t outcome = {0};
    bytes_t text = {0};
    target->run(target, scenario, trial, &outcome);
    if (outcome.verdict != VERDICT_PASS)
        bytes_print(&text, "%s: %s under %s, seed %llu: %s", verdict_names[outcome.verdict],
                    scenario->id, profile_name(trial->profile), (unsigned long long)trial->seed,
                    outcome.reason ? outcome.reason : "");
    for (size_t i = 0; i < outcome.finding_count; i++) {
        const finding_t *finding = &outcome.findings[i];
        bytes_print(&text, "\nline %u: %s: %s: expected %s, observed %s", finding->line,
                    finding->process, finding->call, finding->expected, finding->observed);
    }
    outcome_release(&outcome);
    target_free(target);
    return text.data;
}

char *simulate_seeds(const scenario_t *scenario)
{
    char *problem = NULL;
    for (uint64_t seed = 0; seed < TEST_SEEDS && !problem; seed++)
        problem = simulate(scenario, &(trial_t){.profile = scenario->profile, .seed = seed}, NULL);
    return problem;
}

char *simulate_text(const char *yaml, uint64_t seed)
{
    char *problem;
    scenarios_t *scenarios = scenarios_parse("test.yaml", yaml, &script_vocabulary, &problem);
    for (size_t i = 0; scenarios && i < scenarios->count && !problem; i++)
        problem = simulate(scenarios->items[i],
                           &(trial_t){.profile = scenarios->items[i]->profile, .seed = seed}, NULL);
    scenarios_free(scenarios);
    return problem;
}

void assert_passes_at(const char *yaml, const char *file, int line)
{
    for (uint64_t seed = 0; seed < TEST_SEEDS; seed++) {
        char *problem = simulate_text(yaml, seed);
        if (!problem)
            continue;
        print_error("%s\n", problem);
        free(problem);
        _fail(file, line);
    }
}

void assert_passes_with(const simulator_options_t *options, const char *yaml)
{
    char *problem = NULL;
    scenarios_t *scenarios = scenarios_parse("test.yaml", yaml, &script_vocabulary, &problem);
    if (scenarios)
        problem = simulate(scenarios->items[0], &(trial_t){0}, options);
    scenarios_free(scenarios);
    if (problem)
        fail_msg("%s", problem);
}

void assert_passes_on(const pmix_api_t *api, const char *yaml)
{
    assert_passes_with(&(simulator_options_t){.api = api}, yaml);
}

char *trace_of(const char *yaml)
{
    char *problem, *text;
    size_t size;
    scenarios_t *scenarios = scenarios_parse("test.yaml", yaml, &script_vocabulary, &problem);
    assert_string_equal(problem ? problem : "", "");
    FILE *trace = open_memstream(&text, &size);
    assert_non_null(trace);
    problem = simulate(scenarios->items[0], &(trial_t){.trace = trace}, NULL);
    fclose(trace);
    scenarios_free(scenarios);
    assert_string_equal(problem ? problem : "", "");
    return text;
}

const suite_t *built_in_suite(void)
{
    static suite_t suite;
    char *error = suite.count ? NULL : suite_select(&suite, (char *[]){NULL});
    if (error) {
        print_error("%s\n", error);
        exit(1);
    }
    return &suite;
}
