/* PMIx_Group_invite: the leader's side of a group that is formed by events.
 *
 * Each answer counts once the program's handlers have seen it, since they may call the whole thing
 * off. The host reports an invited process that ends, as PMIX_GROUP_INVITE_FAILED. */
#include "api/event/client.h"
#include "api/group/client.h"
#include "api/group/group.h"
#include "api/group/groups.h"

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

typedef enum { UNANSWERED, ACCEPTED, FAILING, FAILED } answer_t;

typedef struct {
    pmix_proc_t proc;
    answer_t answer;
    pmix_value_t data; /* its contribution */
} guest_t;

typedef struct {
    char *name, *round;
    infos_t directives;
    group_callback_t callback;
    map_t guests; /* by process, in order of rank; the leader is one */
    size_t undecided;
    uint32_t vigil;
    bool sent;
} invitation_t;

static void guest_free(void *guest)
{
    PMIx_Value_destruct(&((guest_t *)guest)->data);
    free(guest);
}

static void invitation_free(void *object)
{
    invitation_t *invitation = object;
    infos_free(&invitation->directives);
    map_clear(&invitation->guests, guest_free);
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

static invitation_t *invitation_named(library_t *library, const char *name)
{
    return name ? map_get(invitations_of(library), TEXT_KEY(name)) : NULL;
}

static guest_t *guest_of(const invitation_t *invitation, const pmix_proc_t *proc)
{
    proc_key_t key;
    return proc ? map_get(&invitation->guests, &key, proc_key(&key, proc->nspace, proc->rank))
                : NULL;
}

/* `but` may be NULL. */
static roster_t *guest_list(const invitation_t *invitation, bool only_accepted,
                            const pmix_proc_t *but)
{
    roster_t *roster = roster_new();
    const guest_t *guest;
    MAP_EACH (&invitation->guests, guest)
        if ((!only_accepted || guest->answer == ACCEPTED) &&
            !(but && PMIx_Check_procid(but, &guest->proc)))
            roster_add(roster, &guest->proc, 1);
    return roster;
}

/* Takes over the audience and `info`. */
static void announce(library_t *library, const invitation_t *invitation, pmix_status_t code,
                     roster_t *audience, const pmix_proc_t *affected, infos_t info)
{
    infos_add(&info, PMIXSIM_GROUP_ROUND, invitation->round, PMIX_STRING);
    if (audience->count)
        group_announce(library, code, invitation->name, roster_procs(audience), affected, info);
    else
        infos_free(&info);
    counted_drop(audience);
}

static void conclude(library_t *library, invitation_t *invitation, pmix_status_t status,
                     const roster_t *roster)
{
    map_remove(invitations_of(library), TEXT_KEY(invitation->name));
    if (invitation->sent)
        group_recall_request(library, invitation->vigil);
    group_call_back(invitation->callback, status, invitation->name, roster);
    invitation_free(invitation);
}

static void call_off(library_t *library, invitation_t *invitation)
{
    announce(library, invitation, PMIX_GROUP_CONSTRUCT_ABORT, guest_list(invitation, false, NULL),
             NULL, (infos_t){0});
    conclude(library, invitation, PMIX_GROUP_CONSTRUCT_ABORT, NULL);
}

static void complete(library_t *library, invitation_t *invitation, infos_t facts)
{
    roster_t *roster = guest_list(invitation, true, NULL);
    bool notifies = infos_flag(invitation->directives, PMIX_GROUP_NOTIFY_TERMINATION);
    bytes_t data = {0};
    const guest_t *guest;
    MAP_EACH (&invitation->guests, guest)
        if (guest->answer == ACCEPTED && guest->data.type == PMIX_BYTE_OBJECT)
            bytes_add(&data, guest->data.data.bo.bytes, guest->data.data.bo.size);
    roster_note(roster, facts);
    infos_t info = group_description(invitation->name, roster);
    if (data.size) {
        roster->deck = deck_open(data.data, data.size, NULL, NULL);
        infos_add(&info, PMIX_GROUP_ENDPT_DATA, &(pmix_byte_object_t){data.data, data.size},
                  PMIX_BYTE_OBJECT);
    }
    free(data.data);
    if (notifies)
        infos_add(&info, PMIX_GROUP_NOTIFY_TERMINATION, &notifies, PMIX_BOOL);
    group_enter(library, invitation->name, roster, notifies);
    announce(library, invitation, PMIX_GROUP_CONSTRUCT_COMPLETE, counted_hold(roster), NULL, info);
    pmix_status_t status = PMIX_SUCCESS;
    MAP_EACH (&invitation->guests, guest)
        if (guest->answer != ACCEPTED)
            status = group_partial_status();
    conclude(library, invitation, status, roster);
    counted_drop(roster);
}

/* A host that cannot give a context id does not keep the group from forming. */
static void finish_context(library_t *library, call_t *call, message_t *reply)
{
    invitation_t *invitation = invitation_named(library, call->cbdata);
    const roster_t *answer = reply->shared;
    if (invitation && invitation->sent && !invitation->undecided)
        complete(library, invitation, answer ? answer->facts : (infos_t){0});
}

static void complete_if_decided(library_t *library, invitation_t *invitation)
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
static void fail_guest(library_t *library, const invitation_t *invitation, guest_t *guest)
{
    guest->answer = FAILING;
    announce(library, invitation, PMIX_GROUP_INVITE_FAILED, guest_list(invitation, false, NULL),
             &guest->proc, (infos_t){0});
}

/* The invitation that an event is about, unless that has ended. */
static invitation_t *invitation_in(library_t *library, const occurrence_t *event)
{
    invitation_t *invitation = invitation_named(library, infos_string(event->info, PMIX_GROUP_ID));
    const char *round = infos_string(event->info, PMIXSIM_GROUP_ROUND);
    return invitation && invitation->sent && (!round || strcmp(round, invitation->round) == 0)
               ? invitation
               : NULL;
}

void invite_review_answer(library_t *library, const occurrence_t *event, infos_t results)
{
    invitation_t *invitation = invitation_in(library, event);
    guest_t *guest = invitation ? guest_of(invitation, &event->source) : NULL;
    const pmix_value_t *data = infos_find(event->info, PMIX_GROUP_ENDPT_DATA);
    if (!guest || guest->answer != UNANSWERED)
        return;
    if (group_is_vetoed(results)) {
        call_off(library, invitation);
    } else if (event->code == PMIX_GROUP_INVITE_DECLINED) {
        fail_guest(library, invitation, guest);
    } else {
        guest->answer = ACCEPTED;
        if (data)
            PMIx_Value_xfer(&guest->data, data);
        invitation->undecided--;
        complete_if_decided(library, invitation);
    }
}

void invite_review_failure(library_t *library, const occurrence_t *event, infos_t results)
{
    invitation_t *invitation = invitation_in(library, event);
    guest_t *guest =
        invitation ? guest_of(invitation, infos_proc(event->info, PMIX_EVENT_AFFECTED_PROC)) : NULL;
    if (!guest || guest->answer == FAILED)
        return;
    bool lost = guest->answer != FAILING, counted = guest->answer == ACCEPTED;
    pmix_proc_t self;
    library_self(library, &self);
    if (lost)
        announce(library, invitation, event->code, guest_list(invitation, false, &self),
                 &guest->proc, (infos_t){0});
    guest->answer = FAILED;
    if (group_is_vetoed(results) ||
        !(infos_flag(invitation->directives, PMIX_GROUP_OPTIONAL) ||
          (lost && infos_flag(invitation->directives, PMIX_GROUP_FT_COLLECTIVE)))) {
        call_off(library, invitation);
    } else if (!counted) {
        invitation->undecided--;
        complete_if_decided(library, invitation);
    }
}

/* An abort that the program raised need not name the group. */
void invite_observe_abort(library_t *library, const occurrence_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    invitation_t *invitation = invitation_in(library, event), *each;
    if (!name)
        MAP_EACH (invitations_of(library), each)
            if (each->sent && !invitation)
                invitation = each;
    if (invitation && guest_of(invitation, &event->source))
        call_off(library, invitation);
}

static void finish_vigil(library_t *library, call_t *call, message_t *reply)
{
    invitation_t *invitation = invitation_named(library, call->cbdata);
    guest_t *guest;
    if (!invitation || !invitation->sent || invitation->vigil != call->tag)
        return;
    if (reply->status != PMIX_ERR_TIMEOUT) {
        conclude(library, invitation, reply->status, NULL);
        return;
    }
    MAP_EACH (&invitation->guests, guest)
        if (guest->answer == UNANSWERED)
            fail_guest(library, invitation, guest);
}

static guest_t *add_guest(invitation_t *invitation, const pmix_proc_t *proc)
{
    proc_key_t key;
    guest_t *guest = guest_of(invitation, proc);
    if (!guest) {
        guest = mem_copy(&(guest_t){.proc = *proc}, sizeof(*guest));
        map_put(&invitation->guests, &key, proc_key(&key, proc->nspace, proc->rank), guest);
        invitation->undecided++;
    }
    return guest;
}

/* The leader keeps its place in the list, or comes first. False if a job's size is not known. */
static bool seat_guests(library_t *library, invitation_t *invitation, const roster_t *named,
                        const pmix_proc_t *self)
{
    if (!roster_has(named, self))
        add_guest(invitation, self);
    for (size_t i = 0; i < named->count; i++) {
        pmix_proc_t proc = named->procs[i];
        if (!named->sizes[i])
            return false;
        for (uint32_t n = 0; n < named->sizes[i]; n++) {
            proc.rank = named->procs[i].rank == PMIX_RANK_WILDCARD ? n : proc.rank;
            add_guest(invitation, &proc);
        }
    }
    guest_t *leader = add_guest(invitation, self);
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
    invitation_t *invitation = invitation_named(library, call->cbdata);
    pmix_proc_t self;
    uint64_t timeout;
    library_self(library, &self);
    infos_timeout(invitation->directives, &timeout);
    pmix_status_t status = !reply->shared ? reply->status
                           : seat_guests(library, invitation, reply->shared, &self)
                               ? PMIX_SUCCESS
                               : PMIX_ERR_NOT_FOUND;
    if (status == PMIX_SUCCESS)
        status = group_start_vigil(
            library, invitation->name, timeout,
            mem_format("the processes that it invited to %s to answer", invitation->name),
            finish_vigil, &invitation->vigil);
    if (status != PMIX_SUCCESS) {
        conclude(library, invitation, status, NULL);
        return;
    }
    invitation->sent = true;
    invitation->round = mem_format("%s:%u %u %llu", self.nspace, self.rank, invitation->vigil,
                                   (unsigned long long)port_now());
    roster_t *all = guest_list(invitation, false, NULL);
    announce(library, invitation, PMIX_GROUP_INVITED, guest_list(invitation, false, &self), NULL,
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
    size_t count;
    if (!group_name_is_valid(grp) || !cbfunc || !group_procs_are_valid(procs, nprocs) ||
        !infos_timeout(directives, &timeout))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(directives, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (group_named(library, grp) || invitation_named(library, grp))
        return PMIX_ERR_EXISTS;
    pmix_proc_t *guests = groups_expand(library, (procs_t){procs, nprocs}, &count);
    if (!guests)
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        events_listen(library, codes[i]);
    message_t *message = message_new(&roster_operation, TO_SERVER);
    write_items(&message->body, PMIX_PROC, guests, count);
    free(guests);
    invitation_t *invitation =
        mem_copy(&(invitation_t){.name = mem_strdup(grp), .callback = {cbfunc, cbdata}},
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
    return group_hand_over(&waiter, status, results, nresult);
}
