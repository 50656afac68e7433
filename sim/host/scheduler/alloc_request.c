#include "sim/host/scheduler/alloc_request.h"

#include "sim/host/event/process_events.h"

#include <utlist.h>

static void alloc_request_free(alloc_request_t *alloc_request)
{
    if (alloc_request->timer)
        alloc_request->controller->env->cancel(alloc_request->controller->env,
                                               alloc_request->timer);
    demand_release(&alloc_request->demand);
    free(alloc_request->request_id);
    free(alloc_request);
}

static void release_alloc_requests(void *part)
{
    alloc_request_t *alloc_request, *next;
    LL_FOREACH_SAFE (*(alloc_request_t **)part, alloc_request, next)
        alloc_request_free(alloc_request);
}

static alloc_request_t **waiting_requests(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(alloc_request_t *), release_alloc_requests};
    return parts_get(&controller->parts, &kind);
}

static allocation_t *allocation_of(const alloc_request_t *alloc_request)
{
    return &controller_scheduler(alloc_request->controller)->allocations[alloc_request->allocation];
}

static void record_status(const alloc_request_t *alloc_request, allocation_status_t status)
{
    if (alloc_request->request_id)
        map_put(&controller_scheduler(alloc_request->controller)->amendments,
                TEXT_KEY(alloc_request->request_id), (void *)allocation_statuses[status]);
}

static infos_t identifiers(const alloc_request_t *alloc_request)
{
    infos_t results = {0};
    infos_add(&results, PMIX_ALLOC_ID, allocation_of(alloc_request)->id, PMIX_STRING);
    infos_add(&results, PMIX_SESSION_ID, &allocation_of(alloc_request)->session, PMIX_UINT32);
    if (alloc_request->request_id)
        infos_add(&results, PMIX_ALLOC_REQ_ID, alloc_request->request_id, PMIX_STRING);
    return results;
}

/* Takes over the results. */
static void conclude(alloc_request_t *alloc_request, pmix_status_t status, infos_t results,
                     const char *reason)
{
    LL_DELETE(*waiting_requests(alloc_request->controller), alloc_request);
    if (alloc_request->rm_request) {
        management_answer(alloc_request->rm_request, status, &results, reason);
    } else if (alloc_request->process != NOWHERE) {
        if (reason)
            infos_add(&results, PMIX_EVENT_TEXT_MESSAGE, reason, PMIX_STRING);
        controller_notify_processes(alloc_request->controller, PMIX_NOTIFY_ALLOC_COMPLETE,
                                    &alloc_request->process, 1, results);
    }
    infos_free(&results);
    alloc_request_free(alloc_request);
}

static void deny(alloc_request_t *alloc_request, pmix_status_t status, const char *reason)
{
    allocation_status_t outcome =
        status == PMIX_ERR_JOB_CANCELED ? ALLOCATION_CANCELED : ALLOCATION_DENIED;
    record_status(alloc_request, outcome);
    if (allocation_of(alloc_request)->status == ALLOCATION_PENDING)
        allocation_close(alloc_request->controller, allocation_of(alloc_request), outcome);
    conclude(alloc_request, status,
             alloc_request->rm_request ? (infos_t){0} : identifiers(alloc_request), reason);
}

static void grant(alloc_request_t *alloc_request, node_list_t nodes)
{
    infos_t results = identifiers(alloc_request);
    if (nodes.count)
        *(char **)value_make(&infos_slot(&results, PMIX_ALLOC_NODE_LIST)->value, PMIX_STRING) =
            node_list_text(alloc_request->controller->cluster, nodes);
    record_status(alloc_request, ALLOCATION_GRANTED);
    allocation_grow(alloc_request->controller, allocation_of(alloc_request), nodes,
                    alloc_request->time);
    if (alloc_request->granted)
        alloc_request->granted(alloc_request->controller, allocation_of(alloc_request));
    conclude(alloc_request, PMIX_SUCCESS, results, NULL);
}

