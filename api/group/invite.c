/* PMIx_Group_invite: the leader's side of a group that is formed by events.
 *
 * Each answer counts once the program's handlers have seen it, since they may call the whole thing
 * off. The host reports an invited process that ends, as PMIX_GROUP_INVITE_FAILED. */
#include "api/event/client.h"
#include "api/group/client.h"
#include "api/group/group.h"
#include "api/group/groups.h"

#include <assert.h>
#include <pmixsim/group.h>

static const char *const attributes[] = {PMIX_GROUP_OPTIONAL,
                                         PMIX_GROUP_FT_COLLECTIVE,
                                         PMIX_GROUP_ASSIGN_CONTEXT_ID,
                                         PMIX_GROUP_NOTIFY_TERMINATION,
                                         PMIX_GROUP_INFO,
                                         PMIX_TIMEOUT,
                                         NULL};
SUPPORT(PMIx_Group_invite, ROLE_CLIENT, "notify_event", attributes);
SUPPORT(PMIx_Group_invite_nb, ROLE_CLIENT, "notify_event", attributes);

/* FAILING lasts from announcing PMIX_GROUP_INVITE_FAILED until the leader's own handlers have seen
 * it. */
typedef enum { UNANSWERED, ACCEPTED, FAILING, FAILED } invitee_answer_t;

typedef struct {
    pmix_proc_t proc;
    invitee_answer_t answer;
    pmix_value_t data; /* its contribution */
} invitee_t;

typedef struct {
    char *name;
    char *round; /* its PMIXSIM_GROUP_ROUND */
    infos_t directives;
    group_callback_t callback;
    map_t invitees;    /* by process, in order of rank; the leader is one */
    size_t undecided;  /* invitees that are UNANSWERED or FAILING; at 0 the group forms */
    uint32_t wait_tag; /* of the request that the server holds meanwhile */
    bool sent;
} sent_invitation_t;

static void invitee_free(void *invitee)
{
    PMIx_Value_destruct(&((invitee_t *)invitee)->data);
    free(invitee);
}

