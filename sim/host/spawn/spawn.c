/* PMIx_Spawn. The controller plans the job, every daemon registers it and starts its share, and the
 * spawn is answered when all have reported. If any failed, what has started is ended first. */
#include "sim/host/spawn/spawn.h"

#include "sim/host/iof/iof.h"
#include "sim/host/launch/launch.h"
#include "sim/host/limits.h"
#include "sim/host/spawn/planning.h"
#include "sim/host/termination.h"
#include "sim/host/tool/debugger.h"
#include "sim/host/upcall.h"

static const char *const attributes[] = {PMIX_USERID,
                                         PMIX_GRPID,
                                         PMIX_SPAWNED,
                                         PMIX_PARENT_ID,
                                         PMIX_REQUESTOR_IS_TOOL,
                                         PMIX_REQUESTOR_IS_CLIENT,
                                         FORWARDING_ATTRIBUTES,
                                         DEBUGGER_ATTRIBUTES,
                                         PMIX_WDIR,
                                         PMIX_SET_SESSION_CWD,
                                         PMIX_PREFIX,
                                         PMIX_HOST,
                                         PMIX_HOSTFILE,
                                         PMIX_ALLOC_ID,
                                         PMIX_MAPBY,
                                         PMIX_RANKBY,
                                         PMIX_BINDTO,
                                         PMIX_PPR,
                                         PMIX_NO_PROCS_ON_HEAD,
                                         PMIX_NO_OVERSUBSCRIBE,
                                         PMIX_COLOCATE_PROCS,
                                         PMIX_COLOCATE_NPERPROC,
                                         PMIX_COLOCATE_NPERNODE,
                                         PMIX_SET_ENVAR,
                                         PMIX_UNSET_ENVAR,
                                         PMIX_ADD_ENVAR,
                                         PMIX_PREPEND_ENVAR,
                                         PMIX_APPEND_ENVAR,
                                         PMIX_FIRST_ENVAR,
                                         PMIX_ABORT_NON_ZERO_TERM,
                                         PMIX_COSPAWN_APP,
                                         PMIX_JOB_TIMEOUT,
                                         PMIX_NOTIFY_COMPLETION,
                                         PMIX_NOTIFY_JOB_EVENTS,
                                         PMIX_NOTIFY_PROC_TERMINATION,
                                         PMIX_NOTIFY_PROC_ABNORMAL_TERMINATION,
                                         PMIX_EVENT_SILENT_TERMINATION,
                                         PMIX_TIMEOUT,
                                         PMIX_SPAWN_TIMEOUT,
                                         NULL};

static void finish_spawn(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                         blob_t *payload)
{
    pmix_nspace_t nspace;
    PMIx_Load_nspace(nspace, status == PMIX_SUCCESS ? read_string(reply) : "");
    ((pmix_spawn_cbfunc_t)request->callback.other)(status, nspace, request->cbdata);
}

static pmix_status_t on_spawn(const pmix_proc_t *proc, const pmix_info_t *job_info, size_t ninfo,
                              const pmix_app_t *apps, size_t napps, pmix_spawn_cbfunc_t cbfunc,
                              void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new("spawn", proc, INFOS(job_info, ninfo), finish_spawn, cbdata);
    request->callback.other = (void (*)(void))cbfunc;
    write_item(&request->body, PMIX_PROC, proc);
    write_items(&request->body, PMIX_APP, apps, napps);
    return upcall_request_send(request);
}

static void launch_spawned_job(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    cluster_t *cluster = daemon->env->cluster;
    const cluster_job_t *job = cluster_job(cluster, read_string(arguments));
    /* A daemon that shares the controller's cluster finds the job placed. */
    if (!job || job->waits) {
        job_plan_t plan = {0};
        reader_t in = reader_on(payload->data, payload->size);
        plan_read(&in, &plan);
        job = cluster_place_job(cluster, &plan);
        plan_release(&plan);
    }
    pmix_status_t status = daemon_launch(daemon, job);
    upcall_request_t *request = upcall_request_new("launched", NULL, (infos_t){0}, NULL, NULL);
    write_number(&request->body, job->index, sizeof(uint32_t));
    write_number(&request->body, (uint32_t)status, sizeof(uint32_t));
    upcall_request_send(request);
}

