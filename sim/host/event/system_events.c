#include "sim/host/event/system_events.h"

#include "sim/host/event/end_status.h"
#include "sim/host/event/event.h"
#include "sim/host/upcall.h"

/* A node listens to each topic by itself. */
typedef enum { TOPIC_JOBS, TOPIC_NODE_DOWN, TOPIC_NODE_OFFLINE, TOPIC_COUNT } topic_t;

typedef struct {
    pmix_status_t code;
    uint32_t subject; /* a process, or a node */
    vtime_t time;
} system_event_t;

typedef struct {
    uint32_t node;
    bool listening;
    size_t sent; /* how many of the events it has had */
} subscriber_t;

typedef struct {
    system_event_t *events;
    size_t count;
    map_t subscribers; /* by node */
} topic_log_t;

static void release_logs(void *part)
{
    for (topic_log_t *log = part; log < (topic_log_t *)part + TOPIC_COUNT; log++) {
        free(log->events);
        map_clear(&log->subscribers, free);
    }
}

static topic_log_t *log_of(controller_t *controller, topic_t topic)
{
    static const part_kind_t kind = {TOPIC_COUNT * sizeof(topic_log_t), release_logs};
    return (topic_log_t *)parts_get(&controller->parts, &kind) + topic;
}

/* Each of these adds what an event says, and yields its range. */
static pmix_data_range_t describe_node(const cluster_t *cluster, uint32_t node, infos_t *info)
{
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    PMIx_Load_procid(PUSH(procs, count), HOST_NSPACE, node);
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            PMIx_Load_procid(PUSH(procs, count), job->nspace, job_rank_on(job, node, i));
    infos_add(info, PMIX_HOSTNAME, cluster->nodes[node].name, PMIX_STRING);
    infos_add(info, PMIX_NODEID, &node, PMIX_UINT32);
    value_adopt_array(&infos_slot(info, PMIX_EVENT_AFFECTED_PROCS)->value, PMIX_PROC, procs, count);
    return PMIX_RANGE_LOCAL;
}

static pmix_data_range_t describe_process(const controller_t *controller, const cluster_job_t *job,
                                          uint32_t process, infos_t *info)
{
    const process_status_t *status = &controller->processes[process];
    pmix_proc_t proc;
    PMIx_Load_procid(&proc, job->nspace, process - job->first_process);
    infos_add(info, PMIX_EVENT_AFFECTED_PROC, &proc, PMIX_PROC);
    infos_add(info, PMIX_PROC_TERM_STATUS, &(pmix_status_t){process_end_status(status)},
              PMIX_STATUS);
    infos_add(info, PMIX_EXIT_CODE, &status->exit_code, PMIX_INT);
    if (job->aborts)
        infos_add(info, PMIX_EVENT_TERMINATE_JOB, &(bool){true}, PMIX_BOOL);
    proc.rank = PMIX_RANK_WILDCARD;
    infos_add(info, PMIX_EVENT_CUSTOM_RANGE, &(pmix_data_array_t){PMIX_PROC, 1, &proc},
              PMIX_DATA_ARRAY);
    return PMIX_RANGE_CUSTOM;
}

/* `process` is the first of the job that failed, if any did. */
static pmix_data_range_t describe_job(const controller_t *controller, const cluster_job_t *job,
                                      uint32_t process, infos_t *info)
{
    const process_status_t *status = &controller->processes[process];
    pmix_status_t end_status = job_end_status(process_end_status(status));
    pmix_proc_t proc;
    PMIx_Load_procid(&proc, job->nspace, PMIX_RANK_WILDCARD);
    infos_add(info, PMIX_EVENT_AFFECTED_PROC, &proc, PMIX_PROC);
    infos_add(info, PMIX_NSPACE, job->nspace, PMIX_STRING);
    infos_add(info, PMIX_JOB_TERM_STATUS, &end_status, PMIX_STATUS);
    if (end_status != PMIX_SUCCESS) {
        proc.rank = process - job->first_process;
        infos_add(info, PMIX_PROCID, &proc, PMIX_PROC);
        infos_add(info, PMIX_EXIT_CODE, &status->exit_code, PMIX_INT);
    }
    infos_add(info, PMIX_SESSION_ID, &job->session, PMIX_UINT32);
    infos_add(info, PMIX_EVENT_NON_DEFAULT, &(bool){true}, PMIX_BOOL);
    return PMIX_RANGE_SESSION;
}

