#include "conformance/generate/plan_shrink.h"

enum { MOST_SIMULATED_RUNS = 500, MOST_REAL_RUNS = 80, MOST_REAL_SECONDS = 30 };

typedef struct {
    const generated_run_t *run;
    const char *kind;
    plan_t *best;
    char *best_text;
    unsigned blamed; /* the serial of its action that fails, or PLAN_ACTIONS */
    unsigned runs_left;
    double seconds;
} plan_shrinker_t;

static bool fails_alike(plan_shrinker_t *shrinker, const generated_case_t *made)
{
    if (!shrinker->runs_left)
        return false;
    unsigned blamed;
    json_t *result = generated_trial(shrinker->run, made, shrinker->best->number, NULL, &blamed);
    bool alike = strcmp(json_field(result, FAILURE_KIND), shrinker->kind) == 0;
    shrinker->seconds += json_real_value(json_object_get(result, "seconds"));
    shrinker->runs_left = shrinker->seconds < MOST_REAL_SECONDS ? shrinker->runs_left - 1 : 0;
    if (alike)
        shrinker->blamed = blamed;
    json_decref(result);
    return alike;
}

/* The candidate becomes the best plan if it fails alike. One with the same text needs no run. */
static bool try_instead(plan_shrinker_t *shrinker, const plan_t *candidate)
{
    generated_case_t made;
    bool alike = generated_case_make(&made, candidate, shrinker->run->catalogue, NULL, NULL) &&
                 ((shrinker->best_text && strcmp(made.text, shrinker->best_text) == 0) ||
                  fails_alike(shrinker, &made));
    if (alike) {
        *shrinker->best = *candidate;
        free(shrinker->best_text);
        shrinker->best_text = mem_strdup(made.text);
    }
    generated_case_release(&made);
    return alike;
}

/* Whether an action is one of those to leave out, which are told by an example. */
typedef bool action_test_fn(const plan_action_t *action, const plan_action_t *example);

static bool comes_after(const plan_action_t *action, const plan_action_t *example)
{
    return action->serial > example->serial;
}

static bool is_of_kind(const plan_action_t *action, const plan_action_t *example)
{
    return action->take == example->take;
}

static bool has_key(const plan_action_t *action, const plan_action_t *example)
{
    return action->key == example->key;
}

static void try_without(plan_shrinker_t *shrinker, action_test_fn *goes, plan_action_t example)
{
    plan_t candidate = *shrinker->best;
    candidate.action_count = 0;
    for (size_t i = 0; i < shrinker->best->action_count; i++) {
        const plan_action_t *action = &shrinker->best->actions[i];
        if (action->serial == shrinker->blamed || !goes(action, &example))
            candidate.actions[candidate.action_count++] = *action;
    }
    try_instead(shrinker, &candidate);
}

/* Tries the plan without each set of like actions, once. */
static void drop_alike(plan_shrinker_t *shrinker, action_test_fn *are_alike)
{
    const plan_t before = *shrinker->best;
    for (size_t i = 0; i < before.action_count; i++) {
        size_t first = 0;
        while (!are_alike(&before.actions[first], &before.actions[i]))
            first++;
        if (first == i)
            try_without(shrinker, are_alike, before.actions[i]);
    }
}

/* Drops runs of actions, ever shorter, from the end on: an action never needs a later one. */
static void drop_runs(plan_shrinker_t *shrinker)
{
    const plan_t *best = shrinker->best;
    for (size_t size = best->action_count / 2; size && shrinker->runs_left; size /= 2) {
        size_t end = best->action_count;
        end -= best->actions[end - 1].serial == shrinker->blamed;
        for (; end >= size && shrinker->runs_left; end -= size) {
            plan_t candidate = *best;
            memmove(&candidate.actions[end - size], &candidate.actions[end],
                    (candidate.action_count - end) * sizeof(plan_action_t));
            candidate.action_count -= size;
            try_instead(shrinker, &candidate);
        }
    }
}

static void drop_traits(plan_shrinker_t *shrinker)
{
    for (trait_t trait = 0; trait < TRAIT_COUNT; trait++) {
        plan_t candidate = *shrinker->best;
        candidate.traits &= ~TRAIT_BIT(trait);
        if (candidate.traits != shrinker->best->traits)
            try_instead(shrinker, &candidate);
    }
}

/* Leaves out jobs, then all nodes but one, and then the last ranks of a job that has one node. */
static void shrink_cluster(plan_shrinker_t *shrinker)
{
    const plan_t *best = shrinker->best;
    plan_t candidate;
    for (unsigned job = 0; job < PLAN_JOBS; job++) {
        candidate = *best;
        candidate.jobs[job].size = 0;
        try_instead(shrinker, &candidate);
    }
    candidate = *best;
    for (unsigned job = 0; job < PLAN_JOBS; job++)
        candidate.jobs[job] = (plan_job_t){.first = best->jobs[job].first,
                                           .size = best->jobs[job].size,
                                           .nodes = BIT(0),
                                           .user = best->jobs[job].user,
                                           .session = best->jobs[job].session};
    try_instead(shrinker, &candidate);
    for (unsigned job = 0; job < PLAN_JOBS; job++)
        for (bool smaller = true;
             smaller && best->jobs[job].size > 1 && bits_count(best->jobs[job].nodes) == 1;) {
            candidate = *best;
            candidate.jobs[job].size--;
            smaller = try_instead(shrinker, &candidate);
        }
}

bool plan_shrink(const generated_run_t *run, plan_t *plan, const char *kind)
{
    plan_shrinker_t shrinker = {.run = run,
                                .kind = kind,
                                .best = plan,
                                .runs_left =
                                    run->target->real ? MOST_REAL_RUNS : MOST_SIMULATED_RUNS};
    if (!try_instead(&shrinker, plan))
        return false;
    try_without(&shrinker, comes_after, (plan_action_t){.serial = shrinker.blamed});
    drop_alike(&shrinker, is_of_kind);
    drop_alike(&shrinker, has_key);
    for (size_t before = SIZE_MAX; plan->action_count < before && shrinker.runs_left;) {
        before = plan->action_count;
        drop_runs(&shrinker);
        drop_traits(&shrinker);
        shrink_cluster(&shrinker);
    }
    free(shrinker.best_text);
    return true;
}
