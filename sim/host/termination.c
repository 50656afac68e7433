#include "sim/host/termination.h"
#include "sim/host/watches.h"

#include <assert.h>
#include <signal.h>

/* The orders for one set of victims. They are killed once, however many ask, as when every rank of
 * a job aborts it. */
typedef struct {
    kill_order_t *orders; /* the first has the victims */
    size_t count, answered;
    watch_t *watch;
    uint32_t living;
    bool out_of_reach; /* of some victim's node */
} termination_t;

typedef struct {
    map_t by_victims;
    watches_t watches;
} terminations_t;

static void termination_free(void *object)
{
    termination_t *termination = object;
    watch_end(termination->watch);
    free(termination->orders->victims.items);
    free(termination->orders);
    free(termination);
}

static void release_terminations(void *part)
{
    map_clear(&((terminations_t *)part)->by_victims, termination_free);
}

static terminations_t *terminations_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(terminations_t), release_terminations};
    return parts_get(&controller->parts, &kind);
}

/* A victim that is out of reach may never end, so the requests do not wait for it. The termination
 * stays until all have ended, to give the reason for each end. */
static void answer_if_done(controller_t *controller, termination_t *termination)
{
    while (termination->answered < termination->count &&
           (!termination->living || termination->out_of_reach)) {
        const kill_order_t *order = &termination->orders[termination->answered++];
        if (order->request)
            rm_request_reply(order->request,
                             termination->living && order->answer == PMIX_SUCCESS ? PMIX_ERR_UNREACH
                                                                                  : order->answer,
                             NULL, NULL);
    }
    if (!termination->living)
        termination_free(map_remove(&terminations_of(controller)->by_victims,
                                    SPANS_KEY(termination->orders->victims)));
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

static termination_t *kill_victims(controller_t *controller, spans_t victims)
{
    terminations_t *terminations = terminations_of(controller);
    termination_t *termination = NEW(termination_t);
    termination->watch = watch_new(&terminations->watches, termination);
    watch_spans(termination->watch, controller->cluster, victims);
    map_put(&terminations->by_victims, SPANS_KEY(victims), termination);
    note_whole_jobs(controller, victims);
    SPANS_EACH(victims, process)
    {
        if (controller->processes[process].ended)
            continue;
        termination->living++;
        termination->out_of_reach |= !is_in_reach(controller, process);
        controller_signal(controller, process, SIGKILL);
    }
    return termination;
}

void termination_start(controller_t *controller, kill_order_t order)
{
    termination_t *termination =
        map_get(&terminations_of(controller)->by_victims, SPANS_KEY(order.victims));
    if (termination) {
        free(order.victims.items);
        order.victims = (spans_t){0};
    } else {
        termination = kill_victims(controller, order.victims);
    }
    *PUSH(termination->orders, termination->count) = order;
    if (order.request) {
        order.request->state = termination;
        order.request->describe = describe;
    }
    answer_if_done(controller, termination);
}

bool victims_are_in_reach(controller_t *controller, spans_t victims)
{
    const termination_t *termination =
        map_get(&terminations_of(controller)->by_victims, SPANS_KEY(victims));
    if (termination && !termination->out_of_reach)
        return true;
    SPANS_EACH(victims, process)
    {
        if (!controller->processes[process].ended && !is_in_reach(controller, process))
            return false;
    }
    return true;
}

const kill_order_t *termination_of(controller_t *controller, uint32_t process)
{
    const cluster_job_t *job = cluster_job_of(controller->cluster, process);
    const termination_t *termination, *earliest = NULL;
    WATCHES_EACH (&terminations_of(controller)->watches, job, process - job->first_process,
                  termination)
        earliest = earliest ? earliest : termination;
    return earliest ? earliest->orders : NULL;
}

void terminations_count_victim(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                               ended_t ended)
{
    termination_t *termination;
    WATCHES_EACH (&terminations_of(controller)->watches, job, rank, termination) {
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
