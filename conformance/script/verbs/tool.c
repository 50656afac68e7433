/* Verbs with which a tool starts, ends and chooses its servers. */
#include "conformance/script/verbs/tool.h"

#include "conformance/script/console.h"
#include "conformance/script/probe.h"
#include "conformance/script/verbs/iof.h"

#include <fnmatch.h>

/* A real tool looks for servers in TMPDIR, which only our host points at the run's own folder. */
static bool is_confined(act_t *act)
{
    if (!console_is_tool() && strcmp(act->executor->nspace, HOST_NSPACE) != 0)
        probe_decline(act, "the process is not declared a tool");
    return !act->observation->declined;
}

static pmix_status_t call_init(act_t *act, infos_t info)
{
    pmix_value_t *self = &act->observation->value;
    pmix_status_t status =
        act->api->PMIx_tool_init(value_make(self, PMIX_PROC), info.items, info.count);
    if (status != PMIX_SUCCESS)
        PMIx_Value_destruct(self);
    return status;
}

pmix_status_t tool_init_as_declared(act_t *act, infos_t info)
{
    infos_t all = {0};
    if (!act->api->PMIx_tool_init) {
        probe_decline(act, "the library has no PMIx_tool_init");
        return PMIX_SUCCESS;
    }
    infos_add(&all, PMIX_TOOL_NSPACE, act->executor->nspace, PMIX_STRING);
    infos_add(&all, PMIX_TOOL_RANK, &act->executor->rank, PMIX_UINT32);
    for (size_t i = 0; i < info.count; i++)
        infos_append(&all, &info.items[i]);
    pmix_status_t status = call_init(act, all);
    infos_free(&all);
    return status;
}

static void replace_environment(act_t *act, char **added, size_t count)
{
    static const char *const kept[] = {"PMIX_HOSTNAME", "PMIX_SERVER_TMPDIR", "PMIX_SYSTEM_TMPDIR",
                                       "TMPDIR"};
    const process_ops_t *ops = act->executor->ops;
    char **environment = NULL;
    for (size_t i = 0; i < count; i++)
        PMIx_Argv_append_nosize(&environment, added[i]);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (ops->variable(kept[i]))
            PMIx_Setenv(kept[i], ops->variable(kept[i]), false, &environment);
    ops->set_environment(act->executor, environment);
}

static pmix_status_t init(act_t *act)
{
    if (!is_confined(act))
        return PMIX_SUCCESS;
    size_t count;
    char **added = act_array(act, 1, &count);
    if (added)
        replace_environment(act, added, count);
    return call_init(act, act_infos(act, 0));
}

pmix_status_t tool_finalize(act_t *act)
{
    return act->api->PMIx_tool_finalize();
}

static pmix_status_t attach(act_t *act)
{
    infos_t info = act_infos(act, 0);
    pmix_proc_t self = {0}, server = {0};
    if (!is_confined(act))
        return PMIX_SUCCESS;
    pmix_status_t status =
        act->api->PMIx_tool_attach_to_server(&self, &server, info.items, info.count);
    if (status == PMIX_SUCCESS) {
        value_set(&act->observation->value, PMIX_PROC, &server);
        infos_add(&act->observation->values, "server", &server, PMIX_PROC);
        infos_add(&act->observation->values, "myproc", &self, PMIX_PROC);
    }
    return status;
}

static pmix_status_t connect_to_server(act_t *act)
{
    infos_t info = act_infos(act, 0);
    pmix_proc_t self = {0};
    if (!is_confined(act))
        return PMIX_SUCCESS;
    pmix_status_t status = act->api->PMIx_tool_connect_to_server(&self, info.items, info.count);
    if (status == PMIX_SUCCESS)
        value_set(&act->observation->value, PMIX_PROC, &self);
    return status;
}

static pmix_status_t disconnect(act_t *act)
{
    return act->api->PMIx_tool_disconnect(act_item(act, 0));
}

