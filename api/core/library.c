#include "api/core/library.h"
#include "api/core/call.h"
#include "api/core/hooks.h"

const char *const no_attributes[] = {NULL};

library_t *library_enter(void)
{
    library_t **library = port_enter();
    if (!*library)
        *library = NEW(library_t);
    return *library;
}

void library_leave(library_t **library)
{
    port_leave();
}

pmix_status_t library_check(const library_t *library, need_t need)
{
    if (need >= NEED_INIT && !library->uses)
        return PMIX_ERR_INIT;
    if (need == NEED_SERVER && !library->server)
        return PMIX_ERR_INIT;
    if (need >= NEED_PROGRESS && library->stopped)
        return PMIX_ERR_NOT_AVAILABLE;
    return need == NEED_LINK && !library->link ? PMIX_ERR_UNREACH : PMIX_SUCCESS;
}

void library_self(const library_t *library, pmix_proc_t *proc)
{
    PMIx_Load_procid(proc, library->job->nspace, library->rank);
}

void library_reset(library_t *library)
{
    /* Calls point into parts, so they go first. parts.h says why the link outlasts the parts. */
    calls_forget(library);
    parts_release(&library->parts);
    if (library->store)
        hooks_release_store(library);
    if (library->link)
        port_close(library->link);
    server_destroy(library->server);
    counted_drop(library->job);
    if (library->driven)
        port_set_progress(true);
    *library = (library_t){.next_tag = library->next_tag};
}

void library_abandon(library_t *library)
{
    calls_forget(library);
    parts_release(&library->parts);
    if (library->store)
        hooks_release_store(library);
    server_destroy(library->server);
    library->server = NULL;
}

void library_destroy(library_t *library)
{
    if (library)
        library_reset(library);
    free(library);
}

void library_fetch_ahead(const library_t *library, unsigned what)
{
    if (what & FETCH_LIBRARY)
        fetch_object(library, sizeof(*library));
    if (what & FETCH_CALL && library->calls)
        fetch_object(library->calls, sizeof(call_t));
    if (what & (FETCH_STORE | FETCH_LOG) && library->store)
        hooks_fetch_store(library, what == FETCH_LOG);
}

void library_fetch_owner(const void *owner)
{
    fetch_object(owner, sizeof(peer_t));
}

void library_receive(library_t *library, port_link_t *link, message_t *message)
{
    if (message->direction == TO_SERVER && library->server) {
        server_receive(library->server, link, message);
        return;
    }
    /* It was on its way, or its sender had the address, when the server was finalised. */
    if (message->direction == TO_SERVER)
        port_close(link);
    else if (message->direction == REPLY)
        call_receive(library, message);
    else if (message->direction == TO_CLIENT)
        message->operation->notice(library, message);
    message_free(message);
}

void library_link_lost(library_t *library, port_link_t *link)
{
    if (hooks_link_lost(library, link))
        return;
    if (link == library->link) {
        library->link = NULL;
        port_close(link);
        calls_fail(library, PMIX_ERR_UNREACH);
        hooks_server_lost(library);
    } else if (library->server) {
        server_link_lost(library->server, link);
    } else {
        port_close(link);
    }
}

void waiter_done(pmix_status_t status, void *cbdata)
{
    waiter_t *waiter = cbdata;
    waiter->status = status;
    port_raise(&waiter->flag);
}

pmix_status_t waiter_wait(waiter_t *waiter, pmix_status_t started, const char *call)
{
    if (started != PMIX_SUCCESS)
        return started == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : started;
    LOOK_UP(library);
    if (library->driven)
        port_set_progress(true);
    bool answered = port_wait(&waiter->flag, call);
    if (library->driven)
        port_set_progress(false);
    return answered ? waiter->status : PMIX_ERR_UNREACH;
}

typedef struct {
    pmix_op_cbfunc_t cbfunc;
    void *cbdata;
} completion_t;

static void complete(void *argument)
{
    completion_t completion = *(completion_t *)argument;
    free(argument);
    completion.cbfunc(PMIX_SUCCESS, completion.cbdata);
}

pmix_status_t library_finish(pmix_status_t status, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (status != PMIX_SUCCESS)
        return status;
    if (!cbfunc)
        return PMIX_OPERATION_SUCCEEDED;
    port_after(0, complete, free, mem_copy(&(completion_t){cbfunc, cbdata}, sizeof(completion_t)));
    return PMIX_SUCCESS;
}

bool key_is_valid(const char *key)
{
    return key && *key && strnlen(key, PMIX_MAX_KEYLEN + 1) <= PMIX_MAX_KEYLEN;
}

bool procs_include_caller(const library_t *library, const pmix_proc_t *procs, size_t count)
{
    bool included = count == 0;
    for (size_t i = 0; i < count; i++) {
        if (!proc_is_valid(&procs[i]) || !procs[i].nspace[0])
            return false;
        if (procs[i].rank >= PMIX_RANK_VALID && procs[i].rank != PMIX_RANK_WILDCARD)
            return false;
        included |= strcmp(procs[i].nspace, library->job->nspace) == 0 &&
                    PMIx_Check_rank(procs[i].rank, library->rank);
    }
    return included;
}
