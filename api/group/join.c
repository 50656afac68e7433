/* PMIx_Group_join: an invited process's side of a group that is formed by events.
 *
 * Servers keep events for late listeners, so the outcome of an invitation may come before it is
 * answered, and so may that of an earlier one with the same name. */
#include "api/event/client.h"
#include "api/group/client.h"
#include "api/group/group.h"
#include "api/group/groups.h"

#include <pmixsim/group.h>

static const char *const attributes[] = {PMIX_GROUP_INFO, PMIX_TIMEOUT, NULL};
SUPPORT(PMIx_Group_join, ROLE_CLIENT, "notify_event", attributes);
SUPPORT(PMIx_Group_join_nb, ROLE_CLIENT, "notify_event", attributes);

/* How long the followers of a lost leader wait for one of them to take over. */
enum { ELECTION_TIMEOUT = SECOND };

/* The latest invitation to one group. */
typedef struct {
    char *name;
    char *round; /* NULL if the invitation itself has not been seen */
    pmix_proc_t leader;
    pmix_status_t failure; /* why it can no longer be accepted, or PMIX_SUCCESS */
    bool joining, elected;
    group_callback_t callback;
    uint32_t wait_tag;
    port_timer_t *election;
} received_invitation_t;

static void invitation_free(void *object)
{
    received_invitation_t *invitation = object;
    port_cancel(invitation->election);
    free(invitation->name);
    free(invitation->round);
    free(invitation);
}

static void release_invitations(void *map)
{
    map_clear(map, invitation_free);
}

static map_t *invitations_of(library_t *library)
{
    static const part_kind_t kind = {sizeof(map_t), release_invitations};
    return parts_get(&library->parts, &kind);
}

static received_invitation_t *invitation_named(library_t *library, const char *name)
{
    received_invitation_t *invitation = map_get(invitations_of(library), TEXT_KEY(name));
    if (!invitation) {
        invitation =
            mem_copy(&(received_invitation_t){.name = mem_strdup(name)}, sizeof(*invitation));
        map_put(invitations_of(library), TEXT_KEY(name), invitation);
    }
    return invitation;
}

/* NULL if the event is about no invitation, or about another than the latest. */
static received_invitation_t *invitation_in(library_t *library, const notification_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID),
               *round = infos_string(event->info, PMIXSIM_GROUP_ROUND);
    received_invitation_t *invitation =
        name && round ? map_get(invitations_of(library), TEXT_KEY(name)) : NULL;
    return invitation && invitation->round && strcmp(round, invitation->round) == 0 ? invitation
                                                                                    : NULL;
}

static void end_join(library_t *library, received_invitation_t *invitation, pmix_status_t status,
                     membership_t *membership)
{
    if (!invitation->joining)
        return;
    invitation->joining = false;
    group_cancel_request(library, invitation->wait_tag);
    group_call_back(invitation->callback, status, invitation->name, membership);
}

static void fail(library_t *library, received_invitation_t *invitation, pmix_status_t status)
{
    invitation->failure = status;
    end_join(library, invitation, status, NULL);
}

void join_observe_invitation(library_t *library, const notification_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    if (!name)
        return;
    received_invitation_t *invitation = invitation_named(library, name);
    free(invitation->round);
    invitation->round = mem_strdup(infos_string(event->info, PMIXSIM_GROUP_ROUND));
    invitation->leader = event->source;
    invitation->failure = PMIX_SUCCESS;
    invitation->elected = false;
}

void join_observe_completion(library_t *library, const notification_t *event)
{
    received_invitation_t *invitation = invitation_in(library, event);
    if (!invitation)
        return;
    membership_t *membership = membership_announced(event);
    group_enter(library, invitation->name, membership,
                infos_flag(event->info, PMIX_GROUP_NOTIFY_TERMINATION));
    free(invitation->round);
    invitation->round = NULL;
    end_join(library, invitation, PMIX_SUCCESS, membership);
    counted_drop(membership);
}

static void tell_leader(library_t *library, const received_invitation_t *invitation,
                        pmix_status_t code, const pmix_proc_t *leader, infos_t info)
{
    pmix_proc_t self, everyone;
    library_self(library, &self);
    PMIx_Load_procid(&everyone, self.nspace, PMIX_RANK_WILDCARD);
    if (invitation->round)
        infos_add(&info, PMIXSIM_GROUP_ROUND, invitation->round, PMIX_STRING);
    if (!leader)
        leader = invitation->leader.nspace[0] ? &invitation->leader : &everyone;
    group_announce(library, code, invitation->name, (procs_t){leader, 1}, &self, info);
}

/* The leader's program may raise an abort without its own library being in range. */
void join_observe_abort(library_t *library, const notification_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    received_invitation_t *invitation = invitation_in(library, event);
    if (invitation) {
        invitation->elected = true;
        fail(library, invitation, event->code);
    } else if (!infos_find(event->info, PMIXSIM_GROUP_ROUND)) {
        MAP_EACH (invitations_of(library), invitation)
            if (invitation->round && invitation->failure == PMIX_SUCCESS &&
                (!name || strcmp(name, invitation->name) == 0) &&
                PMIx_Check_procid(&invitation->leader, &event->source))
                tell_leader(library, invitation, event->code, NULL, (infos_t){0});
    }
}

void join_observe_failure(library_t *library, const notification_t *event)
{
    received_invitation_t *invitation = invitation_in(library, event);
    if (invitation && event_procs_have(event_procs(event->info, PMIX_EVENT_AFFECTED_PROC),
                                       library->job->nspace, library->rank))
        fail(library, invitation, event->code);
}

