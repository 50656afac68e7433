#include "sim/host/scheduler/alloc_request.h"

#include "sim/host/event/process_events.h"

#include <utlist.h>

static void wish_free(wish_t *wish)
{
    if (wish->timer)
        wish->controller->env->cancel(wish->controller->env, wish->timer);
    demand_release(&wish->demand);
    free(wish->request_id);
    free(wish);
}

static void release_wishes(void *part)
{
    wish_t *wish, *next;
    LL_FOREACH_SAFE (*(wish_t **)part, wish, next)
        wish_free(wish);
}

static wish_t **wishes(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(wish_t *), release_wishes};
    return parts_get(&controller->parts, &kind);
}

static allocation_t *allocation_of(const wish_t *wish)
{
    return &controller_scheduler(wish->controller)->allocations[wish->allocation];
}

static void record(const wish_t *wish, allocation_status_t status)
{
    if (wish->request_id)
        map_put(&controller_scheduler(wish->controller)->amendments, TEXT_KEY(wish->request_id),
                (void *)allocation_statuses[status]);
}

static infos_t identifiers(const wish_t *wish)
{
    infos_t results = {0};
    infos_add(&results, PMIX_ALLOC_ID, allocation_of(wish)->id, PMIX_STRING);
    infos_add(&results, PMIX_SESSION_ID, &allocation_of(wish)->session, PMIX_UINT32);
    if (wish->request_id)
        infos_add(&results, PMIX_ALLOC_REQ_ID, wish->request_id, PMIX_STRING);
    return results;
}

/* Takes over the results. */
static void conclude(wish_t *wish, pmix_status_t status, infos_t results, const char *reason)
{
    LL_DELETE(*wishes(wish->controller), wish);
    if (wish->petition) {
        plea_answer(wish->petition, status, &results, reason);
    } else if (wish->process != NOWHERE) {
        if (reason)
            infos_add(&results, PMIX_EVENT_TEXT_MESSAGE, reason, PMIX_STRING);
        notice_to(wish->controller, PMIX_NOTIFY_ALLOC_COMPLETE, &wish->process, 1, results);
    }
    infos_free(&results);
    wish_free(wish);
}

static void deny(wish_t *wish, pmix_status_t status, const char *reason)
{
    allocation_status_t outcome =
        status == PMIX_ERR_JOB_CANCELED ? ALLOCATION_CANCELED : ALLOCATION_DENIED;
    record(wish, outcome);
    if (allocation_of(wish)->status == ALLOCATION_PENDING)
        allocation_close(wish->controller, allocation_of(wish), outcome);
    conclude(wish, status, wish->petition ? (infos_t){0} : identifiers(wish), reason);
}

static void grant(wish_t *wish, node_list_t nodes)
{
    infos_t results = identifiers(wish);
    if (nodes.count)
        *(char **)value_make(&infos_slot(&results, PMIX_ALLOC_NODE_LIST)->value, PMIX_STRING) =
            node_list_text(wish->controller->cluster, nodes);
    record(wish, ALLOCATION_GRANTED);
    allocation_grow(wish->controller, allocation_of(wish), nodes, wish->time);
    if (wish->granted)
        wish->granted(wish->controller, allocation_of(wish));
    conclude(wish, PMIX_SUCCESS, results, NULL);
}

static bool fits(const wish_t *wish, bool ever, node_list_t *chosen)
{
    bool *available = nodes_available(wish->controller, allocation_of(wish), ever);
    bool met = demand_choose(&wish->demand, wish->controller->cluster, available, chosen);
    free(available);
    return met;
}

static void consider(wish_t *wish)
{
    node_list_t chosen = {0};
    if (allocation_of(wish)->status > ALLOCATION_PENDING)
        deny(wish, PMIX_ERR_NOT_FOUND, "the allocation has ended");
    else if (fits(wish, false, &chosen))
        grant(wish, chosen);
    else if (!fits(wish, true, &chosen))
        deny(wish, PMIX_ERR_OUT_OF_RESOURCE, "the cluster's other nodes cannot meet the request");
    free(chosen.items);
}

void wishes_review(controller_t *controller)
{
    wish_t *wish, *next;
    LL_FOREACH_SAFE (*wishes(controller), wish, next)
        consider(wish);
}

static void time_out(void *wish)
{
    ((wish_t *)wish)->timer = NULL;
    deny(wish, PMIX_ERR_TIMEOUT, "the nodes did not come free in time");
}

static void describe(const petition_t *petition, bytes_t *out)
{
    bytes_print(out, "free nodes for allocation %s", allocation_of(petition->state)->id);
}

static pmix_status_t submit(plea_t *plea, const allocation_t *allocation, const wish_t *draft,
                            vtime_t timeout)
{
    controller_t *controller = plea->controller;
    wish_t *wish = mem_copy(draft, sizeof(*wish));
    wish->controller = controller;
    wish->process = plea->process;
    wish->allocation = (size_t)(allocation - controller_scheduler(controller)->allocations);
    wish->request_id = mem_strdup(infos_string(plea->info, PMIX_ALLOC_REQ_ID));
    wish->timer = timeout ? controller->env->after(controller->env, timeout, time_out, wish) : NULL;
    LL_APPEND(*wishes(controller), wish);
    record(wish, ALLOCATION_PENDING);
    if (infos_flag(plea->info, PMIX_ALLOC_NOT_WAITING)) {
        infos_t results = identifiers(wish);
        plea_answer(plea->petition, PMIX_SUCCESS, &results, NULL);
    } else {
        wish->petition = plea->petition;
        wish->petition->describe = describe;
        wish->petition->state = wish;
    }
    consider(wish);
    return PLEA_HELD;
}

