#include "conformance/generate/draw.h"

#include "conformance/generate/model/actions.h"
#include "sim/engine/steering.h"

enum {
    LEAST_CHECKS = 3,
    LEAST_ACTIONS = 12,
    MORE_ACTIONS = 36,
    DRAWS_PER_ACTION = 10, /* since the model passes over most */
    MOST_LINGER = 2,
    MOST_REPEATED = 2, /* actions of a case */
    /* In percent: of cases, and then of actions. */
    LONG_CASES = 5,
    MIXED_CASES = 25,
    WIDE_CASES = 6,
    ONE_JOB_CASES = 65,
    ODD_JOBS = 25,
    BY_EVERYONE = 50,
    ALWAYS = 100
};

typedef enum { MIX_POSTED, MIX_PUBLISHED, MIX_EVENTS, MIX_GROUPS, MIX_FAMILIES } mix_family_t;

#define ANY_CASE TRAIT_COUNT
/* They make each step dear, so a case that has one is short, and repeats nothing. */
#define BULKY (TRAIT_BIT(TRAIT_LARGE) | TRAIT_BIT(TRAIT_CROWDED) | TRAIT_BIT(TRAIT_BUNDLE))

/* How often each kind is drawn in the cases of each family, if they have the trait. */
static const struct {
    action_fn *take;
    trait_t needs;
    unsigned weights[MIX_FAMILIES];
} kinds[] = {
    {action_put, ANY_CASE, {2, 0, 0, 0}},
    {action_commit, ANY_CASE, {1, 0, 0, 0}},
    {action_post, ANY_CASE, {4, 0, 0, 3}},
    {action_get, ANY_CASE, {16, 0, 0, 6}},
    {action_await_post, TRAIT_LATE, {4, 0, 0, 0}},
    {action_await_post, TRAIT_EXPIRES, {6, 0, 0, 0}},
    {action_store, TRAIT_STORE, {5, 0, 0, 0}},
    {action_get_stored, TRAIT_STORE, {12, 0, 0, 0}},
    {action_fence, ANY_CASE, {3, 0, 1, 1}},
    {action_exchange, ANY_CASE, {8, 0, 0, 0}},
    {action_publish, ANY_CASE, {0, 7, 0, 0}},
    {action_lookup, ANY_CASE, {0, 12, 0, 0}},
    {action_await_publish, TRAIT_LATE, {0, 4, 0, 0}},
    {action_race, TRAIT_PERSISTENCE, {0, 2, 0, 0}},
    {action_unpublish, ANY_CASE, {0, 5, 0, 0}},
    {action_end, TRAIT_ENDINGS, {0, 1, 0, 0}},
    {action_register, ANY_CASE, {0, 0, 7, 0}},
    {action_deregister, ANY_CASE, {0, 0, 1, 0}},
    {action_notify, ANY_CASE, {0, 0, 24, 0}},
    {action_construct, ANY_CASE, {0, 0, 0, 6}},
    {action_destruct, ANY_CASE, {0, 0, 0, 5}},
    {action_group_fence, TRAIT_GROUP_RANK, {0, 0, 0, 3}},
    {action_invite, TRAIT_INVITE, {0, 0, 0, 6}},
    {action_leave, TRAIT_LEAVE, {0, 0, 0, 4}},
};

/* In percent: the cases that draw on each trait, and those of their actions that have it. A trait
 * is rare if it takes a real target long, or if no release gets it right. */
