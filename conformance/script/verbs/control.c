/* Verbs that allocate, control, monitor and log. */
#include "conformance/script/verb.h"

/* Takes over the results of a blocking call. */
static pmix_status_t observe_results(act_t *act, pmix_status_t status, infos_t *results)
{
    observe_infos(act->observation, INFOS(results->items, results->count));
    infos_free(results);
    return status;
}

static pmix_status_t allocation_request(act_t *act)
{
    infos_t info = act_infos(act, 1), results = {0};
    return observe_results(
        act,
        act->api->PMIx_Allocation_request((pmix_alloc_directive_t)act_integer(act, 0, 0),
                                          info.items, info.count, &results.items, &results.count),
        &results);
}

static pmix_status_t allocation_request_nb(act_t *act)
{
    infos_t info = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending,
        act->api->PMIx_Allocation_request_nb((pmix_alloc_directive_t)act_integer(act, 0, 0),
                                             info.items, info.count, pending_info, pending));
}

static pmix_status_t resource_block(act_t *act)
{
    size_t count;
    const pmix_resource_unit_t *units = act_array(act, 2, &count);
    infos_t info = act_infos(act, 3);
    return act->api->PMIx_Resource_block((pmix_resource_block_directive_t)act_integer(act, 0, 0),
                                         act_string(act, 1), units, count, info.items, info.count);
}

static pmix_status_t resource_block_nb(act_t *act)
{
    size_t count;
    const pmix_resource_unit_t *units = act_array(act, 2, &count);
    infos_t info = act_infos(act, 3);
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending,
        act->api->PMIx_Resource_block_nb((pmix_resource_block_directive_t)act_integer(act, 0, 0),
                                         act_string(act, 1), units, count, info.items, info.count,
                                         pending_op, pending));
}

static pmix_status_t session_control(act_t *act)
{
    infos_t directives = act_infos(act, 1);
    pmix_status_t status = act->api->PMIx_Session_control(
        (uint32_t)act_integer(act, 0, 0), directives.items, directives.count, NULL, NULL);
    return status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status;
}

static pmix_status_t session_control_nb(act_t *act)
{
    infos_t directives = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Session_control((uint32_t)act_integer(act, 0, 0),
                                                        directives.items, directives.count,
                                                        pending_info, pending));
}

static pmix_status_t job_control(act_t *act)
{
    size_t count;
    const pmix_proc_t *targets = act_array(act, 0, &count);
    infos_t directives = act_infos(act, 1), results = {0};
    return observe_results(act,
                           act->api->PMIx_Job_control(targets, count, directives.items,
                                                      directives.count, &results.items,
                                                      &results.count),
                           &results);
}

static pmix_status_t job_control_nb(act_t *act)
{
    size_t count;
    const pmix_proc_t *targets = act_array(act, 0, &count);
    infos_t directives = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Job_control_nb(targets, count, directives.items,
                                                       directives.count, pending_info, pending));
}

static pmix_status_t process_monitor(act_t *act)
{
    infos_t directives = act_infos(act, 2), results = {0};
    return observe_results(act,
                           act->api->PMIx_Process_monitor(
                               act_infos(act, 0).items,
                               (pmix_status_t)act_integer(act, 1, PMIX_SUCCESS), directives.items,
                               directives.count, &results.items, &results.count),
                           &results);
}

static pmix_status_t process_monitor_nb(act_t *act)
{
    infos_t directives = act_infos(act, 2);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Process_monitor_nb(
                             act_infos(act, 0).items,
                             (pmix_status_t)act_integer(act, 1, PMIX_SUCCESS), directives.items,
                             directives.count, pending_info, pending));
}

/* The Standard has it as a macro, so a library need not have the function. */
static pmix_status_t heartbeat(act_t *act)
{
    if (act->api->PMIx_Heartbeat)
        act->api->PMIx_Heartbeat();
    else
        act->api->PMIx_Process_monitor_nb(
            &(pmix_info_t){.key = PMIX_SEND_HEARTBEAT, .value.type = PMIX_POINTER}, PMIX_SUCCESS,
            NULL, 0, NULL, NULL);
    return PMIX_SUCCESS;
}

