/* Starting and ending a tool, which may be a server too. */
#include "api/core/call.h"
#include "api/core/core.h"
#include "api/core/module.h"
#include "api/core/port_io.h"
#include "api/event/client.h"
#include "api/iof/client.h"
#include "api/iof/iof.h"
#include "api/jobinfo/job_data.h"
#include "api/tool/search.h"
#include "api/tool/tool.h"

static const char *const attributes[] = {PMIX_TOOL_NSPACE,
                                         PMIX_TOOL_RANK,
                                         PMIX_TOOL_DO_NOT_CONNECT,
                                         PMIX_TOOL_CONNECT_OPTIONAL,
                                         PMIX_LAUNCHER,
                                         PMIX_LAUNCHER_RENDEZVOUS_FILE,
                                         PMIX_SERVER_SCHEDULER,
                                         PMIX_SERVER_REMOTE_CONNECTIONS,
                                         PMIX_EXTERNAL_PROGRESS,
                                         SEARCH_ATTRIBUTES,
                                         NULL};
SUPPORT(PMIx_tool_init, ROLE_TOOL, "tool_connected", attributes);
SUPPORT(PMIx_tool_finalize, ROLE_TOOL, "client_finalized", no_attributes);
SUPPORT(PMIx_tool_set_server_module, ROLE_TOOL, NULL, no_attributes);

static bool name_is_valid(infos_t directives)
{
    const char *nspace = infos_string(directives, PMIX_TOOL_NSPACE);
    bool has_rank = infos_find(directives, PMIX_TOOL_RANK);
    int64_t rank;
    if (!infos_find(directives, PMIX_TOOL_NSPACE))
        return !has_rank;
    return nspace && nspace[0] && strlen(nspace) <= PMIX_MAX_NSLEN &&
           infos_integer(directives, PMIX_TOOL_RANK, 0, PMIX_RANK_VALID - 1, &rank) &&
           (has_rank || profile_has(port_profile(), SWITCH_TOOL_RANK_DEFAULTS));
}

/* From the directives, or from the daemon that launched it; or else one that stands in until a host
 * assigns another. */
static void choose_name(library_t *library, infos_t directives)
{
    const char *given = infos_string(directives, PMIX_TOOL_NSPACE),
               *inherited = port_getenv(ENV_NAMESPACE), *inherited_rank = port_getenv(ENV_RANK);
    int64_t rank = !given && inherited && inherited_rank ? strtol(inherited_rank, NULL, 10) : 0;
    pmix_nspace_t own;
    /* The host's name is cut so that the pid fits in a namespace. */
    snprintf(own, sizeof(own), "%.200s-%d", port_hostname(), port_pid());
    infos_integer(directives, PMIX_TOOL_RANK, 0, UINT32_MAX, &rank);
    const char *nspace = given ? given : inherited;
    tool_name(library, nspace ? nspace : own, (pmix_rank_t)rank);
    tool_of(library)->named = nspace != NULL;
}

static void remember_folders(tool_t *tool, infos_t directives)
{
    for (size_t i = 0; i < directives.count; i++)
        if (PMIX_CHECK_KEY(&directives.items[i], PMIX_SERVER_TMPDIR) ||
            PMIX_CHECK_KEY(&directives.items[i], PMIX_SYSTEM_TMPDIR))
            infos_append(&tool->folders, &directives.items[i]);
}

/* Unlike a daemon, a tool makes its own calls at its primary server, so it has no link to this one.
 */
/* It does not run hooks_server_started, since PMIX_SINGLETON is for PMIx_server_init alone. */
static pmix_status_t become_server(library_t *library, infos_t directives)
{
    library->server = server_new(port_hostname(), library->job->nspace, library->rank);
    tool_of(library)->named = true;
    iof_on_server_started(library->server, directives);
    return tools_open(library->server, directives);
}

static pmix_status_t connect_primary(library_t *library, infos_t directives)
{
    pmix_status_t status = infos_flag(directives, PMIX_TOOL_DO_NOT_CONNECT)
                               ? PMIX_SUCCESS
                               : tool_search(library, directives, SEARCH_PRIMARY | SEARCH_FIRST,
                                             NULL, "PMIx_tool_init");
    return status != PMIX_ERR_INIT && infos_flag(directives, PMIX_TOOL_CONNECT_OPTIONAL)
               ? PMIX_SUCCESS
               : status;
}

/* To the tool that has started this one. */
static pmix_status_t connect_back(library_t *library)
{
    const char *uri = port_getenv(PMIX_LAUNCHER_RNDZ_URI);
    infos_t directives = {0};
    if (!uri)
        return PMIX_SUCCESS;
    infos_add(&directives, PMIX_SERVER_URI, uri, PMIX_STRING);
    pmix_status_t status = tool_search(library, directives, 0, NULL, "PMIx_tool_init");
    infos_free(&directives);
    return status;
}

