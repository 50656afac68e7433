/* Query keys about queues, allocations and resource blocks. */
#include "sim/host/query/qualifier.h"
#include "sim/host/scheduler/scheduler.h"

static const scheduler_t *scheduler_of(const query_context_t *query)
{
    return controller_scheduler(query->controller);
}

static uint32_t session_of(const query_context_t *query)
{
    return query->job ? query->job->session : NOWHERE;
}

static pmix_status_t queue_list(const query_context_t *query, pmix_value_t *value)
{
    const scheduler_t *scheduler = scheduler_of(query);
    bytes_t list = {0};
    if (!scheduler->queue_count)
        return PMIX_ERR_NOT_FOUND;
    for (size_t i = 0; i < scheduler->queue_count; i++)
        bytes_join(&list, ",", scheduler->queues[i].name);
    *(char **)value_make(value, PMIX_STRING) = bytes_take(&list);
    return PMIX_SUCCESS;
}

static pmix_status_t queue_status(const query_context_t *query, pmix_value_t *value)
{
    const scheduler_t *scheduler = scheduler_of(query);
    const char *name = NULL;
    infos_t statuses = {0};
    if (!qualifier_text(query, PMIX_ALLOC_QUEUE, &name))
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < scheduler->queue_count; i++)
        if (!name || strcmp(name, scheduler->queues[i].name) == 0)
            infos_add(&statuses, scheduler->queues[i].name, scheduler->queues[i].status,
                      PMIX_STRING);
    return give_infos(value, statuses);
}

/* Of an allocation that has a time limit. */
static vtime_t time_left(const query_context_t *query, const allocation_t *allocation)
{
    host_env_t *env = query->controller->env;
    vtime_t now = env->now(env);
    return allocation->end > now ? allocation->end - now : 0;
}

static pmix_status_t alloc_status(const query_context_t *query, pmix_value_t *value)
{
    const char *request = NULL, *id = NULL;
    if (!qualifier_text(query, PMIX_ALLOC_REQ_ID, &request) ||
        !qualifier_text(query, PMIX_ALLOC_ID, &id) || (!request && !id))
        return PMIX_ERR_BAD_PARAM;
    const allocation_t *allocation = request ? scheduler_request(scheduler_of(query), request)
                                             : scheduler_allocation(scheduler_of(query), id);
    const char *amended =
        request ? map_get(&scheduler_of(query)->amendments, TEXT_KEY(request)) : NULL;
    if (!allocation)
        return amended ? PMIx_Value_load(value, amended, PMIX_STRING) : PMIX_ERR_NOT_FOUND;
    bool expired = allocation->status == ALLOCATION_GRANTED && allocation->end &&
                   !time_left(query, allocation);
    *(char **)value_make(value, PMIX_STRING) =
        mem_strdup(expired ? "expired" : allocation_statuses[allocation->status]);
    return PMIX_SUCCESS;
}

static const allocation_t *allocation_of(const query_context_t *query, const cluster_job_t *job)
{
    return job ? scheduler_granted(scheduler_of(query), job->session) : NULL;
}

static pmix_status_t allocation_nodes(const query_context_t *query, pmix_value_t *value)
{
    const char *id = NULL;
    infos_t nodes = {0};
    if (!qualifier_text(query, PMIX_ALLOC_ID, &id))
        return PMIX_ERR_BAD_PARAM;
    const allocation_t *allocation =
        id ? scheduler_allocation(scheduler_of(query), id) : allocation_of(query, query->job);
    if (!allocation || allocation->status != ALLOCATION_GRANTED)
        return PMIX_ERR_NOT_FOUND;
    for (uint32_t i = 0; i < allocation->node_count; i++) {
        const node_t *node = &query->cluster->nodes[allocation->nodes[i]];
        infos_t about = {0};
        infos_add(&about, PMIX_HOSTNAME, node->name, PMIX_STRING);
        infos_add(&about, PMIX_NODEID, &allocation->nodes[i], PMIX_UINT32);
        infos_add(&about, PMIX_NUM_SLOTS, &(uint32_t){node_slots(node)}, PMIX_UINT32);
        infos_nest(&nodes, PMIX_NODE_INFO_ARRAY, &about);
    }
    return give_infos(value, nodes);
}

