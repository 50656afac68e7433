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
static pmix_status_t find(management_request_t *request, bool canceling, allocation_t **allocation)
{
    const scheduler_t *scheduler = controller_scheduler(request->controller);
    const char *id = infos_string(request->info, PMIX_ALLOC_ID),
               *request_id = infos_string(request->info, PMIX_ALLOC_REQ_ID);
    if (id)
        *allocation = scheduler_allocation(scheduler, id);
    else if (request_id && canceling)
        *allocation = alloc_requests_allocation(request->controller, request_id);
    else if (!request_id || !(*allocation = scheduler_request(scheduler, request_id)))
        *allocation = allocation_of_session(request->controller, management_session(request));
    if (!*allocation || (!canceling && (*allocation)->status != ALLOCATION_GRANTED))
        return management_refuse(request, PMIX_ERR_NOT_FOUND,
                                 canceling ? "no such request is waiting"
                                           : "no such allocation is in force");
    if ((*allocation)->session != management_session(request) &&
        !allocation_may_be_controlled(request, *allocation))
        return management_refuse(request, PMIX_ERR_NO_PERMISSIONS,
                                 "allocation %s is another user's", (*allocation)->id);
    return PMIX_SUCCESS;
}

/* A flag for each node, which the caller frees: whether the allocation holds it and does not use
 * it. */
static bool *idle_nodes(const management_request_t *request, const allocation_t *allocation)
{
    bool *idle = mem_array(request->cluster->node_count, sizeof(bool));
    for (uint32_t i = 0; i < allocation->node_count; i++)
        idle[allocation->nodes[i]] = true;
    for (const cluster_job_t *job = request->cluster->jobs;
         job < request->cluster->jobs + request->cluster->job_count; job++)
        for (uint32_t i = 0, count = allocation_runs_job(allocation, job) ? job->used_nodes : 0;
             i < count; i++)
            idle[job->nodes[i]] &= !job_lives_on(request->controller, job, job->nodes[i]);
    return idle;
}

static pmix_status_t release(management_request_t *request, allocation_t *allocation,
                             const demand_t *demand)
{
    bool lend = infos_find(request->info, PMIX_ALLOC_LEND), *idle = idle_nodes(request, allocation);
    node_list_t chosen = {0};
    pmix_status_t status = PMIX_SUCCESS;
    for (uint32_t node = 0; lend && demand_is_empty(demand) && node < request->cluster->node_count;
         node++)
        if (idle[node])
            *PUSH(chosen.items, chosen.count) = node;
    if (!alloc_request_read_time(request->info, PMIX_ALLOC_LEND, &(vtime_t){0}))
        status = management_refuse(request, PMIX_ERR_BAD_PARAM, "PMIX_ALLOC_LEND is not a time");
    else if (demand_is_empty(demand) && !lend)
        allocation_close(request->controller, allocation, ALLOCATION_RELEASED);
    else if (demand_is_empty(demand) ? !chosen.count
                                     : !demand_choose(demand, request->cluster, idle, &chosen))
        status = management_refuse(request, PMIX_ERR_RESOURCE_BUSY,
                                   "allocation %s has no such idle nodes", allocation->id);
    else
        allocation_shrink(request->controller, allocation, chosen, lend);
    if (status == PMIX_SUCCESS && chosen.count)
        *(char **)value_make(&infos_slot(&request->results, PMIX_ALLOC_NODE_LIST)->value,
                             PMIX_STRING) = node_list_text(request->cluster, chosen);
    free(chosen.items);
    free(idle);
    return status;
}

