/* Registering and deregistering handlers. */
#include "conformance/generate/model/handlers.h"

static const struct {
    const char *directive, *requirement;
} places[PLACED_COUNT] = {
    [PLACED_ANYWHERE] = {NULL, "event.category-order"},
    [PLACED_FIRST] = {"event_hdlr_first", "event.first"},
    [PLACED_LAST] = {"event_hdlr_last", "event.last"},
    [PLACED_FIRST_IN_CATEGORY] = {"event_hdlr_first_in_category", "event.first-in-category"},
    [PLACED_LAST_IN_CATEGORY] = {"event_hdlr_last_in_category", "event.last-in-category"},
    [PLACED_IN_FRONT] = {"event_hdlr_prepend", "event.prepend"},
    [PLACED_BEHIND] = {"event_hdlr_append", "event.append"},
    [PLACED_BEFORE] = {"event_hdlr_before", "event.before"},
    [PLACED_AFTER] = {"event_hdlr_after", "event.after"}};

const char *handler_place_requirement(const model_handler_t *handler)
{
    return places[handler->place].requirement;
}

/* A lower tier runs first, whenever its handlers were registered. */
static int tier_of(const model_handler_t *handler)
{
    enum { TIERS_PER_CATEGORY = 3 };

    if (handler->place == PLACED_FIRST || handler->place == PLACED_LAST)
        return handler->place == PLACED_FIRST ? INT16_MIN : INT16_MAX;
    return (int)handler->category * TIERS_PER_CATEGORY +
           (handler->place == PLACED_LAST_IN_CATEGORY) -
           (handler->place == PLACED_FIRST_IN_CATEGORY);
}

bool handler_precedes(const struct event_state *state, unsigned one, unsigned other)
{
    const model_handler_t *first = &state->handlers[one], *second = &state->handlers[other];
    if (tier_of(first) != tier_of(second))
        return tier_of(first) < tier_of(second);
    return second->ahead & BIT(one) || first->behind & BIT(other);
}

model_call_t handler_await(bits_t processes, unsigned code, const model_handler_t *handler,
                           const char *requirement)
{
    model_call_t call = {
        .verb = "await_event", .by = processes, .requirement = requirement, .decisive = true};
    if (handler)
        entry_add(&call.arguments, "handler: h%u", handler->serial);
    entry_add(&call.arguments, "codes: %u, timeout: 3s", FIRST_CODE + code);
    return call;
}

static handler_place_t chosen_place(const model_t *model)
{
    static const struct {
        trait_t trait;
        handler_place_t places[2];
    } by_trait[] = {{TRAIT_NEIGHBOUR, {PLACED_BEFORE, PLACED_AFTER}},
                    {TRAIT_ENDS_OF_CHAIN, {PLACED_FIRST, PLACED_LAST}},
                    {TRAIT_ENDS_OF_CATEGORY, {PLACED_FIRST_IN_CATEGORY, PLACED_LAST_IN_CATEGORY}},
                    {TRAIT_ENDS_OF_LIST, {PLACED_IN_FRONT, PLACED_BEHIND}}};

    for (size_t i = 0; i < COUNT_OF(by_trait); i++)
        if (action_has(model, by_trait[i].trait))
            return by_trait[i].places[action_choice(model, by_trait[i].trait, 2)];
    return PLACED_ANYWHERE;
}

/* A default handler may also get events that the model knows nothing of, so it does not end their
 * chains or go with the first of them. */
