/* Whom a step names, and the step `fault`. */
#include "sim/cluster/host_slots.h"
#include "sim/scenario/load_step.h"
#include "sim/scenario/sections/section.h"

#include <stdlib.h>

static void free_runs(void *step)
{
    free(((step_t *)step)->by);
}

static int by_process(const void *a, const void *b)
{
    const rank_run_t *x = a, *y = b;
    uint32_t left = x->job->first_process + x->first, right = y->job->first_process + y->first;
    return (left > right) - (left < right);
}

void load_by(loader_t *loader, const ynode_t *node, const cluster_t *cluster, step_t *step)
{
    if (node && !yaml_count(node))
        loader_fail(loader, node, "no process is named here");
    loader_own(loader, free_runs, step);
    for (size_t i = 0; i < yaml_count(node); i++) {
        const ynode_t *item = yaml_at(node, i);
        char *problem =
            selector_parse(cluster, yaml_text(loader, item, ""), &step->by, &step->by_count);
        if (problem)
            loader_fail(loader, item, "%s", (char *)loader_own(loader, free, problem));
        rank_run_t *last = &step->by[step->by_count - 1];
        if (last->first == PMIX_RANK_WILDCARD)
            *last = (rank_run_t){last->job, 0, last->job->size, true};
        if (last->job->program && step->kind == STEP_CALL)
            loader_fail(loader, item, "%s runs a program, so it cannot take steps",
                        last->job->nspace);
        if (step->by_count > MAX_RANKS + MAX_NODES)
            loader_fail(loader, node, "more processes are named here than there can be");
        if (last->first >= PMIX_RANK_VALID)
            loader_fail(loader, item, "\"%s\" is not a process", item->text);
    }
    loader_charge(loader, step->source, step->by_count * sizeof(rank_run_t));
    if (step->by_count)
        qsort(step->by, step->by_count, sizeof(rank_run_t), by_process);
    for (const rank_run_t *run = step->by; run && run + 1 < step->by + step->by_count; run++)
        if (run[0].job == run[1].job && run[0].first + run[0].count > run[1].first)
            loader_fail(loader, node, "%s:%u is named twice", run->job->nspace, run[1].first);
}

static void load_side(loader_t *loader, const ynode_t *node, const cluster_t *cluster, step_t *step)
{
    uint32_t count;
    const uint32_t *nodes = load_node_list(loader, node, cluster, &count);
    step->by = LOADER_NEW(loader, rank_run_t, count);
    for (step->by_count = 0; step->by_count < count; step->by_count++)
        step->by[step->by_count] = (rank_run_t){&cluster->daemons, nodes[step->by_count], 1, false};
}

/* The controller stays with the first side, so the step hits the second. */
static void load_partition(loader_t *loader, const ynode_t *node, const cluster_t *cluster,
                           step_t *step)
{
    if (node->kind != NODE_LIST || node->count != 2)
        loader_fail(loader, node,
                    "expected the nodes of two sides here, as in [node1, \"node[2-3]\"]");
    loader_charge(loader, node, cluster->node_count * sizeof(bool));
    bool *first = LOADER_NEW(loader, bool, cluster->node_count);
    load_side(loader, node->items[0], cluster, step);
    for (size_t i = 0; i < step->by_count; i++)
        first[step->by[i].first] = true;
    load_side(loader, node->items[1], cluster, step);
    for (size_t i = 0; i < step->by_count; i++)
        if (first[step->by[i].first])
            loader_fail(loader, node, "%s is on both sides",
                        cluster->nodes[step->by[i].first].name);
}

static const yfield_t failure_fields[] = {FIELD("operation"), FIELD("status"), {0}};

static void load_failure(loader_t *loader, const ynode_t *node, step_t *step)
{
    bool detailed = node->kind == NODE_MAP;
    if (detailed)
        yaml_form(loader, node, failure_fields);
    const ynode_t *name = detailed ? yaml_need(loader, node, "operation") : node,
                  *status = yaml_get(node, "status");
    int slot = host_slot_index(yaml_text(loader, name, ""));
    if (slot < 0)
        loader_unknown(loader, name, "operation of the host", name->text, nth_string,
                       host_slot_names);
    step->slot = host_slot_names[slot];
    statuses_t given =
        status ? load_statuses(loader, status) : (statuses_t){(pmix_status_t[]){PMIX_ERROR}, 1};
    step->status = given.count == 1 ? given.items[0] : PMIX_SUCCESS;
    if (step->status >= PMIX_SUCCESS)
        loader_fail(loader, status, "expected one error here, as in NO_PERMISSIONS");
}

const yfield_t fault_fields[] = {
    [FAULT_DISCONNECT] = FIELD("disconnect"),        [FAULT_KILL] = FIELD("kill"),
    [FAULT_NODE_DOWN] = FIELD("node_down"),          [FAULT_PARTITION] = FIELD("partition"),
    [FAULT_FAIL] = FIELD_OF("fail", failure_fields), {0}};

bool load_fault(loader_t *loader, const ynode_t *node, const cluster_t *cluster, step_t *step)
{
    if (node->kind != NODE_MAP || node->count != 1)
        loader_fail(loader, node, "expected one fault here, as in {disconnect: \"app:0\"}");
    step->fault = yaml_field_index(loader, node->keys[0], "fault", fault_fields);
    if (step->fault == FAULT_FAIL)
        load_failure(loader, node->items[0], step);
    else if (step->fault == FAULT_PARTITION)
        load_partition(loader, node->items[0], cluster, step);
    else if (step->fault == FAULT_NODE_DOWN)
        load_side(loader, node->items[0], cluster, step);
    else
        load_by(loader, node->items[0], cluster, step);
    for (size_t i = 0; i < step->by_count && step->fault <= FAULT_KILL; i++)
        if (step->by[i].job == &cluster->daemons)
            loader_fail(loader, node->items[0],
                        "this is a node's daemon; use node_down or partition");
    return step->fault > FAULT_KILL;
}
