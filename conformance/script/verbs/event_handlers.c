#include "conformance/script/verbs/event_handlers.h"

#include <pmixsim/events.h>
#include <pmixsim/intern.h>
#include <pmixsim/map.h>

/* What a handler was given. Processes that were given the same share it. The key has it all,
 * packed: the reference, the code, the source if any, the infos, and the results. */
typedef struct {
    interned_t interned;
    pmix_status_t code;
} handler_arguments_t;

/* One call of a handler. The log always ends with an empty entry. The library's thread fills that,
 * adds another, and only then sets its latch; a step reads an entry only after the latch is set. So
 * neither side needs a lock. */
typedef struct handler_call {
    struct handler_call *next;
    latch_t filled;
    const script_handler_t *handler;
    handler_arguments_t *arguments; /* NULL once a step has taken it */
} handler_call_t;

typedef struct {
    _Atomic(script_handler_t *) handlers[MAX_HANDLERS];
    handler_call_t *first, *first_untaken;
    _Atomic(handler_call_t *) last;
    map_t resumptions; /* by filter: the entry before which it has nothing left to take */
} handler_log_t;

static void release_handler_log(void *part)
{
    handler_log_t *log = part;
    for (handler_call_t *entry = log->first, *next; entry; entry = next) {
        next = entry->next;
        counted_drop(entry->arguments);
        free(entry);
    }
    map_clear(&log->resumptions, NULL);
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

/* Leaves out pointers, which cannot be reported, and the empty entries that pad some arrays. Of a
 * value that cannot be packed, only the key is left. */
static void write_reported(writer_t *out, infos_t infos)
{
    for (size_t i = 0; i < infos.count; i++) {
        const pmix_info_t *info = &infos.items[i];
        if (info->value.type == PMIX_POINTER || (!info->key[0] && info->value.type == PMIX_UNDEF))
            continue;
        write_number(out, true, sizeof(uint8_t));
        size_t start = out->bytes.size;
        write_item(out, PMIX_INFO, info);
        if (out->status == PMIX_SUCCESS)
            continue;
        pmix_info_t bare = {0};
        PMIx_Load_key(bare.key, info->key);
        out->status = PMIX_SUCCESS;
        out->bytes.size = start;
        write_item(out, PMIX_INFO, &bare);
    }
    write_number(out, false, sizeof(uint8_t));
}

static infos_t read_reported(reader_t *in)
{
    infos_t infos = {0};
    while (read_number(in, sizeof(uint8_t)))
        read_item(in, PMIX_INFO, PUSH(infos.items, infos.count));
    return infos;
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

static handler_arguments_t *keep_arguments(const process_ops_t *ops, size_t ref, pmix_status_t code,
                                           const pmix_proc_t *source, infos_t info, infos_t results)
{
    static const intern_kind_t kind = {sizeof(handler_arguments_t), NULL};
    writer_t key = {0};
    write_number(&key, ref, sizeof(uint64_t));
    write_number(&key, (uint32_t)code, sizeof(code));
    write_items(&key, PMIX_PROC, source, 1);
    write_reported(&key, info);
    write_reported(&key, results);
    handler_arguments_t *arguments =
        intern(ops->interned ? ops->interned() : NULL, &kind, &key, &(bool){0});
    arguments->code = code;
    return arguments;
}

static void handle(size_t slot, size_t ref, pmix_status_t code, const pmix_proc_t *source,
                   infos_t info, infos_t results, pmix_event_notification_cbfunc_fn_t cbfunc,
                   void *cbdata)
{
    step_executor_t *executor = step_executor_current();
    handler_log_t *log = handler_log_of(executor);
    const script_handler_t *handler = log->handlers[slot];
    handler_call_t *next = NEW(handler_call_t), *entry = atomic_exchange(&log->last, next);
    entry->next = next;
    entry->handler = handler;
    entry->arguments = keep_arguments(executor->ops, ref, code, source, info, results);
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
    reader_t in = interned_key(entry->arguments);
    size_t ref = entry->handler->ref, given_ref = read_number(&in, sizeof(uint64_t)), count;
    pmix_status_t code = (pmix_status_t)read_number(&in, sizeof(code));
    pmix_proc_t *source = read_items(&in, PMIX_PROC, &count);
    observation->values = read_reported(&in);
    infos_t facts = {0}, earlier = read_reported(&in);
    if (ref != SIZE_MAX && ref != given_ref && !entry->handler->older)
        observe_complaint(observation, "the handler was given the reference %zu, not its own %zu",
                          given_ref, ref);
    infos_add(&facts, "handler", entry->handler->name, PMIX_STRING);
    infos_add(&facts, "code", &code, PMIX_STATUS);
    if (source)
        infos_add(&facts, "source", source, PMIX_PROC);
    add_affected(&facts, observation->values);
    infos_nest(&facts, "results", &earlier);
    value_adopt_array(&observation->value, PMIX_INFO, facts.items, facts.count);
    free(source);
    counted_drop(entry->arguments);
    entry->arguments = NULL;
}

static bool passes_filter(const handler_call_t *entry, const event_filter_t *filter)
{
    bool listed = !filter->code_count;
    for (size_t i = 0; i < filter->code_count; i++)
        listed |= filter->codes[i] == entry->arguments->code;
    return listed && (!filter->handler || strcmp(filter->handler, entry->handler->name) == 0);
}

/* The oldest entry from `entry` on that is not taken and passes the filter; or else, if `limit`
 * passes first, the one that it was waiting for. */
static handler_call_t *await_call(step_executor_t *executor, handler_call_t *entry,
                                  const event_filter_t *filter, vtime_t limit, bool *found)
{
    const process_ops_t *ops = executor->ops;
    vtime_t start = ops->now(executor);
    for (*found = false;; entry = entry->next) {
        vtime_t spent = limit == VTIME_FOREVER ? 0 : ops->now(executor) - start;
        if (!entry->filled.is_set &&
            (spent >= limit || !ops->await_latch(executor, &entry->filled, limit - spent)))
            return entry;
        if ((*found = entry->arguments && passes_filter(entry, filter)))
            return entry;
    }
}

bool script_handler_await(act_t *act, const event_filter_t *filter, vtime_t limit)
{
    step_executor_t *executor = act->executor;
    handler_log_t *log = handler_log_of(executor);
    act->observation->unchecked =
        !log->handlers[0] || (filter->handler && !script_handler_named(executor, filter->handler));
    while (log->first_untaken->filled.is_set && !log->first_untaken->arguments)
        log->first_untaken = log->first_untaken->next;

    writer_t key = {0};
    write_string(&key, filter->handler);
    write_items(&key, PMIX_STATUS, filter->codes, filter->code_count);
    handler_call_t *entry = map_remove(&log->resumptions, key.bytes.data, key.bytes.size);
    bool found;
    entry = await_call(executor, entry ? entry : log->first_untaken, filter, limit, &found);
    if (entry != log->first_untaken)
        map_put(&log->resumptions, key.bytes.data, key.bytes.size, entry);
    free(key.bytes.data);
    if (found)
        take(entry, act->observation);
    return found;
}
