/* PMIx_Session_control. A request takes one action. */
#include "sim/host/control/action.h"
#include "sim/host/control/job_state.h"
#include "sim/host/event/process_events.h"
#include "sim/host/scheduler/alloc_request.h"

#include <signal.h>

static const char *const attributes[] = {PMIX_SESSION_CTRL_ID,
                                         PMIX_SESSION_INSTANTIATE,
                                         PMIX_SESSION_RESOURCES,
                                         PMIX_SESSION_PAUSE,
                                         PMIX_SESSION_RESUME,
                                         PMIX_SESSION_PREEMPT,
                                         PMIX_SESSION_RESTORE,
                                         PMIX_SESSION_SIGNAL,
                                         PMIX_SESSION_EXTEND,
                                         PMIX_SESSION_TERMINATE,
                                         PMIX_SESSION_COMPLETE,
                                         PMIX_NSPACE,
                                         PMIX_ALLOC_NUM_NODES,
                                         PMIX_ALLOC_NUM_CPUS,
                                         PMIX_ALLOC_NODE_LIST,
                                         PMIX_ALLOC_TIME,
                                         PMIX_TIMEOUT,
                                         PMIX_REQUESTOR,
                                         PMIX_USERID,
                                         PMIX_GRPID,
                                         NULL};

/* How long a preemptible job has between its alert and its preemption. */
enum { PREEMPTION_WARNING = SECOND };

#define EACH_JOB(job, cluster)                                                                     \
    for (const cluster_job_t *job = (cluster)->jobs; job < (cluster)->jobs + (cluster)->job_count; \
         job++) /* NOLINT(bugprone-macro-parentheses) */

static uint32_t session_of(const management_request_t *request)
{
    return (uint32_t)management_number(request, ARG_SESSION);
}

/* Whether the session has jobs, and all of them are the requester's. */
static bool owns_jobs(const management_request_t *request, uint32_t session)
{
    return allocation_may_be_controlled(request, &(allocation_t){.session = session});
}

static bool may_control(const management_request_t *request, uint32_t session)
{
    const allocation_t *allocation =
        scheduler_granted(controller_scheduler(request->controller), session);
    return allocation ? allocation_may_be_controlled(request, allocation)
                      : owns_jobs(request, session);
}

/* UINT32_MAX stands for all that the requester may control. */
static bool is_meant(const management_request_t *request, uint32_t session)
{
    return session_of(request) == UINT32_MAX ? may_control(request, session)
                                             : session == session_of(request);
}

static bool exists(const management_request_t *request, uint32_t session)
{
    bool lives = scheduler_granted(controller_scheduler(request->controller), session);
    EACH_JOB(job, request->cluster)
    lives |= job->session == session && request->controller->jobs[job->index].living;
    return lives;
}

static pmix_status_t signal_all(management_request_t *request, int signal)
{
    process_list_t targets = {0};
    EACH_JOB(job, request->cluster)
    if (is_meant(request, job->session) &&
        (signal != SIGCONT || !job_control_state(request->controller, job)->preempted))
        process_list_add_job(&targets, request->controller, job);
    pmix_status_t status =
        action_signal(request, infos_string(request->info, PMIX_SESSION_CTRL_ID), targets, signal);
    free(targets.items);
    return status;
}

static pmix_status_t pause_all(management_request_t *request)
{
    return signal_all(request, SIGSTOP);
}

static pmix_status_t resume_all(management_request_t *request)
{
    return signal_all(request, SIGCONT);
}

static pmix_status_t send_signal(management_request_t *request)
{
    int64_t signal = 0;
    return infos_integer(request->info, PMIX_SESSION_SIGNAL, 0, NSIG - 1, &signal)
               ? signal_all(request, (int)signal)
               : management_refuse(request, PMIX_ERR_BAD_PARAM,
                                   "PMIX_SESSION_SIGNAL is not a signal");
}

static void close_allocations(const management_request_t *request)
{
    const scheduler_t *scheduler = controller_scheduler(request->controller);
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        if (scheduler->allocations[i].status == ALLOCATION_GRANTED &&
            is_meant(request, scheduler->allocations[i].session))
            allocation_close(request->controller, &scheduler->allocations[i], ALLOCATION_RELEASED);
    alloc_requests_review(request->controller);
}

static pmix_status_t terminate(management_request_t *request)
{
    pmix_status_t status = signal_all(request, SIGKILL);
    if (status == PMIX_SUCCESS || status == MANAGEMENT_HELD)
        close_allocations(request);
    return status;
}

static pmix_status_t complete(management_request_t *request)
{
    EACH_JOB(job, request->cluster)
    if (request->controller->jobs[job->index].living && is_meant(request, job->session))
        return management_refuse(request, PMIX_ERR_RESOURCE_BUSY, "job %s is still running",
                                 job->nspace);
    close_allocations(request);
    return PMIX_SUCCESS;
}

