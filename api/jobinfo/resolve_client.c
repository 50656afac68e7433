/* PMIx_Resolve_peers and PMIx_Resolve_nodes: from the server, or without one from the jobs that the
 * process holds. */
#include "api/core/call.h"
#include "api/jobinfo/jobinfo.h"
#include "api/jobinfo/known_jobs.h"
#include "api/jobinfo/resolution.h"

SUPPORT(PMIx_Resolve_peers, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Resolve_nodes, ROLE_CLIENT, NULL, no_attributes);

typedef struct {
    waiter_t waiter;
    pmix_value_t *answer;
} resolve_waiter_t;

static void finish_resolve(library_t *library, call_t *call, message_t *reply)
{
    resolve_waiter_t *pending = call->cbdata;
    reader_t in = message_reader(reply);
    read_item(&in, PMIX_VALUE, pending->answer);
    waiter_done(reply->status, &pending->waiter);
}

static pmix_status_t ask_server(library_t *library, const resolution_t *resolution,
                                resolve_waiter_t *pending)
{
    message_t *message = message_new(&resolve_operation, TO_SERVER);
    write_number(&message->body, resolution->peers, sizeof(uint8_t));
    write_string(&message->body, resolution->nodename);
    write_string(&message->body, resolution->nspace);
    return call_send(library, call_new(sizeof(call_t), finish_resolve, pending), message);
}

static pmix_status_t resolve(library_t *library, resolution_t resolution, pmix_value_t *answer)
{
    if (resolution.nspace && strnlen(resolution.nspace, PMIX_MAX_NSLEN + 1) > PMIX_MAX_NSLEN)
        return PMIX_ERR_BAD_PARAM;
    if (resolution.nspace && !resolution.nspace[0])
        resolution.nspace = NULL;
    if (library->link) {
        resolve_waiter_t pending = {.answer = answer};
        return BLOCK_ON(&pending.waiter, ask_server(library, &resolution, &pending));
    }
    const job_t *job;
    for (size_t n = 0; (job = known_job_at(library, n)); n++)

        resolution_add(&resolution, job);
    resolution_take(&resolution, answer);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Resolve_peers(const char *nodename, const pmix_nspace_t nspace,
                                 pmix_proc_t **procs, size_t *nprocs)
{
    ENTER(library, NEED_PROGRESS);
    if (!procs || !nprocs)
        return PMIX_ERR_BAD_PARAM;
    pmix_value_t answer = {0};
    pmix_status_t status = resolve(library,
                                   (resolution_t){.peers = true,
                                                  .nodename = nodename ? nodename : port_hostname(),
                                                  .nspace = nspace},
                                   &answer);
    const pmix_proc_t *found = value_array(&answer, PMIX_PROC, nprocs);
    *procs = *nprocs ? mem_copy(found, *nprocs * sizeof(pmix_proc_t)) : NULL;
    PMIx_Value_destruct(&answer);
    return status;
}

pmix_status_t PMIx_Resolve_nodes(const pmix_nspace_t nspace, char **nodelist)
{
    ENTER(library, NEED_PROGRESS);
    if (!nodelist)
        return PMIX_ERR_BAD_PARAM;
    pmix_value_t answer = {0};
    pmix_status_t status = resolve(library, (resolution_t){.nspace = nspace}, &answer);
    *nodelist = answer.type == PMIX_STRING ? answer.data.string : NULL;
    return status;
}