static pmix_status_t alloc_ids(const query_context_t *query, pmix_value_t *value)
{
    const scheduler_t *scheduler = scheduler_of(query);
    char **ids = NULL;
    size_t count = 0;
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        *PUSH(ids, count) = mem_strdup(scheduler->allocations[i].id);
    return give_array(value, PMIX_STRING, ids, count);
}

static infos_t properties_of(const allocation_t *allocation)
{
    infos_t all = {0};
    infos_add(&all, PMIX_ALLOC_ID, allocation->id, PMIX_STRING);
    if (allocation->request_id)
        infos_add(&all, PMIX_ALLOC_REQ_ID, allocation->request_id, PMIX_STRING);
    if (allocation->queue)
        infos_add(&all, PMIX_ALLOC_QUEUE, allocation->queue, PMIX_STRING);
    if (allocation->node_count)
        infos_add(&all, PMIX_ALLOC_NUM_NODES, &(uint64_t){allocation->node_count}, PMIX_UINT64);
    for (size_t i = 0; i < allocation->properties.count; i++)
        infos_append(&all, &allocation->properties.items[i]);
    return all;
}

static pmix_status_t alloc_properties(const query_context_t *query, pmix_value_t *value)
{
    const char *id = infos_string(query->qualifiers, PMIX_ALLOC_ID), *property = NULL;
    if (!id || !qualifier_text(query, PMIX_ALLOC_PROPERTY, &property))
        return PMIX_ERR_BAD_PARAM;
    const allocation_t *allocation = scheduler_allocation(scheduler_of(query), id);
    if (!allocation)
        return PMIX_ERR_NOT_FOUND;
    infos_t all = properties_of(allocation), chosen = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!property || strcmp(all.items[i].key, property) == 0)
            infos_append(&chosen, &all.items[i]);
    infos_free(&all);
    return give_infos(value, chosen);
}

static uint32_t free_slots(const controller_t *controller, uint32_t node)
{
    const cluster_t *cluster = controller->cluster;
    uint32_t slots = node_slots(&cluster->nodes[node]);
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t local = job->waits ? 0 : job_local_size(job, node); slots && local--;)
            slots -=
                !controller->processes[job->first_process + job_rank_on(job, node, local)].ended;
    return slots;
}

static pmix_status_t available_slots(const query_context_t *query, pmix_value_t *value)
{
    int64_t session = session_of(query);
    if (!infos_integer(query->qualifiers, PMIX_SESSION_ID, 0, UINT32_MAX, &session))
        return PMIX_ERR_BAD_PARAM;
    const allocation_t *allocation = scheduler_granted(scheduler_of(query), (uint32_t)session);
    uint32_t count = allocation ? allocation->node_count : 0;
    uint32_t *used =
        allocation ? NULL : session_job_nodes(query->cluster, (uint32_t)session, &count);
    uint64_t slots = 0;
    for (uint32_t i = 0; i < count; i++)
        slots += free_slots(query->controller, allocation ? allocation->nodes[i] : used[i]);
    free(used);
    if (!count)
        return PMIX_ERR_NOT_FOUND;
    return value_set(value, PMIX_UINT32,
                     &(uint32_t){slots < UINT32_MAX ? (uint32_t)slots : UINT32_MAX});
}

static pmix_status_t time_remaining(const query_context_t *query, pmix_value_t *value)
{
    const pmix_proc_t *proc = infos_proc(query->qualifiers, PMIX_PROCID);
    const char *nspace = proc ? proc->nspace : NULL;
    if (!qualifier_text(query, PMIX_NSPACE, &nspace))
        return PMIX_ERR_BAD_PARAM;
    const allocation_t *allocation =
        allocation_of(query, nspace ? cluster_job(query->cluster, nspace) : query->job);
    if (!allocation || !allocation->end)
        return PMIX_ERR_NOT_FOUND;
    return value_set(value, PMIX_UINT32,
                     &(uint32_t){(uint32_t)(time_left(query, allocation) / SECOND)});
}

