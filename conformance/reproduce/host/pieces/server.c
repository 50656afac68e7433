/* Starting a node's server, and the jobs under it. */
#include "conformance/reproduce/host/pieces/daemon.h"

#include <sys/stat.h>

bool is_release(const char *version_prefix)
{
    return strncmp(PMIx_Get_version(), version_prefix, strlen(version_prefix)) == 0;
}

void need(pmix_status_t rc, const char *function)
{
    if (rc != PMIX_SUCCESS && rc != PMIX_OPERATION_SUCCEEDED)
        give_up("the host's %s gave %s", function, PMIx_Error_string(rc));
}

void set_environment(const char *lines)
{
    for (char **variable = environ; variable && *variable;) {
        if (strncmp(*variable, "PMIX_", strlen("PMIX_")) != 0 ||
            strncmp(*variable, "PMIX_MCA_", strlen("PMIX_MCA_")) == 0) {
            variable++;
            continue;
        }
        unsetenv(text("%.*s", (int)strcspn(*variable, "="), *variable));
        variable = environ;
    }
    for (char *rest = text("%s", lines), *line; (line = strsep(&rest, "\n"));)
        if (strchr(line, '='))
            putenv(line);
}

void start_server(pmix_server_module_t *module, host_infos_t info)
{
    alarm(patience);
    mkdir(node_folder(), S_IRWXU);
    set_environment(text("TMPDIR=%s", node_folder()));
    add_info(&info, PMIX_HOSTNAME, string(processes[me].node));
    add_info(&info, PMIX_SERVER_NSPACE, string(DAEMONS));
    add_info(&info, PMIX_SERVER_RANK, VALUE(PMIX_PROC_RANK, pmix_rank_t, processes[me].rank));
    add_info(&info, PMIX_SERVER_TMPDIR, string(node_folder()));
    add_info(&info, PMIX_SYSTEM_TMPDIR, string(node_folder()));
    add_info(&info, PMIX_SERVER_ENABLE_MONITORING, VALUE(PMIX_BOOL, bool, true));
    need(PMIx_server_init(module, info.items, info.count), "PMIx_server_init");
}

host_infos_t tool_support(void)
{
    host_infos_t info = {0};
    add_info(&info, PMIX_SERVER_TOOL_SUPPORT, VALUE(PMIX_BOOL, bool, true));
    add_info(&info, PMIX_SERVER_SYSTEM_SUPPORT, VALUE(PMIX_BOOL, bool, true));
    add_info(&info, PMIX_LAUNCHER_RENDEZVOUS_FILE, string(text("%s/attachment", node_folder())));
    add_info(&info, PMIX_IOF_LOCAL_OUTPUT, VALUE(PMIX_BOOL, bool, false));
    return info;
}

static bool is_here(int process, const char *job, int daemon)
{
    return strcmp(processes[process].nspace, job) == 0 && daemon_of(process) == daemon;
}

/* Adds the job's size and its maps, and yields how many of its processes are on this node. */
static int describe_placement(const char *job, host_infos_t *info)
{
    const char *nodes = "", *ranks = "";
    uint32_t size = 0, local_size = 0;
    for (int daemon = 0; daemon < process_count; daemon++) {
        const char *peers = "";
        for (int i = 0; i < process_count; i++) {
            if (!is_here(i, job, daemon))
                continue;
            peers = text("%s,%u", peers, processes[i].rank);
            local_size += daemon == me;
            size++;
        }
        if (!*peers)
            continue;
        nodes = text("%s,%s", nodes, processes[daemon].node);
        ranks = text("%s;%s", ranks, peers + 1);
        if (daemon == me)
            add_info(info, PMIX_LOCAL_PEERS, string(peers + 1));
    }
    char *node_map, *proc_map;
    need(PMIx_generate_regex(nodes + 1, &node_map), "PMIx_generate_regex");
    need(PMIx_generate_ppn(ranks + 1, &proc_map), "PMIx_generate_ppn");
    add_info(info, PMIX_JOB_SIZE, VALUE(PMIX_UINT32, uint32_t, size));
    add_info(info, PMIX_LOCAL_SIZE, VALUE(PMIX_UINT32, uint32_t, local_size));
    add_info(info, PMIX_NODE_MAP, string(node_map));
    add_info(info, PMIX_PROC_MAP, string(proc_map));
    return (int)local_size;
}

static void post_environment(int process, char *const *environment, const char *more)
{
    const char *lines = text("TMPDIR=%s\n%s", node_folder(), more ? more : "");
    for (; environment && *environment; environment++)
        lines = text("%s\n%s", lines, *environment);
    post(text("environment.%d", process), lines, strlen(lines));
}

