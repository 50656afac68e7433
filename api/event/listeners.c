#include "api/event/listeners.h"
#include "api/core/request.h"
#include "api/event/event.h"

#include <pmixsim/events.h>

/* An environmental code that somebody listens for. */
typedef struct {
    size_t listeners;
    bool asked; /* of the host */
} demand_t;

typedef struct {
    map_t listeners;   /* by the address of their peer */
    demand_t *demands; /* by code, counted from PMIX_EVENT_SYS_OTHER */
    bool announced;
} audience_t;

static void free_listener(void *object)
{
    listener_t *listener = object;
    map_clear(&listener->told, NULL);
    free(listener->codes);
    free(listener);
}

static void release_audience(void *part)
{
    audience_t *audience = part;
    map_clear(&audience->listeners, free_listener);
    free(audience->demands);
}

static const part_kind_t audience_part = {sizeof(audience_t), release_audience};

const map_t *server_listeners(const server_t *server)
{
    const audience_t *audience = parts_find(&server->parts, &audience_part);
    return audience ? &audience->listeners : NULL;
}

bool listener_wants(const listener_t *listener, pmix_status_t code)
{
    for (size_t i = 0; i < listener->code_count; i++)
        if (listener->codes[i] == code)
            return true;
    return listener->all_codes;
}

/* NULL for a code that the host reports unasked. */
static demand_t *demand_for(server_t *server, pmix_status_t code)
{
    audience_t *audience = parts_get(&server->parts, &audience_part);
    if (!event_is_environmental(code))
        return NULL;
    if (!audience->demands)
        audience->demands =
            mem_array(PMIX_EVENT_SYS_BASE - PMIX_EVENT_SYS_OTHER + 1, sizeof(demand_t));
    return &audience->demands[code - PMIX_EVENT_SYS_OTHER];
}

/* Gives the listener a new set of codes, which it takes over, and tells the host of those that
 * nobody listens for any more. */
static void replace_codes(server_t *server, listener_t *listener, pmix_status_t *codes,
                          size_t count)
{
    demand_t *demand;
    for (size_t i = 0; i < count; i++)
        if ((demand = demand_for(server, codes[i])))
            demand->listeners++;
    request_t *request = NULL;
    pmix_status_t *unwanted = NULL;
    size_t unwanted_count = 0;
    for (size_t i = 0; i < listener->code_count; i++) {
        if (!(demand = demand_for(server, listener->codes[i])) || --demand->listeners ||
            !demand->asked)
            continue;
        demand->asked = false;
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
        demand_for(request->server, *code)->asked = false;
    request_reply(request, failed ? PMIX_ERR_EVENT_REGISTRATION : PMIX_SUCCESS, NULL);
}

static void ask_host(request_t *request, const listener_t *listener)
{
    server_t *server = request->server;
    /* It ends with a 0. */
    pmix_status_t *fresh = request->state =
        request_keep(request, PMIX_STATUS, listener->code_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < listener->code_count; i++) {
        demand_t *demand = demand_for(server, listener->codes[i]);
        if (demand && !demand->asked) {
            demand->asked = true;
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
    audience_t *audience = parts_find(&server->parts, &audience_part);
    const describer_t *describer = nspace->job->describer;
    if (audience && !audience->announced && describer && describer->listening) {
        audience->announced = true;
        describer->listening();
    }
}

static void serve_listen(request_t *request)
{
    server_t *server = request->server;
    audience_t *audience = parts_get(&server->parts, &audience_part);
    listener_t *listener = map_get(&audience->listeners, &request->peer, sizeof(peer_t *));
    if (!listener) {
        listener = mem_copy(&(listener_t){.peer = request->peer}, sizeof(*listener));
        map_put(&audience->listeners, &request->peer, sizeof(peer_t *), listener);
    }
    nspace_t *nspace;
    if (!audience->announced)
        MAP_EACH (&server->nspaces, nspace)
            listeners_on_registered(server, nspace);
    size_t count;
    listener->all_codes = read_number(&request->in, 1);
    pmix_status_t *codes = read_items(&request->in, PMIX_STATUS, &count);
    replace_codes(server, listener, codes, count);
    listener_catch_up(server, listener);
    ask_host(request, listener);
}

const operation_t listen_operation = {
    .name = "register_event_handler", .serve = serve_listen, .processed = handler_attributes};

void listeners_on_departed(server_t *server, peer_t *peer)
{
    audience_t *audience = parts_find(&server->parts, &audience_part);
    listener_t *listener =
        audience ? map_remove(&audience->listeners, &peer, sizeof(peer_t *)) : NULL;
    if (listener) {
        replace_codes(server, listener, NULL, 0);
        free_listener(listener);
    }
}
