/* Who is called, and in what order, on each occasion in the life of a client, a tool or a server's
 * own process. A hook may send messages, so the order is part of what a seed or a replay file leads
 * to. */
#include "api/collective/collective.h"
#include "api/core/hooks.h"
#include "api/group/group.h"
#include "api/group/groups.h"
#include "api/hardware/hardware.h"
#include "api/keyval/store.h"
#include "api/tool/tool.h"

pmix_status_t hooks_first_init(library_t *library, const char *call)
{
    return breakpoint_in_init(library, call);
}

void hooks_init(library_t *library, infos_t directives)
{
    event_declare_model(library, directives);
}

pmix_status_t hooks_finalize(library_t *library, infos_t directives)
{
    return fence_on_finalize(library, directives);
}

bool hooks_link_lost(library_t *library, port_link_t *link)
{
    return tool_link_lost(library, link);
}

void hooks_server_lost(library_t *library)
{
    events_on_server_lost(library);
}

void hooks_release_store(library_t *library)
{
    store_release(library);
}

void hooks_fetch_store(const library_t *library, unsigned depth)
{
    store_fetch_ahead(library, depth);
}

/* A server sends a process only the codes that it listens for, so a family calls events_listen
 * before it expects one. */
typedef struct {
    pmix_status_t code;
    void (*observe)(library_t *library, const notification_t *event);
} event_observer_t;

static const event_observer_t observers[] = {
    {PMIX_GROUP_LEFT, group_observe_leave},
    {PMIX_GROUP_INVITED, join_observe_invitation},
    {PMIX_GROUP_CONSTRUCT_COMPLETE, join_observe_completion},
    /* An abort need not name its group, so one may concern both an invitation that the process has
     * sent and one that it has received. Its own is called off before another's leader is told. */
    {PMIX_GROUP_CONSTRUCT_ABORT, invite_observe_abort},
    {PMIX_GROUP_CONSTRUCT_ABORT, join_observe_abort},
    {PMIX_GROUP_INVITE_FAILED, join_observe_failure},
    {PMIX_GROUP_LEADER_SELECTED, join_observe_new_leader},
    {PMIX_DEBUGGER_RELEASE, breakpoint_observe},
    {PMIX_ERR_LOST_CONNECTION, breakpoint_observe},
};

static const event_observer_t epilogues[] = {
    {PMIX_FABRIC_UPDATE_PENDING, fabrics_refresh},
};

static const struct {
    pmix_status_t code;
    void (*review)(library_t *library, const notification_t *event, infos_t results);
} reviewers[] = {
    {PMIX_GROUP_MEMBER_FAILED, construct_review_loss},
    /* The first takes only an event that the process's own construct has raised, and the second
     * only one about an invitation. Should an event be both, the construct goes on before the
     * join's callback can finalise the library. */
    {PMIX_GROUP_LEADER_FAILED, construct_review_loss},
    {PMIX_GROUP_LEADER_FAILED, join_review_lost_leader},
    {PMIX_GROUP_INVITE_ACCEPTED, invite_review_answer},
    {PMIX_GROUP_INVITE_DECLINED, invite_review_answer},
    {PMIX_GROUP_INVITE_FAILED, invite_review_failure},
};

static void run_observers(const event_observer_t *rows, size_t count, library_t *library,
                          const notification_t *event)
{
    for (size_t i = 0; i < count && library->uses; i++)
        if (rows[i].code == event->code)
            rows[i].observe(library, event);
}

void hooks_observe(library_t *library, const notification_t *event)
{
    run_observers(observers, COUNT_OF(observers), library, event);
}

void hooks_epilogue(library_t *library, const notification_t *event)
{
    run_observers(epilogues, COUNT_OF(epilogues), library, event);
}

void hooks_review(library_t *library, const notification_t *event, infos_t results)
{
    for (size_t i = 0; i < COUNT_OF(reviewers) && library->uses; i++)
        if (reviewers[i].code == event->code)
            reviewers[i].review(library, event, results);
}

const group_hooks_t group_hooks = {
    .any_named = groups_named,
    .expand = groups_expand,
    .translate = groups_translate,
    .names = groups_names,
    .get = groups_get,
    .recall = groups_recall,
    .fence = groups_fence,
};
