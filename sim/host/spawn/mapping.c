/* Applications are placed in batches: one that has placement directives of its own is a batch, and
 * neighbours that have none share one. A batch is spread evenly over its candidate nodes, as far as
 * each has room, and is then numbered node by node or round the nodes. */
#include "sim/host/spawn/mapping.h"

#include "sim/cluster/hosts.h"
#include "sim/host/scheduler/allocations.h"
#include "sim/host/spans.h"

#include <strings.h>
#include <sys/param.h>

/* A local rank has 16 bits. As a limit, this also stands for none. */
enum { MOST_PER_NODE = 65536 };

typedef struct {
    uint32_t node;
    uint32_t limit; /* of the batch's processes here */
    uint32_t share; /* that it has been given */
} candidate_node_t;

typedef struct {
    const controller_t *controller;
    const cluster_job_t *model;
    job_plan_t *plan;
    uint32_t *busy;               /* by node: living and planned processes */
    size_t app;                   /* the first of the batch */
    candidate_node_t *candidates; /* of the batch */
    size_t candidate_count;
    uint32_t *candidate_of; /* by node, counted from 1 */
    uint32_t per_node;      /* 0 unless a directive fixes it */
    bool cyclic, may_oversubscribe, keeps_to_cores;
    bool unbounded; /* some candidate has no bound but MOST_PER_NODE */
} mapper_t;

static const char *const placement_keys[] = {PMIX_ALLOC_ID,
                                             PMIX_HOST,
                                             PMIX_HOSTFILE,
                                             PMIX_MAPBY,
                                             PMIX_PPR,
                                             PMIX_NO_PROCS_ON_HEAD,
                                             PMIX_NO_OVERSUBSCRIBE,
                                             PMIX_RANKBY,
                                             PMIX_COLOCATE_PROCS};

/* The batch's own directives if they have the key, and otherwise the job's. */
static infos_t directives_with(const mapper_t *mapper, const char *key)
{
    return origin_directives(&mapper->plan->origin, mapper->app, key);
}

static const char *text_of(const mapper_t *mapper, const char *key)
{
    return infos_string(directives_with(mapper, key), key);
}

/* Whether a policy such as "node:oversubscribe" starts with that word. */
static bool is_policy(const char *policy, const char *word)
{
    return policy && strcspn(policy, ":") == strlen(word) &&
           strncasecmp(policy, word, strlen(word)) == 0;
}

static bool read_count(const char *text, uint32_t *count)
{
    char *end;
    unsigned long number = strtoul(text, &end, 10);
    *count = (uint32_t)number;
    return number >= 1 && number <= MOST_PER_NODE && (!*end || *end == ':' || *end == ' ');
}

static pmix_status_t read_policies(mapper_t *mapper)
{
    static const char *const in_blocks[] = {"",        "slot",   "hwthread", "core",
                                            "package", "socket", "numa",     "ppr"};
    const char *map = text_of(mapper, PMIX_MAPBY), *rank = text_of(mapper, PMIX_RANKBY),
               *each = is_policy(map, "ppr") ? map + strlen("ppr") : text_of(mapper, PMIX_PPR);
    bool known = !map || is_policy(map, "node");
    for (size_t i = 0; i < COUNT_OF(in_blocks); i++)
        known |= is_policy(map, in_blocks[i]);
    const char *ranking = rank ? rank : map;
    mapper->cyclic =
        ranking ? is_policy(ranking, "node") : mapper->model->placement == PLACE_CYCLIC;
    mapper->may_oversubscribe =
        mapper->model->oversubscribes || (map && strcasestr(map, ":oversubscribe"));
    mapper->keeps_to_cores =
        infos_flag(directives_with(mapper, PMIX_NO_OVERSUBSCRIBE), PMIX_NO_OVERSUBSCRIBE) ||
        (map && strcasestr(map, ":nooversubscribe"));
    mapper->per_node = 0;
    if (each) {
        each += *each == ':';
        const char *resource = strchr(each, ':');
        known &=
            read_count(each, &mapper->per_node) && (!resource || is_policy(resource + 1, "node"));
    }
    return known ? PMIX_SUCCESS : PMIX_ERR_JOB_FAILED_TO_MAP;
}

/* A node that is added again has its limits added up. */
static void add_candidate(mapper_t *mapper, uint32_t node, uint32_t limit)
{
    if (mapper->controller->nodes[node] != NODE_UP ||
        (node == 0 &&
         infos_flag(directives_with(mapper, PMIX_NO_PROCS_ON_HEAD), PMIX_NO_PROCS_ON_HEAD)))
        return;
    if (!mapper->candidate_of[node]) {
        PUSH(mapper->candidates, mapper->candidate_count)->node = node;
        mapper->candidate_of[node] = (uint32_t)mapper->candidate_count;
    }
    candidate_node_t *candidate = &mapper->candidates[mapper->candidate_of[node] - 1];
    candidate->limit =
        candidate->limit + limit < MOST_PER_NODE ? candidate->limit + limit : MOST_PER_NODE;
}

