/* The controller's side of forwarding: which node has pulled what. */
#include "sim/host/iof/iof.h"

#include "sim/cluster/growth.h"
#include "sim/host/service.h"
#include "sim/host/spans.h"

#include <utlist.h>

typedef struct tap {
    struct tap *prev, *next;
    uint32_t node;
    pmix_iof_channel_t channels;
    bool redirects;
    bool of_spawn; /* so no pull stops it */
    spans_t spans;
} tap_t;

typedef struct {
    tap_t *taps;
} plumbing_t;

static void tap_remove(plumbing_t *plumbing, tap_t *tap)
{
    DL_DELETE(plumbing->taps, tap);
    free(tap->spans.items);
    free(tap);
}

static void release_plumbing(void *part)
{
    plumbing_t *plumbing = part;
    while (plumbing->taps)
        tap_remove(plumbing, plumbing->taps);
}

static plumbing_t *plumbing_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(plumbing_t), release_plumbing};
    return parts_get(&controller->parts, &kind);
}

static void tap_add(controller_t *controller, tap_t plan)
{
    tap_t *tap = mem_copy(&plan, sizeof(plan));
    DL_APPEND(plumbing_of(controller)->taps, tap);
}

pmix_iof_channel_t iof_kept_channels(const cluster_job_t *job, profile_t profile)
{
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
    tap_add(controller, (tap_t){.node = job_node_of(parents, parent - parents->first_process),
                                .channels = channels,
                                .of_spawn = true,
                                .spans = spans_of_job(job)});
}

/* The processes that the petition names. The caller frees them. */
static pmix_status_t read_spans(petition_t *petition, spans_t *spans)
{
    size_t count;
    pmix_proc_t *procs = read_items(&petition->in, PMIX_PROC, &count);
    bool known = spans_of_procs(petition->controller->cluster, procs, count, spans);
    free(procs);
    return known ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND;
}

/* Of several like it, one in the same mode goes. */
static void stop(plumbing_t *plumbing, const tap_t *like)
{
    tap_t *tap, *found = NULL;
    DL_FOREACH (plumbing->taps, tap)
        if (!tap->of_spawn && tap->node == like->node && tap->channels == like->channels &&
            spans_equal(tap->spans, like->spans) && (!found || tap->redirects == like->redirects))
            found = tap;
    if (found)
        tap_remove(plumbing, found);
}

static void serve_pull(petition_t *petition, infos_t directives)
{
    tap_t tap = {.node = petition->node,
                 .channels = read_number(&petition->in, sizeof(tap.channels)) & OUTPUT_CHANNELS,
                 .redirects = !infos_flag(directives, PMIX_IOF_COPY)};
    pmix_status_t status = read_spans(petition, &tap.spans);
    bool stops = infos_flag(directives, PMIX_IOF_STOP);
    if (status == PMIX_SUCCESS && stops)
        stop(plumbing_of(petition->controller), &tap);
    if (status == PMIX_SUCCESS && !stops)
        tap_add(petition->controller, tap);
    else
        free(tap.spans.items);
    petition_reply(petition, status, NULL, NULL);
}

/* Sends it once to each node that wants it. Says whether it has been redirected. */
static bool distribute(controller_t *controller, uint32_t process, pmix_iof_channel_t channel,
                       blob_t *payload)
{
    const tap_t *tap;
    map_t served = {0};
    bool redirected = false;
    DL_FOREACH (plumbing_of(controller)->taps, tap) {
        if (!(tap->channels & channel) || !spans_have(tap->spans, process) ||
            controller->nodes[tap->node] != NODE_UP)
            continue;
        redirected |= tap->redirects;
        if (map_put(&served, &tap->node, sizeof(tap->node), controller))
            continue;
        writer_t arguments = {0};
        write_number(&arguments, process, 4);
        write_number(&arguments, channel, sizeof(channel));
        controller_order(controller, tap->node, "deliver_output", &arguments, payload);
        free(arguments.bytes.data);
    }
    map_clear(&served, NULL);
    return redirected;
}

static void serve_output(petition_t *petition, infos_t directives)
{
    host_env_t *env = petition->controller->env;
    uint32_t process = (uint32_t)read_number(&petition->in, 4);
    pmix_iof_channel_t channel = (pmix_iof_channel_t)read_number(&petition->in, sizeof(channel));
    if (process < env->cluster->process_count && petition->payload &&
        !distribute(petition->controller, process, channel, petition->payload))
        env->show(env, process, channel, petition->payload->data, petition->payload->size);
    petition_reply(petition, PMIX_SUCCESS, NULL, NULL);
}

void iof_close_output(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                      ended_t ended)
{
    for (unsigned channel = PMIX_FWD_STDOUT_CHANNEL; ended && channel & OUTPUT_CHANNELS;
         channel <<= 1)
        distribute(controller, job->first_process + rank, (pmix_iof_channel_t)channel, NULL);
}

/* No bytes close the input. False if the process is out of reach. */
static bool feed(controller_t *controller, uint32_t process, blob_t *payload)
{
    const cluster_job_t *job = cluster_job_of(controller->cluster, process);
    uint32_t node = job_node_of(job, process - job->first_process);
    writer_t arguments = {0};
    write_number(&arguments, process, 4);
    controller_order(controller, node, "feed_input", &arguments, payload);
    free(arguments.bytes.data);
    return controller->nodes[node] == NODE_UP;
}

static void serve_push(petition_t *petition, infos_t directives)
{
    spans_t targets = {0};
    pmix_status_t status = read_spans(petition, &targets);
    bool closes = !petition->payload || infos_flag(directives, PMIX_IOF_COMPLETE), reached = true;
    if (status == PMIX_SUCCESS) {
        SPANS_EACH(targets, process)
        {
            if (petition->payload)
                reached &= feed(petition->controller, process, petition->payload);
            if (closes)
                reached &= feed(petition->controller, process, NULL);
        }
    }
    free(targets.items);
    petition_reply(petition, reached ? status : PMIX_ERR_UNREACH, NULL, NULL);
}

SERVICE("iof_pull", serve_pull, NULL);
SERVICE("push_stdin", serve_push, NULL);
SERVICE("output", serve_output, NULL);
