#include "api/group/client.h"
#include "api/core/results.h"
#include "api/event/client.h"
#include "api/group/group.h"

infos_t group_description(const char *name, const membership_t *membership)
{
    const pmix_value_t *context = infos_find(membership->facts, PMIX_GROUP_CONTEXT_ID);
    infos_t infos = {0};
    infos_add(&infos, PMIX_GROUP_ID, name, PMIX_STRING);
    pmix_info_t *members = infos_slot(&infos, PMIX_GROUP_MEMBERSHIP);
    members->flags = PMIX_INFO_PERSISTENT;
    members->value =
        (pmix_value_t){.type = PMIX_DATA_ARRAY, .data.darray = &membership->list->array};
    if (context)
        PMIx_Value_xfer(&infos_slot(&infos, PMIX_GROUP_CONTEXT_ID)->value, context);
    return infos;
}

/* A description that the program may own. */
static infos_t results_for(const char *name, const membership_t *membership)
{
    infos_t lent = group_description(name, membership), results = {0};
    for (size_t i = 0; i < lent.count; i++)
        infos_append(&results, &lent.items[i]);
    infos_free(&lent);
    return results;
}

void group_call_back(group_callback_t callback, pmix_status_t status, const char *name,
                     membership_t *membership)
{
    if (callback.function == group_formed && membership) {
        group_waiter_t *waiter = callback.data;
        waiter->name = mem_strdup(name);
        waiter->membership = counted_hold(membership);
        group_formed(status, NULL, 0, waiter, NULL, NULL);
    } else if (callback.function && membership) {
        infos_t results = results_for(name, membership);
        callback.function(status, results.items, results.count, callback.data, results_release,
                          mem_copy(&results, sizeof(results)));
    } else if (callback.function) {
        callback.function(status, NULL, 0, callback.data, NULL, NULL);
    }
}

pmix_status_t group_partial_status(void)
{
    return profile_has(port_profile(), SWITCH_GROUP_REPORTS_PARTIAL) ? PMIX_ERR_PARTIAL_SUCCESS
                                                                     : PMIX_SUCCESS;
}

void group_formed(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                  pmix_release_cbfunc_t release, void *release_data)
{
    waiter_done(status, &((group_waiter_t *)cbdata)->waiter);
}

pmix_status_t group_give_results(group_waiter_t *waiter, pmix_status_t status,
                                 pmix_info_t **results, size_t *nresults)
{
    infos_t given = {0};
    if (results && nresults && waiter->membership)
        given = results_for(waiter->name, waiter->membership);
    free(waiter->name);
    counted_drop(waiter->membership);
    if (results)
        *results = given.items;
    if (nresults)
        *nresults = given.count;
    return status;
}

bool group_procs_are_valid(const pmix_proc_t *procs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!procs || !proc_is_valid(&procs[i]) || !procs[i].nspace[0] ||
            (procs[i].rank >= PMIX_RANK_VALID && procs[i].rank != PMIX_RANK_WILDCARD))
            return false;
    return true;
}

void group_announce(library_t *library, pmix_status_t code, const char *name, procs_t to,
                    const pmix_proc_t *affected, infos_t info)
{
    if (!infos_find(info, PMIX_GROUP_ID))
        infos_add(&info, PMIX_GROUP_ID, name, PMIX_STRING);
    if (affected)
        infos_add(&info, PMIX_EVENT_AFFECTED_PROC, affected, PMIX_PROC);
    infos_add(&info, PMIX_EVENT_NON_DEFAULT, &(bool){true}, PMIX_BOOL);
    if (to.count) {
        infos_add(&info, PMIX_EVENT_CUSTOM_RANGE,
                  &(pmix_data_array_t){PMIX_PROC, to.count, (void *)to.items}, PMIX_DATA_ARRAY);
        PMIx_Notify_event(code, NULL, PMIX_RANGE_CUSTOM, info.items, info.count, ignore_status,
                          NULL);
    } else {
        infos_add(&info, PMIX_EVENT_DO_NOT_CACHE, &(bool){true}, PMIX_BOOL);
        event_raise_local(library, code, NULL, info);
    }
    infos_free(&info);
}

void group_announce_members(library_t *library, pmix_status_t code, const char *name,
                            membership_t *membership)
{
    infos_t info = group_description(name, membership);
    infos_add(&info, PMIX_EVENT_NON_DEFAULT, &(bool){true}, PMIX_BOOL);
    infos_add(&info, PMIX_EVENT_DO_NOT_CACHE, &(bool){true}, PMIX_BOOL);
    event_raise_lent(library, code, NULL, info, membership);
}

void group_announce_leader(library_t *library, const char *name, procs_t to,
                           const pmix_proc_t *leader)
{
    infos_t info = {0};
    infos_add(&info, PMIX_LOCAL_COLLECTIVE_STATUS,
              &(pmix_status_t){leader ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND}, PMIX_STATUS);
    group_announce(library, PMIX_GROUP_LEADER_SELECTED, name, to, leader, info);
}

bool group_is_vetoed(infos_t results)
{
    for (size_t i = 0; i < results.count; i++)
        if (results.items[i].value.type == PMIX_STATUS &&
            results.items[i].value.data.status == PMIX_GROUP_CONSTRUCT_ABORT)
            return true;
    return false;
}

static void release_name(call_t *call)
{
    free(call->cbdata);
}

call_t *group_call_new(const char *name, call_finish_fn *finish)
{
    call_t *call = call_new(sizeof(*call), finish, mem_strdup(name));
    call->release = release_name;
    return call;
}

pmix_status_t group_start_wait(library_t *library, const char *name, uint64_t timeout,
                               char *description, call_finish_fn *finish, uint32_t *tag)
{
    message_t *message = message_new(&group_wait_operation, TO_SERVER);
    write_number(&message->body, timeout, sizeof(timeout));
    write_string(&message->body, description);
    free(description);
    *tag = library->next_tag; /* which call_send is about to take */
    return call_send(library, group_call_new(name, finish), message);
}

void group_cancel_request(library_t *library, uint32_t tag)
{
    message_t *message = message_new(&group_cancel_operation, TO_SERVER);
    write_number(&message->body, tag, sizeof(tag));
    call_for_status(library, message, ignore_status, NULL, NULL);
}
