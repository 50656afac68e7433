/* The section `jobs`. */
#include "sim/scenario/sections/section.h"

#include <ctype.h>

/* Each job has a table over all nodes, and is registered on each. */
enum { MAX_JOBS_TIMES_NODES = 2000000 };

enum { CLUSTER_COST = 2048 }; /* bytes, for the least scenario */

static const char *load_namespace(loader_t *loader, const ynode_t *node)
{
    const char *name = yaml_text(loader, node, "");
    if (!name[0] || strlen(name) > PMIX_MAX_NSLEN)
        loader_fail(loader, node, "a namespace has 1 to %d characters", PMIX_MAX_NSLEN);
    for (const char *at = name; *at; at++)
        if (iscntrl((unsigned char)*at) || strchr(":, ", *at))
            loader_fail(loader, node,
                        "a namespace cannot hold a colon, a comma, a space or a control character");
    if (strcmp(name, HOST_NSPACE) == 0)
        loader_fail(loader, node, "\"%s\" is the namespace of the host's own daemons", name);
    return name;
}

static const char *const failure_policies[] = {"continue", "abort", NULL};
static const char *const placements[] = {[PLACE_BLOCK] = "block", [PLACE_CYCLIC] = "cyclic", NULL};

static const char *const bindings[] = {
    [BIND_CORE] = "core", [BIND_PU] = "pu", [BIND_PACKAGE] = "package", [BIND_NONE] = "none", NULL};

const yfield_t job_fields[] = {FIELD("namespace"),
                               FIELD("ranks"),
                               FIELD("user"),
                               FIELD("nodes"),
                               FIELD("session"),
                               FIELD_OF("apps", app_fields),
                               FIELD("command"),
                               FIELD_AMONG("placement", placements),
                               FIELD_AMONG("bind", bindings),
                               FIELD("init"),
                               FIELD("program"),
                               FIELD("env"),
                               FIELD("wdir"),
                               FIELD("oversubscribe"),
                               FIELD("spawned"),
                               FIELD("allow_unreached"),
                               FIELD("tool"),
                               FIELD_AMONG("on_failure", failure_policies),
                               FIELD("note"),
                               {0}};

static void load_job(loader_t *loader, const ynode_t *entry, cluster_t *cluster, cluster_job_t *job)
{
    yaml_form(loader, entry, job_fields);
    const ynode_t *name = yaml_need(loader, entry, "namespace");
    job->nspace = load_namespace(loader, name);
    if (map_put(&cluster->jobs_by_name, TEXT_KEY(job->nspace), job))
        loader_fail(loader, name, "namespace \"%s\" is repeated", job->nspace);
    job->user = load_user_name(loader, yaml_get(entry, "user"), cluster);
    job->session = (uint32_t)yaml_integer(loader, yaml_get(entry, "session"), 0, UINT32_MAX - 1, 1);
    job->placement =
        yaml_choice(loader, yaml_get(entry, "placement"), "placement", placements, PLACE_BLOCK);
    job->binding = yaml_choice(loader, yaml_get(entry, "bind"), "binding", bindings, BIND_CORE);
    job->init = yaml_bool(loader, yaml_get(entry, "init"), true);
    job->waits = job->spawned = yaml_bool(loader, yaml_get(entry, "spawned"), false);
    job->allows_unreached = yaml_bool(loader, yaml_get(entry, "allow_unreached"), false);
    job->tool = yaml_bool(loader, yaml_get(entry, "tool"), false);
    job->aborts = yaml_choice(loader, yaml_get(entry, "on_failure"), "answer to a failure",
                              failure_policies, 0);
    job->oversubscribes = yaml_bool(loader, yaml_get(entry, "oversubscribe"), false);
    load_apps(loader, entry, job);
    job->first_process = cluster->process_count;
    if ((cluster->process_count += job->size) > MAX_RANKS)
        loader_fail(loader, entry, "there are more than %d ranks", MAX_RANKS);
    for (const cluster_job_t *other = cluster->jobs; other < job; other++)
        job->first_global_rank +=
            other->session == job->session && !other->spawned && !other->tool ? other->size : 0;
    load_placement(loader, entry, cluster, job);
}

static void describe_daemons(loader_t *loader, cluster_t *cluster)
{
    static const user_t root = {"root", 0, 0};
    uint32_t *nodes = LOADER_NEW(loader, uint32_t, cluster->node_count);
    for (uint32_t node = 0; node < cluster->node_count; node++)
        nodes[node] = node;
    cluster->daemons = (cluster_job_t){.nspace = HOST_NSPACE,
                                       .index = NOWHERE,
                                       .size = cluster->node_count,
                                       .first_process = FIRST_DAEMON,
                                       .user = &root,
                                       .nodes = nodes,
                                       .node_count = cluster->node_count,
                                       .used_nodes = cluster->node_count,
                                       .places = nodes};
}

void load_jobs(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    size_t count = yaml_count(node);
    if (!count || count > MAX_JOBS)
        loader_fail(loader, node, "there must be 1 to %d jobs", MAX_JOBS);
    if (count * cluster->node_count > MAX_JOBS_TIMES_NODES)
        loader_fail(loader, node, "jobs times nodes may be at most %d", MAX_JOBS_TIMES_NODES);
    loader_charge(loader, node, CLUSTER_COST + count * cluster->node_count * 3 * sizeof(uint32_t));
    cluster->jobs = LOADER_NEW(loader, cluster_job_t, count);
    loader_own_map(loader, &cluster->jobs_by_name);
    describe_daemons(loader, cluster);
    for (; cluster->job_count < count; cluster->job_count++) {
        cluster->jobs[cluster->job_count].index = cluster->job_count;
        load_job(loader, yaml_at(node, cluster->job_count), cluster,
                 &cluster->jobs[cluster->job_count]);
    }
}
