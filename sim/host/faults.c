/* What the controller does about a node that it has lost, and about failures that a scenario
 * orders. */
#include "sim/host/service.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

typedef struct failure {
    struct failure *next;
    const char *slot;
    pmix_status_t status;
    const void *order;
} failure_t;

static void release_failures(void *part)
{
    failure_t *failure, *next;
    LL_FOREACH_SAFE (*(failure_t **)part, failure, next)
        free(failure);
}

static const part_kind_t failures_part = {sizeof(failure_t *), release_failures};

void controller_fail_next(controller_t *controller, const char *slot, pmix_status_t status,
                          const void *order)
{
    failure_t **list = parts_get(&controller->parts, &failures_part),
              *failure = mem_copy(&(failure_t){NULL, slot, status, order}, sizeof(failure_t));
    LL_APPEND(*list, failure);
}

const void *controller_take_unspent(controller_t *controller)
{
    failure_t **list = parts_find(&controller->parts, &failures_part),
              *failure = list ? *list : NULL;
    if (!failure)
        return NULL;
    const void *order = failure->order;
    *list = failure->next;
    free(failure);
    return order;
}

pmix_status_t controller_take_failure(controller_t *controller, const char *service)
{
    failure_t **list = parts_find(&controller->parts, &failures_part),
              *failure = list ? *list : NULL;
    while (failure && strcmp(failure->slot, service) != 0)
        failure = failure->next;
    if (!failure)
        return PMIX_SUCCESS;
    pmix_status_t status = failure->status;
    LL_DELETE(*list, failure);
    free(failure);
    return status;
}

void controller_lose_node(controller_t *controller, uint32_t node, bool down)
{
    const cluster_t *cluster = controller->cluster;
    node_state_t before = controller->nodes[node], now = down ? NODE_DOWN : NODE_CUT_OFF;
    petition_t *petition;
    if (now <= before)
        return;
    controller->nodes[node] = now;
    DL_FOREACH (controller->petitions, petition)
        if (petition->node == node)
            petition_disown(petition, PMIX_ERR_UNREACH);
    hooks_node_lost(controller, node);
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            controller_note_change(controller, job, job_rank_on(job, node, i),
                                   down ? PMIX_PROC_STATE_ABORTED_BY_SIG
                                        : PMIX_PROC_STATE_COMM_FAILED,
                                   down ? 128 + SIGKILL : 0, true);
}
