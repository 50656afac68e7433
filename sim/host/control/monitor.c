/* PMIx_Process_monitor: files and resource usage. Heartbeats are the server's. */
#include "sim/host/control/monitor.h"
#include "sim/host/control/cleanup.h"
#include "sim/host/control/usage.h"
#include "sim/host/event/process_events.h"
#include "sim/host/limits.h"
#include "sim/host/management_request.h"

#include <utlist.h>

static const char *const attributes[] = {PMIX_MONITOR_ID,
                                         PMIX_MONITOR_CANCEL,
                                         PMIX_MONITOR_APP_CONTROL,
                                         PMIX_RANGE,
                                         PMIX_MONITOR_PROXY,
                                         PMIX_MONITOR_FILE,
                                         PMIX_MONITOR_FILE_SIZE,
                                         PMIX_MONITOR_FILE_ACCESS,
                                         PMIX_MONITOR_FILE_MODIFY,
                                         PMIX_MONITOR_FILE_CHECK_TIME,
                                         PMIX_MONITOR_FILE_DROPS,
                                         PMIX_MONITOR_PROC_RESOURCE_USAGE,
                                         PMIX_MONITOR_NODE_RESOURCE_USAGE,
                                         PMIX_MONITOR_DISK_RESOURCE_USAGE,
                                         PMIX_MONITOR_NET_RESOURCE_USAGE,
                                         PMIX_MONITOR_RESOURCE_RATE,
                                         PMIX_MONITOR_LOCAL_ONLY,
                                         PMIX_MONITOR_TARGET_PROCS,
                                         PMIX_MONITOR_TARGET_PIDS,
                                         PMIX_MONITOR_TARGET_NODES,
                                         PMIX_MONITOR_TARGET_NODEIDS,
                                         PMIX_MONITOR_TARGET_DISKS,
                                         PMIX_MONITOR_TARGET_NETS,
                                         PMIX_USERID,
                                         PMIX_GRPID,
                                         NULL};

/* A timer that never stopped would keep a deadlock from being noticed. */
enum { MOST_UPDATES = 3600 };

typedef struct host_monitor {
    struct host_monitor *next;
    controller_t *controller;
    uint32_t process, node;
    infos_t directives;
    pmix_status_t code;
    pmix_data_range_t range;
    vtime_t period;
    void *timer;
    uint32_t drops, count; /* of checks that were missed in a row, or of updates */
    uint64_t last_seen;    /* the file's signs of life */
} host_monitor_t;

static void monitor_free(host_monitor_t *monitor)
{
    if (monitor->timer)
        monitor->controller->env->cancel(monitor->controller->env, monitor->timer);
    infos_free(&monitor->directives);
    free(monitor);
}

static void free_list(void *list)
{
    host_monitor_t *monitor, *next;
    LL_FOREACH_SAFE ((host_monitor_t *)list, monitor, next)
        monitor_free(monitor);
}

static void release_monitors(void *map)
{
    map_clear(map, free_list);
}

/* From a process to the list of its monitors. */
static map_t *monitors(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(map_t), release_monitors};
    return parts_get(&controller->parts, &kind);
}

static void remove_monitor(host_monitor_t *monitor)
{
    host_monitor_t *list =
        map_remove(monitors(monitor->controller), &monitor->process, sizeof(uint32_t));
    LL_DELETE(list, monitor);
    if (list)
        map_put(monitors(monitor->controller), &monitor->process, sizeof(uint32_t), list);
    monitor_free(monitor);
}

static const pmix_info_t *action_in(infos_t directives)
{
    return infos_in(infos_find(directives, ARG_MONITOR)).items;
}

/* Takes over `info`. */
static void raise_event(const host_monitor_t *monitor, infos_t info)
{
    const char *id = infos_string(monitor->directives, PMIX_MONITOR_ID);
    if (id)
        infos_add(&info, PMIX_MONITOR_ID, id, PMIX_STRING);
    controller_notify_in_range(monitor->controller, monitor->code, monitor->process, monitor->range,
                               info);
    infos_free(&info);
}

/* The attribute's type is a string, but programs also give it as a flag. */
static bool is_asked(infos_t directives, const char *key)
{
    return infos_string(directives, key) || infos_flag(directives, key);
}

