/* The suite catches every mutant, on the simulator. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/mutants/mutant.h"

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
