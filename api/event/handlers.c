#include "api/event/handlers.h"
#include "api/core/call.h"
#include "api/event/client.h"

#include <pmixsim/events.h>
#include <utlist.h>

const char *const handler_attributes[] = {PMIX_EVENT_HDLR_NAME,
                                          PMIX_EVENT_HDLR_FIRST,
                                          PMIX_EVENT_HDLR_LAST,
                                          PMIX_EVENT_HDLR_FIRST_IN_CATEGORY,
                                          PMIX_EVENT_HDLR_LAST_IN_CATEGORY,
                                          PMIX_EVENT_HDLR_BEFORE,
                                          PMIX_EVENT_HDLR_AFTER,
                                          PMIX_EVENT_HDLR_PREPEND,
                                          PMIX_EVENT_HDLR_APPEND,
                                          PMIX_EVENT_CUSTOM_RANGE,
                                          PMIX_RANGE,
                                          PMIX_EVENT_RETURN_OBJECT,
                                          PMIX_EVENT_ONESHOT,
                                          PMIX_EVENT_AFFECTED_PROC,
                                          PMIX_EVENT_AFFECTED_PROCS,
                                          NULL};
SUPPORT(PMIx_Register_event_handler, ROLE_CLIENT, "register_events", handler_attributes);
SUPPORT(PMIx_Deregister_event_handler, ROLE_CLIENT, "deregister_events", no_attributes);

typedef struct {
    event_handler_t *handlers;
    size_t next_ref;
    pmix_status_t *observed; /* the codes that observers listen for */
    size_t observed_count;
} handler_table_t;

static void handler_free(event_handler_t *handler)
{
    infos_free(&handler->directives);
    free(handler->codes);
    free(handler);
}

static void release_table(void *part)
{
    handler_table_t *table = part;
    event_handler_t *handler, *next;
    DL_FOREACH_SAFE (table->handlers, handler, next)
        handler_free(handler);
    free(table->observed);
}

static const part_kind_t table_part = {sizeof(handler_table_t), release_table};

event_handler_t *handlers_of(const library_t *library)
{
    const handler_table_t *table = parts_find(&library->parts, &table_part);
    return table ? table->handlers : NULL;
}

event_handler_t *handler_with(const library_t *library, size_t ref)
{
    event_handler_t *handler;
    DL_SEARCH_SCALAR(handlers_of(library), handler, ref, ref);
    return handler;
}

static bool has_code(const pmix_status_t *codes, size_t count, pmix_status_t code)
{
    for (size_t i = 0; i < count; i++)
        if (codes[i] == code)
            return true;
    return false;
}

static bool accepts_source(const library_t *library, const event_handler_t *handler,
                           const notification_t *event)
{
    const pmix_proc_t *source = &event->source;
    bool ours = strcmp(source->nspace, library->job->nspace) == 0;
    switch (handler->range) {
    case PMIX_RANGE_PROC_LOCAL:
        return ours && source->rank == library->rank;
    case PMIX_RANGE_NAMESPACE:
        return ours;
    case PMIX_RANGE_LOCAL:
        return event->from_this_node;
    case PMIX_RANGE_SESSION:
        return notification_in_session(event, library->job);
    case PMIX_RANGE_RM:
        return !source->nspace[0];
    case PMIX_RANGE_CUSTOM:
        return event_procs_have(event_procs(handler->directives, PMIX_EVENT_CUSTOM_RANGE),
                                source->nspace, source->rank);
    default:
        return true;
    }
}

static bool accepts_affected(const event_handler_t *handler, const notification_t *event)
{
    static const char *const keys[] = {PMIX_EVENT_AFFECTED_PROC, PMIX_EVENT_AFFECTED_PROCS};
    bool restricted = false, named = false;
    for (size_t ours = 0; ours < COUNT_OF(keys); ours++) {
        procs_t wanted = event_procs(handler->directives, keys[ours]);
        restricted |= wanted.count > 0;
        for (size_t theirs = 0; theirs < COUNT_OF(keys); theirs++) {
            procs_t affected = event_procs(event->info, keys[theirs]);
            named |= affected.count > 0;
            for (size_t i = 0; i < affected.count; i++)
                if (event_procs_have(wanted, affected.items[i].nspace, affected.items[i].rank))
                    return true;
        }
    }
    return !restricted ||
           (!named && profile_has(port_profile(), SWITCH_AFFECTED_FILTER_PASSES_UNNAMED));
}

