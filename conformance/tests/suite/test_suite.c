/* Every built-in case, the C ones included, passes on the simulator: one cmocka test for each file
 * of cases. PMIXSIM_TEST_SEEDS sets how many schedules are tried. */
#include "conformance/tests/support/simulate.h"

static void assert_case_passes(const case_t *one, const trial_t *trial,
                               const simulator_options_t *options)
{
    char *problem = simulate(one->scenario, trial, options);
    if (problem)
        print_error("%s\n", problem);
    free(problem);
    assert_false(problem != NULL);
}

static void file_passes(void **state)
{
    const case_t *first = *state, *end = built_in_suite()->cases + built_in_suite()->count;
    const char *setting = getenv("PMIXSIM_TEST_SEEDS");
    uint64_t seeds = setting ? strtoull(setting, NULL, 10) : 3;
    for (const case_t *one = first; one < end && one->path == first->path; one++) {
        for (profile_t profile = PROFILE_MANUAL; profile <= PROFILE_STANDARD; profile++)
            for (uint64_t seed = 0; seed < seeds; seed++)
                assert_case_passes(one, &(trial_t){.profile = profile, .seed = seed}, NULL);
        assert_case_passes(one, &(trial_t){.profile = PROFILE_OPENPMIX}, NULL);
        /* What other libraries run must pass with job data registered as it is for them. */
        if (case_binds(one, BINDS_LIBRARY))
            assert_case_passes(one, &(trial_t){0}, &(simulator_options_t){.spell_out_jobs = true});
    }
}

TEST_GROUP(cases_pass)
{
    const suite_t *suite = built_in_suite();
    struct CMUnitTest *tests = NULL;
    size_t count = 0;
    for (case_t *one = suite->cases; one < suite->cases + suite->count; one++)
        if (one == suite->cases || one->path != one[-1].path)
            *PUSH(tests, count) =
                (struct CMUnitTest){strstr(one->path, "/cases/") + 1, file_passes, NULL, NULL, one};
    int failed = _cmocka_run_group_tests("cases", tests, count, NULL, NULL);
    free(tests);
    return failed;
}

TEST(every_case_has_an_id_of_its_own_a_title_and_a_requirement)
{
    const suite_t *suite = built_in_suite();
    map_t ids = {0};
    for (case_t *one = suite->cases; one < suite->cases + suite->count; one++)
        if (map_put(&ids, TEXT_KEY(one->scenario->id), one) ||
            !yaml_get(one->scenario->source, "id") || !one->scenario->title[0] ||
            !one->requirement_count)
            fail_msg("%s in %s", one->scenario->id, one->path);
    map_clear(&ids, NULL);
}
