#include "api/tool/attachment.h"
#include "api/core/call.h"
#include "api/core/core.h"
#include "api/event/client.h"
#include "api/iof/client.h"
#include "api/keyval/store.h"
#include "api/tool/search.h"
#include "api/tool/tool.h"

#include <utlist.h>

/* How long a server may take to acknowledge a tool's leaving. */
enum { GOODBYE_TIMEOUT = 5 * SECOND };

SUPPORT(PMIx_tool_disconnect, ROLE_TOOL, NULL, no_attributes);
SUPPORT(PMIx_tool_get_servers, ROLE_TOOL, NULL, no_attributes);
SUPPORT(PMIx_tool_is_connected, ROLE_TOOL, NULL, no_attributes);

static void forget(tool_t *tool, attachment_t *attachment)
{
    DL_DELETE(tool->attachments, attachment);
    free(attachment->address);
    free(attachment);
}

static void release_tool(void *part)
{
    tool_t *tool = part;
    searches_forget(tool);
    while (tool->attachments) {
        if (tool->attachments->link != tool->library->link)
            port_close(tool->attachments->link);
        forget(tool, tool->attachments);
    }
    infos_free(&tool->folders);
}

static const part_kind_t tool_part = {sizeof(tool_t), release_tool};

tool_t *tool_of(library_t *library)
{
    tool_t *tool = parts_get(&library->parts, &tool_part);
    tool->library = library;
    return tool;
}

void tool_name(library_t *library, const char *nspace, pmix_rank_t rank)
{
    counted_drop(library->job);
    library->job = job_new(nspace, port_hostname());
    library->rank = rank;
}

attachment_t *attachment_open(tool_t *tool, const char *address)
{
    port_link_t *link = port_connect(address);
    if (!link)
        return NULL;
    attachment_t *attachment = NEW(attachment_t);
    attachment->link = link;
    attachment->address = mem_strdup(address);
    DL_APPEND(tool->attachments, attachment);
    return attachment;
}

void attachment_close(tool_t *tool, attachment_t *attachment)
{
    library_t *library = tool->library;
    port_link_t *link = attachment->link;
    forget(tool, attachment);
    if (link == library->link)
        library->link = NULL;
    pulls_link_lost(library, link);
    calls_fail_on(library, link, PMIX_ERR_UNREACH);
    port_close(link);
}

static void store_internal(library_t *library, const char *key, const void *data,
                           pmix_data_type_t type)
{
    pmix_value_t value;
    PMIx_Value_load(&value, data, type);
    store_put(library, NULL, key, PMIX_INTERNAL, (infos_t){0}, &value);
    PMIx_Value_destruct(&value);
}

void attachment_make_primary(tool_t *tool, const attachment_t *attachment)
{
    if (tool->library->link == attachment->link)
        return;
    tool->library->link = attachment->link;
    events_listen_again(tool->library);
    store_internal(tool->library, PMIX_SERVER_URI, attachment->address, PMIX_STRING);
    store_internal(tool->library, PMIX_SERVER_NSPACE, attachment->server.nspace, PMIX_STRING);
    store_internal(tool->library, PMIX_SERVER_RANK, &attachment->server.rank, PMIX_PROC_RANK);
}

attachment_t *attachment_to(const tool_t *tool, const pmix_proc_t *server)
{
    attachment_t *attachment;
    DL_FOREACH (tool->attachments, attachment)
        if (attachment->accepted && strcmp(attachment->server.nspace, server->nspace) == 0 &&
            PMIx_Check_rank(attachment->server.rank, server->rank))
            break;
    return attachment;
}

static attachment_t *attachment_on(const tool_t *tool, const port_link_t *link)
{
    attachment_t *attachment = NULL;
    if (tool)
        DL_SEARCH_SCALAR(tool->attachments, attachment, link, link);
    return attachment;
}

bool tool_link_lost(library_t *library, port_link_t *link)
{
    tool_t *tool = parts_find(&library->parts, &tool_part);
    attachment_t *attachment = attachment_on(tool, link);
    if (!attachment)
        return false;
    if (link != library->link) {
        attachment_close(tool, attachment);
        return true;
    }
    forget(tool, attachment);
    pulls_link_lost(library, link);
    return false;
}

typedef struct {
    call_t call;
    library_t *library;
    port_timer_t *timer;
} goodbye_call_t;

static void release_goodbye(call_t *call)
{
    port_cancel(((goodbye_call_t *)call)->timer);
}

static void time_out(void *argument)
{
    goodbye_call_t *goodbye = argument;
    goodbye->timer = NULL;
    call_receive(
        goodbye->library,
        &(message_t){.direction = REPLY, .tag = goodbye->call.tag, .status = PMIX_ERR_TIMEOUT});
}

static void finish_goodbye(library_t *library, call_t *call, message_t *reply)
{
    tool_t *tool = tool_of(library);
    attachment_t *attachment = attachment_on(tool, call->link);
    if (attachment)
        attachment_close(tool, attachment);
    waiter_done(reply->status, call->cbdata);
}

static attachment_t *first_accepted(const tool_t *tool)
{
    attachment_t *attachment;
    DL_SEARCH_SCALAR(tool->attachments, attachment, accepted, true);
    return attachment;
}

pmix_status_t tool_disconnect(library_t *library, const pmix_proc_t *server, const char *call)
{
    pmix_status_t status = PMIX_SUCCESS;
    /* The tool's state goes if the process ends during a wait, so it is looked up after each. */
    for (const attachment_t *attachment;
         (attachment = server ? attachment_to(tool_of(library), server)
                              : first_accepted(tool_of(library)));) {
        waiter_t waiter = {0};
        goodbye_call_t *goodbye =
            (goodbye_call_t *)call_new(sizeof(*goodbye), finish_goodbye, &waiter);
        goodbye->call.release = release_goodbye;
        goodbye->library = library;
        goodbye->timer = port_after(GOODBYE_TIMEOUT, time_out, NULL, goodbye);
        pmix_status_t left = waiter_wait(&waiter,
                                         call_send_on(library, attachment->link, &goodbye->call,
                                                      message_new(&goodbye_operation, TO_SERVER)),
                                         call);
        status = status == PMIX_SUCCESS ? left : status;
    }
    return status;
}

pmix_status_t PMIx_tool_disconnect(const pmix_proc_t *server)
{
    ENTER(library, NEED_PROGRESS);
    if (library->role != ROLE_TOOL)
        return PMIX_ERR_INIT;
    if (!server || !proc_is_valid(server))
        return PMIX_ERR_BAD_PARAM;
    if (port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    return attachment_to(tool_of(library), server) ? tool_disconnect(library, server, __func__)
                                                   : PMIX_ERR_NOT_FOUND;
}

pmix_status_t PMIx_tool_get_servers(pmix_proc_t **servers, size_t *nservers)
{
    ENTER(library, NEED_PROGRESS);
    if (library->role != ROLE_TOOL)
        return PMIX_ERR_INIT;
    if (!servers || !nservers)
        return PMIX_ERR_BAD_PARAM;
    if (port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    const attachment_t *attachment;
    *servers = NULL;
    *nservers = 0;
    for (int primary = 1; primary >= 0; primary--)
        DL_FOREACH (tool_of(library)->attachments, attachment)
            if (attachment->accepted && (attachment->link == library->link) == primary)
                *PUSH(*servers, *nservers) = attachment->server;
    return *nservers ? PMIX_SUCCESS : PMIX_ERR_UNREACH;
}

bool PMIx_tool_is_connected(void)
{
    LOOK_UP(library);
    return library->uses && library->role != ROLE_SERVER && library->link;
}
