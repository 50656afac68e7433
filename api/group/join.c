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

/* How long, in microseconds, the followers of a lost leader wait for one of them to take over. */
enum { ELECTION = 1000000 };

/* The latest invitation to one group. */
typedef struct {
    char *name;
    char *round; /* NULL if the invitation itself has not been seen */
    pmix_proc_t leader;
    pmix_status_t failure; /* why it can no longer be accepted, or PMIX_SUCCESS */
    bool joining, elected;
    group_callback_t callback;
    uint32_t vigil;
    port_timer_t *election;
} offer_t;

static void offer_free(void *object)
{
    offer_t *offer = object;
    port_cancel(offer->election);
    free(offer->name);
    free(offer->round);
    free(offer);
}

static void release_offers(void *map)
{
    map_clear(map, offer_free);
}

static map_t *offers_of(library_t *library)
{
    static const part_kind_t kind = {sizeof(map_t), release_offers};
    return parts_get(&library->parts, &kind);
}

static offer_t *offer_named(library_t *library, const char *name)
{
    offer_t *offer = map_get(offers_of(library), TEXT_KEY(name));
    if (!offer) {
        offer = mem_copy(&(offer_t){.name = mem_strdup(name)}, sizeof(*offer));
        map_put(offers_of(library), TEXT_KEY(name), offer);
    }
    return offer;
}

/* NULL if the event is about no invitation, or about another than the latest. */
static offer_t *offer_in(library_t *library, const occurrence_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID),
               *round = infos_string(event->info, PMIXSIM_GROUP_ROUND);
    offer_t *offer = name && round ? map_get(offers_of(library), TEXT_KEY(name)) : NULL;
    return offer && offer->round && strcmp(round, offer->round) == 0 ? offer : NULL;
}

static void end_join(library_t *library, offer_t *offer, pmix_status_t status,
                     const roster_t *roster)
{
    if (!offer->joining)
        return;
    offer->joining = false;
    group_recall_request(library, offer->vigil);
    group_call_back(offer->callback, status, offer->name, roster);
}

static void fail(library_t *library, offer_t *offer, pmix_status_t status)
{
    offer->failure = status;
    end_join(library, offer, status, NULL);
}

void join_observe_invitation(library_t *library, const occurrence_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    if (!name)
        return;
    offer_t *offer = offer_named(library, name);
    free(offer->round);
    offer->round = mem_strdup(infos_string(event->info, PMIXSIM_GROUP_ROUND));
    offer->leader = event->source;
    offer->failure = PMIX_SUCCESS;
    offer->elected = false;
}

void join_observe_completion(library_t *library, const occurrence_t *event)
{
    offer_t *offer = offer_in(library, event);
    if (!offer)
        return;
    procs_t members = event_procs(event->info, PMIX_GROUP_MEMBERSHIP);
    const pmix_value_t *data = infos_find(event->info, PMIX_GROUP_ENDPT_DATA);
    roster_t *roster = roster_new();
    for (size_t i = 0; i < members.count; i++)
        roster_add(roster, &members.items[i], 1);
    roster_note(roster, event->info);
    if (data && data->type == PMIX_BYTE_OBJECT)
        roster->deck = deck_open(data->data.bo.bytes, data->data.bo.size, NULL, NULL);
    group_enter(library, offer->name, roster,
                infos_flag(event->info, PMIX_GROUP_NOTIFY_TERMINATION));
    free(offer->round);
    offer->round = NULL;
    end_join(library, offer, PMIX_SUCCESS, roster);
    counted_drop(roster);
}

static void tell_leader(library_t *library, const offer_t *offer, pmix_status_t code,
                        const pmix_proc_t *leader, infos_t info)
{
    pmix_proc_t self, everyone;
    library_self(library, &self);
    PMIx_Load_procid(&everyone, self.nspace, PMIX_RANK_WILDCARD);
    if (offer->round)
        infos_add(&info, PMIXSIM_GROUP_ROUND, offer->round, PMIX_STRING);
    if (!leader)
        leader = offer->leader.nspace[0] ? &offer->leader : &everyone;
    group_announce(library, code, offer->name, (procs_t){leader, 1}, &self, info);
}

