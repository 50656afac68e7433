#include "api/event/listeners.h"
#include "api/core/request.h"
#include "api/event/cache.h"

#include <pmixsim/events.h>
#include <sys/param.h>
#include <utlist.h>

/* What a listener says of one code, or of all. */
typedef struct subscription {
    struct subscription *next; /* the listener's, oldest first */
    pmix_status_t code;
    size_t handlers;
    bool open;   /* events are sent as they come; it follows `handlers` once a change is complete */
    size_t told; /* while it is not: the cached events before this place have been sent */
} subscription_t;

typedef struct event_listener {
    struct event_listener *prev, *next; /* of one namespace */
    peer_t *peer;
    size_t arrival;
    subscription_t all;   /* of its default handlers, and the head of the list */
    subscription_t *last; /* of that list */
} event_listener_t;

typedef struct {
    uintptr_t listener;
    intptr_t code;
} subscription_key_t;

/* An environmental code that somebody listens for. */
typedef struct {
    size_t listeners;
    bool asked; /* of the host */
} code_interest_t;

typedef struct {
    map_t listeners; /* by the address of their peer */
    map_t by_nspace; /* the first of each, by its name */
    size_t arrivals;
    map_t subscriptions;
    map_t codes; /* that have had a subscription */
    size_t open_to_all;
    code_interest_t *interests; /* by code, counted from PMIX_EVENT_SYS_OTHER */
    bool announced;
} listener_table_t;

/* The subscriptions that one request changes. */
typedef struct {
    subscription_t **items;
    size_t count;
} subscriptions_t;

static void release_table(void *part)
{
    listener_table_t *table = part;
    map_clear(&table->listeners, free);
    map_clear(&table->by_nspace, NULL);
    map_clear(&table->subscriptions, free);
    map_clear(&table->codes, NULL);
    free(table->interests);
}

static const part_kind_t table_part = {sizeof(listener_table_t), release_table};

bool server_has_had_listeners(const server_t *server)
{
    return parts_find(&server->parts, &table_part);
}

/* Accepts NULL. */
static event_listener_t *listener_of(const listener_table_t *table, const peer_t *peer)
{
    return map_get(&table->listeners, (const void *)&peer, sizeof(peer_t *));
}

static void set_listed(listener_table_t *table, event_listener_t *listener, bool listed)
{
    const char *nspace = listener->peer->nspace->job->nspace;
    event_listener_t *list = map_remove(&table->by_nspace, TEXT_KEY(nspace));
    if (listed) {
        DL_APPEND(list, listener);
        map_put(&table->listeners, (const void *)&listener->peer, sizeof(peer_t *), listener);
    } else {
        DL_DELETE(list, listener);
        map_remove(&table->listeners, (const void *)&listener->peer, sizeof(peer_t *));
    }
    if (list)
        map_put(&table->by_nspace, TEXT_KEY(nspace), list);
}

static subscription_t *subscription_to(const listener_table_t *table,
                                       const event_listener_t *listener, pmix_status_t code)
{
    subscription_key_t key = {(uintptr_t)listener, code};
    return map_get(&table->subscriptions, &key, sizeof(key));
}

static void send_if_in_range(const event_listener_t *listener, notification_t *event)
{
    if (!notification_reaches(event, listener->peer))
        return;
    message_t *message = message_new(&notify_operation, TO_CLIENT);
    message->shared = counted_hold(event);
    port_send(listener->peer->link, message, "event");
}

static void send_if_wanted(const listener_table_t *table, const event_listener_t *listener,
                           notification_t *event)
{
    const subscription_t *subscription =
        listener->all.open ? &listener->all : subscription_to(table, listener, event->code);
    if (subscription && subscription->open)
        send_if_in_range(listener, event);
}

static int by_arrival(const void *a, const void *b)
{
    size_t one = (*(event_listener_t *const *)a)->arrival,
           other = (*(event_listener_t *const *)b)->arrival;
    return (one > other) - (one < other);
}

/* The listeners that an event's range may include, in order of arrival. The caller frees the
 * array. */
static event_listener_t **candidates(const server_t *server, const listener_table_t *table,
                                     const notification_t *event, size_t *count)
{
    event_listener_t **found = NULL, *listener;
    *count = 0;
    if (event->range == PMIX_RANGE_RM || event->range == PMIX_RANGE_PROC_LOCAL) {
        if ((listener = listener_of(table, server->self)))
            *PUSH(found, *count) = listener;
        return found;
    }
    if (event->range != PMIX_RANGE_NAMESPACE && event->range != PMIX_RANGE_CUSTOM) {
        MAP_EACH (&table->listeners, listener)
            *PUSH(found, *count) = listener;
        return found;
    }
    pmix_proc_t job = event->source;
    job.rank = PMIX_RANK_WILDCARD;
    procs_t named = event->audience ? proc_list_set(event->audience)->procs : (procs_t){&job, 1};
    for (size_t i = 0; i < named.count; i++) {
        const pmix_proc_t *proc = &named.items[i];
        if (proc->rank == PMIX_RANK_WILDCARD)
            DL_FOREACH ((event_listener_t *)map_get(&table->by_nspace, TEXT_KEY(proc->nspace)),
                        listener)
                *PUSH(found, *count) = listener;
        else if ((listener = listener_of(table, server_peer(server, proc->nspace, proc->rank))))
            *PUSH(found, *count) = listener;
    }
    if (found && named.count > 1)
        qsort((void *)found, *count, sizeof(void *), by_arrival);
    return found;
}

