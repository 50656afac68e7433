/* Constructing and destructing groups. */
#include "conformance/reproduce/host/pieces/daemon.h"

bool any_flag(host_infos_t list, const char *key)
{
    for (size_t i = 0; i < list.count; i++)
        if (has_flag((host_infos_t){&list.items[i], 1}, key))
            return true;
    return false;
}

pmix_status_t local_status(const host_request_t *request)
{
    pmix_status_t status = PMIX_SUCCESS;
    for (size_t i = 0; i < request->info.count; i++) {
        long local = find_number((host_infos_t){&request->info.items[i], 1},
                                 PMIX_LOCAL_COLLECTIVE_STATUS, PMIX_SUCCESS);
        if (status == PMIX_SUCCESS || local == PMIX_GROUP_CONSTRUCT_ABORT)
            status = (pmix_status_t)local;
    }
    return status;
}

/* All that are named take part. */
static pmix_status_t settle_whole(host_request_t *request, pmix_status_t status, bool forms)
{
    if (forms)
        add_info(&request->results, PMIX_GROUP_MEMBERSHIP,
                 array(PMIX_PROC, (void *)request->procs, request->nprocs));
    return status == PMIX_SUCCESS ? local_status(request) : status;
}

pmix_status_t (*settle_group)(host_request_t *, pmix_status_t, bool) = settle_whole;

/* The same on every node, and another for each construct. */
static void add_context_id(host_request_t *request)
{
    const pmix_value_t *id = find_info(request->info, "context_id");
    if (id && any_flag(request->info, PMIX_GROUP_ASSIGN_CONTEXT_ID))
        add_info(&request->results, PMIX_GROUP_CONTEXT_ID, *id);
}

/* OpenPMIx 6 passes what each member has posted as an array that starts with its name, and takes
 * those back as resources. Other libraries pass bytes. */
static void add_member_data(host_request_t *request)
{
    size_t before = request->results.count;
    for (size_t i = 0; i < request->info.count; i++) {
        const pmix_info_t *info = &request->info.items[i];
        const pmix_data_array_t *inner =
            info->value.type == PMIX_DATA_ARRAY ? info->value.data.darray : NULL;
        if (inner && inner->type == PMIX_INFO &&
            find_info((host_infos_t){inner->array, inner->size}, PMIX_PROCID))
            add_info(&request->results,
                     strcmp(info->key, PMIX_PROC_INFO_ARRAY) ? info->key : PMIX_GROUP_ENDPT_DATA,
                     info->value);
    }
    if (request->results.count > before)
        PMIx_server_register_resources(request->results.items, request->results.count, NULL, NULL);
    pmix_value_t data = joined_bytes(request->info, PMIX_GROUP_ENDPT_DATA);
    if (data.data.bo.size)
        add_info(&request->results, PMIX_GROUP_ENDPT_DATA, data);
}

static pmix_status_t construct_group(host_request_t *request)
{
    pmix_status_t status = gather(request);
    add_info(&request->results, PMIX_GROUP_ID, *find_info(request->info, PMIX_GROUP_ID));
    status = settle_group(request, status, true);
    if (status == PMIX_SUCCESS || status == PMIX_ERR_PARTIAL_SUCCESS) {
        add_context_id(request);
        add_member_data(request);
    } else {
        request->results = (host_infos_t){0};
    }
    return status;
}

static pmix_status_t destruct_group(host_request_t *request)
{
    return settle_group(request, gather(request), false);
}

/* For the leader of an invitation. */
static pmix_status_t assign_context_id(host_request_t *request)
{
    add_context_id(request);
    return take_failure(request->slot);
}

pmix_status_t upcall_group(pmix_group_operation_t op, char *grp, const pmix_proc_t *procs,
                           size_t nprocs, const pmix_info_t *info, size_t ninfo,
                           pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    static size_t calls;
    host_request_t *request = among(NEW_REQUEST("group", NULL, info, ninfo), procs, nprocs);
    add_info(&request->info, PMIX_GROUP_ID, string(text("%s", grp ? grp : "")));
    add_info(&request->info, "operation", string(text("%d %s", op, grp ? grp : "")));
    add_info(&request->info, processes[me].node, VALUE(PMIX_BOOL, bool, true));
    add_info(&request->info, "context_id",
             VALUE(PMIX_SIZE, size_t, ++calls * (size_t)process_count + (size_t)me));
    if (op == PMIX_GROUP_CONSTRUCT)
        return serve(request, construct_group, reply_info);
    if (op != PMIX_GROUP_DESTRUCT)
        return serve(request, assign_context_id, reply_info);
    /* OpenPMIx 5 passes a destruct within one node up again if the host calls back. */
    if (is_release("OpenPMIx 5") && has_flag(request->info, PMIX_GROUP_LOCAL_ONLY) &&
        !find_info(request->info, ANSWER_LATER))
        return PMIX_OPERATION_SUCCEEDED;
    return serve(request, destruct_group, reply_info);
}
