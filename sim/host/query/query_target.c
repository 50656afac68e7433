#include "sim/host/query/query_target.h"

static pmix_status_t read_process(const question_t *question, bool ranked, query_target_t *target)
{
    const pmix_proc_t *proc = infos_proc(question->qualifiers, PMIX_PROCID);
    const char *nspace = proc ? proc->nspace : NULL;
    int64_t rank = proc && ranked ? proc->rank : PMIX_RANK_UNDEF;
    if ((!proc && infos_find(question->qualifiers, PMIX_PROCID)) ||
        !qualifier_text(question, PMIX_NSPACE, &nspace) ||
        (ranked && !infos_integer(question->qualifiers, PMIX_RANK, 0, UINT32_MAX, &rank)))
        return PMIX_ERR_BAD_PARAM;
    target->rank = (pmix_rank_t)rank;
    if (!nspace)
        return rank == PMIX_RANK_UNDEF ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
    target->job = cluster_job(question->cluster, nspace);
    return target->job && !target->job->waits &&
                   (rank < target->job->size || rank == PMIX_RANK_UNDEF ||
                    rank == PMIX_RANK_WILDCARD)
               ? PMIX_SUCCESS
               : PMIX_ERR_NOT_FOUND;
}

static pmix_status_t read_node(const question_t *question, query_target_t *target)
{
    const char *name = NULL;
    int64_t id = -1;
    if (!qualifier_text(question, PMIX_HOSTNAME, &name) ||
        !infos_integer(question->qualifiers, PMIX_NODEID, 0, UINT32_MAX, &id))
        return PMIX_ERR_BAD_PARAM;
    if (!name && id < 0)
        return PMIX_SUCCESS;
    target->node = name ? cluster_node(question->cluster, name) : (uint32_t)id;
    return target->node < question->cluster->node_count && (id < 0 || id == target->node)
               ? PMIX_SUCCESS
               : PMIX_ERR_NOT_FOUND;
}

pmix_status_t query_target(const question_t *question, unsigned heeded, query_target_t *target)
{
    *target = (query_target_t){NULL, PMIX_RANK_UNDEF, NOWHERE, -1};
    if (heeded & BY_SESSION &&
        !infos_integer(question->qualifiers, PMIX_SESSION_ID, 0, UINT32_MAX, &target->session))
        return PMIX_ERR_BAD_PARAM;
    pmix_status_t status =
        heeded & BY_JOB ? read_process(question, heeded & BY_RANK, target) : PMIX_SUCCESS;
    return status == PMIX_SUCCESS && heeded & BY_NODE ? read_node(question, target) : status;
}

bool target_has_job(const query_target_t *target, const cluster_job_t *job)
{
    return !job->waits && (!target->job || target->job == job) &&
           (target->session < 0 || target->session == job->session);
}

pmix_status_t question_process(const question_t *question, query_target_t *process)
{
    pmix_status_t status = query_target(question, BY_JOB | BY_RANK, process);
    if (status != PMIX_SUCCESS)
        return status;
    if (!process->job)
        *process = (query_target_t){.job = question->job, .rank = question->rank};
    if (!process->job || process->job->waits || process->rank >= process->job->size)
        return PMIX_ERR_NOT_FOUND;
    process->node = job_node_of(process->job, process->rank);
    return PMIX_SUCCESS;
}
