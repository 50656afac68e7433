/* pmixsim.h: a world that the caller's own thread drives. */
#include "sim/cluster/hostlist.h"
#include "sim/include/pmixsim.h"
#include "sim/scenario/scenario.h"
#include "sim/world/process.h"

/* Keeps the clock far from wrapping round. */
#define LONGEST_DELAY (UINT64_C(1) << 52)

struct pmixsim {
    scenarios_t *scenarios;
    world_t *world;
    pmix_server_module_t host;
    node_host_t *node_hosts; /* by node */
};

/* This and the next return NULL, or what is wrong. */
static char *set_node_hosts(pmixsim_t *sim, const char *option, const char *list, node_host_t host)
{
    const cluster_t *cluster = &sim->scenarios->items[0]->cluster;
    char **names = NULL, *error = NULL;
    size_t count = 0;
    const char *fault = list ? hostlist_expand(list, MAX_NODES, &names, &count) : NULL;
    if (fault)
        error = mem_format("%s: %s", option, fault);
    for (size_t i = 0; i < count; i++) {
        uint32_t node = cluster_node(cluster, names[i]);
        if (node != NOWHERE)
            sim->node_hosts[node] = host;
        else if (!error)
            error = mem_format("%s: there is no node \"%s\"", option, names[i]);
        free(names[i]);
    }
    free(names);
    return error;
}

static char *start_world(pmixsim_t *sim, const char *name, const pmixsim_options_t *options)
{
    if (the_world)
        return mem_strdup(the_world->options.singleton
                              ? "an earlier PMIx call has made this program a job of its own"
                              : "another simulation exists; destroy it first");
    if (sim->scenarios->count != 1)
        return mem_format("%s: it has %zu scenarios, not one", name, sim->scenarios->count);
    const scenario_t *scenario = sim->scenarios->items[0];
    profile_t profile = scenario->has_profile ? scenario->profile : PROFILE_MANUAL;
    if (options->profile && !profile_named(options->profile, &profile))
        return mem_format("profile: \"%s\" is not manual, standard or openpmix", options->profile);
    if (options->host_nodes && !options->host)
        return mem_strdup("host_nodes: there is no `host` to put there");

    sim->node_hosts = mem_array(scenario->cluster.node_count, sizeof(node_host_t));
    if (options->host)
        sim->host = *options->host;
    for (uint32_t i = 0; options->host && !options->host_nodes && i < scenario->cluster.node_count;
         i++)
        sim->node_hosts[i].module = &sim->host;
    char *error =
        set_node_hosts(sim, "host_nodes", options->host_nodes, (node_host_t){.module = &sim->host});
    if (!error)
        error = set_node_hosts(sim, "bare_nodes", options->bare_nodes, (node_host_t){.bare = true});
    if (error)
        return error;
    /* A stack each, since a test shares pointers to its functions' locals. */
    sim->world = world_new(&(world_options_t){.cluster = &scenario->cluster,
                                              .profile = profile,
                                              .seed = options->seed,
                                              .trace = options->trace,
                                              .plain_stacks = true,
                                              .node_hosts = sim->node_hosts});
    return NULL;
}

typedef enum { FROM_FILE, FROM_TEXT } scenario_source_t;

static pmixsim_t *create(scenario_source_t origin, const char *source,
                         const pmixsim_options_t *options, char **error)
{
    const char *name = origin == FROM_FILE ? source : "(text)";
    char *message = NULL;
    pmixsim_t *sim = NEW(pmixsim_t);
    if (!source)
        message = mem_strdup("no scenario was given");
    else if (origin == FROM_FILE)
        sim->scenarios = scenarios_load(source, NULL, &message);
    else
        sim->scenarios = scenarios_parse(name, source, NULL, &message);
    if (sim->scenarios)
        message = start_world(sim, name, options ? options : &(pmixsim_options_t){0});
    if (error)
        *error = message;
    else
        free(message);
    if (sim->world)
        return sim;
    pmixsim_destroy(sim);
    return NULL;
}

pmixsim_t *pmixsim_load(const char *path, const pmixsim_options_t *options, char **error)
{
    return create(FROM_FILE, path, options, error);
}

pmixsim_t *pmixsim_parse(const char *yaml, const pmixsim_options_t *options, char **error)
{
    return create(FROM_TEXT, yaml, options, error);
}

void pmixsim_destroy(pmixsim_t *sim)
{
    if (!sim)
        return;
    world_free(sim->world);
    scenarios_free(sim->scenarios);
    free(sim->node_hosts);
    free(sim);
}

