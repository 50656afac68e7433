#include "sim/host/daemon_clients.h"

local_job_t *daemon_add_job(daemon_t *daemon, const cluster_job_t *job, describer_t *describer)
{
    uint32_t count = job_local_size(job, daemon->node);
    local_job_t *local = mem_array(1, sizeof(*local) + count * sizeof(local_client_t));
    local->describer = describer;
    local->count = count;
    map_put(&daemon->jobs, &job->index, sizeof(job->index), local);
    daemon->all_report_finalizes = false;
    return local;
}

static void local_job_free(void *local)
{
    free(((local_job_t *)local)->describer);
    free(local);
}

void daemon_free_jobs(daemon_t *daemon)
{
    map_clear(&daemon->jobs, local_job_free);
}

void daemon_report_finalizes(daemon_t *daemon)
{
    local_job_t *local;
    if (daemon->all_report_finalizes)
        return;
    daemon->all_report_finalizes = true;
    MAP_EACH (&daemon->jobs, local)
        for (uint32_t i = 0; i < local->count && !local->clients[i].reports_finalize; i++)
            local->clients[i].reports_finalize = true;
}

static pmix_status_t set_client_state(local_client_t *client, client_state_t now)
{
    if (client)
        client->state = now;
    return PMIX_OPERATION_SUCCEEDED;
}

static pmix_status_t on_connected(const pmix_proc_t *proc, void *client, pmix_info_t *info,
                                  size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return set_client_state(client, CLIENT_CONNECTED);
}

static pmix_status_t on_finalized(const pmix_proc_t *proc, void *client, pmix_op_cbfunc_t cbfunc,
                                  void *cbdata)
{
    if (client && ((local_client_t *)client)->reports_finalize)
        upcall_request_send(upcall_request_new("finalized", proc, (infos_t){0}, NULL, NULL));
    return set_client_state(client, CLIENT_FINALIZED);
}

static const char *const none[] = {NULL};
UPCALL(client_connected2, on_connected, none);
UPCALL(client_finalized, on_finalized, none);

static void ignore(pmix_status_t status, void *cbdata)
{
}

/* `lost` says that collectives can no longer count on the process. */
static void report_change(const pmix_proc_t *proc, pmix_proc_state_t state, int exit_code,
                          bool lost)
{
    upcall_request_t *request = upcall_request_new("changed", proc, (infos_t){0}, NULL, NULL);
    write_number(&request->body, state, sizeof(uint8_t));
    write_number(&request->body, (uint32_t)exit_code, sizeof(uint32_t));
    write_number(&request->body, lost, sizeof(uint8_t));
    upcall_request_send(request);
}

static client_state_t look_up_client(daemon_t *daemon, uint32_t process, pmix_proc_t *proc)
{
    const cluster_job_t *job = cluster_job_of(daemon->env->cluster, process);
    local_job_t *local = map_get(&daemon->jobs, &job->index, sizeof(job->index));
    PMIx_Load_procid(proc, job->nspace, process - job->first_process);
    /* A tool is no client, and owes nobody a finalize. */
    return job->tool ? CLIENT_FINALIZED : local->clients[job_local_rank(job, proc->rank)].state;
}

client_state_t daemon_client_state(daemon_t *daemon, uint32_t process)
{
    return look_up_client(daemon, process, &(pmix_proc_t){0});
}

typedef struct {
    const pmix_api_t *api;
    pmix_proc_t proc;
} lost_client_t;

static void deregister(void *argument)
{
    lost_client_t *lost = argument;
    lost->api->PMIx_server_deregister_client(&lost->proc, ignore, NULL);
    free(lost);
}

/* A server has to be told of a client that never came. It sees a connected one go, and must have
 * done so before it is told: OpenPMIx otherwise leaves the client's collectives waiting. Such a
 * library's daemon is a process of its own, whose timers end with it. */
static void deregister_lost(host_env_t *env, const pmix_proc_t *proc, client_state_t client)
{
    const vtime_t time_to_notice = SECOND / 5;
    if (client == CLIENT_NEW)
        env->api->PMIx_server_deregister_client(proc, ignore, NULL);
    else if (client == CLIENT_CONNECTED && env->quirks.awaits_lost_client)
        env->after(env, time_to_notice, deregister,
                   mem_copy(&(lost_client_t){env->api, *proc}, sizeof(lost_client_t)));
}

static pmix_proc_state_t end_state(client_state_t client, int exit_code, int signal)
{
    if (signal)
        return PMIX_PROC_STATE_ABORTED_BY_SIG;
    if (client == CLIENT_CONNECTED)
        return PMIX_PROC_STATE_TERM_WO_SYNC;
    return exit_code ? PMIX_PROC_STATE_TERM_NON_ZERO : PMIX_PROC_STATE_TERMINATED;
}

void daemon_process_ended(daemon_t *daemon, uint32_t process, int exit_code, int signal)
{
    pmix_proc_t proc;
    client_state_t client = look_up_client(daemon, process, &proc);
    deregister_lost(daemon->env, &proc, client);

    report_change(&proc, end_state(client, exit_code, signal),
                  signal ? exit_code_of_signal(signal) : exit_code, client != CLIENT_FINALIZED);
}

void daemon_process_cut_off(daemon_t *daemon, uint32_t process)
{
    pmix_proc_t proc;
    client_state_t client = look_up_client(daemon, process, &proc);
    deregister_lost(daemon->env, &proc, client);
    report_change(&proc, PMIX_PROC_STATE_COMM_FAILED, 0, client != CLIENT_FINALIZED);
}

static void forget_job(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    pmix_nspace_t nspace;
    PMIx_Load_nspace(nspace, read_string(arguments));
    daemon->env->api->PMIx_server_deregister_nspace(nspace, ignore, NULL);
}

static void signal_local_process(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    uint32_t process = (uint32_t)read_number(arguments, sizeof(uint32_t));
    daemon->env->signal(daemon->env, process, (int)read_number(arguments, sizeof(uint8_t)));
}

DAEMON_COMMAND("forget_job", forget_job);
DAEMON_COMMAND("signal", signal_local_process);
