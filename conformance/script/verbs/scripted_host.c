#include "conformance/script/verbs/scripted_calls.h"

#include <assert.h>

/* The keys that are left to the host as required are listed under "required". */
static void add_directives(infos_t *arguments, infos_t directives)
{
    bytes_t required = {0};
    for (size_t i = 0; i < directives.count; i++) {
        const pmix_info_t *directive = &directives.items[i];
        infos_append(arguments, directive);
        if ((directive->flags & (PMIX_INFO_REQD | PMIX_INFO_REQD_PROCESSED)) == PMIX_INFO_REQD)
            bytes_join(&required, ",", attribute_display(directive->key));
    }
    if (required.data)
        infos_add(arguments, "required", required.data, PMIX_STRING);
    free(required.data);
}

/* `proc` and `keys` may be NULL. */
static pmix_status_t arrive(scripted_call_t *call, const pmix_proc_t *proc, char **keys,
                            infos_t directives)
{
    scripted_host_t *host = scripted_host_of(step_executor_current());
    if (proc) {
        call->proc = *proc;
        infos_add(&call->arguments, "proc", proc, PMIX_PROC);
    }
    if (keys)
        infos_add(&call->arguments, "keys",
                  &(pmix_data_array_t){PMIX_STRING, (size_t)PMIx_Argv_count(keys), keys},
                  PMIX_DATA_ARRAY);
    add_directives(&call->arguments, directives);
    assert(call->kind < SLOT_COUNT);
    pmix_status_t reply = host->replies[call->kind];
    const upcall_answer_t *early =
        reply == PMIX_SUCCESS ? atomic_exchange(&host->early[call->kind], NULL) : NULL;
    call->held = reply == PMIX_SUCCESS && !early;
    if (scripted_call_record(host, call) && early)
        scripted_call_answer(host, call, early);
    return reply;
}

static pmix_status_t client_call(call_kind_t kind, const pmix_proc_t *proc, void *object,
                                 infos_t info, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    scripted_call_t call = {.kind = kind, .callback.op = cbfunc, .cbdata = cbdata};
    if (object)
        infos_add(&call.arguments, "server_object", &(uint32_t){(uint32_t)(uintptr_t)object},
                  PMIX_UINT32);
    return arrive(&call, proc, NULL, info);
}

static pmix_status_t on_connected(const pmix_proc_t *proc, void *object, pmix_op_cbfunc_t cbfunc,
                                  void *cbdata)
{
    return client_call(CLIENT_CONNECTED, proc, object, (infos_t){0}, cbfunc, cbdata);
}

static pmix_status_t on_connected2(const pmix_proc_t *proc, void *object, pmix_info_t *info,
                                   size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return client_call(CLIENT_CONNECTED2, proc, object, INFOS(info, ninfo), cbfunc, cbdata);
}

static pmix_status_t on_finalized(const pmix_proc_t *proc, void *object, pmix_op_cbfunc_t cbfunc,
                                  void *cbdata)
{
    return client_call(CLIENT_FINALIZED, proc, object, (infos_t){0}, cbfunc, cbdata);
}

static pmix_status_t on_fence(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo, char *data, size_t ndata, pmix_modex_cbfunc_t cbfunc,
                              void *cbdata)
{
    scripted_call_t call = {.kind = FENCE_NB, .callback.modex = cbfunc, .cbdata = cbdata};
    infos_add(&call.arguments, "procs", &(pmix_data_array_t){PMIX_PROC, nprocs, (void *)procs},
              PMIX_DATA_ARRAY);
    infos_add_hex(&call.arguments, "data", data, ndata);
    call.given = (pmix_byte_object_t){data, ndata};
    return arrive(&call, NULL, NULL, INFOS(info, ninfo));
}

static pmix_status_t on_modex(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                              pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    return arrive(
        &(scripted_call_t){.kind = DIRECT_MODEX, .callback.modex = cbfunc, .cbdata = cbdata}, proc,
        NULL, INFOS(info, ninfo));
}

static pmix_status_t on_publish(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return arrive(&(scripted_call_t){.kind = PUBLISH, .callback.op = cbfunc, .cbdata = cbdata},
                  proc, NULL, INFOS(info, ninfo));
}

static pmix_status_t on_lookup(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                               size_t ninfo, pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    return arrive(&(scripted_call_t){.kind = LOOKUP, .callback.lookup = cbfunc, .cbdata = cbdata},
                  proc, keys, INFOS(info, ninfo));
}

static pmix_status_t on_unpublish(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                                  size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return arrive(&(scripted_call_t){.kind = UNPUBLISH, .callback.op = cbfunc, .cbdata = cbdata},
                  proc, keys, INFOS(info, ninfo));
}

/* The keys and qualifiers of all its queries are shown together. */
static pmix_status_t on_query(pmix_proc_t *proc, pmix_query_t *queries, size_t nqueries,
                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    scripted_call_t call = {.kind = QUERY, .callback.info = cbfunc, .cbdata = cbdata};
    char **keys = NULL;
    for (size_t i = 0; queries && i < nqueries; i++) {
        for (char **key = queries[i].keys; key && *key; key++)
            PMIx_Argv_append_nosize(&keys, attribute_display(*key));
        add_directives(&call.arguments, INFOS(queries[i].qualifiers, queries[i].nqual));
    }
    pmix_status_t reply = arrive(&call, proc, keys, (infos_t){0});
    PMIx_Argv_free(keys);
    return reply;
}

bool scripted_reply(const pmix_value_t *given, pmix_status_t *reply)
{
    const char *text = given->type == PMIX_STRING ? given->data.string : NULL;
    const constant_t *status = text ? constant_named(&pmix_status_t_names, text) : NULL;
    if (status)
        *reply = (pmix_status_t)status->value;
    return status;
}

bool scripted_host_module(act_t *act, infos_t replies, pmix_server_module_t *module)
{
    scripted_host_t *host = scripted_host_of(act->executor);
    bool has[SLOT_COUNT] = {0};
    for (size_t i = 0; i < replies.count; i++) {
        const char *slot = replies.items[i].key;
        pmix_status_t reply;
        call_kind_t kind = call_kind_named(slot);
        if (kind >= SLOT_COUNT || !scripted_reply(&replies.items[i].value, &reply)) {
            observe_complaint(act->observation,
                              kind >= SLOT_COUNT
                                  ? "the scenario's module cannot have the slot \"%s\""
                                  : "the scenario's module needs a status for \"%s\"",
                              slot);
            return false;
        }
        has[kind] = true;
        host->replies[kind] = reply;
    }
    *module =
        (pmix_server_module_t){.client_connected = has[CLIENT_CONNECTED] ? on_connected : NULL,
                               .client_connected2 = has[CLIENT_CONNECTED2] ? on_connected2 : NULL,
                               .client_finalized = has[CLIENT_FINALIZED] ? on_finalized : NULL,
                               .fence_nb = has[FENCE_NB] ? on_fence : NULL,
                               .direct_modex = has[DIRECT_MODEX] ? on_modex : NULL,
                               .publish = has[PUBLISH] ? on_publish : NULL,
                               .lookup = has[LOOKUP] ? on_lookup : NULL,
                               .unpublish = has[UNPUBLISH] ? on_unpublish : NULL,
                               .query = has[QUERY] ? on_query : NULL};
    return true;
}
