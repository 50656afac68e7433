/* Waiting for the callback of an _nb call, and watching for those that are not due. */
#include "conformance/script/verb.h"

typedef enum { STARTING, AWAITED, REFUSED } stage_t;

struct pending {
    pending_t *next;
    performer_t *performer;
    uintptr_t caller;
    _Atomic stage_t stage;
    atomic_uint callbacks;
    cue_t cue;
    observation_t observation;
};

#define UNDUE "a callback came for an _nb call that had not returned SUCCESS"

pending_t *pending_new(act_t *act)
{
    performer_t *performer = act->performer;
    pending_t *pending = NEW(pending_t);
    pending->performer = performer;
    pending->caller = performer->backstage->thread(performer);
    pending->next = performer->pendings;
    return performer->pendings = pending;
}

performer_t *pending_performer(const pending_t *pending)
{
    return pending->performer;
}

observation_t *pending_open(pending_t *pending)
{
    performer_t *performer = pending->performer;
    if (atomic_fetch_add(&pending->callbacks, 1) > 0) {
        performer->offence = "an _nb call called back more than once";
        return NULL;
    }
    if (pending->stage == REFUSED) {
        performer->offence = UNDUE;
        return NULL;
    }
    if (pending->stage == STARTING && performer->backstage->thread(performer) == pending->caller)
        performer->offence = "an _nb call called back before it had returned";
    return &pending->observation;
}

void pending_close(pending_t *pending, pmix_status_t status)
{
    pending->observation.status = status;
    pending->performer->backstage->give(pending->performer, &pending->cue);
}

pmix_status_t pending_await(act_t *act, pending_t *pending, pmix_status_t returned)
{
    pending->stage = returned == PMIX_SUCCESS ? AWAITED : REFUSED;
    if (returned != PMIX_SUCCESS) {
        if (pending->callbacks)
            act->performer->offence = UNDUE;
        return returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned;
    }
    if (act->in_callback)
        return returned;
    if (!act->performer->backstage->await(act->performer, &pending->cue, VTIME_FOREVER))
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

void performer_release(performer_t *performer)
{
    parts_release(&performer->parts);
    while (performer->pendings) {
        pending_t *pending = performer->pendings;
        performer->pendings = pending->next;
        observation_release(&pending->observation);
        free(pending);
    }
}
