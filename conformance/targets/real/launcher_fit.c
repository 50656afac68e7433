/* What a launcher cannot be made to arrange. A scenario that needs it is skipped, since its failure
 * would be ours. */
#include "conformance/script/verb.h"
#include "conformance/targets/real/launcher.h"
#include "sim/host/tool/tool.h"

const cluster_job_t *launched_job(const scenario_t *scenario, size_t n)
{
    const cluster_t *cluster = &scenario->cluster;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (!job->spawned && !launcher_is_direct(scenario, job) && n-- == 0)
            return job;
    return NULL;
}

static bool has_empty_node(const scenario_t *scenario)
{
    const cluster_t *cluster = &scenario->cluster;
    bool found = false;
    for (uint32_t node = 0; node < cluster->node_count; node++)
        found |= !cluster->nodes[node].rank_count;
    return found;
}

bool launcher_needs_server(const scenario_t *scenario)
{
    return launched_job(scenario, 1) || cluster_has_tools(&scenario->cluster) ||
           has_empty_node(scenario);
}

typedef bool step_test_fn(const step_t *step);

static bool has_step(const sequence_t *sequence, step_test_fn *test)
{
    for (const step_t *step = sequence->items; step < sequence->items + sequence->count; step++) {
        if (step->kind == STEP_CALL && test(step))
            return true;
        for (size_t i = 0; i < step->sequence_count; i++)
            if (has_step(&step->sequences[i], test))
                return true;
    }
    return false;
}

/* What a C function asks for cannot be seen. */
static bool may_ask_scheduler(const step_t *step)
{
    const char *slot = VERB_OF(step->verb)->upcall;
    return strcmp(step->verb->name, "c") == 0 ||
           (slot && (strcmp(slot, "allocate") == 0 || strcmp(slot, "session_control") == 0));
}

static bool reads_input(const step_t *step)
{
    return strcmp(step->verb->name, "read_input") == 0;
}

static const char *apps_skip_reason(const commands_t *commands, const cluster_job_t *job)
{
    if (job->program)
        return job->spawned ? "a program that is spawned can be watched only under --library"
                            : NULL;
    for (const app_t *app = job->apps; app < job->apps + job->app_count; app++)
        if (strcmp(app->command, job->nspace) != 0)
            return "it needs particular applications";
    if (job->app_count > 1 && (job->spawned || !commands->takes_apps))
        return "it needs particular applications";
    return NULL;
}

static const char *job_skip_reason(const real_options_t *options, const scenario_t *scenario,
                                   const cluster_job_t *job)
{
    if (job->tool && (job->spawned || job->program))
        return "a tool that is spawned, or is a program, can be started only under --library";
    if (job->tool && (job->used_nodes > 1 || job_node_of(job, 0) != 0))
        return "a tool can reach only the launcher's server on the first node";
    if (launcher_is_direct(scenario, job) && options->listen)
        return "its tools or servers cannot be kept to the run's folder under --listen";
    if (job->session != 1)
        return "a launcher's jobs are all in one session, which it numbers";
    if (job->user != scenario->cluster.users || strcmp(job->user->name, "user") != 0)
        return "a launcher's jobs all run as the real user";
    return job->binding == BIND_CORE ? NULL : "it needs a particular binding";
}

static const char *nodes_skip_reason(const real_options_t *options, const scenario_t *scenario)
{
    const cluster_t *cluster = &scenario->cluster;
    char **hosts = launcher_hosts(options, cluster);
    uint32_t host_count = (uint32_t)PMIx_Argv_count(hosts);
    PMIx_Argv_free(hosts);
    for (uint32_t node = 0; node < cluster->node_count; node++)
        if (cluster->nodes[node].kind->described)
            return "it needs particular nodes";
    if (host_count && host_count < cluster->node_count)
        return "it has more nodes than --hosts names";
    if (cluster->node_count == 1 || !has_empty_node(scenario))
        return NULL;
    /* Under our host, such nodes are the ones that the scheduler has to give. */
    if (has_step(&scenario->steps, may_ask_scheduler))
        return "it needs spare nodes, which a launcher's scheduler cannot be given";
    return host_count && launcher_commands(options).server
               ? NULL
               : "it has a node without ranks, which needs --hosts and a server (--dvm)";
}

const char *launcher_skip_reason(const real_options_t *options, const scenario_t *scenario)
{
    const cluster_t *cluster = &scenario->cluster;
    commands_t commands = launcher_commands(options);
    if (scenario->watches_upcalls)
        return "it looks at what the library passes to its host, which only --library shows";
    if (scenario->directs_host)
        return "it acts on the host, which only --library allows";
    if (scenario->describes_resources)
        return "it describes a host or resources that a launcher cannot be given";
    const char *reason = nodes_skip_reason(options, scenario);
    for (uint32_t job = 0; job < cluster->job_count && !reason; job++)
        if (!(reason = job_skip_reason(options, scenario, &cluster->jobs[job])))
            reason = apps_skip_reason(&commands, &cluster->jobs[job]);
    if (reason)
        return reason;
    if (cluster_has_tools(cluster) && !commands.server)
        return "it has a tool, which needs a server to connect to (--dvm)";
    if (launcher_needs_server(scenario) && !commands.server)
        return "it has several jobs, which need a server to share (--dvm)";
    if (launched_job(scenario, 0) && !commands.keeping_input &&
        has_step(&scenario->steps, reads_input))
        return "it needs the launcher to keep its ranks' input open";
    return NULL;
}

static bool names_tool(const cluster_t *cluster, const pmix_value_t *argument)
{
    size_t count;
    const pmix_proc_t *procs = value_array(argument, PMIX_PROC, &count);
    for (size_t i = 0; i < count; i++) {
        const cluster_job_t *job = cluster_job(cluster, procs[i].nspace);
        if (job && job->tool)
            return true;
    }
    return false;
}

const char *launcher_call_skip_reason(real_run_t *run, uint32_t process, const verb_spec_t *verb,
                                      const pmix_value_t *arguments)
{
    const cluster_job_t *job = cluster_job_of(run->cluster, process);
    real_rank_t *rank = &run->ranks[process];
    if ((strcmp(verb->name, "iof_pull") == 0 || strcmp(verb->name, "iof_push") == 0) &&
        names_tool(run->cluster, &arguments[0]))
        return "it needs a tool's own streams, which only our host forwards";
    rank->has_environment |= strcmp(verb->name, "environment") == 0;
    if (strcmp(verb->name, "init") == 0 && launcher_is_direct(run->scenario, job) && !job->tool &&
        !rank->has_environment)
        return "beside a process that plays the host, a launcher's client needs `init: true`";
    return NULL;
}
