/* Mutants of allocations, control, monitoring and logging. */
#include "conformance/tests/mutant.h"

static const char *dropped; /* the directive that the host does not get */

static pmix_status_t allocate_without(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                                      const pmix_info_t *data, size_t ndata,
                                      pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(data, ndata, dropped);
    return real_host.allocate(client, directive, rest.items, rest.count, cbfunc, cbdata);
}

static pmix_status_t job_control_without(const pmix_proc_t *requestor, const pmix_proc_t *targets,
                                         size_t ntargets, const pmix_info_t *directives,
                                         size_t ndirs, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(directives, ndirs, dropped);
    return real_host.job_control(requestor, targets, ntargets, rest.items, rest.count, cbfunc,
                                 cbdata);
}

static pmix_status_t session_control_without(const pmix_proc_t *requestor, uint32_t session,
                                             const pmix_info_t *directives, size_t ndirs,
                                             pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(directives, ndirs, dropped);
    return real_host.session_control(requestor, session, rest.items, rest.count, cbfunc, cbdata);
}

static pmix_status_t monitor_without(const pmix_proc_t *requestor, const pmix_info_t *monitor,
                                     pmix_status_t error, const pmix_info_t *directives,
                                     size_t ndirs, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(directives, ndirs, dropped);
    return real_host.monitor(requestor, monitor, error, rest.items, rest.count, cbfunc, cbdata);
}

static pmix_status_t log2_without(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                                  const pmix_info_t *directives, size_t ndirs,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(directives, ndirs, dropped);
    return real_host.log2(client, data, ndata, rest.items, rest.count, cbfunc, cbdata);
}

