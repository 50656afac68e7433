/* Probes of PMIx_Progress. */
#include "conformance/script/probe.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { PASSES = 200, BETWEEN_PASSES = 10000, PATIENCE = 300000 };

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

/* The documents do not say that a blocking call makes its own progress. So in a real process, a
 * second thread makes it for a call that has not returned after a while. */
typedef struct {
    const pmix_api_t *api;
    atomic_bool returned;
    bool started;
    pthread_t thread;
} pump_t;

static void *pump_run(void *argument)
{
    pump_t *pump = argument;
    for (int waited = 0; !pump->returned; waited += BETWEEN_PASSES) {
        if (waited >= PATIENCE)
            pump->api->PMIx_Progress();
        usleep(BETWEEN_PASSES);
    }
    return NULL;
}

static pump_t *pump_start(act_t *act)
{
    bool simulated = act->executor->ops->files;
    pump_t *pump = probe_keep(act, sizeof(*pump));
    pump->api = act->api;
    pump->started = !simulated && pthread_create(&pump->thread, NULL, pump_run, pump) == 0;
    return pump;
}

static void pump_stop(pump_t *pump)
{
    pump->returned = true;
    if (pump->started)
        pthread_join(pump->thread, NULL);
}

/* No document says what becomes of a PMIx_Progress that is under way when the library ends. */
static void pump_abandon(pump_t *pump)
{
    pump->returned = true;
    if (pump->started)
        pthread_detach(pump->thread);
}

static void fence_by_hand(act_t *act)
{
    atomic_int *calls = probe_keep(act, sizeof(*calls));
    if (!CHECK_STATUS(act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, count_callback, calls),
                      PMIX_SUCCESS))
        return;
    probe_pause(act, PATIENCE);
    CHECK(atomic_load(calls) == 0, "a callback ran without PMIx_Progress");
    for (int pass = 0; pass < PASSES && !atomic_load(calls); pass++) {
        act->api->PMIx_Progress();
        probe_pause(act, BETWEEN_PASSES);
    }
    CHECK(atomic_load(calls) == 1, "the fence called back %d times", atomic_load(calls));
}

PROBE(progress_by_hand)
{
    NEEDS(PMIx_Progress);
    /* A library that ignored the directive would have a thread of its own, so it is required. */
    pmix_info_t external = {PMIX_EXTERNAL_PROGRESS, PMIX_INFO_REQD, {PMIX_BOOL, {.flag = true}}};
    pump_t *pump = pump_start(act);
    pmix_status_t status = act->api->PMIx_Init(NULL, &external, 1);
    pump_stop(pump);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("PMIx_Init refused PMIX_EXTERNAL_PROGRESS");
    if (!CHECK_STATUS(status, PMIX_SUCCESS))
        return;
    fence_by_hand(act);
    pump = pump_start(act);
    CHECK_STATUS(act->api->PMIx_Finalize(NULL, 0), PMIX_SUCCESS);
    pump_abandon(pump);
}