static model_handler_t chosen_handler(const model_t *model, bits_t owners)
{
    const plan_action_t *action = model->action;
    unsigned code = action->serial / ACTIONS_PER_CODE + 1;
    bool is_default = action_has(model, TRAIT_DEFAULT);
    model_handler_t handler = {
        .serial = action->serial,
        .owners = owners,
        .codes = BIT(code),
        .place = chosen_place(model),
        .completes = action_has(model, TRAIT_COMPLETES) && !is_default,
        .has_results = action_has(model, TRAIT_RESULTS),
        .oneshot = action_has(model, TRAIT_ONESHOT) && !is_default && model_has_manual(model),
        .minds_source = action_has(model, TRAIT_SOURCE),
        .minds_affected = action_has(model, TRAIT_AFFECTED),
        .sources = action_choice(model, TRAIT_SOURCE, 2) ? WITHIN_PROCESS : WITHIN_NAMESPACE,
        .affected = action->peer};
    if (is_default) {
        handler.category = CATEGORY_DEFAULT;
        handler.codes = UINT32_MAX;
    } else if (action_has(model, TRAIT_SEVERAL) || action_has(model, TRAIT_CROWDED)) {
        handler.category = CATEGORY_MULTI;
        handler.codes |= BIT(code + 1);
    }
    return handler;
}

/* Puts it beside the newest handler of its tier that all its owners have, and gives that. */
static const model_handler_t *place_beside(const struct event_state *state,
                                           model_handler_t *handler)
{
    unsigned found = state->count;
    for (unsigned i = 0; i < state->count; i++)
        if (!(handler->owners & ~state->handlers[i].owners) &&
            tier_of(&state->handlers[i]) == tier_of(handler))
            found = i;
    if (found == state->count)
        return NULL;
    for (unsigned i = 0; i < state->count; i++) {
        handler->ahead |= handler_precedes(state, i, found) ? BIT(i) : 0;
        handler->behind |= handler_precedes(state, found, i) ? BIT(i) : 0;
    }
    *(handler->place == PLACED_AFTER ? &handler->ahead : &handler->behind) |= BIT(found);
    return &state->handlers[found];
}

/* Those of its owners in which its place is one that only one handler can have, and is taken. */
static bits_t place_taken_in(const struct event_state *state, const model_handler_t *handler)
{
    bits_t taken = 0;
    bool single = handler->place >= PLACED_FIRST && handler->place <= PLACED_LAST_IN_CATEGORY;
    for (unsigned i = 0; single && i < state->count; i++)
        if (tier_of(&state->handlers[i]) == tier_of(handler))
            taken |= state->handlers[i].owners & handler->owners;
    return taken;
}

/* Whether some earlier event might be sent to it, but for one that surely will be. */
static bool meets_old_event(const struct event_state *state, const model_handler_t *handler)
{
    bool plain = !handler->minds_source && !handler->minds_affected && !handler->oneshot;
    EACH_BIT (owner, handler->owners) {
        if (handler->category == CATEGORY_DEFAULT && state->raised_for_default[owner])
            return true;
        EACH_BIT (code, handler->category == CATEGORY_DEFAULT ? 0 : handler->codes)
            if (state->raised[owner] & BIT(code) && !(plain && state->kept_for[code] & BIT(owner)))
                return true;
    }
    return false;
}

static model_call_t registration(model_t *model, const model_handler_t *handler,
                                 const model_handler_t *neighbour)
{
    bool nb = action_has(model, TRAIT_NB);
    model_call_t call = {.verb = "register_event_handler",
                         .by = handler->owners,
                         .nb = nb,
                         .requirement = nb ? "event.register-callback" : "event.register-blocking"};
    if (handler->place != PLACED_ANYWHERE)
        call.requirement = handler_place_requirement(handler);
    entry_add(&call.arguments, "name: h%u", handler->serial);
    unsigned code = FIRST_CODE + bits_first(handler->codes);
    if (handler->category == CATEGORY_SINGLE)
        entry_add(&call.arguments, "codes: %u", code);
    else if (handler->category == CATEGORY_MULTI)
        entry_add(&call.arguments, "codes: [%s%u, %u]",
                  action_has(model, TRAIT_CROWDED) ? "\"${n=8001..8260}\", " : "", code, code + 1);
    if (handler->completes)
        entry_add(&call.arguments, "returns: EVENT_ACTION_COMPLETE");
    if (handler->has_results)
        entry_add(&call.arguments, "results: {r%u: done}", handler->serial);
    if (neighbour)
        entry_add(&call.info, "%s: h%u", places[handler->place].directive, neighbour->serial);
    else if (handler->place != PLACED_ANYWHERE)
        entry_add(&call.info, "%s: true", places[handler->place].directive);
    if (handler->oneshot)
        entry_add(&call.info, "event_oneshot: true");
    if (handler->minds_source)
        entry_add(&call.info, "range: %s", within_names[handler->sources]);
    if (handler->minds_affected)
        entry_add(&call.info, "event_affected_proc: %s", model_process(model, handler->affected));
    return call;
}

