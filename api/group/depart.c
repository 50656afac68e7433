/* PMIx_Group_destruct and PMIx_Group_leave, and the fences across a group that a leave disturbs.
 *
 * When a member leaves, each of the others takes back what it has pending over the old membership.
 * It then sends that again over the new one, unless it is a fence that tolerates no loss. */
#include "api/collective/collective.h"
#include "api/group/client.h"
#include "api/group/group.h"
#include "api/group/groups.h"

static const char *const destruct_attributes[] = {PMIX_GROUP_NOTIFY_TERMINATION, PMIX_TIMEOUT,
                                                  NULL};
SUPPORT(PMIx_Group_destruct, ROLE_CLIENT, "group", destruct_attributes);
SUPPORT(PMIx_Group_destruct_nb, ROLE_CLIENT, "group", destruct_attributes);
SUPPORT(PMIx_Group_leave, ROLE_CLIENT, "notify_event", no_attributes);
SUPPORT(PMIx_Group_leave_nb, ROLE_CLIENT, "notify_event", no_attributes);

/* A destruct or a fence across a group, kept so that it can be sent again. */
typedef struct {
    counted_t counted;
    bool destructs;
    proc_list_t *named; /* with groups still named */
    infos_t directives;
    pmix_op_cbfunc_t cbfunc;
    void *cbdata;
} group_sync_t;

static void empty_sync(void *object)
{
    group_sync_t *sync = object;
    counted_drop(sync->named);
    infos_free(&sync->directives);
}

static void release_sync(call_t *call)
{
    counted_drop(call->cbdata);
}

static call_finish_fn finish_sync;

static pmix_status_t send_sync(library_t *library, group_sync_t *sync)
{
    proc_list_t *members = groups_expand(library, sync->named->procs);
    if (!members || !members->procs.count || !proc_list_includes_caller(members, library)) {
        counted_drop(members);
        return PMIX_ERR_BAD_PARAM;
    }
    message_t *message =
        message_new(sync->destructs ? &destruct_operation : &fence_operation, TO_SERVER);
    if (sync->destructs)
        write_string(&message->body, sync->named->procs.items->nspace);
    message->shared = members;
    write_infos(&message->body, sync->directives);
    call_t *call = call_new(sizeof(*call), finish_sync, counted_hold(sync));
    call->release = release_sync;
    return call_send(library, call, message);
}

static void finish_sync(library_t *library, call_t *call, message_t *reply)
{
    group_sync_t *sync = call->cbdata;
    pmix_status_t status = reply->status;
    if (status == PMIX_GROUP_LEFT &&
        (sync->destructs || infos_flag(sync->directives, PMIX_GROUP_FT_COLLECTIVE)) &&
        (status = send_sync(library, sync)) == PMIX_SUCCESS)
        return;
    if (sync->destructs && (status == PMIX_SUCCESS || status == PMIX_ERR_LOST_CONNECTION))
        group_forget(library, sync->named->procs.items->nspace);
    sync->cbfunc(status, sync->cbdata);
}

/* Takes over `directives`. Without `cbfunc` it blocks, as `name`. */
static pmix_status_t start_sync(library_t *library, bool destructs, procs_t procs,
                                infos_t directives, pmix_op_cbfunc_t cbfunc, void *cbdata,
                                const char *name)
{
    waiter_t waiter = {0};
    group_sync_t *sync = counted_new(sizeof(*sync), empty_sync);
    sync->destructs = destructs;
    sync->named = proc_list_of(procs);
    sync->directives = directives;
    sync->cbfunc = cbfunc ? cbfunc : waiter_done;
    sync->cbdata = cbfunc ? cbdata : &waiter;
    pmix_status_t status =
        !cbfunc && port_on_progress_engine() ? PMIX_ERR_WOULD_BLOCK : send_sync(library, sync);
    counted_drop(sync);
    return cbfunc ? status : waiter_wait(&waiter, status, name);
}

static infos_t copy_of(infos_t infos)
{
    infos_t copy = {0};
    for (size_t i = 0; i < infos.count; i++)
        infos_append(&copy, &infos.items[i]);
    return copy;
}

