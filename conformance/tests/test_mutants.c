/* The suite catches every mutant. */
#include "conformance/tests/mutant.h"

REGISTRY_DECLARE(mutants);

pmix_server_module_t real_host;
static pmix_server_module_t mutated_slots;
static pmix_status_t (*mutated_server_init)(pmix_server_module_t *, pmix_info_t *, size_t);
static void **kept;
static size_t kept_count;

void *mutant_keep(size_t size)
{
    return *PUSH(kept, kept_count) = mem_array(1, size);
}

infos_t mutant_without(const pmix_info_t *info, size_t ninfo, const char *key)
{
    infos_t rest = {mutant_keep((ninfo + 1) * sizeof(*info)), 0};
    for (size_t i = 0; info && i < ninfo; i++)
        if (!PMIX_CHECK_KEY(&info[i], key))
            rest.items[rest.count++] = info[i];
    return rest;
}

/* Replaces the slots that the mutant has set, unless the scenario has emptied them. */
static pmix_status_t init_mutated_server(pmix_server_module_t *module, pmix_info_t *info,
                                         size_t ninfo)
{
    void (*slots[sizeof(*module) / sizeof(void (*)(void))])(void),
        (*mutated[COUNT_OF(slots)])(void);
    pmix_server_module_t result;
    real_host = *module;
    memcpy(slots, module, sizeof(slots));
    memcpy(mutated, &mutated_slots, sizeof(mutated));
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        if (slots[i] && mutated[i])
            slots[i] = mutated[i];
    memcpy(&result, slots, sizeof(result));
    return mutated_server_init(&result, info, ninfo);
}

static bool catches(const case_t *one, const mutant_t *mutant, profile_t profile)
{
    pmix_api_t api = pmix_own_api;
    mutated_slots = (pmix_server_module_t){0};
    mutant->mutate(&api, &mutated_slots);
    mutated_server_init = api.PMIx_server_init;
    api.PMIx_server_init = init_mutated_server;
    char *problem =
        play(one->scenario, &(trial_t){.profile = profile}, &(simulator_options_t){.api = &api});
    /* Declining is legal, so it does not count as being caught. */
    bool caught = problem && strncmp(problem, "unsupported", strlen("unsupported")) != 0;
    free(problem);
    while (kept_count)
        free(kept[--kept_count]);
    return caught;
}

static void is_caught(void **state)
{
    const mutant_t *mutant = *state;
    const suite_t *suite = built_in_suite();
    for (profile_t profile = PROFILE_MANUAL; profile <= PROFILE_STANDARD; profile++)
        for (size_t i = 0; i < suite->count; i++)
            if (case_matches(&suite->cases[i], mutant->cases) &&
                catches(&suite->cases[i], mutant, profile))
                return;
    fail_msg("no case of %s catches it", mutant->cases);
}

TEST_GROUP(mutants_are_caught)
{
    const mutant_t *mutant;
    struct CMUnitTest *tests = NULL;
    size_t count = 0;
    REGISTRY_EACH (mutants, mutant)
        *PUSH(tests, count) =
            (struct CMUnitTest){mutant->name, is_caught, NULL, NULL, (void *)mutant};
    int failed = _cmocka_run_group_tests("mutants", tests, count, NULL, NULL);
    free(tests);
    return failed;
}