/* A job whose daemons have not all reported. */
typedef struct {
    rm_request_t *request;
    const cluster_job_t *job;
    pmix_status_t status; /* the first failure */
    uint32_t awaited_count;
    bool awaited[]; /* by node */
} spawn_launch_t;

static void release_launches(void *map)
{
    map_clear(map, free);
}

static const part_kind_t launches_part = {sizeof(map_t), release_launches};

/* The ranks that never started end here, and the spawn is answered when the others have. */
static void undo(controller_t *controller, const spawn_launch_t *launch)
{
    const cluster_job_t *job = launch->job;
    controller->jobs[job->index].aborted = true;
    for (uint32_t rank = 0; rank < job->size; rank++)
        if (!controller->processes[job->first_process + rank].pid)
            controller_note_change(controller, job, rank, PMIX_PROC_STATE_FAILED_TO_LAUNCH, 1,
                                   true);
    termination_start(controller, (kill_order_t){.victims = spans_of_job(job),
                                                 .state = PMIX_PROC_STATE_KILLED_BY_CMD,
                                                 .exit_code = 1,
                                                 .request = launch->request,
                                                 .answer = launch->status});
}

static void conclude(controller_t *controller, spawn_launch_t *launch)
{
    host_env_t *env = controller->env;
    const cluster_job_t *job = launch->job;
    rm_request_t *request = launch->request;
    map_remove(parts_get(&controller->parts, &launches_part), &job->index, sizeof(job->index));
    if (request->timer)
        env->cancel(env, request->timer);
    request->timer = NULL;
    if (launch->status == PMIX_SUCCESS) {
        writer_t results = {0};
        write_string(&results, job->nspace);
        hooks_job_launched(controller, job);
        if (env->spawned)
            env->spawned(env, job);
        rm_request_reply(request, PMIX_SUCCESS, &results, NULL);
    } else {
        undo(controller, launch);
    }
    free(launch);
}

/* Only a node that has ranks of the job can make it fail. The last report frees the launch. */
static void count_report(controller_t *controller, spawn_launch_t *launch, uint32_t node,
                         pmix_status_t status)
{
    if (launch->status == PMIX_SUCCESS && job_local_size(launch->job, node))
        launch->status = status;
    launch->awaited_count -= launch->awaited[node];
    launch->awaited[node] = false;
    if (!launch->awaited_count)
        conclude(controller, launch);
}

