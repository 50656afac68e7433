/* Probes in which the process starts a server of its own, whose host refuses everything. */
#include "conformance/script/probe.h"

static pmix_status_t on_allocate(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                                 const pmix_info_t *data, size_t ndata, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata)
{
    return PMIX_ERR_NO_PERMISSIONS;
}

static pmix_status_t on_resource_block(const pmix_proc_t *requestor,
                                       pmix_resource_block_directive_t directive, const char *block,
                                       const pmix_resource_unit_t *units, size_t nunits,
                                       const pmix_info_t *info, size_t ninfo,
                                       pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_ERR_NO_PERMISSIONS;
}

static pmix_status_t on_session_control(const pmix_proc_t *requestor, uint32_t session,
                                        const pmix_info_t *directives, size_t ndirs,
                                        pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_ERR_NO_PERMISSIONS;
}

typedef struct {
    atomic_int to_log, to_log2;
} log_calls_t;

static const part_kind_t log_calls_part = {sizeof(log_calls_t), NULL};

static void on_log(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                   const pmix_info_t *directives, size_t ndirs, pmix_op_cbfunc_t cbfunc,
                   void *cbdata)
{
    ((log_calls_t *)parts_get(&step_executor_current()->parts, &log_calls_part))->to_log++;
    if (cbfunc)
        cbfunc(PMIX_ERR_NO_PERMISSIONS, cbdata);
}

static pmix_status_t on_log2(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                             const pmix_info_t *directives, size_t ndirs, pmix_op_cbfunc_t cbfunc,
                             void *cbdata)
{
    ((log_calls_t *)parts_get(&step_executor_current()->parts, &log_calls_part))->to_log2++;
    return PMIX_ERR_NO_PERMISSIONS;
}

static bool start_server(act_t *act, const char *role)
{
    pmix_server_module_t *module = probe_keep(act, sizeof(*module));
    pmix_info_t directive;
    *module = (pmix_server_module_t){.allocate = on_allocate,
                                     .log = on_log,
                                     .log2 = on_log2,
                                     .session_control = on_session_control,
                                     .resource_block = on_resource_block};
    PMIx_Info_load(&directive, role ? role : PMIX_SERVER_GATEWAY, &(bool){role != NULL}, PMIX_BOOL);
    bool started = act->api->PMIx_server_init &&
                   act->api->PMIx_server_init(module, &directive, 1) == PMIX_SUCCESS;
    if (!started)
        probe_decline(act, "no such server can be started");
    return started;
}

/* It is given the key of the server's role. */
PROBE(start_refusing_server)
{
    start_server(act, act_string(act, PROBE_WITH));
}

PROBE(log_takes_log2)
{
    const log_calls_t *calls = parts_get(&act->executor->parts, &log_calls_part);
    pmix_info_t entry;
    NEEDS(PMIx_Log);
    if (!MODULE_HAS(act->api->module_layout, log2))
        DECLINE("the library's module has no log2");
    if (!start_server(act, NULL))
        return;
    PMIx_Info_load(&entry, PMIX_LOG_JOB_RECORD, "done", PMIX_STRING);
    act->api->PMIx_Log(&entry, 1, NULL, 0);
    PMIx_Info_destruct(&entry);
    act->api->PMIx_server_finalize();
    if (CHECK(!calls->to_log, "log was called, though the host has log2"))
        CHECK(calls->to_log2, "an entry for the host's job record never reached the host");
}
