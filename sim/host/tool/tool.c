/* Admitting and naming tools. */
#include "sim/host/tool/tool.h"

#include "sim/host/service.h"
#include "sim/host/upcall.h"

bool cluster_has_tools(const cluster_t *cluster)
{
    bool any = false;
    for (uint32_t job = 0; job < cluster->job_count; job++)
        any |= cluster->jobs[job].tool;
    return any;
}

void tool_add_server_directives(const host_env_t *env, infos_t *directives)
{
    if (!env->singleton && !cluster_has_tools(env->cluster))
        return;
    char *file = mem_format("%s/" ATTACHMENT_FILE, env->folder);
    infos_add(directives, PMIX_SERVER_TOOL_SUPPORT, NULL, PMIX_BOOL);
    infos_add(directives, PMIX_SERVER_SYSTEM_SUPPORT, NULL, PMIX_BOOL);
    infos_add(directives, PMIX_LAUNCHER_RENDEZVOUS_FILE, file, PMIX_STRING);
    infos_add(directives, PMIX_IOF_LOCAL_OUTPUT, &(bool){false}, PMIX_BOOL);
    free(file);
    /* Real nodes reach each other on loopback, and a real server must not listen beyond it. */
    if (env->quirks.foreign)
        return;
    infos_add(directives, PMIX_SERVER_REMOTE_CONNECTIONS, NULL, PMIX_BOOL);
    infos_add(directives, PMIX_SERVER_TMPDIR, env->folder, PMIX_STRING);
    infos_add(directives, PMIX_SYSTEM_TMPDIR, env->folder, PMIX_STRING);
}

void tool_environment(const host_env_t *env, const cluster_job_t *job, uint32_t rank,
                      char ***environment)
{
    char *number = mem_format("%u", rank);
    PMIx_Setenv(TOOL_NSPACE_VARIABLE, job->nspace, true, environment);
    PMIx_Setenv(TOOL_RANK_VARIABLE, number, true, environment);
    PMIx_Setenv("PMIX_HOSTNAME", env->cluster->nodes[job_node_of(job, rank)].name, true,
                environment);
    PMIx_Setenv("PMIX_SERVER_TMPDIR", env->folder, true, environment);
    PMIx_Setenv("PMIX_SYSTEM_TMPDIR", env->folder, true, environment);
    PMIx_Setenv("TMPDIR", env->folder, true, environment);
    free(number);
}

/* False if the tool has no name yet. Released libraries pass it as PMIX_NSPACE and PMIX_RANK. */
static bool claimed_name(infos_t directives, pmix_proc_t *proc)
{
    int64_t rank = 0;
    bool as_tool = infos_find(directives, PMIX_TOOL_NSPACE);
    infos_integer(directives, as_tool ? PMIX_TOOL_RANK : PMIX_RANK, 0, UINT32_MAX, &rank);
    PMIx_Load_procid(proc, infos_string(directives, as_tool ? PMIX_TOOL_NSPACE : PMIX_NSPACE),
                     (pmix_rank_t)rank);
    return proc->nspace[0];
}

static void finish_admission(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                             blob_t *payload)
{
    pmix_proc_t proc;
    read_item(reply, PMIX_PROC, &proc);
    ((pmix_tool_connection_cbfunc_t)request->callback.other)(status, &proc, request->cbdata);
}

static pmix_status_t on_tool2(pmix_info_t *info, size_t ninfo, pmix_tool_connection_cbfunc_t cbfunc,
                              void *cbdata)
{
    pmix_proc_t proc;
    upcall_request_t *request =
        upcall_request_new("tool_connected", claimed_name(INFOS(info, ninfo), &proc) ? &proc : NULL,
                           INFOS(info, ninfo), finish_admission, cbdata);
    request->callback.other = (void (*)(void))cbfunc;
    return upcall_request_send(request);
}

/* This form has no other way to say that the directives could not be packed. */
static void on_tool(pmix_info_t *info, size_t ninfo, pmix_tool_connection_cbfunc_t cbfunc,
                    void *cbdata)
{
    pmix_status_t status = on_tool2(info, ninfo, cbfunc, cbdata);
    if (status != PMIX_SUCCESS)
        cbfunc(status, &(pmix_proc_t){0}, cbdata);
}

