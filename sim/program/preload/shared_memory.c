#include "sim/program/preload/shared_memory.h"

typedef struct sharer sharer_t;

/* The ranks of one node that have mapped shared memory. */
typedef struct {
    sharer_t **sharers;
    size_t count;
    void (*tell)(program_rank_t *rank); /* NULL unless that is due */
} node_sharers_t;

struct sharer {
    program_rank_t *rank;
    node_sharers_t *node;
    shared_mapping_t *mappings;
    size_t count;
};

static void release_sharer(void *part)
{
    free(((sharer_t *)part)->mappings);
}

static void node_sharers_free(void *node)
{
    free((void *)((node_sharers_t *)node)->sharers);
    free(node);
}

static void release_nodes(void *part)
{
    map_clear(part, node_sharers_free);
}

static const part_kind_t sharer_part = {sizeof(sharer_t), release_sharer},
                         nodes_part = {sizeof(map_t), release_nodes};

static node_sharers_t *sharers_of_node(uint32_t index)
{
    map_t *nodes = parts_get(&runtime.parts, &nodes_part);
    node_sharers_t *node = map_get(nodes, &index, sizeof(index));
    if (!node)
        map_put(nodes, &index, sizeof(index), node = NEW(node_sharers_t));
    return node;
}

void shared_memory_add(program_rank_t *rank, shared_mapping_t mapping)
{
    sharer_t *sharer = parts_get(&rank->parts, &sharer_part);
    if (!sharer->rank) {
        sharer->rank = rank;
        sharer->node = sharers_of_node(node_of_process(rank->process));
        *PUSH(sharer->node->sharers, sharer->node->count) = sharer;
    }
    *PUSH(sharer->mappings, sharer->count) = mapping;
}

static bool is_within(const void *address, const void *start, size_t size)
{
    return (uintptr_t)address - (uintptr_t)start < size;
}

void shared_memory_remove(program_rank_t *rank, const void *start, size_t size)
{
    sharer_t *sharer = parts_find(&rank->parts, &sharer_part);
    for (size_t i = sharer ? sharer->count : 0; i-- > 0;)
        if (is_within(sharer->mappings[i].start, start, size))
            sharer->mappings[i] = sharer->mappings[--sharer->count];
}

bool shared_memory_is_used(program_rank_t *rank)
{
    const sharer_t *sharer = parts_find(&rank->parts, &sharer_part);
    return sharer && sharer->count;
}

static unsigned wake_aliases(const sharer_t *sharer, const shared_mapping_t *known, uint64_t offset,
                             unsigned most, wake_fn *wake)
{
    unsigned count = 0;
    for (size_t i = 0; i < sharer->count && !sharer->rank->ended; i++) {
        const shared_mapping_t *each = &sharer->mappings[i];
        if (each != known && each->device == known->device && each->inode == known->inode &&
            offset - each->offset < each->size)
            count += wake(sharer->rank, each->start + (offset - each->offset), most - count);
    }
    return count;
}

unsigned shared_memory_each_alias(program_rank_t *rank, const void *address, unsigned most,
                                  wake_fn *wake)
{
    const sharer_t *own = parts_find(&rank->parts, &sharer_part);
    unsigned count = 0;
    for (size_t i = 0; own && i < own->count; i++) {
        const shared_mapping_t *known = &own->mappings[i];
        if (!is_within(address, known->start, known->size))
            continue;
        uint64_t offset = known->offset + (uint64_t)((const char *)address - known->start);
        for (size_t j = 0; j < own->node->count && count < most; j++)
            count += wake_aliases(own->node->sharers[j], known, offset, most - count, wake);
    }
    return count;
}

static void tell_sharers(void *argument)
{
    node_sharers_t *node = argument;
    for (size_t i = 0; i < node->count && !the_world->ending; i++)
        if (node->sharers[i]->count && !node->sharers[i]->rank->ended)
            node->tell(node->sharers[i]->rank);
    node->tell = NULL;
}

void shared_memory_tell_neighbours(program_rank_t *rank, void (*tell)(program_rank_t *rank))
{
    /* It may have written to memory that it has unmapped since. */
    const sharer_t *sharer = parts_find(&rank->parts, &sharer_part);
    if (!sharer || sharer->node->tell)
        return;
    sharer->node->tell = tell;
    engine_after(the_world->engine, world_driver(the_world), 1, tell_sharers, NULL, sharer->node);
}
