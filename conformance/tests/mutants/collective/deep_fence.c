/* Libraries whose fences go wrong only after many, after an error, past a size, or in one form. */
#include "conformance/tests/mutants/mutant.h"

typedef struct {
    unsigned fences;
    bool failed;
} fence_history_t;

#define HISTORY MUTANT_STATE(fence_history_t)

static pmix_status_t fence_counted_in_8_bits(const pmix_proc_t *procs, size_t nprocs,
                                             const pmix_info_t *info, size_t ninfo)
{
    return ++HISTORY->fences > 256 ? PMIX_SUCCESS : real_api.PMIx_Fence(procs, nprocs, info, ninfo);
}

DEEP_MUTANT(fence_257_waits_for_nobody, "fence.many-rounds/same-node-blocking")
{
    api->PMIx_Fence = fence_counted_in_8_bits;
}

static pmix_status_t fence_nb_until_a_limit(const pmix_proc_t *procs, size_t nprocs,
                                            const pmix_info_t *info, size_t ninfo,
                                            pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t all =
        ++HISTORY->fences > 8 ? mutant_without(info, ninfo, PMIX_COLLECT_DATA) : INFOS(info, ninfo);
    return real_api.PMIx_Fence_nb(procs, nprocs, all.count ? all.items : NULL, all.count, cbfunc,
                                  cbdata);
}

DEEP_MUTANT(ninth_fence_nb_collects_nothing, "fence.collect-rounds/nb")
{
    api->PMIx_Fence_nb = fence_nb_until_a_limit;
}

static pmix_status_t fence_hiding_timeouts(const pmix_proc_t *procs, size_t nprocs,
                                           const pmix_info_t *info, size_t ninfo)
{
    pmix_status_t status = real_api.PMIx_Fence(procs, nprocs, info, ninfo);
    return status == PMIX_ERR_TIMEOUT ? PMIX_SUCCESS : status;
}

DEEP_MUTANT(blocking_fence_that_timed_out_succeeds, "fence.timeout-one-node/blocking")
{
    api->PMIx_Fence = fence_hiding_timeouts;
}

static pmix_status_t fence_plain_after_failure(const pmix_proc_t *procs, size_t nprocs,
                                               const pmix_info_t *info, size_t ninfo)
{
    bool plain = HISTORY->failed;
    pmix_status_t status =
        real_api.PMIx_Fence(procs, nprocs, plain ? NULL : info, plain ? 0 : ninfo);
    HISTORY->failed = status != PMIX_SUCCESS;
    return status;
}

DEEP_MUTANT(data_of_a_failed_fence_counts_as_sent, "fence.after-host-failure/blocking")
{
    api->PMIx_Fence = fence_plain_after_failure;
}

static pmix_status_t fence_with_255_directives(const pmix_proc_t *procs, size_t nprocs,
                                               const pmix_info_t *info, size_t ninfo)
{
    return real_api.PMIx_Fence(procs, nprocs, info, ninfo > UINT8_MAX ? UINT8_MAX : ninfo);
}

DEEP_MUTANT(fence_reads_255_directives, "fence.many-directives")
{
    api->PMIx_Fence = fence_with_255_directives;
}

static pmix_status_t pass_small_data(const pmix_proc_t *procs, size_t nprocs,
                                     const pmix_info_t *info, size_t ninfo, char *data,
                                     size_t ndata, pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    return real_host.fence_nb(procs, nprocs, info, ninfo, data, ndata > UINT16_MAX ? 0 : ndata,
                              cbfunc, cbdata);
}

DEEP_MUTANT(server_drops_a_contribution_over_64_kib, "fence.collect-sizes/70000-blocking")
{
    host->fence_nb = pass_small_data;
}
