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
        allocation_t *copy = PUSH(to->allocations, to->allocation_count);
        *copy = from->allocations[i];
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

allocation_t *scheduler_allocation(const scheduler_t *scheduler, const char *id)
{
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        if (strcmp(scheduler->allocations[i].id, id) == 0)
            return &scheduler->allocations[i];
    return NULL;
}

allocation_t *scheduler_request(const scheduler_t *scheduler, const char *request_id)
{
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        if (scheduler->allocations[i].request_id &&
            strcmp(scheduler->allocations[i].request_id, request_id) == 0)
            return &scheduler->allocations[i];
    return NULL;
}

allocation_t *scheduler_granted(const scheduler_t *scheduler, uint32_t session)
{
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        if (scheduler->allocations[i].status == ALLOCATION_GRANTED &&
            scheduler->allocations[i].session == session)
            return &scheduler->allocations[i];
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
