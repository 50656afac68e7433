/* Groups, whose members are all in one session. */
#include "conformance/generate/model/actions.h"

typedef struct {
    bits_t members;      /* none, if the name is free */
    bool spoilt;         /* nothing says whether the name is free */
    bool ranked;         /* its ranks are surely in the order of the processes */
    const char *context; /* the variable that has its context id, or NULL */
} model_group_t;

struct group_state {
    model_group_t groups[PLAN_KEYS];
    /* A second handler for one of these events might be sent the first one again. */
    bool has_invited, has_left;
};

static model_group_t *group_of(model_t *model)
{
    return &MODEL_STATE(model, groups)->groups[model->action->key];
}

static const char *name_of(model_t *model)
{
    return model_name(model, "group", model->action->key);
}

const char *group_rank_of(model_t *model, unsigned reader, unsigned member)
{
    bits_t both = BIT(reader) | BIT(member);
    for (unsigned i = 0; i < PLAN_KEYS; i++) {
        const model_group_t *group = &MODEL_STATE(model, groups)->groups[i];
        if (group->ranked && (group->members & both) == both)
            return model_text(model, "{nspace: %s, rank: %u}", model_name(model, "group", i),
                              bits_count(group->members & (BIT(member) - 1)));
    }
    return NULL;
}

/* Those of the action who can form its group; none, if the name is not free. */
static bits_t founders(model_t *model)
{
    const model_group_t *group = group_of(model);
    if (group->members || group->spoilt || !model_is_idle(model, BIT(model->action->by)))
        return 0;
    return model_idle_members(model) & model_within(model, WITHIN_SESSION, model->action->by);
}

static model_call_t group_call(model_t *model, const char *verb, bits_t by, const char *requirement)
{
    model_call_t call = call_of_action(model, verb, by, requirement);
    call.nb = action_has(model, TRAIT_RARE_NB);
    entry_add(&call.arguments, "grp: %s", name_of(model));
    return call;
}

static model_call_t construct_call(model_t *model, bits_t by, bits_t members,
                                   const char *requirement)
{
    model_call_t call = group_call(model, "group_construct", by, requirement);
    entry_add(&call.arguments, "procs: %s", model_processes(model, members));
    if (action_has(model, TRAIT_CONTEXT_ID))
        entry_add(&call.info, "group_assign_context_id: true");
    return call;
}

/* Other groups come and go first. */
static void churn(model_t *model, bits_t members)
{
    static const char *const verbs[] = {"group_construct", "group_destruct"};
    model_begin_repeat(model);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        model_call_t call = {.verb = verbs[i],
                             .by = members,
                             .nb = action_has(model, TRAIT_RARE_NB),
                             .requirement = i ? "group.destruct-waits" : "group.construct-waits"};
        entry_add(&call.arguments, "grp: \"passing%u.${i}\"", model->action->serial);
        if (!i)
            entry_add(&call.arguments, "procs: %s, info: {group_assign_context_id: true}",
                      model_processes(model, members));
        model_write(model, &call);
    }
    model_end_repeat(model);
}

/* The processes of one node call, and the others never do; or the host fails the construct. */
static bool construct_in_vain(model_t *model, bits_t members)
{
    bits_t near = members & model_within(model, WITHIN_NODE, model->action->by);
    bool expires = action_has(model, TRAIT_EXPIRES);
    if (near == members || !(expires ? model_spend_long_wait(model) : model_may_defer(model)))
        return false;
    model_call_t call =
        construct_call(model, expires ? near : members, members,
                       expires ? "group.construct-timeout" : "group.upcall-failure");
    if (!expires) {
        model_write_text(model, NULL, "fault: {fail: group}");
        entry_add(&call.expect, "status: ANY_ERROR");
    } else if (action_has(model, TRAIT_OPTIONAL)) {
        call.requirement = "group.construct-optional-timeout";
        entry_add(&call.info, "group_optional: true");
        call_expect_expiry(&call, "[SUCCESS, PARTIAL_SUCCESS]");
    } else {
        call_expect_expiry(&call, "ANY_ERROR");
    }
    model_write(model, &call);
    posted_exchange(model, members, EXCHANGE_UNSURE);
    group_of(model)->spoilt = true;
    return true;
}

