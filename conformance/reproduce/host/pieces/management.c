/* The upcalls whose answers are the resource manager's own business, and so are written out for the
 * case in choose_answer. Their other arguments go among their directives, for the steps to see. */
#include "conformance/reproduce/host/pieces/daemon.h"

static pmix_value_t copied_array(pmix_data_type_t type, const void *items, size_t count)
{
    pmix_value_t lent = array(type, (void *)items, items ? count : 0);
    return items && count ? copy_value(&lent) : lent;
}

static pmix_value_t copied_keys(char **keys)
{
    size_t count = 0;
    while (keys && keys[count])
        count++;
    return copied_array(PMIX_STRING, keys, count);
}

static pmix_status_t serve_for(const pmix_proc_t *requestor, host_request_t *request,
                               void (*reply)(host_request_t *, pmix_status_t))
{
    if (requestor)
        add_info(&request->info, "arg.requestor",
                 BOXED(PMIX_PROC, proc(requestor->nspace, requestor->rank)));
    return serve(request, choose_answer, reply);
}

pmix_status_t upcall_abort(const pmix_proc_t *proc, void *object, int status, const char *msg,
                           pmix_proc_t *procs, size_t nprocs, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    host_request_t *request = NEW_REQUEST("abort", proc, NULL, 0);
    add_info(&request->info, PMIX_EXIT_CODE, VALUE(PMIX_INT, int, status));
    if (msg)
        add_info(&request->info, PMIX_EVENT_TEXT_MESSAGE, string(text("%s", msg)));
    return serve(request, choose_answer, reply_status);
}

pmix_status_t upcall_publish(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                             pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return serve(NEW_REQUEST("publish", proc, info, ninfo), choose_answer, reply_status);
}

/* Keeps what is published, for look_up. */
void store(const host_request_t *request)
{
    host_infos_t message = {0};
    add_copies(&message, request->info.items, request->info.count);
    add_info(&message, "publisher", VALUE(PMIX_INT, int, request->process));
    send_message("published", message);
}

/* Finds the newest value of each key. */
pmix_status_t look_up(host_request_t *request)
{
    const pmix_data_array_t *keys = find_info(request->info, "keys")->data.darray;
    const int *last = peek("published", NULL);
    bool *is_found = calloc(keys->size + 1, sizeof(bool));
    size_t found = 0;
    request->results = (host_infos_t){0};
    for (int number = last ? *last : -1; number >= 0 && found < keys->size; number--) {
        host_infos_t message = await_message("published", number);
        const case_process_t *publisher = &processes[find_number(message, "publisher", me)];
        for (size_t i = 0; i < keys->size; i++) {
            const char *key = ((char **)keys->array)[i];
            const pmix_value_t *value = is_found[i] ? NULL : find_info(message, key);
            if (!value)
                continue;
            add_info(&request->results, PMIX_PROCID,
                     BOXED(PMIX_PROC, proc(publisher->nspace, publisher->rank)));
            add_info(&request->results, key, *value);
            is_found[i] = true;
            found++;
        }
    }
    if (found == keys->size)
        return PMIX_SUCCESS;
    return found ? PMIX_ERR_PARTIAL_SUCCESS : PMIX_ERR_NOT_FOUND;
}

/* Without a function to release them, results are the library's only until its callback returns. */
static void take_back(void *results, size_t size)
{
    if (size)
        memset(results, 0, size);
}

/* The results are pairs of a publisher and what it published. */
static void reply_lookup(host_request_t *request, pmix_status_t status)
{
    size_t count = request->results.count / 2;
    pmix_pdata_t *found = count ? calloc(count, sizeof(pmix_pdata_t)) : NULL;
    for (size_t i = 0; i < count; i++) {
        const pmix_info_t *pair = &request->results.items[2 * i];
        found[i].proc = *pair[0].value.data.proc;
        memcpy(found[i].key, pair[1].key, sizeof(pmix_key_t));
        found[i].value = pair[1].value;
    }
    ((pmix_lookup_cbfunc_t)request->cbfunc)(status, found, count, request->cbdata);
    take_back(found, count * sizeof(*found));
}

pmix_status_t upcall_lookup(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                            size_t ninfo, pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    host_request_t *request = NEW_REQUEST("lookup", proc, info, ninfo);
    add_info(&request->info, "keys", copied_keys(keys));
    return serve(request, choose_answer, reply_lookup);
}

pmix_status_t upcall_unpublish(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                               size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return serve(NEW_REQUEST("unpublish", proc, info, ninfo), choose_answer, reply_status);
}

pmix_status_t upcall_query(pmix_proc_t *proc, pmix_query_t *queries, size_t nqueries,
                           pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    pmix_query_t first = nqueries ? queries[0] : (pmix_query_t){0};
    host_request_t *request = NEW_REQUEST("query", proc, first.qualifiers, first.nqual);
    add_info(&request->info, "keys", copied_keys(first.keys));
    return serve(request, choose_answer, reply_info);
}

pmix_status_t upcall_log2(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                          const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                          void *cbdata)
{
    host_request_t *request = NEW_REQUEST("log", client, info, ninfo);
    add_info(&request->info, "arg.data", copied_array(PMIX_INFO, data, ndata));
    return serve_for(client, request, reply_status);
}

void upcall_log(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    upcall_log2(client, data, ndata, info, ninfo, cbfunc, cbdata);
}