static char *add_host(void *context, const listed_host_t *host)
{
    mapper_t *mapper = context;
    uint32_t node = cluster_node(mapper->controller->cluster, host->name);
    if (node == NOWHERE || mapper->controller->nodes[node] != NODE_UP)
        return mem_format("there is no node %s", host->name);
    add_candidate(mapper, node, host->slots ? host->slots : MOST_PER_NODE);
    return NULL;
}

/* From the list, or without one from the file. A spawn has only its status to tell what is wrong.
 */
static bool add_hosts(mapper_t *mapper, const char *list, const char *file)
{
    char *problem =
        list ? hosts_walk_list(list, add_host, mapper) : hosts_walk_file(file, add_host, mapper);
    bool valid = !problem;
    free(problem);
    return valid;
}

static bool add_colocated(mapper_t *mapper, const pmix_value_t *colocate_with)
{
    const cluster_t *cluster = mapper->controller->cluster;
    int64_t per_node = 0, per_process = 1;
    size_t count;
    spans_t spans;
    const pmix_proc_t *procs = value_array(colocate_with, PMIX_PROC, &count);
    if (!infos_integer(directives_with(mapper, PMIX_COLOCATE_NPERNODE), PMIX_COLOCATE_NPERNODE, 1,
                       UINT16_MAX, &per_node) ||
        !infos_integer(directives_with(mapper, PMIX_COLOCATE_NPERPROC), PMIX_COLOCATE_NPERPROC, 1,
                       UINT16_MAX, &per_process) ||
        !spans_of_procs(cluster, procs, count, &spans))
        return false;
    mapper->per_node = per_node ? (uint32_t)per_node : MOST_PER_NODE;
    SPANS_EACH(spans, process)
    {
        const cluster_job_t *job = cluster_job_of(cluster, process);
        add_candidate(mapper, job_node_of(job, process - job->first_process),
                      (uint32_t)(per_node ? per_node : per_process));
    }
    free(spans.items);
    return true;
}

/* The nodes of the allocation that PMIX_ALLOC_ID names; or else the model's, less any that have
 * been given up. */
static bool add_allocated(mapper_t *mapper)
{
    const char *id = text_of(mapper, PMIX_ALLOC_ID);
    node_list_t nodes = allocation_nodes_for(mapper->controller, id, mapper->model);
    for (uint32_t i = 0; i < nodes.count; i++)
        add_candidate(mapper, nodes.items[i], MOST_PER_NODE);
    free(nodes.items);
    return nodes.count;
}

static pmix_status_t collect_candidates(mapper_t *mapper)
{
    const pmix_value_t *colocate_with =
        infos_find(directives_with(mapper, PMIX_COLOCATE_PROCS), PMIX_COLOCATE_PROCS);
    const char *hosts = text_of(mapper, PMIX_HOST), *file = text_of(mapper, PMIX_HOSTFILE);
    bool valid = true;
    while (mapper->candidate_count)
        mapper->candidate_of[mapper->candidates[--mapper->candidate_count].node] = 0;
    free(mapper->candidates);
    mapper->candidates = NULL;
    /* An application's own hostfile stands before its job's hosts. */
    if (file &&
        directives_with(mapper, PMIX_HOSTFILE).items != mapper->plan->origin.directives.items &&
        directives_with(mapper, PMIX_HOST).items == mapper->plan->origin.directives.items)
        hosts = NULL;
    if (colocate_with)
        valid = add_colocated(mapper, colocate_with);
    else if (hosts || file)
        valid = add_hosts(mapper, hosts, file);
    else
        valid = add_allocated(mapper);
    return valid && mapper->candidate_count ? PMIX_SUCCESS : PMIX_ERR_JOB_FAILED_TO_MAP;
}

/* Cuts each limit to what its node has room for. Yields the size of an application that leaves it
 * open: what the directives count out, or else one process on each node. */
static uint64_t fit_candidates(mapper_t *mapper)
{
    uint64_t counted_out = 0;
    mapper->unbounded = false;
    for (candidate_node_t *candidate = mapper->candidates;
         candidate < mapper->candidates + mapper->candidate_count; candidate++) {
        const node_kind_t *kind = mapper->controller->cluster->nodes[candidate->node].kind;
        uint32_t slots = MOST_PER_NODE;
        if (mapper->per_node)
            candidate->limit = MIN(candidate->limit, mapper->per_node);
        counted_out += candidate->limit < MOST_PER_NODE ? candidate->limit : 1;
        if (kind->slots && !mapper->may_oversubscribe)
            slots = kind->slots;
        else if (mapper->keeps_to_cores)
            slots = topology_cores(topology_load(kind->topology, NULL));
        mapper->unbounded |= candidate->limit == MOST_PER_NODE && slots == MOST_PER_NODE;
        candidate->limit = MIN(candidate->limit, slots - MIN(slots, mapper->busy[candidate->node]));
    }
    return counted_out;
}

