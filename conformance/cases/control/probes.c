/* Probes of job management: NULL arguments and raw statuses. */
#include "conformance/script/probe.h"

PROBE(control_without_results)
{
    pmix_info_t resume;
    pmix_proc_t self = probe_self(act);
    NEEDS(PMIx_Job_control);
    PMIx_Info_load(&resume, PMIX_JOB_CTRL_RESUME, NULL, PMIX_BOOL);
    act->observation->value.type = PMIX_STATUS;
    act->observation->value.data.status =
        act->api->PMIx_Job_control(&self, 1, &resume, 1, NULL, NULL);
}

/* What a careless caller might have left in the variables. */
static infos_t stale_results(act_t *act)
{
    return (infos_t){probe_keep(act, sizeof(pmix_info_t)), 1};
}

PROBE(allocation_clears_results)
{
    infos_t stale = stale_results(act), results = stale;
    NEEDS(PMIx_Allocation_request);
    act->api->PMIx_Allocation_request(PMIX_ALLOC_RELEASE, NULL, 0, &results.items, &results.count);
    if (CHECK(results.items != stale.items, "the pointer to the results was left as it was"))
        infos_free(&results);
}

PROBE(monitor_clears_results)
{
    infos_t stale = stale_results(act), results = stale;
    pmix_info_t cancel;
    NEEDS(PMIx_Process_monitor);
    PMIx_Info_load(&cancel, PMIX_MONITOR_CANCEL, "none", PMIX_STRING);
    act->api->PMIx_Process_monitor(&cancel, PMIX_SUCCESS, NULL, 0, &results.items, &results.count);
    if (CHECK(results.items != stale.items, "the pointer to the results was left as it was"))
        infos_free(&results);
    PMIx_Info_destruct(&cancel);
}

PROBE(session_blocking_status)
{
    pmix_info_t resume;
    NEEDS(PMIx_Session_control);
    PMIx_Info_load(&resume, PMIX_SESSION_RESUME, NULL, PMIX_BOOL);
    pmix_status_t status = act->api->PMIx_Session_control((uint32_t)act_integer(act, PROBE_WITH, 0),
                                                          &resume, 1, NULL, NULL);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("there is no session control");
    CHECK_STATUS(status, PMIX_OPERATION_SUCCEEDED);
}

PROBE(log_without_data)
{
    pmix_info_t line;
    NEEDS(PMIx_Log);
    PMIx_Info_load(&line, PMIX_LOG_STDERR, "unseen\n", PMIX_STRING);
    CHECK_STATUS(act->api->PMIx_Log(&line, 0, NULL, 0), PMIX_ERR_BAD_PARAM);
    PMIx_Info_destruct(&line);
}
