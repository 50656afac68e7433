#include "api/tool/search.h"
#include "api/core/call.h"
#include "api/core/port_io.h"
#include "api/tool/rendezvous.h"
#include "api/tool/tool.h"

#include <utlist.h>

enum { MOST_RETRIES = 100000 };

static const char *const attach_attributes[] = {SEARCH_ATTRIBUTES, NULL};
static const char *const set_attributes[] = {PMIX_WAIT_FOR_CONNECTION, PMIX_TIMEOUT, NULL};
SUPPORT(PMIx_tool_attach_to_server, ROLE_TOOL, "tool_connected", attach_attributes);
SUPPORT(PMIx_tool_connect_to_server, ROLE_TOOL, "tool_connected", attach_attributes);
SUPPORT(PMIx_tool_set_server, ROLE_TOOL, NULL, set_attributes);

typedef struct {
    waiter_t waiter;
    pmix_proc_t *server;
} search_waiter_t;

typedef struct server_search {
    struct server_search *prev, *next;
    tool_t *tool;
    search_waiter_t *pending;
    infos_t directives;
    unsigned flags;
    const pmix_proc_t *awaited; /* the server of PMIx_tool_set_server, until it has appeared */
    candidates_t candidates;
    size_t tried;
    int64_t retries, retried;
    port_link_t *link; /* on which a hello is out, or NULL */
    port_timer_t *timer, *deadline;
    bool timed_out;
} server_search_t;

static void search_free(server_search_t *search)
{
    DL_DELETE(search->tool->searches, search);
    port_cancel(search->timer);
    port_cancel(search->deadline);
    PMIx_Argv_free(search->candidates.addresses);
    infos_free(&search->directives);
    free(search);
}

void searches_forget(tool_t *tool)
{
    while (tool->searches)
        search_free(tool->searches);
}

static void conclude(server_search_t *search, pmix_status_t status, const attachment_t *attachment)
{
    search_waiter_t *pending = search->pending;
    if (attachment && search->flags & SEARCH_PRIMARY)
        attachment_make_primary(search->tool, attachment);
    if (attachment && pending->server)
        *pending->server = attachment->server;
    search_free(search);
    waiter_done(status, &pending->waiter);
}

static void try_next(server_search_t *search);
static void search_step(void *argument);

/* A server may have appeared for which another thread waits. */
static void wake_searches(void *tool)
{
    server_search_t *search;
    DL_FOREACH (((tool_t *)tool)->searches, search)
        if (search->awaited && !search->timer)
            search->timer = port_after(0, search_step, NULL, search);
}

/* The first server that has data about the tool's namespace supplies it. */
static void take_hello_reply(tool_t *tool, attachment_t *attachment, const message_t *reply)
{
    library_t *library = tool->library;
    reader_t in = message_reader(reply);
    pmix_proc_t self;
    read_item(&in, PMIX_PROC, &self);
    read_item(&in, PMIX_PROC, &attachment->server);
    attachment->accepted = true;
    if (tool->named && library->link)
        return;
    counted_drop(library->job);
    library->job = counted_hold(reply->shared);
    library->rank = self.rank;
    tool->named = true;
}

static void finish_hello(library_t *library, call_t *call, message_t *reply)
{
    server_search_t *search = call->cbdata;
    tool_t *tool = search->tool;
    attachment_t *attachment;
    DL_SEARCH_SCALAR(tool->attachments, attachment, link, search->link);
    search->link = NULL;
    if (attachment && reply->status == PMIX_SUCCESS) {
        take_hello_reply(tool, attachment, reply);
        conclude(search, PMIX_SUCCESS, attachment);
        wake_searches(tool);
        return;
    }
    if (attachment)
        attachment_close(tool, attachment);
    if (search->timed_out)
        conclude(search, PMIX_ERR_TIMEOUT, NULL);
    else
        try_next(search);
}

