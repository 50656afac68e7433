/* PMIx_Abort. The victims are killed, and recorded as aborted with the caller's status. */
#include "sim/host/termination.h"
#include "sim/host/upcall.h"

#include <stdio.h>
#include <unistd.h>

static pmix_status_t on_abort(const pmix_proc_t *proc, void *server_object, int status,
                              const char *msg, pmix_proc_t *procs, size_t nprocs,
                              pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    pmix_proc_t own_job;
    infos_t reason = {0};
    infos_add(&reason, PMIX_EXIT_CODE, &status, PMIX_INT);
    if (msg)
        infos_add(&reason, PMIX_EVENT_TEXT_MESSAGE, msg, PMIX_STRING);
    upcall_request_t *request = upcall_request_new("abort", proc, reason, upcall_finish_op, cbdata);
    infos_free(&reason);
    request->callback.op = cbfunc;
    PMIx_Load_procid(&own_job, proc->nspace, PMIX_RANK_WILDCARD);
    write_items(&request->body, PMIX_PROC, procs && nprocs ? procs : &own_job,
                procs && nprocs ? nprocs : 1);
    return upcall_request_send(request);
}

/* A daemon and root may abort anybody, and others only their own user's processes. */
static pmix_status_t refusal(const rm_request_t *request, spans_t victims)
{
    const user_t *user = request->job ? request->job->user : NULL;
    for (size_t i = 0; i < victims.count; i++) {
        for (uint32_t process = victims.items[i].first; process < victims.items[i].end;) {
            const cluster_job_t *job = cluster_job_of(request->controller->cluster, process);
            if (job->tool || (user && user->uid && user->uid != job->user->uid))
                return PMIX_ERR_PARAM_VALUE_NOT_SUPPORTED;
            process = job->first_process + job->size;
        }
    }
    return victims_are_in_reach(request->controller, victims) ? PMIX_SUCCESS : PMIX_ERR_UNREACH;
}

/* The message goes to the trace, and a real program's to standard error as well. */
static void announce(const rm_request_t *request, int status, const char *message)
{
    host_env_t *env = request->controller->env;
    char *caller = request->job ? process_name(env->cluster, request->process) : NULL,
         *code = mem_format("%d", status);
    if (env->trace)
        env->trace(env, "abort", "by", caller, "status", code, "message", message, NULL);
    if (request->job && (request->job->program || env->singleton)) {
        bytes_t quoted = {0};
        bytes_quote(&quoted, message ? message : "");
        fprintf(stderr, "pmixsim: %s called PMIx_Abort with status %s: %s\n", caller, code,
                quoted.data);
        free(quoted.data);
    }
    free(caller);
    free(code);
}

static void serve_abort(rm_request_t *request, infos_t reason)
{
    controller_t *controller = request->controller;
    const cluster_t *cluster = controller->cluster;
    size_t count;
    spans_t victims;
    int64_t code = 0;
    pmix_proc_t *procs = read_items(&request->in, PMIX_PROC, &count);
    pmix_status_t status = spans_of_procs(cluster, procs, count, &victims)
                               ? refusal(request, victims)
                               : PMIX_ERR_PARAM_VALUE_NOT_SUPPORTED;
    free(procs);
    if (status != PMIX_SUCCESS) {
        free(victims.items);
        rm_request_reply(request, status, NULL, NULL);
        return;
    }
    infos_integer(reason, PMIX_EXIT_CODE, INT32_MIN, INT32_MAX, &code);
    announce(request, (int)code, infos_string(reason, PMIX_EVENT_TEXT_MESSAGE));
    /* A program that was started directly has this host inside it. */
    if (controller->env->singleton && spans_have(victims, 0)) {
        fflush(NULL);
        _exit((int)code);
    }
    termination_start(controller, (kill_order_t){.victims = victims,
                                                 .state = PMIX_PROC_STATE_ABORTED,
                                                 .exit_code = (int)code,
                                                 .request = request,
                                                 .answer = PMIX_SUCCESS});
}

static const char *const none[] = {NULL};
UPCALL(abort, on_abort, none);
SERVICE("abort", serve_abort, NULL);
