#include "api/data/event.h"

procs_t event_procs(infos_t info, const char *key)
{
    procs_t procs = {infos_proc(info, key), 1};
    if (!procs.items)
        procs.items = value_array(infos_find(info, key), PMIX_PROC, &procs.count);
    return procs;
}

bool event_procs_have(procs_t procs, const char *nspace, pmix_rank_t rank)
{
    for (size_t i = 0; i < procs.count; i++)
        if (PMIx_Check_rank(procs.items[i].rank, rank) &&
            strncmp(procs.items[i].nspace, nspace, PMIX_MAX_NSLEN) == 0)
            return true;
    return false;
}

bool event_is_environmental(pmix_status_t code)
{
    return code <= PMIX_EVENT_SYS_BASE && code >= PMIX_EVENT_SYS_OTHER;
}

infos_t infos_without_pointers(infos_t infos)
{
    infos_t copy = {0};
    for (size_t i = 0; i < infos.count; i++)
        if (infos.items[i].value.type != PMIX_POINTER)
            infos_append(&copy, &infos.items[i]);
    return copy;
}

bool occurrence_in_session(const occurrence_t *event, const job_t *job)
{
    return event->session ==
               job_number(job, REALM_JOB, REALM_OWN, PMIX_SESSION_ID, event->session) ||
           event->session == UNKNOWN_SESSION;
}

static void empty(void *object)
{
    infos_free(&((occurrence_t *)object)->info);
}

occurrence_t *occurrence_new(pmix_status_t code, const pmix_proc_t *source, pmix_data_range_t range,
                             infos_t info)
{
    occurrence_t *event = counted_new(sizeof(*event), empty);
    event->code = code;
    event->range = range;
    event->session = UNKNOWN_SESSION;
    PMIx_Load_procid(&event->source, source->nspace, source->rank);
    for (size_t i = 0; i < info.count; i++)
        infos_append(&event->info, &info.items[i]);
    return event;
}
