/* Mutants of PMIx_Init and its kin. */
#include "conformance/tests/mutants/mutant.h"

static pmix_status_t init_as_rank_zero(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo)
{
    pmix_status_t status = PMIx_Init(proc, info, ninfo);
    if (proc)
        proc->rank = 0;
    return status;
}

MUTANT(init_gives_rank_zero, "init.identity")
{
    api->PMIx_Init = init_as_rank_zero;
}

static pmix_status_t finalize_all(const pmix_info_t *info, size_t ninfo)
{
    pmix_status_t status = PMIx_Finalize(info, ninfo);
    while (status == PMIX_SUCCESS && PMIx_Initialized())
        status = PMIx_Finalize(info, ninfo);
    return status;
}

MUTANT(finalize_does_not_count, "init.finalize-counted")
{
    api->PMIx_Finalize = finalize_all;
}

static pmix_status_t finalize_plainly(const pmix_info_t *info, size_t ninfo)
{
    return PMIx_Finalize(NULL, 0);
}

MUTANT(finalize_ignores_barrier, "init.finalize-barrier")
{
    api->PMIx_Finalize = finalize_plainly;
}

static pmix_status_t finalize_together(const pmix_info_t *info, size_t ninfo)
{
    (void)PMIx_Fence(NULL, 0, NULL, 0);
    return PMIx_Finalize(info, ninfo);
}

MUTANT(finalize_always_waits, "init.finalize-no-barrier")
{
    api->PMIx_Finalize = finalize_together;
}

static void stop_any(const pmix_info_t *info, size_t ninfo)
{
    PMIx_Progress_thread_stop(NULL, 0);
}

MUTANT(stop_ignores_the_name, "init.stop-inactive")
{
    api->PMIx_Progress_thread_stop = stop_any;
}

static void stop_without_flush(const pmix_info_t *info, size_t ninfo)
{
    pmix_info_t flush;
    PMIx_Info_load(&flush, PMIX_PROGRESS_THREAD_FLUSH, &(bool){false}, PMIX_BOOL);
    PMIx_Progress_thread_stop(&flush, 1);
}

MUTANT(stop_does_not_flush, "init.stop-flush")
{
    api->PMIx_Progress_thread_stop = stop_without_flush;
}
