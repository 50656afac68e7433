/* Carries events between nodes. */
#include "sim/host/event/event.h"

#include "sim/host/upcall.h"

#include <utlist.h>

/* Marks what a daemon hands to its server, so that a library which echoes it starts no loop. */
#define RELAYED "pmixsim.relayed"

static blob_t *pack(pmix_status_t code, const pmix_proc_t *source, pmix_data_range_t range,
                    infos_t info)
{
    writer_t out = {0};
    write_number(&out, (uint32_t)code, sizeof(code));
    write_item(&out, PMIX_PROC, source);
    write_number(&out, range, sizeof(range));
    write_infos(&out, info);
    blob_t *packed = blob_new(out.bytes.data, out.bytes.size);
    free(out.bytes.data);
    return packed;
}

typedef struct {
    pmix_status_t code;
    pmix_proc_t source;
    pmix_data_range_t range;
    infos_t info;
} unpacked_event_t;

static unpacked_event_t unpack(const blob_t *packed)
{
    reader_t in = reader_on(packed->data, packed->size);
    unpacked_event_t event = {.code = (pmix_status_t)read_number(&in, sizeof(event.code))};
    read_item(&in, PMIX_PROC, &event.source);
    event.range = (pmix_data_range_t)read_number(&in, sizeof(event.range));
    event.info = read_infos(&in);
    return event;
}

void controller_send_event(controller_t *controller, uint32_t node, pmix_status_t code,
                           const pmix_proc_t *source, pmix_data_range_t range, infos_t info)
{
    blob_t *packed = pack(code, source, range, info);
    controller_command(controller, node, "event", NULL, packed);
    counted_drop(packed);
}

static infos_t stamped(controller_t *controller, infos_t info)
{
    infos_t copy = {0};
    for (size_t i = 0; i < info.count; i++)
        infos_append(&copy, &info.items[i]);
    time_t now = host_env_date(controller->env, controller->env->now(controller->env));
    if (!infos_find(info, PMIX_EVENT_TIMESTAMP))
        infos_add(&copy, PMIX_EVENT_TIMESTAMP, &now, PMIX_TIME);
    return copy;
}

/* The part of an audience that one node may have. */
typedef struct {
    uint32_t node;
    pmix_proc_t *procs;
    size_t count;
} node_audience_t;

static void add_to_audience(map_t *audiences, uint32_t node, const pmix_proc_t *proc)
{
    node_audience_t *audience = map_get(audiences, &node, sizeof(node));
    if (!audience) {
        audience = mem_copy(&(node_audience_t){.node = node}, sizeof(*audience));
        map_put(audiences, &node, sizeof(node), audience);
    }
    *PUSH(audience->procs, audience->count) = *proc;
}

static void free_audience(void *audience)
{
    free(((node_audience_t *)audience)->procs);
    free(audience);
}

static map_t audiences_by_node(const cluster_t *cluster, procs_t procs)
{
    map_t audiences = {0};
    for (size_t i = 0; i < procs.count; i++) {
        const pmix_proc_t *proc = &procs.items[i];
        const cluster_job_t *job = cluster_job(cluster, proc->nspace);
        if (job && proc->rank < job->size)
            add_to_audience(&audiences, job_node_of(job, proc->rank), proc);
        else if (job)
            for (uint32_t place = 0; place < job->used_nodes; place++)
                add_to_audience(&audiences, job->nodes[place], proc);
        else if (strcmp(proc->nspace, HOST_NSPACE) == 0 && proc->rank < cluster->node_count)
            add_to_audience(&audiences, proc->rank, proc);
        else
            for (uint32_t node = 0; node < cluster->node_count; node++)
                add_to_audience(&audiences, node, proc);
    }
    return audiences;
}

void controller_notify_from(controller_t *controller, pmix_status_t code, const pmix_proc_t *source,
                            procs_t to, infos_t info)
{
    map_t audiences = audiences_by_node(controller->cluster, to);
    infos_t all = stamped(controller, info);
    pmix_value_t *range = &infos_slot(&all, PMIX_EVENT_CUSTOM_RANGE)->value;
    const node_audience_t *audience, *packed_for = NULL;
    blob_t *packed = NULL;
    MAP_EACH (&audiences, audience) {
        if (!packed_for || packed_for->count != audience->count ||
            memcmp(packed_for->procs, audience->procs, audience->count * sizeof(pmix_proc_t)) !=
                0) {
            value_set(range, PMIX_DATA_ARRAY,
                      &(pmix_data_array_t){PMIX_PROC, audience->count, audience->procs});
            counted_drop(packed);
            packed = pack(code, source, PMIX_RANGE_CUSTOM, all);
            packed_for = audience;
            PMIx_Value_destruct(range);
        }
        controller_command(controller, audience->node, "event", NULL, packed);
    }
    counted_drop(packed);
    infos_free(&all);
    map_clear(&audiences, free_audience);
}

void controller_notify(controller_t *controller, pmix_status_t code, procs_t to, infos_t info)
{
    controller_notify_from(controller, code, EVENT_SOURCE_HOST, to, info);
}

void controller_notify_job(controller_t *controller, pmix_status_t code, const cluster_job_t *job,
                           infos_t info)
{
    pmix_proc_t all;
    PMIx_Load_procid(&all, job->nspace, PMIX_RANK_WILDCARD);
    controller_notify(controller, code, (procs_t){&all, 1}, info);
}

