/* Mutants of PMIx_Fence. */
#include "conformance/tests/mutants/mutant.h"

static pmix_status_t fence_at_once(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                   size_t ninfo)
{
    return PMIX_SUCCESS;
}

MUTANT(fence_does_not_wait, "fence.barrier")
{
    api->PMIx_Fence = fence_at_once;
}

static pmix_status_t fence_whole_job(const pmix_proc_t *procs, size_t nprocs,
                                     const pmix_info_t *info, size_t ninfo)
{
    return PMIx_Fence(NULL, 0, info, ninfo);
}

MUTANT(fence_ignores_subsets, "fence.subset")
{
    api->PMIx_Fence = fence_whole_job;
}

MUTANT(fence_ignores_other_jobs, "fence.namespaces")
{
    api->PMIx_Fence = fence_whole_job;
}

static pmix_status_t fence_undirected(const pmix_proc_t *procs, size_t nprocs,
                                      const pmix_info_t *info, size_t ninfo)
{
    return PMIx_Fence(procs, nprocs, NULL, 0);
}

MUTANT(fence_never_collects, "fence.collect")
{
    api->PMIx_Fence = fence_undirected;
}

static pmix_status_t fence_collecting(const pmix_proc_t *procs, size_t nprocs,
                                      const pmix_info_t *info, size_t ninfo)
{
    static const pmix_info_t collect = {.key = PMIX_COLLECT_DATA,
                                        .value = {.type = PMIX_BOOL, .data.flag = true}};
    return PMIx_Fence(procs, nprocs, &collect, 1);
}

MUTANT(fence_always_collects, "fence.no-collect")
{
    api->PMIx_Fence = fence_collecting;
}

static pmix_status_t fence_hiding_errors(const pmix_proc_t *procs, size_t nprocs,
                                         const pmix_info_t *info, size_t ninfo)
{
    PMIx_Fence(procs, nprocs, info, ninfo);
    return PMIX_SUCCESS;
}

MUTANT(fence_hides_a_loss, "fence.lost-member")
{
    api->PMIx_Fence = fence_hiding_errors;
}

static pmix_status_t fence_claiming_done(const pmix_proc_t *procs, size_t nprocs,
                                         const pmix_info_t *info, size_t ninfo,
                                         pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    PMIx_Fence_nb(procs, nprocs, info, ninfo, cbfunc, cbdata);
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(fence_calls_back_when_not_due, "fence.callback-once")
{
    api->PMIx_Fence_nb = fence_claiming_done;
}

static pmix_status_t fence_blocking(const pmix_proc_t *procs, size_t nprocs,
                                    const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                    void *cbdata)
{
    return PMIx_Fence(procs, nprocs, info, ninfo);
}

MUTANT(fence_never_calls_back, "fence.callback-once")
{
    api->PMIx_Fence_nb = fence_blocking;
}

static pmix_status_t fence_as_wildcard(const pmix_proc_t *procs, size_t nprocs,
                                       const pmix_info_t *info, size_t ninfo,
                                       pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIx_Fence_nb(NULL, 0, info, ninfo, cbfunc, cbdata);
}

MUTANT(fence_matches_list_with_wildcard, "fence.same-method")
{
    api->PMIx_Fence_nb = fence_as_wildcard;
}

static pmix_status_t host_without_timeout(const pmix_proc_t *procs, size_t nprocs,
                                          const pmix_info_t *info, size_t ninfo, char *data,
                                          size_t ndata, pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, PMIX_TIMEOUT);
    return real_host.fence_nb(procs, nprocs, rest.items, rest.count, data, ndata, cbfunc, cbdata);
}

MUTANT(fence_ignores_timeout, "fence.timeout")
{
    host->fence_nb = host_without_timeout;
}

static pmix_status_t host_alone(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                size_t ninfo, char *data, size_t ndata, pmix_modex_cbfunc_t cbfunc,
                                void *cbdata)
{
    free(data);
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(fence_ignores_other_nodes, "fence.across-nodes")
{
    host->fence_nb = host_alone;
}
