#include "sim/host/collective/collective.h"

#include "sim/host/group/group_table.h"

#include <assert.h>
#include <pmixsim/fnv.h>
#include <utlist.h>

/* What a collective's map has for a node that is involved. */
static char node_awaited, node_arrived;

enum { NODES_SHOWN = 4 };

static void collective_free(host_collective_t *collective)
{
    host_env_t *env = collective->controller->env;
    if (collective->timer)
        env->cancel(env, collective->timer);
    counted_drop(collective->signature);
    free(collective->procs);
    free(collective->arrivals);
    map_clear(&collective->nodes, NULL);
    watch_end(collective->watch);
    free(collective->group);
    free(collective);
}

typedef struct {
    host_collective_t *all; /* oldest first */
    map_t by_signature;     /* the oldest of each */
    watches_t watches;
} host_collectives_t;

static void release_collectives(void *part)
{
    host_collectives_t *collectives = part;
    host_collective_t *collective, *next;
    DL_FOREACH_SAFE (collectives->all, collective, next)
        collective_free(collective);
    map_clear(&collectives->by_signature, NULL);
}

static host_collectives_t *collectives_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(host_collectives_t), release_collectives};
    return parts_get(&controller->parts, &kind);
}

static void set_listed(host_collective_t *collective, bool listed)
{
    host_collectives_t *collectives = collectives_of(collective->controller);
    const blob_t *key = collective->signature;
    host_collective_t *like = map_get(&collectives->by_signature, key->data, key->size);
    if (listed) {
        DL_APPEND(collectives->all, collective);
        DL_APPEND2(like, collective, like_prev, like_next);
    } else {
        DL_DELETE(collectives->all, collective);
        DL_DELETE2(like, collective, like_prev, like_next);
    }
    if (like)
        map_put(&collectives->by_signature, key->data, key->size, like);
    else
        map_remove(&collectives->by_signature, key->data, key->size);
}

/* NULL if it is not involved. */
static const char *node_state(const host_collective_t *collective, uint32_t node)
{
    return map_get(&collective->nodes, &node, sizeof(node));
}

static void set_node_state(host_collective_t *collective, uint32_t node, char *state)
{
    collective->expected += !map_put(&collective->nodes, &node, sizeof(node), state);
}

void host_collective_finish(host_collective_t *collective, pmix_status_t status,
                            const writer_t *results, blob_t *payload)
{
    if (status == PMIX_SUCCESS && collective->partial)
        status = PMIX_ERR_PARTIAL_SUCCESS;
    rm_requests_reply(collective->arrivals, collective->arrival_count, status, results, payload);
    set_listed(collective, false);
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

static void find_participants(host_collective_t *collective)
{
    const cluster_t *cluster = collective->controller->cluster;
    collective->watch = watch_new(&collectives_of(collective->controller)->watches, collective);
    for (const pmix_proc_t *proc = collective->procs;
         proc < collective->procs + collective->proc_count; proc++) {
        const cluster_job_t *job = cluster_job(cluster, proc->nspace);
        if (job && proc->rank < job->size) {
            set_node_state(collective, job_node_of(job, proc->rank), &node_awaited);
            watch_ranks(collective->watch, job, proc->rank, 1);
        } else if (job) {
            watch_ranks(collective->watch, job, 0, job->size);
        }
        for (uint32_t place = 0; job && proc->rank == PMIX_RANK_WILDCARD && place < job->used_nodes;
             place++)
            set_node_state(collective, job->nodes[place], &node_awaited);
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
    host_collective_t *collective =
        map_get(&collectives_of(request->controller)->by_signature, out.bytes.data, out.bytes.size);
    while (collective &&
           (collective->kind != kind || node_state(collective, request->node) == &node_arrived))
        collective = collective->like_next;
    if (collective) {
        free(procs);
    } else {
        collective = NEW(host_collective_t);
        *collective = (host_collective_t){.kind = kind,
                                          .controller = request->controller,
                                          .signature = blob_new(out.bytes.data, out.bytes.size),
                                          .procs = procs,
                                          .proc_count = count};
        set_listed(collective, true);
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
        if (node_state(collective, node) == &node_awaited && awaited++ < NODES_SHOWN)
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
    /* Not for one that fails at once, since each of its nodes may start another. */
    if (status == PMIX_SUCCESS && !collective->watch)
        find_participants(collective);
    if (!node_state(collective, request->node) || request->controller->failures)
        footprint_extend(EXTENT_PROCESS);
    /* A node that has no participant is not awaited, but counts once it has come. */
    set_node_state(collective, request->node, &node_arrived);
    *PUSH(collective->arrivals, collective->arrival_count) = request;
    assert(collective->arrival_count <= collective->expected);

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

static void fail_if_impossible(host_collective_t *collective)
{
    pmix_status_t status = reason_to_fail(collective);
    if (status != PMIX_SUCCESS)
        host_collective_finish(collective, status, NULL, NULL);
}

void collectives_fail_on_loss(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                              ended_t ended)
{
    host_collectives_t *collectives = collectives_of(controller);
    host_collective_t *collective, *next;
    if (ended >= ENDED_JOB)
        DL_FOREACH_SAFE (collectives->all, collective, next)
            fail_if_impossible(collective);
    else if (controller->processes[job->first_process + rank].lost)
        WATCHES_EACH (&collectives->watches, job, rank, collective)
            fail_if_impossible(collective);
}

void collectives_fail_on_leave(controller_t *controller, const char *group,
                               const cluster_job_t *job, uint32_t rank)
{
    host_collective_t *collective;
    WATCHES_EACH (&collectives_of(controller)->watches, job, rank, collective)
        fail_if_impossible(collective);
}