static uint32_t process_named(const cluster_t *cluster, const char *who)
{
    const char *colon = strrchr(who, ':');
    if (!colon) {
        uint32_t node = cluster_node(cluster, who);
        return node == NOWHERE ? NOWHERE : FIRST_DAEMON + node;
    }
    char *nspace = mem_format("%.*s", (int)(colon - who), who), *end;
    const cluster_job_t *job = cluster_job(cluster, nspace);
    unsigned long rank = strtoul(colon + 1, &end, 10);
    free(nspace);
    if (!job || job->waits || end == colon + 1 || *end || rank >= job->size)
        return NOWHERE;
    return job->first_process + (uint32_t)rank;
}

static pmix_status_t find(pmixsim_t *sim, const char *who, uint32_t *process)
{
    if (!sim || !who)
        return PMIX_ERR_BAD_PARAM;
    *process = process_named(sim->world->cluster, who);
    if (*process == NOWHERE)
        return PMIX_ERR_NOT_FOUND;
    return world_process(sim->world, *process)->actor.closed ? PMIX_ERR_UNREACH : PMIX_SUCCESS;
}

pmix_status_t pmixsim_act_as(pmixsim_t *sim, const char *who)
{
    uint32_t process;
    pmix_status_t status = find(sim, who, &process);
    if (status == PMIX_SUCCESS)
        sim->world->external_caller = world_process(sim->world, process);
    return status;
}

pmix_status_t pmixsim_start(pmixsim_t *sim, const char *who, pmixsim_work_t *work, void *argument)
{
    uint32_t process;
    pmix_status_t status = work ? find(sim, who, &process) : PMIX_ERR_BAD_PARAM;
    if (status != PMIX_SUCCESS)
        return status;
    if (world_process(sim->world, process)->actor.main)
        return PMIX_ERR_RESOURCE_BUSY;
    world_run_as(sim->world, process, work, argument);
    return PMIX_SUCCESS;
}

pmix_status_t pmixsim_end(pmixsim_t *sim, const char *who, int signal)
{
    uint32_t process;
    pmix_status_t status = find(sim, who, &process);
    if (status != PMIX_SUCCESS)
        return status;
    /* Its library would go from under the callback. */
    if (port_on_progress_engine() && world_process(sim->world, process) == sim_process_current())
        return PMIX_ERR_WOULD_BLOCK;
    if (process >= FIRST_DAEMON)
        world_lose_node(sim->world, process - FIRST_DAEMON, true);
    else
        world_end_process(sim->world, process, 0, signal);
    return PMIX_SUCCESS;
}

pmix_status_t pmixsim_launch(pmixsim_t *sim, const char *who, char **environment)
{
    uint32_t process;
    pmix_status_t status = find(sim, who, &process);
    if (status != PMIX_SUCCESS)
        return status;
    sim_process_t *sim_process = world_process(sim->world, process);
    if (process >= FIRST_DAEMON || !sim->node_hosts[sim_process_node(sim_process)].bare)
        return PMIX_ERR_BAD_PARAM;
    sim_process_set_environment(sim_process, PMIx_Argv_copy(environment));
    return PMIX_SUCCESS;
}

static void wake(void *flag)
{
    port_raise(flag);
}

pmix_status_t pmixsim_advance(pmixsim_t *sim, uint64_t microseconds)
{
    if (!sim || microseconds > LONGEST_DELAY)
        return PMIX_ERR_BAD_PARAM;
    engine_t *engine = sim->world->engine;
    if (port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    if (!engine_thread(engine)) {
        engine_run(engine, engine_now(engine) + microseconds);
        return PMIX_SUCCESS;
    }
    /* The driver keeps the time, since the sleeper's own progress may be stopped. */
    port_flag_t flag = {0};
    event_t *alarm =
        engine_after(engine, world_driver(sim->world), microseconds, wake, NULL, &flag);
    if (port_wait(&flag, __func__))
        return PMIX_SUCCESS;
    if (!flag.raised && !sim->world->ending)
        engine_cancel(alarm);
    return PMIX_ERR_UNREACH;
}

uint64_t pmixsim_now(const pmixsim_t *sim)
{
    return engine_now(sim->world->engine);
}

void pmixsim_after(pmixsim_t *sim, uint64_t microseconds, pmixsim_work_t *work, void *argument)
{
    port_after(microseconds < LONGEST_DELAY ? microseconds : LONGEST_DELAY, work, NULL, argument);
}

const char *pmixsim_node(const pmixsim_t *sim)
{
    return port_hostname();
}

pmix_server_module_t pmixsim_default_host(void)
{
    return daemon_module(0);
}
