/* PMIx_Connect and PMIx_Disconnect: collectives that add and remove an assemblage. */
#include "sim/host/collective/assemblage.h"
#include "sim/host/collective/collective.h"
#include "sim/host/daemon_clients.h"

static const char *const attributes[] = {PMIX_TIMEOUT, PMIX_LOCAL_COLLECTIVE_STATUS, NULL};

static void finish(errand_t *errand, pmix_status_t status, reader_t *reply, blob_t *payload)
{
    if (status == PMIX_SUCCESS)
        daemon_report_finalizes(errand->daemon);
    errand_finish_op(errand, status, reply, payload);
}

static pmix_status_t pass_on(const char *service, const pmix_proc_t *procs, size_t nprocs,
                             infos_t directives, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    errand_t *errand = errand_new(service, NULL, directives, finish, cbdata);
    errand->callback.op = cbfunc;
    write_items(&errand->body, PMIX_PROC, procs, nprocs);
    return errand_send(errand);
}

static pmix_status_t on_connect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return pass_on("connect", procs, nprocs, INFOS(info, ninfo), cbfunc, cbdata);
}

static pmix_status_t on_disconnect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                   size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return pass_on("disconnect", procs, nprocs, INFOS(info, ninfo), cbfunc, cbdata);
}

static void complete_connect(gather_t *gather)
{
    spans_t members;
    bool known =
        spans_of_procs(gather->controller->cluster, gather->procs, gather->proc_count, &members);
    if (known)
        assemblage_add(gather->controller, members);
    gather_finish(gather, known ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND, NULL, NULL);
}

static void complete_disconnect(gather_t *gather)
{
    spans_t members;
    if (spans_of_procs(gather->controller->cluster, gather->procs, gather->proc_count, &members))
        assemblage_remove(gather->controller, members);
    free(members.items);
    gather_finish(gather, PMIX_SUCCESS, NULL, NULL);
}

static void serve_connect(petition_t *petition, infos_t directives)
{
    static const gather_kind_t kind = {complete_connect};
    gather_join(petition, &kind, NULL, directives);
}

static void serve_disconnect(petition_t *petition, infos_t directives)
{
    static const gather_kind_t kind = {complete_disconnect};
    size_t count;
    spans_t members;
    reader_t ahead = petition->in;
    pmix_proc_t *procs = read_items(&ahead, PMIX_PROC, &count);
    if (spans_of_procs(petition->controller->cluster, procs, count, &members) &&
        assemblage_exists(petition->controller, members))
        gather_join(petition, &kind, NULL, directives);
    else
        petition_reply(petition, PMIX_ERR_INVALID_OPERATION, NULL, NULL);
    free(members.items);
    free(procs);
}

UPCALL(connect, on_connect, attributes);
UPCALL(disconnect, on_disconnect, attributes);
COLLECTIVE_SERVICE("connect", serve_connect, attributes);
COLLECTIVE_SERVICE("disconnect", serve_disconnect, attributes);