static pmix_status_t get_servers(act_t *act)
{
    pmix_proc_t *servers = NULL;
    size_t count = 1;
    pmix_status_t status = act->api->PMIx_tool_get_servers(&servers, &count);
    if (status == PMIX_SUCCESS)
        value_set(&act->observation->value, PMIX_DATA_ARRAY,
                  &(pmix_data_array_t){PMIX_PROC, servers ? count : 0, servers});
    else if (status == PMIX_ERR_UNREACH && (servers || count))
        observe_complaint(act->observation, "it gave UNREACH, yet %s",
                          servers ? "an array" : "no count of 0");
    if (status == PMIX_SUCCESS)
        free(servers);
    return status;
}

static pmix_status_t is_connected(act_t *act)
{
    return value_set(&act->observation->value, PMIX_BOOL,
                     &(bool){act->api->PMIx_tool_is_connected()});
}

static pmix_status_t set_server(act_t *act)
{
    infos_t info = act_infos(act, 1);
    return act->api->PMIx_tool_set_server(act_item(act, 0), info.items, info.count);
}

typedef struct {
    pmix_proc_t proc;
    pmix_tool_connection_cbfunc_t cbfunc;
    void *cbdata;
} connecting_tool_t;

static void admit_tool(pmix_status_t status, void *argument)
{
    connecting_tool_t *tool = argument;
    tool->cbfunc(status, &tool->proc, tool->cbdata);
}

/* The answer must come after the upcall has returned, so it waits for a registration's callback. */
static void on_tool_connected(pmix_info_t *info, size_t ninfo, pmix_tool_connection_cbfunc_t cbfunc,
                              void *cbdata)
{
    step_executor_t *executor = step_executor_current();
    connecting_tool_t *tool = probe_keep(&(act_t){.executor = executor}, sizeof(*tool));
    bool as_tool = infos_find(INFOS(info, ninfo), PMIX_TOOL_NSPACE);
    const char *nspace = infos_string(INFOS(info, ninfo), as_tool ? PMIX_TOOL_NSPACE : PMIX_NSPACE);
    int64_t rank = 0;
    infos_integer(INFOS(info, ninfo), as_tool ? PMIX_TOOL_RANK : PMIX_RANK, 0, UINT32_MAX, &rank);
    *tool = (connecting_tool_t){.cbfunc = cbfunc, .cbdata = cbdata};
    PMIx_Load_procid(&tool->proc, nspace ? nspace : "guest", (pmix_rank_t)rank);
    pmix_status_t status =
        executor->api->PMIx_server_register_nspace(tool->proc.nspace, 1, NULL, 0, admit_tool, tool);
    if (status != PMIX_SUCCESS)
        admit_tool(status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status, tool);
}

static pmix_status_t on_input(const pmix_proc_t *source, const pmix_proc_t *targets,
                              size_t ntargets, const pmix_info_t *directives, size_t ndirs,
                              const pmix_byte_object_t *bo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    forwarded_take(SIZE_MAX, PMIX_FWD_STDIN_CHANNEL, (pmix_proc_t *)source,
                   (pmix_byte_object_t *)bo, NULL, 0);
    return PMIX_OPERATION_SUCCEEDED;
}

/* The module admits tools, and keeps the input that they push for await_output. It is wiped after
 * the call, which must have copied it. */
static pmix_status_t set_module(act_t *act)
{
    pmix_server_module_t *module = probe_keep(act, sizeof(*module));
    forwarded_prepare(act);
    *module = (pmix_server_module_t){.tool_connected = on_tool_connected, .push_stdin = on_input};
    pmix_status_t status = act->api->PMIx_tool_set_server_module(module);
    *module = (pmix_server_module_t){0};
    return status;
}

