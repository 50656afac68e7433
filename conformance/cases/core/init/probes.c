/* Probes of PMIx_Init and its kin. */
#include "conformance/script/probe.h"

PROBE(init_with_nulls)
{
    if (!CHECK_STATUS(act->api->PMIx_Init(NULL, NULL, 0), PMIX_SUCCESS))
        return;
    int state = act->api->PMIx_Initialized();
    CHECK(state == 1, "PMIx_Initialized gave %d, not 1", state);
    CHECK_STATUS(act->api->PMIx_Finalize(NULL, 0), PMIX_SUCCESS);
}

PROBE(version_is_static)
{
    const char *first = act->api->PMIx_Get_version();
    CHECK(first && first[0], "there is no version before PMIx_Init");
    if (!first)
        return;
    char *copy = mem_strdup(first);
    CHECK_STATUS(act->api->PMIx_Init(NULL, NULL, 0), PMIX_SUCCESS);
    CHECK(act->api->PMIx_Get_version(), "there is no version after PMIx_Init");
    CHECK_STATUS(act->api->PMIx_Finalize(NULL, 0), PMIX_SUCCESS);
    CHECK(act->api->PMIx_Get_version(), "there is no version after PMIx_Finalize");
    CHECK(strcmp(first, copy) == 0, "the first string did not last");
    free(copy);
}

typedef struct {
    step_executor_t *executor;
    latch_t latch;
    pmix_status_t status;
} init_attempt_t;

static void finalize_here(pmix_status_t status, void *cbdata)
{
    init_attempt_t *attempt = cbdata;
    attempt->status = attempt->executor->api->PMIx_Finalize(NULL, 0);
    probe_set_latch(attempt->executor, &attempt->latch);
}

PROBE(finalize_in_callback)
{
    enum { PATIENCE = 5000000 };

    init_attempt_t *attempt = probe_keep(act, sizeof(*attempt));
    attempt->executor = act->executor;
    /* The other rank comes later, so the fence cannot be over already. */
    if (CHECK_STATUS(act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, finalize_here, attempt),
                     PMIX_SUCCESS) &&
        CHECK(probe_await(act, &attempt->latch, PATIENCE), "PMIx_Finalize did not return"))
        CHECK_STATUS(attempt->status, PMIX_ERR_WOULD_BLOCK);
}

static void count_answer(pmix_status_t status, pmix_value_t *value, void *answered)
{
    atomic_fetch_add((atomic_uint *)answered, 1);
}

/* Each get is answered within the process, so it needs nothing but a turn of the engine. */
PROBE(stop_flushes)
{
    enum { GETS = 200 };

    NEEDS(PMIx_Progress_thread_stop);
    atomic_uint *answered = probe_keep(act, sizeof(*answered));
    pmix_proc_t *job = probe_keep(act, sizeof(*job));
    unsigned started = 0;
    PMIx_Load_procid(job, act->executor->nspace, PMIX_RANK_WILDCARD);
    for (int i = 0; i < GETS; i++)
        started += act->api->PMIx_Get_nb(job, PMIX_JOB_SIZE, NULL, 0, count_answer, answered) ==
                   PMIX_SUCCESS;
    act->api->PMIx_Progress_thread_stop(NULL, 0);
    CHECK(*answered == started, "%u of %u queued gets were answered", *answered, started);
}