static void end_election(void *argument)
{
    LOOK_UP(library);
    received_invitation_t *invitation = argument;
    invitation->election = NULL;
    if (!invitation->elected)
        group_announce_leader(library, invitation->name, (procs_t){0}, NULL);
}

void join_observe_new_leader(library_t *library, const notification_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    received_invitation_t *invitation =
        name ? map_get(invitations_of(library), TEXT_KEY(name)) : NULL;
    if (invitation)
        invitation->elected = true;
}

/* The invitation is over in any case. A new leader has to invite again. */
void join_review_lost_leader(library_t *library, const notification_t *event, infos_t results)
{
    received_invitation_t *invitation = invitation_in(library, event);
    procs_t followers = event_procs(event->info, PMIX_GROUP_MEMBERSHIP);
    pmix_proc_t self;
    if (!invitation)
        return;
    library_self(library, &self);
    events_listen(library, PMIX_GROUP_LEADER_SELECTED);
    if (group_is_vetoed(results)) {
        infos_t info = {0};
        infos_add(&info, PMIXSIM_GROUP_ROUND, invitation->round, PMIX_STRING);
        group_announce(library, PMIX_GROUP_CONSTRUCT_ABORT, invitation->name, followers, NULL,
                       info);
    } else if (infos_flag(results, PMIX_GROUP_LEADER)) {
        group_announce_leader(library, invitation->name, followers, &self);
    } else if (!invitation->election) {
        invitation->election = port_after(ELECTION_TIMEOUT, end_election, NULL, invitation);
    }
    fail(library, invitation, group_is_vetoed(results) ? PMIX_GROUP_CONSTRUCT_ABORT : event->code);
}

static void finish_wait(library_t *library, call_t *call, message_t *reply)
{
    received_invitation_t *invitation = invitation_named(library, call->cbdata);
    if (invitation->wait_tag == call->tag)
        end_join(library, invitation, reply->status, NULL);
}

static void finish_at_once(library_t *library, call_t *call, message_t *reply)
{
    group_call_back((group_callback_t){call->callback.info, call->cbdata}, reply->status, NULL,
                    NULL);
}

static void answer(library_t *library, const received_invitation_t *invitation,
                   const pmix_proc_t *leader, bool accepts, infos_t directives)
{
    static const pmix_status_t codes[] = {PMIX_GROUP_INVITED,
                                          PMIX_GROUP_LEFT,
                                          PMIX_GROUP_CONSTRUCT_COMPLETE,
                                          PMIX_GROUP_INVITE_FAILED,
                                          PMIX_GROUP_CONSTRUCT_ABORT,
                                          PMIX_GROUP_LEADER_FAILED};
    blob_t *data = accepts ? group_contribution(library, directives) : NULL;
    infos_t info = {0};
    for (size_t i = 0; accepts && i < COUNT_OF(codes); i++)
        events_listen(library, codes[i]);
    if (data)
        infos_add(&info, PMIX_GROUP_ENDPT_DATA, &(pmix_byte_object_t){data->data, data->size},
                  PMIX_BYTE_OBJECT);
    counted_drop(data);
    tell_leader(library, invitation,
                accepts ? PMIX_GROUP_INVITE_ACCEPTED : PMIX_GROUP_INVITE_DECLINED, leader, info);
}

pmix_status_t PMIx_Group_join_nb(const char *grp, const pmix_proc_t *leader, pmix_group_opt_t opt,
                                 const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata)
{
    ENTER(library, NEED_LINK);
    infos_t directives = INFOS(info, ninfo);
    bool accepts = opt == PMIX_GROUP_ACCEPT;
    uint64_t timeout;
    if (!group_name_is_valid(grp) || !group_procs_are_valid(leader, leader != NULL) ||
        (!accepts && opt != PMIX_GROUP_DECLINE) || !infos_timeout(directives, &timeout))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(directives, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    received_invitation_t *invitation = invitation_named(library, grp);
    if (invitation->joining || group_named(library, grp))
        return PMIX_ERR_EXISTS;
    if (invitation->failure == PMIX_SUCCESS)
        answer(library, invitation, leader, accepts, directives);
    if (accepts && leader && invitation->failure == PMIX_SUCCESS) {
        invitation->joining = true;
        invitation->callback = (group_callback_t){cbfunc, cbdata};
        return group_start_wait(
            library, grp, timeout,
            mem_format("%s:%u to complete the group %s", leader->nspace, leader->rank, grp),
            finish_wait, &invitation->wait_tag);
    }
    call_t *call = call_new(sizeof(*call), finish_at_once, cbdata);
    message_t *reply = message_new(&group_wait_operation, REPLY);
    call->callback.info = cbfunc;
    reply->status = accepts ? invitation->failure : PMIX_SUCCESS;
    return call_answer(library, call, reply);
}

pmix_status_t PMIx_Group_join(const char *grp, const pmix_proc_t *leader, pmix_group_opt_t opt,
                              const pmix_info_t *info, size_t ninfo, pmix_info_t **results,
                              size_t *nresult)
{
    LOOK_UP(library);
    group_waiter_t waiter = {0};
    pmix_status_t status = BLOCK_ON(
        &waiter.waiter, PMIx_Group_join_nb(grp, leader, opt, info, ninfo, group_formed, &waiter));
    return group_give_results(&waiter, status, results, nresult);
}
