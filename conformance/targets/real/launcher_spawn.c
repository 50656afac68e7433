/* Spawning under a launcher, which knows nothing of the scenario's commands: the helper program is
 * asked for in their place, and the job takes steps once all its ranks have connected. */
#include "conformance/targets/link/wrap.h"
#include "conformance/targets/real/real_run.h"

static void release_words(void *words)
{
    PMIx_Argv_free(words);
}

const char *const *real_run_keep_words(real_run_t *run, char **words)
{
    return loader_own(&run->memory, release_words, (void *)words);
}

const char *const *real_run_rank_command(real_run_t *run, const cluster_job_t *job)
{
    const char *library = run->target->options.client_library;
    const char *const words[] = {run->target->helper,
                                 "rank",
                                 run->listener->address,
                                 run->listener->token,
                                 loader_format(&run->memory, "%u", job->index),
                                 profile_name(run->trial->profile),
                                 library ? library : "libpmix.so.2",
                                 NULL};
    return real_run_keep_words(run, wrap_command(run->target->options.wrap, words));
}

static bool runs(const cluster_job_t *job, const pmix_app_t *app)
{
    const char *command = !app->cmd && app->argv ? app->argv[0] : app->cmd;
    return command && strcmp(job->apps->command, command) == 0;
}

static bool names_hosts(infos_t directives)
{
    return infos_find(directives, PMIX_HOST) || infos_find(directives, PMIX_HOSTFILE);
}

/* The first job that waits and that the application runs, or else any that it runs. */
static cluster_job_t *job_for(const cluster_t *cluster, const pmix_app_t *app)
{
    cluster_job_t *found = NULL;
    for (cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (runs(job, app) && (!found || (job->waits && !found->waits)))
            found = job;
    return found;
}

void real_run_redirect_spawn(real_run_t *run, real_rank_t *parent, const pmix_value_t *argument)
{
    size_t count;
    pmix_app_t *apps = value_array(argument, PMIX_APP, &count);
    cluster_job_t *job = parent->spawning = job_for(run->cluster, apps);
    infos_t directives = infos_in(&parent->arguments[1]);
    bool hosts_named = names_hosts(directives);
    int64_t size = 0;
    /* A launcher may end ranks for a launch that fails, and must for a time limit. */
    run->faulted |= !job || infos_find(directives, PMIX_JOB_TIMEOUT);
    if (!job)
        return;
    for (pmix_app_t *app = apps; app < apps + count; app++) {
        infos_t own = INFOS(app->info, app->ninfo);
        bool unsized = count == 1 && !app->maxprocs;
        /* How many daemons a debugger gets, and where, is for the launcher to work out. */
        bool daemons = infos_find(own, PMIX_DEBUGGER_DAEMONS);
        size += unsized ? (int)job->size : app->maxprocs;
        if (unsized && !daemons)
            app->maxprocs = (int)job->size;
        hosts_named |= daemons || names_hosts(own);
        run->faulted |= !runs(job, app);
        if (!runs(job, app))
            continue;
        PMIx_Argv_free(app->argv);
        app->argv = PMIx_Argv_copy((char **)real_run_rank_command(run, job));
        char *command = app->cmd ? mem_strdup(app->argv[0]) : NULL;
        free(app->cmd);
        app->cmd = command;
    }
    if (!job->waits || size != job->size)
        real_run_stop(
            run, VERDICT_SKIP,
            mem_strdup("a launcher can spawn a job only once, and at the size described"));
    job->waits = false;
    run->ranks[job->first_process].hosts_named = hosts_named;
}

void real_run_spawn_returned(real_run_t *run, real_rank_t *parent, const observation_t *observation)
{
    cluster_job_t *job = parent->spawning;
    parent->spawning = NULL;
    job->waits = observation->status != PMIX_SUCCESS;
    run->faulted |= job->waits;
    if (observation->value.type == PMIX_STRING && !aliases_real(&run->aliases, job->nspace))
        aliases_add(&run->aliases, job->nspace, observation->value.data.string);
}

void real_run_spawned_rank_connected(real_run_t *run, const cluster_job_t *job)
{
    const real_rank_t *ranks = &run->ranks[job->first_process];
    bool fits = true;
    for (uint32_t rank = 0; rank < job->size; rank++) {
        const char *host =
            aliases_real(&run->aliases, run->cluster->nodes[job_node_of(job, rank)].name);
        if (!ranks[rank].connection)
            return;
        fits &= ranks->hosts_named || (host && strcmp(host, ranks[rank].hostname) == 0);
    }
    if (fits)
        step_runner_spawned(run->runner, job);
    else
        real_run_stop(run, VERDICT_SKIP,
                      mem_strdup("the launcher placed the spawned ranks otherwise than it needs"));
}