static bool fits(const alloc_request_t *alloc_request, bool ever, node_list_t *chosen)
{
    bool *available =
        nodes_available(alloc_request->controller, allocation_of(alloc_request), ever);
    bool met = demand_choose(&alloc_request->demand, alloc_request->controller->cluster, available,
                             chosen);
    free(available);
    return met;
}

/* Grants or denies it, and so frees it, unless it has to wait for nodes that others hold. */
static void consider(alloc_request_t *alloc_request)
{
    node_list_t chosen = {0};
    if (allocation_of(alloc_request)->status > ALLOCATION_PENDING)
        deny(alloc_request, PMIX_ERR_NOT_FOUND, "the allocation has ended");
    else if (demand_is_empty(&alloc_request->demand) || fits(alloc_request, false, &chosen))
        grant(alloc_request, chosen);
    else if (!fits(alloc_request, true, &chosen))
        deny(alloc_request, PMIX_ERR_OUT_OF_RESOURCE,
             "the cluster's other nodes cannot meet the request");
    free(chosen.items);
}

void alloc_requests_review(controller_t *controller)
{
    alloc_request_t *alloc_request, *next;
    LL_FOREACH_SAFE (*waiting_requests(controller), alloc_request, next)
        consider(alloc_request);
}

static void time_out(void *alloc_request)
{
    ((alloc_request_t *)alloc_request)->timer = NULL;
    deny(alloc_request, PMIX_ERR_TIMEOUT, "the nodes did not come free in time");
}

static void describe(const rm_request_t *request, bytes_t *out)
{
    bytes_print(out, "free nodes for allocation %s", allocation_of(request->state)->id);
}

static pmix_status_t submit(management_request_t *request, const allocation_t *allocation,
                            const alloc_request_t *draft, vtime_t timeout)
{
    controller_t *controller = request->controller;
    alloc_request_t *alloc_request = mem_copy(draft, sizeof(*alloc_request));
    alloc_request->controller = controller;
    alloc_request->process = request->process;
    alloc_request->allocation =
        (size_t)(allocation - controller_scheduler(controller)->allocations);
    alloc_request->request_id = mem_strdup(infos_string(request->info, PMIX_ALLOC_REQ_ID));
    alloc_request->timer =
        timeout ? controller->env->after(controller->env, timeout, time_out, alloc_request) : NULL;
    LL_APPEND(*waiting_requests(controller), alloc_request);
    record_status(alloc_request, ALLOCATION_PENDING);
    if (infos_flag(request->info, PMIX_ALLOC_NOT_WAITING)) {
        infos_t results = identifiers(alloc_request);
        management_answer(request->rm_request, PMIX_SUCCESS, &results, NULL);
    } else {
        alloc_request->rm_request = request->rm_request;
        alloc_request->rm_request->describe = describe;
        alloc_request->rm_request->state = alloc_request;
    }
    consider(alloc_request);
    return MANAGEMENT_HELD;
}

/* `time` is all that the allocation would then have had. */
static pmix_status_t check_time(management_request_t *request, const scheduler_queue_t *queue,
                                vtime_t time, vtime_t *timeout)
{
    if (!infos_timeout(request->info, timeout))
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "PMIX_TIMEOUT is not a number of seconds");
    if (queue && queue->time_limit && time > queue->time_limit)
        return management_refuse(request, PMIX_ERR_OUT_OF_RESOURCE,
                                 "that is more than the time limit of queue \"%s\"", queue->name);
    return PMIX_SUCCESS;
}

static pmix_status_t check_new(management_request_t *request, const char *name,
                               const scheduler_queue_t *queue, const alloc_request_t *alloc_request)
{
    const char *request_id = infos_string(request->info, PMIX_ALLOC_REQ_ID);
    if (demand_is_empty(&alloc_request->demand))
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "no nodes, CPUs or blocks are asked for");
    if (request_id && scheduler_request(controller_scheduler(request->controller), request_id))
        return management_refuse(request, PMIX_ERR_EXISTS, "there is already a request \"%s\"",
                                 request_id);
    if (name && !queue)
        return management_refuse(request, PMIX_ERR_NOT_FOUND, "there is no queue \"%s\"", name);
    if (queue && strcmp(queue->status, "up") != 0)
        return management_refuse(request, PMIX_ERR_RESOURCE_BUSY, "queue \"%s\" is %s", name,
                                 queue->status);
    return PMIX_SUCCESS;
}

