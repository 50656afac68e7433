/* Each slot notes its upcall, and has our host answer to a callback that notes the answer. */
#include "conformance/reproduce/host/recorder.h"

#include "sim/host/daemon.h"

#define HOST daemon_module(0)
#define NOTE(slot, requester, info, ninfo)                                                         \
    with_callback(recorder_add_upcall(slot, requester, INFOS(info, ninfo)),                        \
                  (void (*)(void))cbfunc, cbdata)

static recorded_upcall_t *with_callback(recorded_upcall_t *upcall, void (*cbfunc)(void),
                                        void *cbdata)
{
    upcall->cbfunc = cbfunc;
    upcall->cbdata = cbdata;
    return upcall;
}

/* Any other return than PMIX_SUCCESS is the answer. */
static pmix_status_t returned(recorded_upcall_t *upcall, pmix_status_t status)
{
    if (status != PMIX_SUCCESS)
        recorder_add_answer(upcall, status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status,
                            (infos_t){0});
    return status;
}

static void take_status(pmix_status_t status, void *cbdata)
{
    recorded_upcall_t *upcall = cbdata;
    recorder_add_answer(upcall, status, (infos_t){0});
    if (upcall->cbfunc)
        ((pmix_op_cbfunc_t)upcall->cbfunc)(status, upcall->cbdata);
}

static void take_info(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                      pmix_release_cbfunc_t release, void *release_data)
{
    recorded_upcall_t *upcall = cbdata;
    recorder_add_answer(upcall, status, INFOS(info, ninfo));
    if (upcall->cbfunc)
        ((pmix_info_cbfunc_t)upcall->cbfunc)(status, info, ninfo, upcall->cbdata, release,
                                             release_data);
    else if (release)
        release(release_data);
}

static void take_found(pmix_status_t status, pmix_pdata_t *data, size_t count, void *cbdata)
{
    recorded_upcall_t *upcall = cbdata;
    infos_t pairs = {0};
    for (size_t i = 0; data && i < count; i++) {
        infos_add(&pairs, PMIX_PROCID, &data[i].proc, PMIX_PROC);
        PMIx_Value_xfer(&infos_slot(&pairs, data[i].key)->value, &data[i].value);
    }
    recorder_add_answer(upcall, status, pairs);
    infos_free(&pairs);
    ((pmix_lookup_cbfunc_t)upcall->cbfunc)(status, data, count, upcall->cbdata);
}

static void take_one(recorded_upcall_t *upcall, pmix_status_t status, const char *key,
                     const void *item, pmix_data_type_t type)
{
    infos_t results = {0};
    if (item && status == PMIX_SUCCESS)
        infos_add(&results, key, item, type);
    recorder_add_answer(upcall, status, results);
    infos_free(&results);
}

static void take_nspace(pmix_status_t status, pmix_nspace_t nspace, void *cbdata)
{
    recorded_upcall_t *upcall = cbdata;
    take_one(upcall, status, PMIX_NSPACE, nspace, PMIX_STRING);
    ((pmix_spawn_cbfunc_t)upcall->cbfunc)(status, nspace, upcall->cbdata);
}

/* A name is a decision only if the tool has not asked for one. */
static void take_name(pmix_status_t status, pmix_proc_t *name, void *cbdata)
{
    recorded_upcall_t *upcall = cbdata;
    bool asked =
        infos_find(upcall->given, PMIX_TOOL_NSPACE) || infos_find(upcall->given, PMIX_NSPACE);
    take_one(upcall, status, PMIX_PROCID, asked ? NULL : name, PMIX_PROC);
    ((pmix_tool_connection_cbfunc_t)upcall->cbfunc)(status, name, upcall->cbdata);
}

static void take_credential(pmix_status_t status, pmix_byte_object_t *credential, pmix_info_t *info,
                            size_t ninfo, void *cbdata)
{
    recorded_upcall_t *upcall = cbdata;
    take_one(upcall, status, PMIX_CREDENTIAL, credential, PMIX_BYTE_OBJECT);
    if (status == PMIX_SUCCESS)
        recorder_add_answer(upcall, status, INFOS(info, ninfo));
    ((pmix_credential_cbfunc_t)upcall->cbfunc)(status, credential, info, ninfo, upcall->cbdata);
}