static pmix_data_range_t describe_session(const cluster_t *cluster, uint32_t session, infos_t *info)
{
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (job->session == session && !job->waits)
            PMIx_Load_procid(PUSH(procs, count), job->nspace, PMIX_RANK_WILDCARD);
    value_adopt_array(&infos_slot(info, PMIX_EVENT_AFFECTED_PROCS)->value, PMIX_PROC, procs, count);
    infos_add(info, PMIX_SESSION_ID, &session, PMIX_UINT32);
    infos_add(info, PMIX_EVENT_NON_DEFAULT, &(bool){true}, PMIX_BOOL);
    return PMIX_RANGE_GLOBAL;
}

static void send_to_node(controller_t *controller, uint32_t node, const system_event_t *event)
{
    const cluster_t *cluster = controller->cluster;
    pmix_status_t code = event->code;
    const cluster_job_t *job =
        event_is_environmental(code) ? NULL : cluster_job_of(cluster, event->subject);
    if (job && code == PMIX_EVENT_PROC_TERMINATED &&
        (!job_local_size(job, node) || !controller->jobs[job->index].living))
        return;
    infos_t info = {0};
    pmix_data_range_t range;
    if (!job)
        range = describe_node(cluster, event->subject, &info);
    else if (code == PMIX_EVENT_PROC_TERMINATED)
        range = describe_process(controller, job, event->subject, &info);
    else if (code == PMIX_EVENT_JOB_END)
        range = describe_job(controller, job, event->subject, &info);
    else
        range = describe_session(cluster, job->session, &info);
    infos_add(&info, PMIX_EVENT_TIMESTAMP, &(time_t){host_env_date(controller->env, event->time)},
              PMIX_TIME);
    controller_send_event(controller, node, code, EVENT_SOURCE_HOST, range, info);
    infos_free(&info);
}

static void catch_up(controller_t *controller, const topic_log_t *log, subscriber_t *subscriber)
{
    while (subscriber->listening && subscriber->sent < log->count)
        send_to_node(controller, subscriber->node, &log->events[subscriber->sent++]);
}

static void set_listening(controller_t *controller, topic_t topic, uint32_t node, bool listening)
{
    topic_log_t *log = log_of(controller, topic);
    subscriber_t *subscriber = map_get(&log->subscribers, &node, sizeof(node));
    if (!subscriber) {
        subscriber = mem_copy(&(subscriber_t){.node = node}, sizeof(*subscriber));
        map_put(&log->subscribers, &node, sizeof(node), subscriber);
    }
    subscriber->listening = listening;
    catch_up(controller, log, subscriber);
}

static void raise_event(controller_t *controller, topic_t topic, pmix_status_t code,
                        uint32_t subject)
{
    topic_log_t *log = log_of(controller, topic);
    subscriber_t *subscriber;
    /* A library that takes no describer does not say when a process begins to listen. */
    if (topic == TOPIC_JOBS && !log->count && !controller->env->takes_describer)
        for (uint32_t node = 0; node < controller->cluster->node_count; node++)
            set_listening(controller, topic, node, true);
    *PUSH(log->events, log->count) =
        (system_event_t){code, subject, controller->env->now(controller->env)};
    MAP_EACH (&log->subscribers, subscriber)
        catch_up(controller, log, subscriber);
}

/* The log has the failures in the order in which they came. Without one, the job's first process.
 */
