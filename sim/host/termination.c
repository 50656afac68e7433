#include "sim/host/termination.h"

#include <assert.h>
#include <signal.h>
#include <utlist.h>

typedef struct termination {
    struct termination *prev, *next;
    kill_order_t order;
    uint32_t living;
    bool out_of_reach; /* of some victim's node */
} termination_t;

static void termination_free(termination_t *termination)
{
    free(termination->order.victims.items);
    free(termination);
}

void terminations_discard(controller_t *controller)
{
    termination_t *termination, *next;
    DL_FOREACH_SAFE (controller->terminations, termination, next)
        termination_free(termination);
}

/* A victim that is out of reach may never end, so the request does not wait for it. The termination
 * stays until all have ended, to give the reason for each end. */
static void answer_if_done(controller_t *controller, termination_t *termination)
{
    kill_order_t *order = &termination->order;
    if (order->request && (!termination->living || termination->out_of_reach)) {
        rm_request_reply(order->request,
                         termination->living && order->answer == PMIX_SUCCESS ? PMIX_ERR_UNREACH
                                                                              : order->answer,
                         NULL, NULL);
        order->request = NULL;
    }
    if (termination->living)
        return;
    DL_DELETE(controller->terminations, termination);
    termination_free(termination);
}

static void describe(const rm_request_t *request, bytes_t *out)
{
    bytes_print(out, "the host has yet to end %u processes",
                ((const termination_t *)request->state)->living);
}

static bool is_in_reach(const controller_t *controller, uint32_t process)
{
    const cluster_job_t *job = cluster_job_of(controller->cluster, process);
    return controller->nodes[job_node_of(job, process - job->first_process)] != NODE_CUT_OFF;
}

static void note_whole_jobs(controller_t *controller, spans_t victims)
{
    size_t count;
    pmix_proc_t *procs = spans_to_procs(controller->cluster, victims, &count);
    for (size_t i = 0; i < count; i++)
        if (procs[i].rank == PMIX_RANK_WILDCARD)
            controller->jobs[cluster_job(controller->cluster, procs[i].nspace)->index].aborted =
                true;
    free(procs);
}

void termination_start(controller_t *controller, kill_order_t order)
{
    termination_t *termination = NEW(termination_t);
    termination->order = order;
    DL_APPEND(controller->terminations, termination);
    if (order.request) {
        order.request->state = termination;
        order.request->describe = describe;
    }
    note_whole_jobs(controller, order.victims);
    SPANS_EACH(order.victims, process)
    {
        if (controller->processes[process].ended)
            continue;
        termination->living++;
        termination->out_of_reach |= !is_in_reach(controller, process);
        controller_signal(controller, process, SIGKILL);
    }
    answer_if_done(controller, termination);
}

const kill_order_t *termination_of(controller_t *controller, uint32_t process)
{
    const termination_t *termination;
    DL_FOREACH (controller->terminations, termination)
        if (spans_have(termination->order.victims, process))
            return &termination->order;
    return NULL;
}

void terminations_count_victim(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                               ended_t ended)
{
    termination_t *termination, *next;
    DL_FOREACH_SAFE (controller->terminations, termination, next) {
        if (!spans_have(termination->order.victims, job->first_process + rank))
            continue;
        assert(termination->living > 0);
        termination->living -= ended != ENDED_NOTHING;
        termination->out_of_reach |= !is_in_reach(controller, job->first_process + rank);
        answer_if_done(controller, termination);
    }
}

void job_abort_on_failure(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                          ended_t ended)
{
    const process_status_t *status = &controller->processes[job->first_process + rank];
    if (!job->aborts || !ended || (!status->lost && !status->exit_code) ||
        controller->jobs[job->index].aborted)
        return;
    controller->jobs[job->index].aborted = true;
    for (uint32_t other = 0; other < job->size; other++)
        controller_signal(controller, job->first_process + other, SIGKILL);
}
