/* What a get of posted data may answer. */
#include "conformance/generate/model/posted.h"

typedef enum { GET_PLAIN, GET_OPTIONAL, GET_IMMEDIATE, GET_REFRESH, GET_ANY_RANK } get_mode_t;

typedef struct {
    get_mode_t mode;
    bits_t versions; /* that it may give */
    bool may_miss;
    const char *requirement;
} get_answers_t;

static posting_t *posting_of(model_t *model)
{
    return &MODEL_STATE(model, posted)->postings[model->action->peer][model->action->key];
}

static sight_t *sight_of(model_t *model)
{
    const plan_action_t *action = model->action;
    return &MODEL_STATE(model, posted)->sights[action->by][action->peer][action->key];
}

static bool is_remote(const model_t *model)
{
    return model->node_of[model->action->by] != model->node_of[model->action->peer];
}

static bool is_qualified(const model_t *model)
{
    return plan_has(model, TRAIT_QUALIFIED) && model_has_manual(model);
}

static bits_t versions_from(model_t *model, unsigned oldest)
{
    return posting_of(model)->shared & ~(BIT(oldest) - 1);
}

/* Without a rank, the key must have one poster in the reader's job, and have been exchanged. */
static bool may_leave_out_rank(model_t *model)
{
    const plan_action_t *action = model->action;
    bits_t job = model_within(model, WITHIN_NAMESPACE, action->by);
    EACH_BIT (other, job & ~BIT(action->peer))
        if (model->posted->postings[other][action->key].put)
            return false;
    return job & BIT(action->peer) && sight_of(model)->collected && !is_qualified(model);
}

static get_mode_t mode_of(model_t *model)
{
    if (action_has(model, TRAIT_REFRESH) && sight_of(model)->at_server)
        return GET_REFRESH;
    if (action_has(model, TRAIT_ANY_RANK) && may_leave_out_rank(model))
        return GET_ANY_RANK;
    if (action_has(model, TRAIT_OPTIONAL))
        return GET_OPTIONAL;
    return action_has(model, TRAIT_IMMEDIATE) ? GET_IMMEDIATE : GET_PLAIN;
}

/* The documents describe the scopes LOCAL and REMOTE by other processes only. */
static get_answers_t own_answers(model_t *model)
{
    const posting_t *posting = posting_of(model);
    posted_scope_t scope = posted_scope(model, model->action->key);
    get_answers_t answers = {.versions = BIT(posting->put),
                             .requirement = posting->put > 1 ? "put.replaces" : "put.success"};
    if (scope == POSTED_LOCAL || scope == POSTED_REMOTE) {
        answers.mode = GET_IMMEDIATE;
        answers.may_miss = true;
    }
    return answers;
}

/* Of a key that the reader is not to see. A get that could wait for it would do so for ever. */
static get_answers_t hidden_answers(model_t *model)
{
    static const char *const by_scope[POSTED_COUNT] = {[POSTED_LOCAL] = "put.scope-local-only",
                                                       [POSTED_REMOTE] = "put.scope-remote-only",
                                                       [POSTED_INTERNAL] =
                                                           "put.scope-internal-only"};
    const plan_action_t *action = model->action;
    bool optional = action_has(model, TRAIT_OPTIONAL);
    get_answers_t answers = {.mode = optional ? GET_OPTIONAL : GET_IMMEDIATE, .may_miss = true};
    if (!posting_of(model)->put)
        answers.requirement = optional ? "get.optional" : "get.immediate";
    else if (posted_reaches(model, action->peer, action->key, action->by))
        answers.requirement = "put.staged";
    else
        answers.requirement = by_scope[posted_scope(model, action->key)];
    return answers;
}

static const char *plain_requirement(model_t *model)
{
    const plan_action_t *action = model->action;
    if (model->job_of[action->by] != model->job_of[action->peer])
        return "get.other-namespace";
    if (is_remote(model) && !sight_of(model)->at_hand)
        return "get.direct-modex";
    return bits_count(posting_of(model)->shared) > 1 ? "commit.last-value" : "get.by-process";
}

