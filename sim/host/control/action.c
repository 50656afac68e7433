#include "sim/host/control/action.h"

#include "sim/host/event/process_events.h"
#include "sim/host/watches.h"

#include <signal.h>

typedef enum { AWAIT_DAEMONS, AWAIT_ENDS, AWAIT_CHECKPOINTS } action_wait_t;

typedef struct control_action {
    watch_t *watch; /* of the processes that it awaits */
    rm_request_t *request;
    uint32_t serial, requester;
    char *id;
    action_wait_t awaiting;
    map_t awaited; /* nodes or processes; each value points to its key */
    uint32_t *keys;
} control_action_t;

typedef struct {
    map_t open; /* by serial */
    watches_t watches;
    uint32_t last_serial;
    map_t paused; /* by process */
} control_actions_t;

static void action_free(void *object)
{
    control_action_t *action = object;
    watch_end(action->watch);
    map_clear(&action->awaited, NULL);
    free(action->keys);
    free(action->id);
    free(action);
}

static void release_actions(void *part)
{
    control_actions_t *actions = part;
    map_clear(&actions->open, action_free);
    map_clear(&actions->paused, NULL);
}

static const part_kind_t actions_part = {sizeof(control_actions_t), release_actions};

static control_actions_t *actions_of(controller_t *controller)
{
    return parts_get(&controller->parts, &actions_part);
}

void process_list_add_job(process_list_t *list, const controller_t *controller,
                          const cluster_job_t *job)
{
    for (uint32_t rank = 0; !job->waits && rank < job->size; rank++)
        if (!controller->processes[job->first_process + rank].ended)
            *PUSH(list->items, list->count) = job->first_process + rank;
}

static uint32_t node_of(const cluster_t *cluster, uint32_t process)
{
    const cluster_job_t *job = cluster_job_of(cluster, process);
    return job_node_of(job, process - job->first_process);
}

/* PMIX_ERR_UNREACH if one of them is on a node that is cut off. */
static pmix_status_t process_list_check(management_request_t *request, process_list_t list)
{
    for (size_t i = 0; i < list.count; i++) {
        uint32_t node = node_of(request->cluster, list.items[i]);
        if (request->controller->nodes[node] != NODE_UP)
            return management_refuse(request, PMIX_ERR_UNREACH, "node %s is out of reach",
                                     request->cluster->nodes[node].name);
    }
    return PMIX_SUCCESS;
}

void signal_process(controller_t *controller, uint32_t process, int signal)
{
    map_t *paused = &actions_of(controller)->paused;
    controller_signal(controller, process, signal);
    if (signal == SIGSTOP || signal == SIGTSTP)
        map_put(paused, &process, sizeof(process), paused);
    /* A paused process would not see that it is asked to end. */
    else if ((signal == SIGCONT || signal == SIGTERM) &&
             map_remove(paused, &process, sizeof(process)) && signal == SIGTERM)
        controller_signal(controller, process, SIGCONT);
    if (controller->env->trace) {
        char *name = process_name(controller->cluster, process), *number = mem_format("%d", signal);
        controller->env->trace(controller->env, "control.signal", "process", name, "signal", number,
                               NULL);
        free(name);
        free(number);
    }
}

bool process_is_paused(const controller_t *controller, uint32_t process)
{
    const control_actions_t *actions = parts_find(&controller->parts, &actions_part);
    return actions && map_get(&actions->paused, &process, sizeof(process));
}

static void conclude(control_action_t *action, pmix_status_t status, const char *reason)
{
    infos_t results = {0};
    map_remove(&actions_of(action->request->controller)->open, &action->serial,
               sizeof(action->serial));
    if (action->id)
        infos_add(&results,
                  strcmp(action->request->service, "job_control") == 0 ? PMIX_JOB_CTRL_ID
                                                                       : PMIX_SESSION_CTRL_ID,
                  action->id, PMIX_STRING);
    management_answer(action->request, status, &results, reason);
    action_free(action);
}

/* The last one concludes the action, and so frees it. */
static void count_done(control_action_t *action, uint32_t key)
{
    map_remove(&action->awaited, &key, sizeof(key));
    if (!action->awaited.entries)
        conclude(action, PMIX_SUCCESS, NULL);
}

/* Only a checkpoint can wait for ever. */
static void describe(const rm_request_t *request, bytes_t *out)
{
    const control_action_t *action = request->state;
    map_entry_t *cursor = action->awaited.entries;
    char *name = process_name(request->controller->cluster, *(uint32_t *)map_step(&cursor));
    bytes_print(out, "JCTRL_CHECKPOINT_COMPLETE from %s%s", name, cursor ? " and others" : "");
    free(name);
}

static control_action_t *action_new(management_request_t *request, const char *id,
                                    process_list_t targets, action_wait_t awaiting)
{
    control_actions_t *actions = actions_of(request->controller);
    control_action_t *action = NEW(control_action_t);
    *action = (control_action_t){.request = request->rm_request,
                                 .serial = ++actions->last_serial,
                                 .requester = request->process,
                                 .id = mem_strdup(id),
                                 .awaiting = awaiting,
                                 .watch = watch_new(&actions->watches, action),
                                 .keys = mem_array(targets.count, sizeof(uint32_t))};
    for (size_t i = 0; i < targets.count; i++) {
        action->keys[i] = awaiting == AWAIT_DAEMONS ? node_of(request->cluster, targets.items[i])
                                                    : targets.items[i];
        map_put(&action->awaited, &action->keys[i], sizeof(uint32_t), &action->keys[i]);
        const cluster_job_t *job = cluster_job_of(request->cluster, targets.items[i]);
        if (awaiting != AWAIT_DAEMONS)
            watch_ranks(action->watch, job, targets.items[i] - job->first_process, 1);
    }
    request->rm_request->state = action;
    map_put(&actions->open, &action->serial, sizeof(action->serial), action);
    return action;
}