pmix_status_t upcall_allocate(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                              const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                              void *cbdata)
{
    host_request_t *request = NEW_REQUEST("allocate", client, info, ninfo);
    add_info(&request->info, "arg.directive",
             VALUE(PMIX_ALLOC_DIRECTIVE, pmix_alloc_directive_t, directive));
    return serve_for(client, request, reply_info);
}

pmix_status_t upcall_job_control(const pmix_proc_t *requestor, const pmix_proc_t *targets,
                                 size_t ntargets, const pmix_info_t *info, size_t ninfo,
                                 pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    host_request_t *request = NEW_REQUEST("job_control", requestor, info, ninfo);
    add_info(&request->info, "arg.targets", copied_array(PMIX_PROC, targets, ntargets));
    return serve_for(requestor, request, reply_info);
}

pmix_status_t upcall_monitor(const pmix_proc_t *requestor, const pmix_info_t *monitor,
                             pmix_status_t error, const pmix_info_t *info, size_t ninfo,
                             pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    host_request_t *request = NEW_REQUEST("monitor", requestor, info, ninfo);
    add_info(&request->info, "arg.monitor", copied_array(PMIX_INFO, monitor, 1));
    add_info(&request->info, "arg.error", VALUE(PMIX_STATUS, pmix_status_t, error));
    return serve_for(requestor, request, reply_info);
}

/* OpenPMIx 6.1 and later sample their own node, and ask the host only about the others. */
void drop_own_samples(host_request_t *request)
{
    if (!is_release("OpenPMIx") || is_release("OpenPMIx 4") || is_release("OpenPMIx 5") ||
        is_release("OpenPMIx 6.0"))
        return;
    host_infos_t all = request->results;
    request->results = (host_infos_t){0};
    for (size_t i = 0; i < all.count; i++) {
        const pmix_value_t *value = &all.items[i].value;
        host_infos_t sample = {0};
        if (value->type == PMIX_DATA_ARRAY)
            sample = (host_infos_t){value->data.darray->array, value->data.darray->size};
        const pmix_value_t *name = find_info(sample, PMIX_PROCID);
        const char *node =
            name ? processes[process_of(name->data.proc)].node : find_string(sample, PMIX_HOSTNAME);
        if (!node || strcmp(node, processes[me].node) != 0)
            add_info(&request->results, all.items[i].key, *value);
    }
}

pmix_status_t upcall_session_control(const pmix_proc_t *requestor, uint32_t session,
                                     const pmix_info_t *info, size_t ninfo,
                                     pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    host_request_t *request = NEW_REQUEST("session_control", requestor, info, ninfo);
    add_info(&request->info, "arg.sessionid", VALUE(PMIX_UINT32, uint32_t, session));
    return serve_for(requestor, request, reply_info);
}

pmix_status_t upcall_resource_block(const pmix_proc_t *requestor,
                                    pmix_resource_block_directive_t directive, const char *block,
                                    const pmix_resource_unit_t *units, size_t nunits,
                                    const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                    void *cbdata)
{
    host_request_t *request = NEW_REQUEST("resource_block", requestor, info, ninfo);
    add_info(&request->info, "arg.directive",
             VALUE(PMIX_RESBLOCK_DIRECTIVE, pmix_resource_block_directive_t, directive));
    add_info(&request->info, "arg.block", string(block ? text("%s", block) : NULL));
    add_info(&request->info, "arg.res", copied_array(PMIX_RESOURCE_UNIT, units, nunits));
    return serve_for(requestor, request, reply_status);
}

pmix_status_t upcall_fabric(const pmix_proc_t *requestor, pmix_fabric_operation_t op,
                            const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                            void *cbdata)
{
    return serve(NEW_REQUEST("fabric", requestor, info, ninfo), choose_answer, reply_info);
}

/* The first of the results is the credential. */
static void reply_credential(host_request_t *request, pmix_status_t status)
{
    host_infos_t results = request->results;
    pmix_byte_object_t credential = {0};
    if (results.count) {
        credential = results.items++->value.data.bo;
        results.count--;
    }
    ((pmix_credential_cbfunc_t)request->cbfunc)(status, &credential, results.items, results.count,
                                                request->cbdata);
    take_back(results.items, results.count * sizeof(pmix_info_t));
}

pmix_status_t upcall_get_credential(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                    pmix_credential_cbfunc_t cbfunc, void *cbdata)
{
    return serve(NEW_REQUEST("get_credential", proc, info, ninfo), choose_answer, reply_credential);
}

static void reply_validation(host_request_t *request, pmix_status_t status)
{
    ((pmix_validation_cbfunc_t)request->cbfunc)(status, request->results.items,
                                                request->results.count, request->cbdata);
    take_back(request->results.items, request->results.count * sizeof(pmix_info_t));
}

pmix_status_t upcall_validate_credential(const pmix_proc_t *proc, const pmix_byte_object_t *cred,
                                         const pmix_info_t *info, size_t ninfo,
                                         pmix_validation_cbfunc_t cbfunc, void *cbdata)
{
    host_request_t *request = NEW_REQUEST("validate_credential", proc, info, ninfo);
    if (cred)
        add_info(&request->info, "arg.cred", copied_bytes(cred->bytes, cred->size));
    return serve_for(proc, request, reply_validation);
}
