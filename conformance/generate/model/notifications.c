/* Which handlers an event calls, in which order, and which it does not. */
#include "conformance/generate/model/handlers.h"

typedef struct {
    unsigned code;
    const char *range, *range_requirement;
    bits_t reached;
    bool stays; /* in its process */
    bool non_default, has_affected;
    bytes_t infos;
} model_event_t;

/* What the event does in one process. */
typedef struct {
    unsigned ordered[PLAN_HANDLERS], ordered_count; /* the handlers that run first, in this order */
    bits_t unordered;                               /* and those that run after them */
    bits_t run;
    const char *silence;                 /* a requirement that keeps some handler from running */
    const char *kept_out[PLAN_HANDLERS]; /* and the one for each of those */
    bool open;
} handler_chain_t;

/* Some launchers end the job when their own default handler gets an event. So one that leaves its
 * process is kept from default handlers. */
static model_event_t chosen_event(model_t *model)
{
    static const char *const requirements[WITHIN_COUNT] = {
        "event.range-proc-local", "event.range-local", "event.range-namespace",
        "event.range-session", "event.range-global"};
    const plan_action_t *action = model->action;
    within_t range = action_has(model, TRAIT_RANGE) ? action->range : WITHIN_PROCESS;
    model_event_t event = {.code = action->serial / ACTIONS_PER_CODE +
                                   (action_has(model, TRAIT_EARLY) ? 2 : 0),
                           .range = within_names[range],
                           .range_requirement = requirements[range],
                           .reached = model_within(model, range, action->by),
                           .has_affected = plan_has(model, TRAIT_AFFECTED)};
    if (action_has(model, TRAIT_CUSTOM)) {
        event.range = "custom";
        event.range_requirement = "event.range-custom";
        event.reached = action->members & model->living & ~BIT(action->by);
    } else if (action_has(model, TRAIT_FOR_HOST)) {
        event.range = "rm";
        event.range_requirement = "event.range-rm";
        event.reached = 0;
    }
    event.stays = event.range == within_names[WITHIN_PROCESS];
    event.non_default =
        !event.stays || (plan_has(model, TRAIT_DEFAULT) && action_choice(model, TRAIT_DEFAULT, 2));
    return event;
}

/* NULL if the handler hears the event. */
static const char *kept_from(const model_t *model, const model_event_t *event,
                             const model_handler_t *handler, unsigned process)
{
    if (!(handler->owners & BIT(process)))
        return handler->removal;
    if (handler->category == CATEGORY_DEFAULT && event->non_default)
        return "event.non-default";
    if (!(event->reached & BIT(process)))
        return event->range_requirement;
    if (handler->minds_source &&
        !(model_within(model, handler->sources, process) & BIT(model->action->by)))
        return "event.source-range";
    if (handler->minds_affected && handler->affected != model->action->peer)
        return "event.affected-filter";
    return NULL;
}

/* The one of them that surely runs first, or PLAN_HANDLERS. */
static unsigned first_of(const struct event_state *state, bits_t handlers)
{
    EACH_BIT (candidate, handlers) {
        bool leads = true;
        EACH_BIT (other, handlers & ~BIT(candidate))
            leads &= handler_precedes(state, candidate, other);
        if (leads)
            return candidate;
    }
    return PLAN_HANDLERS;
}

static void order_chain(const struct event_state *state, handler_chain_t *chain)
{
    for (unsigned next; (next = first_of(state, chain->unordered)) != PLAN_HANDLERS;) {
        chain->ordered[chain->ordered_count++] = next;
        chain->run |= BIT(next);
        chain->unordered &= ~BIT(next);
        if (state->handlers[next].completes && chain->unordered) {
            chain->silence = "event.chain-complete";
            EACH_BIT (index, chain->unordered)
                chain->kept_out[index] = chain->silence;
            chain->unordered = 0;
        }
    }
    chain->run |= chain->unordered;
    EACH_BIT (index, chain->unordered)
        chain->open |= state->handlers[index].completes;
}

static handler_chain_t chain_in(const model_t *model, const model_event_t *event, unsigned process)
{
    const struct event_state *state = model->events;
    handler_chain_t chain = {0};
    bool specific = false, general = false;
    for (unsigned i = 0; i < state->count; i++) {
        const model_handler_t *handler = &state->handlers[i];
        if (!((handler->owners | handler->former_owners) & BIT(process)) ||
            !(handler->codes & BIT(event->code)))
            continue;
        const char *silence = chain.kept_out[i] = kept_from(model, event, handler, process);
        /* A handler that is still there is likelier to be called than one that has gone. */
        if (!silence)
            chain.unordered |= BIT(i);
        else if (!chain.silence || handler->owners & BIT(process))
            chain.silence = silence;
        if (handler->category == CATEGORY_DEFAULT)
            general |= !silence;
        else
            specific |= (handler->owners & BIT(process)) != 0;
    }
    order_chain(state, &chain);
    /* The manual can be read as skipping default handlers when another has the code. Nothing says
     * whether a process hears its own event from the server. */
    chain.open |= (specific && general && model->plan->profile == PROFILE_MANUAL) ||
                  (process == model->action->by && !event->stays && specific);
    return chain;
}

