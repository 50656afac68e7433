/* Who is told of each occasion, in order. This is the only file at the root that names a family.
 *
 * A comment marks each row whose place decides an answer. The place of any other row still decides
 * in which order messages are sent, and so what a seed or a replay file leads to: add rows, but do
 * not move them. */
#include "sim/host/hooks.h"
#include "sim/host/collective/assemblage.h"
#include "sim/host/collective/collective.h"
#include "sim/host/control/action.h"
#include "sim/host/control/cleanup.h"
#include "sim/host/control/job_log.h"
#include "sim/host/control/monitor.h"
#include "sim/host/event/system_events.h"
#include "sim/host/group/group_collective.h"
#include "sim/host/group/group_table.h"
#include "sim/host/group/invitations.h"
#include "sim/host/hardware/fabric.h"
#include "sim/host/iof/iof.h"
#include "sim/host/keyval/modex.h"
#include "sim/host/publish/publish.h"
#include "sim/host/publish/publish_trace.h"
#include "sim/host/scheduler/alloc_request.h"
#include "sim/host/scheduler/allocations.h"
#include "sim/host/spawn/spawn.h"
#include "sim/host/spawn/spawn_reports.h"
#include "sim/host/termination.h"
#include "sim/host/tool/debugger.h"

static process_hook_fn *const when_process_gone[] = {
    /* Before any row that starts a termination. A new one counts only the living, so this process
     * would be taken off a count that never had it. */
    terminations_count_victim,
    collectives_fail_on_loss,
    /* Before the rows that raise events, so that a tool sees the output close before it hears of
     * the end, and perhaps stops listening. */
    iof_close_output,
    lookups_cancel_waiting,
    publish_expire_data,
    /* Before the rows that may abort the job, since the ends in an aborted job are not reported. */
    system_events_report_end,
    /* Before the group's collectives, so that the members hear of the failure before a collective
     * returns without the process. */
    groups_report_failed_member,
    group_collectives_stop_awaiting_lost,
    invitations_report_loss,
    /* It may start terminations, and abort this job with the others that are connected. */
    assemblages_report_departure,
    spawn_report_end,
    /* Before the review, which can then grant the nodes that this frees. */
    allocation_release_with_session,
    alloc_requests_review_after_end,
    cleanups_run_due,
    monitors_cancel_for_process,
    job_log_record_end,
    /* After the release of nodes and the clean-ups, which the answer to a kill vouches for. */
    actions_stop_awaiting_process,
    /* Last, so that the others have reported the failure while the job did not count as aborted. */
    job_abort_on_failure,
};

static node_hook_fn *const when_node_lost[] = {
    modex_fail_fetches,
    spawns_stop_awaiting_node,
    /* Before the fabric, so that a handler hears of the node before the update that it causes. */
    system_events_report_node,
    fabric_report_lost_links,
    alloc_requests_review_after_node_loss,
    actions_fail_on_node,
};

/* These run before any process of the job can write or end. */
static job_hook_fn *const when_job_placed[] = {
    iof_forward_to_parent,
    spawn_follow_job,
    job_log_record_start,
    publish_trace_new_audience,
};

static job_hook_fn *const when_job_launched[] = {
    assemblage_connect_to_parent,
    spawn_report_launch,
    job_log_record_launch,
};

static const struct {
    pmix_status_t code;
    event_hook_fn *hook;
} when_event_passed_up[] = {
    {PMIX_JCTRL_CHECKPOINT_COMPLETE, actions_count_checkpoint},
    {PMIX_READY_FOR_DEBUG, debugger_count_ready},
    {PMIX_GROUP_INVITED, invitations_open},
    {PMIX_GROUP_INVITE_DECLINED, invitations_drop_decliner},
    {PMIX_GROUP_CONSTRUCT_COMPLETE, groups_add_invited},
    {PMIX_GROUP_CONSTRUCT_COMPLETE, invitations_close},
    {PMIX_GROUP_CONSTRUCT_ABORT, invitations_close},
    {PMIX_GROUP_LEFT, groups_drop_member},
};

static leave_hook_fn *const when_member_left[] = {
    /* Before the group's collectives. A destruct that completes there removes the group, and with
     * it the record of who has left, by which this one fails a fence. */
    collectives_fail_on_leave,
    group_collectives_stop_awaiting_leaver,
};

void hooks_controller_opened(controller_t *controller)
{
    allocations_time_next_expiry(controller);
}

void hooks_process_gone(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                        ended_t ended)
{
    for (size_t i = 0; i < COUNT_OF(when_process_gone); i++)
        when_process_gone[i](controller, job, rank, ended);
}

void hooks_node_lost(controller_t *controller, uint32_t node)
{
    for (size_t i = 0; i < COUNT_OF(when_node_lost); i++)
        when_node_lost[i](controller, node);
}

void hooks_job_placed(controller_t *controller, const cluster_job_t *job)
{
    for (size_t i = 0; i < COUNT_OF(when_job_placed); i++)
        when_job_placed[i](controller, job);
}

void hooks_job_launched(controller_t *controller, const cluster_job_t *job)
{
    for (size_t i = 0; i < COUNT_OF(when_job_launched); i++)
        when_job_launched[i](controller, job);
}

void hooks_event_passed_up(controller_t *controller, pmix_status_t code, const pmix_proc_t *source,
                           infos_t info)
{
    for (size_t i = 0; i < COUNT_OF(when_event_passed_up); i++)
        if (when_event_passed_up[i].code == code)
            when_event_passed_up[i].hook(controller, source, info);
}

void hooks_member_left(controller_t *controller, const char *group, const cluster_job_t *job,
                       uint32_t rank)
{
    for (size_t i = 0; i < COUNT_OF(when_member_left); i++)
        when_member_left[i](controller, group, job, rank);
}