pmix_status_t alloc_request_submit_new(management_request_t *request, infos_t info,
                                       uint32_t session, alloc_request_t *alloc_request)
{
    const char *name = infos_string(info, PMIX_ALLOC_QUEUE);
    const scheduler_queue_t *queue =
        name ? scheduler_queue(controller_scheduler(request->controller), name) : NULL;
    vtime_t timeout = 0;
    pmix_status_t status = check_new(request, name, queue, alloc_request);
    if (status == PMIX_SUCCESS)
        status = check_time(request, queue, alloc_request->time, &timeout);
    if (status != PMIX_SUCCESS) {
        demand_release(&alloc_request->demand);
        return status;
    }
    if (queue && !alloc_request->time)
        alloc_request->time = queue->time_limit;
    allocation_t *allocation = allocation_add(request->controller, session,
                                              infos_string(request->info, PMIX_ALLOC_REQ_ID));
    allocation->queue = mem_strdup(name);
    allocation->requested = allocation->enforced = true;
    allocation->owner = request->uid;
    return submit(request, allocation, alloc_request, timeout);
}

pmix_status_t alloc_request_submit_more(management_request_t *request, allocation_t *allocation,
                                        alloc_request_t *alloc_request)
{
    const scheduler_queue_t *queue =
        allocation->queue
            ? scheduler_queue(controller_scheduler(request->controller), allocation->queue)
            : NULL;
    vtime_t timeout = 0, had = allocation->end ? allocation->end - allocation->start : 0;
    pmix_status_t status = check_time(request, queue, had + alloc_request->time, &timeout);
    if (status == PMIX_SUCCESS)
        return submit(request, allocation, alloc_request, timeout);
    demand_release(&alloc_request->demand);
    return status;
}

static bool has_id(const alloc_request_t *alloc_request, const char *request_id)
{
    return alloc_request->request_id && strcmp(alloc_request->request_id, request_id) == 0;
}

allocation_t *alloc_requests_allocation(controller_t *controller, const char *request_id)
{
    const alloc_request_t *alloc_request;
    LL_FOREACH (*waiting_requests(controller), alloc_request)
        if (has_id(alloc_request, request_id))
            return allocation_of(alloc_request);
    return NULL;
}

bool alloc_requests_cancel(controller_t *controller, const allocation_t *allocation,
                           const char *request_id)
{
    alloc_request_t *alloc_request, *next;
    bool any = false;
    LL_FOREACH_SAFE (*waiting_requests(controller), alloc_request, next) {
        if (allocation_of(alloc_request) != allocation ||
            (request_id && !has_id(alloc_request, request_id)))
            continue;
        deny(alloc_request, PMIX_ERR_JOB_CANCELED, "the request was canceled");
        any = true;
    }
    return any;
}

/* A request that nobody waits for outlives its requester. */
void alloc_requests_review_after_end(controller_t *controller, const cluster_job_t *job,
                                     uint32_t rank, ended_t ended)
{
    alloc_request_t *alloc_request, *next;
    LL_FOREACH_SAFE (*waiting_requests(controller), alloc_request, next)
        if (alloc_request->rm_request &&
            alloc_request->rm_request->process == job->first_process + rank &&
            (ended || controller->nodes[alloc_request->rm_request->node] != NODE_UP))
            deny(alloc_request, PMIX_ERR_JOB_CANCELED, "the requester has gone");
    if (ended >= ENDED_JOB)
        alloc_requests_review(controller);
}

void alloc_requests_review_after_node_loss(controller_t *controller, uint32_t node)
{
    alloc_requests_review(controller);
}