void listeners_send(server_t *server, notification_t *event)
{
    const listener_table_t *table = parts_find(&server->parts, &table_part);
    if (!table ||
        !(table->open_to_all || map_get(&table->codes, &event->code, sizeof(event->code))))
        return;
    size_t count;
    event_listener_t **listeners = candidates(server, table, event, &count);
    for (size_t i = 0; i < count; i++)
        send_if_wanted(table, listeners[i], event);
    free((void *)listeners);
}

/* Accepts NULL. */
static bool has_covered(const subscription_t *subscription, size_t place)
{
    return subscription && (subscription->open || place < subscription->told);
}

static int by_place(const void *a, const void *b)
{
    return item_compare(PMIX_SIZE, a, b);
}

/* Sends the cached events that the subscriptions which are about to open have missed. */
static void catch_up(server_t *server, const event_listener_t *listener, subscriptions_t changed)
{
    const listener_table_t *table = parts_get(&server->parts, &table_part);
    const event_cache_t *cache = event_cache_of(server);
    const subscription_t *all = &listener->all;
    event_places_t places = {0};
    if (all->open)
        return;
    if (all->handlers)
        event_cache_find(cache, listener->peer, NULL, all->told, &places);
    for (size_t i = 0; i < changed.count; i++) {
        const subscription_t *one = changed.items[i];
        if (one->handlers && !one->open)
            event_cache_find(cache, listener->peer, &one->code, MAX(one->told, all->told), &places);
    }
    if (places.items)
        qsort(places.items, places.count, sizeof(size_t), by_place);
    for (size_t i = 0; i < places.count; i++) {
        size_t place = places.items[i];
        notification_t *event = cache->events[place];
        if ((!i || place != places.items[i - 1]) &&
            !has_covered(subscription_to(table, listener, event->code), place))
            send_if_in_range(listener, event);
    }
    free(places.items);
}

/* NULL for a code that the host reports unasked. */
static code_interest_t *interest_in(server_t *server, pmix_status_t code)
{
    listener_table_t *table = parts_get(&server->parts, &table_part);
    if (!event_is_environmental(code))
        return NULL;
    footprint_extend(EXTENT_PROCESS);
    if (!table->interests)
        table->interests =
            mem_array(PMIX_EVENT_SYS_BASE - PMIX_EVENT_SYS_OTHER + 1, sizeof(code_interest_t));
    return &table->interests[code - PMIX_EVENT_SYS_OTHER];
}

/* Opens or closes it as its handlers say. False if it was so already. */
static bool follow_handlers(server_t *server, subscription_t *subscription)
{
    if (subscription->open == (subscription->handlers > 0))
        return false;
    subscription->open = !subscription->open;
    subscription->told = event_cache_of(server)->count;
    return true;
}

/* Completes a change, and tells the host of the codes that nobody listens for any more. */
static void settle(server_t *server, event_listener_t *listener, subscriptions_t changed)
{
    request_t *request = NULL;
    pmix_status_t *unwanted = NULL;
    size_t count = 0;
    listener_table_t *table = parts_get(&server->parts, &table_part);
    table->open_to_all -= listener->all.open;
    follow_handlers(server, &listener->all);
    table->open_to_all += listener->all.open;
    for (size_t i = 0; i < changed.count; i++) {
        subscription_t *subscription = changed.items[i];
        code_interest_t *interest = interest_in(server, subscription->code);
        if (!follow_handlers(server, subscription) || !interest)
            continue;
        if (subscription->open) {
            interest->listeners++;
        } else if (--interest->listeners == 0 && interest->asked) {
            interest->asked = false;
            if (!request) {
                request = server_own_request(server);
                unwanted = request_keep(request, PMIX_STATUS, changed.count);
            }
            unwanted[count++] = subscription->code;
        }
    }
    if (request)
        CALL_HOST(request, deregister_events, unwanted, count, request_op_done, request);
}

/* Counts no handlers for any of its subscriptions, and lists them. */
static subscriptions_t drop_handlers(event_listener_t *listener)
{
    subscriptions_t changed = {0};
    listener->all.handlers = 0;
    for (subscription_t *each = listener->all.next; each; each = each->next) {
        each->handlers = 0;
        *PUSH(changed.items, changed.count) = each;
    }
    return changed;
}

