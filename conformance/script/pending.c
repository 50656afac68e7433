/* Waiting for the callback of an _nb call, and watching for those that are not due. */
#include "conformance/script/verb.h"

#include <assert.h>

typedef enum {
    STARTING, /* the call has not returned */
    AWAITED,  /* it returned PMIX_SUCCESS, so one callback is due */
    REFUSED,  /* it returned something else, so none is */
} pending_state_t;

struct pending {
    pending_t *next;
    step_executor_t *executor;
    uintptr_t caller;
    _Atomic pending_state_t state;
    atomic_uint callbacks;
    latch_t latch;
    observation_t observation;
};

#define UNDUE "a callback came for an _nb call that had not returned SUCCESS"

pending_t *pending_new(act_t *act)
{
    step_executor_t *executor = act->executor;
    pending_t *pending = NEW(pending_t);
    pending->executor = executor;
    pending->caller = executor->ops->thread(executor);
    pending->next = executor->pendings;
    return executor->pendings = pending;
}

step_executor_t *pending_executor(const pending_t *pending)
{
    return pending->executor;
}

observation_t *pending_open(pending_t *pending)
{
    step_executor_t *executor = pending->executor;
    if (atomic_fetch_add(&pending->callbacks, 1) > 0) {
        executor->violation = "an _nb call called back more than once";
        return NULL;
    }
    if (pending->state == REFUSED) {
        executor->violation = UNDUE;
        return NULL;
    }
    /* A callback on another thread may overtake the return. Only one on the caller's own thread has
     * been made from inside the call. */
    if (pending->state == STARTING && executor->ops->thread(executor) == pending->caller)
        executor->violation = "an _nb call called back before it had returned";
    return &pending->observation;
}

void pending_close(pending_t *pending, pmix_status_t status)
{
    pending->observation.status = status;
    pending->executor->ops->set_latch(pending->executor, &pending->latch);
}

pmix_status_t pending_await(act_t *act, pending_t *pending, pmix_status_t returned)
{
    assert(pending->state == STARTING);
    pending->state = returned == PMIX_SUCCESS ? AWAITED : REFUSED;
    if (returned != PMIX_SUCCESS) {
        if (pending->callbacks)
            act->executor->violation = UNDUE;
        return returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned;
    }
    if (act->in_callback)
        return returned;
    if (!act->executor->ops->await_latch(act->executor, &pending->latch, VTIME_FOREVER))
        return STATUS_TERMINATED;
    char *complaint = act->observation->complaint;
    act->observation->complaint = NULL;
    observation_release(act->observation);
    *act->observation = pending->observation;
    pending->observation = (observation_t){0};
    if (complaint)
        observe_complaint(act->observation, "%s", complaint);
    free(complaint);
    return act->observation->status;
}

void pending_op(pmix_status_t status, void *cbdata)
{
    if (pending_open(cbdata))
        pending_close(cbdata, status);
}

void pending_info(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                  pmix_release_cbfunc_t release, void *release_data)
{
    observation_t *observation = pending_open(cbdata);
    if (observation)
        observe_infos(observation, INFOS(info, ninfo));
    if (release)
        release(release_data);
    if (observation)
        pending_close(cbdata, status);
}

void step_executor_release(step_executor_t *executor)
{
    parts_release(&executor->parts);
    while (executor->pendings) {
        pending_t *pending = executor->pendings;
        executor->pendings = pending->next;
        observation_release(&pending->observation);
        free(pending);
    }
}
