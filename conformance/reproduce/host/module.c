/* Which slots the host's module has: those that the case's calls can reach, in any library. */
#include "conformance/reproduce/host/plan.h"

#include "conformance/script/verb.h"
#include "sim/cluster/host_slots.h"
#include "sim/host/tool/tool.h"

REGISTRY_DECLARE(verbs);

/* What a library may call besides the slot that the verb's row names. */
static const struct {
    const char *function, *slot;
} further_slots[] = {
    {"PMIx_Group_construct", "notify_event"}, {"PMIx_Group_invite", "notify_event"},
    {"PMIx_Group_invite", "group"},           {"PMIx_Resolve_peers", "query"},
    {"PMIx_Resolve_nodes", "query"},          {"PMIx_Heartbeat", "monitor"},
    {"PMIx_Process_monitor", "notify_event"}, {"PMIx_IOF_deregister", "iof_pull"},
};

/* Slots of which later releases have a second form. */
static const char *const doubled_slots[] = {"tool_connected", "log"};

static uint64_t bit_of(const char *slot)
{
    int index = slot ? host_slot_index(slot) : -1;
    return index < 0 ? 0 : 1ULL << index;
}

static bool calls_function(const host_plan_t *plan, const char *function)
{
    return plan_names(plan, function) ||
           plan_names(plan, reproducer_format(plan->reproducer, "%s_nb", function));
}

static bool expects_upcall(const step_t *step, const void *plan)
{
    return step->kind == STEP_CALL &&
           step->expect[((const host_plan_t *)plan)->reproducer->profile]->upcall;
}

void plan_slots(host_plan_t *plan)
{
    const reproducer_t *reproducer = plan->reproducer;
    uint64_t slots = 0, of_handlers = bit_of("register_events") | bit_of("deregister_events");
    const verb_t *verb;
    REGISTRY_EACH (verbs, verb)
        if (plan_names(plan, verb->function))
            slots |= bit_of(verb->upcall);
    for (size_t i = 0; i < COUNT_OF(further_slots); i++)
        if (calls_function(plan, further_slots[i].function))
            slots |= bit_of(further_slots[i].slot);
    plan->watches = steps_find(&reproducer->scenario->steps, expects_upcall, plan);
    /* A library does without these unless the case is about them. */
    if (!plan->watches)
        slots &= ~of_handlers;
    slots &= ~(bit_of("direct_modex") | bit_of("client_connected2") | bit_of("client_finalized"));
    if (calls_function(plan, "PMIx_Get") && (plan->cluster->node_count > 1 || plan->watches))
        slots |= bit_of("direct_modex");
    if (plan->recording->loses)
        slots |= bit_of("client_finalized");
    if (cluster_has_tools(plan->cluster))
        slots |= bit_of("tool_connected");
    slots |= plan->recording->slots;
    for (size_t i = 0; i < COUNT_OF(doubled_slots); i++)
        if (slots & bit_of(doubled_slots[i]))
            slots |= bit_of(reproducer_format(plan->reproducer, "%s2", doubled_slots[i]));
    plan->slots = slots & ~plan->cluster->empty_slots;
}

const char *c_module(const host_plan_t *plan)
{
    bytes_t text = {0};
    for (const char *const *slot = host_slot_names; *slot; slot++) {
        bool second_form = (*slot)[strlen(*slot) - 1] == '2';
        if (plan_offers(plan, *slot))
            bytes_print(&text, "%s.%s = upcall_%s,\n%s",
                        second_form ? "#if PMIX_NUMERIC_VERSION >= 0x060100\n" : "", *slot, *slot,
                        second_form ? "#endif\n" : "");
    }
    const char *members = reproducer_keep(plan->reproducer, bytes_take(&text));
    return *members ? reproducer_format(plan->reproducer, "{\n%s}", members) : "{0}";
}