static void expect_context_id(model_t *model, model_call_t *call, bits_t members)
{
    bits_t session = model_within(model, WITHIN_SESSION, bits_first(members));
    bytes_t tests = {0};
    entry_add(&tests, "{type: size}");
    for (const model_group_t *other = model->groups->groups;
         other < model->groups->groups + PLAN_KEYS; other++)
        /* One that is still being constructed has not saved its id. */
        if (other->members & session && other->context && model_is_idle(model, other->members))
            entry_add(&tests, "{not: \"${%s}\"}", other->context);
    entry_add(&call->expect, "values: {group_context_id: {all_of: [%s]}}", tests.data);
    free(tests.data);
    group_of(model)->context = model_text(model, "id%u", model->action->serial);
    entry_add(&call->beside, "save: {%s: values.group_context_id}", group_of(model)->context);
    call->requirement = "group.context-id";
    call->decisive = true;
}

static void expect_reversed_members(model_t *model, model_call_t *call, bits_t members)
{
    bytes_t order = {0};
    for (unsigned process = PLAN_PROCESSES; process-- > 0;)
        if (members & BIT(process))
            bytes_join(&order, ", ", model_process(model, process));
    entry_add(&call->info, "group_final_membership_order: [%s]", order.data);
    entry_add(&call->expect, "values: {group_membership: [%s]}", order.data);
    free(order.data);
    call->requirement = "group.membership-order";
    call->decisive = true;
}

/* The others name the added one only in a directive, and wait for it. */
static void construct_with_added(model_t *model, bits_t members, unsigned added)
{
    bits_t leaders = members & ~BIT(added);
    model_call_t call = construct_call(model, leaders, leaders, "group.add-members");
    entry_add(&call.info, "group_add_members: [%s]", model_process(model, added));
    call_expect_waiting(&call);
    model_write(model, &call);
    model_begin_later(model, members);
    call = group_call(model, "group_construct", BIT(added), "group.add-members");
    model_write(model, &call);
    model_end_later(model, leaders);
}

bool action_construct(model_t *model, const plan_action_t *action)
{
    bits_t members = founders(model);
    if (!members)
        return false;
    if (action_has(model, TRAIT_EXPIRES) || action_has(model, TRAIT_HOST_FAILS))
        return construct_in_vain(model, members);
    if (action_has(model, TRAIT_REPEATED))
        churn(model, members);
    model_group_t *group = group_of(model);
    *group = (model_group_t){0};
    exchange_t exchange = EXCHANGE_UNSURE;
    if (action_has(model, TRAIT_ADDED) && model_has_manual(model) && model_may_defer(model) &&
        bits_count(members) > 1) {
        construct_with_added(model, members, action->by);
    } else {
        model_call_t call = construct_call(model, members, members, "group.construct-subset");
        bool reordered = action_has(model, TRAIT_REORDERED) && model_has_manual(model);
        if (reordered)
            expect_reversed_members(model, &call, members);
        else if (action_has(model, TRAIT_CONTEXT_ID))
            expect_context_id(model, &call, members);
        /* A context id qualifies what the members share, so a plain get need not find it. */
        if (!action_has(model, TRAIT_CONTEXT_ID) && !action_has(model, TRAIT_REPEATED))
            exchange = EXCHANGE_GROUP;
        group->ranked =
            !reordered && !(members & ~model_within(model, WITHIN_NAMESPACE, action->by));
        model_write_collective(model, &call, "group.construct-waits");
    }
    group->members = members;
    posted_exchange(model, members, exchange);
    return true;
}

bool action_destruct(model_t *model, const plan_action_t *action)
{
    model_group_t *group = group_of(model);
    /* While it waits, its name could not be taken by others. */
    bool frees_name = model_has_manual(model) && !action_has(model, TRAIT_LATE) && !group->spoilt;
    if (!model_is_idle(model, group->members))
        return false;
    model_call_t call = group_call(model, "group_destruct", group->members, "group.destruct-waits");
    model_write_collective(model, &call, call.requirement);
    *group = (model_group_t){.spoilt = !frees_name};
    return true;
}

