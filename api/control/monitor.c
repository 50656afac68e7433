/* PMIx_Process_monitor at the server: it watches for heartbeats itself, and passes on the rest. */
#include "api/control/control.h"
#include "api/core/request.h"
#include "api/event/server.h"

#include <utlist.h>

static const char *const heartbeat_attributes[] = {PMIX_MONITOR_HEARTBEAT_TIME,
                                                   PMIX_MONITOR_HEARTBEAT_DROPS,
                                                   PMIX_MONITOR_ID,
                                                   PMIX_MONITOR_APP_CONTROL,
                                                   PMIX_RANGE,
                                                   NULL};

/* It raises one alert for each silence, and is armed again by the next beat. */
typedef struct heartbeat_monitor {
    struct heartbeat_monitor *next;
    server_t *server;
    pmix_proc_t proc;
    char *id;
    pmix_status_t code;
    pmix_data_range_t range;
    uint64_t timeout;
    port_timer_t *timer;
} heartbeat_monitor_t;

static void heartbeat_free(heartbeat_monitor_t *heartbeat)
{
    port_cancel(heartbeat->timer);
    free(heartbeat->id);
    free(heartbeat);
}

static void free_list(void *list)
{
    heartbeat_monitor_t *heartbeat, *next;
    LL_FOREACH_SAFE ((heartbeat_monitor_t *)list, heartbeat, next)
        heartbeat_free(heartbeat);
}

static void release_heartbeats(void *map)
{
    map_clear(map, free_list);
}

static const part_kind_t heartbeats_part = {sizeof(map_t), release_heartbeats};

/* From a peer's address to the list of its monitors. */
#define HEARTBEATS_OF(server, peer)                                                                \
    parts_get(&(server)->parts, &heartbeats_part), &(peer), sizeof(void *)

static void raise_alert(void *argument)
{
    heartbeat_monitor_t *heartbeat = argument;
    infos_t info = {0};
    heartbeat->timer = NULL;
    infos_add(&info, PMIX_EVENT_AFFECTED_PROC, &heartbeat->proc, PMIX_PROC);
    if (heartbeat->id)
        infos_add(&info, PMIX_MONITOR_ID, heartbeat->id, PMIX_STRING);
    server_raise_everywhere(heartbeat->server, heartbeat->code, &heartbeat->proc, heartbeat->range,
                            info);
    infos_free(&info);
}

static void arm(heartbeat_monitor_t *heartbeat)
{
    port_cancel(heartbeat->timer);
    heartbeat->timer = port_after(heartbeat->timeout, raise_alert, NULL, heartbeat);
}

static pmix_status_t watch(request_t *request, pmix_status_t code, infos_t directives)
{
    int64_t seconds = 0, drops = 0, range = PMIX_RANGE_NAMESPACE;
    if (!infos_understood(directives, heartbeat_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (!infos_integer(directives, PMIX_MONITOR_HEARTBEAT_TIME, 1, UINT32_MAX, &seconds) ||
        !seconds ||
        !infos_integer(directives, PMIX_MONITOR_HEARTBEAT_DROPS, 0, UINT32_MAX, &drops) ||
        !infos_integer(directives, PMIX_RANGE, 0, PMIX_RANGE_PROC_LOCAL, &range) ||
        range == PMIX_RANGE_CUSTOM)
        return PMIX_ERR_BAD_PARAM;
    uint64_t window = (uint64_t)seconds * ((uint64_t)drops + 1);
    heartbeat_monitor_t *heartbeat = NEW(heartbeat_monitor_t);
    *heartbeat =
        (heartbeat_monitor_t){.server = request->server,
                              .id = mem_strdup(infos_string(directives, PMIX_MONITOR_ID)),
                              .code = code ? code : PMIX_MONITOR_HEARTBEAT_ALERT,
                              .range = range ? (pmix_data_range_t)range : PMIX_RANGE_NAMESPACE,
                              .timeout = (window < UINT32_MAX ? window : UINT32_MAX) * SECOND};
    peer_proc(request->peer, &heartbeat->proc);
    heartbeat->next = map_put(HEARTBEATS_OF(request->server, request->peer), heartbeat);
    arm(heartbeat);
    return PMIX_SUCCESS;
}

/* Says whether there was such a monitor. */
static bool cancel(request_t *request, const char *id)
{
    heartbeat_monitor_t *list = map_remove(HEARTBEATS_OF(request->server, request->peer)),
                        *heartbeat, *next;
    bool any = false;
    LL_FOREACH_SAFE (list, heartbeat, next) {
        if (id && (!heartbeat->id || strcmp(heartbeat->id, id) != 0))
            continue;
        LL_DELETE(list, heartbeat);
        heartbeat_free(heartbeat);
        any = true;
    }
    if (list)
        map_put(HEARTBEATS_OF(request->server, request->peer), list);
    return any;
}

static void serve_monitor(request_t *request)
{
    const pmix_info_t *monitor = request_item(request, PMIX_INFO);
    pmix_status_t code = (pmix_status_t)read_number(&request->in, sizeof(uint32_t));
    infos_t directives = request_infos_with_user(request);
    const char *id = infos_string(INFOS(monitor, 1), PMIX_MONITOR_CANCEL);
    bool canceling = PMIX_CHECK_KEY(monitor, PMIX_MONITOR_CANCEL),
         found = canceling && cancel(request, id);
    heartbeat_monitor_t *heartbeat;
    if (PMIX_CHECK_KEY(monitor, PMIX_SEND_HEARTBEAT)) {
        LL_FOREACH ((heartbeat_monitor_t *)map_get(HEARTBEATS_OF(request->server, request->peer)),
                    heartbeat)
            arm(heartbeat);
        request_reply(request, PMIX_SUCCESS, NULL);
    } else if (PMIX_CHECK_KEY(monitor, PMIX_MONITOR_HEARTBEAT)) {
        request_reply(request, watch(request, code, directives), NULL);
    } else if (canceling && (id ? found : !request->server->module.monitor)) {
        request_reply(request, PMIX_SUCCESS, NULL);
    } else {
        CALL_HOST(request, monitor, request_sender(request), monitor, code, directives.items,
                  directives.count, request_results_done, request);
    }
}

void heartbeats_on_departed(server_t *server, peer_t *peer)
{
    if (parts_find(&server->parts, &heartbeats_part))
        free_list(map_remove(HEARTBEATS_OF(server, peer)));
}

const operation_t monitor_operation = {.name = "monitor", .serve = serve_monitor};