/* The leader's program may raise an abort without its own library being in range. */
void join_observe_abort(library_t *library, const occurrence_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    offer_t *offer = offer_in(library, event);
    if (offer) {
        offer->elected = true;
        fail(library, offer, event->code);
    } else if (!infos_find(event->info, PMIXSIM_GROUP_ROUND)) {
        MAP_EACH (offers_of(library), offer)
            if (offer->round && offer->failure == PMIX_SUCCESS &&
                (!name || strcmp(name, offer->name) == 0) &&
                PMIx_Check_procid(&offer->leader, &event->source))
                tell_leader(library, offer, event->code, NULL, (infos_t){0});
    }
}

void join_observe_failure(library_t *library, const occurrence_t *event)
{
    offer_t *offer = offer_in(library, event);
    if (offer && event_procs_have(event_procs(event->info, PMIX_EVENT_AFFECTED_PROC),
                                  library->job->nspace, library->rank))
        fail(library, offer, event->code);
}

static void end_election(void *argument)
{
    LOOK_UP(library);
    offer_t *offer = argument;
    offer->election = NULL;
    if (!offer->elected)
        group_announce_leader(library, offer->name, (procs_t){0}, NULL);
}

void join_observe_new_leader(library_t *library, const occurrence_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    offer_t *offer = name ? map_get(offers_of(library), TEXT_KEY(name)) : NULL;
    if (offer)
        offer->elected = true;
}

/* The invitation is over in any case. A new leader has to invite again. */
void join_review_lost_leader(library_t *library, const occurrence_t *event, infos_t results)
{
    offer_t *offer = offer_in(library, event);
    procs_t followers = event_procs(event->info, PMIX_GROUP_MEMBERSHIP);
    pmix_proc_t self;
    if (!offer)
        return;
    library_self(library, &self);
    events_listen(library, PMIX_GROUP_LEADER_SELECTED);
    if (group_is_vetoed(results)) {
        infos_t info = {0};
        infos_add(&info, PMIXSIM_GROUP_ROUND, offer->round, PMIX_STRING);
        group_announce(library, PMIX_GROUP_CONSTRUCT_ABORT, offer->name, followers, NULL, info);
    } else if (infos_flag(results, PMIX_GROUP_LEADER)) {
        group_announce_leader(library, offer->name, followers, &self);
    } else if (!offer->election) {
        offer->election = port_after(ELECTION, end_election, NULL, offer);
    }
    fail(library, offer, group_is_vetoed(results) ? PMIX_GROUP_CONSTRUCT_ABORT : event->code);
}

static void finish_vigil(library_t *library, call_t *call, message_t *reply)
{
    offer_t *offer = offer_named(library, call->cbdata);
    if (offer->vigil == call->tag)
        end_join(library, offer, reply->status, NULL);
}

static void finish_at_once(library_t *library, call_t *call, message_t *reply)
{
    group_call_back((group_callback_t){call->callback.info, call->cbdata}, reply->status, NULL,
                    NULL);
}

static void answer(library_t *library, const offer_t *offer, const pmix_proc_t *leader,
                   bool accepts, infos_t directives)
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
    tell_leader(library, offer, accepts ? PMIX_GROUP_INVITE_ACCEPTED : PMIX_GROUP_INVITE_DECLINED,
                leader, info);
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
    offer_t *offer = offer_named(library, grp);
    if (offer->joining || group_named(library, grp))
        return PMIX_ERR_EXISTS;
    if (offer->failure == PMIX_SUCCESS)
        answer(library, offer, leader, accepts, directives);
    if (accepts && leader && offer->failure == PMIX_SUCCESS) {
        offer->joining = true;
        offer->callback = (group_callback_t){cbfunc, cbdata};
        return group_start_vigil(
            library, grp, timeout,
            mem_format("%s:%u to complete the group %s", leader->nspace, leader->rank, grp),
            finish_vigil, &offer->vigil);
    }
    call_t *call = call_new(sizeof(*call), finish_at_once, cbdata);
    message_t *reply = message_new(&vigil_operation, REPLY);
    call->callback.info = cbfunc;
    reply->status = accepts ? offer->failure : PMIX_SUCCESS;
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
    return group_hand_over(&waiter, status, results, nresult);
}