/* A launcher may know its own URI. False if it does not. */
static bool observe_own_uri(act_t *act)
{
    pmix_proc_t self = probe_self(act);
    pmix_info_t optional;
    pmix_value_t *uri = NULL;
    PMIx_Info_load(&optional, PMIX_OPTIONAL, &(bool){true}, PMIX_BOOL);
    if (act->api->PMIx_Get(&self, PMIX_MYSERVER_URI, &optional, 1, &uri) != PMIX_SUCCESS)
        return false;
    bool known = uri->type == PMIX_STRING;
    if (known)
        infos_add(&act->observation->values, "uri", uri->data.string, PMIX_STRING);
    PMIx_Value_free(uri, 1);
    return known;
}

/* A server's URI is what it tells its clients. */
static void observe_uri(act_t *act)
{
    if (console_is_tool() && observe_own_uri(act))
        return;
    pmix_proc_t self = probe_self(act);
    char **environment = NULL;
    act->api->PMIx_server_setup_fork(&self, &environment);
    char **entry = environment;
    while (entry && *entry && strncmp(*entry, "PMIX_SERVER_URI", strlen("PMIX_SERVER_URI")) != 0)
        entry++;
    if (entry && *entry)
        infos_add(&act->observation->values, "uri", strchr(*entry, '=') + 1, PMIX_STRING);
    PMIx_Argv_free(environment);
}

static pmix_status_t contact(act_t *act)
{
    infos_t *values = &act->observation->values;
    if (!is_confined(act))
        return PMIX_SUCCESS;
    char **paths = console_files();
    bytes_t names = {0};
    char *own = mem_format("*/pmix.*.tool.%d", console_pid());
    for (char **path = paths; path && *path; path++) {
        bytes_join(&names, ",", *path + strlen(console_folder()) + 1);
        if (fnmatch(own, *path, 0) == 0)
            infos_add(values, "file", *path, PMIX_STRING);
    }
    free(own);
    PMIx_Argv_free(paths);
    *(char **)value_make(&infos_slot(values, "files")->value, PMIX_STRING) = bytes_take(&names);
    infos_add(values, "folder", console_folder(), PMIX_STRING);
    infos_add(values, "pid", &(pid_t){console_pid()}, PMIX_PID);
    if (act_integer(act, 0, !console_is_tool()))
        observe_uri(act);
    return PMIX_SUCCESS;
}

#define SERVER_PARAM NEEDED("server", PARAM_VALUE, PMIX_PROC)

VERB(tool_init, PMIx_tool_init, init, VERB_INITIALISES, "tool_connected", YIELDS(YIELD_VALUE),
     INFO_PARAM, PARAM("env", PARAM_ARRAY, PMIX_STRING));
VERB(tool_finalize, PMIx_tool_finalize, tool_finalize, VERB_FINALISES, NULL, STATUS_ONLY, {0});
VERB(tool_attach_to_server, PMIx_tool_attach_to_server, attach, 0, "tool_connected",
     YIELDS_KEYS(YIELD_VALUE, "server", "myproc"), INFO_PARAM);
VERB(tool_connect_to_server, PMIx_tool_connect_to_server, connect_to_server, VERB_OPTIONAL,
     "tool_connected", YIELDS(YIELD_VALUE), INFO_PARAM);
VERB(tool_disconnect, PMIx_tool_disconnect, disconnect, 0, NULL, STATUS_ONLY, SERVER_PARAM);
VERB(tool_get_servers, PMIx_tool_get_servers, get_servers, 0, NULL, YIELDS(YIELD_VALUE), {0});
VERB(tool_is_connected, PMIx_tool_is_connected, is_connected, 0, NULL, YIELDS(YIELD_VALUE), {0});
VERB(tool_set_server, PMIx_tool_set_server, set_server, 0, NULL, STATUS_ONLY, SERVER_PARAM,
     INFO_PARAM);
VERB(tool_set_server_module, PMIx_tool_set_server_module, set_module, 0, NULL, STATUS_ONLY, {0});
VERB(contact, PMIx_server_setup_fork, contact, 0, NULL,
     YIELDS_KEYS(0, "pid", "folder", "files", "file", "uri"), PARAM("uri", PARAM_VALUE, PMIX_BOOL));
