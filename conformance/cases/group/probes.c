/* Probes of groups and process sets: NULL arguments, calls that overlap, and what an event names.
 */
#include "conformance/script/probe.h"
#include "conformance/script/verbs/event_handlers.h"

enum { PATIENCE = 20000000, QUIET = 300000, EVENT_DUE = 3000000 };

typedef struct {
    step_executor_t *executor;
    latch_t latch;
    atomic_int callbacks, status;
    pmix_status_t returned;
    pmix_proc_t pair[2];
    pmix_info_t directive;
} group_probe_call_t;

static group_probe_call_t *call_for(act_t *act)
{
    group_probe_call_t *call = probe_keep(act, sizeof(*call));
    call->executor = act->executor;
    for (pmix_rank_t rank = 0; rank < 2; rank++)
        PMIx_Load_procid(&call->pair[rank], probe_self(act).nspace, rank);
    /* Some hosts take no construct without it. */
    PMIx_Info_load(&call->directive, PMIX_GROUP_ASSIGN_CONTEXT_ID, &(bool){true}, PMIX_BOOL);
    return call;
}

static void done(pmix_status_t status, void *cbdata)
{
    group_probe_call_t *call = cbdata;
    call->status = status;
    if (!call->callbacks++)
        probe_set_latch(call->executor, &call->latch);
}

static void formed(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                   pmix_release_cbfunc_t release, void *release_data)
{
    if (release)
        release(release_data);
    done(status, cbdata);
}

/* "construct", "destruct", "leave" or "fence", over a job of two. */
static group_probe_call_t *start(act_t *act, const char *what, const char *name)
{
    const pmix_api_t *api = act->api;
    group_probe_call_t *call = call_for(act);
    if (strcmp(what, "construct") == 0)
        call->returned =
            api->PMIx_Group_construct_nb(name, call->pair, 2, &call->directive, 1, formed, call);
    else if (strcmp(what, "destruct") == 0)
        call->returned = api->PMIx_Group_destruct_nb(name, NULL, 0, done, call);
    else if (strcmp(what, "leave") == 0)
        call->returned = api->PMIx_Group_leave_nb(name, NULL, 0, done, call);
    else
        call->returned = api->PMIx_Fence_nb(call->pair, 2, NULL, 0, done, call);
    return call;
}

static void check_succeeds(act_t *act, group_probe_call_t *call)
{
    if (call->returned == PMIX_SUCCESS &&
        !CHECK(probe_await(act, &call->latch, PATIENCE), "no callback came"))
        return;
    pmix_status_t status = call->returned == PMIX_SUCCESS ? call->status : call->returned;
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("groups are not supported");
    CHECK_STATUS(status, PMIX_SUCCESS, PMIX_OPERATION_SUCCEEDED);
}

PROBE(group_calls_back_once)
{
    NEEDS(PMIx_Group_construct_nb);
    group_probe_call_t *call = start(act, act_string(act, PROBE_WITH), "g");
    check_succeeds(act, call);
    probe_pause(act, QUIET);
    int count = call->callbacks;
    CHECK(count == (call->returned == PMIX_SUCCESS), "%d callbacks came", count);
}

/* In a job of two, each rank starts with the call that the other makes last: the first of `with`
 * on the group g, and the second on h. Neither can end until rank 0 has made its second. */
PROBE(group_calls_overlap)
{
    NEEDS(PMIx_Group_construct_nb);
    size_t count, rank = act->executor->rank;
    char **what = act_array(act, PROBE_WITH, &count);
    group_probe_call_t *first = start(act, what[rank], rank ? "h" : "g");
    if (rank == 1)
        check_succeeds(act, first);
    else if (first->returned == PMIX_SUCCESS && probe_await(act, &first->latch, QUIET))
        CHECK(first->status != PMIX_SUCCESS, "the %s ended before the other rank had entered it",
              what[0]);
    group_probe_call_t *second = start(act, what[!rank], rank ? "g" : "h");
    if (rank == 0)
        check_succeeds(act, first);
    check_succeeds(act, second);
}

