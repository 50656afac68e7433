/* A spawn at the server: passed to the host with what the server knows of the requester. */
#include "api/core/request.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/known_jobs.h"
#include "api/spawn/spawn.h"

static void spawned(pmix_status_t status, pmix_nspace_t nspace, void *cbdata)
{
    request_t *request = cbdata;
    message_t *body = request_body(request);
    const char *name = status == PMIX_SUCCESS ? nspace : NULL;
    const nspace_t *child = name ? server_nspace(request->server, name) : NULL;
    write_string(&body->body, name);
    if (child) {
        job_list_t *jobs = body->shared = job_list_new();
        *PUSH(jobs->items, jobs->count) = counted_hold(child->job);
    }
    request_reply(request, status, body);
}

/* The client's directives, with the server's word in place of any of its own. They live as long as
 * the request. */
static infos_t directives_for_host(request_t *request, role_t role)
{
    infos_t given = request_infos_with_user(request), added = {0}, all = {0};
    infos_add(&added, PMIX_SPAWNED, NULL, PMIX_BOOL);
    infos_add(&added, PMIX_PARENT_ID, request_sender(request), PMIX_PROC);
    infos_add(&added, PMIX_REQUESTOR_IS_TOOL, &(bool){role == ROLE_TOOL}, PMIX_BOOL);
    infos_add(&added, PMIX_REQUESTOR_IS_CLIENT, &(bool){role == ROLE_CLIENT}, PMIX_BOOL);
    for (size_t i = 0; i < given.count; i++)
        if (!infos_find(added, given.items[i].key))
            infos_append(&all, &given.items[i]);
    for (size_t i = 0; i < added.count; i++)
        infos_append(&all, &added.items[i]);
    infos_free(&added);
    value_adopt_array(request_keep(request, PMIX_VALUE, 1), PMIX_INFO, all.items, all.count);
    return all;
}

static void serve_spawn(request_t *request)
{
    size_t count;
    infos_t info = directives_for_host(request, (role_t)read_number(&request->in, sizeof(uint8_t)));
    const pmix_app_t *apps = request_items(request, PMIX_APP, &count);
    pmix_server_spawn_fn_t spawn = request->server->module.spawn;
    pmix_status_t returned = spawn ? spawn(request_sender(request), info.items, info.count, apps,
                                           count, spawned, request)
                                   : PMIX_ERR_NOT_SUPPORTED;
    /* Only the callback can name the job. */
    request_upcalled(request, returned == PMIX_OPERATION_SUCCEEDED ? PMIX_ERROR : returned);
}

/* A spawned job's processes are given their parent's job with their own. */
void spawn_on_registered(server_t *server, nspace_t *nspace)
{
    job_t *job = nspace->job;
    pmix_value_t id = {0};
    if (job->parent || !job_get(job, 0, PMIX_RANK_WILDCARD, PMIX_PARENT_ID, (infos_t){0}, &id))
        return;
    const nspace_t *parent =
        id.type == PMIX_PROC && id.data.proc ? server_nspace(server, id.data.proc->nspace) : NULL;
    /* A job holds its parent, so a host that names a descendant must not close a cycle. */
    const job_t *ancestor = parent ? parent->job : NULL;
    while (ancestor && ancestor != job)
        ancestor = ancestor->parent;
    if (parent && !ancestor)
        job->parent = counted_hold(parent->job);
    PMIx_Value_destruct(&id);
}

const operation_t spawn_operation = {.name = "spawn", .serve = serve_spawn};