static get_answers_t shared_answers(model_t *model)
{
    const plan_action_t *action = model->action;
    const sight_t *sight = sight_of(model);
    get_answers_t answers = {.mode = mode_of(model),
                             .versions = versions_from(model, sight->oldest),
                             .requirement = plain_requirement(model)};
    if (answers.mode == GET_REFRESH) {
        /* The Standard lets a refresh do nothing, and then ends the search at the cache. */
        if (model_has_manual(model))
            answers.versions = versions_from(model, sight->at_server);
        else
            answers.may_miss = !sight->read;
        answers.requirement = "get.refresh";
    } else if (answers.mode == GET_ANY_RANK) {
        answers.requirement = "get.rank-undef";
    } else if (sight->read && (model_has_manual(model) || answers.mode != GET_OPTIONAL)) {
        /* Only the manual says that a process keeps what it has read. */
        if (model_has_manual(model) && sight->read != answers.versions) {
            answers.versions = sight->read;
            answers.requirement = "get.cached";
        }
    } else if (answers.mode == GET_OPTIONAL) {
        answers = (get_answers_t){GET_OPTIONAL, versions_from(model, 0), true, "get.optional"};
    } else if (answers.mode == GET_IMMEDIATE || !posting_of(model)->committed) {
        /* The Standard says only that a commit need not circulate the data. */
        bool unheard = model_has_manual(model) && is_remote(model) &&
                       !(model->posted->heard_from[model->node_of[action->by]] &
                         BIT(model->node_of[action->peer]));
        answers.mode = GET_IMMEDIATE;
        answers.may_miss = !sight->at_hand;
        answers.versions = unheard ? 0 : answers.versions;
        answers.requirement = sight->collected ? "fence.collect" : "get.immediate";
    }
    return answers;
}

/* A refresh renews all that the reader has of the poster. */
static void note_refresh(model_t *model)
{
    const plan_action_t *action = model->action;
    for (unsigned key = 0; key < PLAN_KEYS; key++) {
        sight_t *sight = &model->posted->sights[action->by][action->peer][key];
        sight->read = 0;
        if (model_has_manual(model))
            sight->oldest = sight->at_server;
    }
    /* Nothing says whether what it has stored of the poster outlasts that. */
    model->posted->stored_unsure[action->by] |= BIT(action->peer);
}

static void note_request(model_t *model, unsigned poster, bool reaches_host)
{
    unsigned reader = model->action->by;
    posted_note_fetch(model, reader, poster);
    if (reaches_host)
        model->posted->heard_from[model->node_of[reader]] |= BIT(model->node_of[poster]);
}

static void note_get(model_t *model, const get_answers_t *answers)
{
    const plan_action_t *action = model->action;
    if (answers->mode == GET_ANY_RANK) {
        EACH_BIT (poster, model_within(model, WITHIN_NAMESPACE, action->by))
            note_request(model, poster, true);
        return;
    }
    bool cached = sight_of(model)->read && answers->mode != GET_REFRESH && !answers->may_miss;
    if (!cached || !model_has_manual(model))
        note_request(model, action->peer,
                     answers->mode == GET_PLAIN || answers->mode == GET_REFRESH);
    if (answers->mode == GET_REFRESH)
        note_refresh(model);
    if (!answers->may_miss)
        sight_of(model)->read = answers->versions;
}

static model_call_t get_call(model_t *model, get_mode_t mode, const char *requirement)
{
    static const char *const directives[] = {[GET_OPTIONAL] = "optional",
                                             [GET_IMMEDIATE] = "immediate",
                                             [GET_REFRESH] = "get_refresh_cache",
                                             [GET_ANY_RANK] = NULL};
    const plan_action_t *action = model->action;
    model_call_t call = call_of_action(model, "get", BIT(action->by), requirement);
    const char *in_group =
        action_has(model, TRAIT_GROUP_RANK) ? group_rank_of(model, action->by, action->peer) : NULL;
    if (is_qualified(model))
        call.requirement = "get.qualifiers";
    posted_add_key(model, &call, action->key);
    if (mode == GET_ANY_RANK) {
        entry_add(&call.arguments, "proc: {nspace: %c, rank: PMIX_RANK_UNDEF}",
                  'a' + model->job_of[action->by]);
    } else if (in_group) {
        entry_add(&call.arguments, "proc: %s", in_group);
        call.requirement = "group.rank";
    } else if (action->by == action->peer && action_has(model, TRAIT_NULL_PROC)) {
        call.requirement = "get.null-proc";
    } else {
        entry_add(&call.arguments, "proc: %s", model_process(model, action->peer));
    }
    if (directives[mode])
        entry_add(&call.info, "%s: true", directives[mode]);
    return call;
}

