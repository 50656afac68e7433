/* Probes of PMIx_Progress. */
#include "conformance/script/probe.h"

#include <stdatomic.h>

enum { PASSES = 200, BETWEEN_PASSES = 10000 };

PROBE(progress_while_idle)
{
    NEEDS(PMIx_Progress);
    for (int pass = 0; pass < 3; pass++)
        act->api->PMIx_Progress();
}

static void count_callback(pmix_status_t status, void *calls)
{
    atomic_fetch_add((atomic_int *)calls, 1);
}

PROBE(progress_by_hand)
{
    NEEDS(PMIx_Progress);
    atomic_int *calls = probe_keep(act, sizeof(*calls));
    pmix_info_t external = {.key = PMIX_EXTERNAL_PROGRESS, .value = {PMIX_BOOL, {.flag = true}}};
    if (act->api->PMIx_Init(NULL, &external, 1) != PMIX_SUCCESS)
        DECLINE("PMIx_Init refused PMIX_EXTERNAL_PROGRESS");
    if (act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, count_callback, calls) != PMIX_SUCCESS)
        DECLINE("no fence was started, so there is no callback");
    probe_pause(act, 300000);
    CHECK(atomic_load(calls) == 0, "a callback ran without PMIx_Progress");
    for (int pass = 0; pass < PASSES && !atomic_load(calls); pass++) {
        act->api->PMIx_Progress();
        probe_pause(act, BETWEEN_PASSES);
    }
    CHECK(atomic_load(calls) == 1, "the fence called back %d times", atomic_load(calls));
}