static pmix_status_t send_hello(server_search_t *search, port_link_t *link)
{
    library_t *library = search->tool->library;
    message_t *hello = message_new(&tool_hello_operation, TO_SERVER);
    write_string(&hello->body, search->tool->named ? library->job->nspace : "");
    write_number(&hello->body, library->rank, sizeof(pmix_rank_t));
    write_string(&hello->body, port_hostname());
    write_string(&hello->body, library->server ? library->server->address : NULL);
    write_infos(&hello->body, search->directives);
    search->link = link;
    return call_send_on(library, link, call_new(sizeof(call_t), finish_hello, search), hello);
}

/* Only a server that was asked for is waited for. */
static void retry_or_fail(server_search_t *search)
{
    int64_t delay = 1;
    infos_integer(search->directives, PMIX_CONNECT_RETRY_DELAY, 0, UINT32_MAX, &delay);
    bool wanted = search->candidates.specific && search->retried < search->retries;
    if (wanted && search->retried++ < MOST_RETRIES) {
        search->timer = port_after((uint64_t)delay * SECOND, search_step, NULL, search);
        return;
    }
    if (wanted) {
        char *limit = mem_format("a tool can retry a connection at most %d times", MOST_RETRIES);
        port_meet_limit(limit);
        free(limit);
    }
    conclude(search, PMIX_ERR_UNREACH, NULL);
}

static void try_next(server_search_t *search)
{
    tool_t *tool = search->tool;
    const server_t *own = tool->library->server;
    while (search->candidates.addresses && search->candidates.addresses[search->tried]) {
        const char *address = search->candidates.addresses[search->tried++];
        attachment_t *attachment;
        DL_FOREACH (tool->attachments, attachment)
            if (strcmp(attachment->address, address) == 0)
                break;
        bool last = !search->candidates.addresses[search->tried];
        if (attachment && attachment->accepted && search->candidates.specific && last) {
            conclude(search, PMIX_SUCCESS, attachment);
            return;
        }
        if (attachment || (own && strcmp(own->address, address) == 0) ||
            !(attachment = attachment_open(tool, address)))
            continue;
        pmix_status_t status = send_hello(search, attachment->link);
        if (status != PMIX_SUCCESS) {
            attachment_close(tool, attachment);
            conclude(search, status, NULL);
        }
        return;
    }
    retry_or_fail(search);
}

/* A launcher that has connected to this tool can be its server too. */
static void look_for_awaited(server_search_t *search)
{
    server_t *own = search->tool->library->server;
    const attachment_t *attachment = attachment_to(search->tool, search->awaited);
    const char *address = own ? tools_address_of(own, search->awaited) : NULL;
    if (attachment) {
        conclude(search, PMIX_SUCCESS, attachment);
    } else if (address) {
        search->awaited = NULL;
        PMIx_Argv_append_nosize(&search->candidates.addresses, address);
        try_next(search);
    } else if (!infos_flag(search->directives, PMIX_WAIT_FOR_CONNECTION)) {
        conclude(search, PMIX_ERR_UNREACH, NULL);
    } else if (own) {
        tools_observe(own, wake_searches, search->tool);
    }
}

static void search_step(void *argument)
{
    server_search_t *search = argument;
    search->timer = NULL;
    if (search->awaited) {
        look_for_awaited(search);
        return;
    }
    PMIx_Argv_free(search->candidates.addresses);
    search->candidates = rendezvous_find(search->directives, search->flags & SEARCH_FIRST);
    search->tried = 0;
    try_next(search);
}

static void time_out(void *argument)
{
    server_search_t *search = argument;
    search->deadline = NULL;
    search->timed_out = true;
    if (search->link)
        calls_fail_on(search->tool->library, search->link, PMIX_ERR_TIMEOUT);
    else
        conclude(search, PMIX_ERR_TIMEOUT, NULL);
}

bool search_is_valid(infos_t directives)
{
    static const char *const texts[] = {
        PMIX_TOOL_ATTACHMENT_FILE, PMIX_SERVER_URI,    PMIX_TCP_URI,      PMIX_SERVER_NSPACE,
        PMIX_CONNECTION_ORDER,     PMIX_SERVER_TMPDIR, PMIX_SYSTEM_TMPDIR};
    int64_t number;
    uint64_t timeout;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (infos_find(directives, texts[i]) && !infos_string(directives, texts[i]))
            return false;
    return !(infos_find(directives, PMIX_SERVER_URI) && infos_find(directives, PMIX_TCP_URI)) &&
           infos_integer(directives, PMIX_SERVER_PIDINFO, 0, INT32_MAX, &number) &&
           infos_integer(directives, PMIX_CONNECT_MAX_RETRIES, 0, UINT32_MAX, &number) &&
           infos_integer(directives, PMIX_CONNECT_RETRY_DELAY, 0, UINT32_MAX, &number) &&
           infos_timeout(directives, &timeout);
}