/* Goes round the candidates that have room, and notes where each process went. */
static bool spread(mapper_t *mapper, size_t size, uint32_t *nodes)
{
    candidate_node_t **open = mem_array(mapper->candidate_count, sizeof(void *));
    size_t count = mapper->candidate_count, placed = 0;
    for (size_t i = 0; i < count; i++)
        open[i] = &mapper->candidates[i];
    while (count && placed < size) {
        size_t kept = 0;
        for (size_t i = 0; i < count && placed < size; i++) {
            if (open[i]->share == open[i]->limit)
                continue;
            open[i]->share++;
            mapper->busy[open[i]->node]++;
            nodes[placed++] = open[i]->node;
            open[kept++] = open[i];
        }
        count = kept;
    }
    free(open);
    return placed == size;
}

/* The cluster's own answer if it has no room for that many; otherwise our limit is to blame. */
static pmix_status_t refuse_size(mapper_t *mapper, uint64_t size, const char *limit)
{
    uint64_t room = 0;
    for (size_t i = 0; i < mapper->candidate_count; i++)
        room += mapper->candidates[i].limit;
    if (mapper->unbounded || room >= size)
        mapper->plan->limit = limit;
    return PMIX_ERR_JOB_INSUFFICIENT_RESOURCES;
}

static pmix_status_t place_batch(mapper_t *mapper, size_t end)
{
    job_plan_t *plan = mapper->plan;
    pmix_status_t status = read_policies(mapper);
    if (status != PMIX_SUCCESS || (status = collect_candidates(mapper)) != PMIX_SUCCESS)
        return status;
    uint64_t open_size = fit_candidates(mapper), size = 0;
    for (pmix_app_t *app = plan->origin.apps + mapper->app; app < plan->origin.apps + end; app++) {
        if (plan->size + (size += app->maxprocs ? (uint64_t)app->maxprocs : open_size) > MAX_RANKS)
            return refuse_size(mapper, size, "a run can have at most 4000000 ranks");
        app->maxprocs = app->maxprocs ? app->maxprocs : (int)open_size;
    }
    plan->nodes = mem_resize(plan->nodes, (plan->size + size) * sizeof(uint32_t));
    uint32_t *nodes = plan->nodes + plan->size;
    plan->size += size;
    if (!spread(mapper, size, nodes))
        return refuse_size(mapper, size, "a node can have at most 65536 ranks");
    for (size_t i = 0; i < mapper->candidate_count && !mapper->cyclic; i++)
        for (uint32_t n = 0; n < mapper->candidates[i].share; n++)
            *nodes++ = mapper->candidates[i].node;
    return PMIX_SUCCESS;
}

static bool stands_alone(const pmix_app_t *app)
{
    bool alone = false;
    for (size_t i = 0; i < COUNT_OF(placement_keys); i++)
        alone |= infos_find(INFOS(app->info, app->ninfo), placement_keys[i]) != NULL;
    return alone;
}

static bool read_binding(const char *policy, binding_t *binding)
{
    static const struct {
        const char *word;
        binding_t binding;
    } bindings[] = {{"core", BIND_CORE},       {"hwthread", BIND_PU},    {"pu", BIND_PU},
                    {"package", BIND_PACKAGE}, {"socket", BIND_PACKAGE}, {"none", BIND_NONE}};

    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        if (is_policy(policy, bindings[i].word)) {
            *binding = bindings[i].binding;
            return true;
        }
    }
    return !policy;
}

static uint32_t *count_living(const controller_t *controller)
{
    const cluster_t *cluster = controller->cluster;
    uint32_t *busy = mem_array(cluster->node_count, sizeof(uint32_t));
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t rank = 0;
             !job->tool && controller->jobs[job->index].living && rank < job->size; rank++)
            busy[job_node_of(job, rank)] += !controller->processes[job->first_process + rank].ended;
    return busy;
}

pmix_status_t mapping_apply(const controller_t *controller, const cluster_job_t *model,
                            job_plan_t *plan)
{
    const job_origin_t *origin = &plan->origin;
    mapper_t mapper = {.controller = controller,
                       .model = model,
                       .plan = plan,
                       .busy = count_living(controller),
                       .candidate_of =
                           mem_array(controller->cluster->node_count, sizeof(uint32_t))};
    plan->binding = model->binding;
    pmix_status_t status = read_binding(text_of(&mapper, PMIX_BINDTO), &plan->binding)
                               ? PMIX_SUCCESS
                               : PMIX_ERR_JOB_FAILED_TO_MAP;
    while (mapper.app < origin->app_count && status == PMIX_SUCCESS) {
        size_t end = mapper.app + 1;
        while (end < origin->app_count && !stands_alone(&origin->apps[mapper.app]) &&
               !stands_alone(&origin->apps[end]))
            end++;
        status = place_batch(&mapper, end);
        mapper.app = end;
    }
    free(mapper.busy);
    free(mapper.candidates);
    free(mapper.candidate_of);
    return status;
}
