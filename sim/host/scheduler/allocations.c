#include "sim/host/scheduler/allocations.h"

#include "sim/host/scheduler/alloc_request.h"

#include <assert.h>
#include <signal.h>

typedef struct {
    host_env_t *env;
    void *timer; /* for the allocation that runs out next */
} expiry_timer_t;

static void release_expiry(void *part)
{
    expiry_timer_t *expiry = part;
    if (expiry->timer)
        expiry->env->cancel(expiry->env, expiry->timer);
    expiry->timer = NULL;
}

static const part_kind_t expiry_part = {sizeof(expiry_timer_t), release_expiry};

static allocation_t *next_to_expire(controller_t *controller)
{
    const scheduler_t *scheduler = controller_scheduler(controller);
    allocation_t *first = NULL;
    const size_t *place;
    MAP_EACH (&scheduler->open, place) {
        allocation_t *one = &scheduler->allocations[*place];
        if (one->status == ALLOCATION_GRANTED && one->enforced && one->end &&
            (!first || one->end < first->end))
            first = one;
    }
    return first;
}

static void expire(void *controller)
{
    ((expiry_timer_t *)parts_get(&((controller_t *)controller)->parts, &expiry_part))->timer = NULL;
    allocation_t *due = next_to_expire(controller);
    assert(due);
    allocation_close(controller, due, ALLOCATION_EXPIRED);
    alloc_requests_review(controller);
}

/* One timer serves all allocations, so whatever changes the end or the status of one calls this. */
void allocations_time_next_expiry(controller_t *controller)
{
    expiry_timer_t *expiry = parts_get(&controller->parts, &expiry_part);
    const allocation_t *next = next_to_expire(controller);
    host_env_t *env = expiry->env = controller->env;
    vtime_t now = env->now(env);
    release_expiry(expiry);
    if (next)
        expiry->timer = env->after(env, next->end > now ? next->end - now : 0, expire, controller);
}

static void trace(controller_t *controller, const char *event, const allocation_t *allocation,
                  node_list_t nodes)
{
    if (!controller->env->trace)
        return;
    char *names = node_list_text(controller->cluster, nodes);
    controller->env->trace(controller->env, event, "id", allocation->id, "status",
                           allocation_statuses[allocation->status], "nodes", names, NULL);
    free(names);
}

static bool is_used(const cluster_t *cluster, const scheduler_t *scheduler, uint32_t session)
{
    bool used = map_get(&scheduler->sessions, &session, sizeof(session));
    for (uint32_t i = 0; !used && i < cluster->job_count; i++)
        used = cluster->jobs[i].session == session;
    return used;
}

static uint32_t unused_session(const controller_t *controller, scheduler_t *scheduler)
{
    while (is_used(controller->cluster, scheduler, scheduler->used_sessions + 1))
        scheduler->used_sessions++;
    return scheduler->used_sessions + 1;
}

allocation_t *allocation_add(controller_t *controller, uint32_t session, const char *request_id)
{
    scheduler_t *scheduler = controller_scheduler(controller);
    if (session == NOWHERE)
        session = unused_session(controller, scheduler);
    char *id = mem_format("alloc-%u", session);
    for (unsigned again = 2; scheduler_allocation(scheduler, id); again++) {
        free(id);
        id = mem_format("alloc-%u.%u", session, again);
    }
    return scheduler_add(scheduler, (allocation_t){.id = id,
                                                   .request_id = mem_strdup(request_id),
                                                   .status = ALLOCATION_PENDING,
                                                   .session = session});
}

allocation_t *allocation_of_session(controller_t *controller, uint32_t session)
{
    const scheduler_t *scheduler = controller_scheduler(controller);
    allocation_t *allocation = scheduler_granted(scheduler, session);
    if (allocation)
        return allocation;
    bool lives = false;
    for (uint32_t i = 0; i < controller->cluster->job_count; i++)
        lives |= controller->cluster->jobs[i].session == session && controller->jobs[i].living;
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        lives &= scheduler->allocations[i].session != session || !scheduler->allocations[i].closed;
    if (!lives)
        return NULL;
    allocation = allocation_add(controller, session, NULL);
    allocation->status = ALLOCATION_GRANTED;
    allocation->nodes = session_job_nodes(controller->cluster, session, &allocation->node_count);
    return allocation;
}

bool allocation_may_be_controlled(const management_request_t *request,
                                  const allocation_t *allocation)
{
    bool any = false, all = true;
    for (const cluster_job_t *job = request->cluster->jobs;
         job < request->cluster->jobs + request->cluster->job_count; job++) {
        any |= job->session == allocation->session;
        all &= job->session != allocation->session || management_may_control(request, job);
    }
    return request->privileged ||
           (allocation->requested ? allocation->owner == request->uid : any && all);
}

static void clear_flags(bool *flags, const uint32_t *nodes, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        flags[nodes[i]] = false;
}

bool *nodes_available(controller_t *controller, const allocation_t *allocation, bool ever)
{
    const cluster_t *cluster = controller->cluster;
    const scheduler_t *scheduler = controller_scheduler(controller);
    bool *flags = mem_array(cluster->node_count, sizeof(bool));
    for (uint32_t node = 0; node < cluster->node_count; node++)
        flags[node] = controller->nodes[node] == NODE_UP;
    const size_t *place;
    MAP_EACH (&scheduler->open, place) {
        const allocation_t *other = &scheduler->allocations[*place];
        if (other->status == ALLOCATION_GRANTED && (!ever || other == allocation))
            clear_flags(flags, other->nodes, other->node_count);
    }
    for (const cluster_job_t *job = cluster->jobs;
         !ever && job < cluster->jobs + cluster->job_count; job++)
        if (controller->jobs[job->index].living && !scheduler_granted(scheduler, job->session))
            clear_flags(flags, job->nodes, job->node_count);
    return flags;
}