static pmix_status_t block_names(const query_context_t *query, pmix_value_t *value)
{
    const scheduler_t *scheduler = scheduler_of(query);
    char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < scheduler->block_count; i++)
        if (block_is_seen(&scheduler->blocks[i], session_of(query)))
            *PUSH(names, count) = mem_strdup(scheduler->blocks[i].name);
    return give_array(value, PMIX_STRING, names, count);
}

static pmix_status_t give_units(pmix_value_t *value, const resource_block_t *block)
{
    return value_set(value, PMIX_DATA_ARRAY,
                     &(pmix_data_array_t){PMIX_RESOURCE_UNIT, block->unit_count, block->units});
}

/* The manual does not say which attribute carries the name, and two could. */
static pmix_status_t block_definition(const query_context_t *query, pmix_value_t *value)
{
    const char *name = infos_string(query->qualifiers, PMIX_ALLOC_RES_BLOCK);
    int64_t session = session_of(query);
    if (!qualifier_text(query, PMIX_RESOURCE_BLOCK_NAME, &name) || !name ||
        !infos_integer(query->qualifiers, PMIX_SESSION_ID, 0, UINT32_MAX, &session))
        return PMIX_ERR_BAD_PARAM;
    const resource_block_t *block = scheduler_block(scheduler_of(query), (uint32_t)session, name);
    return block ? give_units(value, block) : PMIX_ERR_NOT_FOUND;
}

static pmix_status_t minimum_unit(const query_context_t *query, pmix_value_t *value)
{
    const scheduler_t *scheduler = scheduler_of(query);
    for (size_t i = 0; i < scheduler->block_count; i++)
        if (scheduler->blocks[i].minimum)
            return give_units(value, &scheduler->blocks[i]);
    return PMIX_ERR_NOT_FOUND;
}

static const char *const by_queue[] = {PMIX_ALLOC_QUEUE, NULL};
static const char *const by_request[] = {PMIX_ALLOC_REQ_ID, PMIX_ALLOC_ID, NULL};
static const char *const by_id[] = {PMIX_ALLOC_ID, NULL};
static const char *const by_property[] = {PMIX_ALLOC_ID, PMIX_ALLOC_PROPERTY, NULL};
static const char *const by_session[] = {PMIX_SESSION_ID, NULL};
static const char *const by_namespace[] = {PMIX_NSPACE, PMIX_PROCID, NULL};
static const char *const by_block[] = {PMIX_RESOURCE_BLOCK_NAME, PMIX_ALLOC_RES_BLOCK,
                                       PMIX_SESSION_ID, NULL};

QUERY_KEY(PMIX_QUERY_QUEUE_LIST, queue_list, NULL);
QUERY_KEY(PMIX_QUERY_QUEUE_STATUS, queue_status, by_queue);
QUERY_KEY(PMIX_QUERY_ALLOC_STATUS, alloc_status, by_request);
QUERY_KEY(PMIX_QUERY_ALLOCATION, allocation_nodes, by_id);
QUERY_KEY(PMIX_QUERY_ALLOC_IDS, alloc_ids, NULL);
QUERY_KEY(PMIX_QUERY_ALLOC_PROPERTIES, alloc_properties, by_property);
QUERY_KEY(PMIX_QUERY_AVAILABLE_SLOTS, available_slots, by_session);
QUERY_KEY(PMIX_TIME_REMAINING, time_remaining, by_namespace);
QUERY_KEY(PMIX_QUERY_RES_BLOCKS, block_names, NULL);
QUERY_KEY(PMIX_QUERY_RES_BLOCK_DEF, block_definition, by_block);
QUERY_KEY(PMIX_QUERY_MIN_ALLOC_UNIT, minimum_unit, NULL);