static void expect_answers(model_t *model, model_call_t *call, const get_answers_t *answers)
{
    const posting_t *posting = posting_of(model);
    bool scoped = posted_scope(model, model->action->key) != POSTED_GLOBAL;
    /* The manual allows any "appropriate" error, and a process may not know of another job. */
    bool foreign = answers->mode == GET_OPTIONAL &&
                   model->job_of[model->action->by] != model->job_of[model->action->peer];
    if (answers->may_miss)
        entry_add(&call->expect, "status: [%s%s%s]", answers->versions ? "SUCCESS, " : "",
                  foreign ? "ANY_ERROR" : "NOT_FOUND",
                  scoped && !foreign ? ", EXISTS_OUTSIDE_SCOPE" : "");
    if (answers->versions)
        entry_add(&call->expect, "value: %s",
                  model_any_of(model, posting->values, answers->versions));
    if (answers->may_miss && answers->versions)
        entry_add(&call->beside, "allow_unreached: true");
    else
        call->decisive = posting->put;
    /* A host need not have direct modex. */
    if (!answers->may_miss && is_remote(model) && !sight_of(model)->at_hand)
        entry_add(&call->expect, "unsupported: [NOT_FOUND]");
}

bool action_get(model_t *model, const plan_action_t *action)
{
    const posting_t *posting = posting_of(model);
    bool own = action->by == action->peer,
         bounded = action_has(model, TRAIT_OPTIONAL) || action_has(model, TRAIT_IMMEDIATE);
    if (!model_is_idle(model, BIT(action->by) | BIT(action->peer)) ||
        (!posting->put && (own || !bounded)))
        return false;
    bool visible = posting->shared && posted_reaches(model, action->peer, action->key, action->by),
         other_scope = visible && !own && action_has(model, TRAIT_DATA_SCOPE) &&
                       posted_scope(model, action->key) == POSTED_LOCAL;
    get_answers_t answers;
    if (own)
        answers = own_answers(model);
    else if (other_scope)
        answers = (get_answers_t){GET_IMMEDIATE, 0, true, "get.data-scope"};
    else
        answers = visible ? shared_answers(model) : hidden_answers(model);
    bool plain = answers.mode == GET_PLAIN && !sight_of(model)->read;
    model_call_t call = get_call(model, answers.mode,
                                 plain && posting->about ? posting->about : answers.requirement);
    if (other_scope)
        entry_add(&call.info, "data_scope: remote");
    expect_answers(model, &call, &answers);
    model_write_repeated(model, &call);
    if (!own)
        note_get(model, &answers);
    return true;
}

/* A request that has waited may be answered by any commit, with all the poster's keys. */
static void note_wait(model_t *model)
{
    const plan_action_t *action = model->action;
    note_request(model, action->peer, true);
    for (unsigned key = 0; key < PLAN_KEYS; key++)
        model->posted->sights[action->by][action->peer][key].fetched = true;
}

bool action_await_post(model_t *model, const plan_action_t *action)
{
    const posting_t *posting = posting_of(model);
    bits_t both = BIT(action->by) | BIT(action->peer);
    bool expires = action_has(model, TRAIT_EXPIRES);
    if (!model_is_idle(model, both) || action->by == action->peer || posting->shared ||
        posting->put == MAX_VERSIONS ||
        !posted_reaches(model, action->peer, action->key, action->by) ||
        !(expires ? model_spend_long_wait(model) : model_may_defer(model)))
        return false;
    const char *waits = is_remote(model) ? "get.waits-remote" : "get.waits-local";
    model_call_t call = get_call(model, GET_PLAIN, expires ? "get.timeout" : waits);
    if (is_remote(model) || expires)
        entry_add(&call.expect, "unsupported: [NOT_SUPPORTED%s]",
                  is_remote(model) ? ", NOT_FOUND" : "");
    if (expires) {
        note_wait(model);
        call_expect_expiry(&call, "TIMEOUT");
        model_write(model, &call);
        return true;
    }
    call.background = call.decisive = true;
    entry_add(&call.expect, "value: %s", model_value(model));
    model_write(model, &call);
    model_begin_later(model, both);
    posted_put(model, action->peer, action->key);
    posted_commit(model, action->peer);
    model_end_later(model, BIT(action->by));
    note_wait(model);
    sight_of(model)->read = BIT(posting->put);
    return true;
}
