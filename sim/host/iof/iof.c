/* The controller's side of forwarding: which node has pulled what. */
#include "sim/host/iof/iof.h"

#include "sim/cluster/growth.h"
#include "sim/host/service.h"
#include "sim/host/spans.h"

#include <utlist.h>

/* A node that wants some channels of some processes. */
typedef struct iof_sink {
    struct iof_sink *prev, *next;
    uint32_t node;
    pmix_iof_channel_t channels;
    bool redirects;
    bool of_spawn; /* so no pull stops it */
    spans_t spans;
} iof_sink_t;

typedef struct {
    iof_sink_t *sinks;
} iof_sinks_t;

static void sink_remove(iof_sinks_t *all, iof_sink_t *sink)
{
    DL_DELETE(all->sinks, sink);
    free(sink->spans.items);
    free(sink);
}

static void release_sinks(void *part)
{
    iof_sinks_t *all = part;
    while (all->sinks)
        sink_remove(all, all->sinks);
}

static iof_sinks_t *sinks_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(iof_sinks_t), release_sinks};
    return parts_get(&controller->parts, &kind);
}

static void sink_add(controller_t *controller, iof_sink_t plan)
{
    iof_sink_t *sink = mem_copy(&plan, sizeof(plan));
    DL_APPEND(sinks_of(controller)->sinks, sink);
}

pmix_iof_channel_t iof_kept_channels(const cluster_job_t *job, profile_t profile)
{
    /* In the order of the channels' bits. */
    static const char *const keys[] = {PMIX_FWD_STDOUT, PMIX_FWD_STDERR, PMIX_FWD_STDDIAG};
    if (!job->origin)
        return OUTPUT_CHANNELS;
    infos_t directives = job->origin->directives;
    bool all = infos_flag(directives, PMIX_REQUESTOR_IS_TOOL) &&
               profile_has(profile, SWITCH_SPAWN_PULLS_OUTPUT);
    pmix_iof_channel_t kept = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        all &= !infos_find(directives, keys[i]);
        kept |= infos_flag(directives, keys[i]) ? PMIX_FWD_STDOUT_CHANNEL << i : 0;
    }
    return all ? OUTPUT_CHANNELS : kept;
}

/* A job's output goes to its parent's node from the start, so that the server there can cache it.
 */
void iof_forward_to_parent(controller_t *controller, const cluster_job_t *job)
{
    uint32_t parent = spawn_parent(controller->cluster, job);
    pmix_iof_channel_t channels = iof_kept_channels(job, controller->env->profile);
    if (!channels || parent == NOWHERE)
        return;
    const cluster_job_t *parents = cluster_job_of(controller->cluster, parent);
    sink_add(controller, (iof_sink_t){.node = job_node_of(parents, parent - parents->first_process),
                                      .channels = channels,
                                      .of_spawn = true,
                                      .spans = spans_of_job(job)});
}

/* The processes that the request names. The caller frees them. */
static pmix_status_t read_spans(rm_request_t *request, spans_t *spans)
{
    size_t count;
    pmix_proc_t *procs = read_items(&request->in, PMIX_PROC, &count);
    bool known = spans_of_procs(request->controller->cluster, procs, count, spans);
    free(procs);
    return known ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND;
}

/* Of several like it, one in the same mode goes. */
static void stop_pull(iof_sinks_t *all, const iof_sink_t *like)
{
    iof_sink_t *sink, *found = NULL;
    DL_FOREACH (all->sinks, sink)
        if (!sink->of_spawn && sink->node == like->node && sink->channels == like->channels &&
            spans_equal(sink->spans, like->spans) && (!found || sink->redirects == like->redirects))
            found = sink;
    if (found)
        sink_remove(all, found);
}

static void serve_pull(rm_request_t *request, infos_t directives)
{
    iof_sink_t sink = {.node = request->node,
                       .channels =
                           read_number(&request->in, sizeof(sink.channels)) & OUTPUT_CHANNELS,
                       .redirects = !infos_flag(directives, PMIX_IOF_COPY)};
    pmix_status_t status = read_spans(request, &sink.spans);
    bool stops = infos_flag(directives, PMIX_IOF_STOP);
    if (status == PMIX_SUCCESS && stops)
        stop_pull(sinks_of(request->controller), &sink);
    if (status == PMIX_SUCCESS && !stops)
        sink_add(request->controller, sink);
    else
        free(sink.spans.items);
    rm_request_reply(request, status, NULL, NULL);
}

/* Sends it once to each node that wants it. Says whether it has been redirected. */
static bool distribute(controller_t *controller, uint32_t process, pmix_iof_channel_t channel,
                       blob_t *payload)
{
    const iof_sink_t *sink;
    map_t served = {0};
    bool redirected = false;
    DL_FOREACH (sinks_of(controller)->sinks, sink) {
        if (!(sink->channels & channel) || !spans_have(sink->spans, process) ||
            controller->nodes[sink->node] != NODE_UP)
            continue;
        redirected |= sink->redirects;
        if (map_put(&served, &sink->node, sizeof(sink->node), controller))
            continue;
        writer_t arguments = {0};
        write_number(&arguments, process, sizeof(uint32_t));
        write_number(&arguments, channel, sizeof(channel));
        controller_command(controller, sink->node, "deliver_output", &arguments, payload);
        free(arguments.bytes.data);
    }
    map_clear(&served, NULL);
    return redirected;
}

static void serve_output(rm_request_t *request, infos_t directives)
{
    host_env_t *env = request->controller->env;
    uint32_t process = (uint32_t)read_number(&request->in, sizeof(uint32_t));
    pmix_iof_channel_t channel = (pmix_iof_channel_t)read_number(&request->in, sizeof(channel));
    if (process < env->cluster->process_count && request->payload &&
        !distribute(request->controller, process, channel, request->payload))
        env->show(env, process, channel, request->payload->data, request->payload->size);
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

void iof_close_output(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                      ended_t ended)
{
    for (unsigned channel = PMIX_FWD_STDOUT_CHANNEL; ended && channel & OUTPUT_CHANNELS;
         channel <<= 1)
        distribute(controller, job->first_process + rank, (pmix_iof_channel_t)channel, NULL);
}

/* No bytes close the input. False if the process is out of reach. */
static bool send_input(controller_t *controller, uint32_t process, blob_t *payload)
{
    const cluster_job_t *job = cluster_job_of(controller->cluster, process);
    uint32_t node = job_node_of(job, process - job->first_process);
    writer_t arguments = {0};
    write_number(&arguments, process, sizeof(uint32_t));
    controller_command(controller, node, "feed_input", &arguments, payload);
    free(arguments.bytes.data);
    return controller->nodes[node] == NODE_UP;
}

static void serve_push(rm_request_t *request, infos_t directives)
{
    spans_t targets = {0};
    pmix_status_t status = read_spans(request, &targets);
    bool closes = !request->payload || infos_flag(directives, PMIX_IOF_COMPLETE), reached = true;
    if (status == PMIX_SUCCESS) {
        SPANS_EACH(targets, process)
        {
            if (request->payload)
                reached &= send_input(request->controller, process, request->payload);
            if (closes)
                reached &= send_input(request->controller, process, NULL);
        }
    }
    free(targets.items);
    rm_request_reply(request, reached ? status : PMIX_ERR_UNREACH, NULL, NULL);
}

SERVICE("iof_pull", serve_pull, NULL);
SERVICE("push_stdin", serve_push, NULL);
SERVICE("output", serve_output, NULL);