/* A number that grows with each sign of life that is watched for; by default, modification. */
static uint64_t signs_of_life(controller_t *controller, infos_t directives)
{
    const file_t *file =
        files_find(controller_files(controller), action_in(directives)->value.data.string);
    bool size = infos_flag(directives, PMIX_MONITOR_FILE_SIZE),
         access = is_asked(directives, PMIX_MONITOR_FILE_ACCESS);
    bool modify = is_asked(directives, PMIX_MONITOR_FILE_MODIFY) || (!size && !access);
    return file ? size * file->size + access * file->accessed + modify * file->modified : 0;
}

static void check_file(void *argument)
{
    host_monitor_t *monitor = argument;
    host_env_t *env = monitor->controller->env;
    uint64_t seen = signs_of_life(monitor->controller, monitor->directives);
    bool alarmed = seen <= monitor->last_seen && monitor->count == monitor->drops;
    monitor->count = seen > monitor->last_seen ? 0 : monitor->count + 1;
    monitor->last_seen = seen;
    monitor->timer = alarmed ? NULL : env->after(env, monitor->period, check_file, monitor);
    if (!alarmed)
        return;
    infos_t info = {0};
    infos_add(&info, PMIX_MONITOR_FILE, action_in(monitor->directives)->value.data.string,
              PMIX_STRING);
    raise_event(monitor, info);
    remove_monitor(monitor);
}

static void update_usage(void *argument)
{
    host_monitor_t *monitor = argument;
    host_env_t *env = monitor->controller->env;
    infos_t samples = {0};
    usage_survey(monitor->controller, cluster_job_of(env->cluster, monitor->process), monitor->node,
                 action_in(monitor->directives), monitor->directives, &samples);
    infos_add(&samples, PMIX_EVENT_DO_NOT_CACHE, &(bool){true}, PMIX_BOOL);
    raise_event(monitor, samples);
    /* On virtual time, updates without end would hide a deadlock. */
    bool last = env->virtual_calendar && ++monitor->count == MOST_UPDATES;
    monitor->timer = last ? NULL : env->after(env, monitor->period, update_usage, monitor);
    if (last)
        limits_meet(monitor->controller, monitor->period,
                    "a monitor updates the usage at most %d times", MOST_UPDATES);
}

static pmix_status_t start(management_request_t *request, const char *period_key,
                           pmix_status_t usual_code, work_fn *tick)
{
    host_env_t *env = request->controller->env;
    const pmix_proc_t *proxy = infos_proc(request->info, PMIX_MONITOR_PROXY);
    const cluster_job_t *job = proxy ? management_job_of(request, proxy) : request->job;
    int64_t seconds = 0, drops = 0, range = PMIX_RANGE_NAMESPACE;
    if (!infos_integer(request->info, period_key, 1, UINT32_MAX, &seconds) || !seconds)
        return management_refuse(request, PMIX_ERR_BAD_PARAM, "%s must be a number of seconds",
                                 attribute_display(period_key));
    if (!infos_integer(request->info, PMIX_MONITOR_FILE_DROPS, 0, UINT32_MAX, &drops) ||
        !infos_integer(request->info, PMIX_RANGE, 0, PMIX_RANGE_PROC_LOCAL, &range) ||
        range == PMIX_RANGE_CUSTOM)
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "the number of drops or the range cannot be used");
    if (drops > MOST_UPDATES) {
        limits_meet(request->controller, 0, "a file monitor can drop at most %d checks",
                    MOST_UPDATES);
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "the number of drops is past our limit");
    }
    if (!job || (proxy && proxy->rank >= job->size))
        return management_refuse(request, PMIX_ERR_NOT_FOUND,
                                 "a monitor has to be for a process of a job");
    if (!management_may_control(request, job))
        return management_refuse(request, PMIX_ERR_NO_PERMISSIONS, "job %s is another user's",
                                 job->nspace);
    pmix_status_t code = (pmix_status_t)management_number(request, ARG_ERROR);
    host_monitor_t *monitor = NEW(host_monitor_t);
    *monitor = (host_monitor_t){
        .controller = request->controller,
        .process = proxy ? job->first_process + proxy->rank : request->process,
        .node = request->rm_request->node,
        .code = code ? code : usual_code,
        .range = range ? (pmix_data_range_t)range : PMIX_RANGE_NAMESPACE,
        .period = (vtime_t)seconds * SECOND,
        .drops = (uint32_t)drops,
        .last_seen = tick == check_file ? signs_of_life(request->controller, request->info) : 0};
    for (size_t i = 0; i < request->info.count; i++)
        infos_append(&monitor->directives, &request->info.items[i]);
    monitor->next =
        map_put(monitors(request->controller), &monitor->process, sizeof(uint32_t), monitor);
    monitor->timer = env->after(env, monitor->period, tick, monitor);
    return PMIX_SUCCESS;
}

