#include "sim/host/collective/collective.h"

#include "sim/host/group/group_table.h"

#include <assert.h>
#include <pmixsim/fnv.h>
#include <utlist.h>

enum { NODE_UNINVOLVED, NODE_AWAITED, NODE_ARRIVED };

enum { NODES_SHOWN = 4 };

static void collective_free(host_collective_t *collective)
{
    host_env_t *env = collective->controller->env;
    if (collective->timer)
        env->cancel(env, collective->timer);
    counted_drop(collective->signature);
    free(collective->procs);
    free(collective->arrivals);
    free(collective->nodes);
    free(collective->group);
    free(collective);
}

static void release_list(void *part)
{
    host_collective_t *collective, *next;
    DL_FOREACH_SAFE (*(host_collective_t **)part, collective, next)
        collective_free(collective);
}

static host_collective_t **list_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(host_collective_t *), release_list};
    return parts_get(&controller->parts, &kind);
}

void host_collective_finish(host_collective_t *collective, pmix_status_t status,
                            const writer_t *results, blob_t *payload)
{
    if (status == PMIX_SUCCESS && collective->partial)
        status = PMIX_ERR_PARTIAL_SUCCESS;
    rm_requests_reply(collective->arrivals, collective->arrival_count, status, results, payload);
    DL_DELETE(*list_of(collective->controller), collective);
    collective_free(collective);
}