bool action_group_fence(model_t *model, const plan_action_t *action)
{
    bits_t members = group_of(model)->members;
    if (!model_is_idle(model, members) || members == model->spoilt_fence)
        return false;
    fence_write(model, members, model_text(model, "[{nspace: %s, rank: wildcard}]", name_of(model)),
                "group.translated");
    return true;
}

/* Both write a step about a handler that is named as its event is. */

static void listen_for(model_t *model, bits_t processes, const char *event)
{
    model_call_t call = {.verb = "register_event_handler",
                         .by = processes,
                         .requirement = "event.register-blocking"};
    entry_add(&call.arguments, "name: %s, codes: %s", event, event);
    model_write(model, &call);
}

static void await_news(model_t *model, bits_t processes, const char *event, const char *requirement)
{
    model_call_t call = {
        .verb = "await_event", .by = processes, .requirement = requirement, .decisive = true};
    entry_add(&call.arguments, "handler: %s, timeout: 3s", event);
    model_write(model, &call);
}

static model_call_t answer_call(model_t *model, bits_t by, const char *requirement)
{
    model_call_t call = group_call(model, "group_join", by, requirement);
    entry_add(&call.arguments, "leader: %s", model_process(model, model->action->by));
    return call;
}

bool action_invite(model_t *model, const plan_action_t *action)
{
    bits_t members = founders(model), leader = BIT(action->by), invited = members & ~leader;
    if (!invited || model->groups->has_invited || !model_may_defer(model))
        return false;
    bits_t declines =
        action_has(model, TRAIT_DECLINE) && model_has_manual(model) && bits_count(invited) > 1
            ? BIT(bits_first(invited))
            : 0;
    listen_for(model, invited, "GROUP_INVITED");
    model_call_t call = group_call(model, "group_invite", leader,
                                   declines ? "group.invite-optional" : "group.invite-waits");
    entry_add(&call.arguments, "procs: %s", model_processes(model, members));
    if (declines) {
        entry_add(&call.info, "group_optional: true");
        entry_add(&call.expect, "status: [SUCCESS, PARTIAL_SUCCESS]");
    }
    call.background = true;
    model_write(model, &call);
    await_news(model, invited, "GROUP_INVITED", "group.invited");
    if (declines) {
        call = answer_call(model, declines, "group.join-decline-returns");
        entry_add(&call.arguments, "opt: decline");
        model_write(model, &call);
    }
    call = answer_call(model, invited & ~declines, "group.join-results");
    if (declines)
        entry_add(&call.expect, "status: [SUCCESS, PARTIAL_SUCCESS]");
    /* The Standard promises the membership only to a callback. */
    if (call.nb || model_has_manual(model))
        entry_add(&call.expect, "values: {group_membership: {members: %s}}",
                  model_processes(model, members & ~declines));
    else
        call.requirement = "group.join-waits";
    model_write_collective(model, &call, "group.join-waits");
    model_begin_later(model, members);
    model_end_later(model, leader);
    model->groups->has_invited = true;
    *group_of(model) = (model_group_t){.members = members & ~declines};
    posted_exchange(model, members, EXCHANGE_UNSURE);
    return true;
}

bool action_leave(model_t *model, const plan_action_t *action)
{
    model_group_t *group = group_of(model);
    bits_t others = group->members & ~BIT(action->by);
    if (!model_is_idle(model, group->members) || others == group->members || !others ||
        model->groups->has_left)
        return false;
    listen_for(model, others, "GROUP_LEFT");
    model_call_t call = group_call(model, "group_leave", BIT(action->by), "group.leave-local");
    model_write(model, &call);
    await_news(model, others, "GROUP_LEFT", "group.leave-event");
    model->groups->has_left = true;
    *group = (model_group_t){.members = others, .spoilt = true};
    return true;
}
