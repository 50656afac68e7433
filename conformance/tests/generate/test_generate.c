/* Generated cases: that they hold on the simulator, how they are chosen, and what becomes of one
 * that fails. */
#include "conformance/generate/draw.h"
#include "conformance/generate/generated_case.h"
#include "conformance/generate/generated_cases.h"
#include "conformance/generate/generated_trial.h"
#include "conformance/tests/support/shell.h"
#include "conformance/tests/support/simulate.h"

#include <unistd.h>

enum { CASES_PER_PROFILE = 40, FAMILIES = 4 };

/* Under `standard` a mismatch with the manual alone is only a warning, and so is one with a
 * "should" under any profile. */
static void assert_binding(const case_t *one, profile_t profile)
{
    for (size_t i = 0; i < one->requirement_count; i++) {
        const requirement_t *requirement = one->requirements[i];
        if (requirement->level == LEVEL_SHOULD ||
            (profile == PROFILE_STANDARD &&
             (requirement->outside_standard || !strstr(requirement->source, "Standard"))))
            fail_msg("%s rests on %s", one->scenario->id, requirement->id);
    }
}

TEST(generated_cases_pass_under_each_profile_and_rest_on_what_it_demands)
{
    for (uint64_t number = 0; number < (uint64_t)PROFILE_COUNT * CASES_PER_PROFILE; number++) {
        plan_t plan;
        generated_case_t made;
        plan_draw(&plan, number, (profile_t)(number / CASES_PER_PROFILE));
        assert_true(generated_case_make(&made, &plan, built_in_suite()->catalogue, NULL, NULL));
        assert_binding(made.suite.cases, plan.profile);
        char *problem = simulate(made.suite.cases->scenario,
                                 &(trial_t){.profile = plan.profile, .seed = number}, NULL);
        if (problem)
            fail_msg("%s\n%s", problem, made.text);
        generated_case_release(&made);
    }
}

/* Otherwise shrinking could turn a target's fault into one of the model's. */
TEST(any_part_of_a_plan_passes_too)
{
    enum { PLANS = 30, FIRST = 1000, ONE_IN = 3 };

    for (uint64_t number = FIRST; number < FIRST + PLANS; number++) {
        plan_t plan;
        generated_case_t made;
        plan_draw(&plan, number, (profile_t)(number % PROFILE_COUNT));
        size_t kept = 0;
        for (size_t i = 0; i < plan.action_count; i++)
            if (plan.actions[i].choice % ONE_IN)
                plan.actions[kept++] = plan.actions[i];
        plan.action_count = kept;
        plan.traits &= ~TRAIT_BIT(number % TRAIT_COUNT);
        plan.jobs[number % PLAN_JOBS].size *= number % 2;
        char *problem =
            generated_case_make(&made, &plan, built_in_suite()->catalogue, NULL, NULL)
                ? simulate(made.suite.cases->scenario, &(trial_t){.profile = plan.profile}, NULL)
                : NULL;
        if (problem)
            fail_msg("%s\n%s", problem, made.text);
        generated_case_release(&made);
    }
}

/* The lookup that waits for a publisher's data to go has a range which finds other data too. */
TEST(a_wait_for_data_to_go_allows_for_what_else_its_range_finds)
{
    shell(0, "for p in manual standard openpmix; do "
             "pmixsim check generated.76525 --profile $p --save $T/new/found || exit 1; done; "
             "test -d $T/new/found");
}

static size_t refreshes_missed;

/* The Standard lets a refresh do nothing, and then ends the search at the cache. */
static pmix_status_t get_without_refresh(const pmix_proc_t *proc, const char *key,
                                         const pmix_info_t *info, size_t ninfo,
                                         pmix_value_t **value)
{
    if (!ninfo || !PMIx_Check_key(info[ninfo - 1].key, PMIX_GET_REFRESH_CACHE))
        return pmix_own_api.PMIx_Get(proc, key, info, ninfo, value);
    pmix_info_t optional = {.key = PMIX_OPTIONAL, .value = {PMIX_BOOL, {.flag = true}}};
    pmix_status_t status = pmix_own_api.PMIx_Get(proc, key, &optional, 1, value);
    refreshes_missed += status == PMIX_ERR_NOT_FOUND;
    return status;
}