void start_job(const char *name, host_infos_t info)
{
    host_infos_t all = {0};
    int local_size = describe_placement(name, &all);
    add_copies(&all, info.items, info.count);
    need(PMIx_server_register_nspace(nspace(name), local_size, all.items, all.count, NULL, NULL),
         "PMIx_server_register_nspace");
    for (int i = 0; i < process_count; i++) {
        const pmix_proc_t *client = proc(name, processes[i].rank);
        char **environment = NULL;
        if (!is_here(i, name, me))
            continue;
        need(PMIx_server_register_client(client, geteuid(), getegid(), NULL, NULL, NULL),
             "PMIx_server_register_client");
        need(PMIx_server_setup_fork(client, &environment), "PMIx_server_setup_fork");
        post_environment(i, environment, peek(text("spawn.%s", name), NULL));
    }
}

/* A tool is no client. It looks for its server in the node's folder. */
void start_tools(const char *name)
{
    const char *here = node_folder();
    for (int i = 0; i < process_count; i++)
        if (is_here(i, name, me))
            post_environment(i, NULL,
                             text("PMIX_HOSTNAME=%s\nPMIX_SERVER_TMPDIR=%s\nPMIX_SYSTEM_TMPDIR=%s",
                                  processes[me].node, here, here));
}

void await_start(void)
{
    post(text("ready.%d", me), "", 0);
    for (int i = 0; i < process_count; i++)
        if (is_daemon(i))
            await_post(text("ready.%d", i), NULL);
    if (is_daemon(me))
        return;
    const char *name = text("environment.%d", me);
    for (; !peek(name, NULL); nap())
        if (verdict() || has_ended(daemon_of(me)))
            _exit(verdict());
    set_environment(peek(name, NULL));
}

bool is_lost(int process)
{
    return (has_ended(process) || peek(text("cut_off.%d", process), NULL)) &&
           !peek(text("finalized.%d", process), NULL);
}

/* The nearest that a host can come to breaking its clients' connections. */
void cut_off(const char *who)
{
    for (int i = 0; i < process_count; i++) {
        if (!is_among(i, who) || daemon_of(i) != me)
            continue;
        post(text("cut_off.%d", i), "", 0);
        PMIx_server_deregister_client(proc(processes[i].nspace, processes[i].rank), NULL, NULL);
    }
}

pmix_status_t upcall_client_finalized(const pmix_proc_t *proc, void *object,
                                      pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    post(text("finalized.%d", process_of(proc)), "", 0);
    return PMIX_OPERATION_SUCCEEDED;
}

/* The server has to see a client go before it is told, or it leaves the client's collectives
 * waiting. */
void *deregister_lost_clients(void *unused)
{
    const double time_to_notice = 0.2;
    for (bool *told = calloc((size_t)process_count, sizeof(bool)); !verdict(); nap()) {
        for (int i = 0; i < process_count; i++) {
            if (told[i] || daemon_of(i) != me || i == me || !has_ended(i) || !is_lost(i))
                continue;
            pause_for(time_to_notice);
            PMIx_server_deregister_client(proc(processes[i].nspace, processes[i].rank), NULL, NULL);
            told[i] = true;
        }
    }
    return NULL;
}

static void reply_spawn(host_request_t *request, pmix_status_t status)
{
    const char *name = find_string(request->results, PMIX_NSPACE);
    ((pmix_spawn_cbfunc_t)request->cbfunc)(status, nspace(name ? name : ""), request->cbdata);
}

pmix_status_t upcall_spawn(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                           const pmix_app_t *apps, size_t napps, pmix_spawn_cbfunc_t cbfunc,
                           void *cbdata)
{
    host_request_t *request = NEW_REQUEST("spawn", proc, info, ninfo);
    const char *lines = "";
    for (char **variable = napps ? apps->env : NULL; variable && *variable; variable++)
        lines = text("%s%s\n", lines, *variable);
    add_info(&request->results, "environment", string(lines));
    return serve(request, choose_answer, reply_spawn);
}

void await_spawn(const char *name)
{
    await_post(text("spawn.%s", name), NULL);
}

void report_launch(const char *name)
{
    post(text("spawned.%s.%d", name, me), "", 0);
}

void spawn_job(host_request_t *request, const char *name)
{
    const char *lines = find_string(request->results, "environment");
    post(text("spawn.%s", name), lines, strlen(lines));
    for (int i = 0; i < process_count; i++)
        if (is_daemon(i))
            await_post(text("spawned.%s.%d", name, i), NULL);
    add_info(&request->results, PMIX_NSPACE, string(name));
}
