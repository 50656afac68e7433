/* The reserved keys, when the host registers every value of every rank. */
#include "conformance/tests/support/simulate.h"

TEST(the_cases_also_pass_when_the_host_spells_out_its_jobs)
{
    const suite_t *suite = built_in_suite();
    size_t runs = 0;
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        if (!case_matches(one, "reserved") && !case_matches(one, "fence"))
            continue;
        char *problem =
            simulate(one->scenario, &(trial_t){0}, &(simulator_options_t){.spell_out_jobs = true});
        if (problem)
            fail_msg("%s", problem);
        runs++;
    }
    assert_true(runs > 0);
}
