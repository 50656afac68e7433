#include "conformance/reproduce/source/pieces/events.h"

static _Atomic(event_handler_t *) newest_handler;

static event_handler_t *find_handler(const char *name)
{
    event_handler_t *handler = newest_handler;
    while (handler && strcmp(handler->name, name) != 0)
        handler = handler->older;
    return handler;
}

/* `call` is NULL for the blocking form. The other's handler is off until the callback. */
event_handler_t *new_handler(int number, const char *name, call_result_t *call)
{
    bool is_namesake = find_handler(name);
    event_handler_t *handler = LIST(event_handler_t, {newest_handler, number, name, call, SIZE_MAX,
                                                      call && !is_namesake, is_namesake});
    newest_handler = handler;
    return handler;
}

/* The blocking form returns the reference. */
pmix_status_t registered(event_handler_t *handler, pmix_status_t rc)
{
    if (rc >= 0)
        handler->ref = (size_t)rc;
    return rc >= 0 || rc == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : rc;
}

void on_registered(pmix_status_t status, size_t ref, void *cbdata)
{
    event_handler_t *handler = cbdata;
    if (status == PMIX_SUCCESS)
        handler->ref = ref;
    handler->is_off = false;
    on_op(status, handler->call);
}

/* A name that no handler has stands for a reference that was never given out. */
event_handler_t *handler_to_remove(const char *name, call_result_t *call)
{
    enum { UNKNOWN_REF = 987654 };

    event_handler_t *handler = find_handler(name);
    if (!handler || handler->ref == SIZE_MAX)
        handler = LIST(event_handler_t, {.ref = UNKNOWN_REF});
    handler->call = call;
    return handler;
}

pmix_status_t deregistered(event_handler_t *handler, pmix_status_t rc)
{
    if (rc != PMIX_SUCCESS && rc != PMIX_OPERATION_SUCCEEDED)
        return rc;
    handler->is_off = !handler->is_namesake;
    return PMIX_SUCCESS;
}

void on_deregistered(pmix_status_t status, void *cbdata)
{
    event_handler_t *handler = cbdata;
    deregistered(handler, status);
    on_op(status, handler->call);
}

static _Atomic(handled_event_t *) first_event;

/* Leaves out pointers, and the empty entries that pad some arrays. */
static call_result_t copy_of(const pmix_info_t *info, size_t ninfo)
{
    call_result_t copy = {0};
    for (size_t i = 0; info && i < ninfo; i++)
        if (info[i].value.type != PMIX_POINTER && (info[i].key[0] || info[i].value.type))
            add_infos(&copy, &info[i], 1);
    return copy;
}

/* The processes that an event affects, under either key. */
static pmix_value_t affected_by(const call_result_t *details)
{
    pmix_data_array_t one = {0}, many = {0};
    for (pmix_info_t *info = details->info; info && info < details->info + details->ninfo; info++) {
        bool is_one = strcmp(info->key, PMIX_EVENT_AFFECTED_PROC) == 0;
        const pmix_value_t *value = &info->value;
        if (!is_one && strcmp(info->key, PMIX_EVENT_AFFECTED_PROCS) != 0)
            continue;
        if (value->type == PMIX_PROC)
            *(is_one ? &one : &many) = (pmix_data_array_t){PMIX_PROC, 1, value->data.proc};
        else if (value->type == PMIX_DATA_ARRAY && value->data.darray->type == PMIX_PROC)
            *(is_one ? &one : &many) = *value->data.darray;
    }
    pmix_proc_t *all = calloc(one.size + many.size + 1, sizeof(*all)), *others = many.array;
    size_t count = 0;
    for (; count < one.size; count++)
        all[count] = ((pmix_proc_t *)one.array)[count];
    for (size_t i = 0; i < many.size; i++)
        if (!one.size || !PMIX_CHECK_PROCID(all, &others[i]))
            all[count++] = others[i];
    return array(PMIX_PROC, all, count);
}

/* For await_event, which takes it once it `is_handled`. `number` is the handler's step. */
handled_event_t *record_event(int number, size_t ref, pmix_status_t code, const pmix_proc_t *source,
                              pmix_info_t *info, size_t ninfo, pmix_info_t *results,
                              size_t nresults)
{
    const event_handler_t *handler = NULL;
    for (const event_handler_t *each = newest_handler; each; each = each->older)
        if (each->step == number && (!handler || (each->ref == ref && handler->ref != ref)))
            handler = each;
    if (!handler || handler->is_off)
        fail("a handler was called %s", handler && handler->ref != SIZE_MAX
                                            ? "after it had been deregistered"
                                            : "before its registration's callback");
    handled_event_t *event = LIST(handled_event_t, {.handler = handler, .ref = ref, .code = code});
    call_result_t earlier = copy_of(results, nresults);
    event->details = copy_of(info, ninfo);
    add_value(&event->facts, "handler", string(handler->name));
    add_value(&event->facts, "code", VALUE(PMIX_STATUS, pmix_status_t, code));
    if (source)
        add_value(&event->facts, "source", BOXED(PMIX_PROC, keep(source, sizeof(*source))));
    add_value(&event->facts, "affected", affected_by(&event->details));
    add_value(&event->facts, "results", array(PMIX_INFO, earlier.info, earlier.ninfo));
    _Atomic(handled_event_t *) *end = &first_event;
    for (handled_event_t *next = NULL; !atomic_compare_exchange_strong(end, &next, event);
         next = NULL)
        end = &next->next;
    return event;
}

static bool is_awaited(const handled_event_t *event, const char *name, const pmix_status_t *codes,
                       size_t ncodes)
{
    bool has_code = !ncodes;
    for (size_t i = 0; i < ncodes; i++)
        has_code |= codes[i] == event->code;
    return has_code && !event->is_taken && (!name || strcmp(name, event->handler->name) == 0);
}

/* Takes the oldest event that the handler has had with one of the codes. NULL stands for any. */
pmix_status_t await_event(call_result_t *got, const char *name, const pmix_status_t *codes,
                          size_t ncodes, double seconds)
{
    double start = now();
    handled_event_t *event;
    for (;; pause_since(start)) {
        for (event = first_event; event && !is_awaited(event, name, codes, ncodes);)
            event = event->next;
        if (event && event->is_handled)
            break;
        if (now() - start >= seconds)
            return PMIX_ERR_TIMEOUT;
    }
    size_t own = event->handler->ref;
    if (own != SIZE_MAX && own != event->ref && !event->handler->is_namesake)
        fail("the handler was given the reference %zu, not its own %zu", event->ref, own);
    event->is_taken = true;
    set_value(got, array(PMIX_INFO, event->facts.info, event->facts.ninfo));
    got->info = event->details.info;
    got->ninfo = event->details.ninfo;
    return PMIX_SUCCESS;
}
