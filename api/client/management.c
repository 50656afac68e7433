/* Allocations, control, monitoring and logging. A non-blocking call may have no callback. */
#include "api/server/management.h"
#include "api/client/call.h"

static const char *const monitor_attributes[] = {PMIX_MONITOR_HEARTBEAT,
                                                 PMIX_SEND_HEARTBEAT,
                                                 PMIX_MONITOR_HEARTBEAT_TIME,
                                                 PMIX_MONITOR_HEARTBEAT_DROPS,
                                                 PMIX_MONITOR_ID,
                                                 PMIX_MONITOR_CANCEL,
                                                 PMIX_RANGE,
                                                 NULL};

SUPPORT(PMIx_Allocation_request, ROLE_CLIENT, "allocate", no_attributes);
SUPPORT(PMIx_Allocation_request_nb, ROLE_CLIENT, "allocate", no_attributes);
SUPPORT(PMIx_Resource_block, ROLE_CLIENT, "resource_block", no_attributes);
SUPPORT(PMIx_Resource_block_nb, ROLE_CLIENT, "resource_block", no_attributes);
SUPPORT(PMIx_Session_control, ROLE_CLIENT, "session_control", no_attributes);
SUPPORT(PMIx_Job_control, ROLE_CLIENT, "job_control", no_attributes);
SUPPORT(PMIx_Job_control_nb, ROLE_CLIENT, "job_control", no_attributes);
SUPPORT(PMIx_Process_monitor, ROLE_CLIENT, "monitor", monitor_attributes);
SUPPORT(PMIx_Process_monitor_nb, ROLE_CLIENT, "monitor", monitor_attributes);
SUPPORT(PMIx_Heartbeat, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Log, ROLE_CLIENT, "log", no_attributes);
SUPPORT(PMIx_Log_nb, ROLE_CLIENT, "log", no_attributes);

typedef struct {
    call_t call;
    pmix_status_t if_lost; /* the outcome if the server goes before it has answered */
} errand_t;

static void release_results(void *results)
{
    infos_free(results);
    free(results);
}

static void finish(library_t *library, call_t *call, message_t *reply)
{
    if (!call->callback.info)
        return;
    reader_t in = message_reader(reply);
    infos_t results = read_infos(&in);
    pmix_status_t status = reply->operation ? reply->status : ((errand_t *)call)->if_lost;
    if (results.count)
        call->callback.info(status, results.items, results.count, call->cbdata, release_results,
                            mem_copy(&results, sizeof(results)));
    else
        call->callback.info(status, NULL, 0, call->cbdata, NULL, NULL);
}

static pmix_status_t start(library_t *library, message_t *message, pmix_status_t if_lost,
                           pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    call_t *call = call_new(sizeof(errand_t), finish, cbdata);
    call->callback.info = cbfunc;
    ((errand_t *)call)->if_lost = if_lost;
    return call_send(library, call, message);
}

typedef struct {
    waiter_t waiter;
    pmix_info_t **results;
    size_t *count;
} awaited_t;

/* Either place for the results may be NULL, and then they are dropped. */
static awaited_t awaiting(pmix_info_t **results, size_t *count)
{
    if (results)
        *results = NULL;
    if (count)
        *count = 0;
    return (awaited_t){.results = count ? results : NULL, .count = count};
}

static void arrived(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                    pmix_release_cbfunc_t release, void *release_data)
{
    awaited_t *awaited = cbdata;
    if (awaited->results &&
        items_copy(PMIX_INFO, (void **)awaited->results, info, ninfo) == PMIX_SUCCESS)
        *awaited->count = ninfo;
    if (release)
        release(release_data);
    waiter_done(status, &awaited->waiter);
}

static void ignore(pmix_status_t status, void *cbdata)
{
}

pmix_status_t PMIx_Allocation_request_nb(pmix_alloc_directive_t directive, pmix_info_t *info,
                                         size_t ninfo, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    message_t *message = message_new(&allocate_operation, TO_SERVER);
    write_number(&message->body, directive, 1);
    write_infos(&message->body, INFOS(info, ninfo));
    return start(library, message, PMIX_ERR_UNREACH, cbfunc, cbdata);
}

pmix_status_t PMIx_Allocation_request(pmix_alloc_directive_t directive, pmix_info_t *info,
                                      size_t ninfo, pmix_info_t **results, size_t *nresults)
{
    awaited_t awaited = awaiting(results, nresults);
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&awaited.waiter,
                    PMIx_Allocation_request_nb(directive, info, ninfo, arrived, &awaited));
}