static server_search_t *search_start(library_t *library, infos_t directives, unsigned flags,
                                     search_waiter_t *pending)
{
    tool_t *tool = tool_of(library);
    server_search_t *search = NEW(server_search_t);
    uint64_t timeout = 0;
    *search = (server_search_t){.tool = tool, .pending = pending, .flags = flags};
    for (size_t i = 0; i < tool->folders.count; i++)
        infos_append(&search->directives, &tool->folders.items[i]);
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&search->directives, &directives.items[i]);
    infos_integer(directives, PMIX_CONNECT_MAX_RETRIES, 0, UINT32_MAX, &search->retries);
    infos_timeout(directives, &timeout);
    search->deadline = timeout ? port_after(timeout, time_out, NULL, search) : NULL;
    search->timer = port_after(0, search_step, NULL, search);
    DL_APPEND(tool->searches, search);
    return search;
}

pmix_status_t tool_search(library_t *library, infos_t directives, unsigned flags,
                          pmix_proc_t *server, const char *call)
{
    search_waiter_t pending = {.server = server};
    search_start(library, directives, flags, &pending);
    pmix_status_t status = waiter_wait(&pending.waiter, PMIX_SUCCESS, call);
    return pending.waiter.flag.raised ? status : PMIX_ERR_INIT;
}

static pmix_status_t check_call(const library_t *library, infos_t directives,
                                const char *const *attributes)
{
    if (library->role != ROLE_TOOL)
        return PMIX_ERR_INIT;
    if (!search_is_valid(directives))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(directives, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    return port_on_progress_engine() ? PMIX_ERR_WOULD_BLOCK : PMIX_SUCCESS;
}

static pmix_status_t attach(pmix_proc_t *self, pmix_proc_t *server, infos_t directives,
                            bool primary)
{
    ENTER(library, NEED_PROGRESS);
    pmix_status_t status = check_call(library, directives, attach_attributes);
    if (status != PMIX_SUCCESS)
        return status;
    if (!directives.count && !profile_has(port_profile(), SWITCH_TOOL_ARGUMENTS_ARE_OPTIONAL))
        return PMIX_ERR_BAD_PARAM;
    status = tool_search(library, directives, primary ? SEARCH_PRIMARY : 0, server,
                         "PMIx_tool_attach_to_server");
    if (status == PMIX_SUCCESS)
        library_self(library, self);
    return status;
}

pmix_status_t PMIx_tool_attach_to_server(pmix_proc_t *myproc, pmix_proc_t *server,
                                         pmix_info_t *info, size_t ninfo)
{
    return attach(myproc, server, INFOS(info, ninfo),
                  infos_flag(INFOS(info, ninfo), PMIX_PRIMARY_SERVER));
}

pmix_status_t PMIx_tool_connect_to_server(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo)
{
    return attach(proc, NULL, INFOS(info, ninfo), true);
}

pmix_status_t PMIx_tool_set_server(const pmix_proc_t *server, pmix_info_t *info, size_t ninfo)
{
    ENTER(library, NEED_PROGRESS);
    pmix_status_t status = check_call(library, INFOS(info, ninfo), set_attributes);
    if (status != PMIX_SUCCESS)
        return status;
    if (!server || !proc_is_valid(server))
        return PMIX_ERR_BAD_PARAM;
    search_waiter_t pending = {0};
    search_start(library, INFOS(info, ninfo), SEARCH_PRIMARY, &pending)->awaited = server;
    port_explain_wait("its new server to connect");
    status = waiter_wait(&pending.waiter, PMIX_SUCCESS, __func__);
    port_explain_wait(NULL);
    return status;
}
