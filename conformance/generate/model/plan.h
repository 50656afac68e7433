/* A plan is a generated case before the model has judged it: a cluster, and a list of actions. The
 * model passes over an action that cannot be taken, or whose effect the documents leave open. So
 * any part of a plan is a plan too, which is what shrinking needs. A plan owns nothing. */
#ifndef CONFORMANCE_GENERATE_MODEL_PLAN_H
#define CONFORMANCE_GENERATE_MODEL_PLAN_H

#include <pmixsim/profile.h>
#include <stdint.h>

enum {
    PLAN_NODES = 3,
    PLAN_JOBS = 3,
    PLAN_USERS = 3,
    PLAN_PROCESSES = 10,
    PLAN_KEYS = 4, /* of each kind, and as many groups */
    PLAN_ACTIONS = 150
};

/* A bit for each of a few things, by their numbers. Processes are numbered through all jobs. */
typedef uint32_t bits_t;

#define BIT(number) ((bits_t)1 << (number))
#define EACH_BIT(number, bits)                                                                     \
    for (unsigned number, rest_##number = (bits);                                                  \
         rest_##number && ((number) = bits_first(rest_##number), true);                            \
         rest_##number &= rest_##number - 1)

static inline unsigned bits_first(bits_t bits)
{
    return (unsigned)__builtin_ctz(bits);
}

static inline unsigned bits_count(bits_t bits)
{
    return (unsigned)__builtin_popcount(bits);
}

/* What sets an action apart from the plainest of its kind. A case draws on only some of them, so a
 * target's fault in one leaves most cases free to find others. */
typedef enum {
    TRAIT_NB,
    TRAIT_RARE_NB,  /* the same, for the calls whose non-blocking forms most releases get wrong */
    TRAIT_LATE,     /* it waits for another process */
    TRAIT_SLOW,     /* and does so for seconds */
    TRAIT_EXPIRES,  /* what it waits for never comes */
    TRAIT_TIMEOUT,  /* it has one that is not reached */
    TRAIT_REPEATED, /* a dozen times, or some hundreds */
    TRAIT_CROWDED,  /* it has hundreds of directives or codes */
    TRAIT_WILDCARD, /* all ranks, or all keys */
    TRAIT_SEVERAL,  /* keys or codes */
    TRAIT_BINARY,
    TRAIT_LARGE,
    TRAIT_LONG_NAMES,
    TRAIT_HOST_FAILS,
    TRAIT_RANGE,

    TRAIT_SCOPES,
    TRAIT_QUALIFIED,
    TRAIT_RESERVED,
    TRAIT_OPTIONAL,
    TRAIT_IMMEDIATE,
    TRAIT_REFRESH,
    TRAIT_ANY_RANK,
    TRAIT_DATA_SCOPE,
    TRAIT_STORE,
    TRAIT_NULL_PROC,
    TRAIT_COLLECT,

    TRAIT_BUNDLE, /* one key stands for many */
    TRAIT_PARTIAL,
    TRAIT_PERSISTENCE,
    TRAIT_ACCESS,
    TRAIT_ENDINGS,

    TRAIT_DEFAULT,
    TRAIT_ENDS_OF_LIST, /* prepend and append */
    TRAIT_ENDS_OF_CATEGORY,
    TRAIT_ENDS_OF_CHAIN,
    TRAIT_NEIGHBOUR,
    TRAIT_COMPLETES,
    TRAIT_RESULTS,
    TRAIT_ONESHOT,
    TRAIT_SOURCE,
    TRAIT_AFFECTED,
    TRAIT_EARLY, /* the event comes before its handler */
    TRAIT_CUSTOM,
    TRAIT_FOR_HOST,

    TRAIT_CONTEXT_ID,
    TRAIT_GROUP_RANK,
    TRAIT_ADDED,
    TRAIT_REORDERED,
    TRAIT_INVITE,
    TRAIT_DECLINE,
    TRAIT_LEAVE,
    TRAIT_COUNT
} trait_t;

typedef uint64_t traits_t;

#define TRAIT_BIT(trait) ((traits_t)1 << (trait))

/* From the narrowest. */
typedef enum {
    WITHIN_PROCESS,
    WITHIN_NODE,
    WITHIN_NAMESPACE,
    WITHIN_SESSION,
    WITHIN_ALL,
    WITHIN_COUNT
} within_t;

typedef enum {
    POSTED_GLOBAL,
    POSTED_LOCAL,
    POSTED_REMOTE,
    POSTED_INTERNAL,
    POSTED_COUNT
} posted_scope_t;

struct model;
typedef struct plan_action plan_action_t;

/* Writes the action's steps; or changes nothing, and gives false. */
typedef bool action_fn(struct model *model, const plan_action_t *action);

/* Each kind of action reads the members that it has a use for. */
struct plan_action {
    action_fn *take;
    unsigned serial; /* its first place in the plan, which makes its names and values unique */
    traits_t traits;
    unsigned by, peer;
    bits_t members;
    unsigned key;
    bits_t keys; /* `key` is among them */
    within_t range;
    unsigned choice; /* a random number, for what else there is to choose */
    unsigned linger; /* how many actions come before the one that it waits for */
};

typedef struct {
    unsigned first, size; /* of its processes; 0 of them if the job is left out */
    bits_t nodes;         /* each has as many of its ranks */
    unsigned user, session;
    bool cyclic;
} plan_job_t;

typedef struct {
    uint64_t number;
    profile_t profile;
    traits_t traits; /* an action has no others */
    plan_job_t jobs[PLAN_JOBS];
    posted_scope_t scopes[PLAN_KEYS];
    plan_action_t actions[PLAN_ACTIONS];
    size_t action_count;
} plan_t;

#endif