bool handler_matches(const library_t *library, const event_handler_t *handler,
                     const notification_t *event)
{
    return handler->active &&
           (handler->code_count ? has_code(handler->codes, handler->code_count, event->code)
                                : !infos_flag(event->info, PMIX_EVENT_NON_DEFAULT)) &&
           accepts_source(library, handler, event) && accepts_affected(handler, event);
}

/* Says all that the process listens for, so the server need not know its handlers. A pointer among
 * the directives means nothing outside the process. */
static message_t *listen_message(const handler_table_t *table, infos_t directives)
{
    message_t *message = message_new(&listen_operation, TO_SERVER);
    pmix_status_t *codes = NULL;
    size_t count = 0;
    bool all_codes = false;
    for (size_t i = 0; i < table->observed_count; i++)
        *PUSH(codes, count) = table->observed[i];
    for (const event_handler_t *handler = table->handlers; handler; handler = handler->next) {
        all_codes |= !handler->code_count;
        for (size_t i = 0; i < handler->code_count; i++)
            *PUSH(codes, count) = handler->codes[i];
    }
    write_number(&message->body, all_codes, sizeof(uint8_t));
    write_items(&message->body, PMIX_STATUS, codes, count);
    free(codes);
    infos_t passed = infos_without_pointers(directives);
    write_infos(&message->body, passed);
    infos_free(&passed);
    return message;
}

static void finish_nothing(library_t *library, call_t *call, message_t *reply)
{
}

void events_listen_again(library_t *library)
{
    const handler_table_t *table = parts_find(&library->parts, &table_part);
    if (table)
        call_send(library, call_new(sizeof(call_t), finish_nothing, NULL),
                  listen_message(table, (infos_t){0}));
}

void events_listen(library_t *library, pmix_status_t code)
{
    handler_table_t *table = parts_get(&library->parts, &table_part);
    if (has_code(table->observed, table->observed_count, code))
        return;
    *PUSH(table->observed, table->observed_count) = code;
    events_listen_again(library);
}

static void handler_remove(library_t *library, event_handler_t *handler)
{
    handler_table_t *table = parts_get(&library->parts, &table_part);
    DL_DELETE(table->handlers, handler);
    handler_free(handler);
}

void handler_deregister(library_t *library, event_handler_t *handler)
{
    handler_remove(library, handler);
    events_listen_again(library);
}

/* Without a server a handler still gets the process's own events. */
static pmix_status_t tell_server(library_t *library, call_t *call, infos_t directives)
{
    if (!library->link)
        return call_answer(library, call, message_new(&listen_operation, REPLY));
    return call_send(library, call,
                     listen_message(parts_get(&library->parts, &table_part), directives));
}

typedef struct {
    call_t call;
    size_t ref;
} registration_call_t;

static void finish_registration(library_t *library, call_t *call, message_t *reply)
{
    size_t ref = ((registration_call_t *)call)->ref;
    event_handler_t *handler = handler_with(library, ref);
    pmix_status_t status =
        reply->status == PMIX_ERR_UNREACH && library->uses ? PMIX_SUCCESS : reply->status;
    if (handler && status == PMIX_SUCCESS) {
        handler->active = true;
        chains_offer_held(library, ref);
    } else if (handler) {
        handler_deregister(library, handler);
    }
    ((pmix_hdlr_reg_cbfunc_t)call->callback.other)(status, status == PMIX_SUCCESS ? ref : SIZE_MAX,
                                                   call->cbdata);
}

