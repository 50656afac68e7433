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
enum { PREEMPTION_WARNING = 1000000 };

#define EACH_JOB(job, cluster)                                                                     \
    for (const cluster_job_t *job = (cluster)->jobs; job < (cluster)->jobs + (cluster)->job_count; \
         job++) /* NOLINT(bugprone-macro-parentheses) */

static uint32_t session_of(const plea_t *plea)
{
    return (uint32_t)plea_number(plea, ARG_SESSION);
}

/* Whether the session has jobs, and all of them are the requester's. */
static bool owns_jobs(const plea_t *plea, uint32_t session)
{
    return allocation_is_commanded(plea, &(allocation_t){.session = session});
}

static bool is_commanded(const plea_t *plea, uint32_t session)
{
    const allocation_t *allocation =
        scheduler_granted(controller_scheduler(plea->controller), session);
    return allocation ? allocation_is_commanded(plea, allocation) : owns_jobs(plea, session);
}

/* UINT32_MAX stands for all that the requester commands. */
static bool is_meant(const plea_t *plea, uint32_t session)
{
    return session_of(plea) == UINT32_MAX ? is_commanded(plea, session)
                                          : session == session_of(plea);
}

static bool exists(const plea_t *plea, uint32_t session)
{
    bool lives = scheduler_granted(controller_scheduler(plea->controller), session);
    EACH_JOB(job, plea->cluster)
    lives |= job->session == session && plea->controller->jobs[job->index].living;
    return lives;
}

static pmix_status_t signal_all(plea_t *plea, int signal)
{
    process_list_t targets = {0};
    EACH_JOB(job, plea->cluster)
    if (is_meant(plea, job->session) &&
        (signal != SIGCONT || !job_terms(plea->controller, job)->preempted))
        process_list_add_job(&targets, plea->controller, job);
    pmix_status_t status =
        action_signal(plea, infos_string(plea->info, PMIX_SESSION_CTRL_ID), targets, signal);
    free(targets.items);
    return status;
}

static pmix_status_t pause_all(plea_t *plea)
{
    return signal_all(plea, SIGSTOP);
}

static pmix_status_t resume_all(plea_t *plea)
{
    return signal_all(plea, SIGCONT);
}

static pmix_status_t send_signal(plea_t *plea)
{
    int64_t signal = 0;
    return infos_integer(plea->info, PMIX_SESSION_SIGNAL, 0, NSIG - 1, &signal)
               ? signal_all(plea, (int)signal)
               : plea_refuse(plea, PMIX_ERR_BAD_PARAM, "PMIX_SESSION_SIGNAL is not a signal");
}

static void close_allocations(const plea_t *plea)
{
    const scheduler_t *scheduler = controller_scheduler(plea->controller);
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        if (scheduler->allocations[i].status == ALLOCATION_GRANTED &&
            is_meant(plea, scheduler->allocations[i].session))
            allocation_close(plea->controller, &scheduler->allocations[i], ALLOCATION_RELEASED);
    wishes_review(plea->controller);
}

static pmix_status_t terminate(plea_t *plea)
{
    pmix_status_t status = signal_all(plea, SIGKILL);
    if (status == PMIX_SUCCESS || status == PLEA_HELD)
        close_allocations(plea);
    return status;
}

static pmix_status_t complete(plea_t *plea)
{
    EACH_JOB(job, plea->cluster)
    if (plea->controller->jobs[job->index].living && is_meant(plea, job->session))
        return plea_refuse(plea, PMIX_ERR_RESOURCE_BUSY, "job %s is still running", job->nspace);
    close_allocations(plea);
    return PMIX_SUCCESS;
}

/* Resources are in PMIX_SESSION_RESOURCES, or else among the directives. */
static pmix_status_t ask_for_resources(plea_t *plea)
{
    const pmix_value_t *resources = infos_find(plea->info, PMIX_SESSION_RESOURCES);
    infos_t info = resources ? infos_in(resources) : plea->info;
    wish_t wish = {0};
    pmix_status_t status = wish_read(plea, info, &wish);
    if (status == PMIX_SUCCESS && infos_flag(plea->info, PMIX_SESSION_INSTANTIATE))
        return wish_for_new(plea, info, session_of(plea), &wish);
    allocation_t *allocation = allocation_of_session(plea->controller, session_of(plea));
    if (status == PMIX_SUCCESS && allocation && (wish.time || !demand_is_empty(&wish.demand)))
        return wish_for_more(plea, allocation, &wish);
    demand_release(&wish.demand);
    return status != PMIX_SUCCESS ? status
                                  : plea_refuse(plea, PMIX_ERR_BAD_PARAM,
                                                "there is nothing to extend, or to extend it by");
}