PROBE(group_leave_in_construct)
{
    NEEDS(PMIx_Group_construct_nb);
    group_probe_call_t *call = start(act, "construct", "g");
    if (call->returned != PMIX_SUCCESS || probe_await(act, &call->latch, QUIET))
        DECLINE("no construct was left pending");
    CHECK(act->api->PMIx_Group_leave("g", NULL, 0) != PMIX_SUCCESS, "the leave succeeded");
}

PROBE(group_without_results)
{
    NEEDS(PMIx_Group_construct);
    size_t count = 0;
    pmix_status_t status =
        act->api->PMIx_Group_construct("g", call_for(act)->pair, 2, NULL, 0, NULL, &count);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("groups are not supported");
    CHECK_STATUS(status, PMIX_SUCCESS);
}

/* Constructs a group of `with`. The value is the membership in its results, or else "none". */
PROBE(group_reported_members)
{
    NEEDS(PMIx_Group_construct);
    size_t member_count, count = 0;
    const pmix_proc_t *members = act_array(act, PROBE_WITH, &member_count);
    pmix_info_t *results = NULL;
    pmix_status_t status = act->api->PMIx_Group_construct(
        "g", members, member_count, &call_for(act)->directive, 1, &results, &count);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("groups are not supported");
    CHECK_STATUS(status, PMIX_SUCCESS);
    const pmix_value_t *reported = infos_find(INFOS(results, count), PMIX_GROUP_MEMBERSHIP);
    if (reported)
        PMIx_Value_xfer(&act->observation->value, reported);
    else
        PMIx_Value_load(&act->observation->value, "none", PMIX_STRING);
    PMIx_Info_free(results, count);
}

PROBE(group_invite_without_callback)
{
    NEEDS(PMIx_Group_invite_nb);
    CHECK_STATUS(
        act->api->PMIx_Group_invite_nb("g", act_item(act, PROBE_PROC), 1, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
}

static bool names(const pmix_info_t *info, const pmix_proc_t *proc)
{
    size_t count = 1;
    const pmix_proc_t *procs = info->value.type == PMIX_PROC
                                   ? info->value.data.proc
                                   : value_array(&info->value, PMIX_PROC, &count);
    return count == 1 && !PMIX_CHECK_KEY(info, PMIX_EVENT_CUSTOM_RANGE) &&
           procs->rank == proc->rank && strcmp(procs->nspace, proc->nspace) == 0;
}

/* Awaits an event in the handler `with`. The documents do not say under which key it names `proc`,
 * so that may be its source or any of its infos. */
PROBE(group_event_names)
{
    const pmix_proc_t *proc = act_item(act, PROBE_PROC);
    if (!CHECK(script_handler_await(act, &(event_filter_t){.handler = act_string(act, PROBE_WITH)},
                                    EVENT_DUE),
               "the event did not come"))
        return;
    infos_t parts[] = {infos_in(&act->observation->value), act->observation->values};
    bool named = false;
    for (size_t part = 0; part < COUNT_OF(parts); part++)
        for (size_t i = 0; i < parts[part].count; i++)
            named |= names(&parts[part].items[i], proc);
    CHECK(named, "the event does not name rank %u", proc->rank);
}

PROBE(pset_from_scratch_array)
{
    NEEDS(PMIx_server_define_process_set);
    pmix_proc_t *members = probe_keep(act, sizeof(*members));
    *members = *(pmix_proc_t *)act_item(act, PROBE_PROC);
    CHECK_STATUS(act->api->PMIx_server_define_process_set(members, 1, "ocean"), PMIX_SUCCESS,
                 PMIX_OPERATION_SUCCEEDED);
    PMIx_Load_procid(members, "overwritten", 7);
}