static const char *const attributes[] = {PMIX_TOOL_NSPACE, PMIX_TOOL_RANK, NULL};
UPCALL(tool_connected, on_tool, attributes);
UPCALL(tool_connected2, on_tool2, attributes);

typedef struct {
    map_t holders;     /* from a name that has been admitted to its process, which may be NOWHERE */
    uint32_t invented; /* names, for tools that are of no job */
} tool_names_t;

static void release_names(void *part)
{
    map_clear(&((tool_names_t *)part)->holders, free);
}

static tool_names_t *names_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(tool_names_t), release_names};
    return parts_get(&controller->parts, &kind);
}

static uint32_t *holder_of(controller_t *controller, const char *nspace, pmix_rank_t rank,
                           bool make)
{
    char *key = mem_format("%s:%u", nspace, rank);
    uint32_t *holder = map_get(&names_of(controller)->holders, TEXT_KEY(key));
    if (!holder && make)
        map_put(&names_of(controller)->holders, TEXT_KEY(key), holder = NEW(uint32_t));
    free(key);
    return holder;
}

/* The living tool with that pid. For a library that gives none, the node's first without a name. */
static uint32_t find_tool(controller_t *controller, uint32_t node, pid_t pid)
{
    const cluster_t *cluster = controller->cluster;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count;
         job++) {
        for (uint32_t rank = 0; job->tool && !job->waits && rank < job->size; rank++) {
            const process_status_t *status = &controller->processes[job->first_process + rank];
            if (!status->ended && (pid ? status->pid == pid
                                       : job_node_of(job, rank) == node &&
                                             !holder_of(controller, job->nspace, rank, false)))
                return job->first_process + rank;
        }
    }
    return NOWHERE;
}

/* A name is taken if it is the host's, a job's, or that of another tool that still lives. */
static bool is_taken(const rm_request_t *request, const pmix_proc_t *name, pid_t pid,
                     uint32_t process)
{
    controller_t *controller = request->controller;
    if (request->job)
        return pid ? controller->processes[request->process].pid != pid
                   : !request->job->tool &&
                         job_node_of(request->job, rm_request_rank(request)) != request->node;
    const uint32_t *holder = holder_of(controller, name->nspace, name->rank, false);
    return cluster_job(controller->cluster, name->nspace) ||
           strcmp(name->nspace, HOST_NSPACE) == 0 ||
           (holder && process != NOWHERE && *holder != NOWHERE && *holder != process &&
            !controller->processes[*holder].ended);
}

static void assign_name(controller_t *controller, uint32_t process, pmix_proc_t *name)
{
    if (process != NOWHERE) {
        const cluster_job_t *job = cluster_job_of(controller->cluster, process);
        PMIx_Load_procid(name, job->nspace, process - job->first_process);
        return;
    }
    name->rank = 0;
    snprintf(name->nspace, sizeof(name->nspace), HOST_NSPACE "-tool%u",
             ++names_of(controller)->invented);
}

static void serve_admission(rm_request_t *request, infos_t directives)
{
    controller_t *controller = request->controller;
    pmix_proc_t name;
    writer_t results = {0};
    int64_t pid = 0;
    infos_integer(directives, PMIX_PROC_PID, 0, INT32_MAX, &pid);
    bool named = claimed_name(directives, &name);
    uint32_t process = pid || !named ? find_tool(controller, request->node, (pid_t)pid) : NOWHERE;
    if (named && is_taken(request, &name, (pid_t)pid, process)) {
        rm_request_reply(request, PMIX_ERR_EXISTS, NULL, NULL);
        return;
    }
    if (!named)
        assign_name(controller, process, &name);
    *holder_of(controller, name.nspace, name.rank, true) = process;
    write_item(&results, PMIX_PROC, &name);
    rm_request_reply(request, PMIX_SUCCESS, &results, NULL);
}

SERVICE("tool_connected", serve_admission, NULL);