static pmix_status_t instantiate(plea_t *plea)
{
    const scheduler_t *scheduler = controller_scheduler(plea->controller);
    bool taken = false;
    EACH_JOB(job, plea->cluster)
    taken |= job->session == session_of(plea) && !job->waits;
    for (size_t i = 0; i < scheduler->allocation_count; i++)
        taken |= scheduler->allocations[i].session == session_of(plea) &&
                 scheduler->allocations[i].status <= ALLOCATION_PENDING;
    if (taken)
        return plea_refuse(plea, PMIX_ERR_EXISTS, "there is already a session %u",
                           session_of(plea));
    if (infos_find(plea->info, PMIX_SESSION_APP))
        return plea_refuse(plea, PMIX_ERR_NOT_SUPPORTED,
                           "a session's jobs are started with PMIx_Spawn");
    return ask_for_resources(plea);
}

/* Of the session's jobs, those that a PMIX_NSPACE names; or without one, all. */
static bool is_named(const plea_t *plea, const cluster_job_t *job)
{
    bool named = !infos_find(plea->info, PMIX_NSPACE);
    for (const pmix_info_t *one = plea->info.items; one < plea->info.items + plea->info.count;
         one++) {
        const char *name = infos_string(INFOS(one, 1), PMIX_NSPACE);
        named |= name && strcmp(name, job->nspace) == 0;
    }
    return named && plea->controller->jobs[job->index].living && is_meant(plea, job->session);
}

/* Lends out those of the job's nodes that no running job of its session uses. */
static void give_up_nodes(controller_t *controller, const cluster_job_t *job)
{
    allocation_t *allocation = allocation_of_session(controller, job->session);
    node_list_t unused = {0};
    for (uint32_t i = 0; allocation && i < job->node_count; i++) {
        bool used = false;
        EACH_JOB(other, controller->cluster)
        used |= other->session == job->session && !job_terms(controller, other)->preempted &&
                job_lives_on(controller, other, job->nodes[i]);
        if (!used)
            *PUSH(unused.items, unused.count) = job->nodes[i];
    }
    if (allocation)
        allocation_shrink(controller, allocation, unused, true);
    free(unused.items);
}

static pmix_status_t preempt_now(plea_t *plea)
{
    process_list_t targets = {0};
    EACH_JOB(job, plea->cluster)
    if (is_named(plea, job))
        process_list_add_job(&targets, plea->controller, job);
    pmix_status_t status =
        targets.count
            ? action_signal(plea, infos_string(plea->info, PMIX_SESSION_CTRL_ID), targets, SIGSTOP)
            : plea_refuse(plea, PMIX_ERR_NOT_FOUND, "the session has no such job");
    free(targets.items);
    EACH_JOB(job, plea->cluster)
    {
        if (status == PLEA_HELD && is_named(plea, job) &&
            !job_terms(plea->controller, job)->preempted) {
            job_terms(plea->controller, job)->preempted = true;
            give_up_nodes(plea->controller, job);
        }
    }
    wishes_review(plea->controller);
    return status;
}

static void end_warning(void *argument)
{
    petition_t *petition = argument;
    petition->timer = NULL;
    plea_resume(petition, preempt_now);
}

static pmix_status_t preempt(plea_t *plea)
{
    host_env_t *env = plea->controller->env;
    infos_t info = {0};
    bool warned = false;
    infos_add(&info, PMIX_EVENT_ACTION_TIMEOUT, &(int){PREEMPTION_WARNING / 1000000}, PMIX_INT);
    EACH_JOB(job, plea->cluster)
    {
        const job_terms_t *terms = job_terms(plea->controller, job);
        if (!terms->preemptible || terms->preempted || !is_named(plea, job))
            continue;
        controller_notify_job(plea->controller, PMIX_JCTRL_PREEMPT_ALERT, job, info);
        warned = true;
    }
    infos_free(&info);
    if (!warned)
        return preempt_now(plea);
    plea->petition->timer = env->after(env, PREEMPTION_WARNING, end_warning, plea->petition);
    return plea_suspend(plea);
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
        job_terms_t *terms = job_terms(controller, job);
        if (job->session != allocation->session || !terms->restoring)
            continue;
        node_list_t missing = lent_nodes(allocation, job, (node_list_t){0});
        terms->restoring = terms->preempted = missing.count;
        for (uint32_t rank = 0; !missing.count && rank < job->size; rank++)
            signal_process(controller, job->first_process + rank, SIGCONT);
        free(missing.items);
    }
}