static const char *call_requirement(const model_t *model, const model_event_t *event,
                                    const model_handler_t *handler, bool has_rival)
{
    if (handler->minds_source)
        return "event.source-range";
    if (has_rival || handler->place != PLACED_ANYWHERE)
        return handler_place_requirement(handler);
    if (handler->category == CATEGORY_DEFAULT)
        return "event.default-handler";
    if (action_has(model, TRAIT_LARGE) || action_has(model, TRAIT_CROWDED))
        return "event.attributes";
    return event->stays ? "event.matching-codes" : event->range_requirement;
}

/* A host need not carry events between nodes at all. */
static const char *event_expectation(model_t *model, const model_event_t *event, bits_t hearers)
{
    unsigned source = model->action->by;
    return model_text(
        model, "source: %s, values: {%s}%s", model_process(model, source), event->infos.data,
        hearers & ~model_within(model, WITHIN_NODE, source) ? ", unsupported: [TIMEOUT]" : "");
}

/* The newest of them with a place of its own is the likeliest to have been put in the wrong one. */
static const model_handler_t *placed_last(const struct event_state *state, bits_t handlers,
                                          unsigned otherwise)
{
    EACH_BIT (index, handlers)
        if (state->handlers[index].place != PLACED_ANYWHERE)
            otherwise = index;
    return &state->handlers[otherwise];
}

/* A handler that should not run may do so at any step that takes the next call. */
static const model_suspect_t *intruders_of(model_t *model, const handler_chain_t *chain)
{
    const struct event_state *state = model->events;
    model_suspect_t *intruders = model_keep(model, (state->count + 2) * sizeof(*intruders));
    /* The harness complains of such a call at whichever step is under way. */
    intruders[0] = (model_suspect_t){"after it had been deregistered", "event.deregister"};
    for (unsigned i = 0, count = 1; i < state->count; i++)
        if (chain->kept_out[i])
            intruders[count++] =
                (model_suspect_t){model_text(model, "handler \"h%u\"", state->handlers[i].serial),
                                  chain->kept_out[i]};
    return intruders;
}

static void await_chain(model_t *model, const model_event_t *event, const handler_chain_t *chain,
                        bits_t hearers)
{
    const struct event_state *state = model->events;
    const char *expected = event_expectation(model, event, hearers);
    const model_suspect_t *intruders = intruders_of(model, chain);
    bytes_t results = {0};
    bits_t left = chain->run;
    for (unsigned i = 0; left; i++) {
        bool ordered = i < chain->ordered_count;
        unsigned index = ordered ? chain->ordered[i] : bits_first(left);
        const model_handler_t *handler = &state->handlers[index];
        model_call_t call = handler_await(hearers, event->code, ordered ? NULL : handler,
                                          call_requirement(model, event,
                                                           ordered && !handler->minds_source
                                                               ? placed_last(state, left, index)
                                                               : handler,
                                                           ordered && bits_count(left) > 1));
        call.suspects = intruders;
        entry_add(&call.expect, "handler: h%u, %s", handler->serial, expected);
        if (results.size)
            entry_add(&call.expect, "results: {%s}", results.data);
        if (ordered && handler->has_results)
            entry_add(&results, "r%u: done", handler->serial);
        model_write(model, &call);
        left &= ~BIT(index);
    }
    free(results.data);
}

/* A short wait can miss a call that comes late, but never fails a target that makes none. */
static void await_silence(model_t *model, const model_event_t *event, const handler_chain_t *chain,
                          bits_t processes)
{
    model_call_t call = {.verb = "await_event",
                         .by = processes,
                         .requirement = chain->silence ? chain->silence : "event.matching-codes",
                         .suspects = intruders_of(model, chain)};
    entry_add(&call.arguments, "codes: %u, timeout: 10ms", FIRST_CODE + event->code);
    entry_add(&call.expect, "status: TIMEOUT");
    model_write(model, &call);
}

typedef void chain_step_fn(model_t *model, const model_event_t *event, const handler_chain_t *chain,
                           bits_t processes);

