/* PMIx_Connect and PMIx_Disconnect. The host keeps the record of who is connected; a process keeps
 * the data of the jobs that it is connected to. */
#include "api/collective/collective.h"
#include "api/core/call.h"
#include "api/core/hooks.h"
#include "api/core/proc_list.h"
#include "api/jobinfo/known_jobs.h"
#include "api/keyval/keyval.h"

static const char *const attributes[] = {PMIX_TIMEOUT, NULL};
SUPPORT(PMIx_Connect, ROLE_CLIENT, "connect", attributes);
SUPPORT(PMIx_Connect_nb, ROLE_CLIENT, "connect", attributes);
SUPPORT(PMIx_Disconnect, ROLE_CLIENT, "disconnect", attributes);
SUPPORT(PMIx_Disconnect_nb, ROLE_CLIENT, "disconnect", attributes);

static void finish_connect(library_t *library, call_t *call, message_t *reply)
{
    known_jobs_add(library, reply->shared);
    call->callback.op(reply->status, call->cbdata);
}

static void finish_disconnect(library_t *library, call_t *call, message_t *reply)
{
    const job_list_t *jobs = reply->shared;
    for (size_t i = 0; jobs && i < jobs->count; i++)
        known_job_drop(library, jobs->items[i]->nspace);
    call->callback.op(reply->status, call->cbdata);
}

/* A participant contributes what it has put, committed or not. */
static void contribute(library_t *library)
{
    message_t *message = commit_message(library);
    if (message->shared)
        call_for_status(library, message, ignore_status, NULL, NULL);
    else
        message_free(message);
}

static pmix_status_t start(const operation_t *operation, const pmix_proc_t *procs, size_t nprocs,
                           infos_t directives, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    uint64_t timeout;
    if (!procs || !nprocs || !cbfunc || !infos_timeout(directives, &timeout))
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < nprocs; i++)
        if (!proc_is_valid(&procs[i]))
            return PMIX_ERR_BAD_PARAM;
    proc_list_t *members = group_hooks.expand(library, (procs_t){procs, nprocs});
    if (!members || !proc_list_includes_caller(members, library)) {
        counted_drop(members);
        return PMIX_ERR_BAD_PARAM;
    }
    bool connects = operation == &connect_operation;
    if (connects)
        contribute(library);
    message_t *message = message_new(operation, TO_SERVER);
    message->shared = members;
    write_infos(&message->body, directives);
    call_t *call = call_new(sizeof(*call), connects ? finish_connect : finish_disconnect, cbdata);
    call->callback.op = cbfunc;
    return call_send(library, call, message);
}

pmix_status_t PMIx_Connect_nb(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return start(&connect_operation, procs, nprocs, INFOS(info, ninfo), cbfunc, cbdata);
}

pmix_status_t PMIx_Connect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                           size_t ninfo)
{
    ENTER(library, NEED_LINK);
    waiter_t waiter = {0};
    return BLOCK_ON(&waiter, PMIx_Connect_nb(procs, nprocs, info, ninfo, waiter_done, &waiter));
}

pmix_status_t PMIx_Disconnect_nb(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                 size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return start(&disconnect_operation, procs, nprocs, INFOS(info, ninfo), cbfunc, cbdata);
}

pmix_status_t PMIx_Disconnect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo)
{
    ENTER(library, NEED_LINK);
    waiter_t waiter = {0};
    return BLOCK_ON(&waiter, PMIx_Disconnect_nb(procs, nprocs, info, ninfo, waiter_done, &waiter));
}
