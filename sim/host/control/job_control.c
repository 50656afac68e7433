/* PMIx_Job_control. A request may make declarations and register a clean-up, and take one action.
 */
#include "sim/host/control/action.h"
#include "sim/host/control/cleanup.h"
#include "sim/host/control/job_state.h"
#include "sim/host/group/group_table.h"
#include "sim/host/group/process_sets.h"

#include <signal.h>

/* Every release gives PMIX_JOB_CTRL_CHECKPOINT_TIMEOUT the key of the signal. This is the manual's.
 */
#define CHECKPOINT_TIMEOUT "pmix.jctrl.ckpttime"

static const char *const attributes[] = {PMIX_JOB_CTRL_ID,
                                         PMIX_JOB_CTRL_PAUSE,
                                         PMIX_JOB_CTRL_RESUME,
                                         PMIX_JOB_CTRL_KILL,
                                         PMIX_JOB_CTRL_TERMINATE,
                                         PMIX_JOB_CTRL_SIGNAL,
                                         PMIX_REGISTER_CLEANUP,
                                         PMIX_REGISTER_CLEANUP_DIR,
                                         PMIX_CLEANUP_RECURSIVE,
                                         PMIX_CLEANUP_EMPTY,
                                         PMIX_CLEANUP_IGNORE,
                                         PMIX_CLEANUP_LEAVE_TOPDIR,
                                         PMIX_JOB_CTRL_CANCEL,
                                         PMIX_JOB_CTRL_CHECKPOINT,
                                         PMIX_JOB_CTRL_CHECKPOINT_EVENT,
                                         PMIX_JOB_CTRL_CHECKPOINT_SIGNAL,
                                         CHECKPOINT_TIMEOUT,
                                         PMIX_JOB_CTRL_CHECKPOINT_METHOD,
                                         PMIX_JOB_CTRL_PREEMPTIBLE,
                                         PMIX_JOB_CTRL_DEFINE_PSET,
                                         PMIX_REQUESTOR,
                                         PMIX_USERID,
                                         PMIX_GRPID,
                                         NULL};

static const struct {
    const char *key;
    int signal;
} signals[] = {{PMIX_JOB_CTRL_PAUSE, SIGSTOP},
               {PMIX_JOB_CTRL_RESUME, SIGCONT},
               {PMIX_JOB_CTRL_KILL, SIGKILL},
               {PMIX_JOB_CTRL_TERMINATE, SIGTERM}};

typedef struct {
    management_request_t *request;
    const pmix_proc_t *targets; /* each exists */
    size_t count;
    int64_t signal; /* negative for none */
    const char *checkpoint;
} job_control_t;

static pmix_status_t check_targets(const job_control_t *control)
{
    management_request_t *request = control->request;
    for (const pmix_proc_t *target = control->targets; target < control->targets + control->count;
         target++) {
        const cluster_job_t *job = management_job_of(request, target);
        if (!job)
            return management_refuse(request, PMIX_ERR_NOT_FOUND, "there is no process %.*s:%u",
                                     PMIX_MAX_NSLEN, target->nspace, target->rank);
        if (!management_may_control(request, job))
            return management_refuse(request, PMIX_ERR_NO_PERMISSIONS, "job %s is another user's",
                                     job->nspace);
    }
    return PMIX_SUCCESS;
}

static process_list_t living_targets(const job_control_t *control)
{
    const controller_t *controller = control->request->controller;
    process_list_t list = {0};
    map_t seen = {0};
    for (const pmix_proc_t *target = control->targets; target < control->targets + control->count;
         target++) {
        const cluster_job_t *job = management_job_of(control->request, target);
        bool all = target->rank == PMIX_RANK_WILDCARD;
        uint32_t first = job->first_process + (all ? 0 : target->rank);
        for (uint32_t process = first; process < first + (all ? job->size : 1); process++)
            if (!controller->processes[process].ended &&
                !map_put(&seen, &process, sizeof(process), &seen))
                *PUSH(list.items, list.count) = process;
    }
    map_clear(&seen, NULL);
    return list;
}

