/* Query keys about namespaces and their processes. */
#include "sim/host/query/query_target.h"

static bool is_active(const query_context_t *query, const cluster_job_t *job)
{
    return query->controller->jobs[job->index].living > 0;
}

static const process_status_t *status_of(const query_context_t *query, const cluster_job_t *job,
                                         uint32_t rank)
{
    return &query->controller->processes[job->first_process + rank];
}

/* For a key that is meaningless without a namespace. */
static pmix_status_t named_job(const query_context_t *query, unsigned kinds, query_target_t *target)
{
    pmix_status_t status = query_target(query, BY_JOB | kinds, target);
    return status == PMIX_SUCCESS && !target->job ? PMIX_ERR_BAD_PARAM : status;
}

static pmix_status_t namespaces(const query_context_t *query, pmix_value_t *value)
{
    bytes_t list = {0};
    for (uint32_t job = 0; job < query->cluster->job_count; job++)
        if (query->controller->jobs[job].living)
            bytes_join(&list, ",", query->cluster->jobs[job].nspace);
    *(char **)value_make(value, PMIX_STRING) = bytes_take(&list);
    return PMIX_SUCCESS;
}

static pmix_status_t namespace_info(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    infos_t jobs = {0};
    pmix_status_t status = query_target(query, BY_JOB, &target);
    if (status != PMIX_SUCCESS)
        return status;
    for (uint32_t i = 0; i < query->cluster->job_count; i++) {
        const cluster_job_t *job = &query->cluster->jobs[i];
        if (!target_has_job(&target, job) || !is_active(query, job))
            continue;
        infos_t about = {0};
        infos_add(&about, PMIX_NSPACE, job->nspace, PMIX_STRING);
        *(char **)value_make(&infos_slot(&about, PMIX_CMD_LINE)->value, PMIX_STRING) =
            job_command_line(job);
        infos_nest(&jobs, PMIX_JOB_INFO_ARRAY, &about);
    }
    return give_infos(value, jobs);
}

static pmix_status_t failure_of(pmix_proc_state_t state)
{
    switch (state) {
    case PMIX_PROC_STATE_ABORTED_BY_SIG:
        return PMIX_ERR_JOB_ABORTED_BY_SIG;
    case PMIX_PROC_STATE_TERM_WO_SYNC:
        return PMIX_ERR_JOB_TERM_WO_SYNC;
    case PMIX_PROC_STATE_TERM_NON_ZERO:
        return PMIX_ERR_JOB_NON_ZERO_TERM;
    case PMIX_PROC_STATE_COMM_FAILED:
        return PMIX_ERR_COMM_FAILURE;
    default:
        return state >= PMIX_PROC_STATE_ERROR ? PMIX_ERR_JOB_ABORTED : PMIX_SUCCESS;
    }
}

/* Success, or how the lowest rank that has failed did so. */
static pmix_status_t job_status(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    pmix_status_t status = named_job(query, 0, &target), failure = PMIX_SUCCESS;
    if (status != PMIX_SUCCESS)
        return status;
    if (!is_active(query, target.job))
        return PMIX_ERR_NOT_FOUND;
    for (uint32_t rank = query->controller->jobs[target.job->index].lowest_failed;
         rank < target.job->size && failure == PMIX_SUCCESS; rank++)
        failure = failure_of(status_of(query, target.job, rank)->state);
    return value_set(value, PMIX_STATUS, &failure);
}

static void describe_process(const query_context_t *query, const cluster_job_t *job, uint32_t rank,
                             pmix_proc_info_t *row)
{
    const process_status_t *status = status_of(query, job, rank);
    const char *command = job->apps[job_app_of(job, rank)].command;
    PMIx_Load_procid(&row->proc, job->nspace, rank);
    row->hostname = mem_strdup(query->cluster->nodes[job_node_of(job, rank)].name);
    row->executable_name = mem_checked(strndup(command, strcspn(command, " ")));
    row->pid = status->pid;
    row->exit_code = status->exit_code;
    row->state = status->state;
}

static pmix_status_t proc_table(const query_context_t *query, pmix_value_t *value)
{
    bool local = strcmp(query->key, PMIX_QUERY_LOCAL_PROC_TABLE) == 0;
    query_target_t target;
    pmix_status_t status = named_job(query, local ? BY_NODE : 0, &target);
    if (status != PMIX_SUCCESS)
        return status;
    uint32_t node = target.node == NOWHERE ? query->node : target.node;
    uint32_t size = local ? job_local_size(target.job, node) : target.job->size;
    pmix_proc_info_t *rows = size ? mem_array(size, sizeof(*rows)) : NULL;
    for (uint32_t i = 0; i < size; i++)
        describe_process(query, target.job, local ? job_rank_on(target.job, node, i) : i, &rows[i]);
    return give_array(value, PMIX_PROC_INFO, rows, size);
}