static void invitation_free(void *object)
{
    sent_invitation_t *invitation = object;
    infos_free(&invitation->directives);
    map_clear(&invitation->invitees, invitee_free);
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

static sent_invitation_t *invitation_named(library_t *library, const char *name)
{
    return name ? map_get(invitations_of(library), TEXT_KEY(name)) : NULL;
}

static invitee_t *invitee_of(const sent_invitation_t *invitation, const pmix_proc_t *proc)
{
    proc_key_t key;
    return proc ? map_get(&invitation->invitees, &key, proc_key(&key, proc->nspace, proc->rank))
                : NULL;
}

/* `but` may be NULL. */
static membership_t *list_invitees(const sent_invitation_t *invitation, bool only_accepted,
                                   const pmix_proc_t *but)
{
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    const invitee_t *invitee;
    MAP_EACH (&invitation->invitees, invitee)
        if ((!only_accepted || invitee->answer == ACCEPTED) &&
            !(but && PMIx_Check_procid(but, &invitee->proc)))
            *PUSH(procs, count) = invitee->proc;
    membership_t *membership = membership_new((procs_t){procs, count}, NULL);
    free(procs);
    return membership;
}

/* Takes over `recipients` and `info`. */
static void announce(library_t *library, const sent_invitation_t *invitation, pmix_status_t code,
                     membership_t *recipients, const pmix_proc_t *affected, infos_t info)
{
    infos_add(&info, PMIXSIM_GROUP_ROUND, invitation->round, PMIX_STRING);
    if (membership_procs(recipients).count)
        group_announce(library, code, invitation->name, membership_procs(recipients), affected,
                       info);
    else
        infos_free(&info);
    counted_drop(recipients);
}

static void conclude(library_t *library, sent_invitation_t *invitation, pmix_status_t status,
                     membership_t *membership)
{
    map_remove(invitations_of(library), TEXT_KEY(invitation->name));
    if (invitation->sent)
        group_cancel_request(library, invitation->wait_tag);
    group_call_back(invitation->callback, status, invitation->name, membership);
    invitation_free(invitation);
}

static void abort_invitation(library_t *library, sent_invitation_t *invitation)
{
    announce(library, invitation, PMIX_GROUP_CONSTRUCT_ABORT,
             list_invitees(invitation, false, NULL), NULL, (infos_t){0});
    conclude(library, invitation, PMIX_GROUP_CONSTRUCT_ABORT, NULL);
}

static void complete(library_t *library, sent_invitation_t *invitation, infos_t facts)
{
    membership_t *membership = list_invitees(invitation, true, NULL);
    bool notifies = infos_flag(invitation->directives, PMIX_GROUP_NOTIFY_TERMINATION);
    bytes_t data = {0};
    const invitee_t *invitee;
    MAP_EACH (&invitation->invitees, invitee)
        if (invitee->answer == ACCEPTED && invitee->data.type == PMIX_BYTE_OBJECT)
            bytes_add(&data, invitee->data.data.bo.bytes, invitee->data.data.bo.size);
    membership_note(membership, facts);
    infos_t info = group_description(invitation->name, membership);
    if (data.size) {
        membership->contributions = modex_blob_open(data.data, data.size, NULL, NULL);
        infos_add(&info, PMIX_GROUP_ENDPT_DATA, &(pmix_byte_object_t){data.data, data.size},
                  PMIX_BYTE_OBJECT);
    }
    free(data.data);
    if (notifies)
        infos_add(&info, PMIX_GROUP_NOTIFY_TERMINATION, &notifies, PMIX_BOOL);
    group_enter(library, invitation->name, membership, notifies);
    announce(library, invitation, PMIX_GROUP_CONSTRUCT_COMPLETE, counted_hold(membership), NULL,
             info);
    pmix_status_t status = PMIX_SUCCESS;
    MAP_EACH (&invitation->invitees, invitee)
        if (invitee->answer != ACCEPTED)
            status = group_partial_status();
    conclude(library, invitation, status, membership);
    counted_drop(membership);
}

/* A host that cannot give a context id does not keep the group from forming. */
static void finish_context(library_t *library, call_t *call, message_t *reply)
{
    sent_invitation_t *invitation = invitation_named(library, call->cbdata);
    const membership_t *answer = reply->shared;
    if (invitation && invitation->sent && !invitation->undecided)
        complete(library, invitation, answer ? answer->facts : (infos_t){0});
}

static void complete_if_decided(library_t *library, sent_invitation_t *invitation)
{
    if (invitation->undecided)
        return;
    if (infos_flag(invitation->directives, PMIX_GROUP_ASSIGN_CONTEXT_ID)) {
        message_t *message = message_new(&context_operation, TO_SERVER);
        write_string(&message->body, invitation->name);
        if (call_send(library, group_call_new(invitation->name, finish_context), message) ==
            PMIX_SUCCESS)
            return;
    }
    complete(library, invitation, (infos_t){0});
}

/* The event comes back to the leader too, which then decides. */
static void fail_invitee(library_t *library, const sent_invitation_t *invitation,
                         invitee_t *invitee)
{
    invitee->answer = FAILING;
    announce(library, invitation, PMIX_GROUP_INVITE_FAILED, list_invitees(invitation, false, NULL),
             &invitee->proc, (infos_t){0});
}

/* The invitation that an event is about, unless that has ended. */
static sent_invitation_t *invitation_in(library_t *library, const notification_t *event)
{
    sent_invitation_t *invitation =
        invitation_named(library, infos_string(event->info, PMIX_GROUP_ID));
    const char *round = infos_string(event->info, PMIXSIM_GROUP_ROUND);
    return invitation && invitation->sent && (!round || strcmp(round, invitation->round) == 0)
               ? invitation
               : NULL;
}

void invite_review_answer(library_t *library, const notification_t *event, infos_t results)
{
    sent_invitation_t *invitation = invitation_in(library, event);
    invitee_t *invitee = invitation ? invitee_of(invitation, &event->source) : NULL;
    const pmix_value_t *data = infos_find(event->info, PMIX_GROUP_ENDPT_DATA);
    if (!invitee || invitee->answer != UNANSWERED)
        return;
    if (group_is_vetoed(results)) {
        abort_invitation(library, invitation);
    } else if (event->code == PMIX_GROUP_INVITE_DECLINED) {
        fail_invitee(library, invitation, invitee);
    } else {
        invitee->answer = ACCEPTED;
        if (data)
            PMIx_Value_xfer(&invitee->data, data);
        invitation->undecided--;
        complete_if_decided(library, invitation);
    }
}

void invite_review_failure(library_t *library, const notification_t *event, infos_t results)
{
    sent_invitation_t *invitation = invitation_in(library, event);
    invitee_t *invitee =
        invitation ? invitee_of(invitation, infos_proc(event->info, PMIX_EVENT_AFFECTED_PROC))
                   : NULL;
    if (!invitee || invitee->answer == FAILED)
        return;
    bool lost = invitee->answer != FAILING, counted = invitee->answer == ACCEPTED;
    pmix_proc_t self;
    library_self(library, &self);
    if (lost)
        announce(library, invitation, event->code, list_invitees(invitation, false, &self),
                 &invitee->proc, (infos_t){0});
    invitee->answer = FAILED;
    if (group_is_vetoed(results) ||
        !(infos_flag(invitation->directives, PMIX_GROUP_OPTIONAL) ||
          (lost && infos_flag(invitation->directives, PMIX_GROUP_FT_COLLECTIVE)))) {
        abort_invitation(library, invitation);
    } else if (!counted) {
        invitation->undecided--;
        complete_if_decided(library, invitation);
    }
}

/* An abort that the program raised need not name the group. */
void invite_observe_abort(library_t *library, const notification_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    sent_invitation_t *invitation = invitation_in(library, event), *each;
    if (!name)
        MAP_EACH (invitations_of(library), each)
            if (each->sent && !invitation)
                invitation = each;
    if (invitation && invitee_of(invitation, &event->source))
        abort_invitation(library, invitation);
}

static void finish_wait(library_t *library, call_t *call, message_t *reply)
{
    sent_invitation_t *invitation = invitation_named(library, call->cbdata);
    invitee_t *invitee;
    if (!invitation || !invitation->sent || invitation->wait_tag != call->tag)
        return;
    if (reply->status != PMIX_ERR_TIMEOUT) {
        conclude(library, invitation, reply->status, NULL);
        return;
    }
    MAP_EACH (&invitation->invitees, invitee)
        if (invitee->answer == UNANSWERED)
            fail_invitee(library, invitation, invitee);
}

static invitee_t *add_invitee(sent_invitation_t *invitation, const pmix_proc_t *proc)
{
    proc_key_t key;
    invitee_t *invitee = invitee_of(invitation, proc);
    if (!invitee) {
        invitee = mem_copy(&(invitee_t){.proc = *proc}, sizeof(*invitee));
        map_put(&invitation->invitees, &key, proc_key(&key, proc->nspace, proc->rank), invitee);
        invitation->undecided++;
    }
    return invitee;
}

/* The leader keeps its place in the list, or comes first. False if a job's size is not known. */
static bool add_invitees(library_t *library, sent_invitation_t *invitation,
                         const membership_t *named, const pmix_proc_t *self)
{
    if (!membership_has(named, self))
        add_invitee(invitation, self);
    for (size_t i = 0; i < named->job_count; i++)
        if (!named->jobs[i].size)
            return false;
    pmix_proc_t proc;
    for (pmix_rank_t rank = 0; membership_member(named, rank, &proc); rank++)
        add_invitee(invitation, &proc);
    invitee_t *leader = add_invitee(invitation, self);
    blob_t *data = group_contribution(library, invitation->directives);
    if (data)
        PMIx_Value_load(&leader->data, &(pmix_byte_object_t){data->data, data->size},
                        PMIX_BYTE_OBJECT);
    counted_drop(data);
    leader->answer = ACCEPTED;
    invitation->undecided--;
    return true;
}

static void send_invitations(library_t *library, call_t *call, message_t *reply)
{
    sent_invitation_t *invitation = invitation_named(library, call->cbdata);
    pmix_proc_t self;
    uint64_t timeout;
    assert(invitation && !invitation->sent); /* nothing ends one before it has been sent */
    library_self(library, &self);
    infos_timeout(invitation->directives, &timeout);
    pmix_status_t status = reply->status;
    if (reply->shared)
        status = add_invitees(library, invitation, reply->shared, &self) ? PMIX_SUCCESS
                                                                         : PMIX_ERR_NOT_FOUND;
    if (status == PMIX_SUCCESS)
        status = group_start_wait(
            library, invitation->name, timeout,
            mem_format("the processes that it invited to %s to answer", invitation->name),
            finish_wait, &invitation->wait_tag);
    if (status != PMIX_SUCCESS) {
        conclude(library, invitation, status, NULL);
        return;
    }
    invitation->sent = true;
    invitation->round = mem_format("%s:%u %u %llu", self.nspace, self.rank, invitation->wait_tag,
                                   (unsigned long long)port_now());
    membership_t *all = list_invitees(invitation, false, NULL);
    announce(library, invitation, PMIX_GROUP_INVITED, list_invitees(invitation, false, &self), NULL,
             group_description(invitation->name, all));
    counted_drop(all);
    complete_if_decided(library, invitation);
}

pmix_status_t PMIx_Group_invite_nb(const char *grp, const pmix_proc_t *procs, size_t nprocs,
                                   const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                                   void *cbdata)
{
    static const pmix_status_t codes[] = {PMIX_GROUP_INVITE_ACCEPTED, PMIX_GROUP_INVITE_DECLINED,
                                          PMIX_GROUP_INVITE_FAILED, PMIX_GROUP_CONSTRUCT_ABORT,
                                          PMIX_GROUP_LEFT};
    ENTER(library, NEED_LINK);
    infos_t directives = INFOS(info, ninfo);
    uint64_t timeout;
    if (!group_name_is_valid(grp) || !cbfunc || !group_procs_are_valid(procs, nprocs) ||
        !infos_timeout(directives, &timeout))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(directives, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (group_named(library, grp) || invitation_named(library, grp))
        return PMIX_ERR_EXISTS;
    proc_list_t *invitees = nprocs ? groups_expand(library, (procs_t){procs, nprocs}) : NULL;
    if (!invitees)
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        events_listen(library, codes[i]);
    message_t *message = message_new(&membership_operation, TO_SERVER);
    message->shared = invitees;
    sent_invitation_t *invitation =
        mem_copy(&(sent_invitation_t){.name = mem_strdup(grp), .callback = {cbfunc, cbdata}},
                 sizeof(*invitation));
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&invitation->directives, &directives.items[i]);
    map_put(invitations_of(library), TEXT_KEY(grp), invitation);
    return call_send(library, group_call_new(grp, send_invitations), message);
}

pmix_status_t PMIx_Group_invite(const char *grp, const pmix_proc_t *procs, size_t nprocs,
                                const pmix_info_t *info, size_t ninfo, pmix_info_t **results,
                                size_t *nresult)
{
    LOOK_UP(library);
    group_waiter_t waiter = {0};
    pmix_status_t status =
        BLOCK_ON(&waiter.waiter,
                 PMIx_Group_invite_nb(grp, procs, nprocs, info, ninfo, group_formed, &waiter));
    return group_give_results(&waiter, status, results, nresult);
}
