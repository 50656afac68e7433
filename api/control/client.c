/* Job control, monitoring and logging. A non-blocking call may have no callback. */
#include "api/control/control.h"
#include "api/core/call.h"
#include "api/core/results.h"

static const char *const monitor_attributes[] = {PMIX_MONITOR_HEARTBEAT,
                                                 PMIX_SEND_HEARTBEAT,
                                                 PMIX_MONITOR_HEARTBEAT_TIME,
                                                 PMIX_MONITOR_HEARTBEAT_DROPS,
                                                 PMIX_MONITOR_ID,
                                                 PMIX_MONITOR_CANCEL,
                                                 PMIX_RANGE,
                                                 NULL};

SUPPORT(PMIx_Job_control, ROLE_CLIENT, "job_control", no_attributes);
SUPPORT(PMIx_Job_control_nb, ROLE_CLIENT, "job_control", no_attributes);
SUPPORT(PMIx_Process_monitor, ROLE_CLIENT, "monitor", monitor_attributes);
SUPPORT(PMIx_Process_monitor_nb, ROLE_CLIENT, "monitor", monitor_attributes);
SUPPORT(PMIx_Heartbeat, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Log, ROLE_CLIENT, "log", no_attributes);
SUPPORT(PMIx_Log_nb, ROLE_CLIENT, "log", no_attributes);

pmix_status_t PMIx_Job_control_nb(const pmix_proc_t *targets, size_t ntargets,
                                  const pmix_info_t *directives, size_t ndirs,
                                  pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    message_t *message = message_new(&job_control_operation, TO_SERVER);
    write_items(&message->body, PMIX_PROC, targets, ntargets);
    write_infos(&message->body, INFOS(directives, ndirs));
    return call_for_results(library, message, PMIX_ERR_COMM_FAILURE, cbfunc, cbdata);
}

pmix_status_t PMIx_Job_control(const pmix_proc_t *targets, size_t ntargets,
                               const pmix_info_t *directives, size_t ndirs, pmix_info_t **results,
                               size_t *nresults)
{
    results_waiter_t waiter = results_waiter(results, nresults);
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&waiter.waiter, PMIx_Job_control_nb(targets, ntargets, directives, ndirs,
                                                        results_waiter_done, &waiter));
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
    write_number(&message->body, (uint32_t)error, sizeof(uint32_t));
    write_infos(&message->body, INFOS(directives, ndirs));
    return call_for_results(library, message, PMIX_ERR_UNREACH, cbfunc, cbdata);
}

pmix_status_t PMIx_Process_monitor(const pmix_info_t *monitor, pmix_status_t error,
                                   const pmix_info_t *directives, size_t ndirs,
                                   pmix_info_t **results, size_t *nresults)
{
    results_waiter_t waiter = results_waiter(results, nresults);
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&waiter.waiter, PMIx_Process_monitor_nb(monitor, error, directives, ndirs,
                                                            results_waiter_done, &waiter));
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
    return call_for_status(library, message, cbfunc ? cbfunc : ignore_status, cbdata, __func__);
}

pmix_status_t PMIx_Log(const pmix_info_t *data, size_t ndata, const pmix_info_t *directives,
                       size_t ndirs)
{
    waiter_t waiter = {0};
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&waiter, PMIx_Log_nb(data, ndata, directives, ndirs, waiter_done, &waiter));
}