static void serve_launched(rm_request_t *request, infos_t directives)
{
    controller_t *controller = request->controller;
    uint32_t index = (uint32_t)read_number(&request->in, sizeof(uint32_t));
    spawn_launch_t *launch =
        map_get(parts_get(&controller->parts, &launches_part), &index, sizeof(index));
    if (launch)
        count_report(controller, launch, request->node,
                     (pmix_status_t)read_number(&request->in, sizeof(uint32_t)));
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

void spawns_stop_awaiting_node(controller_t *controller, uint32_t node)
{
    spawn_launch_t *launch;
    MAP_EACH ((map_t *)parts_get(&controller->parts, &launches_part), launch)
        count_report(controller, launch, node, PMIX_ERR_JOB_FAILED_TO_LAUNCH);
}

/* The spawn is answered now. The launch goes on until all have reported, and is then undone. */
static void time_out(void *argument)
{
    spawn_launch_t *launch = argument;
    launch->request->timer = NULL;
    launch->status = PMIX_ERR_TIMEOUT;
    rm_request_reply_early(launch->request, PMIX_ERR_TIMEOUT);
}

static void describe(const rm_request_t *request, bytes_t *out)
{
    const spawn_launch_t *launch = request->state;
    bytes_print(out, "%u nodes have yet to launch %s", launch->awaited_count, launch->job->nspace);
}

static void start_launch(rm_request_t *request, const cluster_job_t *job, blob_t *plan,
                         vtime_t timeout)
{
    controller_t *controller = request->controller;
    host_env_t *env = controller->env;
    uint32_t node_count = controller->cluster->node_count;
    spawn_launch_t *launch = request->state =
        mem_array(1, sizeof(*launch) + node_count * sizeof(bool));
    launch->request = request;
    launch->job = job;
    request->describe = describe;
    request->timer = timeout ? env->after(env, timeout, time_out, launch) : NULL;
    map_put(parts_get(&controller->parts, &launches_part), &job->index, sizeof(job->index), launch);
    /* The hooks find the job in the table, and run before any daemon hears of it. */
    controller_admit_job(controller, job);
    hooks_job_placed(controller, job);
    writer_t arguments = {0};
    write_string(&arguments, job->nspace);
    for (uint32_t node = 0; node < node_count; node++) {
        launch->awaited[node] = controller->nodes[node] == NODE_UP;
        launch->awaited_count += launch->awaited[node];
        controller_command(controller, node, "spawn", &arguments, plan);
    }
    free(arguments.bytes.data);
}

static pmix_status_t check_directives(const job_origin_t *origin, vtime_t *timeout)
{
    static const char *const texts[] = {PMIX_WDIR,     PMIX_PREFIX,   PMIX_HOST,
                                        PMIX_HOSTFILE, PMIX_ALLOC_ID, PMIX_MAPBY,
                                        PMIX_RANKBY,   PMIX_BINDTO,   PMIX_PPR};
    int64_t seconds = 0;
    if (!infos_integer(origin->directives, PMIX_TIMEOUT, 0, INT32_MAX, &seconds) ||
        !infos_integer(origin->directives, PMIX_SPAWN_TIMEOUT, 0, INT32_MAX, &seconds) ||
        !infos_integer(origin->directives, PMIX_JOB_TIMEOUT, 0, INT32_MAX, &(int64_t){0}))
        return PMIX_ERR_BAD_PARAM;
    *timeout = (vtime_t)seconds * SECOND;
    for (size_t app = 0; app < origin->app_count; app++) {
        if (!infos_understood(INFOS(origin->apps[app].info, origin->apps[app].ninfo), attributes))
            return PMIX_ERR_NOT_SUPPORTED;
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            infos_t directives = origin_directives(origin, app, texts[i]);
            if (infos_find(directives, texts[i]) && !infos_string(directives, texts[i]))
                return PMIX_ERR_BAD_PARAM;
        }
    }
    return PMIX_SUCCESS;
}

static void serve_spawn(rm_request_t *request, infos_t directives)
{
    controller_t *controller = request->controller;
    job_plan_t plan = {0};
    const cluster_job_t *job = NULL;
    writer_t packed = {0};
    vtime_t timeout = 0;
    read_item(&request->in, PMIX_PROC, &plan.origin.parent);
    plan.origin.apps = read_items(&request->in, PMIX_APP, &plan.origin.app_count);
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&plan.origin.directives, &directives.items[i]);
    /* A server need not say so, and a tool's job has its output kept by default. */
    if (request->job && request->job->tool && !infos_find(directives, PMIX_REQUESTOR_IS_TOOL))
        infos_add(&plan.origin.directives, PMIX_REQUESTOR_IS_TOOL, &(bool){true}, PMIX_BOOL);
    pmix_status_t status = check_directives(&plan.origin, &timeout);
    if (status == PMIX_SUCCESS)
        status = debugger_prepare(&plan.origin);
    if (status == PMIX_SUCCESS)
        status = planning_complete(controller, request->job, &plan);
    char *limit = status == PMIX_SUCCESS ? cluster_limit_passed(controller->cluster, &plan)
                                         : mem_strdup(plan.limit);
    if (status == PMIX_SUCCESS) {
        /* It is packed first, since placing the job takes the origin out of the plan. */
        plan_write(&packed, &plan);
        job = cluster_place_job(controller->env->cluster, &plan);
    }
    if (job) {
        blob_t *shared = blob_new(packed.bytes.data, packed.bytes.size);
        start_launch(request, job, shared, timeout);
        counted_drop(shared);
    } else if (!limit || !limits_meet(controller, 0, "%s", limit)) {
        /* A limit of ours that has been reported ends the run, and gets no answer. */
        rm_request_reply(request,
                         status == PMIX_SUCCESS ? PMIX_ERR_JOB_INSUFFICIENT_RESOURCES : status,
                         NULL, NULL);
    }
    free(limit);
    free(packed.bytes.data);
    plan_release(&plan);
}

UPCALL(spawn, on_spawn, attributes);
SERVICE("spawn", serve_spawn, attributes);
SERVICE("launched", serve_launched, NULL);
DAEMON_COMMAND("spawn", launch_spawned_job);
