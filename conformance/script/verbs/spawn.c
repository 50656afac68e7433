/* Verbs that spawn and abort processes, and those that show what a process was started with. */
#include "conformance/script/verb.h"

enum { DEFAULT_ABORT_STATUS = 1 };

static void observe_nspace(observation_t *observation, const char *nspace)
{
    if (nspace && nspace[0])
        PMIx_Value_load(&observation->value, nspace, PMIX_STRING);
}

static pmix_status_t spawn(act_t *act)
{
    size_t count;
    pmix_nspace_t nspace = "";
    const pmix_app_t *apps = act_array(act, 0, &count);
    infos_t info = act_infos(act, 1);
    pmix_status_t status = act->api->PMIx_Spawn(info.items, info.count, apps, count, nspace);
    if (status == PMIX_SUCCESS)
        observe_nspace(act->observation, nspace);
    return status;
}

static void spawned(pmix_status_t status, pmix_nspace_t nspace, void *cbdata)
{
    observation_t *observation = pending_open(cbdata);
    if (!observation)
        return;
    if (status == PMIX_SUCCESS)
        observe_nspace(observation, nspace);
    pending_close(cbdata, status);
}

static pmix_status_t spawn_nb(act_t *act)
{
    size_t count;
    const pmix_app_t *apps = act_array(act, 0, &count);
    infos_t info = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending,
        act->api->PMIx_Spawn_nb(info.items, info.count, apps, count, spawned, pending));
}

static pmix_status_t abort_processes(act_t *act)
{
    size_t count;
    pmix_proc_t *procs = act_array(act, 2, &count);
    return act->api->PMIx_Abort((int)act_integer(act, 0, DEFAULT_ABORT_STATUS), act_string(act, 1),
                                procs, count);
}

static pmix_status_t observe_text(act_t *act, const char *text)
{
    return text ? PMIx_Value_load(&act->observation->value, text, PMIX_STRING) : PMIX_ERR_NOT_FOUND;
}

static pmix_status_t get_variable(act_t *act)
{
    return observe_text(act, act->executor->ops->variable(act_string(act, 0)));
}

static pmix_status_t get_folder(act_t *act)
{
    char *folder = act->executor->ops->folder();
    pmix_status_t status = observe_text(act, folder);
    free(folder);
    return status;
}

#define SPAWN_PARAMS NEEDED("apps", PARAM_ARRAY, PMIX_APP), INFO_PARAM

VERB(spawn, PMIx_Spawn, spawn, VERB_OPTIONAL, "spawn", YIELDS(YIELD_VALUE), SPAWN_PARAMS);
VERB(spawn_nb, PMIx_Spawn_nb, spawn_nb, VERB_OPTIONAL, "spawn", YIELDS(YIELD_VALUE), SPAWN_PARAMS);
VERB(abort, PMIx_Abort, abort_processes, VERB_OPTIONAL, "abort", STATUS_ONLY,
     PARAM_OR("status", PMIX_INT, DEFAULT_ABORT_STATUS), PARAM("msg", PARAM_VALUE, PMIX_STRING),
     PARAM("procs", PARAM_ARRAY, PMIX_PROC));
/* What a process was started with. They make no PMIx call. */
VERB(getenv, PMIx_Init, get_variable, 0, NULL, YIELDS(YIELD_VALUE),
     NEEDED("name", PARAM_VALUE, PMIX_STRING));
VERB(getcwd, PMIx_Init, get_folder, 0, NULL, YIELDS(YIELD_VALUE), {0});
