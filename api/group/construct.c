/* PMIx_Group_construct. When the host has gone on without some members, the survivors' handlers are
 * asked about that, and a second construct among the survivors carries their answers. */
#include "api/event/client.h"
#include "api/group/client.h"
#include "api/group/group.h"
#include "api/group/groups.h"

#include <assert.h>
#include <pmixsim/group.h>

static const char *const attributes[] = {PMIX_GROUP_ID,
                                         PMIX_GROUP_LEADER,
                                         PMIX_GROUP_OPTIONAL,
                                         PMIX_GROUP_NOTIFY_TERMINATION,
                                         PMIX_GROUP_ASSIGN_CONTEXT_ID,
                                         PMIX_GROUP_BOOTSTRAP,
                                         PMIX_GROUP_ADD_MEMBERS,
                                         PMIX_GROUP_FT_COLLECTIVE,
                                         PMIX_GROUP_INFO,
                                         PMIX_GROUP_LOCAL_ONLY,
                                         PMIX_GROUP_FINAL_MEMBERSHIP_ORDER,
                                         PMIX_TIMEOUT,
                                         NULL};
SUPPORT(PMIx_Group_construct, ROLE_CLIENT, "group", attributes);
SUPPORT(PMIx_Group_construct_nb, ROLE_CLIENT, "group", attributes);

typedef struct {
    char *name;
    infos_t directives;
    blob_t *contribution;
    group_callback_t callback;
    membership_t *survivors; /* NULL until somebody has been missed */
    size_t unreviewed;       /* events about that, whose handlers have not finished */
    bool leads, leaderless, vetoes;
} group_construct_t;

static void construct_free(void *object)
{
    group_construct_t *construct = object;
    infos_free(&construct->directives);
    counted_drop(construct->contribution);
    counted_drop(construct->survivors);
    free(construct->name);
    free(construct);
}

static void release_constructs(void *map)
{
    map_clear(map, construct_free);
}

static map_t *constructs_of(library_t *library)
{
    static const part_kind_t kind = {sizeof(map_t), release_constructs};
    return parts_get(&library->parts, &kind);
}

static void conclude(library_t *library, group_construct_t *construct, pmix_status_t status,
                     membership_t *membership)
{
    map_remove(constructs_of(library), TEXT_KEY(construct->name));
    if (membership) {
        group_enter(library, construct->name, membership,
                    infos_flag(construct->directives, PMIX_GROUP_NOTIFY_TERMINATION));
        group_announce_members(library, PMIX_GROUP_MEMBERSHIP_UPDATE, construct->name, membership);
        if (infos_find(membership->facts, PMIX_GROUP_CONTEXT_ID))
            group_announce_members(library, PMIX_GROUP_CONTEXT_ID_ASSIGNED, construct->name,
                                   membership);
    } else if (status == PMIX_GROUP_CONSTRUCT_ABORT) {
        group_announce(library, status, construct->name, (procs_t){0}, NULL, (infos_t){0});
    }
    group_call_back(construct->callback, status, construct->name, membership);
    construct_free(construct);
}

static call_finish_fn finish_construct;

/* The survivors are all named, so their construct is a plain collective one. */
static bool is_passed_on(const group_construct_t *construct, const pmix_info_t *info)
{
    return !PMIX_CHECK_KEY(info, PMIX_GROUP_INFO) &&
           !(construct->survivors && (PMIX_CHECK_KEY(info, PMIX_GROUP_BOOTSTRAP) ||
                                      PMIX_CHECK_KEY(info, PMIX_GROUP_ADD_MEMBERS)));
}

static pmix_status_t send_construct(library_t *library, const group_construct_t *construct,
                                    proc_list_t *procs)
{
    pmix_proc_t self;
    infos_t directives = {0};
    library_self(library, &self);
    for (size_t i = 0; i < construct->directives.count; i++)
        if (is_passed_on(construct, &construct->directives.items[i]))
            infos_append(&directives, &construct->directives.items[i]);
    if (!procs->procs.count)
        infos_add(&directives, PMIX_PROCID, &self, PMIX_PROC);
    if (construct->leads)
        infos_add(&directives, PMIXSIM_GROUP_LEADER, &self, PMIX_PROC);
    if (construct->vetoes)
        infos_add(&directives, GROUP_VETO, &(bool){true}, PMIX_BOOL);
    message_t *message = message_new(&construct_operation, TO_SERVER);
    message->shared = counted_hold(procs);
    write_string(&message->body, construct->name);
    write_infos(&message->body, directives);
    if (construct->contribution)
        write_bytes(&message->body, construct->contribution->data, construct->contribution->size);
    infos_free(&directives);
    return call_send(library, group_call_new(construct->name, finish_construct), message);
}

static void go_on_if_reviewed(library_t *library, group_construct_t *construct)
{
    if (construct->unreviewed)
        return;
    pmix_status_t status = send_construct(library, construct, construct->survivors->list);
    if (status != PMIX_SUCCESS)
        conclude(library, construct, status, NULL);
}