static pmix_status_t read_action(job_control_t *control)
{
    management_request_t *request = control->request;
    if (!infos_integer(request->info, PMIX_JOB_CTRL_SIGNAL, 0, NSIG - 1, &control->signal))
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "PMIX_JOB_CTRL_SIGNAL is not a signal");
    control->checkpoint = infos_string(request->info, PMIX_JOB_CTRL_CHECKPOINT);
    unsigned actions = (control->signal >= 0) + (control->checkpoint != NULL);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (infos_flag(request->info, signals[i].key)) {
            control->signal = signals[i].signal;
            actions++;
        }
    }
    return actions > 1 ? management_refuse(request, PMIX_ERR_BAD_PARAM,
                                           "a request can take only one action")
                       : PMIX_SUCCESS;
}

/* Beside PMIX_JOB_CTRL_CHECKPOINT_EVENT, the key that the signal and the timeout share is the
 * timeout. */
static bool read_method(infos_t info, int *signal, vtime_t *timeout)
{
    bool by_event = infos_flag(info, PMIX_JOB_CTRL_CHECKPOINT_EVENT);
    int64_t number = by_event ? 0 : *signal, seconds = 0;
    bool valid =
        (by_event ? infos_integer(info, PMIX_JOB_CTRL_CHECKPOINT_TIMEOUT, 0, INT32_MAX, &seconds)
                  : infos_integer(info, PMIX_JOB_CTRL_CHECKPOINT_SIGNAL, 1, NSIG - 1, &number)) &&
        infos_integer(info, CHECKPOINT_TIMEOUT, 0, INT32_MAX, &seconds);
    *signal = valid ? (int)number : *signal;
    *timeout = (vtime_t)seconds * SECOND;
    return valid;
}

static pmix_status_t declare(const job_control_t *control)
{
    management_request_t *request = control->request;
    const pmix_value_t *methods = infos_find(request->info, PMIX_JOB_CTRL_CHECKPOINT_METHOD);
    for (size_t i = 0; i < control->count; i++) {
        job_control_state_t *state = job_control_state(
            request->controller, management_job_of(request, &control->targets[i]));
        if (methods && !read_method(infos_in(methods), &state->checkpoint_signal, &(vtime_t){0}))
            return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                     "a checkpoint method is malformed");
        if (infos_find(request->info, PMIX_JOB_CTRL_PREEMPTIBLE))
            state->preemptible = infos_flag(request->info, PMIX_JOB_CTRL_PREEMPTIBLE);
    }
    return PMIX_SUCCESS;
}

static pmix_status_t define_set(const job_control_t *control, const char *name)
{
    process_sets_t *sets = controller_process_sets(control->request->controller);
    if (!*name || strchr(name, ','))
        return management_refuse(control->request, PMIX_ERR_BAD_PARAM,
                                 "a set's name cannot be empty or have a comma");
    if (process_sets_find(sets, name))
        return management_refuse(control->request, PMIX_ERR_EXISTS, "there is already a set \"%s\"",
                                 name);
    process_set_t *set = process_sets_add(sets, name);
    process_list_t members = living_targets(control);
    for (size_t i = 0; i < members.count; i++) {
        const cluster_job_t *job = cluster_job_of(control->request->cluster, members.items[i]);
        member_run_t *last = set->run_count ? &set->runs[set->run_count - 1] : NULL,
                     run = {job->index, members.items[i] - job->first_process, 1};
        if (last && last->job == run.job && last->first + last->count == run.first)
            last->count++;
        else
            *PUSH(set->runs, set->run_count) = run;
    }
    free(members.items);
    return PMIX_SUCCESS;
}

