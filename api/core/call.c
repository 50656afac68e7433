#include "api/core/call.h"

#include <pmixsim/map.h>
#include <utlist.h>

enum { FEW_CALLS = 16 };

call_t *call_new(size_t size, call_finish_fn *finish, void *cbdata)
{
    call_t *call = mem_array(1, size);
    call->finish = finish;
    call->cbdata = cbdata;
    return call;
}

static void call_free(call_t *call)
{
    if (call->release)
        call->release(call);
    free(call);
}

uint32_t call_open(library_t *library, call_t *call)
{
    /* Appending keeps the list in order of tag, which calls_fail relies on. */
    DL_APPEND(library->calls, call);
    return call->tag = library->next_tag++;
}

static pmix_status_t open_with_message(library_t *library, call_t *call, message_t *message,
                                       pmix_status_t status)
{
    if (status != PMIX_SUCCESS) {
        call_free(call);
        message_free(message);
        return status;
    }
    message->tag = call_open(library, call);
    return PMIX_SUCCESS;
}

pmix_status_t call_send(library_t *library, call_t *call, message_t *message)
{
    pmix_status_t status = open_with_message(
        library, call, message, library->link ? message->body.status : PMIX_ERR_UNREACH);
    if (status != PMIX_SUCCESS)
        return status;
    call->link = library->link;
    port_send(library->link, message, message->operation->name);
    return status;
}

pmix_status_t call_send_on(library_t *library, port_link_t *link, call_t *call, message_t *message)
{
    port_link_t *primary = library->link;
    library->link = link;
    pmix_status_t status = call_send(library, call, message);
    library->link = primary;
    return status;
}

static void deliver_answer(void *reply)
{
    LOOK_UP(library);
    call_receive(library, reply);
    message_free(reply);
}

static void drop_answer(void *reply)
{
    message_free(reply);
}

pmix_status_t call_answer(library_t *library, call_t *call, message_t *reply)
{
    pmix_status_t status = open_with_message(library, call, reply, reply->body.status);
    if (status == PMIX_SUCCESS)
        port_after(0, deliver_answer, drop_answer, reply);
    return status;
}

void ignore_status(pmix_status_t status, void *cbdata)
{
}

static void finish_status(library_t *library, call_t *call, message_t *reply)
{
    call->callback.op(reply->status, call->cbdata);
}

pmix_status_t call_for_status(library_t *library, message_t *message, pmix_op_cbfunc_t cbfunc,
                              void *cbdata, const char *name)
{
    waiter_t waiter = {0};
    if (!cbfunc && port_on_progress_engine()) {
        message_free(message);
        return PMIX_ERR_WOULD_BLOCK;
    }
    call_t *call = call_new(sizeof(*call), finish_status, cbfunc ? cbdata : &waiter);
    call->callback.op = cbfunc ? cbfunc : waiter_done;
    pmix_status_t status = call_send(library, call, message);
    return cbfunc ? status : waiter_wait(&waiter, status, name);
}

static void release_index(void *index)
{
    map_clear(index, NULL);
}

/* A map of open calls by tag, for a process whose answers come out of order. */
static const part_kind_t index_part = {sizeof(map_t), release_index};

static call_t *find_call(library_t *library, uint32_t tag)
{
    call_t *call = library->calls;
    for (size_t n = 0; call && call->tag < tag && n < FEW_CALLS; n++)
        call = call->next;
    if (!call || call->tag >= tag)
        return call && call->tag == tag ? call : NULL;
    map_t *index = parts_get(&library->parts, &index_part);
    for (call = library->calls->prev; !call->indexed; call = call->prev) {
        call->indexed = true;
        map_put(index, &call->tag, sizeof(call->tag), call);
    }
    return map_get(index, &tag, sizeof(tag));
}

/* The call leaves the list first, since its callback may fail all open calls or finalise the
 * library. */
static void finish(library_t *library, call_t *call, message_t *reply)
{
    if (call->indexed)
        map_remove(parts_get(&library->parts, &index_part), &call->tag, sizeof(call->tag));
    DL_DELETE(library->calls, call);
    call->finish(library, call, reply);
    call_free(call);
}

void call_receive(library_t *library, message_t *reply)
{
    call_t *call = find_call(library, reply->tag);
    if (call)
        finish(library, call, reply);
}

void calls_fail(library_t *library, pmix_status_t status)
{
    /* A callback may open further calls, which are not ours to fail. */
    for (uint32_t end = library->next_tag; library->calls && library->calls->tag < end;)
        finish(library, library->calls, &(message_t){.direction = REPLY, .status = status});
}

void calls_fail_on(library_t *library, const port_link_t *link, pmix_status_t status)
{
    for (uint32_t end = library->next_tag;;) {
        call_t *call;
        DL_SEARCH_SCALAR(library->calls, call, link, link);
        if (!call || call->tag >= end)
            return;
        finish(library, call, &(message_t){.direction = REPLY, .status = status});
    }
}

void calls_forget(library_t *library)
{
    call_t *call, *next;
    map_t *index = library->calls ? parts_find(&library->parts, &index_part) : NULL;
    if (index)
        map_clear(index, NULL);
    DL_FOREACH_SAFE (library->calls, call, next)
        call_free(call);
    library->calls = NULL;
}
