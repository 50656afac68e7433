#include "conformance/script/verbs/event_handlers.h"

#include <pmixsim/events.h>

/* One call of a handler. The log always ends with an empty entry. The library's thread fills that,
 * adds another, and only then sets its latch; a step reads an entry only after the latch is set. So
 * neither side needs a lock. */
typedef struct handler_call {
    struct handler_call *next;
    latch_t filled;
    bool taken;
    const script_handler_t *handler;
    size_t ref;
    pmix_status_t code;
    infos_t facts, info;
} handler_call_t;

typedef struct {
    _Atomic(script_handler_t *) handlers[MAX_HANDLERS];
    handler_call_t *first, *first_untaken;
    _Atomic(handler_call_t *) last;
} handler_log_t;

static void release_handler_log(void *part)
{
    handler_log_t *log = part;
    for (handler_call_t *entry = log->first, *next; entry; entry = next) {
        next = entry->next;
        infos_free(&entry->facts);
        infos_free(&entry->info);
        free(entry);
    }
    for (size_t slot = 0; slot < MAX_HANDLERS; slot++) {
        for (script_handler_t *handler = log->handlers[slot], *older; handler; handler = older) {
            older = handler->older;
            free(handler->name);
            free(handler->codes);
            infos_free(&handler->directives);
            infos_free(&handler->results);
            PMIx_Value_destruct(&handler->steps);
            free(handler);
        }
    }
}

static handler_log_t *handler_log_of(step_executor_t *executor)
{
    static const part_kind_t kind = {sizeof(handler_log_t), release_handler_log};
    handler_log_t *log = parts_get(&executor->parts, &kind);
    if (!log->first)
        log->last = log->first = log->first_untaken = NEW(handler_call_t);
    return log;
}

/* Leaves out pointers, which cannot be reported, and the empty entries that pad some arrays. */
static infos_t copy_infos(const pmix_info_t *info, size_t count)
{
    infos_t copy = {0};
    for (size_t i = 0; info && i < count; i++)
        if (info[i].value.type != PMIX_POINTER &&
            (info[i].key[0] || info[i].value.type != PMIX_UNDEF))
            infos_append(&copy, &info[i]);
    return copy;
}

static void add_affected(infos_t *facts, infos_t info)
{
    const procs_t lists[] = {event_procs(info, PMIX_EVENT_AFFECTED_PROC),
                             event_procs(info, PMIX_EVENT_AFFECTED_PROCS)};
    pmix_proc_t *all = NULL;
    size_t count = 0;
    for (const procs_t *list = lists; list < lists + COUNT_OF(lists); list++)
        for (size_t i = 0; i < list->count; i++)
            if (list == lists ||
                !event_procs_have(lists[0], list->items[i].nspace, list->items[i].rank))
                *PUSH(all, count) = list->items[i];
    value_adopt_array(&infos_slot(facts, "affected")->value, PMIX_PROC, all, count);
}

static void handle(size_t slot, size_t ref, pmix_status_t code, const pmix_proc_t *source,
                   infos_t info, infos_t results, pmix_event_notification_cbfunc_fn_t cbfunc,
                   void *cbdata)
{
    step_executor_t *executor = step_executor_current();
    handler_log_t *log = handler_log_of(executor);
    const script_handler_t *handler = log->handlers[slot];
    handler_call_t *next = NEW(handler_call_t), *entry = atomic_exchange(&log->last, next);
    infos_t earlier = copy_infos(results.items, results.count);
    entry->next = next;
    entry->handler = handler;
    entry->ref = ref;
    entry->code = code;
    entry->info = copy_infos(info.items, info.count);
    infos_add(&entry->facts, "handler", handler->name, PMIX_STRING);
    infos_add(&entry->facts, "code", &code, PMIX_STATUS);
    if (source)
        infos_add(&entry->facts, "source", source, PMIX_PROC);
    add_affected(&entry->facts, entry->info);
    infos_nest(&entry->facts, "results", &earlier);
    if (handler->forbidden)
        executor->violation = handler->ref == SIZE_MAX
                                  ? "a handler was called before its registration's callback"
                                  : "a handler was called after it had been deregistered";
    step_executor_run_steps(executor, &handler->steps);
    if (cbfunc)
        cbfunc(handler->returns, handler->results.items, handler->results.count, NULL, NULL,
               cbdata);
    else
        executor->violation = "a handler was given no completion function";
    executor->ops->set_latch(executor, &entry->filled);
}