/* Handlers come and go, to use up references. */
static void churn(model_t *model, bits_t owners)
{
    static const char *const verbs[] = {"register_event_handler", "deregister_event_handler"};
    model_begin_repeat(model);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        model_call_t call = {.verb = verbs[i],
                             .by = owners,
                             .nb = action_has(model, TRAIT_NB),
                             .requirement = i ? "event.deregister" : "event.distinct-references"};
        entry_add(&call.arguments, "name: passing%s", i ? "" : ", codes: 8000");
        model_write(model, &call);
    }
    model_end_repeat(model);
}

static void await_kept_events(model_t *model, const model_handler_t *handler)
{
    struct event_state *state = model->events;
    EACH_BIT (code, handler->category == CATEGORY_DEFAULT ? 0 : handler->codes) {
        bits_t late = state->kept_for[code] & handler->owners;
        if (!late)
            continue;
        model_call_t call = handler_await(late, code, handler, "event.cached");
        entry_add(&call.expect, "%s", state->kept[code]);
        model_write(model, &call);
        state->kept_for[code] &= ~late;
    }
}

static bool register_in_taken_place(model_t *model, model_handler_t *handler, bits_t taken)
{
    if (handler->place != PLACED_FIRST && handler->place != PLACED_LAST)
        return false;
    handler->owners = taken;
    model_call_t call = registration(model, handler, NULL);
    call.requirement = "event.place-taken";
    entry_add(&call.expect, "status: ANY_ERROR");
    model_write(model, &call);
    handler->owners = 0;
    model->events->count++;
    return true;
}

bool action_register(model_t *model, const plan_action_t *action)
{
    struct event_state *state = MODEL_STATE(model, events);
    bits_t owners = model_idle_members(model);
    if (!owners || !model_is_idle(model, BIT(action->peer)) || state->count == PLAN_HANDLERS)
        return false;
    model_handler_t *handler = &state->handlers[state->count];
    *handler = chosen_handler(model, owners);
    if (meets_old_event(state, handler))
        return false;
    if (place_taken_in(state, handler))
        return register_in_taken_place(model, handler, place_taken_in(state, handler));
    const model_handler_t *neighbour = NULL;
    if (handler->place >= PLACED_BEFORE && !(neighbour = place_beside(state, handler)))
        return false;
    if (handler->place == PLACED_IN_FRONT || handler->place == PLACED_BEHIND)
        *(handler->place == PLACED_BEHIND ? &handler->ahead : &handler->behind) =
            BIT(state->count) - 1;
    if (action_has(model, TRAIT_REPEATED))
        churn(model, owners);
    state->count++;
    model_call_t call = registration(model, handler, neighbour);
    model_write(model, &call);
    await_kept_events(model, handler);
    return true;
}

/* It takes one of the newest handlers, whose events are still to come. */
bool action_deregister(model_t *model, const plan_action_t *action)
{
    enum { NEWEST = 3 };

    struct event_state *state = MODEL_STATE(model, events);
    unsigned age = action_choice(model, TRAIT_COUNT, NEWEST);
    if (age >= state->count)
        return false;
    model_handler_t *handler = &state->handlers[state->count - 1 - age];
    model_call_t call = {.verb = "deregister_event_handler",
                         .by = handler->owners & model_idle_members(model),
                         .nb = action_has(model, TRAIT_NB),
                         .requirement = "event.deregister"};
    if (!call.by)
        return false;
    handler->owners &= ~call.by;
    handler->former_owners |= call.by;
    handler->removal = call.requirement;
    entry_add(&call.arguments, "name: h%u", handler->serial);
    model_write(model, &call);
    return true;
}