static pmix_status_t cancel(management_request_t *request, const char *id)
{
    const pmix_proc_t *proxy = infos_proc(request->info, PMIX_MONITOR_PROXY);
    const cluster_job_t *job = proxy ? management_job_of(request, proxy) : NULL;
    uint32_t process = job && proxy->rank < job->size && management_may_control(request, job)
                           ? job->first_process + proxy->rank
                           : request->process;
    host_monitor_t *monitor, *next;
    bool any = !id;
    LL_FOREACH_SAFE (
        (host_monitor_t *)map_get(monitors(request->controller), &process, sizeof(process)),
        monitor, next) {
        const char *own = infos_string(monitor->directives, PMIX_MONITOR_ID);
        if (id && (!own || strcmp(own, id) != 0))
            continue;
        remove_monitor(monitor);
        any = true;
    }
    return any ? PMIX_SUCCESS
               : management_refuse(request, PMIX_ERR_NOT_FOUND, "there is no monitor \"%s\"", id);
}

static pmix_status_t start_monitor(management_request_t *request)
{
    const pmix_info_t *action = action_in(request->info);
    if (!action)
        return management_refuse(request, PMIX_ERR_BAD_PARAM, "no monitor is named");
    const char *text = infos_string(INFOS(action, 1), action->key);
    if (PMIX_CHECK_KEY(action, PMIX_MONITOR_CANCEL))
        return cancel(request, text);
    if (PMIX_CHECK_KEY(action, PMIX_MONITOR_FILE))
        return text ? start(request, PMIX_MONITOR_FILE_CHECK_TIME, PMIX_MONITOR_FILE_ALERT,
                            check_file)
                    : management_refuse(request, PMIX_ERR_BAD_PARAM, "no file is named");
    if (!usage_is_action(action->key))
        return management_refuse(request, PMIX_ERR_NOT_SUPPORTED, "this host has no monitor %s",
                                 attribute_display(action->key));
    if (usage_survey(request->controller, request->job, request->rm_request->node, action,
                     request->info, &request->results) != PMIX_SUCCESS)
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "a list of targets has the wrong type");
    return infos_find(request->info, PMIX_MONITOR_RESOURCE_RATE)
               ? start(request, PMIX_MONITOR_RESOURCE_RATE, PMIX_MONITOR_RESUSAGE_UPDATE,
                       update_usage)
               : PMIX_SUCCESS;
}

static void serve_monitor(rm_request_t *request, infos_t directives)
{
    management_serve(request, directives, start_monitor);
}

void monitors_cancel_for_process(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                                 ended_t ended)
{
    free_list(
        map_remove(monitors(controller), &(uint32_t){job->first_process + rank}, sizeof(uint32_t)));
}

static pmix_status_t on_monitor(const pmix_proc_t *requestor, const pmix_info_t *monitor,
                                pmix_status_t error, const pmix_info_t *directives, size_t ndirs,
                                pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t arguments = {0};
    management_add_array(&arguments, ARG_MONITOR, PMIX_INFO, monitor, 1);
    infos_add(&arguments, ARG_ERROR, &error, PMIX_STATUS);
    if (daemon_current()->env->quirks.surveys_own_node)
        infos_add(&arguments, USAGE_OF_OTHER_NODES, &(bool){true}, PMIX_BOOL);
    upcall_request_t *request =
        management_upcall_new("monitor", requestor, INFOS(directives, ndirs), &arguments,
                              cbfunc ? upcall_finish_info : NULL, cbdata);
    request->callback.info = cbfunc;
    return upcall_request_send(request);
}

UPCALL(monitor, on_monitor, attributes);
SERVICE("monitor", serve_monitor, attributes);