/* The data, marked as `required_channels` says. The caller frees it. */
static infos_t log_entries(const act_t *act)
{
    infos_t given = act_infos(act, 0), data = {0};
    for (size_t i = 0; i < given.count; i++) {
        infos_append(&data, &given.items[i]);
        for (char **key = act_keys(act, 2); key && *key; key++)
            if (PMIX_CHECK_KEY(&data.items[i], *key))
                PMIx_Info_required(&data.items[i]);
    }
    return data;
}

static pmix_status_t log_data(act_t *act)
{
    infos_t data = log_entries(act), directives = act_infos(act, 1);
    pmix_status_t status =
        act->api->PMIx_Log(data.items, data.count, directives.items, directives.count);
    infos_free(&data);
    return status;
}

static pmix_status_t log_data_nb(act_t *act)
{
    infos_t data = log_entries(act), directives = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    pmix_status_t status =
        pending_await(act, pending,
                      act->api->PMIx_Log_nb(data.items, data.count, directives.items,
                                            directives.count, pending_op, pending));
    infos_free(&data);
    return status;
}

#define ALLOCATION_PARAMS NEEDED("directive", PARAM_VALUE, PMIX_ALLOC_DIRECTIVE), INFO_PARAM
#define BLOCK_PARAMS                                                                               \
    NEEDED("directive", PARAM_VALUE, PMIX_RESBLOCK_DIRECTIVE),                                     \
        PARAM("block", PARAM_VALUE, PMIX_STRING), PARAM("res", PARAM_ARRAY, PMIX_RESOURCE_UNIT),   \
        INFO_PARAM
#define SESSION_PARAMS NEEDED("sessionID", PARAM_VALUE, PMIX_UINT32), INFO_PARAM
#define CONTROL_PARAMS PARAM("targets", PARAM_ARRAY, PMIX_PROC), INFO_PARAM
#define MONITOR_PARAMS                                                                             \
    PARAM("monitor", PARAM_ARRAY, PMIX_INFO), PARAM("error", PARAM_VALUE, PMIX_STATUS), INFO_PARAM
#define LOG_PARAMS                                                                                 \
    PARAM("data", PARAM_ARRAY, PMIX_INFO), INFO_PARAM,                                             \
        PARAM("required_channels", PARAM_ATTRIBUTES, PMIX_STRING)

VERB(allocation_request, PMIx_Allocation_request, allocation_request, VERB_OPTIONAL, "allocate",
     ALLOCATION_PARAMS);
VERB(allocation_request_nb, PMIx_Allocation_request_nb, allocation_request_nb, VERB_OPTIONAL,
     "allocate", ALLOCATION_PARAMS);
VERB(resource_block, PMIx_Resource_block, resource_block, VERB_OPTIONAL, "resource_block",
     BLOCK_PARAMS);
VERB(resource_block_nb, PMIx_Resource_block_nb, resource_block_nb, VERB_OPTIONAL, "resource_block",
     BLOCK_PARAMS);
VERB(session_control, PMIx_Session_control, session_control, VERB_OPTIONAL, "session_control",
     SESSION_PARAMS);
VERB(session_control_nb, PMIx_Session_control, session_control_nb, VERB_OPTIONAL, "session_control",
     SESSION_PARAMS);
VERB(job_control, PMIx_Job_control, job_control, VERB_OPTIONAL | VERB_ENDS_OTHERS, "job_control",
     CONTROL_PARAMS);
VERB(job_control_nb, PMIx_Job_control_nb, job_control_nb, VERB_OPTIONAL | VERB_ENDS_OTHERS,
     "job_control", CONTROL_PARAMS);
VERB(process_monitor, PMIx_Process_monitor, process_monitor, VERB_OPTIONAL | VERB_ENDS_OTHERS,
     "monitor", MONITOR_PARAMS);
VERB(process_monitor_nb, PMIx_Process_monitor_nb, process_monitor_nb,
     VERB_OPTIONAL | VERB_ENDS_OTHERS, "monitor", MONITOR_PARAMS);
VERB(heartbeat, PMIx_Process_monitor_nb, heartbeat, 0, NULL, {0});
VERB(log, PMIx_Log, log_data, VERB_OPTIONAL, "log", LOG_PARAMS);
VERB(log_nb, PMIx_Log_nb, log_data_nb, VERB_OPTIONAL, "log", LOG_PARAMS);