static void take_validation(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata)
{
    recorded_upcall_t *upcall = cbdata;
    recorder_add_answer(upcall, status, INFOS(info, ninfo));
    ((pmix_validation_cbfunc_t)upcall->cbfunc)(status, info, ninfo, upcall->cbdata);
}

static pmix_status_t on_abort(const pmix_proc_t *proc, void *object, int status, const char *msg,
                              pmix_proc_t *procs, size_t nprocs, pmix_op_cbfunc_t cbfunc,
                              void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("abort", proc, NULL, 0);
    return returned(upcall,
                    HOST.abort(proc, object, status, msg, procs, nprocs, take_status, upcall));
}

static pmix_status_t on_publish(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("publish", proc, info, ninfo);
    return returned(upcall, HOST.publish(proc, info, ninfo, take_status, upcall));
}

static pmix_status_t on_lookup(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                               size_t ninfo, pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("lookup", proc, info, ninfo);
    upcall->keys = PMIx_Argv_copy(keys);
    return returned(upcall, HOST.lookup(proc, keys, info, ninfo, take_found, upcall));
}

static pmix_status_t on_unpublish(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                                  size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("unpublish", proc, info, ninfo);
    return returned(upcall, HOST.unpublish(proc, keys, info, ninfo, take_status, upcall));
}

static pmix_status_t on_spawn(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                              const pmix_app_t *apps, size_t napps, pmix_spawn_cbfunc_t cbfunc,
                              void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("spawn", proc, info, ninfo);
    return returned(upcall, HOST.spawn(proc, info, ninfo, apps, napps, take_nspace, upcall));
}

static recorded_upcall_t *ask(const pmix_proc_t *proc, pmix_query_t *queries, size_t count,
                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("query", proc, queries->qualifiers, queries->nqual);
    upcall->keys = PMIx_Argv_copy(queries->keys);
    returned(upcall, HOST.query((pmix_proc_t *)proc, queries, count, take_info, upcall));
    return upcall;
}

static bool is_query(const pmix_query_t *queries, size_t count)
{
    return queries && count && queries->keys && queries->keys[0];
}

/* Some libraries ask in the server's name, which the host may answer otherwise. */
void recorded_module_ask(const pmix_proc_t *requester, pmix_query_t *queries, size_t count)
{
    pmix_proc_t server;
    if (!is_query(queries, count))
        return;
    recorded_upcall_t *own = ask(requester, queries, count, NULL, NULL);
    PMIx_Load_procid(&server, HOST_NSPACE, own->node);
    recorded_upcall_t *other = ask(&server, queries, count, NULL, NULL);
    other->step = own->step;
    own->as_daemon = other;
}

static pmix_status_t on_query(pmix_proc_t *proc, pmix_query_t *queries, size_t count,
                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    if (is_query(queries, count) && !recorder_has_query(proc, queries->keys[0]))
        recorded_module_ask(proc, queries, count);
    return HOST.query(proc, queries, count, cbfunc, cbdata);
}

static pmix_status_t on_tool(pmix_info_t *info, size_t ninfo, pmix_tool_connection_cbfunc_t cbfunc,
                             void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("tool_connected", NULL, info, ninfo);
    return returned(upcall, HOST.tool_connected2(info, ninfo, take_name, upcall));
}

static pmix_status_t on_log(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                            const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                            void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("log", client, info, ninfo);
    return returned(upcall, HOST.log2(client, data, ndata, info, ninfo, take_status, upcall));
}

static pmix_status_t on_allocate(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                                 const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("allocate", client, info, ninfo);
    return returned(upcall, HOST.allocate(client, directive, info, ninfo, take_info, upcall));
}

static pmix_status_t on_job_control(const pmix_proc_t *proc, const pmix_proc_t *targets,
                                    size_t ntargets, const pmix_info_t *info, size_t ninfo,
                                    pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("job_control", proc, info, ninfo);
    return returned(upcall,
                    HOST.job_control(proc, targets, ntargets, info, ninfo, take_info, upcall));
}