/* A living leader alone hears of lost members. */
static void report_losses(library_t *library, group_construct_t *construct,
                          membership_t *membership, procs_t absent)
{
    const pmix_proc_t *leader = infos_proc(membership->facts, PMIXSIM_GROUP_LEADER);
    counted_drop(construct->survivors);
    construct->survivors = counted_hold(membership);
    for (size_t i = 0; i < absent.count; i++) {
        bool was_leader = leader && PMIx_Check_procid(leader, &absent.items[i]);
        construct->leaderless |= was_leader;
        if (!was_leader && !construct->leads && leader && membership_has(membership, leader))
            continue;
        construct->unreviewed++;
        group_announce(library, was_leader ? PMIX_GROUP_LEADER_FAILED : PMIX_GROUP_MEMBER_FAILED,
                       construct->name, (procs_t){0}, &absent.items[i], (infos_t){0});
    }
    go_on_if_reviewed(library, construct);
}

void construct_review_loss(library_t *library, const notification_t *event, infos_t results)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    group_construct_t *construct = name ? map_get(constructs_of(library), TEXT_KEY(name)) : NULL;
    if (!construct || !construct->unreviewed || event->range != PMIX_RANGE_PROC_LOCAL)
        return;
    construct->vetoes |= group_is_vetoed(results);
    construct->leads |=
        event->code == PMIX_GROUP_LEADER_FAILED && infos_flag(results, PMIX_GROUP_LEADER);
    construct->unreviewed--;
    go_on_if_reviewed(library, construct);
}

static void finish_construct(library_t *library, call_t *call, message_t *reply)
{
    group_construct_t *construct = map_get(constructs_of(library), TEXT_KEY(call->cbdata));
    assert(construct); /* it ends only while none of its calls is open */
    membership_t *membership = reply->shared;
    pmix_proc_t self;
    library_self(library, &self);
    if (!membership || !membership_has(membership, &self)) {
        conclude(library, construct, membership ? PMIX_ERR_NOT_FOUND : reply->status, NULL);
        return;
    }
    procs_t absent = event_procs(membership->facts, PMIXSIM_GROUP_ABSENT);
    if (absent.count && !infos_flag(membership->facts, PMIX_GROUP_OPTIONAL)) {
        report_losses(library, construct, membership, absent);
        return;
    }
    if (construct->leaderless)
        group_announce_leader(library, construct->name, (procs_t){0},
                              infos_proc(membership->facts, PMIXSIM_GROUP_LEADER));
    conclude(library, construct,
             absent.count || construct->survivors ? group_partial_status() : PMIX_SUCCESS,
             membership);
}

/* A leader is among those that it names, and in a bootstrap is the only one. */
static bool fits_method(const library_t *library, proc_list_t *list, infos_t directives)
{
    procs_t procs = list->procs;
    int64_t leaders = 0;
    uint64_t timeout;
    if (!infos_timeout(directives, &timeout) ||
        !infos_integer(directives, PMIX_GROUP_BOOTSTRAP, 1, UINT32_MAX, &leaders))
        return false;
    if (leaders && (procs.count != 1 || procs.items->rank == PMIX_RANK_WILDCARD))
        return false;
    procs_t added = event_procs(directives, PMIX_GROUP_ADD_MEMBERS);
    return proc_list_includes_caller(list, library) &&
           group_procs_are_valid(added.items, added.count) &&
           (added.count || !infos_find(directives, PMIX_GROUP_ADD_MEMBERS));
}

static pmix_status_t start(library_t *library, const char *name, proc_list_t *procs,
                           infos_t directives, group_callback_t callback)
{
    if (!fits_method(library, procs, directives))
        return PMIX_ERR_BAD_PARAM;
    if (group_named(library, name) || map_get(constructs_of(library), TEXT_KEY(name)))
        return PMIX_ERR_EXISTS;
    group_construct_t *construct = NEW(group_construct_t);
    *construct = (group_construct_t){.name = mem_strdup(name),
                                     .contribution = group_contribution(library, directives),
                                     .callback = callback,
                                     .leads = infos_flag(directives, PMIX_GROUP_LEADER)};
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&construct->directives, &directives.items[i]);
    events_listen(library, PMIX_GROUP_LEFT);
    pmix_status_t status = send_construct(library, construct, procs);
    if (status == PMIX_SUCCESS)
        map_put(constructs_of(library), TEXT_KEY(name), construct);
    else
        construct_free(construct);
    return status;
}

pmix_status_t PMIx_Group_construct_nb(const char *grp, const pmix_proc_t *procs, size_t nprocs,
                                      const pmix_info_t *info, size_t ninfo,
                                      pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    infos_t directives = INFOS(info, ninfo);
    const char *name = grp ? grp : infos_string(directives, PMIX_GROUP_ID);
    if (!group_name_is_valid(name) || !cbfunc || !group_procs_are_valid(procs, nprocs))
        return PMIX_ERR_BAD_PARAM;
    proc_list_t *members = groups_expand(library, (procs_t){procs, nprocs});
    pmix_status_t status =
        members ? start(library, name, members, directives, (group_callback_t){cbfunc, cbdata})
                : PMIX_ERR_BAD_PARAM;
    counted_drop(members);
    return status;
}

pmix_status_t PMIx_Group_construct(const char *grp, const pmix_proc_t *procs, size_t nprocs,
                                   const pmix_info_t *directives, size_t ndirs,
                                   pmix_info_t **results, size_t *nresults)
{
    LOOK_UP(library);
    group_waiter_t waiter = {0};
    pmix_status_t status =
        BLOCK_ON(&waiter.waiter, PMIx_Group_construct_nb(grp, procs, nprocs, directives, ndirs,
                                                         group_formed, &waiter));
    return group_give_results(&waiter, status, results, nresults);
}
