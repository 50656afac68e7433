#include "sim/host/collective/collective.h"

#include "sim/host/group/group_table.h"

#include <utlist.h>

enum { NODE_UNINVOLVED, NODE_AWAITED, NODE_ARRIVED };

enum { NODES_SHOWN = 4 };

static void gather_free(gather_t *gather)
{
    host_env_t *env = gather->controller->env;
    if (gather->timer)
        env->cancel(env, gather->timer);
    counted_drop(gather->signature);
    free(gather->procs);
    free(gather->arrivals);
    free(gather->nodes);
    free(gather->group);
    free(gather);
}

static void release_list(void *part)
{
    gather_t *gather, *next;
    DL_FOREACH_SAFE (*(gather_t **)part, gather, next)
        gather_free(gather);
}

static gather_t **list_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(gather_t *), release_list};
    return parts_get(&controller->parts, &kind);
}

void gather_finish(gather_t *gather, pmix_status_t status, const writer_t *results, blob_t *payload)
{
    petitions_reply(gather->arrivals, gather->arrival_count, status, results, payload);
    DL_DELETE(*list_of(gather->controller), gather);
    gather_free(gather);
}

/* Why the collective cannot succeed, or PMIX_SUCCESS. */
static pmix_status_t obstacle(const gather_t *gather)
{
    controller_t *controller = gather->controller;
    const host_group_t *group = host_group(controller, gather->group);
    for (const pmix_proc_t *proc = gather->procs; proc < gather->procs + gather->proc_count;
         proc++) {
        const cluster_job_t *job = cluster_job(controller->cluster, proc->nspace);
        bool whole = proc->rank == PMIX_RANK_WILDCARD;
        if (!job || (!whole && proc->rank >= job->size))
            return PMIX_ERR_NOT_FOUND;
        const job_status_t *status = &controller->jobs[job->index];
        if (!status->living ||
            (whole ? status->lost > 0
                   : controller->processes[job->first_process + proc->rank].lost))
            return PMIX_ERR_PROC_TERM_WO_SYNC;
        for (size_t i = 0; group && i < group->left.run_count; i++) {
            const member_run_t *run = &group->left.runs[i];
            if (run->job == job->index && (whole || proc->rank - run->first < run->count))
                return PMIX_GROUP_LEFT;
        }
    }
    return PMIX_SUCCESS;
}

static void await(gather_t *gather, uint32_t node)
{
    gather->expected += gather->nodes[node] == NODE_UNINVOLVED;
    gather->nodes[node] = NODE_AWAITED;
}

static void find_nodes(gather_t *gather)
{
    const cluster_t *cluster = gather->controller->cluster;
    gather->nodes = mem_array(cluster->node_count, 1);
    for (const pmix_proc_t *proc = gather->procs; proc < gather->procs + gather->proc_count;
         proc++) {
        const cluster_job_t *job = cluster_job(cluster, proc->nspace);
        if (job && proc->rank < job->size)
            await(gather, job_node_of(job, proc->rank));
        for (uint32_t place = 0; job && proc->rank == PMIX_RANK_WILDCARD && place < job->used_nodes;
             place++)
            await(gather, job->nodes[place]);
    }
}

static int by_proc(const void *a, const void *b)
{
    return item_compare(PMIX_PROC, a, b);
}

/* The oldest gather over the same processes that the petition's node is not yet in, or a new one.
 */
static gather_t *find_gather(petition_t *petition, const gather_kind_t *kind, const char *name)
{
    size_t count;
    pmix_proc_t *procs = read_items(&petition->in, PMIX_PROC, &count);
    writer_t out = {0};
    if (procs)
        qsort(procs, count, sizeof(*procs), by_proc);
    write_string(&out, name);
    write_items(&out, PMIX_PROC, procs, count);
    gather_t **list = list_of(petition->controller), *gather = *list;
    while (gather && (gather->kind != kind || gather->nodes[petition->node] == NODE_ARRIVED ||
                      gather->signature->size != out.bytes.size ||
                      memcmp(gather->signature->data, out.bytes.data, out.bytes.size) != 0))
        gather = gather->next;
    if (gather) {
        free(procs);
    } else {
        gather = NEW(gather_t);
        *gather = (gather_t){.kind = kind,
                             .controller = petition->controller,
                             .signature = blob_new(out.bytes.data, out.bytes.size),
                             .procs = procs,
                             .proc_count = count};
        find_nodes(gather);
        DL_APPEND(*list, gather);
    }
    free(out.bytes.data);
    return gather;
}

static void describe(const petition_t *petition, bytes_t *out)
{
    const gather_t *gather = petition->state;
    const cluster_t *cluster = gather->controller->cluster;
    size_t awaited = 0;
    bytes_print(out, "the host has not heard from");
    for (uint32_t node = 0; node < cluster->node_count; node++)
        if (gather->nodes[node] == NODE_AWAITED && awaited++ < NODES_SHOWN)
            bytes_print(out, "%s %s", awaited > 1 ? "," : "", cluster->nodes[node].name);
    if (awaited > NODES_SHOWN)
        bytes_print(out, " and %zu more", awaited - NODES_SHOWN);
}

static void time_out(void *argument)
{
    gather_t *gather = argument;
    gather->timer = NULL;
    petition_trace(gather->arrivals[0], "host.timeout", NULL);
    gather_finish(gather, PMIX_ERR_TIMEOUT, NULL, NULL);
}

void gather_join(petition_t *petition, const gather_kind_t *kind, const char *name,
                 infos_t directives)
{
    host_env_t *env = petition->controller->env;
    gather_t *gather = petition->state = find_gather(petition, kind, name);
    petition->describe = describe;
    if (!gather->group)
        gather->group = mem_strdup(infos_string(directives, PMIX_GROUP_ID));
    gather->expected += gather->nodes[petition->node] == NODE_UNINVOLVED;
    gather->nodes[petition->node] = NODE_ARRIVED;
    *PUSH(gather->arrivals, gather->arrival_count) = petition;

    int64_t status = PMIX_SUCCESS;
    vtime_t timeout;
    infos_integer(directives, PMIX_LOCAL_COLLECTIVE_STATUS, INT32_MIN, INT32_MAX, &status);
    if (status == PMIX_SUCCESS)
        status = infos_timeout(directives, &timeout) ? obstacle(gather) : PMIX_ERR_BAD_PARAM;
    if (status == PMIX_SUCCESS && gather->arrival_count == gather->expected)
        status = controller_take_failure(petition->controller, petition->service);
    if (status != PMIX_SUCCESS)
        gather_finish(gather, (pmix_status_t)status, NULL, NULL);
    else if (gather->arrival_count == gather->expected)
        kind->complete(gather);
    else if (timeout && !gather->timer)
        gather->timer = env->after(env, timeout, time_out, gather);
}

static void fail_impossible(controller_t *controller)
{
    gather_t *gather, *next;
    DL_FOREACH_SAFE (*list_of(controller), gather, next) {
        pmix_status_t status = obstacle(gather);
        if (status != PMIX_SUCCESS)
            gather_finish(gather, status, NULL, NULL);
    }
}

void collectives_fail_on_loss(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                              ended_t ended)
{
    fail_impossible(controller);
}

void collectives_fail_on_leave(controller_t *controller, const char *group,
                               const cluster_job_t *job, uint32_t rank)
{
    fail_impossible(controller);
}
