#include "conformance/reproduce/host/plan.h"

#include "conformance/script/verb.h"
#include "sim/cluster/host_slots.h"

#include <ctype.h>
#include <pmixsim/second.h>

static bool is_in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || letter == '"';
}

bool plan_names(const host_plan_t *plan, const char *name)
{
    for (const char *at = plan->steps; (at = strstr(at, name)); at++)
        if ((at == plan->steps || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)]))
            return true;
    return false;
}

bool plan_offers(const host_plan_t *plan, const char *slot)
{
    return plan->slots >> host_slot_index(slot) & 1;
}

const char *c_process(reproducer_t *reproducer, uint32_t process)
{
    const cluster_t *cluster = reproducer->cluster;
    if (process >= FIRST_DAEMON)
        return c_string(reproducer, cluster->nodes[process - FIRST_DAEMON].name);
    return c_string(reproducer, reproducer_keep(reproducer, process_name(cluster, process)));
}

const char *c_await_moment(reproducer_t *reproducer, moment_t moment)
{
    /* Real processes need longer than simulated ones to act on the step. */
    const vtime_t least = SECOND / 10, millisecond = SECOND / 1000;
    vtime_t since = moment.since < least ? least : moment.since / millisecond * millisecond;
    return reproducer_format(reproducer, "await_step(%u);\npause_for(%s);\n",
                             moment.step ? reproducer_step_number(reproducer, moment.step) : 0,
                             c_seconds(reproducer, since));
}

const char *c_add_info(reproducer_t *reproducer, const char *list, const pmix_info_t *info)
{
    const char *value = c_item(reproducer, PMIX_VALUE, &info->value);
    /* Every process runs as the real user. */
    if (PMIX_CHECK_KEY(info, PMIX_USERID))
        value = "VALUE(PMIX_UINT32, uint32_t, geteuid())";
    if (PMIX_CHECK_KEY(info, PMIX_GRPID))
        value = "VALUE(PMIX_UINT32, uint32_t, getegid())";
    return reproducer_format(reproducer, "add_info(&%s, %s, %s);\n", list,
                             c_key(reproducer, info->key), value);
}

const step_t *steps_find(const sequence_t *steps, step_predicate_fn *holds, const void *argument)
{
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++) {
        const step_t *found = holds(step, argument) ? step : NULL;
        /* A call has at most one sequence, that of its handler, which is not in the count. */
        for (size_t i = 0; !found && step->sequences && (i == 0 || i < step->sequence_count); i++)
            found = steps_find(&step->sequences[i], holds, argument);
        if (found)
            return found;
    }
    return NULL;
}

static bool calls(const step_t *step, const void *verb)
{
    return step->kind == STEP_CALL && step_is(step, verb);
}

const step_t *plan_call_of(const host_plan_t *plan, const char *verb)
{
    return steps_find(&plan->reproducer->scenario->steps, calls, verb);
}
