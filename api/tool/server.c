/* A server's side of tools: who may connect, and their admission. */
#include "api/core/connection.h"
#include "api/core/hooks.h"
#include "api/core/request.h"
#include "api/jobinfo/jobinfo.h"
#include "api/tool/rendezvous.h"
#include "api/tool/tool.h"

#include <utlist.h>

/* A tool about which the host has been asked. */
typedef struct pending_tool {
    struct pending_tool *prev, *next;
    server_t *server;
    port_link_t *link; /* NULL once it has given up */
    message_t *hello;
    pmix_proc_t proc;
    const char *address; /* in the hello */
    infos_t directives;
} pending_tool_t;

typedef struct {
    bool open, to_remote, to_foreign, launcher;
    char **files;
    pending_tool_t *pending;
    map_t addresses; /* by process */
    void (*admitted)(void *observer);
    void *observer;
} tool_access_t;

static void pending_tool_free(pending_tool_t *tool)
{
    message_free(tool->hello);
    infos_free(&tool->directives);
    free(tool);
}

static void release_access(void *part)
{
    tool_access_t *access = part;
    pending_tool_t *tool, *next;
    DL_FOREACH_SAFE (access->pending, tool, next) {
        if (tool->link)
            port_close(tool->link);
        pending_tool_free(tool);
    }
    map_clear(&access->addresses, free);
    rendezvous_withdraw(access->files);
}

static const part_kind_t access_part = {sizeof(tool_access_t), release_access};

static tool_access_t *access_of(server_t *server)
{
    return parts_get(&server->parts, &access_part);
}

pmix_status_t tools_open(server_t *server, infos_t directives)
{
    char **files = NULL;
    pmix_status_t status = rendezvous_publish(server, directives, &files);
    if (files)
        *access_of(server) = (tool_access_t){
            .open = true,
            .to_remote = infos_flag(directives, PMIX_SERVER_REMOTE_CONNECTIONS),
            .to_foreign = !infos_find(directives, PMIX_SERVER_ALLOW_FOREIGN_TOOLS) ||
                          infos_flag(directives, PMIX_SERVER_ALLOW_FOREIGN_TOOLS),
            .launcher = infos_flag(directives, PMIX_LAUNCHER),
            .files = files};
    return status;
}

void tools_observe(server_t *server, void (*admitted)(void *observer), void *observer)
{
    access_of(server)->admitted = admitted;
    access_of(server)->observer = observer;
}

const char *tools_address_of(server_t *server, const pmix_proc_t *tool)
{
    proc_key_t key;
    const peer_t *peer = server_peer(server, tool->nspace, tool->rank);
    return peer && peer->link ? map_get(&access_of(server)->addresses, &key,
                                        proc_key(&key, tool->nspace, tool->rank))
                              : NULL;
}

static void write_ids(const server_t *server, const peer_t *peer, message_t *reply)
{
    pmix_proc_t proc;
    peer_proc(peer, &proc);
    write_item(&reply->body, PMIX_PROC, &proc);
    peer_proc(server->self, &proc);
    write_item(&reply->body, PMIX_PROC, &proc);
}

static pmix_status_t admit(pending_tool_t *tool, const pmix_proc_t *proc, message_t *reply)
{
    server_t *server = tool->server;
    proc_key_t key;
    if (!proc || !proc_is_valid(proc) || !proc->nspace[0] || proc->rank >= PMIX_RANK_VALID)
        return PMIX_ERR_BAD_PARAM;
    peer_t *peer = server_peer(server, proc->nspace, proc->rank);
    if (peer && (peer->link || !peer->is_tool))
        return PMIX_ERR_EXISTS;
    peer = server_add_peer(server, proc->nspace, proc->rank);
    peer->is_tool = true;
    port_link_peer(tool->link, &peer->uid, &peer->gid, &peer->pid);
    peer_attach(peer, tool->link);
    /* A namespace that the host has not registered consists of the tools that have come. */
    if (!peer->nspace->registered) {
        nspace_register_single(peer->nspace);
        hooks_registered(server, peer->nspace);
    }
    map_t *addresses = &access_of(server)->addresses;
    size_t size = proc_key(&key, proc->nspace, proc->rank);
    free(tool->address ? map_put(addresses, &key, size, mem_strdup(tool->address))
                       : map_remove(addresses, &key, size));
    reply->shared = counted_hold(peer->nspace->job);
    write_ids(server, peer, reply);
    return PMIX_SUCCESS;
}

/* A tool that has a name keeps it. */
static void host_answered(pmix_status_t status, pmix_proc_t *assigned, void *cbdata)
{
    pending_tool_t *tool = cbdata;
    tool_access_t *access = access_of(tool->server);
    DL_DELETE(access->pending, tool);
    if (tool->link) {
        message_t *reply = message_new(&tool_hello_operation, REPLY);
        if (status == PMIX_SUCCESS)
            status = admit(tool, tool->proc.nspace[0] ? &tool->proc : assigned, reply);
        reply->tag = tool->hello->tag;
        reply->status = status;
        port_send(tool->link, reply, tool_hello_operation.name);
        if (status != PMIX_SUCCESS)
            port_close(tool->link);
        else if (access->admitted)
            access->admitted(access->observer);
    }
    pending_tool_free(tool);
}

