/* Mutants of job control, monitoring and logging. */
#include "conformance/tests/mutants/mutant.h"

static const char *dropped; /* the directive that the host does not get */

static pmix_status_t job_control_without(const pmix_proc_t *requestor, const pmix_proc_t *targets,
                                         size_t ntargets, const pmix_info_t *directives,
                                         size_t ndirs, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(directives, ndirs, dropped);
    return real_host.job_control(requestor, targets, ntargets, rest.items, rest.count, cbfunc,
                                 cbdata);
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

SLOT_IGNORES(job_control, group, PMIX_GRPID, "control.group-id")
SLOT_IGNORES(job_control, pause, PMIX_JOB_CTRL_PAUSE, "control.pause")
SLOT_IGNORES(job_control, recursion, PMIX_CLEANUP_RECURSIVE, "control.cleanup-recursive")
SLOT_IGNORES(job_control, only_empty, PMIX_CLEANUP_EMPTY, "control.cleanup-empty")
SLOT_IGNORES(job_control, files_to_keep, PMIX_CLEANUP_IGNORE, "control.cleanup-ignore")
SLOT_IGNORES(job_control, top_to_keep, PMIX_CLEANUP_LEAVE_TOPDIR, "control.cleanup-leave-top")
SLOT_IGNORES(monitor, user, PMIX_USERID, "monitor.user-id")
SLOT_IGNORES(log2, timestamp, PMIX_LOG_TIMESTAMP, "log.passed")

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
SLOT_IGNORES(log2, priority, PMIX_LOG_SYSLOG_PRI, "log.syslog-priority")
SLOT_IGNORES(log2, once, PMIX_LOG_ONCE, "log.once")
