/* PMIx_Spawn. The host does the work, so directives pass through. */
#include "api/core/call.h"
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

pmix_status_t PMIx_Spawn_nb(const pmix_info_t *job_info, size_t ninfo, const pmix_app_t *apps,
                            size_t napps, pmix_spawn_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (!apps || !napps || !cbfunc)
        return PMIX_ERR_BAD_PARAM;
    for (const pmix_app_t *app = apps; app < apps + napps; app++)
        if (!app->cmd && !(app->argv && app->argv[0]))
            return PMIX_ERR_BAD_PARAM;
    message_t *message = message_new(&spawn_operation, TO_SERVER);
    write_number(&message->body, library->role, sizeof(uint8_t));
    write_infos(&message->body, INFOS(job_info, ninfo));
    write_items(&message->body, PMIX_APP, apps, napps);
    call_t *call = call_new(sizeof(*call), finish_spawn, cbdata);
    call->callback.other = (void (*)(void))cbfunc;
    pulls_expect_spawn(library, call, INFOS(job_info, ninfo));
    return call_send(library, call, message);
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
    ENTER(library, NEED_LINK);
    spawn_waiter_t pending = {.nspace = nspace};
    return BLOCK_ON(&pending.waiter,
                    PMIx_Spawn_nb(job_info, ninfo, apps, napps, spawned, &pending));
}