pmix_status_t groups_fence(library_t *library, procs_t procs, infos_t directives,
                           pmix_op_cbfunc_t cbfunc, void *cbdata, const char *name)
{
    infos_t own = copy_of(directives);
    /* It lets the host tell which fences a leave concerns. */
    if (procs.count == 1 && procs.items->rank == PMIX_RANK_WILDCARD)
        infos_add(&own, PMIX_GROUP_ID, procs.items->nspace, PMIX_STRING);
    return start_sync(library, false, procs, own, cbfunc, cbdata, name);
}

static bool is_across(const call_t *call, const char *name)
{
    const group_sync_t *sync = call->cbdata;
    return call->finish == finish_sync && proc_list_has(sync->named, name, PMIX_RANK_INVALID);
}

/* A group that the process has, and is doing nothing else with. */
static pmix_status_t find_idle(const library_t *library, const char *name, bool fences_count,
                               joined_group_t **group)
{
    if (!group_name_is_valid(name))
        return PMIX_ERR_BAD_PARAM;
    for (const call_t *call = library->calls; call; call = call->next)
        if (is_across(call, name) &&
            (fences_count || ((const group_sync_t *)call->cbdata)->destructs))
            return PMIX_ERR_RESOURCE_BUSY;
    return (*group = group_named(library, name)) ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND;
}

static pmix_status_t destruct(const char *grp, infos_t directives, pmix_op_cbfunc_t cbfunc,
                              void *cbdata, const char *name)
{
    ENTER(library, NEED_LINK);
    joined_group_t *group;
    uint64_t timeout;
    pmix_status_t status = infos_timeout(directives, &timeout)
                               ? find_idle(library, grp, false, &group)
                               : PMIX_ERR_BAD_PARAM;
    if (status != PMIX_SUCCESS)
        return status;
    pmix_proc_t all;
    infos_t own = copy_of(directives);
    PMIx_Load_procid(&all, grp, PMIX_RANK_WILDCARD);
    if (group->notifies && !infos_find(own, PMIX_GROUP_NOTIFY_TERMINATION))
        infos_add(&own, PMIX_GROUP_NOTIFY_TERMINATION, &group->notifies, PMIX_BOOL);
    return start_sync(library, true, (procs_t){&all, 1}, own, cbfunc, cbdata, name);
}

pmix_status_t PMIx_Group_destruct(const char *grp, const pmix_info_t *info, size_t ninfo)
{
    return destruct(grp, INFOS(info, ninfo), NULL, NULL, __func__);
}

pmix_status_t PMIx_Group_destruct_nb(const char *grp, const pmix_info_t *info, size_t ninfo,
                                     pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return destruct(grp, INFOS(info, ninfo), cbfunc, cbdata, __func__);
}

pmix_status_t PMIx_Group_leave_nb(const char *grp, const pmix_info_t *info, size_t ninfo,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    joined_group_t *group;
    pmix_proc_t self;
    pmix_status_t status = find_idle(library, grp, true, &group);
    if (status != PMIX_SUCCESS)
        return status;
    if (!infos_understood(INFOS(info, ninfo), no_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (!cbfunc && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    library_self(library, &self);
    group_announce(library, PMIX_GROUP_LEFT, grp, membership_procs(group->membership), &self,
                   (infos_t){0});
    group_forget(library, grp);
    return cbfunc ? library_finish(PMIX_SUCCESS, cbfunc, cbdata) : PMIX_SUCCESS;
}

pmix_status_t PMIx_Group_leave(const char *grp, const pmix_info_t *info, size_t ninfo)
{
    return PMIx_Group_leave_nb(grp, info, ninfo, NULL, NULL);
}

void group_observe_leave(library_t *library, const notification_t *event)
{
    const char *name = infos_string(event->info, PMIX_GROUP_ID);
    if (!group_note_leave(library, name, event))
        return;
    for (const call_t *call = library->calls; call; call = call->next)
        if (is_across(call, name))
            group_cancel_request(library, call->tag);
}
