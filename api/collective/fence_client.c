/* PMIx_Fence. The server decides who takes part. */
#include "api/collective/collective.h"
#include "api/core/call.h"
#include "api/core/hooks.h"
#include "api/core/proc_list.h"

static const char *const attributes[] = {PMIX_COLLECT_DATA, PMIX_COLLECT_GENERATED_JOB_INFO,
                                         PMIX_GROUP_FT_COLLECTIVE, PMIX_TIMEOUT, NULL};
SUPPORT(PMIx_Fence, ROLE_CLIENT, "fence_nb", attributes);
SUPPORT(PMIx_Fence_nb, ROLE_CLIENT, "fence_nb", attributes);

static pmix_status_t fence(const pmix_proc_t *procs, size_t nprocs, infos_t directives,
                           pmix_op_cbfunc_t cbfunc, void *cbdata, const char *name)
{
    ENTER(library, NEED_PROGRESS);
    if (!library->link && !library->job->singleton)
        return PMIX_ERR_UNREACH;
    uint64_t timeout;
    if ((!procs && nprocs) || !infos_timeout(directives, &timeout))
        return PMIX_ERR_BAD_PARAM;
    if (group_hooks.any_named(library, procs, nprocs))
        return group_hooks.fence(library, (procs_t){procs, nprocs}, directives, cbfunc, cbdata,
                                 name);
    if (!procs_include_caller(library, procs, nprocs))
        return PMIX_ERR_BAD_PARAM;
    if (library->job->singleton && nprocs <= 1)
        return cbfunc ? PMIX_OPERATION_SUCCEEDED : PMIX_SUCCESS;
    if (port_tracing())
        port_trace("fence.enter", "why",
                   infos_flag(directives, PMIX_COLLECT_DATA) ? "collect" : "plain", NULL);
    message_t *message = message_new(&fence_operation, TO_SERVER);
    message->shared = nprocs ? proc_list_of((procs_t){procs, nprocs}) : NULL;
    write_infos(&message->body, directives);
    return call_for_status(library, message, cbfunc, cbdata, name);
}

pmix_status_t PMIx_Fence(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                         size_t ninfo)
{
    return fence(procs, nprocs, INFOS(info, ninfo), NULL, NULL, __func__);
}

pmix_status_t PMIx_Fence_nb(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                            size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return fence(procs, nprocs, INFOS(info, ninfo), cbfunc, cbdata, __func__);
}

pmix_status_t fence_on_finalize(library_t *library, infos_t directives)
{
    return infos_flag(directives, PMIX_EMBED_BARRIER) ? PMIx_Fence(NULL, 0, NULL, 0) : PMIX_SUCCESS;
}