static void count_handlers(subscription_t *subscription, listen_change_t change, size_t count)
{
    if (change != LISTEN_LESS)
        subscription->handlers += count;
    else
        subscription->handlers -= count < subscription->handlers ? count : subscription->handlers;
}

/* Changes the counts of handlers as the request says. The caller frees the array. */
static subscriptions_t read_change(listener_table_t *table, event_listener_t *listener,
                                   reader_t *in)
{
    listen_change_t change = (listen_change_t)read_number(in, sizeof(uint8_t));
    subscriptions_t changed =
        change == LISTEN_ONLY ? drop_handlers(listener) : (subscriptions_t){0};
    count_handlers(&listener->all, change, read_number(in, sizeof(uint32_t)));
    size_t count;
    pmix_status_t *codes = read_items(in, PMIX_STATUS, &count);
    for (size_t i = 0; i < count; i++) {
        subscription_t *subscription = subscription_to(table, listener, codes[i]);
        if (!subscription) {
            subscription_key_t key = {(uintptr_t)listener, codes[i]};
            subscription = mem_copy(&(subscription_t){.code = codes[i]}, sizeof(*subscription));
            map_put(&table->subscriptions, &key, sizeof(key), subscription);
            map_put(&table->codes, &codes[i], sizeof(codes[i]), table);
            listener->last = listener->last->next = subscription;
        }
        count_handlers(subscription, change, 1);
        *PUSH(changed.items, changed.count) = subscription;
    }
    free(codes);
    return changed;
}

/* A host that reports no environmental events is no reason to refuse a handler. */
static void host_answered(pmix_status_t status, void *cbdata)
{
    request_t *request = cbdata;
    bool failed = status != PMIX_SUCCESS && status != PMIX_OPERATION_SUCCEEDED &&
                  status != PMIX_ERR_NOT_SUPPORTED;
    for (const pmix_status_t *code = request->state; failed && *code; code++)
        interest_in(request->server, *code)->asked = false;
    request_reply(request, failed ? PMIX_ERR_EVENT_REGISTRATION : PMIX_SUCCESS, NULL);
}

static void ask_host(request_t *request, subscriptions_t changed)
{
    server_t *server = request->server;
    /* It ends with a 0. */
    pmix_status_t *fresh = request->state = request_keep(request, PMIX_STATUS, changed.count + 1);
    size_t count = 0;
    for (size_t i = 0; i < changed.count; i++) {
        code_interest_t *interest = interest_in(server, changed.items[i]->code);
        if (interest && changed.items[i]->open && !interest->asked) {
            interest->asked = true;
            fresh[count++] = changed.items[i]->code;
        }
    }
    pmix_status_t returned = PMIX_OPERATION_SUCCEEDED;
    if (count && server->module.register_events) {
        infos_t info = request_infos_with_user(request);
        returned = server->module.register_events(fresh, count, info.items, info.count,
                                                  host_answered, request);
    }
    if (returned != PMIX_SUCCESS)
        host_answered(returned, request);
}

/* Passes the news that somebody listens to the host, through the first describer that takes it. */
void listeners_on_registered(server_t *server, nspace_t *nspace)
{
    listener_table_t *table = parts_find(&server->parts, &table_part);
    const describer_t *describer = nspace->job->describer;
    if (table && !table->announced && describer && describer->listening) {
        footprint_extend(EXTENT_PROCESS);
        table->announced = true;
        describer->listening();
    }
}

static void serve_listen(request_t *request)
{
    server_t *server = request->server;
    listener_table_t *table = parts_get(&server->parts, &table_part);
    event_listener_t *listener = listener_of(table, request->peer);
    if (!listener) {
        listener =
            mem_copy(&(event_listener_t){.peer = request->peer, .arrival = table->arrivals++},
                     sizeof(*listener));
        listener->last = &listener->all;
        set_listed(table, listener, true);
    }
    nspace_t *nspace;
    if (!table->announced)
        MAP_EACH (&server->nspaces, nspace)
            listeners_on_registered(server, nspace);
    subscriptions_t changed = read_change(table, listener, &request->in);
    catch_up(server, listener, changed);
    settle(server, listener, changed);
    ask_host(request, changed);
    free((void *)changed.items);
}

const operation_t listen_operation = {.name = "register_event_handler",
                                      .serve = serve_listen,
                                      .processed = handler_attributes,
                                      .declares = true};

void listeners_on_departed(server_t *server, peer_t *peer)
{
    listener_table_t *table = parts_find(&server->parts, &table_part);
    event_listener_t *listener = table ? listener_of(table, peer) : NULL;
    if (!listener)
        return;
    set_listed(table, listener, false);
    subscriptions_t changed = drop_handlers(listener);
    settle(server, listener, changed);
    for (size_t i = 0; i < changed.count; i++) {
        subscription_key_t key = {(uintptr_t)listener, changed.items[i]->code};
        free(map_remove(&table->subscriptions, &key, sizeof(key)));
    }
    free((void *)changed.items);
    free(listener);
}
