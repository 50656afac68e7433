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

enum { CALLBACK_PATIENCE = 3000000 };

/* It is given the status of a step that allowed any. */
PROBE(was_supported)
{
    if (*(const pmix_status_t *)act_item(act, PROBE_WITH) == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the request gave NOT_SUPPORTED");
}

typedef struct {
    step_executor_t *executor;
    pmix_proc_t target;
    pmix_info_t directives[3];
    latch_t answered;
    _Atomic pmix_status_t status;
} checkpoint_t;

static void checkpoint_ended(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                             pmix_release_cbfunc_t release, void *release_data)
{
    checkpoint_t *checkpoint = cbdata;
    if (release)
        release(release_data);
    checkpoint->status = status;
    probe_set_latch(checkpoint->executor, &checkpoint->answered);
}

#define REQUIRED_INFO(its_key, its_type, member, datum)                                            \
    (pmix_info_t)                                                                                  \
    {                                                                                              \
        .key = {its_key}, .flags = PMIX_INFO_REQD, .value = {                                      \
            .type = (its_type),                                                                    \
            .data.member = (datum)                                                                 \
        }                                                                                          \
    }

/* The target never completes its checkpoint, so only the cancellation can end the request. A host
 * may also grant it at once, and then there is nothing to cancel. */
PROBE(checkpoint_is_canceled)
{
    enum { WHILE_OPEN = 300000 };

    const pmix_info_t cancel = REQUIRED_INFO(PMIX_JOB_CTRL_CANCEL, PMIX_STRING, string, "mine");
    checkpoint_t *checkpoint = probe_keep(act, sizeof(*checkpoint));
    infos_t results = {0};
    NEEDS(PMIx_Job_control);
    NEEDS(PMIx_Job_control_nb);
    *checkpoint = (checkpoint_t){
        .executor = act->executor,
        .target = *(const pmix_proc_t *)act_item(act, PROBE_PROC),
        .directives = {REQUIRED_INFO(PMIX_JOB_CTRL_CHECKPOINT, PMIX_STRING, string, "first"),
                       REQUIRED_INFO(PMIX_JOB_CTRL_CHECKPOINT_EVENT, PMIX_BOOL, flag, true),
                       REQUIRED_INFO(PMIX_JOB_CTRL_ID, PMIX_STRING, string, "mine")}};
    pmix_status_t status = act->api->PMIx_Job_control_nb(
        &checkpoint->target, 1, checkpoint->directives, COUNT_OF(checkpoint->directives),
        checkpoint_ended, checkpoint);
    if (status != PMIX_SUCCESS || probe_await(act, &checkpoint->answered, WHILE_OPEN)) {
        status = status == PMIX_SUCCESS ? checkpoint->status : status;
        if (status == PMIX_ERR_NOT_SUPPORTED)
            DECLINE("the request gave NOT_SUPPORTED");
        if (CHECK_STATUS(status, PMIX_SUCCESS, PMIX_OPERATION_SUCCEEDED))
            SKIP("the host grants a checkpoint at once, so none can be canceled");
        return;
    }

    status = act->api->PMIx_Job_control(&checkpoint->target, 1, &cancel, 1, &results.items,
                                        &results.count);
    infos_free(&results);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the host cancels no request");
    if (CHECK_STATUS(status, PMIX_SUCCESS) &&
        CHECK(probe_await(act, &checkpoint->answered, CALLBACK_PATIENCE),
              "the canceled request never called back"))
        CHECK(checkpoint->status != PMIX_SUCCESS, "the canceled checkpoint gave SUCCESS");
}

typedef struct {
    step_executor_t *executor;
    char family[16];
    pmix_proc_t self;
    pmix_info_t resume, cancel, line, id;
    latch_t entered, left;
    pmix_status_t status;
} nested_t;

/* A blocking call of the family, which would do no harm. */
static pmix_status_t call_blocking(nested_t *nested)
{
    const pmix_api_t *api = nested->executor->api;
    infos_t results = {0};
    pmix_status_t status;
    if (strcmp(nested->family, "allocation") == 0)
        status = api->PMIx_Allocation_request(PMIX_ALLOC_REAQUIRE, NULL, 0, &results.items,
                                              &results.count);
    else if (strcmp(nested->family, "block") == 0)
        status =
            api->PMIx_Resource_block(PMIX_RESOURCE_BLOCK_DELETE, "pmixsim-none", NULL, 0, NULL, 0);
    else if (strcmp(nested->family, "session") == 0)
        status = api->PMIx_Session_control(4000000000U, &nested->id, 1, NULL, NULL);
    else if (strcmp(nested->family, "control") == 0)
        status = api->PMIx_Job_control(&nested->self, 1, &nested->resume, 1, &results.items,
                                       &results.count);
    else if (strcmp(nested->family, "monitor") == 0)
        status = api->PMIx_Process_monitor(&nested->cancel, PMIX_SUCCESS, NULL, 0, &results.items,
                                           &results.count);
    else
        status = api->PMIx_Log(&nested->line, 1, NULL, 0);
    infos_free(&results);
    return status;
}

static void call_inside(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                        pmix_release_cbfunc_t release, void *release_data)
{
    nested_t *nested = cbdata;
    if (release)
        release(release_data);
    probe_set_latch(nested->executor, &nested->entered);
    nested->status = call_blocking(nested);
    probe_set_latch(nested->executor, &nested->left);
}

#define TEXT_INFO(its_key, text)                                                                   \
    (pmix_info_t)                                                                                  \
    {                                                                                              \
        .key = {its_key}, .value = {.type = PMIX_STRING, .data.string = (text) }                   \
    }

/* It is given the name of a family. */
PROBE(blocks_in_callback)
{
    const char *family = act_string(act, PROBE_WITH);
    nested_t *nested = probe_keep(act, sizeof(*nested));
    NEEDS(PMIx_Job_control_nb);
    NEEDS(PMIx_Allocation_request);
    NEEDS(PMIx_Job_control);
    NEEDS(PMIx_Process_monitor);
    NEEDS(PMIx_Log);
    if (strcmp(family, "block") == 0)
        NEEDS(PMIx_Resource_block);
    if (strcmp(family, "session") == 0)
        NEEDS(PMIx_Session_control);
    *nested = (nested_t){.executor = act->executor,
                         .self = probe_self(act),
                         .cancel = TEXT_INFO(PMIX_MONITOR_CANCEL, "none"),
                         .line = TEXT_INFO(PMIX_LOG_STDERR, "a line for the log\n"),
                         .id = TEXT_INFO(PMIX_SESSION_CTRL_ID, "none")};
    strncpy(nested->family, family, sizeof(nested->family) - 1);
    PMIx_Info_load(&nested->resume, PMIX_JOB_CTRL_RESUME, NULL, PMIX_BOOL);
    if (act->api->PMIx_Job_control_nb(&nested->self, 1, &nested->resume, 1, call_inside, nested) !=
        PMIX_SUCCESS)
        DECLINE("there was no callback to call from");
    if (!CHECK(probe_await(act, &nested->entered, CALLBACK_PATIENCE),
               "PMIx_Job_control_nb returned SUCCESS and never called back"))
        return;
    if (CHECK(probe_await(act, &nested->left, CALLBACK_PATIENCE),
              "the call blocked inside the callback"))
        CHECK_STATUS(nested->status, PMIX_ERR_WOULD_BLOCK);
}