pmix_status_t action_signal(management_request_t *request, const char *id, process_list_t targets,
                            int signal)
{
    pmix_status_t status = process_list_check(request, targets);
    if (status != PMIX_SUCCESS || !targets.count)
        return status;
    control_action_t *action =
        action_new(request, id, targets, signal == SIGKILL ? AWAIT_ENDS : AWAIT_DAEMONS);
    for (size_t i = 0; i < targets.count; i++)
        signal_process(request->controller, targets.items[i], signal);
    writer_t arguments = {0};
    const uint32_t *node;
    write_number(&arguments, action->serial, sizeof(uint32_t));
    /* Commands arrive in order, so a daemon that confirms this one has sent the signals. */
    if (action->awaiting == AWAIT_DAEMONS)
        MAP_EACH (&action->awaited, node)
            controller_command(request->controller, *node, "confirm_signals", &arguments, NULL);
    free(arguments.bytes.data);
    return MANAGEMENT_HELD;
}

static void confirm_signals(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    upcall_request_t *request = upcall_request_new("signals_sent", NULL, (infos_t){0}, NULL, NULL);
    write_number(&request->body, read_number(arguments, sizeof(uint32_t)), sizeof(uint32_t));
    upcall_request_send(request);
}

static void serve_signals_sent(rm_request_t *request, infos_t directives)
{
    uint32_t serial = (uint32_t)read_number(&request->in, sizeof(uint32_t));
    control_action_t *action =
        map_get(&actions_of(request->controller)->open, &serial, sizeof(serial));
    if (action)
        count_done(action, request->node);
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

static void time_out(void *argument)
{
    control_action_t *action = argument;
    action->request->timer = NULL;
    conclude(action, PMIX_ERR_TIMEOUT, "the checkpoint did not complete in time");
}

pmix_status_t action_checkpoint(management_request_t *request, const char *id,
                                process_list_t targets, const char *name, int signal,
                                vtime_t timeout)
{
    host_env_t *env = request->controller->env;
    pmix_status_t status = process_list_check(request, targets);
    for (size_t i = 0; status == PMIX_SUCCESS && i < targets.count; i++)
        if (request->controller->processes[targets.items[i]].lost)
            status = management_refuse(request, PMIX_ERR_PROC_CHECKPOINT, "a target has been lost");
    if (status != PMIX_SUCCESS || !targets.count)
        return status;
    control_action_t *action = action_new(request, id, targets, AWAIT_CHECKPOINTS);
    infos_t info = {0};
    request->rm_request->describe = describe;
    request->rm_request->timer = timeout ? env->after(env, timeout, time_out, action) : NULL;
    infos_add(&info, PMIX_JOB_CTRL_CHECKPOINT, name, PMIX_STRING);
    for (size_t i = 0; signal && i < targets.count; i++)
        signal_process(request->controller, targets.items[i], signal);
    if (!signal)
        controller_notify_processes(request->controller, PMIX_JCTRL_CHECKPOINT, targets.items,
                                    targets.count, info);
    infos_free(&info);
    return MANAGEMENT_HELD;
}

void actions_count_checkpoint(controller_t *controller, const pmix_proc_t *source, infos_t info)
{
    const cluster_job_t *job = cluster_job(controller->cluster, source->nspace);
    control_action_t *action;
    if (!job || source->rank >= job->size)
        return;
    WATCHES_EACH (&actions_of(controller)->watches, job, source->rank, action)
        if (action->awaiting == AWAIT_CHECKPOINTS)
            count_done(action, job->first_process + source->rank);
}

bool actions_cancel(const management_request_t *request, const char *id)
{
    control_action_t *action;
    bool any = false;
    MAP_EACH (&actions_of(request->controller)->open, action) {
        if (action->requester != request->process ||
            (id && (!action->id || strcmp(action->id, id) != 0)))
            continue;
        conclude(action, PMIX_ERR_JOB_CANCELED, "the request was canceled");
        any = true;
    }
    return any;
}

void actions_stop_awaiting_process(controller_t *controller, const cluster_job_t *job,
                                   uint32_t rank, ended_t ended)
{
    uint32_t process = job->first_process + rank;
    control_action_t *action;
    WATCHES_EACH (&actions_of(controller)->watches, job, rank, action) {
        if (!map_get(&action->awaited, &process, sizeof(process)))
            continue;
        if (action->awaiting == AWAIT_CHECKPOINTS)
            conclude(action, PMIX_ERR_PROC_CHECKPOINT, "a target has been lost");
        else if (ended)
            count_done(action, process);
        else if (controller->nodes[job_node_of(job, rank)] != NODE_UP)
            conclude(action, PMIX_ERR_UNREACH, "a target's node is out of reach");
    }
}

void actions_fail_on_node(controller_t *controller, uint32_t node)
{
    control_action_t *action;
    MAP_EACH (&actions_of(controller)->open, action)
        if (action->awaiting == AWAIT_DAEMONS && map_get(&action->awaited, &node, sizeof(node)))
            conclude(action, PMIX_ERR_UNREACH, "a target's node is out of reach");
}

DAEMON_COMMAND("confirm_signals", confirm_signals);
SERVICE("signals_sent", serve_signals_sent, NULL);
