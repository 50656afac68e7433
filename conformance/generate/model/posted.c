/* Put, commit and store, and what a collective does for posted data. */
#include "conformance/generate/model/posted.h"

posted_scope_t posted_scope(const model_t *model, unsigned key)
{
    return plan_has(model, TRAIT_SCOPES) ? model->plan->scopes[key] : POSTED_GLOBAL;
}

bool posted_reaches(const model_t *model, unsigned poster, unsigned key, unsigned reader)
{
    posted_scope_t scope = posted_scope(model, key);
    bool near = model->node_of[poster] == model->node_of[reader];
    return scope == POSTED_GLOBAL || scope == (near ? POSTED_LOCAL : POSTED_REMOTE);
}

void posted_add_key(model_t *model, model_call_t *call, unsigned key)
{
    if (plan_has(model, TRAIT_QUALIFIED) && model_has_manual(model))
        entry_add(&call->arguments, "key: %s, qualifiers: {my.net: ib, my.port: {uint8: %u}}",
                  model_name(model, "k", 0), key);
    else
        entry_add(&call->arguments, "key: %s", model_name(model, "k", key));
}

void posted_put(model_t *model, unsigned poster, unsigned key)
{
    static const char *const scope_names[POSTED_COUNT] = {"global", "local", "remote", "internal"};
    struct posted_state *state = MODEL_STATE(model, posted);
    posting_t *posting = &state->postings[poster][key];
    posted_scope_t scope = posted_scope(model, key);
    model_call_t call = {.verb = "put", .by = BIT(poster), .requirement = "put.success"};
    posting->values[++posting->put] = model_value(model);
    if (action_has(model, TRAIT_BINARY))
        posting->about = "put.binary-values";
    else if (action_has(model, TRAIT_LARGE))
        posting->about = "put.string-values";
    state->uncommitted |= BIT(poster);
    posted_add_key(model, &call, key);
    entry_add(&call.arguments, "value: %s", posting->values[posting->put]);
    if (scope != POSTED_GLOBAL) {
        entry_add(&call.arguments, "scope: %s", scope_names[scope]);
        entry_add(&call.expect, "unsupported: [NOT_SUPPORTED]");
    }
    model_write(model, &call);
}

void posted_commit(model_t *model, unsigned poster)
{
    struct posted_state *state = MODEL_STATE(model, posted);
    bool empty = !(state->uncommitted & BIT(poster));
    for (unsigned key = 0; key < PLAN_KEYS; key++) {
        posting_t *posting = &state->postings[poster][key];
        posting->committed = posting->put;
        posting->shared |= posting->put ? BIT(posting->put) : 0;
    }
    state->uncommitted &= ~BIT(poster);
    model_write(model,
                &(model_call_t){.verb = "commit",
                                .by = BIT(poster),
                                .requirement = empty ? "commit.nothing" : "commit.all-staged"});
}

/* The releases take such a key, and the profile `openpmix` with them. */
static void put_reserved_key(model_t *model, unsigned poster)
{
    model_call_t call = {.verb = "put", .by = BIT(poster), .requirement = "put.reserved-key"};
    entry_add(&call.arguments, "key: pmix.mine, value: x");
    entry_add(&call.expect, "status: BAD_PARAM");
    model_write(model, &call);
}

bool action_put(model_t *model, const plan_action_t *action)
{
    if (!model_is_idle(model, BIT(action->peer)) ||
        MODEL_STATE(model, posted)->postings[action->peer][action->key].put == MAX_VERSIONS)
        return false;
    if (action_has(model, TRAIT_RESERVED) && model->plan->profile != PROFILE_OPENPMIX)
        put_reserved_key(model, action->peer);
    posted_put(model, action->peer, action->key);
    return true;
}

bool action_commit(model_t *model, const plan_action_t *action)
{
    if (!model_is_idle(model, BIT(action->peer)) ||
        !(model_has_manual(model) || MODEL_STATE(model, posted)->uncommitted & BIT(action->peer)))
        return false;
    posted_commit(model, action->peer);
    return true;
}

bool action_post(model_t *model, const plan_action_t *action)
{
    return action_put(model, action) && action_commit(model, action);
}

void posted_note_fetch(model_t *model, unsigned reader, unsigned poster)
{
    struct posted_state *state = MODEL_STATE(model, posted);
    for (unsigned key = 0; key < PLAN_KEYS; key++) {
        sight_t *sight = &state->sights[reader][poster][key];
        bits_t shared = state->postings[poster][key].shared;
        sight->fetched |= shared != 0;
        /* The manual does not say that what comes with one key leaves the others as they were. */
        if (sight->read)
            sight->read |= shared & ~(BIT(bits_first(sight->read)) - 1);
    }
}

