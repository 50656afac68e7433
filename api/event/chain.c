/* Takes each event that reaches a process to its observers, and through its chain of handlers.
 *
 * A handler may deregister others, finalise the library or end the process. So a chain names its
 * handlers by their references, and is itself looked up again, by its number, after each one. */
#include "api/core/hooks.h"
#include "api/event/client.h"
#include "api/event/handlers.h"

#include <assert.h>
#include <pmixsim/map.h>
#include <utlist.h>

typedef struct event_chain {
    struct event_chain *prev, *next;
    uintptr_t number;
    notification_t *event;
    bool observed, reviewed;
    size_t *refs; /* of its handlers; none while it waits for one */
    size_t count, done;
    infos_t info, results; /* what the current handler has been given */
    char *name;            /* of that handler, until it completes */
    bool in_handler, ended;
    bool claimed; /* a handler for its very code has been called */
} event_chain_t;

typedef struct {
    event_chain_t *waiting; /* oldest first */
    event_chain_t *held;    /* no handler has matched them */
    map_t held_codes;       /* a set */
    event_chain_t *running;
    notification_t **models; /* the declarations that have been delivered */
    size_t model_count;
} event_chains_t;

static void chain_free(event_chain_t *chain)
{
    counted_drop(chain->event);
    infos_free(&chain->info);
    infos_free(&chain->results);
    free(chain->refs);
    free(chain->name);
    free(chain);
}

static void release_chains(void *part)
{
    event_chains_t *chains = part;
    event_chain_t *chain, *next;
    DL_CONCAT(chains->waiting, chains->held);
    DL_CONCAT(chains->waiting, chains->running);
    DL_FOREACH_SAFE (chains->waiting, chain, next)
        chain_free(chain);
    while (chains->model_count)
        counted_drop(chains->models[--chains->model_count]);
    free(chains->models);
    map_clear(&chains->held_codes, NULL);
}

static const part_kind_t chains_part = {sizeof(event_chains_t), release_chains};

static event_chain_t *running_chain(const library_t *library, uintptr_t number)
{
    const event_chains_t *chains = parts_find(&library->parts, &chains_part);
    event_chain_t *chain = NULL;
    if (chains)
        DL_SEARCH_SCALAR(chains->running, chain, number, number);
    return chain;
}

static void proceed(void *number);

static void handler_completed(pmix_status_t status, pmix_info_t *results, size_t nresults,
                              pmix_op_cbfunc_t cbfunc, void *thiscbdata, void *number)
{
    LOOK_UP(library);
    event_chain_t *chain = running_chain(library, (uintptr_t)number);
    if (chain && chain->name) {
        /* A handler may pass on the very array that it was given. */
        infos_t given = {0};
        for (size_t i = 0; results && i < nresults; i++)
            infos_append(&given, &results[i]);
        infos_add(&chain->results, chain->name, &status, PMIX_STATUS);
        for (size_t i = 0; i < given.count; i++)
            *PUSH(chain->results.items, chain->results.count) = given.items[i];
        free(given.items);
        free(chain->name);
        chain->name = NULL;
        chain->ended = status == PMIX_EVENT_ACTION_COMPLETE;
        if (!chain->in_handler)
            port_after(0, proceed, NULL, number);
    }
    library_finish(PMIX_SUCCESS, cbfunc, thiscbdata);
}

static void call_handler(library_t *library, event_chain_t *chain, event_handler_t *handler)
{
    const notification_t *event = chain->event;
    const pmix_value_t *object = infos_find(handler->directives, PMIX_EVENT_RETURN_OBJECT);
    const char *name = infos_string(handler->directives, PMIX_EVENT_HDLR_NAME);
    pmix_notification_fn_t function = handler->function;
    size_t ref = handler->ref;
    bool named = handler->code_count > 0;
    infos_free(&chain->info);
    for (size_t i = 0; i < event->info.count; i++)
        infos_append(&chain->info, &event->info.items[i]);
    if (object)
        PMIx_Value_xfer(&infos_slot(&chain->info, PMIX_EVENT_RETURN_OBJECT)->value, object);
    chain->name = name && *name ? mem_strdup(name) : mem_format("handler %zu", ref);
    event_trace("event.deliver", event, chain->name, NULL);
    if (infos_flag(handler->directives, PMIX_EVENT_ONESHOT))
        handler_deregister(library, handler);
    /* If the handler completes before it returns, `run` goes on by itself. */
    chain->in_handler = true;
    chain->claimed |= named;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    function(ref, event->code, &event->source, chain->info.items, chain->info.count,
             chain->results.items, chain->results.count, handler_completed, (void *)chain->number);
}

/* Frees a chain that is in no list any more. */
static void conclude(library_t *library, event_chain_t *chain)
{

    if (chain->claimed)
        hooks_epilogue(library, chain->event);
    if (!chain->reviewed)
        hooks_review(library, chain->event, chain->results);
    chain_free(chain);
}

