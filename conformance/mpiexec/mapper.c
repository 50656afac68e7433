#include "conformance/mpiexec/mapper.h"

#include "conformance/mpiexec/host_pool.h"
#include "conformance/mpiexec/policy.h"
#include "conformance/run/program_job.h"

#include <inttypes.h>
#include <sys/param.h>

typedef struct {
    const mpiexec_request_t *request;
    const options_t *options;
    mapping_policy_t policy;
    host_pool_t pool;
    bool names_hosts; /* the pool is from --host or --hostfile, and not a whole cluster */
    uint64_t placed;
} host_mapper_t;

/* A host, for one application. */
typedef struct {
    pool_host_t *host;
    uint32_t free, most; /* ranks that fit its slots, and that it may be given */
    uint32_t share;
} host_offer_t;

typedef struct {
    host_offer_t *items;
    size_t count;
} host_offers_t;

static char *const *hosts_of(const host_mapper_t *mapper, const mpiexec_app_t *app)
{
    return app->hosts ? app->hosts : mapper->request->defaults.hosts;
}

static char *collect_named_hosts(host_mapper_t *mapper)
{
    const mpiexec_request_t *request = mapper->request;
    if (request->hostfile)
        return host_pool_add_file(&mapper->pool, request->hostfile);
    char *error = NULL;
    bool defaulted = false;
    for (size_t i = 0; i < request->app_count && !error; i++) {
        error = host_pool_add_lists(&mapper->pool, request->apps[i].hosts);
        defaulted |= !request->apps[i].hosts;
    }
    if (!error && defaulted)
        error = host_pool_add_lists(&mapper->pool, request->defaults.hosts);
    return error;
}

/* Without a cluster file, named hosts are like the one node of the default cluster. */
static char *settle_slots(host_mapper_t *mapper, const cluster_t *cluster)
{
    bool are_its_nodes = mapper->options->operand_count || !mapper->names_hosts;
    for (size_t i = 0; i < mapper->pool.count; i++) {
        pool_host_t *host = mapper->pool.hosts[i];
        uint32_t node = are_its_nodes ? cluster_node(cluster, host->name) : 0;
        if (node == NOWHERE)
            return mem_format("pmixsim: the host %s is not a node of %s", host->name,
                              mapper->options->operands[0]);
        if (!host->slots)
            host->slots = node_slots(&cluster->nodes[node]);
    }
    return NULL;
}

static char *fill_pool(host_mapper_t *mapper)
{
    const options_t *options = mapper->options;
    char *error = collect_named_hosts(mapper);
    mapper->names_hosts = mapper->pool.count;
    if (!error && mapper->names_hosts && options->nodes)
        error = mem_strdup("pmixsim: --nodes does not go with --host or --hostfile");
    scenarios_t *whole = error ? NULL : program_job_cluster(options, &error);
    if (!whole)
        return error;
    const cluster_t *cluster = &whole->items[0]->cluster;
    if (!mapper->names_hosts)
        host_pool_add_nodes(&mapper->pool, cluster,
                            options->nodes ? (uint32_t)options->nodes : cluster->node_count);
    error = settle_slots(mapper, cluster);
    scenarios_free(whole);
    return error;
}

/* As in Open MPI, a number for each node overrides the one slot of a host that has no count. */
static bool may_exceed_slots(const host_mapper_t *mapper, const pool_host_t *host)
{
    if (mapper->policy.oversubscribe || mapper->policy.no_oversubscribe)
        return mapper->policy.oversubscribe;
    return !host->counted && (!mapper->names_hosts || mapper->policy.per_node);
}

static uint32_t left_of(uint32_t all, const pool_host_t *host)
{
    return all - MIN(all, host->used);
}

static void add_offer(const host_mapper_t *mapper, host_offers_t *offers, pool_host_t *host,
                      uint32_t slots)
{
    host_offer_t *offer = PUSH(offers->items, offers->count);
    offer->host = host;
    offer->most = offer->free = MIN(slots, left_of(host->slots, host));
    if (may_exceed_slots(mapper, host))
        offer->most = left_of(host->max_slots ? host->max_slots : MAX_RANKS_PER_NODE, host);
    if (mapper->policy.per_node)
        offer->most = offer->free = MIN(offer->most, (uint32_t)mapper->policy.per_node);
}

/* Round the nodes, an application goes on from where the one before it has stopped. */
static void offer_all(const host_mapper_t *mapper, host_offers_t *offers)
{
    size_t first = mapper->policy.by_node ? mapper->placed : 0;
    for (size_t i = 0; i < mapper->pool.count; i++) {
        pool_host_t *host = mapper->pool.hosts[(first + i) % mapper->pool.count];
        add_offer(mapper, offers, host, host->slots);
    }
}

static char *offer_listed(const host_mapper_t *mapper, char *const *lists, host_offers_t *offers)
{
    host_pool_t own = {0};
    char *error = host_pool_add_lists(&own, lists);
    for (size_t i = 0; i < own.count && !error; i++) {
        pool_host_t *host = host_pool_find(&mapper->pool, own.hosts[i]->name);
        if (host)
            add_offer(mapper, offers, host, own.hosts[i]->slots);
        else
            error = mem_format("pmixsim: --host: %s is not in %s", own.hosts[i]->name,
                               mapper->request->hostfile);
    }
    host_pool_release(&own);
    return error;
}

