#include "sim/host/query/query_target.h"

static pmix_status_t read_process(const query_context_t *query, bool ranked, query_target_t *target)
{
    const pmix_proc_t *proc = infos_proc(query->qualifiers, PMIX_PROCID);
    const char *nspace = proc ? proc->nspace : NULL;
    int64_t rank = proc && ranked ? proc->rank : PMIX_RANK_UNDEF;
    if ((!proc && infos_find(query->qualifiers, PMIX_PROCID)) ||
        !qualifier_text(query, PMIX_NSPACE, &nspace) ||
        (ranked && !infos_integer(query->qualifiers, PMIX_RANK, 0, UINT32_MAX, &rank)))
        return PMIX_ERR_BAD_PARAM;
    target->rank = (pmix_rank_t)rank;
    if (!nspace)
        return rank == PMIX_RANK_UNDEF ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
    target->job = cluster_job(query->cluster, nspace);
    return target->job && !target->job->waits &&
                   (rank < target->job->size || rank == PMIX_RANK_UNDEF ||
                    rank == PMIX_RANK_WILDCARD)
               ? PMIX_SUCCESS
               : PMIX_ERR_NOT_FOUND;
}

static pmix_status_t read_node(const query_context_t *query, query_target_t *target)
{
    const char *name = NULL;
    int64_t id = -1;
    if (!qualifier_text(query, PMIX_HOSTNAME, &name) ||
        !infos_integer(query->qualifiers, PMIX_NODEID, 0, UINT32_MAX, &id))
        return PMIX_ERR_BAD_PARAM;
    if (!name && id < 0)
        return PMIX_SUCCESS;
    target->node = name ? cluster_node(query->cluster, name) : (uint32_t)id;
    return target->node < query->cluster->node_count && (id < 0 || id == target->node)
               ? PMIX_SUCCESS
               : PMIX_ERR_NOT_FOUND;
}

pmix_status_t query_target(const query_context_t *query, unsigned kinds, query_target_t *target)
{
    *target = (query_target_t){NULL, PMIX_RANK_UNDEF, NOWHERE, -1};
    if (kinds & BY_SESSION &&
        !infos_integer(query->qualifiers, PMIX_SESSION_ID, 0, UINT32_MAX, &target->session))
        return PMIX_ERR_BAD_PARAM;
    pmix_status_t status =
        kinds & BY_JOB ? read_process(query, kinds & BY_RANK, target) : PMIX_SUCCESS;
    return status == PMIX_SUCCESS && kinds & BY_NODE ? read_node(query, target) : status;
}

bool target_has_job(const query_target_t *target, const cluster_job_t *job)
{
    return !job->waits && (!target->job || target->job == job) &&
           (target->session < 0 || target->session == job->session);
}

pmix_status_t query_process(const query_context_t *query, query_target_t *process)
{
    pmix_status_t status = query_target(query, BY_JOB | BY_RANK, process);
    if (status != PMIX_SUCCESS)
        return status;
    if (!process->job)
        *process = (query_target_t){.job = query->job, .rank = query->rank};
    if (!process->job || process->job->waits || process->rank >= process->job->size)
        return PMIX_ERR_NOT_FOUND;
    process->node = job_node_of(process->job, process->rank);
    return PMIX_SUCCESS;
}