node_list_t allocation_nodes_for(const controller_t *controller, const char *id,
                                 const cluster_job_t *model)
{
    /* The copy is made on first use, which changes nothing that the caller can see. */
    const scheduler_t *scheduler = controller_scheduler((controller_t *)controller);
    const allocation_t *allocation = NULL;
    if (id)
        allocation = scheduler_allocation(scheduler, id);
    else if (!model->waits)
        allocation = scheduler_granted(scheduler, model->session);
    bool *held = mem_array(controller->cluster->node_count, sizeof(bool));
    node_list_t nodes = {0};
    for (uint32_t i = 0;
         allocation && allocation->status == ALLOCATION_GRANTED && i < allocation->node_count;
         i++) {
        held[allocation->nodes[i]] = true;
        if (id)
            *PUSH(nodes.items, nodes.count) = allocation->nodes[i];
    }
    for (uint32_t i = 0; !id && i < model->node_count; i++)
        if (!allocation || held[model->nodes[i]])
            *PUSH(nodes.items, nodes.count) = model->nodes[i];
    for (uint32_t i = 0; !id && allocation && i < allocation->added_count; i++)
        if (held[allocation->added[i]] && model->places[allocation->added[i]] == NOWHERE)
            *PUSH(nodes.items, nodes.count) = allocation->added[i];
    free(held);
    return nodes;
}

/* A job that is spawned onto a requested allocation may stay in its parent's session. */
bool allocation_runs_job(const allocation_t *allocation, const cluster_job_t *job)
{
    bool placed = false;
    for (uint32_t i = 0;
         allocation->requested && job->spawned && !job->waits && i < allocation->node_count; i++)
        placed |= job_local_size(job, allocation->nodes[i]) != 0;
    return !job->waits && (placed || job->session == allocation->session);
}

bool job_lives_on(const controller_t *controller, const cluster_job_t *job, uint32_t node)
{
    for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
        if (!controller->processes[job->first_process + job_rank_on(job, node, i)].ended)
            return true;
    return false;
}

/* Adds the nodes to a list, or takes them from it. It ends up in rising order. */
static void change_list(const cluster_t *cluster, uint32_t **list, uint32_t *count,
                        node_list_t nodes, bool add)
{
    if (!nodes.count)
        return;
    uint32_t *marks = mem_array(cluster->node_count, sizeof(uint32_t));
    for (uint32_t i = 0; i < *count; i++)
        marks[(*list)[i]] = true;
    for (uint32_t i = 0; i < nodes.count; i++)
        marks[nodes.items[i]] = add;
    *count = 0;
    for (uint32_t node = 0; node < cluster->node_count; node++)
        if (marks[node])
            marks[(*count)++] = node;
    free(*list);
    *list = marks;
}

void allocation_grow(controller_t *controller, allocation_t *allocation, node_list_t nodes,
                     vtime_t time)
{
    assert(allocation->status == ALLOCATION_PENDING || allocation->status == ALLOCATION_GRANTED);
    if (allocation->status == ALLOCATION_PENDING) {
        allocation->status = ALLOCATION_GRANTED;
        allocation->start = controller->env->now(controller->env);
        allocation->end = time ? allocation->start + time : 0;
    } else if (allocation->end) {
        allocation->end += time;
    }
    change_list(controller->cluster, &allocation->nodes, &allocation->node_count, nodes, true);
    change_list(controller->cluster, &allocation->lent, &allocation->lent_count, nodes, false);
    change_list(controller->cluster, &allocation->added, &allocation->added_count, nodes, true);
    trace(controller, "allocation.grow", allocation, nodes);
    allocations_time_next_expiry(controller);
}

void allocation_shrink(controller_t *controller, allocation_t *allocation, node_list_t nodes,
                       bool lend)
{
    trace(controller, lend ? "allocation.lend" : "allocation.shrink", allocation, nodes);
    change_list(controller->cluster, &allocation->lent, &allocation->lent_count, nodes, lend);
    change_list(controller->cluster, &allocation->nodes, &allocation->node_count, nodes, false);
}

void allocation_close(controller_t *controller, allocation_t *allocation,
                      allocation_status_t status)
{
    const cluster_t *cluster = controller->cluster;
    allocation->closed = allocation->status == ALLOCATION_GRANTED;
    scheduler_close(controller_scheduler(controller), allocation, status);
    trace(controller, "allocation.end", allocation,
          (node_list_t){allocation->nodes, allocation->node_count});
    for (const cluster_job_t *job = cluster->jobs;
         allocation->closed && job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t rank = 0, size = allocation_runs_job(allocation, job) ? job->size : 0;
             rank < size; rank++)
            controller_signal(controller, job->first_process + rank, SIGKILL);
    allocations_time_next_expiry(controller);
}

/* A requested allocation outlasts its jobs, since more may be started in it. */
void allocation_release_with_session(controller_t *controller, const cluster_job_t *job,
                                     uint32_t rank, ended_t ended)
{
    allocation_t *allocation =
        ended == ENDED_SESSION ? scheduler_granted(controller_scheduler(controller), job->session)
                               : NULL;
    if (allocation && !allocation->requested)
        allocation_close(controller, allocation, ALLOCATION_RELEASED);
}
