/* Libraries whose spawns and aborts go wrong only after many calls, past a size, or in one form. */
#include "conformance/tests/mutants/mutant.h"

#define SPAWN_PARAMETERS const pmix_info_t *info, size_t ninfo, const pmix_app_t *apps, size_t napps

enum { FEW = 8, PAGE = 4096 };

/* A copy of the first application that has at most `count` variables of at most `length` bytes. */
static pmix_app_t *with_less_environment(const pmix_app_t *app, size_t count, size_t length)
{
    pmix_app_t *copy = memcpy(mutant_keep(sizeof(*app)), app, sizeof(*app));
    copy->env = mutant_keep((count + 1) * sizeof(char *));
    for (size_t i = 0; i < count && app->env && app->env[i]; i++)
        copy->env[i] = strncpy(mutant_keep(length + 1), app->env[i], length);
    return copy;
}

static pmix_status_t spawn_with_few_variables(SPAWN_PARAMETERS, char *nspace)
{
    return real_api.PMIx_Spawn(info, ninfo, with_less_environment(apps, UINT8_MAX, PAGE), 1,
                               nspace);
}

DEEP_MUTANT(spawn_passes_255_variables, "spawn.many-variables/blocking")
{
    api->PMIx_Spawn = spawn_with_few_variables;
}

static pmix_status_t spawn_nb_with_short_variables(SPAWN_PARAMETERS, pmix_spawn_cbfunc_t cbfunc,
                                                   void *cbdata)
{
    return real_api.PMIx_Spawn_nb(info, ninfo, with_less_environment(apps, FEW, UINT16_MAX), 1,
                                  cbfunc, cbdata);
}

DEEP_MUTANT(nonblocking_spawn_cuts_a_long_variable, "spawn.long-variables/65537")
{
    api->PMIx_Spawn_nb = spawn_nb_with_short_variables;
}

typedef struct {
    unsigned spawns;
    pmix_nspace_t last;
} spawns_t;

static pmix_status_t spawn_until_a_limit(SPAWN_PARAMETERS, char *nspace)
{
    spawns_t *history = MUTANT_STATE(spawns_t);
    pmix_status_t status = real_api.PMIx_Spawn(info, ninfo, apps, napps, nspace);
    if (++history->spawns > FEW)
        PMIx_Load_nspace(nspace, history->last);
    else
        PMIx_Load_nspace(history->last, nspace);
    return status;
}

DEEP_MUTANT(ninth_spawn_names_the_eighth_job, "spawn.rounds/blocking")
{
    api->PMIx_Spawn = spawn_until_a_limit;
}

static pmix_status_t spawn_keeping_its_folder(SPAWN_PARAMETERS, char *nspace)
{
    char **folder = MUTANT_STATE(char *);
    pmix_app_t app = *apps;
    if (app.cwd)
        *folder = strcpy(mutant_keep(strlen(app.cwd) + 1), app.cwd);
    app.cwd = *folder;
    return real_api.PMIx_Spawn(info, ninfo, &app, 1, nspace);
}

DEEP_MUTANT(spawn_keeps_the_last_folder, "spawn.nothing-inherited/blocking")
{
    api->PMIx_Spawn = spawn_keeping_its_folder;
}

static pmix_status_t abort_with_a_page(int status, const char *msg, pmix_proc_t *procs,
                                       size_t nprocs)
{
    return real_api.PMIx_Abort(status, msg ? strncpy(mutant_keep(PAGE), msg, PAGE - 1) : NULL,
                               procs, nprocs);
}

DEEP_MUTANT(abort_cuts_a_long_message, "abort.long-message/4097")
{
    api->PMIx_Abort = abort_with_a_page;
}

static pmix_status_t abort_of_few(int status, const char *msg, pmix_proc_t *procs, size_t nprocs)
{
    return real_api.PMIx_Abort(status, msg, procs, nprocs < FEW ? nprocs : FEW);
}

DEEP_MUTANT(abort_takes_eight_targets, "abort.many-targets")
{
    api->PMIx_Abort = abort_of_few;
}
