#include "sim/cluster/scheduler.h"

#include <pmixsim/mem.h>

const char *const allocation_statuses[] = {"granted", "pending",  "denied", "released",
                                           "expired", "canceled", NULL};
const part_kind_t scheduler_part = {sizeof(scheduler_t), scheduler_release};

void scheduler_copy(scheduler_t *to, const scheduler_t *from)
{
    for (size_t i = 0; i < from->queue_count; i++) {
        scheduler_queue_t *queue = PUSH(to->queues, to->queue_count);
        *queue = from->queues[i];
        queue->name = mem_strdup(queue->name);
    }
    for (size_t i = 0; i < from->allocation_count; i++) {
        allocation_t *copy = scheduler_add(to, from->allocations[i]);
        copy->id = mem_strdup(copy->id);
        copy->request_id = mem_strdup(copy->request_id);
        copy->queue = mem_strdup(copy->queue);
        copy->nodes =
            copy->node_count ? mem_copy(copy->nodes, copy->node_count * sizeof(uint32_t)) : NULL;
        copy->properties = (infos_t){0};
        for (size_t n = 0; n < from->allocations[i].properties.count; n++)
            infos_append(&copy->properties, &from->allocations[i].properties.items[n]);
    }
    for (size_t i = 0; i < from->block_count; i++) {
        resource_block_t *block = PUSH(to->blocks, to->block_count);
        *block = (resource_block_t){.name = mem_strdup(from->blocks[i].name),
                                    .minimum = from->blocks[i].minimum,
                                    .session = NOWHERE};
        for (size_t n = 0; n < from->blocks[i].unit_count; n++)
            *PUSH(block->units, block->unit_count) = from->blocks[i].units[n];
    }
}

void scheduler_release(void *part)
{
    scheduler_t *scheduler = part;
    for (size_t i = 0; i < scheduler->queue_count; i++)
        free(scheduler->queues[i].name);
    for (size_t i = 0; i < scheduler->allocation_count; i++) {
        allocation_t *allocation = &scheduler->allocations[i];
        free(allocation->id);
        free(allocation->request_id);
        free(allocation->queue);
        free(allocation->nodes);
        free(allocation->lent);
        free(allocation->added);
        infos_free(&allocation->properties);
    }
    for (size_t i = 0; i < scheduler->block_count; i++) {
        free(scheduler->blocks[i].name);
        free(scheduler->blocks[i].units);
    }
    map_clear(&scheduler->amendments, NULL);
    map_clear(&scheduler->by_id, free);
    map_clear(&scheduler->by_request, NULL);
    map_clear(&scheduler->open, NULL);
    map_clear(&scheduler->sessions, NULL);
    free(scheduler->queues);
    free(scheduler->allocations);
    free(scheduler->blocks);
}

scheduler_queue_t *scheduler_queue(const scheduler_t *scheduler, const char *name)
{
    for (size_t i = 0; i < scheduler->queue_count; i++)
        if (strcmp(scheduler->queues[i].name, name) == 0)
            return &scheduler->queues[i];
    return NULL;
}

allocation_t *scheduler_add(scheduler_t *scheduler, allocation_t allocation)
{
    size_t *place = mem_copy(&scheduler->allocation_count, sizeof(*place));
    map_put(&scheduler->by_id, TEXT_KEY(allocation.id), place);
    if (allocation.request_id)
        map_put(&scheduler->by_request, TEXT_KEY(allocation.request_id), place);
    if (allocation.status <= ALLOCATION_PENDING)
        map_put(&scheduler->open, place, sizeof(*place), place);
    map_put(&scheduler->sessions, &allocation.session, sizeof(allocation.session), place);
    *PUSH(scheduler->allocations, scheduler->allocation_count) = allocation;
    return &scheduler->allocations[*place];
}

void scheduler_close(scheduler_t *scheduler, allocation_t *allocation, allocation_status_t status)
{
    size_t place = (size_t)(allocation - scheduler->allocations);
    allocation->status = status;
    map_remove(&scheduler->open, &place, sizeof(place));
}

allocation_t *scheduler_allocation(const scheduler_t *scheduler, const char *id)
{
    const size_t *place = map_get(&scheduler->by_id, TEXT_KEY(id));
    return place ? &scheduler->allocations[*place] : NULL;
}

allocation_t *scheduler_request(const scheduler_t *scheduler, const char *request_id)
{
    const size_t *place = map_get(&scheduler->by_request, TEXT_KEY(request_id));
    return place ? &scheduler->allocations[*place] : NULL;
}

allocation_t *scheduler_granted(const scheduler_t *scheduler, uint32_t session)
{
    const size_t *place;
    MAP_EACH (&scheduler->open, place)
        if (scheduler->allocations[*place].status == ALLOCATION_GRANTED &&
            scheduler->allocations[*place].session == session)
            return &scheduler->allocations[*place];
    return NULL;
}

bool block_is_seen(const resource_block_t *block, uint32_t session)
{
    return block->session == NOWHERE || block->session == session;
}

resource_block_t *scheduler_block(const scheduler_t *scheduler, uint32_t session, const char *name)
{
    for (size_t i = 0; i < scheduler->block_count; i++)
        if (block_is_seen(&scheduler->blocks[i], session) &&
            strcmp(scheduler->blocks[i].name, name) == 0)
            return &scheduler->blocks[i];
    return NULL;
}

uint32_t *session_job_nodes(const cluster_t *cluster, uint32_t session, uint32_t *count)
{
    uint32_t *nodes = mem_array(cluster->node_count, sizeof(uint32_t));
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t i = 0; job->session == session && !job->waits && i < job->node_count; i++)
            nodes[job->nodes[i]] = true;
    *count = 0;
    for (uint32_t node = 0; node < cluster->node_count; node++)
        if (nodes[node])
            nodes[(*count)++] = node;
    return nodes;
}