/* Why the collective cannot succeed, or PMIX_SUCCESS. */
static pmix_status_t reason_to_fail(const host_collective_t *collective)
{
    controller_t *controller = collective->controller;
    const host_group_t *group = host_group(controller, collective->group);
    for (const pmix_proc_t *proc = collective->procs;
         proc < collective->procs + collective->proc_count; proc++) {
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

static void await(host_collective_t *collective, uint32_t node)
{
    collective->expected += collective->nodes[node] == NODE_UNINVOLVED;
    collective->nodes[node] = NODE_AWAITED;
}

static void find_nodes(host_collective_t *collective)
{
    const cluster_t *cluster = collective->controller->cluster;
    collective->nodes = mem_array(cluster->node_count, 1);
    for (const pmix_proc_t *proc = collective->procs;
         proc < collective->procs + collective->proc_count; proc++) {
        const cluster_job_t *job = cluster_job(cluster, proc->nspace);
        if (job && proc->rank < job->size)
            await(collective, job_node_of(job, proc->rank));
        for (uint32_t place = 0; job && proc->rank == PMIX_RANK_WILDCARD && place < job->used_nodes;
             place++)
            await(collective, job->nodes[place]);
    }
}

static int by_proc(const void *a, const void *b)
{
    return item_compare(PMIX_PROC, a, b);
}

/* The oldest collective over the same processes that the request's node is not yet in, or a new
 * one. So each node's calls pair up in the order in which it made them.
 */
static host_collective_t *find_collective(rm_request_t *request, const host_collective_kind_t *kind,
                                          const char *name)
{
    size_t count;
    pmix_proc_t *procs = read_items(&request->in, PMIX_PROC, &count);
    writer_t out = {0};
    if (procs)
        qsort(procs, count, sizeof(*procs), by_proc);
    write_string(&out, name);
    write_items(&out, PMIX_PROC, procs, count);
    host_collective_t **list = list_of(request->controller), *collective = *list;
    while (collective &&
           (collective->kind != kind || collective->nodes[request->node] == NODE_ARRIVED ||
            collective->signature->size != out.bytes.size ||
            memcmp(collective->signature->data, out.bytes.data, out.bytes.size) != 0))
        collective = collective->next;
    if (collective) {
        free(procs);
    } else {
        collective = NEW(host_collective_t);
        *collective = (host_collective_t){.kind = kind,
                                          .controller = request->controller,
                                          .signature = blob_new(out.bytes.data, out.bytes.size),
                                          .procs = procs,
                                          .proc_count = count};
        find_nodes(collective);
        DL_APPEND(*list, collective);
    }
    free(out.bytes.data);
    return collective;
}

static void describe(const rm_request_t *request, bytes_t *out)
{
    const host_collective_t *collective = request->state;
    const cluster_t *cluster = collective->controller->cluster;
    size_t awaited = 0;
    bytes_print(out, "the host has not heard from");
    for (uint32_t node = 0; node < cluster->node_count; node++)
        if (collective->nodes[node] == NODE_AWAITED && awaited++ < NODES_SHOWN)
            bytes_print(out, "%s %s", awaited > 1 ? "," : "", cluster->nodes[node].name);
    if (awaited > NODES_SHOWN)
        bytes_print(out, " and %zu more", awaited - NODES_SHOWN);
}

static void time_out(void *argument)
{
    host_collective_t *collective = argument;
    collective->timer = NULL;
    rm_request_trace(collective->arrivals[0], "host.timeout", NULL);
    host_collective_finish(collective, PMIX_ERR_TIMEOUT, NULL, NULL);
}

void host_collective_join(rm_request_t *request, const host_collective_kind_t *kind,
                          const char *name, infos_t directives)
{
    host_env_t *env = request->controller->env;
    host_collective_t *collective = request->state = find_collective(request, kind, name);
    request->describe = describe;
    if (!collective->group)
        collective->group = mem_strdup(infos_string(directives, PMIX_GROUP_ID));
    footprint_join(&collective->arrivers);
    if (collective->nodes[request->node] == NODE_UNINVOLVED || request->controller->failures)
        footprint_extend(EXTENT_PROCESS);
    /* A node that has no participant is not awaited, but counts once it has come. */
    collective->expected += collective->nodes[request->node] == NODE_UNINVOLVED;
    collective->nodes[request->node] = NODE_ARRIVED;
    *PUSH(collective->arrivals, collective->arrival_count) = request;
    assert(collective->arrival_count <= collective->expected);

    int64_t status = PMIX_SUCCESS;
    vtime_t timeout = 0;
    infos_integer(directives, PMIX_LOCAL_COLLECTIVE_STATUS, INT32_MIN, INT32_MAX, &status);
    if (status == PMIX_ERR_PARTIAL_SUCCESS &&
        profile_has(env->profile, SWITCH_EXIT_ENDS_PENDING_COLLECTIVE)) {
        collective->partial = true;
        status = PMIX_SUCCESS;
    }
    if (status == PMIX_SUCCESS)
        status =
            infos_timeout(directives, &timeout) ? reason_to_fail(collective) : PMIX_ERR_BAD_PARAM;
    if (status == PMIX_SUCCESS && collective->arrival_count == collective->expected)
        status = controller_take_failure(request->controller, request->service);
    if (status != PMIX_SUCCESS)
        footprint_extend(EXTENT_PROCESS);
    /* The first timeout stands, and runs from its own arrival. */
    if (timeout &&
        env->cluster->remote_latency.most - env->cluster->remote_latency.least > LONGEST_HOLD)
        footprint_extend(EXTENT_PROCESS);
    if (timeout && footprint_ops)
        footprint_agree(
            false, "timeout",
            fnv_add_bytes(FNV_EMPTY, collective->signature->data, collective->signature->size),
            &timeout, sizeof(timeout));
    if (status != PMIX_SUCCESS) {
        host_collective_finish(collective, (pmix_status_t)status, NULL, NULL);
    } else if (collective->arrival_count == collective->expected) {
        footprint_follow(collective->arrivers);
        kind->complete(collective);
    } else if (timeout && !collective->timer) {
        collective->timer = env->after(env, timeout, time_out, collective);
    }
}

static void fail_impossible(controller_t *controller)
{
    host_collective_t *collective, *next;
    DL_FOREACH_SAFE (*list_of(controller), collective, next) {
        pmix_status_t status = reason_to_fail(collective);
        if (status != PMIX_SUCCESS)
            host_collective_finish(collective, status, NULL, NULL);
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
