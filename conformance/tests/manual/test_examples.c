/* The example scenarios, and the promise that a seed fixes a run. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

static scenarios_t *load(const char *name)
{
    char *error, *path = mem_format("scenarios/examples/%s.yaml", name);
    scenarios_t *scenarios = scenarios_load(path, &script_vocabulary, &error);
    free(path);
    assert_non_null(scenarios);
    return scenarios;
}

static unsigned passes(const char *name, unsigned seeds)
{
    scenarios_t *scenarios = load(name);
    unsigned count = 0;
    for (unsigned seed = 0; seed < seeds; seed++) {
        char *problem = simulate(scenarios->items[0], &(trial_t){.seed = seed}, NULL);
        count += !problem;
        free(problem);
    }
    scenarios_free(scenarios);
    return count;
}

TEST(the_examples_pass_under_seeds_0_to_99)
{
    for (const char *const *name =
             (const char *const[]){"campus", "query", "ranges", "scopes", "wait", NULL};
         *name; name++)
        assert_int_equal(passes(*name, 100), 100);
}

TEST(the_wire_up_of_ten_thousand_ranks_passes)
{
    assert_int_equal(passes("wireup", 1), 1);
}

TEST(the_race_passes_under_some_seeds_and_fails_under_others)
{
    assert_in_range(passes("race", 100), 1, 99);
}

static char *seeded_trace(const scenario_t *scenario, uint64_t seed, bool plain)
{
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    free(simulate(scenario, &(trial_t){.seed = seed, .trace = file},
                  &(simulator_options_t){.plain_stacks = plain}));
    fclose(file);
    return text;
}

TEST(shared_and_plain_stacks_give_the_same_trace_in_every_case)
{
    const suite_t *suite = built_in_suite();
    for (size_t i = 0; i < suite->count; i++) {
        char *shared = seeded_trace(suite->cases[i].scenario, i, false),
             *plain = seeded_trace(suite->cases[i].scenario, i, true);
        if (strcmp(shared, plain) != 0) {
            size_t at = 0;
            while (shared[at] == plain[at])
                at++;
            while (at && shared[at - 1] != '\n')
                at--;
            fail_msg("%s: %.300s\nbut on plain stacks: %.300s", suite->cases[i].scenario->id,
                     shared + at, plain + at);
        }
        free(shared);
        free(plain);
    }
}

TEST(another_seed_gives_another_trace)
{
    scenarios_t *scenarios = load("scopes");
    char *one = seeded_trace(scenarios->items[0], 1, false),
         *other = seeded_trace(scenarios->items[0], 2, false);
    assert_contains(one, "\"actor\":\"app:0\",\"event\":\"call\",\"verb\":\"put\",\"line\":\"7\"");
    assert_string_not_equal(one, other);
    free(one);
    free(other);
    scenarios_free(scenarios);
}
