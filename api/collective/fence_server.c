/* A fence at the server. When it collects, each node contributes a modex blob of what its members
 * have committed. */
#include "api/collective/collective.h"
#include "api/collective/server.h"
#include "api/core/request.h"
#include "api/keyval/modex.h"

#include <pmixsim/fnv.h>

/* Stands for the nodes that a fence over these processes gives its data to, if the host is sure to
 * give it to all or none; otherwise 0. Another such fence need not carry that data again. */
static uint64_t reach_of(const collective_t *collective)
{
    const describer_t *host =
        collective->members ? collective->members->peer->nspace->job->describer : NULL;
    if (!host || !host->fences_alike ||
        infos_flag(collective->directives, PMIX_GROUP_FT_COLLECTIVE))
        return 0;
    uint64_t hash = FNV_EMPTY;
    for (const pmix_proc_t *proc = collective->procs;
         proc < collective->procs + collective->proc_count; proc++)
        hash = fnv_add(fnv_add_bytes(hash ^ hash >> 32, TEXT_KEY(proc->nspace)), proc->rank);
    return hash;
}

static void write_members(const collective_t *collective, writer_t *blob)
{
    uint64_t reach = reach_of(collective);
    const nspace_t *nspace = NULL;
    modex_blob_t *known = NULL;
    for (const request_t *member = collective->members; member; member = member->parked_next) {
        if (member->peer->nspace != nspace) {
            nspace = member->peer->nspace;
            known = modex_known(collective->server, nspace->job->nspace, reach);
        }
        modex_blob_write(blob, member->peer, known);
    }
}

static void fenced(pmix_status_t status, const char *data, size_t size, void *cbdata,
                   pmix_release_cbfunc_t release, void *release_data)
{
    collective_t *collective = cbdata;
    if ((status == PMIX_SUCCESS || status == PMIX_ERR_PARTIAL_SUCCESS) && data && size) {
        modex_blob_t *blob = modex_blob_open(data, size, release, release_data);
        if (blob)
            modex_add(collective->server, blob, reach_of(collective));
        else
            status = PMIX_ERR_UNPACK_FAILURE;
    } else if (release) {
        release(release_data);
    }
    collective_finish(collective, status);
}

static void start_fence(collective_t *collective)
{
    pmix_server_fencenb_fn_t fence = collective->server->module.fence_nb;
    if (!fence) {
        if (infos_flag(collective->directives, PMIX_GROUP_FT_COLLECTIVE))
            collective->local_status = PMIX_SUCCESS;
        collective_finish(collective, collective_is_local(collective) ? collective->local_status
                                                                      : PMIX_ERR_NOT_SUPPORTED);
        return;
    }
    writer_t blob = {0};
    if (infos_flag(collective->directives, PMIX_COLLECT_DATA))
        write_members(collective, &blob);
    /* The blob becomes the host's, whatever it returns. */
    pmix_status_t returned =
        fence(collective->procs, collective->proc_count, collective->directives.items,
              collective->directives.count, blob.bytes.data, blob.bytes.size, fenced, collective);
    collective_upcalled(collective, returned);
}

static void serve_fence(request_t *request)
{
    static const collective_kind_t kind = {start_fence, .ends_on_exit = true};
    collective_join(request, &kind, NULL, request->message->shared, request_last_infos(request));
}

static const char *const processed[] = {PMIX_COLLECT_GENERATED_JOB_INFO, NULL};
const operation_t fence_operation = {
    .name = "fence", .serve = serve_fence, .processed = processed, .declares = true};