static const struct {
    unsigned cases, actions;
} chances[TRAIT_COUNT] = {
    [TRAIT_NB] = {50, 55},
    [TRAIT_RARE_NB] = {20, 60},
    [TRAIT_LATE] = {50, 50},
    [TRAIT_SLOW] = {4, 70},
    [TRAIT_EXPIRES] = {10, 40},
    [TRAIT_TIMEOUT] = {35, 50},
    [TRAIT_REPEATED] = {15, 20},
    [TRAIT_CROWDED] = {10, 50},
    [TRAIT_WILDCARD] = {50, 40},
    [TRAIT_SEVERAL] = {50, 40},
    [TRAIT_BINARY] = {35, 60},
    [TRAIT_LARGE] = {20, 40},
    [TRAIT_LONG_NAMES] = {10, ALWAYS},
    [TRAIT_HOST_FAILS] = {10, 30},
    [TRAIT_RANGE] = {60, 70},
    [TRAIT_SCOPES] = {45, ALWAYS},
    [TRAIT_QUALIFIED] = {8, ALWAYS},
    [TRAIT_RESERVED] = {5, 30},
    [TRAIT_OPTIONAL] = {40, 30},
    [TRAIT_IMMEDIATE] = {60, 60},
    [TRAIT_REFRESH] = {30, 50},
    [TRAIT_ANY_RANK] = {15, 50},
    [TRAIT_DATA_SCOPE] = {25, 40},
    [TRAIT_STORE] = {25, ALWAYS},
    [TRAIT_NULL_PROC] = {15, 50},
    [TRAIT_COLLECT] = {75, 70},
    [TRAIT_BUNDLE] = {12, ALWAYS},
    [TRAIT_PARTIAL] = {15, ALWAYS},
    [TRAIT_PERSISTENCE] = {45, 40},
    [TRAIT_ACCESS] = {25, 50},
    [TRAIT_ENDINGS] = {20, ALWAYS},
    [TRAIT_DEFAULT] = {25, 25},
    [TRAIT_ENDS_OF_LIST] = {60, 75},
    [TRAIT_ENDS_OF_CATEGORY] = {30, 35},
    [TRAIT_ENDS_OF_CHAIN] = {20, 25},
    [TRAIT_NEIGHBOUR] = {10, 50},
    [TRAIT_COMPLETES] = {30, 40},
    [TRAIT_RESULTS] = {40, 70},
    [TRAIT_ONESHOT] = {8, 40},
    [TRAIT_SOURCE] = {8, 40},
    [TRAIT_AFFECTED] = {15, 40},
    [TRAIT_EARLY] = {20, 15},
    [TRAIT_CUSTOM] = {25, 25},
    [TRAIT_FOR_HOST] = {5, 20},
    [TRAIT_CONTEXT_ID] = {55, 70},
    [TRAIT_GROUP_RANK] = {40, 50},
    [TRAIT_ADDED] = {10, 40},
    [TRAIT_REORDERED] = {10, 40},
    [TRAIT_INVITE] = {10, ALWAYS},
    [TRAIT_DECLINE] = {50, ALWAYS},
    [TRAIT_LEAVE] = {6, ALWAYS},
};

/* What the actions of one case are drawn from. Few actors and keys make them meet. */
typedef struct {
    uint64_t random;
    unsigned process_count, key_count;
    bits_t actors, peers;
    unsigned weights[COUNT_OF(kinds)], total_weight;
} case_mix_t;

static unsigned below(case_mix_t *mix, unsigned count)
{
    return random_below(&mix->random, count);
}

static bool happens(case_mix_t *mix, unsigned percent)
{
    return below(mix, ALWAYS) < percent;
}

static bits_t some_of(case_mix_t *mix, unsigned count)
{
    return 1 + below(mix, BIT(count) - 1);
}

static unsigned one_of(case_mix_t *mix, bits_t bits)
{
    for (unsigned passed = below(mix, bits_count(bits)); passed; passed--)
        bits &= bits - 1;
    return bits_first(bits);
}

/* The first job is on every node, with the usual user and session, as a launcher needs it to be. */
static void draw_cluster(case_mix_t *mix, plan_t *plan)
{
    enum { USUAL_PROCESSES = 5, WIDE_JOB = 9, SESSIONS = 2 };

    /* Most of a real target's time goes into starting processes. */
    static const unsigned node_counts[] = {1, 1, 1, 2, 2, 2, 2, PLAN_NODES};
    unsigned nodes = node_counts[below(mix, COUNT_OF(node_counts))];
    plan_job_t *first = plan->jobs;
    *first = (plan_job_t){.size = nodes * (1 + below(mix, 2)), .nodes = BIT(nodes) - 1};
    if (nodes == 1)
        first->size = happens(mix, WIDE_CASES) ? WIDE_JOB : first->size + 1;
    mix->process_count = first->size;
    for (plan_job_t *job = first + 1; job < first + PLAN_JOBS && !happens(mix, ONE_JOB_CASES);
         job++) {
        bits_t hosts = some_of(mix, nodes);
        unsigned size = bits_count(hosts) * (1 + below(mix, 2));
        if (mix->process_count + size > USUAL_PROCESSES)
            size = bits_count(hosts = BIT(bits_first(hosts)));
        if (mix->process_count + size > PLAN_PROCESSES)
            break;
        *job = (plan_job_t){.first = mix->process_count, .size = size, .nodes = hosts};
        job->user = happens(mix, ODD_JOBS) ? below(mix, PLAN_USERS) : 0;
        job->session = happens(mix, 2 * ODD_JOBS) ? below(mix, SESSIONS) : 0;
        job->cyclic = happens(mix, ODD_JOBS);
        mix->process_count += size;
    }
}