static void parent_ended(void *argument)
{
    library_t *library = argument;
    pmix_value_t parent = {0};
    infos_t info = {0};
    if (job_value(library->job, REALM_JOB, REALM_OWN, PMIX_PARENT_ID, &parent))
        infos_slot(&info, PMIX_EVENT_AFFECTED_PROC)->value = parent;
    event_raise_local(library, PMIX_EVENT_JOB_END, NULL, info);
    infos_free(&info);
}

static void unwatch_parent(void *descriptor)
{
    port_watch_pipe(*(int *)descriptor, NULL, NULL);
}

static void watch_parent(library_t *library)
{
    static const part_kind_t kind = {sizeof(int), unwatch_parent};
    const char *number = port_getenv(PMIX_KEEPALIVE_PIPE);
    char *end = NULL;
    int descriptor = number ? (int)strtol(number, &end, 10) : 0;
    if (end != number && !*end)
        port_watch_pipe(*(int *)parts_get(&library->parts, &kind) = descriptor, parent_ended,
                        library);
}

static pmix_status_t start(library_t *library, infos_t directives)
{
    library->role = ROLE_TOOL;
    library->launcher = infos_flag(directives, PMIX_LAUNCHER);
    choose_name(library, directives);
    remember_folders(tool_of(library), directives);
    pmix_status_t status = connect_primary(library, directives);
    if (!profile_has(port_profile(), SWITCH_UNCONNECTED_TOOL_IS_NAMELESS) ||
        !infos_flag(directives, PMIX_TOOL_DO_NOT_CONNECT))
        tool_of(library)->named = true;
    if (status == PMIX_SUCCESS &&
        (infos_flag(directives, PMIX_LAUNCHER) || infos_flag(directives, PMIX_SERVER_SCHEDULER)))
        status = become_server(library, directives);
    if (status == PMIX_SUCCESS)
        status = connect_back(library);
    if (status == PMIX_SUCCESS) {
        library->uses = 1;
        watch_parent(library);
        status = breakpoint_in_init(library, "PMIx_tool_init");
    }
    if (status == PMIX_SUCCESS)
        library_set_progress_mode(library, directives);
    else
        library_reset(library);
    return status;
}

pmix_status_t PMIx_tool_init(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo)
{
    LOOK_UP(library);
    infos_t directives = INFOS(info, ninfo);
    /* It is a client or a server; or another thread is half way through starting or ending it. */
    if (library->uses ? library->role != ROLE_TOOL : library->job || library->link)
        return PMIX_ERR_INIT;
    if (!name_is_valid(directives) || !search_is_valid(directives) ||
        (!proc && !library->uses &&
         !profile_has(port_profile(), SWITCH_TOOL_ARGUMENTS_ARE_OPTIONAL)))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(directives, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    bool connects = !library->uses || (!tool_of(library)->attachments && !library->stopped);
    if (connects && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    bool first = !library->uses;
    pmix_status_t status = PMIX_SUCCESS;
    if (first)
        status = start(library, directives);
    else if (connects)
        status = connect_primary(library, directives);
    if (status != PMIX_SUCCESS)
        return status;
    library->uses += !first;
    if (tool_of(library)->named)
        library_self(library, proc);
    else
        PMIx_Load_procid(proc, NULL, PMIX_RANK_UNDEF);
    return PMIX_SUCCESS;
}

/* Calls that are still open get their one callback before the library goes. */
static void finish_finalize(pmix_status_t status, void *waiter)
{
    LOOK_UP(library);
    pulls_flush(library);
    calls_fail(library, PMIX_ERR_UNREACH);
    waiter_done(status, waiter);
}

pmix_status_t PMIx_tool_finalize(void)
{
    ENTER(library, NEED_INIT);
    if (library->role != ROLE_TOOL)
        return PMIX_ERR_INIT;
    if (library->uses > 1) {
        library->uses--;
        return PMIX_SUCCESS;
    }
    if (port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    library->stopped = false;
    library->uses = 0;
    port_set_progress(true);
    pmix_status_t status = tool_disconnect(library, NULL, __func__);
    waiter_t waiter = {0};
    (void)BLOCK_ON(&waiter, library_finish(PMIX_SUCCESS, finish_finalize, &waiter));
    library_reset(library);
    return status;
}

pmix_status_t PMIx_tool_set_server_module(pmix_server_module_t *module)
{

    ENTER(library, NEED_INIT);
    if (library->role != ROLE_TOOL || tool_of(library)->has_module)
        return PMIX_ERR_INIT;
    pmix_server_module_t taken;
    if (!module || !module_take(module, &taken))
        return PMIX_ERR_BAD_PARAM;
    pmix_status_t status = library->server ? PMIX_SUCCESS : become_server(library, (infos_t){0});
    library->server->module = taken;
    tool_of(library)->has_module = true;
    return status;
}