#define IGNORES(slot, name, key, cases)                                                            \
    MUTANT(slot##_ignores_##name, cases)                                                           \
    {                                                                                              \
        dropped = key;                                                                             \
        host->slot = slot##_without;                                                               \
    }

IGNORES(allocate, user, PMIX_USERID, "allocation.user-id")
IGNORES(allocate, time, PMIX_ALLOC_TIME, "allocation.time")
IGNORES(allocate, id, PMIX_ALLOC_ID, "allocation.by-id")
IGNORES(allocate, request_id, PMIX_ALLOC_REQ_ID, "allocation.request-id")
IGNORES(allocate, count_of_a_release, PMIX_ALLOC_NUM_NODES, "allocation.release")
IGNORES(job_control, group, PMIX_GRPID, "control.group-id")
IGNORES(job_control, pause, PMIX_JOB_CTRL_PAUSE, "control.pause")
IGNORES(job_control, recursion, PMIX_CLEANUP_RECURSIVE, "control.cleanup-recursive")
IGNORES(job_control, only_empty, PMIX_CLEANUP_EMPTY, "control.cleanup-empty")
IGNORES(job_control, files_to_keep, PMIX_CLEANUP_IGNORE, "control.cleanup-ignore")
IGNORES(job_control, top_to_keep, PMIX_CLEANUP_LEAVE_TOPDIR, "control.cleanup-leave-top")
IGNORES(session_control, stray_job, PMIX_SESSION_JOB, "session.job-needs-app")
IGNORES(monitor, user, PMIX_USERID, "monitor.user-id")
IGNORES(log2, timestamp, PMIX_LOG_TIMESTAMP, "log.passed")

static pmix_status_t allocate_anew(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                                   const pmix_info_t *data, size_t ndata, pmix_info_cbfunc_t cbfunc,
                                   void *cbdata)
{
    return real_host.allocate(client, directive == PMIX_ALLOC_EXTEND ? PMIX_ALLOC_NEW : directive,
                              data, ndata, cbfunc, cbdata);
}

MUTANT(an_extension_is_a_new_allocation, "allocation.extend-nodes")
{
    host->allocate = allocate_anew;
}

static pmix_status_t request_without_results(pmix_alloc_directive_t directive, pmix_info_t *info,
                                             size_t ninfo, pmix_info_t **results, size_t *nresults)
{
    return PMIx_Allocation_request(directive, info, ninfo, NULL, nresults);
}

MUTANT(an_allocation_has_no_results, "allocation.results")
{
    api->PMIx_Allocation_request = request_without_results;
}

static pmix_status_t block_only_extending(const pmix_proc_t *requestor,
                                          pmix_resource_block_directive_t directive,
                                          const char *block, const pmix_resource_unit_t *units,
                                          size_t nunits, const pmix_info_t *info, size_t ninfo,
                                          pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return real_host.resource_block(
        requestor, directive == PMIX_RESOURCE_BLOCK_REMOVE ? PMIX_RESOURCE_BLOCK_EXTEND : directive,
        block, units, nunits, info, ninfo, cbfunc, cbdata);
}

MUTANT(removing_from_a_block_adds, "block.remove")
{
    host->resource_block = block_only_extending;
}

static pmix_status_t control_own_job(const pmix_proc_t *requestor, const pmix_proc_t *targets,
                                     size_t ntargets, const pmix_info_t *directives, size_t ndirs,
                                     pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    return real_host.job_control(requestor, NULL, 0, directives, ndirs, cbfunc, cbdata);
}

MUTANT(job_control_ignores_its_targets, "control.only-targets")
{
    host->job_control = control_own_job;
}

static pmix_status_t control_nothing(const pmix_proc_t *requestor, const pmix_proc_t *targets,
                                     size_t ntargets, const pmix_info_t *directives, size_t ndirs,
                                     pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_OPERATION_SUCCEEDED;
}

#define ONLY_PRETENDS(name, cases)                                                                 \
    MUTANT(job_control_pretends_to_##name, cases)                                                  \
    {                                                                                              \
        host->job_control = control_nothing;                                                       \
    }

ONLY_PRETENDS(kill, "control.kill")
ONLY_PRETENDS(pause, "control.pause")
ONLY_PRETENDS(clean_up, "control.cleanup-files")

static pmix_status_t session_control_plainly(uint32_t session, const pmix_info_t *directives,
                                             size_t ndirs, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    pmix_status_t status = PMIx_Session_control(session, directives, ndirs, cbfunc, cbdata);
    return status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status;
}

MUTANT(blocking_session_control_gives_success, "session.blocking-status")
{
    api->PMIx_Session_control = session_control_plainly;
}

static void skip_heartbeat(void)
{
}

MUTANT(heartbeats_are_lost, "monitor.heartbeat-sent")
{
    api->PMIx_Heartbeat = skip_heartbeat;
}

static pmix_status_t monitor_with_usual_code(const pmix_info_t *monitor, pmix_status_t error,
                                             const pmix_info_t *directives, size_t ndirs,
                                             pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    return PMIx_Process_monitor_nb(monitor, PMIX_MONITOR_HEARTBEAT_ALERT, directives, ndirs, cbfunc,
                                   cbdata);
}

MUTANT(an_alert_has_the_usual_code, "monitor.code")
{
    api->PMIx_Process_monitor_nb = monitor_with_usual_code;
}

static pmix_status_t monitor_in_usual_range(const pmix_info_t *monitor, pmix_status_t error,
                                            const pmix_info_t *directives, size_t ndirs,
                                            pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(directives, ndirs, PMIX_RANGE);
    return PMIx_Process_monitor_nb(monitor, error, rest.items, rest.count, cbfunc, cbdata);
}

MUTANT(an_alert_has_the_usual_range, "monitor.range")
{
    api->PMIx_Process_monitor_nb = monitor_in_usual_range;
}

static pmix_status_t monitor_everything(const pmix_proc_t *requestor, const pmix_info_t *monitor,
                                        pmix_status_t error, const pmix_info_t *directives,
                                        size_t ndirs, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    pmix_info_t bare = *monitor;
    PMIx_Value_construct(&bare.value);
    return real_host.monitor(requestor, &bare, error, directives, ndirs, cbfunc, cbdata);
}

MUTANT(every_statistic_is_reported, "monitor.statistics")
{
    host->monitor = monitor_everything;
}

static pmix_status_t log_hiding_skips(const pmix_info_t *data, size_t ndata,
                                      const pmix_info_t *directives, size_t ndirs)
{
    pmix_status_t status = PMIx_Log(data, ndata, directives, ndirs);
    return status == PMIX_ERR_PARTIAL_SUCCESS ? PMIX_SUCCESS : status;
}

MUTANT(a_partial_log_succeeds, "log.partial")
{
    api->PMIx_Log = log_hiding_skips;
}

static pmix_status_t log_backwards(const pmix_info_t *data, size_t ndata,
                                   const pmix_info_t *directives, size_t ndirs)
{
    pmix_info_t *reversed = mutant_keep((ndata + 1) * sizeof(*data));
    for (size_t i = 0; i < ndata; i++)
        reversed[i] = data[ndata - 1 - i];
    return PMIx_Log(reversed, ndata, directives, ndirs);
}

MUTANT(entries_are_logged_backwards, "log.order")
{
    api->PMIx_Log = log_backwards;
}

static pmix_status_t log_nowhere(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                                 const pmix_info_t *directives, size_t ndirs,
                                 pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_OPERATION_SUCCEEDED;
}

#define DELIVERS_NOTHING(name, cases)                                                              \
    MUTANT(nothing_reaches_##name, cases)                                                          \
    {                                                                                              \
        host->log2 = log_nowhere;                                                                  \
    }

DELIVERS_NOTHING(a_stream, "log.stream")
DELIVERS_NOTHING(the_syslog, "log.syslog")
DELIVERS_NOTHING(the_mail, "log.email")
DELIVERS_NOTHING(the_job_record, "log.job-record")
IGNORES(log2, priority, PMIX_LOG_SYSLOG_PRI, "log.syslog-priority")
IGNORES(log2, once, PMIX_LOG_ONCE, "log.once")
