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
    precedence_t order;
    event_handler_t **by_ref; /* NULL for those that are gone */
    size_t next_ref;
    map_t by_code; /* to the first of a list of links */
    handler_link_t *defaults;
    pmix_status_t *observed; /* the codes that observers listen for */
    size_t observed_count;
} handler_table_t;

static void handler_free(event_handler_t *handler)
{
    infos_free(&handler->directives);
    free(handler->codes);
    free(handler->links);
    free(handler);
}

static void release_table(void *part)
{
    handler_table_t *table = part;
    event_handler_t *handler, *next;
    DL_FOREACH_SAFE (table->order.handlers, handler, next)
        handler_free(handler);
    map_clear(&table->by_code, NULL);
    free((void *)table->by_ref);
    free(table->observed);
}

static const part_kind_t table_part = {sizeof(handler_table_t), release_table};

event_handler_t *handler_with(const library_t *library, size_t ref)
{
    const handler_table_t *table = parts_find(&library->parts, &table_part);
    return table && ref < table->next_ref ? table->by_ref[ref] : NULL;
}

/* Enters the handler in the lists by which an event finds it, or takes it out. */
static void set_linked(handler_table_t *table, event_handler_t *handler, bool linked)
{
    for (size_t i = 0; i == 0 || i < handler->code_count; i++) {
        const pmix_status_t *code = handler->code_count ? &handler->codes[i] : NULL;
        handler_link_t *link = &handler->links[i],
                       *list =
                           code ? map_get(&table->by_code, code, sizeof(*code)) : table->defaults;
        link->handler = handler;
        if (linked)
            DL_APPEND(list, link);
        else
            DL_DELETE(list, link);
        if (!code)
            table->defaults = list;
        else if (list)
            map_put(&table->by_code, code, sizeof(*code), list);
        else
            map_remove(&table->by_code, code, sizeof(*code));
    }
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

static bool accepts(const library_t *library, const event_handler_t *handler,
                    const notification_t *event)
{
    return handler->active && accepts_source(library, handler, event) &&
           accepts_affected(handler, event);
}

bool handler_matches(const library_t *library, const event_handler_t *handler,
                     const notification_t *event)
{
    return has_code(handler->codes, handler->code_count, event->code) &&
           accepts(library, handler, event);
}

typedef struct {
    event_handler_t **items;
    size_t count;
} handlers_t;

/* A handler that gave a code twice has its links side by side. */
static void add_accepting(handlers_t *found, const library_t *library, const handler_link_t *link,
                          const notification_t *event)
{
    for (; link; link = link->next)
        if ((!link->next || link->next->handler != link->handler) &&
            accepts(library, link->handler, event))
            *PUSH(found->items, found->count) = link->handler;
}

size_t *handlers_select(const library_t *library, const notification_t *event, size_t *count)
{
    const handler_table_t *table = parts_find(&library->parts, &table_part);
    handlers_t found = {0};
    *count = 0;
    if (!table)
        return NULL;
    add_accepting(&found, library, map_get(&table->by_code, &event->code, sizeof(event->code)),
                  event);
    if ((!found.count || profile_has(port_profile(), SWITCH_DEFAULT_HANDLERS_ALWAYS_RUN)) &&
        !infos_flag(event->info, PMIX_EVENT_NON_DEFAULT))
        add_accepting(&found, library, table->defaults, event);
    if (!found.count)
        return NULL;
    qsort((void *)found.items, found.count, sizeof(void *), precedence_compare);
    size_t *refs = mem_array(found.count, sizeof(size_t));
    for (; *count < found.count; ++*count)
        refs[*count] = found.items[*count]->ref;
    free((void *)found.items);
    return refs;
}

/* A pointer among the directives means nothing outside the process. */
static message_t *listen_message(listen_change_t change, size_t defaults,
                                 const pmix_status_t *codes, size_t count, infos_t directives)
{
    message_t *message = message_new(&listen_operation, TO_SERVER);
    write_number(&message->body, change, sizeof(uint8_t));
    write_number(&message->body, defaults, sizeof(uint32_t));
    write_items(&message->body, PMIX_STATUS, codes, count);
    infos_t passed = infos_without_pointers(directives);
    write_infos(&message->body, passed);
    infos_free(&passed);
    return message;
}

static void finish_nothing(library_t *library, call_t *call, message_t *reply)
{
}

static void send_unheeded(library_t *library, message_t *message)
{
    call_send(library, call_new(sizeof(call_t), finish_nothing, NULL), message);
}

void events_listen_again(library_t *library)
{
    const handler_table_t *table = parts_find(&library->parts, &table_part);
    pmix_status_t *codes = NULL;
    size_t count = 0, defaults = 0;
    if (!table)
        return;
    for (size_t i = 0; i < table->observed_count; i++)
        *PUSH(codes, count) = table->observed[i];
    for (const event_handler_t *handler = table->order.handlers; handler; handler = handler->next) {
        defaults += !handler->code_count;
        for (size_t i = 0; i < handler->code_count; i++)
            *PUSH(codes, count) = handler->codes[i];
    }
    send_unheeded(library, listen_message(LISTEN_ONLY, defaults, codes, count, (infos_t){0}));
    free(codes);
}

void events_listen(library_t *library, pmix_status_t code)
{
    handler_table_t *table = parts_get(&library->parts, &table_part);
    if (has_code(table->observed, table->observed_count, code))
        return;
    *PUSH(table->observed, table->observed_count) = code;
    send_unheeded(library, listen_message(LISTEN_MORE, 0, &code, 1, (infos_t){0}));
}

/* Frees the handler, and yields the message that says so. */
static message_t *handler_remove(library_t *library, event_handler_t *handler)
{
    handler_table_t *table = parts_get(&library->parts, &table_part);
    message_t *message = listen_message(LISTEN_LESS, !handler->code_count, handler->codes,
                                        handler->code_count, (infos_t){0});
    table->by_ref[handler->ref] = NULL;
    set_linked(table, handler, false);
    precedence_remove(&table->order, handler);
    handler_free(handler);
    return message;
}

void handler_deregister(library_t *library, event_handler_t *handler)
{
    send_unheeded(library, handler_remove(library, handler));
}

/* Without a server a handler still gets the process's own events. */
static pmix_status_t tell_server(library_t *library, call_t *call, message_t *message)
{
    if (library->link)
        return call_send(library, call, message);
    message_free(message);
    return call_answer(library, call, message_new(&listen_operation, REPLY));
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
        status = precedence_insert(&table->order, handler);
    if (status != PMIX_SUCCESS) {
        handler_free(handler);
        return status;
    }
    handler->links = mem_array(count ? count : 1, sizeof(handler_link_t));
    set_linked(table, handler, true);
    *PUSH(table->by_ref, table->next_ref) = handler;
    call_t *call = call_new(sizeof(registration_call_t), finish_registration, cbdata);
    call->callback.other = (void (*)(void))cbfunc;
    ((registration_call_t *)call)->ref = handler->ref;
    status =
        tell_server(library, call, listen_message(LISTEN_MORE, !count, codes, count, directives));
    if (status != PMIX_SUCCESS)
        message_free(handler_remove(library, handler));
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
    if (!handler && !profile_has(port_profile(), SWITCH_DEREGISTER_TAKES_ANY_REFERENCE))
        return PMIX_ERR_BAD_PARAM;
    call_t *call = call_new(sizeof(*call), finish_deregistration, cbdata);
    call->callback.op = cbfunc;
    return tell_server(library, call,
                       handler ? handler_remove(library, handler)
                               : listen_message(LISTEN_LESS, 0, NULL, 0, (infos_t){0}));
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