/* The server that passed the event up has seen to its own node. */
static void relay(const rm_request_t *request, const unpacked_event_t *event)
{
    controller_t *controller = request->controller;
    pmix_proc_t namespace = event->source;
    namespace.rank = PMIX_RANK_WILDCARD;
    if (event->range == PMIX_RANGE_NAMESPACE || event->range == PMIX_RANGE_CUSTOM) {
        map_t audiences = audiences_by_node(controller->cluster,
                                            event->range == PMIX_RANGE_CUSTOM
                                                ? event_procs(event->info, PMIX_EVENT_CUSTOM_RANGE)
                                                : (procs_t){&namespace, 1});
        const node_audience_t *audience;
        MAP_EACH (&audiences, audience)
            if (audience->node != request->node)
                controller_command(controller, audience->node, "event", NULL, request->payload);
        map_clear(&audiences, free_audience);
    } else if (event->range == PMIX_RANGE_SESSION || event->range == PMIX_RANGE_GLOBAL ||
               event->range == PMIX_RANGE_UNDEF) {
        for (uint32_t node = 0; node < controller->cluster->node_count; node++)
            if (node != request->node)
                controller_command(controller, node, "event", NULL, request->payload);
    }
}

static void serve_notify(rm_request_t *request, infos_t directives)
{
    if (!request->payload) {
        rm_request_reply(request, PMIX_ERR_BAD_PARAM, NULL, NULL);
        return;
    }
    unpacked_event_t event = unpack(request->payload);
    hooks_event_passed_up(request->controller, event.code, &event.source, event.info);
    relay(request, &event);
    infos_free(&event.info);
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

SERVICE("notify_event", serve_notify, NULL);

static pmix_status_t on_notify(pmix_status_t code, const pmix_proc_t *source,
                               pmix_data_range_t range, pmix_info_t *info, size_t ninfo,
                               pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (infos_flag(INFOS(info, ninfo), RELAYED))
        return PMIX_OPERATION_SUCCEEDED;
    infos_t passed = infos_without_pointers(INFOS(info, ninfo));
    blob_t *packed = pack(code, source ? source : EVENT_SOURCE_HOST, range, passed);
    /* For a step's `upcall`. */
    infos_add(&passed, "code", &code, PMIX_STATUS);
    infos_add(&passed, "source", source ? source : EVENT_SOURCE_HOST, PMIX_PROC);
    infos_add(&passed, "range", &range, PMIX_DATA_RANGE);
    bool at_once = daemon_current()->env->quirks.notify_at_once;
    upcall_request_t *request =
        upcall_request_new("notify_event", NULL, passed, at_once ? NULL : upcall_finish_op, cbdata);
    request->callback.op = cbfunc;
    request->payload = packed;
    infos_free(&passed);
    pmix_status_t status = upcall_request_send(request);
    return at_once && status == PMIX_SUCCESS ? PMIX_OPERATION_SUCCEEDED : status;
}

static const char *const notify_attributes[] = {PMIX_RANGE, PMIX_EVENT_CUSTOM_RANGE, NULL};
UPCALL(notify_event, on_notify, notify_attributes);

/* An event that the library may still be reading. It is freed on the daemon's loop. */
typedef struct relayed_event {
    struct relayed_event *prev, *next;
    daemon_t *daemon;
    unpacked_event_t event;
} relayed_event_t;

static void release_relayed(void *list)
{
    relayed_event_t *relayed, *next;
    DL_FOREACH_SAFE (*(relayed_event_t **)list, relayed, next) {
        infos_free(&relayed->event.info);
        free(relayed);
    }
}

static const part_kind_t relayed_part = {sizeof(relayed_event_t *), release_relayed};

static void forget_relayed(void *argument)
{
    relayed_event_t *relayed = argument, **list = parts_get(&relayed->daemon->parts, &relayed_part);
    DL_DELETE(*list, relayed);
    infos_free(&relayed->event.info);
    free(relayed);
}

static void forget_later(void *relayed)
{
    footprint_extend(EXTENT_NOTHING);
    forget_relayed(relayed);
}

static void notify_done(pmix_status_t status, void *relayed)
{
    host_env_t *env = ((relayed_event_t *)relayed)->daemon->env;
    env->post(env, forget_later, NULL, relayed);
}

static void notify_server(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    const pmix_api_t *api = daemon->env->api;
    relayed_event_t *relayed =
                        mem_copy(&(relayed_event_t){.daemon = daemon, .event = unpack(payload)},
                                 sizeof(*relayed)),
                    **list = parts_get(&daemon->parts, &relayed_part);
    unpacked_event_t *event = &relayed->event;
    DL_APPEND(*list, relayed);
    if (daemon->env->quirks.foreign)
        infos_add(&event->info, RELAYED, &(bool){true}, PMIX_BOOL);
    if (!api->PMIx_Notify_event ||
        api->PMIx_Notify_event(event->code, &event->source, event->range, event->info.items,
                               event->info.count, notify_done, relayed) != PMIX_SUCCESS)
        forget_relayed(relayed);
}

DAEMON_COMMAND("event", notify_server);