static void exchange_key(model_t *model, unsigned reader, unsigned poster, unsigned key,
                         exchange_t exchange)
{
    posting_t *posting = &model->posted->postings[poster][key];
    sight_t *sight = &model->posted->sights[reader][poster][key];
    unsigned here = model->node_of[reader], there = model->node_of[poster];
    if (exchange == EXCHANGE_GROUP || exchange == EXCHANGE_UNSURE) {
        posting->shared |= posting->put ? BIT(posting->put) : 0;
        sight->fetched |= posting->shared != 0;
        sight->read = 0;
        sight->at_hand |= exchange == EXCHANGE_GROUP && posting->committed &&
                          posted_scope(model, key) != POSTED_LOCAL;
        return;
    }
    bool brought = exchange == EXCHANGE_COLLECTED || here == there;
    if (exchange == EXCHANGE_FAILED || (!brought && model->posted->heard_from[here] & BIT(there)))
        return;
    sight->at_server = posting->committed;
    sight->at_hand |= brought && posting->committed;
    sight->collected |= exchange == EXCHANGE_COLLECTED && posting->committed;
    if (!sight->fetched)
        sight->oldest = posting->committed;
}

void posted_exchange(model_t *model, bits_t members, exchange_t exchange)
{
    struct posted_state *state = MODEL_STATE(model, posted);
    bits_t nodes = 0;
    EACH_BIT (reader, members) {
        nodes |= BIT(model->node_of[reader]);
        EACH_BIT (poster, members & ~BIT(reader))
            for (unsigned key = 0; key < PLAN_KEYS; key++)
                exchange_key(model, reader, poster, key, exchange);
    }
    EACH_BIT (node, exchange == EXCHANGE_BARRIER ? 0 : nodes)
        state->heard_from[node] |= nodes;
}

/* Of whom the action stores or reads a value. The strangers' ranks are equal in their low byte. */
static unsigned add_subject(model_t *model, model_call_t *call)
{
    unsigned stranger = action_choice(model, TRAIT_STORE, 2 * STRANGERS);
    if (stranger < STRANGERS) {
        entry_add(&call->arguments, "proc: {nspace: elsewhere, rank: %u}",
                  1 + stranger * (UINT8_MAX + 1));
        return PLAN_PROCESSES + stranger;
    }
    if (action_has(model, TRAIT_NULL_PROC) && model_has_manual(model)) {
        call->requirement = strcmp(call->verb, "get") == 0 ? "get.null-proc" : "store.null-proc";
        return model->action->by;
    }
    entry_add(&call->arguments, "proc: %s", model_process(model, model->action->peer));
    return model->action->peer;
}

bool action_store(model_t *model, const plan_action_t *action)
{
    if (!model_is_idle(model, BIT(action->by) | BIT(action->peer)))
        return false;
    model_call_t call = {
        .verb = "store_internal", .by = BIT(action->by), .requirement = "store.retrievable"};
    const char *value = model_value(model);
    entry_add(&call.arguments, "key: stored, value: %s", value);
    MODEL_STATE(model, posted)->stored[action->by][add_subject(model, &call)] = value;
    model_write(model, &call);
    return true;
}

bool action_get_stored(model_t *model, const plan_action_t *action)
{
    struct posted_state *state = MODEL_STATE(model, posted);
    if (!model_is_idle(model, BIT(action->by) | BIT(action->peer)) ||
        state->stored_unsure[action->by] & BIT(action->peer))
        return false;
    model_call_t call = {.verb = "get",
                         .by = BIT(action->by),
                         .nb = action_has(model, TRAIT_NB),
                         .requirement = "store.by-process",
                         .decisive = true};
    entry_add(&call.arguments, "key: stored");
    unsigned subject = add_subject(model, &call);
    const char *value = state->stored[action->by][subject];
    if (value) {
        entry_add(&call.expect, "value: %s", value);
    } else if (subject < PLAN_PROCESSES && state->stored[subject][subject]) {
        call.requirement = "store.private";
        entry_add(&call.info, "immediate: true");
        entry_add(&call.expect, "status: [NOT_FOUND, EXISTS_OUTSIDE_SCOPE]");
        posted_note_fetch(model, action->by, subject);
    } else {
        free(call.arguments.data);
        return false;
    }
    model_write(model, &call);
    return true;
}