static pmix_status_t restore(plea_t *plea)
{
    allocation_t *allocation = allocation_of_session(plea->controller, session_of(plea));
    wish_t wish = {.granted = resume_restored};
    bool any = false;
    EACH_JOB(job, plea->cluster)
    {
        job_terms_t *terms = job_terms(plea->controller, job);
        if (!allocation || !terms->preempted || !is_named(plea, job))
            continue;
        any = terms->restoring = true;
        wish.demand.named = lent_nodes(allocation, job, wish.demand.named);
    }
    return any ? wish_for_more(plea, allocation, &wish)
               : plea_refuse(plea, PMIX_ERR_NOT_FOUND, "the session has no such preempted job");
}

typedef struct {
    const char *key;
    pmix_status_t (*take)(plea_t *plea);
    bool for_all; /* it can apply to UINT32_MAX */
} session_action_t;

static const session_action_t actions[] = {
    {PMIX_SESSION_INSTANTIATE, instantiate, false}, {PMIX_SESSION_EXTEND, ask_for_resources, false},
    {PMIX_SESSION_PAUSE, pause_all, true},          {PMIX_SESSION_RESUME, resume_all, true},
    {PMIX_SESSION_PREEMPT, preempt, true},          {PMIX_SESSION_RESTORE, restore, false},
    {PMIX_SESSION_SIGNAL, send_signal, true},       {PMIX_SESSION_TERMINATE, terminate, true},
    {PMIX_SESSION_COMPLETE, complete, true}};

static pmix_status_t control_session(plea_t *plea)
{
    const session_action_t *chosen = NULL;
    uint32_t session = session_of(plea);
    for (const session_action_t *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (action->take == send_signal ? !infos_find(plea->info, action->key)
                                        : !infos_flag(plea->info, action->key))
            continue;
        if (chosen)
            return plea_refuse(plea, PMIX_ERR_BAD_PARAM, "a request can take only one action");
        chosen = action;
    }
    if (infos_find(plea->info, PMIX_SESSION_JOB) && !infos_find(plea->info, PMIX_SESSION_APP))
        return plea_refuse(plea, PMIX_ERR_BAD_PARAM, "PMIX_SESSION_JOB needs a PMIX_SESSION_APP");
    if (!chosen)
        return plea_refuse(plea, PMIX_ERR_NOT_SUPPORTED,
                           "no action that this host takes is asked for");
    if (session == UINT32_MAX)
        return chosen->for_all ? chosen->take(plea)
                               : plea_refuse(plea, PMIX_ERR_NOT_SUPPORTED,
                                             "this action takes one session at a time");
    if (chosen->take != instantiate && !exists(plea, session))
        return plea_refuse(plea, PMIX_ERR_NOT_FOUND, "there is no session %u", session);
    if (chosen->take != instantiate && !is_commanded(plea, session))
        return plea_refuse(plea, PMIX_ERR_NO_PERMISSIONS, "session %u is another user's", session);
    return chosen->take(plea);
}

static void serve_session_control(petition_t *petition, infos_t directives)
{
    plea_serve(petition, directives, control_session);
}

static pmix_status_t on_session_control(const pmix_proc_t *requestor, uint32_t session,
                                        const pmix_info_t *directives, size_t ndirs,
                                        pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t arguments = {0};
    infos_add(&arguments, ARG_SESSION, &session, PMIX_UINT32);
    errand_t *errand = plea_errand("session_control", requestor, INFOS(directives, ndirs),
                                   &arguments, cbfunc ? errand_finish_info : NULL, cbdata);
    errand->callback.info = cbfunc;
    return errand_send(errand);
}

UPCALL(session_control, on_session_control, attributes);
SERVICE("session_control", serve_session_control, attributes);
