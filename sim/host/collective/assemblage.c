/* A member that finalises or ends while it is connected is reported to the others. A spawn connects
 * the new job to its parent too, but there only a failure is reported, since programs do not undo a
 * connection that they never asked for. */
#include "sim/host/collective/assemblage.h"

#include "sim/cluster/growth.h"
#include "sim/host/event/event.h"
#include "sim/host/termination.h"
#include "sim/host/watches.h"

typedef struct assemblage {
    watch_t *watch;
    spans_t members;
    bool by_spawn;
    map_t reported; /* the members that have been, by their numbers */
} assemblage_t;

typedef struct {
    map_t by_members;
    watches_t watches;
} assemblages_t;

static void assemblage_free(void *object)
{
    assemblage_t *assemblage = object;
    if (!assemblage)
        return;
    watch_end(assemblage->watch);
    map_clear(&assemblage->reported, NULL);
    free(assemblage->members.items);
    free(assemblage);
}

static void release_assemblages(void *part)
{
    map_clear(&((assemblages_t *)part)->by_members, assemblage_free);
}

static assemblages_t *assemblages_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(assemblages_t), release_assemblages};
    return parts_get(&controller->parts, &kind);
}

bool assemblage_exists(controller_t *controller, spans_t members)
{
    return map_get(&assemblages_of(controller)->by_members, SPANS_KEY(members));
}

void assemblage_remove(controller_t *controller, spans_t members)
{
    assemblage_free(map_remove(&assemblages_of(controller)->by_members, SPANS_KEY(members)));
}

static void add(controller_t *controller, spans_t members, bool by_spawn)
{
    assemblages_t *assemblages = assemblages_of(controller);
    assemblage_t *assemblage = NEW(assemblage_t);
    *assemblage = (assemblage_t){.watch = watch_new(&assemblages->watches, assemblage),
                                 .members = members,
                                 .by_spawn = by_spawn};
    watch_spans(assemblage->watch, controller->cluster, members);
    assemblage_free(map_put(&assemblages->by_members, SPANS_KEY(members), assemblage));
}

void assemblage_add(controller_t *controller, spans_t members)
{
    add(controller, members, false);
}

static void notify_members(controller_t *controller, const assemblage_t *assemblage,
                           pmix_status_t code, const cluster_job_t *job, pmix_rank_t rank)
{
    pmix_proc_t affected;
    infos_t info = {0};
    size_t count;
    pmix_proc_t *members = spans_to_procs(controller->cluster, assemblage->members, &count);
    PMIx_Load_procid(&affected, job->nspace, rank);
    infos_add(&info, PMIX_EVENT_AFFECTED_PROC, &affected, PMIX_PROC);
    controller_notify(controller, code, (procs_t){members, count}, info);
    infos_free(&info);
    free(members);
}

/* The assemblage is one application: a job that one failure would end, any member's does. */
static void end_dependants(controller_t *controller, const assemblage_t *assemblage)
{
    const cluster_t *cluster = controller->cluster;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count;
         job++) {
        const job_status_t *status = &controller->jobs[job->index];
        if (!job->aborts || status->aborted || !status->living ||
            !spans_touch(assemblage->members, job))
            continue;
        notify_members(controller, assemblage, PMIX_ERR_JOB_TERM_WO_SYNC, job, PMIX_RANK_WILDCARD);
        termination_start(controller, (kill_order_t){.victims = spans_of_job(job),
                                                     .state = PMIX_PROC_STATE_KILLED_BY_CMD,
                                                     .exit_code = 1});
    }
}

static void on_leaving(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                       bool failed)
{
    uint32_t process = job->first_process + rank;
    assemblage_t *assemblage;
    if (!failed && profile_has(controller->env->profile, SWITCH_CONNECTED_FINALIZE_IS_SILENT))
        return;
    WATCHES_EACH (&assemblages_of(controller)->watches, job, rank, assemblage) {
        if (assemblage->by_spawn && !failed)
            continue;
        footprint_extend(EXTENT_PROCESS);
        /* Of a job that the host is ending, one report is enough. */
        bool is_worth_reporting =
            !controller->jobs[job->index].aborted || !assemblage->reported.entries;
        if (is_worth_reporting &&
            !map_put(&assemblage->reported, &process, sizeof(process), assemblage))
            notify_members(controller, assemblage, PMIX_ERR_PROC_TERM_WO_SYNC, job, rank);
        if (failed && controller->processes[process].ended)
            end_dependants(controller, assemblage);
    }
}

void assemblages_report_departure(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                                  ended_t ended)
{
    on_leaving(controller, job, rank,
               controller->processes[job->first_process + rank].state > PMIX_PROC_STATE_ERROR);
}

static void serve_finalized(rm_request_t *request, infos_t directives)
{
    footprint_extend(EXTENT_DECLARED);
    if (request->job)
        on_leaving(request->controller, request->job, rm_request_rank(request), false);
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

void assemblage_connect_to_parent(controller_t *controller, const cluster_job_t *job)
{
    uint32_t parent = spawn_parent(controller->cluster, job);
    pmix_proc_t procs[2] = {job->origin->parent};
    spans_t members;
    PMIx_Load_procid(&procs[1], job->nspace, PMIX_RANK_WILDCARD);
    if (parent != NOWHERE && !cluster_job_of(controller->cluster, parent)->tool &&
        !infos_flag(origin_directives(job->origin, 0, PMIX_COSPAWN_APP), PMIX_COSPAWN_APP) &&
        spans_of_procs(controller->cluster, procs, COUNT_OF(procs), &members))
        add(controller, members, true);
}

SERVICE("finalized", serve_finalized, NULL);
