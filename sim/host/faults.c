/* What the controller does about a node that it has lost, and about the failures that a scenario
 * injects. */
#include "sim/host/service.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

typedef struct injected_failure {
    struct injected_failure *prev, *next;
    const char *slot;
    pmix_status_t status;
    const void *tag;
} injected_failure_t;

void controller_fail_next(controller_t *controller, const char *slot, pmix_status_t status,
                          const void *tag)
{
    injected_failure_t *failure =
        mem_copy(&(injected_failure_t){.slot = slot, .status = status, .tag = tag},
                 sizeof(injected_failure_t));
    DL_APPEND(controller->failures, failure);
}

const void *controller_take_unspent(controller_t *controller)
{
    injected_failure_t *failure = controller->failures;
    if (!failure)
        return NULL;
    const void *tag = failure->tag;
    DL_DELETE(controller->failures, failure);
    free(failure);
    return tag;
}

pmix_status_t controller_take_failure(controller_t *controller, const char *service)
{
    injected_failure_t *failure = controller->failures;
    while (failure && strcmp(failure->slot, service) != 0)
        failure = failure->next;
    if (!failure)
        return PMIX_SUCCESS;
    pmix_status_t status = failure->status;
    footprint_extend(EXTENT_PROCESS);
    DL_DELETE(controller->failures, failure);
    free(failure);
    return status;
}

void controller_lose_node(controller_t *controller, uint32_t node, bool down)
{
    const cluster_t *cluster = controller->cluster;
    node_state_t before = controller->nodes[node], now = down ? NODE_DOWN : NODE_CUT_OFF;
    rm_request_t *request;
    if (now <= before)
        return;
    controller->nodes[node] = now;
    /* The services keep these requests, so they are answered but not freed. */
    DL_FOREACH (controller->requests[node], request)
        rm_request_reply_early(request, PMIX_ERR_UNREACH);
    hooks_node_lost(controller, node);
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            controller_note_change(controller, job, job_rank_on(job, node, i),
                                   down ? PMIX_PROC_STATE_ABORTED_BY_SIG
                                        : PMIX_PROC_STATE_COMM_FAILED,
                                   down ? exit_code_of_signal(SIGKILL) : 0, true);
}