/* Keeps an event that no handler has matched. The reviewers do not wait for one. */
static void hold(library_t *library, event_chains_t *chains, event_chain_t *chain)
{
    DL_APPEND(chains->held, chain);
    map_put(&chains->held_codes, &chain->event->code, sizeof(pmix_status_t), chains);
    if (chain->reviewed)
        return;
    notification_t *event = counted_hold(chain->event);
    chain->reviewed = true;
    event_trace("event.unhandled", event, NULL, "held");
    hooks_review(library, event, (infos_t){0});
    counted_drop(event);
}

/* Goes on until the chain ends, or a handler returns without having completed. */
static void run(library_t *library, uintptr_t number)
{
    for (event_chain_t *chain; (chain = running_chain(library, number));) {
        chain->in_handler = false;
        if (chain->name)
            return;
        if (chain->ended || chain->done == chain->count || !library->uses) {
            event_chains_t *chains = parts_get(&library->parts, &chains_part);
            DL_DELETE(chains->running, chain);
            conclude(library, chain);
            return;
        }
        event_handler_t *handler = handler_with(library, chain->refs[chain->done++]);
        if (handler)
            call_handler(library, chain, handler);
    }
}

static void proceed(void *number)
{
    LOOK_UP(library);
    run(library, (uintptr_t)number);
}

static void observe(library_t *library, notification_t *event)
{

    counted_hold(event);
    hooks_observe(library, event);
    counted_drop(event);
}

/* Shows the oldest unobserved event to the observers, or starts its chain. False if there was
 * nothing to do. */
static bool advance(library_t *library, event_chains_t *chains)
{
    event_chain_t *chain = chains->waiting;
    if (!chain)
        return false;
    if (!chain->observed) {
        chain->observed = true;
        observe(library, chain->event);
        return true;
    }
    DL_DELETE(chains->waiting, chain);
    if (!chain->count) {
        chain->refs = handlers_select(library, chain->event, &chain->count);
        if (chain->count && chain->event->code == PMIX_MODEL_DECLARED)
            *PUSH(chains->models, chains->model_count) = counted_hold(chain->event);
    }
    if (chain->count) {
        DL_APPEND(chains->running, chain);
        run(library, chain->number);
    } else if (infos_flag(chain->event->info, PMIX_EVENT_DO_NOT_CACHE)) {
        event_trace("event.unhandled", chain->event, NULL, "dropped");
        conclude(library, chain);
    } else {
        hold(library, chains, chain);
    }
    return true;
}

static void drain(void *unused)
{
    LOOK_UP(library);
    event_chains_t *chains;
    while ((chains = parts_find(&library->parts, &chains_part)) && library->uses &&
           advance(library, chains))
        continue;
}

static event_chain_t *enqueue(library_t *library, notification_t *event)
{
    event_chains_t *chains = parts_get(&library->parts, &chains_part);
    event_chain_t *chain =
        mem_copy(&(event_chain_t){.number = library->next_tag++, .event = counted_hold(event)},
                 sizeof(*chain));
    DL_APPEND(chains->waiting, chain);
    return chain;
}

void event_arrive(library_t *library, notification_t *event)
{
    enqueue(library, event);
    drain(NULL);
}

void event_raise_lent(library_t *library, pmix_status_t code, const pmix_proc_t *source,
                      infos_t info, void *lender)
{
    pmix_proc_t self;
    if (!library->uses) {
        infos_free(&info);
        return;
    }
    library_self(library, &self);
    notification_t *event = notification_local(code, source ? source : &self, info, lender);
    event_trace("event.raise", event, NULL, NULL);
    enqueue(library, event);
    counted_drop(event);
    port_after(0, drain, NULL, NULL);
}

void event_raise_local(library_t *library, pmix_status_t code, const pmix_proc_t *source,
                       infos_t info)
{
    infos_t copy = {0};
    for (size_t i = 0; i < info.count; i++)
        infos_append(&copy, &info.items[i]);
    event_raise_lent(library, code, source, copy, NULL);
}

static bool may_want_held(const event_chains_t *chains, const event_handler_t *handler)
{
    for (size_t i = 0; i < handler->code_count; i++)
        if (map_get(&chains->held_codes, &handler->codes[i], sizeof(pmix_status_t)))
            return true;
    return !handler->code_count;
}

/* Libraries in one process find each other by their declarations, so each new handler gets all. */
void chains_offer_held(library_t *library, size_t ref)
{
    event_chains_t *chains = parts_find(&library->parts, &chains_part);
    if (!chains)
        return;
    const event_handler_t *handler = handler_with(library, ref);
    assert(handler && handler->active);
    /* Past declarations go first, then what was held, and then what was already waiting. */
    event_chain_t *later = NULL;
    if (may_want_held(chains, handler)) {
        later = chains->held;
        chains->held = NULL;
        map_clear(&chains->held_codes, NULL);
    }
    DL_CONCAT(later, chains->waiting);
    chains->waiting = NULL;
    for (size_t i = 0; i < chains->model_count; i++) {
        if (handler_matches(library, handler, chains->models[i])) {
            event_chain_t *chain = enqueue(library, chains->models[i]);
            chain->observed = true;
            *PUSH(chain->refs, chain->count) = ref;
        }
    }
    DL_CONCAT(chains->waiting, later);
    port_after(0, drain, NULL, NULL);
}
