/* Fences, which all their members name in the same way. */
#include "conformance/generate/model/actions.h"

static model_call_t fence_call(model_t *model, bits_t members, const char *procs,
                               const char *requirement)
{
    model_call_t call = call_of_action(model, "fence", members, requirement);
    if (procs)
        entry_add(&call.arguments, "procs: %s", procs);
    if (action_has(model, TRAIT_COLLECT))
        entry_add(&call.info, "collect_data: true");
    return call;
}

void fence_write(model_t *model, bits_t members, const char *procs, const char *requirement)
{
    if (action_has(model, TRAIT_REPEATED)) {
        model_call_t round = fence_call(model, members, procs, requirement);
        model_write_repeated(model, &round);
    }
    model_call_t call = fence_call(model, members, procs, requirement);
    model_write_collective(model, &call, requirement);
    posted_exchange(model, members,
                    action_has(model, TRAIT_COLLECT) ? EXCHANGE_COLLECTED : EXCHANGE_BARRIER);
}

/* The documents do not say what becomes of the caller's entry, so those members fence no more. */
static bool expire(model_t *model, bits_t members, const char *procs)
{
    if (bits_count(members) == 1 || model->spoilt_fence || !model_spend_long_wait(model))
        return false;
    model_call_t call = fence_call(model, BIT(bits_first(members)), procs, "fence.timeout");
    call_expect_expiry(&call, "ANY_ERROR");
    entry_add(&call.expect, "unsupported: [NOT_SUPPORTED]");
    model_write(model, &call);
    posted_exchange(model, members, EXCHANGE_FAILED);
    model->spoilt_fence = members;
    return true;
}

static void fail_in_host(model_t *model, bits_t members, const char *procs)
{
    model_call_t call = fence_call(model, members, procs, "fence.host-failure");
    model_write_text(model, NULL, "fault: {fail: fence}");
    entry_add(&call.expect, "status: ANY_ERROR");
    call.decisive = true;
    model_write(model, &call);
    posted_exchange(model, members, EXCHANGE_FAILED);
}

bool action_fence(model_t *model, const plan_action_t *action)
{
    bits_t members = model_idle_members(model);
    bool whole = action_has(model, TRAIT_WILDCARD);
    EACH_BIT (member, whole ? members : 0)
        members |= model_within(model, WITHIN_NAMESPACE, member);
    if (!model_is_idle(model, members) || members == model->spoilt_fence)
        return false;
    unsigned first = bits_first(members);
    bool one_job = !(members & ~model_within(model, WITHIN_NAMESPACE, first));
    const char *procs = model_processes(model, members), *requirement = "fence.subset";
    if (whole && one_job && action_choice(model, TRAIT_WILDCARD, 2)) {
        procs = NULL;
        requirement = "fence.null-procs";
    } else if (whole) {
        procs = model_wildcards(model, members);
        requirement = "fence.wildcard";
    }
    if (action_has(model, TRAIT_EXPIRES))
        return expire(model, members, procs);
    /* Only a fence across nodes has to reach the host, and a waiting one might take the fault. */
    if (action_has(model, TRAIT_HOST_FAILS) && model_may_defer(model) &&
        members & ~model_within(model, WITHIN_NODE, first))
        fail_in_host(model, members, procs);
    fence_write(model, members, procs, one_job ? requirement : "fence.namespaces");
    return true;
}

/* The usual way to a peer's value, which separate actions would seldom happen upon. */
bool action_exchange(model_t *model, const plan_action_t *action)
{
    if (action->by == action->peer || !(action->members & BIT(action->peer)) ||
        !action_post(model, action))
        return false;
    if (action_fence(model, action))
        action_get(model, action);
    return true;
}