/* What the tool says of itself, and then what the server knows. */
static void describe_tool(pending_tool_t *tool, infos_t given, uid_t uid, gid_t gid, pid_t pid)
{
    static const char *const passed_on[] = {PMIX_FWD_STDIN, PMIX_FWD_STDOUT, PMIX_FWD_STDERR,
                                            PMIX_LAUNCHER,  PMIX_NOHUP,      PMIX_CREDENTIAL};
    infos_t *all = &tool->directives;
    for (size_t i = 0; i < COUNT_OF(passed_on); i++)
        if (infos_find(given, passed_on[i]))
            PMIx_Value_xfer(&infos_slot(all, passed_on[i])->value, infos_find(given, passed_on[i]));
    if (!infos_find(given, PMIX_CREDENTIAL))
        *(char **)value_make(&infos_slot(all, PMIX_CREDENTIAL)->value, PMIX_STRING) =
            mem_format("%u:%u", uid, gid);
    if (tool->proc.nspace[0]) {
        infos_add(all, PMIX_TOOL_NSPACE, tool->proc.nspace, PMIX_STRING);
        infos_add(all, PMIX_TOOL_RANK, &tool->proc.rank, PMIX_UINT32);
    }
    infos_add(all, PMIX_USERID, &(uint32_t){uid}, PMIX_UINT32);
    infos_add(all, PMIX_GRPID, &(uint32_t){gid}, PMIX_UINT32);
    infos_add(all, PMIX_PROC_PID, &pid, PMIX_PID);
    infos_add(all, PMIX_VERSION_INFO, PMIx_Get_version(), PMIX_STRING);
}

/* As an upcall: PMIX_SUCCESS means that `host_answered` will be called. */
static pmix_status_t ask_host(pending_tool_t *tool, const tool_access_t *access)
{
    const pmix_server_module_t *module = &tool->server->module;
    infos_t about = tool->directives;
    if (module->tool_connected2)
        return module->tool_connected2(about.items, about.count, host_answered, tool);
    if (module->tool_connected) {
        module->tool_connected(about.items, about.count, host_answered, tool);
        return PMIX_SUCCESS;
    }
    /* A launcher has to be reached by the tool that started it, before it has a module. */
    return access->launcher && tool->proc.nspace[0] ? PMIX_OPERATION_SUCCEEDED
                                                    : PMIX_ERR_NOT_SUPPORTED;
}

/* Takes over the hello of a tool that is not a registered client. */
static void take_hello(server_t *server, port_link_t *link, message_t *hello)
{
    tool_access_t *access = access_of(server);
    pending_tool_t *tool = NEW(pending_tool_t);
    reader_t in = message_reader(hello);
    uid_t uid;
    gid_t gid;
    pid_t pid;
    *tool = (pending_tool_t){.server = server, .link = link, .hello = hello};
    DL_APPEND(access->pending, tool);
    PMIx_Load_nspace(tool->proc.nspace, read_string(&in));
    tool->proc.rank = (pmix_rank_t)read_number(&in, sizeof(pmix_rank_t));
    bool remote = strcmp(read_string(&in), port_hostname()) != 0;
    tool->address = read_string(&in);
    infos_t given = read_infos(&in);
    port_link_peer(link, &uid, &gid, &pid);
    describe_tool(tool, given, uid, gid, pid);
    infos_free(&given);

    pmix_status_t status;
    if (!access->open || (remote && !access->to_remote))
        status = PMIX_ERR_UNREACH;
    else if (!access->to_foreign && uid != server->self->uid)
        status = PMIX_ERR_NO_PERMISSIONS;
    else
        status = ask_host(tool, access);
    if (status != PMIX_SUCCESS)
        host_answered(status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status, NULL, tool);
}

void tools_on_unadmitted_link_lost(server_t *server, port_link_t *link)
{
    const tool_access_t *access = parts_find(&server->parts, &access_part);
    pending_tool_t *tool = NULL;
    if (access)
        DL_SEARCH_SCALAR(access->pending, tool, link, link);
    if (tool)
        tool->link = NULL;
}

/* A registered client may come as a tool. */
static bool admit_tool(server_t *server, port_link_t *link, message_t *hello)
{
    pmix_status_t status = hello_identify(server, link, hello);
    if (status != PMIX_ERR_NOT_FOUND)
        return hello_accept(link, hello, status);
    take_hello(server, link, hello);
    return false;
}

static void client_connected(pmix_status_t status, void *cbdata)
{
    request_t *request = cbdata;
    message_t *body = request_body(request);
    if (request->peer)
        write_ids(request->server, request->peer, body);
    hello_reply(request, status, body);
}

static void serve_hello(request_t *request)
{
    hello_tell_host(request, client_connected);
}

const operation_t tool_hello_operation = {
    .name = "tool_init", .serve = serve_hello, .admit = admit_tool};
