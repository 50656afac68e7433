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
} resolving_t;

static void finish_resolve(library_t *library, call_t *call, message_t *reply)
{
    resolving_t *resolving = call->cbdata;
    reader_t in = message_reader(reply);
    read_item(&in, PMIX_VALUE, resolving->answer);
    waiter_done(reply->status, &resolving->waiter);
}

static pmix_status_t ask_server(library_t *library, const whereabouts_t *question,
                                resolving_t *resolving)
{
    message_t *message = message_new(&resolve_operation, TO_SERVER);
    write_number(&message->body, question->peers, 1);
    write_string(&message->body, question->nodename);
    write_string(&message->body, question->nspace);
    return call_send(library, call_new(sizeof(call_t), finish_resolve, resolving), message);
}

static pmix_status_t resolve(library_t *library, whereabouts_t question, pmix_value_t *answer)
{
    if (question.nspace && strnlen(question.nspace, PMIX_MAX_NSLEN + 1) > PMIX_MAX_NSLEN)
        return PMIX_ERR_BAD_PARAM;
    if (question.nspace && !question.nspace[0])
        question.nspace = NULL;
    if (library->link) {
        resolving_t resolving = {.answer = answer};
        return BLOCK_ON(&resolving.waiter, ask_server(library, &question, &resolving));
    }
    const job_t *job;
    for (size_t n = 0; (job = acquaintance_at(library, n)); n++)

        whereabouts_add(&question, job);
    whereabouts_take(&question, answer);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Resolve_peers(const char *nodename, const pmix_nspace_t nspace,
                                 pmix_proc_t **procs, size_t *nprocs)
{
    ENTER(library, NEED_PROGRESS);
    if (!procs || !nprocs)
        return PMIX_ERR_BAD_PARAM;
    pmix_value_t answer = {0};
    pmix_status_t status = resolve(
        library,
        (whereabouts_t){
            .peers = true, .nodename = nodename ? nodename : port_hostname(), .nspace = nspace},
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
    pmix_status_t status = resolve(library, (whereabouts_t){.nspace = nspace}, &answer);
    *nodelist = answer.type == PMIX_STRING ? answer.data.string : NULL;
    return status;
}
