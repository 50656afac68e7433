#include "api/event/listeners.h"
#include "api/core/request.h"
#include "api/event/event.h"

#include <pmixsim/events.h>

/* An environmental code that somebody listens for. */
typedef struct {
    size_t listeners;
    bool asked; /* of the host */
} code_interest_t;

typedef struct {
    map_t listeners;            /* by the address of their peer */
    code_interest_t *interests; /* by code, counted from PMIX_EVENT_SYS_OTHER */
    bool announced;
} listener_table_t;

static void free_listener(void *object)
{
    event_listener_t *listener = object;
    map_clear(&listener->told, NULL);
    free(listener->codes);
    free(listener);
}

static void release_table(void *part)
{
    listener_table_t *table = part;
    map_clear(&table->listeners, free_listener);
    free(table->interests);
}

static const part_kind_t table_part = {sizeof(listener_table_t), release_table};

const map_t *server_listeners(const server_t *server)
{
    const listener_table_t *table = parts_find(&server->parts, &table_part);
    return table ? &table->listeners : NULL;
}

bool listener_wants(const event_listener_t *listener, pmix_status_t code)
{
    for (size_t i = 0; i < listener->code_count; i++)
        if (listener->codes[i] == code)
            return true;
    return listener->all_codes;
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

/* Gives the listener a new set of codes, which it takes over, and tells the host of those that
 * nobody listens for any more. */
static void replace_codes(server_t *server, event_listener_t *listener, pmix_status_t *codes,
                          size_t count)
{
    code_interest_t *interest;
    for (size_t i = 0; i < count; i++)
        if ((interest = interest_in(server, codes[i])))
            interest->listeners++;
    request_t *request = NULL;
    pmix_status_t *unwanted = NULL;
    size_t unwanted_count = 0;
    for (size_t i = 0; i < listener->code_count; i++) {
        if (!(interest = interest_in(server, listener->codes[i])) || --interest->listeners ||
            !interest->asked)
            continue;
        interest->asked = false;
        if (!request) {
            request = server_own_request(server);
            unwanted = request_keep(request, PMIX_STATUS, listener->code_count);
        }
        unwanted[unwanted_count++] = listener->codes[i];
    }
    free(listener->codes);
    listener->codes = codes;
    listener->code_count = count;
    if (request)
        CALL_HOST(request, deregister_events, unwanted, unwanted_count, request_op_done, request);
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

static void ask_host(request_t *request, const event_listener_t *listener)
{
    server_t *server = request->server;
    /* It ends with a 0. */
    pmix_status_t *fresh = request->state =
        request_keep(request, PMIX_STATUS, listener->code_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < listener->code_count; i++) {
        code_interest_t *interest = interest_in(server, listener->codes[i]);
        if (interest && !interest->asked) {
            interest->asked = true;
            fresh[count++] = listener->codes[i];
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
    event_listener_t *listener = map_get(&table->listeners, &request->peer, sizeof(peer_t *));
    if (!listener) {
        listener = mem_copy(&(event_listener_t){.peer = request->peer}, sizeof(*listener));
        map_put(&table->listeners, &request->peer, sizeof(peer_t *), listener);
    }
    nspace_t *nspace;
    if (!table->announced)
        MAP_EACH (&server->nspaces, nspace)
            listeners_on_registered(server, nspace);
    size_t count;
    listener->all_codes = read_number(&request->in, sizeof(uint8_t));
    pmix_status_t *codes = read_items(&request->in, PMIX_STATUS, &count);
    replace_codes(server, listener, codes, count);
    listener_catch_up(server, listener);
    ask_host(request, listener);
}

const operation_t listen_operation = {.name = "register_event_handler",
                                      .serve = serve_listen,
                                      .processed = handler_attributes,
                                      .declares = true};

void listeners_on_departed(server_t *server, peer_t *peer)
{
    listener_table_t *table = parts_find(&server->parts, &table_part);
    event_listener_t *listener =
        table ? map_remove(&table->listeners, &peer, sizeof(peer_t *)) : NULL;
    if (listener) {
        replace_codes(server, listener, NULL, 0);
        free_listener(listener);
    }
}
