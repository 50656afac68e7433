/* Mutants of a tool's functions, and of how tools are admitted. */
#include "conformance/tests/mutants/mutant.h"

#define INIT_IGNORES(name, key, cases)                                                             \
    static pmix_status_t init_for_##name(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo)       \
    {                                                                                              \
        infos_t rest = mutant_without(info, ninfo, key);                                           \
        return PMIx_tool_init(proc, rest.items, rest.count);                                       \
    }                                                                                              \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        api->PMIx_tool_init = init_for_##name;                                                     \
    }

INIT_IGNORES(tool_always_connects, PMIX_TOOL_DO_NOT_CONNECT, "tool.init-do-not-connect")
INIT_IGNORES(tool_ignores_the_uri, PMIX_SERVER_URI, "tool.by-uri")
INIT_IGNORES(tool_ignores_the_file, PMIX_TOOL_ATTACHMENT_FILE, "tool.by-file")
INIT_IGNORES(tool_takes_any_pid, PMIX_SERVER_PIDINFO, "tool.by-pid")
INIT_IGNORES(tool_takes_any_namespace, PMIX_SERVER_NSPACE, "tool.by-namespace")
INIT_IGNORES(tool_takes_any_system, PMIX_CONNECT_TO_SYSTEM, "tool.system-only")

static pmix_status_t finalize_all(void)
{
    pmix_status_t status = PMIx_tool_finalize();
    while (status == PMIX_SUCCESS && PMIx_Initialized())
        status = PMIx_tool_finalize();
    return status;
}

MUTANT(tool_finalize_does_not_count, "tool.finalize-counted")
{
    api->PMIx_tool_finalize = finalize_all;
}

static pmix_status_t attach_as_primary(pmix_proc_t *self, pmix_proc_t *server, pmix_info_t *info,
                                       size_t ninfo)
{
    pmix_status_t status = PMIx_tool_attach_to_server(self, server, info, ninfo);
    return status == PMIX_SUCCESS ? PMIx_tool_set_server(server, NULL, 0) : status;
}

MUTANT(attach_always_switches, "tool.attach-keeps-primary")
{
    api->PMIx_tool_attach_to_server = attach_as_primary;
}

static pmix_status_t keep_server(const pmix_proc_t *server, pmix_info_t *info, size_t ninfo)
{
    return PMIX_SUCCESS;
}

MUTANT(set_server_does_nothing, "tool.set-server")
{
    api->PMIx_tool_set_server = keep_server;
}

static pmix_status_t set_at_once(const pmix_proc_t *server, pmix_info_t *info, size_t ninfo)
{
    return PMIx_tool_set_server(server, NULL, 0);
}

MUTANT(set_server_never_waits, "tool.set-server-waits")
{
    api->PMIx_tool_set_server = set_at_once;
}

static pmix_status_t stay_connected(const pmix_proc_t *server)
{
    return PMIX_SUCCESS;
}

MUTANT(disconnect_does_nothing, "tool.disconnect-primary")
{
    api->PMIx_tool_disconnect = stay_connected;
}

static int by_rank(const void *a, const void *b)
{
    return (int)((const pmix_proc_t *)a)->rank - (int)((const pmix_proc_t *)b)->rank;
}

static pmix_status_t sort_servers(pmix_proc_t **servers, size_t *count)
{
    pmix_status_t status = PMIx_tool_get_servers(servers, count);
    if (status == PMIX_SUCCESS)
        qsort(*servers + 1, *count - 1, sizeof(**servers), by_rank);
    return status;
}

MUTANT(servers_come_by_rank, "tool.servers-order")
{
    api->PMIx_tool_get_servers = sort_servers;
}

static bool has_any_server(void)
{
    pmix_proc_t *servers = NULL;
    pmix_status_t status = PMIx_tool_get_servers(&servers, &(size_t){0});
    free(servers);
    return status == PMIX_SUCCESS;
}

MUTANT(any_server_counts_as_connected, "tool.is-connected")
{
    api->PMIx_tool_is_connected = has_any_server;
}

static pmix_status_t admit_all(pmix_info_t *info, size_t ninfo,
                               pmix_tool_connection_cbfunc_t cbfunc, void *cbdata)
{
    cbfunc(PMIX_SUCCESS, &(pmix_proc_t){"tool", 0}, cbdata);
    return PMIX_SUCCESS;
}

MUTANT(host_admits_any_name, "tool.host-name-conflict")
{
    host->tool_connected2 = admit_all;
}

MUTANT(host_gives_all_tools_one_name, "tool.host-unique-names")
{
    host->tool_connected2 = admit_all;
}

static pmix_status_t admit_without_user(pmix_info_t *info, size_t ninfo,
                                        pmix_tool_connection_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, PMIX_USERID);
    return real_host.tool_connected2(rest.items, rest.count, cbfunc, cbdata);
}

MUTANT(tool_upcall_lacks_the_user, "tool.upcall-user")
{
    host->tool_connected2 = admit_without_user;
}

#define SPAWN_IGNORES(name, key, cases)                                                            \
    static pmix_status_t spawn_for_##name(const pmix_proc_t *proc, const pmix_info_t *info,        \
                                          size_t ninfo, const pmix_app_t *apps, size_t napps,      \
                                          pmix_spawn_cbfunc_t cbfunc, void *cbdata)                \
    {                                                                                              \
        infos_t rest = mutant_without(info, ninfo, key);                                           \
        return real_host.spawn(proc, rest.items, rest.count, apps, napps, cbfunc, cbdata);         \
    }                                                                                              \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        host->spawn = spawn_for_##name;                                                            \
    }

SPAWN_IGNORES(nobody_stops_in_init, PMIX_DEBUG_STOP_IN_INIT, "debugger.stop-in-init")
SPAWN_IGNORES(nobody_is_ready_in_app, PMIX_DEBUG_STOP_IN_APP, "debugger.ready-in-app")
SPAWN_IGNORES(stop_on_exec_is_ignored, PMIX_DEBUG_STOP_ON_EXEC, "debugger.stop-on-exec")
SPAWN_IGNORES(daemons_are_one_to_a_process, PMIX_DEBUG_DAEMONS_PER_NODE, "debugger.daemons-placed")
