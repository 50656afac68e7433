/* Libraries whose PMIx_Init and PMIx_Finalize go wrong only after many calls. */
#include "conformance/tests/mutants/mutant.h"

/* The count of calls stops rising at 255, so the library ends before its last user has. */
static pmix_status_t init_counting_in_a_byte(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo)
{
    pmix_status_t status = real_api.PMIx_Init(proc, info, ninfo);
    if (status == PMIX_SUCCESS && ++*MUTANT_STATE(unsigned) > UINT8_MAX)
        real_api.PMIx_Finalize(NULL, 0);
    return status;
}

DEEP_MUTANT(init_counts_in_a_byte, "init.counted-deeply")
{
    api->PMIx_Init = init_counting_in_a_byte;
}

typedef struct {
    bool finalized;
} init_history_t;

static pmix_status_t finalize_noting(const pmix_info_t *info, size_t ninfo)
{
    MUTANT_STATE(init_history_t)->finalized = true;
    return real_api.PMIx_Finalize(info, ninfo);
}

static pmix_status_t init_with_a_reset_rank(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo)
{
    pmix_status_t status = real_api.PMIx_Init(proc, info, ninfo);
    if (proc && MUTANT_STATE(init_history_t)->finalized)
        proc->rank = PMIX_RANK_UNDEF;
    return status;
}

DEEP_MUTANT(any_finalize_resets_the_rank, "init.nested-rounds")
{
    api->PMIx_Finalize = finalize_noting;
    api->PMIx_Init = init_with_a_reset_rank;
}
