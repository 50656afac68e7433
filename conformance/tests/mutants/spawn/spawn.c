/* Mutants of PMIx_Spawn. */
#include "conformance/tests/mutants/mutant.h"

typedef void change_fn(pmix_app_t *app);

static change_fn *change;
static const char *dropped;

static pmix_status_t host_alters(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                 const pmix_app_t *apps, size_t napps, pmix_spawn_cbfunc_t cbfunc,
                                 void *cbdata)
{
    pmix_app_t *altered = memcpy(mutant_keep(napps * sizeof(*apps)), apps, napps * sizeof(*apps));
    infos_t kept = mutant_without(info, ninfo, dropped);
    for (size_t i = 0; change && i < napps; i++)
        change(&altered[i]);
    return real_host.spawn(proc, kept.items, kept.count, altered, napps, cbfunc, cbdata);
}

/* The host is given the request without one directive of the job, and with each application
 * changed. */
#define ALTERING(name, cases, key, how)                                                            \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        dropped = (key);                                                                           \
        change = (how);                                                                            \
        host->spawn = host_alters;                                                                 \
    }

static void drop_environment(pmix_app_t *app)
{
    app->env = NULL;
}

static void drop_folder(pmix_app_t *app)
{
    app->cwd = NULL;
}

static void drop_directives(pmix_app_t *app)
{
    app->ninfo = 0;
}

static void start_one(pmix_app_t *app)
{
    app->maxprocs = 1;
}

ALTERING(spawn_drops_environment, "spawn.env", "", drop_environment)
ALTERING(spawn_drops_folder, "spawn.cwd", "", drop_folder)
ALTERING(spawn_drops_app_directives, "spawn.app-directives", "", drop_directives)
ALTERING(spawn_ignores_maxprocs, "spawn.maxprocs", "", start_one)
ALTERING(spawn_ignores_wdir, "spawn.wdir", PMIX_WDIR, NULL)
ALTERING(spawn_ignores_host, "spawn.host", PMIX_HOST, NULL)
ALTERING(spawn_ignores_hostfile, "spawn.hostfile", PMIX_HOSTFILE, NULL)
ALTERING(spawn_ignores_prefix, "spawn.prefix", PMIX_PREFIX, NULL)
ALTERING(spawn_hides_the_user, "spawn.user-ids", PMIX_USERID, NULL)
ALTERING(spawn_hides_the_parent, "spawn.origin-passed", PMIX_PARENT_ID, NULL)
ALTERING(spawn_never_notifies, "spawn.notify-completion", PMIX_NOTIFY_COMPLETION, NULL)
ALTERING(spawn_ignores_job_timeout, "spawn.job-timeout", PMIX_JOB_TIMEOUT, NULL)

static pmix_status_t spawn_unnamed(const pmix_info_t *info, size_t ninfo, const pmix_app_t *apps,
                                   size_t napps, pmix_nspace_t nspace)
{
    return PMIx_Spawn(info, ninfo, apps, napps, NULL);
}

MUTANT(spawn_keeps_the_namespace, "spawn.namespace")
{
    api->PMIx_Spawn = spawn_unnamed;
}

static pmix_status_t spawn_hiding_errors(const pmix_info_t *info, size_t ninfo,
                                         const pmix_app_t *apps, size_t napps, pmix_nspace_t nspace)
{
    PMIx_Spawn(info, ninfo, apps, napps, nspace);
    return PMIX_SUCCESS;
}

MUTANT(spawn_hides_failure, "spawn.failure-passed")
{
    api->PMIx_Spawn = spawn_hiding_errors;
}

static pmix_status_t host_starts_first(const pmix_proc_t *proc, const pmix_info_t *info,
                                       size_t ninfo, const pmix_app_t *apps, size_t napps,
                                       pmix_spawn_cbfunc_t cbfunc, void *cbdata)
{
    return real_host.spawn(proc, info, ninfo, apps, 1, cbfunc, cbdata);
}

MUTANT(spawn_starts_one_application, "spawn.applications")
{
    host->spawn = host_starts_first;
}