/* Processes in which the event does the same share their steps. */
static void for_each_chain(model_t *model, const model_event_t *event,
                           const handler_chain_t *chains, chain_step_fn *write)
{
    for (bits_t left = model->living; left;) {
        handler_chain_t shared = chains[bits_first(left)];
        bits_t alike = 0;
        EACH_BIT (process, left)
            if (chains[process].run == shared.run && chains[process].silence == shared.silence)
                alike |= BIT(process);
        EACH_BIT (process, alike)
            for (unsigned i = 0; i < PLAN_HANDLERS; i++)
                if (!shared.kept_out[i])
                    shared.kept_out[i] = chains[process].kept_out[i];
        if (shared.run || shared.silence)
            write(model, event, &shared, alike);
        left &= ~alike;
    }
}

static void add_infos(model_t *model, model_event_t *event)
{
    if (action_has(model, TRAIT_CROWDED))
        entry_add(&event->infos, "\"app.k${n=1..260}\": x");
    if (action_has(model, TRAIT_BINARY))
        entry_add(&event->infos, "app.data: %s", model_value(model));
    else
        entry_add(&event->infos, "event_text_message: %s", model_value(model));
    if (event->has_affected)
        entry_add(&event->infos, "event_affected_proc: %s",
                  model_process(model, model->action->peer));
}

static void write_notification(model_t *model, const model_event_t *event)
{
    const plan_action_t *action = model->action;
    bool nb = action_has(model, event->stays ? TRAIT_RARE_NB : TRAIT_NB);
    model_call_t call = {.verb = "notify_event",
                         .by = BIT(action->by),
                         .nb = nb,
                         .requirement = nb ? "event.notify-callback" : event->range_requirement};
    entry_add(&call.arguments, "status: %u, source: %s, range: %s", FIRST_CODE + event->code,
              model_process(model, action->by), event->range);
    if (event->non_default)
        entry_add(&call.info, "event_non_default: true");
    if (action_has(model, TRAIT_CUSTOM))
        entry_add(&call.info, "event_custom_range: {proc: %s}",
                  model_processes(model, event->reached));
    entry_add(&call.info, "%s", event->infos.data);
    model_write(model, &call);
}

static void note_delivery(model_t *model, const model_event_t *event, const handler_chain_t *chains)
{
    struct event_state *state = model->events;
    unsigned source = model->action->by;
    bits_t kept_for = 0;
    EACH_BIT (process, (event->reached | BIT(source)) & model->living) {
        if (process != source && !(state->raised[process] & BIT(event->code)) &&
            !chains[process].run && !chains[process].silence && !action_has(model, TRAIT_REPEATED))
            kept_for |= BIT(process);
        state->raised[process] |= BIT(event->code);
        state->raised_for_default[process] |= event->non_default ? 0 : BIT(event->code);
        EACH_BIT (index, chains[process].run) {
            model_handler_t *handler = &state->handlers[index];
            if (!handler->oneshot)
                continue;
            handler->owners &= ~BIT(process);
            handler->former_owners |= BIT(process);
            handler->removal = "event.oneshot";
        }
    }
    state->kept_for[event->code] = kept_for;
    state->kept[event->code] = event_expectation(model, event, kept_for);
}

bool action_notify(model_t *model, const plan_action_t *action)
{
    const struct event_state *state = MODEL_STATE(model, events);
    model_event_t event = chosen_event(model);
    handler_chain_t chains[PLAN_PROCESSES] = {0};
    bool matters = action_has(model, TRAIT_EARLY) && !event.stays;
    if (!model_is_idle(model, BIT(action->by) | BIT(action->peer)) ||
        (action_has(model, TRAIT_CUSTOM) && !event.reached))
        return false;
    EACH_BIT (process, model->living) {
        const handler_chain_t *chain = &chains[process];
        chains[process] = chain_in(model, &event, process);
        bool takes_part = chain->run || chain->silence;
        if (chain->open || (takes_part && !model_is_idle(model, BIT(process))))
            return false;
        EACH_BIT (index, action_has(model, TRAIT_REPEATED) ? chain->run : 0)
            if (state->handlers[index].oneshot)
                return false;
        matters |= chain->run || (takes_part && (!event.stays || process == action->by));
    }
    if (!matters)
        return false;
    add_infos(model, &event);
    model_begin_repeat(model);
    write_notification(model, &event);
    for_each_chain(model, &event, chains, await_chain);
    model_end_repeat(model);
    for_each_chain(model, &event, chains, await_silence);
    note_delivery(model, &event, chains);
    free(event.infos.data);
    return true;
}