static uint32_t first_failure(controller_t *controller, const cluster_job_t *job)
{
    const topic_log_t *log = log_of(controller, TOPIC_JOBS);
    for (size_t i = 0; i < log->count; i++)
        if (log->events[i].subject - job->first_process < job->size)
            return log->events[i].subject;
    return job->first_process;
}

/* Once the host is ending a job, only the failure that made it do so is reported. */
void system_events_report_end(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                              ended_t ended)
{
    uint32_t process = job->first_process + rank;
    if (ended && process_end_status(&controller->processes[process]) != PMIX_SUCCESS &&
        !controller->jobs[job->index].aborted)
        raise_event(controller, TOPIC_JOBS, PMIX_EVENT_PROC_TERMINATED, process);
    if (ended >= ENDED_JOB && !job->spawned)
        raise_event(controller, TOPIC_JOBS, PMIX_EVENT_JOB_END, first_failure(controller, job));
    if (ended == ENDED_SESSION)
        raise_event(controller, TOPIC_JOBS, PMIX_EVENT_SESSION_END, process);
}

void system_events_report_node(controller_t *controller, uint32_t node)
{
    if (controller->nodes[node] == NODE_DOWN)
        raise_event(controller, TOPIC_NODE_DOWN, PMIX_EVENT_NODE_DOWN, node);
    else
        raise_event(controller, TOPIC_NODE_OFFLINE, PMIX_EVENT_NODE_OFFLINE, node);
}

static void serve_listening(rm_request_t *request, infos_t directives)
{
    set_listening(request->controller, TOPIC_JOBS, request->node, true);
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

static void serve_codes(rm_request_t *request, infos_t directives, bool listening)
{
    size_t count;
    const pmix_status_t *codes = value_array(infos_find(directives, "codes"), PMIX_STATUS, &count);
    for (size_t i = 0; i < count; i++)
        if (codes[i] == PMIX_EVENT_NODE_DOWN || codes[i] == PMIX_EVENT_NODE_OFFLINE)
            set_listening(request->controller,
                          codes[i] == PMIX_EVENT_NODE_DOWN ? TOPIC_NODE_DOWN : TOPIC_NODE_OFFLINE,
                          request->node, listening);

    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

static void serve_register(rm_request_t *request, infos_t directives)
{
    serve_codes(request, directives, true);
}

static void serve_deregister(rm_request_t *request, infos_t directives)
{
    serve_codes(request, directives, false);
}

SERVICE("listening", serve_listening, NULL);
SERVICE("register_events", serve_register, NULL);
SERVICE("deregister_events", serve_deregister, NULL);

void system_events_subscribe(void)
{
    upcall_request_send(upcall_request_new("listening", NULL, (infos_t){0}, NULL, NULL));
}

/* The codes go among the directives, where a step's `upcall` can see them. */
static pmix_status_t send_codes(const char *service, const pmix_status_t *codes, size_t count,
                                infos_t directives, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t passed = infos_without_pointers(directives);
    infos_add(&passed, "codes", &(pmix_data_array_t){PMIX_STATUS, count, (void *)codes},
              PMIX_DATA_ARRAY);
    upcall_request_t *request = upcall_request_new(service, NULL, passed, upcall_finish_op, cbdata);
    request->callback.op = cbfunc;

    infos_free(&passed);
    return upcall_request_send(request);
}

static pmix_status_t on_register(pmix_status_t *codes, size_t ncodes, const pmix_info_t *info,
                                 size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return send_codes("register_events", codes, ncodes, INFOS(info, ninfo), cbfunc, cbdata);
}

static pmix_status_t on_deregister(pmix_status_t *codes, size_t ncodes, pmix_op_cbfunc_t cbfunc,
                                   void *cbdata)
{
    return send_codes("deregister_events", codes, ncodes, (infos_t){0}, cbfunc, cbdata);
}

static const char *const none[] = {NULL};
UPCALL(register_events, on_register, none);
UPCALL(deregister_events, on_deregister, none);