/* Resources are in PMIX_SESSION_RESOURCES, or else among the directives. */
static pmix_status_t ask_for_resources(management_request_t *request)
{
    const pmix_value_t *resources = infos_find(request->info, PMIX_SESSION_RESOURCES);
    infos_t info = resources ? infos_in(resources) : request->info;
    alloc_request_t alloc_request = {0};
    pmix_status_t status = alloc_request_read(request, info, &alloc_request);
    if (status == PMIX_SUCCESS && infos_flag(request->info, PMIX_SESSION_INSTANTIATE))
        return alloc_request_submit_new(request, info, session_of(request), &alloc_request);
    allocation_t *allocation = allocation_of_session(request->controller, session_of(request));
    if (status == PMIX_SUCCESS && allocation &&
        (alloc_request.time || !demand_is_empty(&alloc_request.demand)))
        return alloc_request_submit_more(request, allocation, &alloc_request);
    demand_release(&alloc_request.demand);
    return status != PMIX_SUCCESS
               ? status
               : management_refuse(request, PMIX_ERR_BAD_PARAM,
                                   "there is nothing to extend, or to extend it by");
}

static pmix_status_t instantiate(management_request_t *request)
{
    const scheduler_t *scheduler = controller_scheduler(request->controller);
    bool taken = false;
    EACH_JOB(job, request->cluster)
    taken |= job->session == session_of(request) && !job->waits;
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        taken |= scheduler->allocations[i].session == session_of(request) &&
                 scheduler->allocations[i].status <= ALLOCATION_PENDING;
    if (taken)
        return management_refuse(request, PMIX_ERR_EXISTS, "there is already a session %u",
                                 session_of(request));
    if (infos_find(request->info, PMIX_SESSION_APP))
        return management_refuse(request, PMIX_ERR_NOT_SUPPORTED,
                                 "a session's jobs are started with PMIx_Spawn");
    return ask_for_resources(request);
}

/* Of the session's jobs, those that a PMIX_NSPACE names; or without one, all. */
static bool is_named(const management_request_t *request, const cluster_job_t *job)
{
    bool named = !infos_find(request->info, PMIX_NSPACE);
    for (const pmix_info_t *one = request->info.items;
         one < request->info.items + request->info.count; one++) {
        const char *name = infos_string(INFOS(one, 1), PMIX_NSPACE);
        named |= name && strcmp(name, job->nspace) == 0;
    }
    return named && request->controller->jobs[job->index].living && is_meant(request, job->session);
}

/* Lends out those of the job's nodes that no running job of its session uses. */
static void give_up_nodes(controller_t *controller, const cluster_job_t *job)
{
    allocation_t *allocation = allocation_of_session(controller, job->session);
    node_list_t unused = {0};
    for (uint32_t i = 0; allocation && i < job->node_count; i++) {
        bool used = false;
        EACH_JOB(other, controller->cluster)
        used |= other->session == job->session &&
                !job_control_state(controller, other)->preempted &&
                job_lives_on(controller, other, job->nodes[i]);
        if (!used)
            *PUSH(unused.items, unused.count) = job->nodes[i];
    }
    if (allocation)
        allocation_shrink(controller, allocation, unused, true);
    free(unused.items);
}

static pmix_status_t preempt_now(management_request_t *request)
{
    process_list_t targets = {0};
    EACH_JOB(job, request->cluster)
    if (is_named(request, job))
        process_list_add_job(&targets, request->controller, job);
    pmix_status_t status =
        targets.count
            ? action_signal(request, infos_string(request->info, PMIX_SESSION_CTRL_ID), targets,
                            SIGSTOP)
            : management_refuse(request, PMIX_ERR_NOT_FOUND, "the session has no such job");
    free(targets.items);
    EACH_JOB(job, request->cluster)
    {
        if (status == MANAGEMENT_HELD && is_named(request, job) &&
            !job_control_state(request->controller, job)->preempted) {
            job_control_state(request->controller, job)->preempted = true;
            give_up_nodes(request->controller, job);
        }
    }
    alloc_requests_review(request->controller);
    return status;
}

static void end_warning(void *argument)
{
    rm_request_t *request = argument;
    request->timer = NULL;
    management_resume(request, preempt_now);
}

static pmix_status_t preempt(management_request_t *request)
{
    host_env_t *env = request->controller->env;
    infos_t info = {0};
    bool warned = false;
    infos_add(&info, PMIX_EVENT_ACTION_TIMEOUT, &(int){PREEMPTION_WARNING / SECOND}, PMIX_INT);
    EACH_JOB(job, request->cluster)
    {
        const job_control_state_t *state = job_control_state(request->controller, job);
        if (!state->preemptible || state->preempted || !is_named(request, job))
            continue;
        controller_notify_job(request->controller, PMIX_JCTRL_PREEMPT_ALERT, job, info);
        warned = true;
    }
    infos_free(&info);
    if (!warned)
        return preempt_now(request);
    request->rm_request->timer =
        env->after(env, PREEMPTION_WARNING, end_warning, request->rm_request);
    return management_suspend(request);
}

