/* The sections `queues`, `allocations` and `resource_blocks`. */
#include "sim/cluster/scheduler.h"
#include "sim/scenario/sections/entries.h"
#include "sim/scenario/values/datum.h"

static vtime_t load_time_limit(loader_t *loader, const ynode_t *entry)
{
    const ynode_t *node = yaml_get(entry, "time_limit");
    vtime_t limit = yaml_duration(loader, node, 0);
    if (node && !limit)
        loader_fail(loader, node, "a time limit cannot be 0; leave it out to have none");
    return limit;
}

static const char *const statuses[] = {"up", "down", "draining", NULL};

static const yfield_t queue_fields[] = {
    FIELD("name"), FIELD_AMONG("status", statuses), FIELD("time_limit"), {0}};

static void load_queues(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    scheduler_t *scheduler = parts_get(&cluster->sections, &scheduler_part);
    for (size_t i = 0; i < load_entry_count(loader, node); i++) {
        const ynode_t *entry = yaml_at(node, i);
        if (entry->kind != NODE_SCALAR)
            yaml_form(loader, entry, queue_fields);
        const char *name = load_entry_name(
            loader, entry->kind == NODE_SCALAR ? entry : yaml_need(loader, entry, "name"));
        if (scheduler_queue(scheduler, name))
            loader_fail(loader, entry, "queue \"%s\" is repeated", name);
        scheduler_queue_t *queue = PUSH(scheduler->queues, scheduler->queue_count);
        queue->name = mem_strdup(name);
        queue->status = statuses[yaml_choice(loader, yaml_get(entry, "status"), "status of a queue",
                                             statuses, 0)];
        queue->time_limit = load_time_limit(loader, entry);
    }
}

static const char *nth_queue(const void *names, size_t n)
{
    const scheduler_t *scheduler = names;
    return n < scheduler->queue_count ? scheduler->queues[n].name : NULL;
}

static const char *const expiry_policies[] = {"continue", "terminate", NULL};

static void load_terms(loader_t *loader, const ynode_t *entry, const scheduler_t *scheduler,
                       allocation_t *allocation)
{
    const ynode_t *name = yaml_get(entry, "queue");
    allocation->enforced =
        yaml_choice(loader, yaml_get(entry, "on_expiry"), "value of on_expiry", expiry_policies, 0);
    allocation->end = load_time_limit(loader, entry);
    if (!name)
        return;
    const scheduler_queue_t *queue = scheduler_queue(scheduler, yaml_text(loader, name, ""));
    if (!queue)
        loader_unknown(loader, name, "queue", name->text, nth_queue, scheduler);
    if (queue->time_limit && allocation->end > queue->time_limit)
        loader_fail(loader, yaml_get(entry, "time_limit"),
                    "this is more than the time limit of queue \"%s\"", queue->name);
    allocation->queue = mem_strdup(queue->name);
    if (!allocation->end)
        allocation->end = queue->time_limit;
}

static void load_allocated_nodes(loader_t *loader, const ynode_t *entry, const cluster_t *cluster,
                                 allocation_t *allocation)
{
    const ynode_t *nodes = yaml_get(entry, "nodes");
    uint32_t count = 0;
    if (nodes || allocation->status == ALLOCATION_GRANTED)
        loader_charge(loader, entry, cluster->node_count * (sizeof(uint32_t) + sizeof(bool)));
    uint32_t *used =
        allocation->status == ALLOCATION_GRANTED
            ? loader_own(loader, free, session_job_nodes(cluster, allocation->session, &count))
            : NULL;
    if (!nodes && !count) {
        if (allocation->status == ALLOCATION_GRANTED)
            loader_fail(loader, entry,
                        "\"nodes\" is missing, and session %u has no job to take them from",
                        allocation->session);
        return;
    }
    allocation->node_count = count;
    const uint32_t *named =
        nodes ? load_node_list(loader, nodes, cluster, &allocation->node_count) : used;
    allocation->nodes = mem_copy(named, allocation->node_count * sizeof(uint32_t));
    bool *held = LOADER_NEW(loader, bool, cluster->node_count);
    for (uint32_t i = 0; i < allocation->node_count; i++)
        held[allocation->nodes[i]] = true;
    for (uint32_t i = 0; i < count; i++)
        if (!held[used[i]])
            loader_fail(loader, nodes,
                        "a job of session %u has node \"%s\", which is not among these",
                        allocation->session, cluster->nodes[used[i]].name);
}

static void load_properties(loader_t *loader, const ynode_t *node, const cluster_t *cluster,
                            infos_t *properties)
{
    scope_t scope = {.cluster = cluster, .loader = loader};
    if (!yaml_is_empty(node) && !datum_infos(&scope, node, KEYS_LITERAL, properties))
        loader_fail(loader, scope.error_at, "%s", (char *)loader_own(loader, free, scope.error));
}