static pmix_status_t on_monitor(const pmix_proc_t *proc, const pmix_info_t *monitor,
                                pmix_status_t error, const pmix_info_t *info, size_t ninfo,
                                pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("monitor", proc, info, ninfo);
    if (monitor)
        PMIx_Argv_append_nosize(&upcall->keys, monitor->key);
    return returned(upcall, HOST.monitor(proc, monitor, error, info, ninfo, take_info, upcall));
}

static pmix_status_t on_get_credential(const pmix_proc_t *proc, const pmix_info_t *info,
                                       size_t ninfo, pmix_credential_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("get_credential", proc, info, ninfo);
    return returned(upcall, HOST.get_credential(proc, info, ninfo, take_credential, upcall));
}

static pmix_status_t on_validate(const pmix_proc_t *proc, const pmix_byte_object_t *credential,
                                 const pmix_info_t *info, size_t ninfo,
                                 pmix_validation_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("validate_credential", proc, info, ninfo);
    return returned(
        upcall, HOST.validate_credential(proc, credential, info, ninfo, take_validation, upcall));
}

static pmix_status_t on_pull(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                             size_t ninfo, pmix_iof_channel_t channels, pmix_op_cbfunc_t cbfunc,
                             void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("iof_pull", NULL, info, ninfo);
    return returned(upcall,
                    HOST.iof_pull(procs, nprocs, info, ninfo, channels, take_status, upcall));
}

static pmix_status_t on_push(const pmix_proc_t *source, const pmix_proc_t *targets, size_t ntargets,
                             const pmix_info_t *info, size_t ninfo, const pmix_byte_object_t *bo,
                             pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("push_stdin", NULL, info, ninfo);
    return returned(
        upcall, HOST.push_stdin(source, targets, ntargets, info, ninfo, bo, take_status, upcall));
}

static pmix_status_t on_fabric(const pmix_proc_t *proc, pmix_fabric_operation_t op,
                               const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                               void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("fabric", proc, info, ninfo);
    return returned(upcall, HOST.fabric(proc, op, info, ninfo, take_info, upcall));
}

static pmix_status_t on_session_control(const pmix_proc_t *proc, uint32_t session,
                                        const pmix_info_t *info, size_t ninfo,
                                        pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("session_control", proc, info, ninfo);
    return returned(upcall, HOST.session_control(proc, session, info, ninfo, take_info, upcall));
}

static pmix_status_t on_resource_block(const pmix_proc_t *proc,
                                       pmix_resource_block_directive_t directive, const char *block,
                                       const pmix_resource_unit_t *units, size_t nunits,
                                       const pmix_info_t *info, size_t ninfo,
                                       pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    recorded_upcall_t *upcall = NOTE("resource_block", proc, info, ninfo);
    return returned(upcall, HOST.resource_block(proc, directive, block, units, nunits, info, ninfo,
                                                take_status, upcall));
}

#define WRAP(slot, function) module->slot = module->slot ? (function) : NULL

void recorded_module_wrap(pmix_server_module_t *module)
{
    WRAP(abort, on_abort);
    WRAP(publish, on_publish);
    WRAP(lookup, on_lookup);
    WRAP(unpublish, on_unpublish);
    WRAP(spawn, on_spawn);
    WRAP(query, on_query);
    WRAP(allocate, on_allocate);
    WRAP(job_control, on_job_control);
    WRAP(monitor, on_monitor);
    WRAP(get_credential, on_get_credential);
    WRAP(validate_credential, on_validate);
    WRAP(iof_pull, on_pull);
    WRAP(push_stdin, on_push);
    WRAP(fabric, on_fabric);
    WRAP(session_control, on_session_control);
    WRAP(resource_block, on_resource_block);
    /* Of two forms, a server calls the second if it has both. The host's answer is the same. */
    module->tool_connected2 = module->tool_connected || module->tool_connected2 ? on_tool : NULL;
    module->log2 = module->log || module->log2 ? on_log : NULL;
}