static pmix_status_t read_range(event_handler_t *handler)
{
    static const char *const lists[] = {PMIX_EVENT_CUSTOM_RANGE, PMIX_EVENT_AFFECTED_PROC,
                                        PMIX_EVENT_AFFECTED_PROCS};
    infos_t directives = handler->directives;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (infos_find(directives, lists[i]) && !event_procs(directives, lists[i]).count)
            return PMIX_ERR_BAD_PARAM;
    bool custom = infos_find(directives, PMIX_EVENT_CUSTOM_RANGE);
    int64_t range = PMIX_RANGE_UNDEF;
    if (!infos_integer(directives, PMIX_RANGE, 0, PMIX_RANGE_PROC_LOCAL, &range) ||
        (range == PMIX_RANGE_CUSTOM && !custom))
        return PMIX_ERR_BAD_PARAM;
    handler->range = custom ? PMIX_RANGE_CUSTOM : (pmix_data_range_t)range;
    return PMIX_SUCCESS;
}

static pmix_status_t start_registration(library_t *library, const pmix_status_t *codes,
                                        size_t count, infos_t directives,
                                        pmix_notification_fn_t function,
                                        pmix_hdlr_reg_cbfunc_t cbfunc, void *cbdata)
{
    handler_table_t *table = parts_get(&library->parts, &table_part);
    event_handler_t *handler = mem_copy(
        &(event_handler_t){.ref = table->next_ref, .function = function}, sizeof(*handler));
    for (size_t i = 0; i < count; i++)
        *PUSH(handler->codes, handler->code_count) = codes[i];
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&handler->directives, &directives.items[i]);
    pmix_status_t status = read_range(handler);
    if (status == PMIX_SUCCESS)
        status = precedence_insert(&table->handlers, handler);
    if (status != PMIX_SUCCESS) {
        handler_free(handler);
        return status;
    }
    call_t *call = call_new(sizeof(registration_call_t), finish_registration, cbdata);
    call->callback.other = (void (*)(void))cbfunc;
    ((registration_call_t *)call)->ref = table->next_ref++;
    status = tell_server(library, call, directives);
    if (status != PMIX_SUCCESS)
        handler_remove(library, handler);
    return status;
}

static void registered(pmix_status_t status, size_t ref, void *waiter)
{
    waiter_done(status == PMIX_SUCCESS ? (pmix_status_t)ref : status, waiter);
}

pmix_status_t PMIx_Register_event_handler(pmix_status_t *codes, size_t ncodes, pmix_info_t *info,
                                          size_t ninfo, pmix_notification_fn_t evhdlr,
                                          pmix_hdlr_reg_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_PROGRESS);
    infos_t directives = INFOS(info, ninfo);
    size_t count = codes ? ncodes : 0;
    waiter_t waiter = {0};
    if (!evhdlr)
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(directives, handler_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (cbfunc)
        return start_registration(library, codes, count, directives, evhdlr, cbfunc, cbdata);
    return BLOCK_ON(&waiter, start_registration(library, codes, count, directives, evhdlr,
                                                registered, &waiter));
}

/* The handler is gone, whatever has become of the server. */
static void finish_deregistration(library_t *library, call_t *call, message_t *reply)
{
    call->callback.op(PMIX_SUCCESS, call->cbdata);
}

static pmix_status_t start_deregistration(library_t *library, size_t ref, pmix_op_cbfunc_t cbfunc,
                                          void *cbdata)
{
    event_handler_t *handler = handler_with(library, ref);
    if (handler)
        handler_remove(library, handler);
    else if (!profile_has(port_profile(), SWITCH_DEREGISTER_TAKES_ANY_REFERENCE))
        return PMIX_ERR_BAD_PARAM;
    call_t *call = call_new(sizeof(*call), finish_deregistration, cbdata);
    call->callback.op = cbfunc;
    return tell_server(library, call, (infos_t){0});
}

pmix_status_t PMIx_Deregister_event_handler(size_t evhdlr_ref, pmix_op_cbfunc_t cbfunc,
                                            void *cbdata)
{
    ENTER(library, NEED_PROGRESS);
    waiter_t waiter = {0};
    if (cbfunc)
        return start_deregistration(library, evhdlr_ref, cbfunc, cbdata);
    return BLOCK_ON(&waiter, start_deregistration(library, evhdlr_ref, waiter_done, &waiter));
}