static const yfield_t allocation_fields[] = {FIELD("id"),
                                             FIELD("request_id"),
                                             FIELD_AMONG("status", allocation_statuses),
                                             FIELD("session"),
                                             FIELD("queue"),
                                             FIELD("nodes"),
                                             FIELD("time_limit"),
                                             FIELD_AMONG("on_expiry", expiry_policies),
                                             FIELD("properties"),
                                             {0}};

static void load_allocations(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    scheduler_t *scheduler = parts_get(&cluster->sections, &scheduler_part);
    for (size_t i = 0; i < load_entry_count(loader, node); i++) {
        const ynode_t *entry = yaml_at(node, i);
        yaml_form(loader, entry, allocation_fields);
        const char *id = load_entry_name(loader, yaml_need(loader, entry, "id"));
        const char *request = load_entry_name(loader, yaml_get(entry, "request_id"));
        allocation_status_t status = (allocation_status_t)yaml_choice(
            loader, yaml_get(entry, "status"), "status of an allocation", allocation_statuses,
            ALLOCATION_GRANTED);
        uint32_t session =
            (uint32_t)yaml_integer(loader, yaml_get(entry, "session"), 0, UINT32_MAX - 1, 1);
        if (scheduler_allocation(scheduler, id))
            loader_fail(loader, entry, "allocation \"%s\" is repeated", id);
        if (request && scheduler_request(scheduler, request))
            loader_fail(loader, entry, "request \"%s\" is repeated", request);
        if (status == ALLOCATION_GRANTED && scheduler_granted(scheduler, session))
            loader_fail(loader, entry,
                        "session %u already has an allocation; give this one another \"session\"",
                        session);
        allocation_t *allocation =
            scheduler_add(scheduler, (allocation_t){.id = mem_strdup(id),
                                                    .request_id = mem_strdup(request),
                                                    .status = status,
                                                    .session = session});
        load_terms(loader, entry, scheduler, allocation);
        load_allocated_nodes(loader, entry, cluster, allocation);
        load_properties(loader, yaml_get(entry, "properties"), cluster, &allocation->properties);
    }
}

static void load_units(loader_t *loader, const ynode_t *node, resource_block_t *block)
{
    if (node->kind != NODE_MAP || !node->count)
        loader_fail(loader, node, "expected counts of resources, as in {core: 8, gpu: 1}");
    for (size_t i = 0; i < node->count; i++) {
        pmix_device_type_t type =
            load_entry_flags(loader, node->keys[i], &pmix_device_type_t_names, "type of resource");
        for (size_t before = 0; before < block->unit_count; before++)
            if (block->units[before].type == type)
                loader_fail(loader, node->keys[i], "\"%s\" is repeated", node->keys[i]->text);
        size_t count = type == PMIX_DEVTYPE_MEMORY
                           ? yaml_bytes(loader, node->items[i], 0)
                           : (size_t)yaml_integer(loader, node->items[i], 1, UINT32_MAX, 0);
        *PUSH(block->units, block->unit_count) = (pmix_resource_unit_t){type, count};
    }
}

static const yfield_t block_fields[] = {FIELD("name"), FIELD("resources"), FIELD("minimum"), {0}};

static void load_resource_blocks(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    scheduler_t *scheduler = parts_get(&cluster->sections, &scheduler_part);
    const char *minimum = NULL;
    for (size_t i = 0; i < load_entry_count(loader, node); i++) {
        const ynode_t *entry = yaml_at(node, i);
        yaml_form(loader, entry, block_fields);
        const char *name = load_entry_name(loader, yaml_need(loader, entry, "name"));
        if (scheduler_block(scheduler, NOWHERE, name))
            loader_fail(loader, entry, "resource block \"%s\" is repeated", name);
        resource_block_t *block = PUSH(scheduler->blocks, scheduler->block_count);
        block->name = mem_strdup(name);
        block->session = NOWHERE;
        block->minimum = yaml_bool(loader, yaml_get(entry, "minimum"), false);
        if (block->minimum && minimum)
            loader_fail(loader, entry, "\"%s\" is already the minimum", minimum);
        if (block->minimum)
            minimum = name;
        load_units(loader, yaml_need(loader, entry, "resources"), block);
    }
}

const section_t queues_section = {FIELD_OF("queues", queue_fields), load_queues};
const section_t allocations_section = {FIELD_OF("allocations", allocation_fields),
                                       load_allocations};
const section_t resource_blocks_section = {FIELD_OF("resource_blocks", block_fields),
                                           load_resource_blocks};