static node_list_t lent_nodes(const allocation_t *allocation, const cluster_job_t *job,
                              node_list_t list)
{
    for (uint32_t i = 0; i < allocation->lent_count; i++)
        if (job->places[allocation->lent[i]] != NOWHERE)
            *PUSH(list.items, list.count) = allocation->lent[i];
    return list;
}

static void resume_restored(controller_t *controller, const allocation_t *allocation)
{
    EACH_JOB(job, controller->cluster)
    {
        job_control_state_t *state = job_control_state(controller, job);
        if (job->session != allocation->session || !state->restoring)
            continue;
        node_list_t missing = lent_nodes(allocation, job, (node_list_t){0});
        state->restoring = state->preempted = missing.count;
        for (uint32_t rank = 0; !missing.count && rank < job->size; rank++)
            signal_process(controller, job->first_process + rank, SIGCONT);
        free(missing.items);
    }
}

static pmix_status_t restore(management_request_t *request)
{
    allocation_t *allocation = allocation_of_session(request->controller, session_of(request));
    alloc_request_t alloc_request = {.granted = resume_restored};
    bool any = false;
    EACH_JOB(job, request->cluster)
    {
        job_control_state_t *state = job_control_state(request->controller, job);
        if (!allocation || !state->preempted || !is_named(request, job))
            continue;
        any = state->restoring = true;
        alloc_request.demand.named = lent_nodes(allocation, job, alloc_request.demand.named);
    }
    return any ? alloc_request_submit_more(request, allocation, &alloc_request)
               : management_refuse(request, PMIX_ERR_NOT_FOUND,
                                   "the session has no such preempted job");
}

typedef struct {
    const char *key;
    pmix_status_t (*take)(management_request_t *request);
    bool for_all; /* it can apply to UINT32_MAX */
} session_action_t;

static const session_action_t actions[] = {
    {PMIX_SESSION_INSTANTIATE, instantiate, false}, {PMIX_SESSION_EXTEND, ask_for_resources, false},
    {PMIX_SESSION_PAUSE, pause_all, true},          {PMIX_SESSION_RESUME, resume_all, true},
    {PMIX_SESSION_PREEMPT, preempt, true},          {PMIX_SESSION_RESTORE, restore, false},
    {PMIX_SESSION_SIGNAL, send_signal, true},       {PMIX_SESSION_TERMINATE, terminate, true},
    {PMIX_SESSION_COMPLETE, complete, true}};

static pmix_status_t control_session(management_request_t *request)
{
    const session_action_t *chosen = NULL;
    uint32_t session = session_of(request);
    for (const session_action_t *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (action->take == send_signal ? !infos_find(request->info, action->key)
                                        : !infos_flag(request->info, action->key))
            continue;
        if (chosen)
            return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                     "a request can take only one action");
        chosen = action;
    }
    if (infos_find(request->info, PMIX_SESSION_JOB) && !infos_find(request->info, PMIX_SESSION_APP))
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "PMIX_SESSION_JOB needs a PMIX_SESSION_APP");
    if (!chosen)
        return management_refuse(request, PMIX_ERR_NOT_SUPPORTED,
                                 "no action that this host takes is asked for");
    if (session == UINT32_MAX)
        return chosen->for_all ? chosen->take(request)
                               : management_refuse(request, PMIX_ERR_NOT_SUPPORTED,
                                                   "this action takes one session at a time");
    if (chosen->take != instantiate && !exists(request, session))
        return management_refuse(request, PMIX_ERR_NOT_FOUND, "there is no session %u", session);
    if (chosen->take != instantiate && !may_control(request, session))
        return management_refuse(request, PMIX_ERR_NO_PERMISSIONS, "session %u is another user's",
                                 session);
    return chosen->take(request);
}

static void serve_session_control(rm_request_t *request, infos_t directives)
{
    management_serve(request, directives, control_session);
}

static pmix_status_t on_session_control(const pmix_proc_t *requestor, uint32_t session,
                                        const pmix_info_t *directives, size_t ndirs,
                                        pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t arguments = {0};
    infos_add(&arguments, ARG_SESSION, &session, PMIX_UINT32);
    upcall_request_t *request =
        management_upcall_new("session_control", requestor, INFOS(directives, ndirs), &arguments,
                              cbfunc ? upcall_finish_info : NULL, cbdata);
    request->callback.info = cbfunc;
    return upcall_request_send(request);
}

UPCALL(session_control, on_session_control, attributes);
SERVICE("session_control", serve_session_control, attributes);