/* A server passes the namespace of a resolve on as it came, where NULL or "" stands for all. */
static unsigned by_resolved_job(const query_context_t *query)
{
    const pmix_value_t *nspace = infos_find(query->qualifiers, PMIX_NSPACE);
    bool all =
        nspace && nspace->type == PMIX_STRING && (!nspace->data.string || !nspace->data.string[0]);
    return all ? 0 : BY_JOB;
}

static pmix_status_t resolve_peers(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    pmix_status_t status = query_target(query, by_resolved_job(query) | BY_NODE, &target);
    if (status != PMIX_SUCCESS)
        return status;
    uint32_t node = target.node == NOWHERE ? query->node : target.node;
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    for (uint32_t i = 0; i < query->cluster->job_count; i++) {
        const cluster_job_t *job = &query->cluster->jobs[i];
        uint32_t size = target_has_job(&target, job) ? job_local_size(job, node) : 0;
        for (uint32_t local = 0; local < size; local++)
            if (!status_of(query, job, job_rank_on(job, node, local))->ended)
                PMIx_Load_procid(PUSH(procs, count), job->nspace, job_rank_on(job, node, local));
    }
    /* As for PMIx_Resolve_peers, a node without processes is an answer. */
    value_adopt_array(value, PMIX_PROC, procs, count);
    return PMIX_SUCCESS;
}

/* As for PMIx_Resolve_nodes, without a namespace it is every job's nodes, each once. */
static pmix_status_t resolve_nodes(const query_context_t *query, pmix_value_t *value)
{
    const cluster_t *cluster = query->cluster;
    query_target_t target;
    bytes_t list = {0};
    pmix_status_t status = query_target(query, by_resolved_job(query), &target);
    if (status != PMIX_SUCCESS)
        return status;
    bool *listed = mem_array(cluster->node_count, sizeof(bool));
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count;
         job++) {
        if (!target_has_job(&target, job) || (!target.job && !is_active(query, job)))
            continue;
        for (uint32_t place = 0; place < job->used_nodes; place++) {
            if (!listed[job->nodes[place]])
                bytes_join(&list, ",", cluster->nodes[job->nodes[place]].name);
            listed[job->nodes[place]] = true;
        }
    }
    free(listed);
    return give_list(value, &list);
}

/* Of the named process, or else of the requester. */
static pmix_status_t process_fact(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    pmix_status_t status = query_target(query, BY_JOB | BY_RANK, &target);
    if (status != PMIX_SUCCESS)
        return status;
    if (!target.job)
        target = (query_target_t){.job = query->job, .rank = query->rank};
    if (!target.job || target.rank >= target.job->size)
        return PMIX_ERR_BAD_PARAM;
    const process_status_t *process = status_of(query, target.job, target.rank);
    if (strcmp(query->key, PMIX_PROC_PID) != 0)
        return value_set(value, PMIX_PROC_STATE, &process->state);
    return process->pid ? value_set(value, PMIX_PID, &process->pid) : PMIX_ERR_NOT_FOUND;
}

static const char *const by_job[] = {PMIX_NSPACE, PMIX_PROCID, NULL};
static const char *const by_process[] = {PMIX_NSPACE, PMIX_RANK, PMIX_PROCID, NULL};
static const char *const by_job_and_node[] = {PMIX_NSPACE, PMIX_PROCID, PMIX_HOSTNAME, PMIX_NODEID,
                                              NULL};

QUERY_KEY(PMIX_QUERY_NAMESPACES, namespaces, NULL);
QUERY_KEY(PMIX_QUERY_NAMESPACE_INFO, namespace_info, by_job);
QUERY_KEY(PMIX_QUERY_JOB_STATUS, job_status, by_job);
QUERY_KEY(PMIX_QUERY_PROC_TABLE, proc_table, by_job);
QUERY_KEY(PMIX_QUERY_LOCAL_PROC_TABLE, proc_table, by_job_and_node);
QUERY_KEY(PMIX_QUERY_RESOLVE_PEERS, resolve_peers, by_job_and_node);
QUERY_KEY(PMIX_QUERY_RESOLVE_NODE, resolve_nodes, by_job);
QUERY_KEY(PMIX_PROC_PID, process_fact, by_process);
QUERY_KEY(PMIX_PROC_STATE_STATUS, process_fact, by_process);