/* `time` is all that the allocation would then have had. */
static pmix_status_t check_terms(plea_t *plea, const scheduler_queue_t *queue, vtime_t time,
                                 vtime_t *timeout)
{
    if (!infos_timeout(plea->info, timeout))
        return plea_refuse(plea, PMIX_ERR_BAD_PARAM, "PMIX_TIMEOUT is not a number of seconds");
    if (queue && queue->time_limit && time > queue->time_limit)
        return plea_refuse(plea, PMIX_ERR_OUT_OF_RESOURCE,
                           "that is more than the time limit of queue \"%s\"", queue->name);
    return PMIX_SUCCESS;
}

static pmix_status_t check_new(plea_t *plea, const char *name, const scheduler_queue_t *queue,
                               const wish_t *wish)
{
    const char *request = infos_string(plea->info, PMIX_ALLOC_REQ_ID);
    if (demand_is_empty(&wish->demand))
        return plea_refuse(plea, PMIX_ERR_BAD_PARAM, "no nodes, CPUs or blocks are asked for");
    if (request && scheduler_request(controller_scheduler(plea->controller), request))
        return plea_refuse(plea, PMIX_ERR_EXISTS, "there is already a request \"%s\"", request);
    if (name && !queue)
        return plea_refuse(plea, PMIX_ERR_NOT_FOUND, "there is no queue \"%s\"", name);
    if (queue && strcmp(queue->status, "up") != 0)
        return plea_refuse(plea, PMIX_ERR_RESOURCE_BUSY, "queue \"%s\" is %s", name, queue->status);
    return PMIX_SUCCESS;
}

pmix_status_t wish_for_new(plea_t *plea, infos_t info, uint32_t session, wish_t *wish)
{
    const char *name = infos_string(info, PMIX_ALLOC_QUEUE);
    const scheduler_queue_t *queue =
        name ? scheduler_queue(controller_scheduler(plea->controller), name) : NULL;
    vtime_t timeout = 0;
    pmix_status_t status = check_new(plea, name, queue, wish);
    if (status == PMIX_SUCCESS)
        status = check_terms(plea, queue, wish->time, &timeout);
    if (status != PMIX_SUCCESS) {
        demand_release(&wish->demand);
        return status;
    }
    if (queue && !wish->time)
        wish->time = queue->time_limit;
    allocation_t *allocation = allocation_add(plea->controller, session);
    allocation->request_id = mem_strdup(infos_string(plea->info, PMIX_ALLOC_REQ_ID));
    allocation->queue = mem_strdup(name);
    allocation->requested = allocation->enforced = true;
    allocation->owner = plea->uid;
    return submit(plea, allocation, wish, timeout);
}

pmix_status_t wish_for_more(plea_t *plea, allocation_t *allocation, wish_t *wish)
{
    const scheduler_queue_t *queue =
        allocation->queue
            ? scheduler_queue(controller_scheduler(plea->controller), allocation->queue)
            : NULL;
    vtime_t timeout = 0, had = allocation->end ? allocation->end - allocation->start : 0;
    pmix_status_t status = check_terms(plea, queue, had + wish->time, &timeout);
    if (status == PMIX_SUCCESS)
        return submit(plea, allocation, wish, timeout);
    demand_release(&wish->demand);
    return status;
}

static bool has_id(const wish_t *wish, const char *request_id)
{
    return wish->request_id && strcmp(wish->request_id, request_id) == 0;
}

allocation_t *wishes_allocation(controller_t *controller, const char *request_id)
{
    const wish_t *wish;
    LL_FOREACH (*wishes(controller), wish)
        if (has_id(wish, request_id))
            return allocation_of(wish);
    return NULL;
}

bool wishes_cancel(controller_t *controller, const allocation_t *allocation, const char *request_id)
{
    wish_t *wish, *next;
    bool any = false;
    LL_FOREACH_SAFE (*wishes(controller), wish, next) {
        if (allocation_of(wish) != allocation || (request_id && !has_id(wish, request_id)))
            continue;
        deny(wish, PMIX_ERR_JOB_CANCELED, "the request was canceled");
        any = true;
    }
    return any;
}

/* A request that nobody waits for outlives its requester. */
void alloc_requests_review_after_end(controller_t *controller, const cluster_job_t *job,
                                     uint32_t rank, ended_t ended)
{
    wish_t *wish, *next;
    LL_FOREACH_SAFE (*wishes(controller), wish, next)
        if (wish->petition && wish->petition->process == job->first_process + rank &&
            (ended || controller->nodes[wish->petition->node] != NODE_UP))
            deny(wish, PMIX_ERR_JOB_CANCELED, "the requester has gone");
    if (ended >= ENDED_JOB)
        wishes_review(controller);
}

void alloc_requests_review_after_node_loss(controller_t *controller, uint32_t node)
{
    wishes_review(controller);
}