#define EACH_OF_EIGHT(X, high)                                                                     \
    X(high##0) X(high##1) X(high##2) X(high##3) X(high##4) X(high##5) X(high##6) X(high##7)
/* In octal. */
#define EACH_SLOT(X)                                                                               \
    EACH_OF_EIGHT(X, 00) EACH_OF_EIGHT(X, 01) EACH_OF_EIGHT(X, 02) EACH_OF_EIGHT(X, 03)
#define AS_FUNCTION(slot)                                                                          \
    static void handle_##slot(size_t ref, pmix_status_t code, const pmix_proc_t *source,           \
                              pmix_info_t *info, size_t ninfo, pmix_info_t *results,               \
                              size_t nresults, pmix_event_notification_cbfunc_fn_t cbfunc,         \
                              void *cbdata)                                                        \
    {                                                                                              \
        handle(slot, ref, code, source, INFOS(info, ninfo), INFOS(results, nresults), cbfunc,      \
               cbdata);                                                                            \
    }
#define AS_ELEMENT(slot) handle_##slot,

EACH_SLOT(AS_FUNCTION)

static const pmix_notification_fn_t functions[] = {EACH_SLOT(AS_ELEMENT)};
_Static_assert(COUNT_OF(functions) == MAX_HANDLERS, "each name needs a function of its own");

/* The slot with that name, or else the first free one; MAX_HANDLERS if there is neither. */
static size_t slot_of(const handler_log_t *log, const char *name)
{
    size_t slot = 0;
    while (slot < MAX_HANDLERS && log->handlers[slot] &&
           strcmp(log->handlers[slot]->name, name) != 0)
        slot++;
    return slot;
}

script_handler_t *script_handler_new(step_executor_t *executor, const char *name,
                                     pmix_notification_fn_t *function)
{
    handler_log_t *log = handler_log_of(executor);
    size_t slot = slot_of(log, name);
    if (slot == MAX_HANDLERS)
        return NULL;
    script_handler_t *handler = NEW(script_handler_t);
    handler->older = log->handlers[slot];
    handler->name = mem_strdup(name);
    handler->ref = SIZE_MAX;
    log->handlers[slot] = handler;
    *function = functions[slot];
    return handler;
}

script_handler_t *script_handler_named(step_executor_t *executor, const char *name)
{
    const handler_log_t *log = handler_log_of(executor);
    size_t slot = slot_of(log, name);
    return slot < MAX_HANDLERS ? log->handlers[slot] : NULL;
}

static void take(handler_call_t *entry, observation_t *observation)
{
    size_t ref = entry->handler->ref;
    if (ref != SIZE_MAX && ref != entry->ref && !entry->handler->older)
        observe_complaint(observation, "the handler was given the reference %zu, not its own %zu",
                          entry->ref, ref);
    observation->values = entry->info;
    value_adopt_array(&observation->value, PMIX_INFO, entry->facts.items, entry->facts.count);
    entry->info = entry->facts = (infos_t){0};
    entry->taken = true;
}

static bool passes_filter(const handler_call_t *entry, const event_filter_t *filter)
{
    bool listed = !filter->code_count;
    for (size_t i = 0; i < filter->code_count; i++)
        listed |= filter->codes[i] == entry->code;
    return listed && (!filter->handler || strcmp(filter->handler, entry->handler->name) == 0);
}

bool script_handler_await(act_t *act, const event_filter_t *filter, vtime_t limit)
{
    step_executor_t *executor = act->executor;
    const process_ops_t *ops = executor->ops;
    handler_log_t *log = handler_log_of(executor);
    vtime_t start = ops->now(executor);
    act->observation->unchecked =
        !log->handlers[0] || (filter->handler && !script_handler_named(executor, filter->handler));
    while (log->first_untaken->taken)
        log->first_untaken = log->first_untaken->next;
    for (handler_call_t *entry = log->first_untaken;; entry = entry->next) {
        vtime_t spent = limit == VTIME_FOREVER ? 0 : ops->now(executor) - start;
        if (!entry->filled.is_set &&
            (spent >= limit || !ops->await_latch(executor, &entry->filled, limit - spent)))
            return false;
        if (!entry->taken && passes_filter(entry, filter)) {
            take(entry, act->observation);
            return true;
        }
    }
}
