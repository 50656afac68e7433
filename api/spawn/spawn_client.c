/* PMIx_Spawn. The host does the work, so directives pass through; only a launcher that has no
 * server starts the applications itself. */
#include "api/core/call.h"
#include "api/event/client.h"
#include "api/iof/client.h"
#include "api/jobinfo/known_jobs.h"
#include "api/spawn/spawn.h"

SUPPORT(PMIx_Spawn, ROLE_CLIENT, "spawn", no_attributes);
SUPPORT(PMIx_Spawn_nb, ROLE_CLIENT, "spawn", no_attributes);

static void finish_spawn(library_t *library, call_t *call, message_t *reply)
{
    pmix_nspace_t nspace;
    reader_t in = message_reader(reply);
    PMIx_Load_nspace(nspace, read_string(&in));
    known_jobs_add(library, reply->shared);
    pulls_follow_spawn(library, call, nspace);
    ((pmix_spawn_cbfunc_t)call->callback.other)(reply->status, nspace, call->cbdata);
}

void library_children_started(library_t *library, uint32_t tag, pmix_status_t status,
                              const char *nspace)
{
    message_t *reply = message_new(&spawn_operation, REPLY);
    reply->tag = tag;
    reply->status = status;
    write_string(&reply->body, nspace);
    call_receive(library, reply);
    message_free(reply);
}

void library_children_ended(library_t *library, const char *nspace)
{
    pmix_proc_t job;
    infos_t info = {0};
    if (!library->uses)
        return;
    PMIx_Load_procid(&job, nspace, PMIX_RANK_WILDCARD);
    infos_add(&info, PMIX_EVENT_NON_DEFAULT, NULL, PMIX_BOOL);
    infos_add(&info, PMIX_EVENT_AFFECTED_PROC, &job, PMIX_PROC);
    event_raise_local(library, PMIX_EVENT_JOB_END, NULL, info);
    infos_free(&info);
}

static bool starts_children(const library_t *library)
{
    return !library->link && library->role == ROLE_TOOL && library->launcher &&
           port_can_start_children();
}

/* Puts the command's name in front of arguments that lack it. */
static void complete_argv(pmix_app_t *app)
{
    if (app->cmd &&
        (!app->argv || !app->argv[0] || strcmp(basename(app->cmd), basename(app->argv[0])) != 0))
        PMIx_Argv_prepend_nosize(&app->argv, basename(app->cmd));
}

static pmix_status_t start_spawn(library_t *library, call_t *call, infos_t directives,
                                 const pmix_app_t *apps, size_t count)
{
    if (starts_children(library)) {
        port_start_children(call_open(library, call), directives, apps, count);
        return PMIX_SUCCESS;
    }
    message_t *message = message_new(&spawn_operation, TO_SERVER);
    write_number(&message->body, library->role, sizeof(uint8_t));
    write_infos(&message->body, directives);
    write_items(&message->body, PMIX_APP, apps, count);
    pulls_expect_spawn(library, call, directives);
    return call_send(library, call, message);
}

pmix_status_t PMIx_Spawn_nb(const pmix_info_t *job_info, size_t ninfo, const pmix_app_t *apps,
                            size_t napps, pmix_spawn_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_PROGRESS);
    if (!library->link && !starts_children(library))
        return PMIX_ERR_UNREACH;
    if (!apps || !napps || !cbfunc)
        return PMIX_ERR_BAD_PARAM;
    for (const pmix_app_t *app = apps; app < apps + napps; app++)
        if (!app->cmd && !(app->argv && app->argv[0]))
            return PMIX_ERR_BAD_PARAM;
    pmix_app_t *copies = mem_copy(apps, napps * sizeof(*apps));
    for (pmix_app_t *app = copies; app < copies + napps; app++) {
        app->argv = PMIx_Argv_copy(app->argv);
        if (profile_has(port_profile(), SWITCH_SPAWN_COMPLETES_ARGV))
            complete_argv(app);
    }
    call_t *call = call_new(sizeof(*call), finish_spawn, cbdata);
    call->callback.other = (void (*)(void))cbfunc;
    pmix_status_t status = start_spawn(library, call, INFOS(job_info, ninfo), copies, napps);
    for (pmix_app_t *app = copies; app < copies + napps; app++)
        PMIx_Argv_free(app->argv);
    free(copies);
    return status;
}

typedef struct {
    waiter_t waiter;
    char *nspace; /* the caller's, or NULL */
} spawn_waiter_t;

static void spawned(pmix_status_t status, pmix_nspace_t nspace, void *cbdata)
{
    spawn_waiter_t *pending = cbdata;
    if (pending->nspace)
        PMIx_Load_nspace(pending->nspace, nspace);
    waiter_done(status, &pending->waiter);
}

pmix_status_t PMIx_Spawn(const pmix_info_t *job_info, size_t ninfo, const pmix_app_t *apps,
                         size_t napps, pmix_nspace_t nspace)
{
    ENTER(library, NEED_PROGRESS);
    spawn_waiter_t pending = {.nspace = nspace};
    return BLOCK_ON(&pending.waiter,
                    PMIx_Spawn_nb(job_info, ninfo, apps, napps, spawned, &pending));
}