pmix_status_t PMIx_Resource_block_nb(pmix_resource_block_directive_t directive, char *block,
                                     const pmix_resource_unit_t *res, size_t nres,
                                     const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                     void *cbdata)
{
    ENTER(library, NEED_LINK);
    message_t *message = message_new(&resource_block_operation, TO_SERVER);
    write_number(&message->body, directive, 1);
    write_string(&message->body, block);
    write_items(&message->body, PMIX_RESOURCE_UNIT, res, nres);
    write_infos(&message->body, INFOS(info, ninfo));
    return call_for_status(library, message, cbfunc ? cbfunc : ignore, cbdata, __func__);
}

pmix_status_t PMIx_Resource_block(pmix_resource_block_directive_t directive, char *block,
                                  const pmix_resource_unit_t *res, size_t nres,
                                  const pmix_info_t *info, size_t ninfo)
{
    waiter_t waiter = {0};
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&waiter, PMIx_Resource_block_nb(directive, block, res, nres, info, ninfo,
                                                    waiter_done, &waiter));
}

pmix_status_t PMIx_Session_control(uint32_t sessionID, const pmix_info_t *directives, size_t ndirs,
                                   pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (!cbfunc) {
        awaited_t awaited = {0};
        pmix_status_t status = BLOCK_ON(
            &awaited.waiter, PMIx_Session_control(sessionID, directives, ndirs, arrived, &awaited));
        return status == PMIX_SUCCESS ? PMIX_OPERATION_SUCCEEDED : status;
    }
    message_t *message = message_new(&session_control_operation, TO_SERVER);
    write_number(&message->body, sessionID, 4);
    write_infos(&message->body, INFOS(directives, ndirs));
    return start(library, message, PMIX_ERR_COMM_FAILURE, cbfunc, cbdata);
}

pmix_status_t PMIx_Job_control_nb(const pmix_proc_t *targets, size_t ntargets,
                                  const pmix_info_t *directives, size_t ndirs,
                                  pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    message_t *message = message_new(&job_control_operation, TO_SERVER);
    write_items(&message->body, PMIX_PROC, targets, ntargets);
    write_infos(&message->body, INFOS(directives, ndirs));
    return start(library, message, PMIX_ERR_COMM_FAILURE, cbfunc, cbdata);
}

pmix_status_t PMIx_Job_control(const pmix_proc_t *targets, size_t ntargets,
                               const pmix_info_t *directives, size_t ndirs, pmix_info_t **results,
                               size_t *nresults)
{
    awaited_t awaited = awaiting(results, nresults);
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&awaited.waiter,
                    PMIx_Job_control_nb(targets, ntargets, directives, ndirs, arrived, &awaited));
}

pmix_status_t PMIx_Process_monitor_nb(const pmix_info_t *monitor, pmix_status_t error,
                                      const pmix_info_t *directives, size_t ndirs,
                                      pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (!monitor || !key_is_valid(monitor->key) ||
        (library->role == ROLE_SERVER && PMIX_CHECK_KEY(monitor, PMIX_SEND_HEARTBEAT)))
        return PMIX_ERR_BAD_PARAM;
    message_t *message = message_new(&monitor_operation, TO_SERVER);
    write_item(&message->body, PMIX_INFO, monitor);
    write_number(&message->body, (uint32_t)error, 4);
    write_infos(&message->body, INFOS(directives, ndirs));
    return start(library, message, PMIX_ERR_UNREACH, cbfunc, cbdata);
}

pmix_status_t PMIx_Process_monitor(const pmix_info_t *monitor, pmix_status_t error,
                                   const pmix_info_t *directives, size_t ndirs,
                                   pmix_info_t **results, size_t *nresults)
{
    awaited_t awaited = awaiting(results, nresults);
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&awaited.waiter,
                    PMIx_Process_monitor_nb(monitor, error, directives, ndirs, arrived, &awaited));
}

void PMIx_Heartbeat(void)
{
    PMIx_Process_monitor_nb(&(pmix_info_t){.key = PMIX_SEND_HEARTBEAT}, PMIX_SUCCESS, NULL, 0, NULL,
                            NULL);
}

pmix_status_t PMIx_Log_nb(const pmix_info_t *data, size_t ndata, const pmix_info_t *directives,
                          size_t ndirs, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (!data || !ndata)
        return PMIX_ERR_BAD_PARAM;
    message_t *message = message_new(&log_operation, TO_SERVER);
    write_infos(&message->body, INFOS(data, ndata));
    write_infos(&message->body, INFOS(directives, ndirs));
    return call_for_status(library, message, cbfunc ? cbfunc : ignore, cbdata, __func__);
}

pmix_status_t PMIx_Log(const pmix_info_t *data, size_t ndata, const pmix_info_t *directives,
                       size_t ndirs)
{
    waiter_t waiter = {0};
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&waiter, PMIx_Log_nb(data, ndata, directives, ndirs, waiter_done, &waiter));
}
