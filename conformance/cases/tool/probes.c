/* Probes of a tool's functions. */
#include "conformance/script/console.h"
#include "conformance/script/probe.h"

PROBE(tool_init_without_proc)
{
    if (!console_is_tool())
        DECLINE("the process is not declared a tool");
    NEEDS(PMIx_tool_init);
    pmix_status_t status = act->api->PMIx_tool_init(NULL, NULL, 0);
    probe_check_status(act, status, "PMIx_tool_init(NULL, NULL, 0)", __FILE__, __LINE__,
                       &(pmix_status_t){act->executor->profile == PROFILE_STANDARD
                                            ? PMIX_SUCCESS
                                            : PMIX_ERR_BAD_PARAM},
                       1);
    if (status == PMIX_SUCCESS)
        act->api->PMIx_tool_finalize();
}

PROBE(attach_with_nulls)
{
    NEEDS(PMIx_tool_attach_to_server);
    pmix_info_t system;
    PMIx_Info_load(&system, PMIX_CONNECT_TO_SYSTEM, NULL, PMIX_BOOL);
    CHECK_STATUS(act->api->PMIx_tool_attach_to_server(NULL, NULL, &system, 1), PMIX_SUCCESS);
}

/* Leaves the node with a server that is not its system server. */
PROBE(remove_system_file)
{
    if (!console_is_tool())
        DECLINE("the process is not declared a tool");
    char **paths = console_files();
    for (char **path = paths; path && *path; path++)
        if (strstr(*path + strlen(console_folder()), "/pmix.sys."))
            console_remove(*path);
    PMIx_Argv_free(paths);
}

/* Initialises a tool. Its value is "NAMESPACE/RANK". */
PROBE(name_new_tool)
{
    if (!console_is_tool())
        DECLINE("the process is not declared a tool");
    pmix_proc_t self = {0};
    CHECK_STATUS(act->api->PMIx_tool_init(&self, NULL, 0), PMIX_SUCCESS);
    *(char **)value_make(&act->observation->value, PMIX_STRING) =
        mem_format("%s/%u", self.nspace, self.rank);
}

static void accept_tool(pmix_info_t *info, size_t ninfo, pmix_tool_connection_cbfunc_t cbfunc,
                        void *cbdata)
{
    cbfunc(PMIX_SUCCESS, &(pmix_proc_t){"guest", 0}, cbdata);
}

static pmix_status_t refuse_tool(pmix_info_t *info, size_t ninfo,
                                 pmix_tool_connection_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_ERR_NO_PERMISSIONS;
}

PROBE(refuse_through_second_form)
{
    NEEDS(PMIx_tool_set_server_module);
    if (!MODULE_HAS(act->api->module_layout, tool_connected2))
        DECLINE("the library's module has no tool_connected2");
    pmix_server_module_t module = {.tool_connected = accept_tool, .tool_connected2 = refuse_tool};
    CHECK_STATUS(act->api->PMIx_tool_set_server_module(&module), PMIX_SUCCESS);
}