static void draw_mix(case_mix_t *mix, plan_t *plan)
{
    for (trait_t trait = 0; trait < TRAIT_COUNT; trait++)
        plan->traits |= happens(mix, chances[trait].cases) ? TRAIT_BIT(trait) : 0;
    if (plan->traits & TRAIT_BIT(TRAIT_REPEATED))
        plan->traits &= ~BULKY;
    for (unsigned key = 0; key < PLAN_KEYS; key++)
        plan->scopes[key] = below(mix, POSTED_COUNT);
    mix->key_count = 2 + below(mix, PLAN_KEYS - 1);
    mix->actors = some_of(mix, mix->process_count);
    mix->peers = BIT(below(mix, mix->process_count));
    mix->peers |= BIT(below(mix, mix->process_count));
    bits_t families = BIT(plan->number % MIX_FAMILIES);
    families |= happens(mix, MIXED_CASES) ? BIT(below(mix, MIX_FAMILIES)) : 0;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        bool wanted = kinds[i].needs == ANY_CASE || plan->traits & TRAIT_BIT(kinds[i].needs);
        EACH_BIT (family, wanted ? families : 0)
            mix->weights[i] += kinds[i].weights[family];
        mix->total_weight += mix->weights[i];
    }
}

/* Each number is drawn in a statement of its own, since C does not order those of an initialiser.
 */
static plan_action_t draw_action(case_mix_t *mix, traits_t traits, unsigned serial)
{
    size_t kind = 0;
    for (unsigned point = below(mix, mix->total_weight); point >= mix->weights[kind]; kind++)
        point -= mix->weights[kind];
    plan_action_t action = {.take = kinds[kind].take, .serial = serial};
    for (trait_t trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits & TRAIT_BIT(trait) && happens(mix, chances[trait].actions))
            action.traits |= TRAIT_BIT(trait);
    action.by = one_of(mix, mix->actors);
    action.peer = one_of(mix, mix->peers);
    action.members =
        happens(mix, BY_EVERYONE) ? BIT(mix->process_count) - 1 : some_of(mix, mix->process_count);
    action.key = below(mix, mix->key_count);
    action.keys = some_of(mix, mix->key_count) | BIT(action.key);
    action.range = below(mix, WITHIN_COUNT);
    action.choice = below(mix, UINT32_MAX);
    action.linger = below(mix, MOST_LINGER + 1);
    /* Nothing says whether a process hears its own event, so those who notify register less. */
    if (action.take == action_register && traits & TRAIT_BIT(TRAIT_RANGE))
        action.members &= ~mix->actors | (action.choice % 2 ? 0 : BIT(action.by));
    else
        action.members |= BIT(action.by);
    return action;
}

/* Returns how many checks the actions make. */
static size_t draw_actions(case_mix_t *mix, plan_t *plan)
{
    size_t wanted =
        happens(mix, LONG_CASES) ? PLAN_ACTIONS : LEAST_ACTIONS + below(mix, MORE_ACTIONS);
    traits_t traits = plan->traits;
    if (traits & BULKY)
        wanted = LEAST_ACTIONS + below(mix, LEAST_ACTIONS);
    model_t model;
    model_begin(&model, plan);
    for (size_t draws = 0; plan->action_count < wanted && draws < wanted * DRAWS_PER_ACTION;
         draws++) {
        plan_action_t *action = &plan->actions[plan->action_count];
        *action = draw_action(mix, traits, (unsigned)plan->action_count);
        plan->action_count += model_take(&model, action);
        if (model.repeats >= MOST_REPEATED)
            traits &= ~TRAIT_BIT(TRAIT_REPEATED);
    }
    size_t checks = model.checks;
    model_release(&model);
    return checks;
}

void plan_draw(plan_t *plan, uint64_t number, profile_t profile)
{
    case_mix_t mix = {.random = number};
    do {
        *plan = (plan_t){.number = number, .profile = profile};
        mix = (case_mix_t){.random = mix.random};
        draw_cluster(&mix, plan);
        draw_mix(&mix, plan);
    } while (draw_actions(&mix, plan) < LEAST_CHECKS);
}