TEST(a_refresh_that_does_nothing_passes_under_the_standard)
{
    enum { CASES = 160 };

    pmix_api_t api = pmix_own_api;
    api.PMIx_Get = get_without_refresh;
    for (uint64_t number = 0; number < CASES; number += FAMILIES) {
        plan_t plan;
        generated_case_t made;
        plan_draw(&plan, number, PROFILE_STANDARD);
        generated_case_make(&made, &plan, built_in_suite()->catalogue, NULL, NULL);
        char *problem = simulate(made.suite.cases->scenario, &(trial_t){.profile = plan.profile},
                                 &(simulator_options_t){.api = &api});
        if (problem)
            fail_msg("%s\n%s", problem, made.text);
        generated_case_release(&made);
    }
    assert_true(refreshes_missed > 0);
}

TEST(generated_cases_are_numbered_from_the_seed_and_follow_the_selection)
{
    const json_t *results = shell_json(
        0, "pmixsim check put.reserved-key/prefix --generate 2 --seed 41 --runs 3 --format json");
    assert_int_equal(json_array_size(json_object_get(results, "cases")), 3);
    assert_string_equal(json_at(results, "cases/0/id"), "put.reserved-key/prefix");
    assert_string_equal(json_at(results, "cases/2/id"), "generated.42");
    assert_non_null(json_object_get(json_object_get(results, "requirements"),
                                    json_at(results, "cases/2/requirements/0")));
    shell(0, "cd $T; pmixsim check generated.42 --trace one && "
             "pmixsim check generated --generate 1 --seed 42 --trace other && cmp one other");
}

TEST(shards_and_workers_give_the_cases_of_the_whole_run)
{
    shell(0, "cd $T; check() { pmixsim check put.reserved-key generated --generate 7 \"$@\"; }; "
             "check --format json > whole && check --format json --jobs 2 | cmp - whole && "
             "for i in 1 2 3; do check --shard $i/3 --format json > $i || exit 1; done; "
             "pmixsim report 2 3 1 --format json | grep '\"id\"' | sort > merged && "
             "grep '\"id\"' whole | sort | cmp - merged");
}

TEST(what_cannot_apply_to_generated_cases_is_refused)
{
    static const char *const calls[][2] = {
        {"pmixsim check generated", "needs --generate N"},
        {"pmixsim check --generate 0", "from 1 to 1000000"},
        {"pmixsim check generated.3 --generate 2", "is one case"},
        {"pmixsim check generated.3 --seed 4", "takes no --seed"},
        {"pmixsim check generated --generate 1 --binds host", "--binds has no effect"},
        {"pmixsim check generated.3 --save /dev/null", "cannot write into"},
        {"pmixsim check generated.3 --save /dev/null/found", "cannot make the folder"},
        {"pmixsim check generated.3 --save ''", "cannot write into"},
        {"pmixsim check put --save $T", "needs --generate"}};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_string_equal(shell(2, calls[i][0]), "");
        assert_contains(shell_errors(), calls[i][1]);
    }
}

TEST(reproduce_takes_a_generated_case_by_its_id)
{
    const char *source = shell(0, "pmixsim reproduce generated.17 --profile standard");
    assert_contains(source, "generated.17: Generated case 17");
    assert_contains(source, "--profile standard");
    assert_contains(source, "PMIx_Publish");
}

static pmix_status_t deregister_nothing(size_t reference, pmix_op_cbfunc_t callback, void *data)
{
    return callback ? PMIX_OPERATION_SUCCEEDED : PMIX_SUCCESS;
}

