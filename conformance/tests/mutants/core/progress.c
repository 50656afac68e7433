/* Broken forms of PMIx_Progress. */
#include "conformance/tests/mutants/mutant.h"

static void do_nothing(void)
{
}

MUTANT(progress_does_nothing, "progress.external")
{
    api->PMIx_Progress = do_nothing;
}

static void wait_for_activity(void)
{
    pmix_pdata_t never = {.key = "never"};
    pmix_info_t wait = {.key = PMIX_WAIT, .value.type = PMIX_INT};
    pmix_own_api.PMIx_Lookup(&never, 1, &wait, 1);
}

MUTANT(progress_waits_for_activity, "progress.returns")
{
    api->PMIx_Progress = wait_for_activity;
}
