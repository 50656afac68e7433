/* PMIx_Allocation_request. */
#include "sim/host/scheduler/alloc_request.h"

static const char *const attributes[] = {PMIX_ALLOC_REQ_ID,
                                         PMIX_ALLOC_ID,
                                         PMIX_ALLOC_NUM_NODES,
                                         PMIX_ALLOC_NUM_CPUS,
                                         PMIX_ALLOC_TIME,
                                         PMIX_ALLOC_NODE_LIST,
                                         PMIX_ALLOC_EXCLUDE,
                                         PMIX_ALLOC_MEM_SIZE,
                                         PMIX_ALLOC_RES_BLOCK,
                                         PMIX_ALLOC_NUM_BLOCKS,
                                         PMIX_ALLOC_QUEUE,
                                         PMIX_ALLOC_LEND,
                                         PMIX_ALLOC_NOT_WAITING,
                                         PMIX_TIMEOUT,
                                         PMIX_REQUESTOR,
                                         PMIX_USERID,
                                         PMIX_GRPID,
                                         NULL};

/* The one that an id or an earlier request names, or else the requester's own. */
static pmix_status_t find(plea_t *plea, bool canceling, allocation_t **allocation)
{
    const scheduler_t *scheduler = controller_scheduler(plea->controller);
    const char *id = infos_string(plea->info, PMIX_ALLOC_ID),
               *request = infos_string(plea->info, PMIX_ALLOC_REQ_ID);
    if (id)
        *allocation = scheduler_allocation(scheduler, id);
    else if (request && canceling)
        *allocation = wishes_allocation(plea->controller, request);
    else if (!request || !(*allocation = scheduler_request(scheduler, request)))
        *allocation = allocation_of_session(plea->controller, plea_session(plea));
    if (!*allocation || (!canceling && (*allocation)->status != ALLOCATION_GRANTED))
        return plea_refuse(plea, PMIX_ERR_NOT_FOUND,
                           canceling ? "no such request is waiting"
                                     : "no such allocation is in force");
    if ((*allocation)->session != plea_session(plea) && !allocation_is_commanded(plea, *allocation))
        return plea_refuse(plea, PMIX_ERR_NO_PERMISSIONS, "allocation %s is another user's",
                           (*allocation)->id);
    return PMIX_SUCCESS;
}

/* A flag for each node, which the caller frees: whether the allocation holds it and does not use
 * it. */
static bool *idle_nodes(const plea_t *plea, const allocation_t *allocation)
{
    bool *idle = mem_array(plea->cluster->node_count, sizeof(bool));
    for (uint32_t i = 0; i < allocation->node_count; i++)
        idle[allocation->nodes[i]] = true;
    for (const cluster_job_t *job = plea->cluster->jobs;
         job < plea->cluster->jobs + plea->cluster->job_count; job++)
        for (uint32_t i = 0, count = allocation_houses(allocation, job) ? job->used_nodes : 0;
             i < count; i++)
            idle[job->nodes[i]] &= !job_lives_on(plea->controller, job, job->nodes[i]);
    return idle;
}

static pmix_status_t release(plea_t *plea, allocation_t *allocation, const demand_t *demand)
{
    bool lend = infos_find(plea->info, PMIX_ALLOC_LEND), *idle = idle_nodes(plea, allocation);
    node_list_t chosen = {0};
    pmix_status_t status = PMIX_SUCCESS;
    for (uint32_t node = 0; lend && demand_is_empty(demand) && node < plea->cluster->node_count;
         node++)
        if (idle[node])
            *PUSH(chosen.items, chosen.count) = node;
    if (!wish_read_time(plea->info, PMIX_ALLOC_LEND, &(vtime_t){0}))
        status = plea_refuse(plea, PMIX_ERR_BAD_PARAM, "PMIX_ALLOC_LEND is not a time");
    else if (demand_is_empty(demand) && !lend)
        allocation_close(plea->controller, allocation, ALLOCATION_RELEASED);
    else if (demand_is_empty(demand) ? !chosen.count
                                     : !demand_choose(demand, plea->cluster, idle, &chosen))
        status = plea_refuse(plea, PMIX_ERR_RESOURCE_BUSY, "allocation %s has no such idle nodes",
                             allocation->id);
    else
        allocation_shrink(plea->controller, allocation, chosen, lend);
    if (status == PMIX_SUCCESS && chosen.count)
        *(char **)value_make(&infos_slot(&plea->results, PMIX_ALLOC_NODE_LIST)->value,
                             PMIX_STRING) = node_list_text(plea->cluster, chosen);
    free(chosen.items);
    free(idle);
    return status;
}

