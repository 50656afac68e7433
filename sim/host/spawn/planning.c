#include "sim/host/spawn/planning.h"

#include "sim/host/spawn/mapping.h"

#include <stdio.h>
#include <sys/stat.h>

enum { MAX_APPS = 1000 };

static bool runs(const app_t *app, const char *command)
{
    return strcspn(app->command, " ") == strlen(command) &&
           strncmp(app->command, command, strlen(command)) == 0;
}

/* The first job that waits and runs the command, or else any of the scenario's that does. */
static const cluster_job_t *job_running(const cluster_t *cluster, const char *command)
{
    const cluster_job_t *found = NULL;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t app = 0; app < job->app_count; app++)
            if (runs(&job->apps[app], command) && (!found || (job->waits && !found->waits)) &&
                (!job->origin || !job->origin->apps[app].cmd))
                found = job;
    return found;
}

/* The program of the job's first app that runs the command. */
static const char *const *program_for(const cluster_job_t *job, const char *command)
{
    const app_t *app = job->apps;
    while (!runs(app, command))
        app++;
    return app->program;
}

static bool path_is(const char *path, mode_t kind)
{
    struct stat file;
    return stat(path, &file) == 0 && (file.st_mode & S_IFMT) == kind;
}

/* A command without a path is looked for in the prefix, and then in its bin. */
static void apply_prefix(const cluster_t *cluster, pmix_app_t *app, const char *prefix)
{
    for (int in_bin = 0; prefix && !strchr(app->cmd, '/') && in_bin < 2; in_bin++) {
        char *path = mem_format("%s/%s%s", prefix, in_bin ? "bin/" : "", app->cmd);
        bool found = job_running(cluster, path) || path_is(path, S_IFREG);
        free(found ? app->cmd : path);
        app->cmd = found ? path : app->cmd;
    }
}

/* Works out its command, arguments and folder. `*named` is the job that the command names. */
static pmix_status_t resolve_app(const cluster_t *cluster, job_origin_t *origin, size_t index,
                                 const cluster_job_t **named)
{
    pmix_app_t *app = &origin->apps[index];
    if (!app->cmd && app->argv)
        app->cmd = mem_strdup(app->argv[0]);
    if (!app->cmd || !app->cmd[0])
        return PMIX_ERR_JOB_NO_EXE_SPECIFIED;
    if (app->maxprocs < 0)
        return PMIX_ERR_BAD_PARAM;
    if (!PMIx_Argv_count(app->argv))
        PMIx_Argv_append_nosize(&app->argv, app->cmd);
    apply_prefix(cluster, app,
                 infos_string(origin_directives(origin, index, PMIX_PREFIX), PMIX_PREFIX));
    if ((*named = job_running(cluster, app->cmd))) {
        char **program = (char **)program_for(*named, app->cmd);
        free(app->cmd);
        app->cmd = program ? mem_strdup(program[0]) : NULL;
        if (program && (*named)->waits) {
            PMIx_Argv_free(app->argv);
            app->argv = PMIx_Argv_copy(program);
        }
    }
    const char *folder = infos_string(origin_directives(origin, index, PMIX_WDIR), PMIX_WDIR);
    if (folder) {
        free(app->cwd);
        app->cwd = mem_strdup(folder);
    }
    return !app->cwd || path_is(app->cwd, S_IFDIR) ? PMIX_SUCCESS : PMIX_ERR_JOB_WDIR_NOT_FOUND;
}

/* Whether the directives say how many processes an application has. */
static bool is_counted_out(const job_origin_t *origin, size_t app)
{
    const char *map = infos_string(origin_directives(origin, app, PMIX_MAPBY), PMIX_MAPBY);
    return (map && strncasecmp(map, "ppr", strlen("ppr")) == 0) ||
           infos_find(origin_directives(origin, app, PMIX_PPR), PMIX_PPR) ||
           infos_find(origin_directives(origin, app, PMIX_COLOCATE_PROCS), PMIX_COLOCATE_PROCS);
}

static void make_nspace(const cluster_t *cluster, pmix_nspace_t nspace)
{
    uint32_t number = cluster->job_count;
    do
        snprintf(nspace, sizeof(pmix_nspace_t), "spawned.%u", number++);
    while (cluster_job(cluster, nspace));
}

/* The job whose nodes and policies hold where the directives give none. */
static const cluster_job_t *model_for(const cluster_t *cluster, const cluster_job_t *parent,
                                      const cluster_job_t *awaited)
{
    if (awaited)
        return awaited;
    return parent && !parent->tool ? parent : &cluster->daemons;
}

/* The job whose user and session the new one has. */
static const cluster_job_t *owner_for(const cluster_t *cluster, const cluster_job_t *parent,
                                      const cluster_job_t *awaited)
{
    if (parent)
        return parent;
    return awaited ? awaited : cluster->jobs;
}

pmix_status_t planning_complete(const controller_t *controller, const cluster_job_t *parent,
                                job_plan_t *plan)
{
    const cluster_t *cluster = controller->cluster;
    job_origin_t *origin = &plan->origin;
    const cluster_job_t *awaited = NULL, *named;
    if (!origin->app_count)
        return PMIX_ERR_JOB_NO_EXE_SPECIFIED;
    if (origin->app_count > MAX_APPS) {
        plan->limit = "a spawn can have at most 1000 applications";
        return PMIX_ERR_BAD_PARAM;
    }
    for (size_t app = 0; app < origin->app_count; app++) {
        pmix_status_t status = resolve_app(cluster, origin, app, &named);
        if (status != PMIX_SUCCESS)
            return status;
        if (!app && named && named->waits)
            awaited = named;
        if (awaited && app < awaited->app_count && !origin->apps[app].maxprocs &&
            !is_counted_out(origin, app))
            origin->apps[app].maxprocs = (int)awaited->apps[app].size;
    }
    const cluster_job_t *model = model_for(cluster, parent, awaited),
                        *owner = owner_for(cluster, parent, awaited);
    pmix_status_t status = mapping_apply(controller, model, plan);
    if (awaited && awaited->size == plan->size)
        PMIx_Load_nspace(plan->nspace, awaited->nspace);
    else
        make_nspace(cluster, plan->nspace);
    plan->session = owner->session;
    plan->user = (uint32_t)(owner->user - cluster->users);
    plan->aborts = model->aborts || infos_flag(origin->directives, PMIX_ABORT_NON_ZERO_TERM);
    return status;
}
