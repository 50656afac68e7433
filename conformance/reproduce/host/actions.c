/* What the host does of its own accord: the events that it raises, and the processes that it ends.
 * Each is tied to the step at which it came in the recording, and to the upcall that it follows
 * from, since a library that keeps a request to itself gets no help from its host. */
#include "conformance/reproduce/host/plan.h"

#include <pmixsim/group.h>
#include <pmixsim/second.h>

/* Our host raises these whether or not anybody has asked it for anything. */
static bool is_unprompted(pmix_status_t code)
{
    return code == PMIX_EVENT_PROC_TERMINATED || code == PMIX_EVENT_JOB_END ||
           code == PMIX_EVENT_SESSION_END || code == PMIX_EVENT_NODE_DOWN;
}

static bool is_written(const host_plan_t *plan, const recorded_action_t *action)
{
    if (action->victim != NOWHERE)
        return !action->during;
    /* The piece watch_file raises those. */
    if (infos_find(action->info, PMIX_MONITOR_FILE))
        return false;
    return !is_unprompted(action->code) || plan_names(plan, PMIx_Error_string(action->code));
}

static const char *c_kill(host_plan_t *plan, uint32_t victim)
{
    plan->kills = true;
    return reproducer_format(plan->reproducer, "kill_processes(%s);\n",
                             c_process(plan->reproducer, victim));
}

const char *c_kills_during(host_plan_t *plan, const recorded_upcall_t *upcall)
{
    const recording_t *recording = plan->recording;
    const char *text = "";
    for (size_t i = 0; i < recording->action_count; i++)
        if (recording->actions[i].during == upcall)
            text = reproducer_format(plan->reproducer, "%s%s", text,
                                     c_kill(plan, recording->actions[i].victim));
    return text;
}

static const char *c_event(reproducer_t *reproducer, const recorded_action_t *action)
{
    const char *function =
        infos_find(action->info, PMIXSIM_GROUP_ROUND) ? "raise_invitation_loss" : "raise_event";
    const char *adds = "";
    for (size_t i = 0; i < action->info.count; i++) {
        const pmix_info_t *info = &action->info.items[i];
        if (!PMIX_CHECK_KEY(info, PMIXSIM_GROUP_ROUND) &&
            !PMIX_CHECK_KEY(info, PMIX_EVENT_TIMESTAMP))
            adds =
                reproducer_format(reproducer, "%s%s", adds, c_add_info(reproducer, "info", info));
    }
    return reproducer_format(
        reproducer, "host_infos_t info = event_info();\n%s%s(%s, %s, %s, info);\n", adds, function,
        c_status(reproducer, action->code), c_items(reproducer, PMIX_PROC, &action->source, 1),
        c_item(reproducer, PMIX_DATA_RANGE, &action->range));
}

static const char *cause_of(const recorded_action_t *action)
{
    bool is_event = action->victim == NOWHERE;
    if (is_event && infos_find(action->info, PMIXSIM_GROUP_ROUND))
        return "notify_event";
    return is_event && is_unprompted(action->code) ? NULL : action->cause;
}

static const char *c_action(host_plan_t *plan, const recorded_action_t *action)
{
    reproducer_t *reproducer = plan->reproducer;
    const char *cause = cause_of(action);
    bool is_event = action->victim == NOWHERE;
    const char *condition =
        reproducer_format(reproducer, "is_among(me, %s)",
                          c_process(reproducer, FIRST_DAEMON + (is_event ? action->node : 0)));
    if (cause)
        condition = reproducer_format(reproducer, "%s && was_called(\"%s\")", condition, cause);
    bool on_request = is_event && action->code == PMIX_GROUP_MEMBER_FAILED;
    if (on_request)
        condition = reproducer_format(reproducer, "%s && was_asked_to_notify()", condition);
    plan->watches |= cause || on_request;
    return reproducer_format(reproducer, "if (%s) {\n%s}\n", condition,
                             is_event ? c_event(reproducer, action) : c_kill(plan, action->victim));
}

const char *c_start_actions(host_plan_t *plan)
{
    /* What is closer in time than this comes together. */
    const vtime_t apart = SECOND / 100;
    const recording_t *recording = plan->recording;
    reproducer_t *reproducer = plan->reproducer;
    const recorded_action_t *last = NULL;
    bytes_t text = {0};
    for (size_t i = 0; i < recording->action_count; i++) {
        const recorded_action_t *action = &recording->actions[i];
        if (!is_written(plan, action))
            continue;
        if (!last || last->at.step != action->at.step)
            bytes_print(&text, "%s", c_await_moment(reproducer, action->at));
        else if (action->at.since - last->at.since > apart)
            bytes_print(&text, "pause_for(%s);\n",
                        c_seconds(reproducer, action->at.since - last->at.since));
        bytes_print(&text, "%s", c_action(plan, action));
        last = action;
    }
    if (last)
        bytes_print(&reproducer->definitions,
                    "\n/* What the host does of its own accord. */\n"
                    "static void *act_as_host(void *unused)\n{\n%sreturn NULL;\n}\n",
                    text.data);
    free(text.data);
    return last ? "in_background(act_as_host, NULL);\n" : "";
}
