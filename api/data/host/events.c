#include <pmixsim/events.h>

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
