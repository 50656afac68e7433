/* The suite catches every mutant, on the simulator. */
#include "conformance/generate/draw.h"
#include "conformance/generate/generated_case.h"
#include "conformance/script/step_executor.h"
#include "conformance/tests/mutants/mutant.h"

#include <fnmatch.h>

REGISTRY_DECLARE(mutants);

static void **kept;
static size_t kept_count;

void *mutant_keep(size_t size)
{
    return *PUSH(kept, kept_count) = mem_array(1, size);
}

void *mutant_state(size_t size)
{
    static const part_kind_t kind = {sizeof(void *), NULL};
    void **state = parts_get(&step_executor_current()->parts, &kind);
    if (!*state)
        *state = mutant_keep(size);
    return *state;
}

static bool catches(const case_t *one, const mutant_t *mutant, profile_t profile)
{
    pmix_api_t api = mutant_apply(mutant, &pmix_own_api, MODULE_OF_6_1);
    char *problem = simulate(one->scenario, &(trial_t){.profile = profile},
                             &(simulator_options_t){.api = &api});
    /* Declining is legal, and a skip blames nobody, so neither counts as being caught. */
    bool caught = problem && strncmp(problem, "unsupported", strlen("unsupported")) != 0 &&
                  strncmp(problem, "skip", strlen("skip")) != 0;
    free(problem);
    while (kept_count)
        free(kept[--kept_count]);
    return caught;
}

static bool is_caught_by(const mutant_t *mutant, const char *pattern)
{
    const suite_t *suite = built_in_suite();
    for (profile_t profile = PROFILE_MANUAL; profile <= PROFILE_STANDARD; profile++)
        for (size_t i = 0; i < suite->count; i++)
            if (case_matches(&suite->cases[i], pattern) &&
                catches(&suite->cases[i], mutant, profile))
                return true;
    return false;
}

static void is_caught(void **state)
{
    const mutant_t *mutant = *state;
    char **patterns = PMIx_Argv_split(mutant->cases, ' ');
    bool caught = false;
    for (char **pattern = patterns; *pattern && !caught; pattern++)
        caught = is_caught_by(mutant, *pattern);
    PMIx_Argv_free(patterns);
    if (!caught)
        fail_msg("no case of %s catches it", mutant->cases);
}

static int run_generation(const char *generation, bool deep)
{
    const mutant_t *mutant;
    struct CMUnitTest *tests = NULL;
    size_t count = 0;
    REGISTRY_EACH (mutants, mutant)
        if (mutant->deep == deep)
            *PUSH(tests, count) =
                (struct CMUnitTest){mutant->name, is_caught, NULL, NULL, (void *)mutant};
    int failed = _cmocka_run_group_tests("mutants", tests, count, NULL, NULL);
    printf("mutants of the %s generation: %zu of %zu caught\n", generation, count - (size_t)failed,
           count);
    free(tests);
    return failed;
}

TEST_GROUP(mutants_are_caught)
{
    int failed = run_generation("first", false);
    return failed + run_generation("second", true);
}

enum { GENERATED_CASES = 400, GENERATED_FAMILIES = 4, LEAST_PERCENT = 80 };

/* The files of the mutants that generated cases are for. Each family has every fourth case. */
static const char *const generated_families[GENERATED_FAMILIES] = {
    "*/@(keyval/*|collective/*fence.c)", "*/publish/*", "*/event/*", "*/group/*"};

/* No generated case makes the calls that these get wrong. They count as missed, and are not run. */
static const char *const beyond_generated[] = {"put_wraps_round_after_4096_keys",
                                               "put_calls_a_scope_a_bad_parameter",
                                               "server_keeps_an_arrays_length_in_16_bits",
                                               "register_ignores_return_object",
                                               "notify_ignores_do_not_cache",
                                               "notify_ignores_stays_local",
                                               "chain_never_releases",
                                               "server_echoes_its_host",
                                               "request_for_events_lacks_the_group",
                                               "group_construct_has_no_leader",
                                               "group_construct_forgets_to_notify",
                                               "pset_loses_members",
                                               "pset_is_never_deleted",
                                               "process_set_has_255_members_at_most",
                                               "redefined_process_set_keeps_its_first_members",
                                               NULL};

static const case_t *generated_case(generated_case_t *cases, size_t number)
{
    if (!cases[number].text) {
        plan_t plan;
        plan_draw(&plan, number, PROFILE_MANUAL);
        generated_case_make(&cases[number], &plan, built_in_suite()->catalogue, NULL, NULL);
    }
    return cases[number].suite.cases;
}

static bool is_caught_by_generated(const mutant_t *mutant, generated_case_t *cases, size_t family)
{
    for (size_t number = family; number < GENERATED_CASES; number += GENERATED_FAMILIES)
        if (catches(generated_case(cases, number), mutant, PROFILE_MANUAL))
            return true;
    return false;
}

TEST(generated_cases_alone_catch_most_mutants_of_their_families)
{
    /* Some mutants misuse memory, at which a sanitizer would end the program. */
    if (getenv("PMIXSIM_TEST_SANITIZED"))
        skip();
    generated_case_t *cases = mem_array(GENERATED_CASES, sizeof(*cases));
    size_t caught[2] = {0}, all[2] = {0};
    const mutant_t *mutant;
    REGISTRY_EACH (mutants, mutant)
        for (size_t family = 0; family < GENERATED_FAMILIES; family++) {
            if (fnmatch(generated_families[family], mutant->file, FNM_EXTMATCH) != 0)
                continue;
            all[mutant->deep]++;
            caught[mutant->deep] += !argv_has(beyond_generated, mutant->name) &&
                                    is_caught_by_generated(mutant, cases, family);
        }
    for (size_t number = 0; number < GENERATED_CASES; number++)
        generated_case_release(&cases[number]);
    free(cases);
    printf("generated cases catch %zu of %zu mutants of the first generation, and %zu of %zu of "
           "the second\n",
           caught[0], all[0], caught[1], all[1]);
    assert_true(100 * (caught[0] + caught[1]) >= LEAST_PERCENT * (all[0] + all[1]));
}