/* Turns the request into one for particular nodes among those that were lent; by default, all. */
static pmix_status_t reacquire(management_request_t *request, allocation_t *allocation,
                               alloc_request_t *alloc_request)
{
    bool *lent = mem_array(request->cluster->node_count, sizeof(bool));
    node_list_t chosen;
    for (uint32_t i = 0; i < allocation->lent_count; i++)
        lent[allocation->lent[i]] = true;
    if (demand_is_empty(&alloc_request->demand))
        demand_add(&alloc_request->demand, PMIX_DEVTYPE_NODE, allocation->lent_count);
    demand_choose(&alloc_request->demand, request->cluster, lent, &chosen);
    free(lent);
    demand_release(&alloc_request->demand);
    if (!chosen.count)
        return management_refuse(request, PMIX_ERR_NOT_FOUND,
                                 "allocation %s has lent no such nodes", allocation->id);
    return alloc_request_submit_more(request, allocation,
                                     &(alloc_request_t){.demand.named = chosen});
}

static pmix_status_t amend(management_request_t *request, uint64_t directive,
                           allocation_t *allocation, alloc_request_t *alloc_request)
{
    const char *request_id = infos_string(request->info, PMIX_ALLOC_REQ_ID);
    pmix_status_t status;
    if (directive == PMIX_ALLOC_REAQUIRE)
        return reacquire(request, allocation, alloc_request);
    if (directive == PMIX_ALLOC_EXTEND &&
        (alloc_request->time || !demand_is_empty(&alloc_request->demand)))
        return alloc_request_submit_more(request, allocation, alloc_request);
    if (directive == PMIX_ALLOC_EXTEND) {
        status = management_refuse(request, PMIX_ERR_BAD_PARAM,
                                   "neither resources nor time are asked for");
    } else if (directive == PMIX_ALLOC_REQ_CANCEL) {
        status = alloc_requests_cancel(request->controller, allocation, request_id)
                     ? PMIX_SUCCESS
                     : management_refuse(request, PMIX_ERR_NOT_FOUND, "no such request is waiting");
    } else {
        status = release(request, allocation, &alloc_request->demand);
        if (request_id)
            map_put(&controller_scheduler(request->controller)->amendments, TEXT_KEY(request_id),
                    (void *)allocation_statuses[status == PMIX_SUCCESS ? ALLOCATION_GRANTED
                                                                       : ALLOCATION_DENIED]);
        alloc_requests_review(request->controller);
    }
    demand_release(&alloc_request->demand);
    return status;
}

static pmix_status_t allocate(management_request_t *request)
{
    uint64_t directive = management_number(request, ARG_DIRECTIVE);
    allocation_t *allocation = NULL;
    alloc_request_t alloc_request = {0};
    if (directive < PMIX_ALLOC_NEW || directive > PMIX_ALLOC_REQ_CANCEL)
        return management_refuse(request, PMIX_ERR_NOT_SUPPORTED, "directive %u is not known",
                                 (unsigned)directive);
    pmix_status_t status = alloc_request_read(request, request->info, &alloc_request);
    if (status == PMIX_SUCCESS && directive == PMIX_ALLOC_NEW)
        return alloc_request_submit_new(request, request->info, NOWHERE, &alloc_request);
    if (status == PMIX_SUCCESS)
        status = find(request, directive == PMIX_ALLOC_REQ_CANCEL, &allocation);
    if (status == PMIX_SUCCESS && allocation)
        return amend(request, directive, allocation, &alloc_request);
    demand_release(&alloc_request.demand);
    return status;
}

static void serve_allocate(rm_request_t *request, infos_t directives)
{
    management_serve(request, directives, allocate);
}

static pmix_status_t on_allocate(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                                 const pmix_info_t *data, size_t ndata, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata)
{
    infos_t arguments = {0};
    infos_add(&arguments, ARG_DIRECTIVE, &directive, PMIX_ALLOC_DIRECTIVE);
    upcall_request_t *request =
        management_upcall_new("allocate", client, INFOS(data, ndata), &arguments,
                              cbfunc ? upcall_finish_info : NULL, cbdata);
    request->callback.info = cbfunc;
    return upcall_request_send(request);
}

UPCALL(allocate, on_allocate, attributes);
SERVICE("allocate", serve_allocate, attributes);