/* Turns the wish into one for particular nodes among those that were lent; by default, all. */
static pmix_status_t reacquire(plea_t *plea, allocation_t *allocation, wish_t *wish)
{
    bool *lent = mem_array(plea->cluster->node_count, sizeof(bool));
    node_list_t chosen;
    for (uint32_t i = 0; i < allocation->lent_count; i++)
        lent[allocation->lent[i]] = true;
    if (demand_is_empty(&wish->demand))
        demand_add(&wish->demand, PMIX_DEVTYPE_NODE, allocation->lent_count);
    demand_choose(&wish->demand, plea->cluster, lent, &chosen);
    free(lent);
    demand_release(&wish->demand);
    if (!chosen.count)
        return plea_refuse(plea, PMIX_ERR_NOT_FOUND, "allocation %s has lent no such nodes",
                           allocation->id);
    return wish_for_more(plea, allocation, &(wish_t){.demand.named = chosen});
}

static pmix_status_t amend(plea_t *plea, uint64_t directive, allocation_t *allocation, wish_t *wish)
{
    const char *request = infos_string(plea->info, PMIX_ALLOC_REQ_ID);
    pmix_status_t status;
    if (directive == PMIX_ALLOC_REAQUIRE)
        return reacquire(plea, allocation, wish);
    if (directive == PMIX_ALLOC_EXTEND && (wish->time || !demand_is_empty(&wish->demand)))
        return wish_for_more(plea, allocation, wish);
    if (directive == PMIX_ALLOC_EXTEND) {
        status = plea_refuse(plea, PMIX_ERR_BAD_PARAM, "neither resources nor time are asked for");
    } else if (directive == PMIX_ALLOC_REQ_CANCEL) {
        status = wishes_cancel(plea->controller, allocation, request)
                     ? PMIX_SUCCESS
                     : plea_refuse(plea, PMIX_ERR_NOT_FOUND, "no such request is waiting");
    } else {
        status = release(plea, allocation, &wish->demand);
        if (request)
            map_put(&controller_scheduler(plea->controller)->amendments, TEXT_KEY(request),
                    (void *)allocation_statuses[status == PMIX_SUCCESS ? ALLOCATION_GRANTED
                                                                       : ALLOCATION_DENIED]);
        wishes_review(plea->controller);
    }
    demand_release(&wish->demand);
    return status;
}

static pmix_status_t allocate(plea_t *plea)
{
    uint64_t directive = plea_number(plea, ARG_DIRECTIVE);
    allocation_t *allocation = NULL;
    wish_t wish = {0};
    if (directive < PMIX_ALLOC_NEW || directive > PMIX_ALLOC_REQ_CANCEL)
        return plea_refuse(plea, PMIX_ERR_NOT_SUPPORTED, "directive %u is not known",
                           (unsigned)directive);
    pmix_status_t status = wish_read(plea, plea->info, &wish);
    if (status == PMIX_SUCCESS && directive == PMIX_ALLOC_NEW)
        return wish_for_new(plea, plea->info, NOWHERE, &wish);
    if (status == PMIX_SUCCESS)
        status = find(plea, directive == PMIX_ALLOC_REQ_CANCEL, &allocation);
    if (status == PMIX_SUCCESS && allocation)
        return amend(plea, directive, allocation, &wish);
    demand_release(&wish.demand);
    return status;
}

static void serve_allocate(petition_t *petition, infos_t directives)
{
    plea_serve(petition, directives, allocate);
}

static pmix_status_t on_allocate(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                                 const pmix_info_t *data, size_t ndata, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata)
{
    infos_t arguments = {0};
    infos_add(&arguments, ARG_DIRECTIVE, &directive, PMIX_ALLOC_DIRECTIVE);
    errand_t *errand = plea_errand("allocate", client, INFOS(data, ndata), &arguments,
                                   cbfunc ? errand_finish_info : NULL, cbdata);
    errand->callback.info = cbfunc;
    return errand_send(errand);
}

UPCALL(allocate, on_allocate, attributes);
SERVICE("allocate", serve_allocate, attributes);