/* Each of these yields how many ranks are still to be placed. */
static uint64_t fill_slots(host_offers_t offers, uint64_t left)
{
    for (size_t i = 0; i < offers.count; i++)
        left -= offers.items[i].share = (uint32_t)MIN(left, offers.items[i].free);
    return left;
}

static uint64_t spread_evenly(host_offers_t offers, uint64_t left, bool past_slots)
{
    size_t *open = mem_array(offers.count, sizeof(size_t)), count = offers.count;
    for (size_t i = 0; i < count; i++)
        open[i] = i;
    while (count && left) {
        size_t kept = 0;
        for (size_t i = 0; i < count && left; i++) {
            host_offer_t *offer = &offers.items[open[i]];
            if (offer->share >= (past_slots ? offer->most : offer->free))
                continue;
            offer->share++;
            left--;
            open[kept++] = open[i];
        }
        count = kept;
    }
    free(open);
    return left;
}

static char *refuse_size(const host_mapper_t *mapper, const mpiexec_app_t *app, uint64_t size,
                         uint64_t room)
{
    bool only_slots_lack = !mapper->policy.oversubscribe && !mapper->policy.per_node;
    return mem_format("pmixsim: not enough slots for %s: it needs %" PRIu64
                      ", and its hosts have %" PRIu64 "%s",
                      app->argv[0], size, room,
                      only_slots_lack ? "; give them more slots, or --oversubscribe" : "");
}

static char *share_out(host_mapper_t *mapper, const mpiexec_app_t *app, host_offers_t offers,
                       uint64_t *size)
{
    uint64_t slots = 0;
    for (size_t i = 0; i < offers.count; i++)
        slots += mapper->policy.per_node ? mapper->policy.per_node : offers.items[i].free;
    *size = app->ranks ? app->ranks : mapper->request->defaults.ranks;
    if (!*size)
        *size = MAX(slots, 1);
    if ((mapper->placed += *size) > MAX_RANKS)
        return mem_format("pmixsim: there are more than %d ranks", MAX_RANKS);
    /* --nodes asks for all of them to be used, as it does of `pmixsim run`. */
    bool evenly = mapper->policy.by_node || (mapper->options->nodes && !mapper->policy.per_node);
    uint64_t left = evenly ? spread_evenly(offers, *size, false) : fill_slots(offers, *size);
    left = spread_evenly(offers, left, true);
    return left ? refuse_size(mapper, app, *size, *size - left) : NULL;
}

static char *place_app(host_mapper_t *mapper, const mpiexec_app_t *app, json_t *object)
{
    host_offers_t offers = {0};
    bytes_t nodes = {0};
    uint64_t size = 0;
    char *error = NULL;
    if (hosts_of(mapper, app))
        error = offer_listed(mapper, hosts_of(mapper, app), &offers);
    else
        offer_all(mapper, &offers);
    if (!error)
        error = share_out(mapper, app, offers, &size);
    for (host_offer_t *offer = offers.items; offer < offers.items + offers.count; offer++) {
        offer->host->used += offer->share;
        if (offer->share)
            bytes_print(&nodes, "%s%s:%u", nodes.size ? "," : "", offer->host->name, offer->share);
    }
    json_object_set_new(object, "ranks", json_integer((json_int_t)size));
    if (nodes.size && mapper->pool.count > 1)
        json_object_set_new(object, "nodes", json_string(nodes.data));
    free(nodes.data);
    free(offers.items);
    return error;
}

/* Named hosts are made for the job, or else are its share of the cluster. */
static void add_named_hosts(const host_mapper_t *mapper, json_t *launch)
{
    bool are_made = !mapper->options->operand_count;
    json_t *nodes = json_array();
    for (size_t i = 0; i < mapper->pool.count; i++) {
        const pool_host_t *host = mapper->pool.hosts[i];
        json_array_append_new(nodes, are_made ? json_pack("{s:s, s:i}", "name", host->name, "slots",
                                                          (int)MAX(host->slots, host->used))
                                              : json_string(host->name));
    }
    json_object_set_new(are_made ? launch : json_object_get(launch, "job"), "nodes", nodes);
}

char *mapper_place(const mpiexec_request_t *request, const options_t *options, json_t *launch)
{
    host_mapper_t mapper = {.request = request, .options = options};
    json_t *job = json_object_get(launch, "job");
    char *error = policy_of(request, &mapper.policy);
    if (!error)
        error = fill_pool(&mapper);
    for (size_t i = 0; i < request->app_count && !error; i++)
        error =
            place_app(&mapper, &request->apps[i], json_array_get(json_object_get(job, "apps"), i));
    if (mapper.names_hosts)
        add_named_hosts(&mapper, launch);
    if (mapper.policy.by_node)
        json_object_set_new(job, "placement", json_string("cyclic"));
    if (mapper.policy.binding)
        json_object_set_new(job, "bind", json_string(mapper.policy.binding));
    if (mapper.policy.oversubscribe)
        json_object_set_new(job, "oversubscribe", json_true());
    host_pool_release(&mapper.pool);
    return error;
}
