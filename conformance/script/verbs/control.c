/* Verbs that control jobs, monitor processes and log. */
#include "conformance/script/verb.h"

static pmix_status_t job_control(act_t *act)
{
    size_t count;
    const pmix_proc_t *targets = act_array(act, 0, &count);
    infos_t directives = act_infos(act, 1), results = {0};
    return act_take_results(act,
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
    return act_take_results(act,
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

#define CONTROL_PARAMS PARAM("targets", PARAM_ARRAY, PMIX_PROC), INFO_PARAM
#define MONITOR_PARAMS                                                                             \
    PARAM("monitor", PARAM_ARRAY, PMIX_INFO), PARAM("error", PARAM_VALUE, PMIX_STATUS), INFO_PARAM
#define LOG_PARAMS                                                                                 \
    PARAM("data", PARAM_ARRAY, PMIX_INFO), INFO_PARAM,                                             \
        PARAM("required_channels", PARAM_ATTRIBUTES, PMIX_STRING)

VERB(job_control, PMIx_Job_control, job_control, VERB_OPTIONAL | VERB_ENDS_OTHERS, "job_control",
     YIELDS(YIELD_RESULTS), CONTROL_PARAMS);
VERB(job_control_nb, PMIx_Job_control_nb, job_control_nb, VERB_OPTIONAL | VERB_ENDS_OTHERS,
     "job_control", YIELDS(YIELD_RESULTS), CONTROL_PARAMS);
VERB(process_monitor, PMIx_Process_monitor, process_monitor, VERB_OPTIONAL | VERB_ENDS_OTHERS,
     "monitor", YIELDS(YIELD_RESULTS), MONITOR_PARAMS);
VERB(process_monitor_nb, PMIx_Process_monitor_nb, process_monitor_nb,
     VERB_OPTIONAL | VERB_ENDS_OTHERS, "monitor", YIELDS(YIELD_RESULTS), MONITOR_PARAMS);
VERB(heartbeat, PMIx_Process_monitor_nb, heartbeat, 0, NULL, STATUS_ONLY, {0});
VERB(log, PMIx_Log, log_data, VERB_OPTIONAL, "log", STATUS_ONLY, LOG_PARAMS);
VERB(log_nb, PMIx_Log_nb, log_data_nb, VERB_OPTIONAL, "log", STATUS_ONLY, LOG_PARAMS);
