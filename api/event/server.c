#include "api/event/server.h"
#include "api/core/request.h"
#include "api/event/cache.h"
#include "api/event/client.h"
#include "api/event/listeners.h"

#include <pmixsim/events.h>
#include <utlist.h>

request_t *server_own_request(server_t *server)
{
    request_t *request = NEW(request_t);
    request->server = server;
    request->message = message_new(&notify_operation, TO_SERVER);
    DL_APPEND(server->orphans, request);
    return request;
}

void server_raise(server_t *server, pmix_status_t code, const pmix_proc_t *source,
                  pmix_data_range_t range, infos_t info)
{
    pmix_proc_t self;
    peer_proc(server->self, &self);
    notification_t *event = notification_at(server, code, source ? source : &self, range, info);
    event_trace("event.raise", event, NULL, NULL);
    if (!infos_flag(info, PMIX_EVENT_DO_NOT_CACHE))
        event_cache_add(event_cache_of(server), event);
    listeners_send(server, event);
    counted_drop(event);
}

/* The source and the infos live as long as the request. */
static void raise_and_forward(request_t *request, pmix_status_t code, const pmix_proc_t *source,
                              pmix_data_range_t range, infos_t info)
{
    server_t *server = request->server;
    server_raise(server, code, source, range, info);
    if (range == PMIX_RANGE_LOCAL || range == PMIX_RANGE_PROC_LOCAL ||
        infos_flag(info, PMIX_EVENT_STAYS_LOCAL) || !server->module.notify_event)
        request_reply(request, PMIX_SUCCESS, NULL);
    else
        CALL_HOST(request, notify_event, code, source, range, info.items, info.count,
                  request_op_done, request);
}

void server_raise_everywhere(server_t *server, pmix_status_t code, const pmix_proc_t *source,
                             pmix_data_range_t range, infos_t info)
{
    request_t *request = server_own_request(server);
    pmix_proc_t *kept_source = request_keep(request, PMIX_PROC, 1);
    infos_t kept = {request_keep(request, PMIX_INFO, info.count), info.count};
    if (source)
        *kept_source = *source;
    else
        peer_proc(server->self, kept_source);
    for (size_t i = 0; i < info.count; i++)
        item_copy(PMIX_INFO, &kept.items[i], &info.items[i]);
    raise_and_forward(request, code, kept_source, range, kept);
}

/* A launcher's handlers listen at its primary server, so it is not among the listeners of its own.
 * NULL if the event's range leaves it out. */
static notification_t *for_launcher(server_t *server, pmix_status_t code, const pmix_proc_t *source,
                                    pmix_data_range_t range, infos_t info)
{
    notification_t *event = notification_at(server, code, source, range, info);
    if (notification_reaches(event, server->self))
        return event;
    counted_drop(event);
    return NULL;
}

static void serve_notify(request_t *request)
{
    LOOK_UP(library);
    pmix_status_t code = (pmix_status_t)read_number(&request->in, sizeof(code));
    const pmix_proc_t *source = request_item(request, PMIX_PROC);
    pmix_data_range_t range = (pmix_data_range_t)read_number(&request->in, sizeof(range));
    infos_t info = request_infos(request);
    notification_t *own = NULL;
    if (library->role == ROLE_TOOL)
        own = for_launcher(request->server, code, source, range, info);
    raise_and_forward(request, code, source, range, info);
    if (own)
        event_arrive(library, own);
    counted_drop(own);
}

static void notice(library_t *library, message_t *message)
{
    event_arrive(library, message->shared);
}

static const char *const processed[] = {PMIX_EVENT_NON_DEFAULT, PMIX_EVENT_DO_NOT_CACHE,
                                        PMIX_EVENT_STAYS_LOCAL, NULL};
const operation_t notify_operation = {
    .name = "notify_event", .serve = serve_notify, .notice = notice, .processed = processed};

/* The host's own handlers hear of a client that goes away without finalising. */
void events_on_departed(server_t *server, peer_t *peer)
{
    if (!peer->lost || !peer->pid || !server_has_had_listeners(server))
        return;
    pmix_proc_t proc;
    infos_t info = {0};
    peer_proc(peer, &proc);
    infos_add(&info, PMIX_EVENT_AFFECTED_PROC, &proc, PMIX_PROC);
    infos_add(&info, PMIX_EVENT_DO_NOT_CACHE, &(bool){true}, PMIX_BOOL);
    server_raise(server, PMIX_ERR_LOST_CONNECTION, &proc, PMIX_RANGE_PROC_LOCAL, info);
    infos_free(&info);
}