static pmix_status_t take_action(const job_control_t *control)
{
    management_request_t *request = control->request;
    const char *id = infos_string(request->info, PMIX_JOB_CTRL_ID);
    int signal =
        job_control_state(request->controller, management_job_of(request, control->targets))
            ->checkpoint_signal;
    vtime_t timeout = 0;
    if (control->checkpoint && !read_method(request->info, &signal, &timeout))
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "the checkpoint's signal or timeout is malformed");
    process_list_t targets = living_targets(control);
    pmix_status_t status =
        control->checkpoint
            ? action_checkpoint(request, id, targets, control->checkpoint, signal, timeout)
            : action_signal(request, id, targets, (int)control->signal);
    free(targets.items);
    return status;
}

static pmix_status_t cancel(management_request_t *request)
{
    const char *id = infos_string(request->info, PMIX_JOB_CTRL_CANCEL);
    bool any = actions_cancel(request, id);
    any |= cleanup_cancel(request, id);
    return any || !id
               ? PMIX_SUCCESS
               : management_refuse(request, PMIX_ERR_NOT_FOUND, "no request \"%s\" is open", id);
}

static pmix_status_t control_job(management_request_t *request)
{
    job_control_t control = {.request = request, .signal = -1};
    pmix_proc_t own;
    if (infos_find(request->info, PMIX_JOB_CTRL_CANCEL))
        return cancel(request);
    /* This is how OpenPMIx asks for the context id of a group that forms by invitation. */
    if (infos_flag(request->info, PMIX_GROUP_ASSIGN_CONTEXT_ID)) {
        infos_add(&request->results, PMIX_GROUP_CONTEXT_ID,
                  &(size_t){controller_new_context_id(request->controller)}, PMIX_SIZE);
        return PMIX_SUCCESS;
    }
    control.targets =
        value_array(infos_find(request->info, ARG_TARGETS), PMIX_PROC, &control.count);
    if (!control.count && !request->job)
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "a requester without a job has to name targets");
    if (!control.count) {
        PMIx_Load_procid(&own, request->job->nspace, PMIX_RANK_WILDCARD);
        control.targets = &own;
        control.count = 1;
    }
    bool cleans = infos_find(request->info, PMIX_REGISTER_CLEANUP) ||
                  infos_find(request->info, PMIX_REGISTER_CLEANUP_DIR);
    const char *set = infos_string(request->info, PMIX_JOB_CTRL_DEFINE_PSET);
    bool declares = set || infos_find(request->info, PMIX_JOB_CTRL_PREEMPTIBLE) ||
                    infos_find(request->info, PMIX_JOB_CTRL_CHECKPOINT_METHOD);
    pmix_status_t status = check_targets(&control);
    if (status == PMIX_SUCCESS)
        status = read_action(&control);
    if (status == PMIX_SUCCESS && declares)
        status = declare(&control);
    if (status == PMIX_SUCCESS && set)
        status = define_set(&control, set);
    if (status == PMIX_SUCCESS && cleans)
        status = cleanup_register(request, control.targets, control.count);
    if (status == PMIX_SUCCESS && (control.signal >= 0 || control.checkpoint))
        return take_action(&control);
    return status != PMIX_SUCCESS || cleans || declares
               ? status
               : management_refuse(request, PMIX_ERR_NOT_SUPPORTED,
                                   "no action that this host takes is asked for");
}

static void serve_job_control(rm_request_t *request, infos_t directives)
{
    management_serve(request, directives, control_job);
}

static pmix_status_t on_job_control(const pmix_proc_t *requestor, const pmix_proc_t *targets,
                                    size_t ntargets, const pmix_info_t *directives, size_t ndirs,
                                    pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t arguments = {0};
    management_add_array(&arguments, ARG_TARGETS, PMIX_PROC, targets, ntargets);
    upcall_request_t *request =
        management_upcall_new("job_control", requestor, INFOS(directives, ndirs), &arguments,
                              cbfunc ? upcall_finish_info : NULL, cbdata);
    request->callback.info = cbfunc;
    return upcall_request_send(request);
}

UPCALL(job_control, on_job_control, attributes);
SERVICE("job_control", serve_job_control, attributes);