/* Not what places the handler that was awaited in its stead. */
TEST(a_handler_that_runs_out_of_turn_goes_against_what_should_have_kept_it_out)
{
    enum { FIRST_OF_EVENTS = 2, CASES = 240 };

    pmix_api_t api = pmix_own_api;
    api.PMIx_Deregister_event_handler = deregister_nothing;
    generated_run_t run = {&(options_t){.program = "pmixsim", .command = "check"},
                           built_in_suite()->catalogue,
                           simulator_target(&(simulator_options_t){.api = &api})};
    size_t out_of_turn = 0;
    for (uint64_t number = FIRST_OF_EVENTS; number < CASES; number += FAMILIES) {
        plan_t plan;
        generated_case_t made;
        plan_draw(&plan, number, PROFILE_MANUAL);
        generated_case_make(&made, &plan, run.catalogue, NULL, NULL);
        json_t *result = generated_trial(&run, &made, number, NULL, NULL);
        const json_t *first = json_array_get(json_object_get(result, "findings"), 0);
        if (strstr(json_field(first, "observed"), "SUCCESS, handler")) {
            assert_string_equal(json_at(result, "requirements/0"), "event.deregister");
            out_of_turn += strstr(json_field(first, "expected"), "handler") != NULL;
        }
        json_decref(result);
        generated_case_release(&made);
    }
    assert_true(out_of_turn > 0);
    target_free(run.target);
}

static pmix_status_t unpublish_nothing(char **keys, const pmix_info_t *info, size_t ninfo)
{
    return PMIX_SUCCESS;
}

/* The results of some cases on a library whose unpublish does nothing. */
static json_t *run_on_faulty_library(const char *folder, const expectations_t *known)
{
    enum { CASES = 64 };

    pmix_api_t api = pmix_own_api;
    api.PMIx_Unpublish = unpublish_nothing;
    target_t *target = simulator_target(&(simulator_options_t){.api = &api});
    options_t options = {.program = "pmixsim",
                         .command = "check",
                         .format = "text",
                         .generate = CASES,
                         .save = folder};
    json_t *document = results_new(&options, target, PROFILE_MANUAL);
    generated_cases_run(&options, &(suite_t){.catalogue = built_in_suite()->catalogue}, target,
                        known, NULL, document);
    target_free(target);
    return document;
}

static const json_t *first_with(const json_t *document, const char *member, const char *requirement)
{
    const json_t *result;
    size_t i;
    json_array_foreach (json_object_get(document, "cases"), i, result)
        if (json_object_get(result, member) &&
            (!requirement || strcmp(json_at(result, "requirements/0"), requirement) == 0))
            return result;
    return NULL;
}

static const char *in_folder(const char *folder, const char *command)
{
    char *whole = mem_format("cd %s && %s", folder, command);
    const char *output = shell(0, whole);
    free(whole);
    return output;
}

TEST(one_failure_of_a_kind_is_shrunk_and_saved_and_replaces_nothing)
{
    char folder[] = "/tmp/pmixsim-generated.XXXXXX";
    assert_non_null(mkdtemp(folder));
    json_t *document = run_on_faulty_library(folder, &(expectations_t){0});
    const json_t *saved = first_with(document, "saved", "unpublish.removes");
    assert_non_null(saved);
    assert_non_null(first_with(document, "like", NULL));
    /* It takes a publish, the unpublish, and a lookup to see it. */
    assert_contains(json_field(saved, "message"), "with 3 steps");
    assert_contains(json_field(saved, "replay"), json_field(saved, "saved"));
    assert_contains(json_field(saved, "reproduce"), json_field(saved, "saved"));
    assert_contains(in_folder(folder, "pmixsim run . && for f in *; do echo mine > $f; done"),
                    " passed, 0 failed");

    json_t *again = run_on_faulty_library(folder, &(expectations_t){0});
    assert_contains(json_field(first_with(again, "saved", NULL), "saved"), ".2.yaml");
    assert_string_equal(in_folder(folder, "rm *.2.yaml; sort -u *; rm *"), "mine\n");

    known_verdict_t entry = {.glob = "generated.*",
                             .verdicts = 1U << VERDICT_FAIL | 1U << VERDICT_HANG};
    expectations_t expectations = {.entries = mem_copy(&entry, sizeof(entry)), .count = 1};
    expectations_index(&expectations);
    json_t *known = run_on_faulty_library(folder, &expectations);
    expectations_release(&expectations);
    assert_null(first_with(known, "saved", NULL));
    assert_int_equal(rmdir(folder), 0);
    json_decref(known);
    json_decref(again);
    json_decref(document);
}
