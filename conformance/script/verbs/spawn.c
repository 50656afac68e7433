/* Verbs that start, join, find and end processes. */
#include "conformance/script/verb.h"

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

static pmix_status_t join(act_t *act, __typeof__(PMIx_Connect) *function)
{
    size_t count;
    const pmix_proc_t *procs = act_array(act, 0, &count);
    infos_t info = act_infos(act, 1);
    return function(procs, count, info.items, info.count);
}

static pmix_status_t join_nb(act_t *act, __typeof__(PMIx_Connect_nb) *function)
{
    size_t count;
    const pmix_proc_t *procs = act_array(act, 0, &count);
    infos_t info = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         function(procs, count, info.items, info.count, pending_op, pending));
}

static pmix_status_t tie(act_t *act)
{
    return join(act, act->api->PMIx_Connect);
}

static pmix_status_t tie_nb(act_t *act)
{
    return join_nb(act, act->api->PMIx_Connect_nb);
}

static pmix_status_t untie(act_t *act)
{
    return join(act, act->api->PMIx_Disconnect);
}

static pmix_status_t untie_nb(act_t *act)
{
    return join_nb(act, act->api->PMIx_Disconnect_nb);
}

static pmix_status_t abort_processes(act_t *act)
{
    size_t count;
    pmix_proc_t *procs = act_array(act, 2, &count);
    return act->api->PMIx_Abort((int)act_integer(act, 0, 1), act_string(act, 1), procs, count);
}

static pmix_status_t resolve_peers(act_t *act)
{
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    pmix_status_t status =
        act->api->PMIx_Resolve_peers(act_string(act, 0), act_string(act, 1), &procs, &count);
    if (status != PMIX_SUCCESS)
        return status;
    if (!procs != !count)
        observe_complaint(act->observation, "it gave %s array and a count of %zu",
                          procs ? "an" : "no", count);
    value_adopt_array(&act->observation->value, PMIX_PROC, procs, procs ? count : 0);
    return status;
}

/* No list is seen as an empty one. */
static pmix_status_t resolve_nodes(act_t *act)
{
    char *list = NULL;
    pmix_status_t status = act->api->PMIx_Resolve_nodes(act_string(act, 0), &list);
    if (status == PMIX_SUCCESS)
        *(char **)value_make(&act->observation->value, PMIX_STRING) = list ? list : mem_strdup("");
    return status;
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

#define CONNECT_PARAMS PARAM("procs", PARAM_ARRAY, PMIX_PROC), INFO_PARAM
#define NSPACE_PARAM PARAM("nspace", PARAM_VALUE, PMIX_STRING)
#define SPAWN_PARAMS NEEDED("apps", PARAM_ARRAY, PMIX_APP), INFO_PARAM

VERB(spawn, PMIx_Spawn, spawn, VERB_OPTIONAL, "spawn", SPAWN_PARAMS);
VERB(spawn_nb, PMIx_Spawn_nb, spawn_nb, VERB_OPTIONAL, "spawn", SPAWN_PARAMS);
VERB(connect, PMIx_Connect, tie, VERB_OPTIONAL, "connect", CONNECT_PARAMS);
VERB(connect_nb, PMIx_Connect_nb, tie_nb, VERB_OPTIONAL, "connect", CONNECT_PARAMS);
VERB(disconnect, PMIx_Disconnect, untie, VERB_OPTIONAL, "disconnect", CONNECT_PARAMS);
VERB(disconnect_nb, PMIx_Disconnect_nb, untie_nb, VERB_OPTIONAL, "disconnect", CONNECT_PARAMS);
VERB(abort, PMIx_Abort, abort_processes, VERB_OPTIONAL, "abort",
     PARAM("status", PARAM_VALUE, PMIX_INT), PARAM("msg", PARAM_VALUE, PMIX_STRING),
     PARAM("procs", PARAM_ARRAY, PMIX_PROC));
VERB(resolve_peers, PMIx_Resolve_peers, resolve_peers, VERB_OPTIONAL, NULL,
     PARAM("nodename", PARAM_VALUE, PMIX_STRING), NSPACE_PARAM);
VERB(resolve_nodes, PMIx_Resolve_nodes, resolve_nodes, VERB_OPTIONAL, NULL, NSPACE_PARAM);
/* What a process was started with. They make no PMIx call. */
VERB(getenv, PMIx_Init, get_variable, 0, NULL, NEEDED("name", PARAM_VALUE, PMIX_STRING));
VERB(getcwd, PMIx_Init, get_folder, 0, NULL, {0});
