/* PMIx_Connect and PMIx_Disconnect: collectives that add and remove an assemblage. */
#include "sim/host/collective/assemblage.h"
#include "sim/host/collective/collective.h"
#include "sim/host/daemon_clients.h"

static const char *const attributes[] = {PMIX_TIMEOUT, PMIX_LOCAL_COLLECTIVE_STATUS, NULL};

/* The controller has to hear of a connected process that finalises. */
static void finish_connection(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                              blob_t *payload)
{
    if (status == PMIX_SUCCESS)
        daemon_report_finalizes(request->daemon);
    upcall_finish_op(request, status, reply, payload);
}

static pmix_status_t send_request(const char *service, const pmix_proc_t *procs, size_t nprocs,
                                  infos_t directives, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new(service, NULL, directives, finish_connection, cbdata);
    request->callback.op = cbfunc;
    write_items(&request->body, PMIX_PROC, procs, nprocs);
    return upcall_request_send(request);
}

static pmix_status_t on_connect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return send_request("connect", procs, nprocs, INFOS(info, ninfo), cbfunc, cbdata);
}

static pmix_status_t on_disconnect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                   size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return send_request("disconnect", procs, nprocs, INFOS(info, ninfo), cbfunc, cbdata);
}

static void complete_connect(host_collective_t *collective)
{
    spans_t members;
    bool known = spans_of_procs(collective->controller->cluster, collective->procs,
                                collective->proc_count, &members);
    if (known && !collective->partial)
        assemblage_add(collective->controller, members);
    else
        free(members.items);
    host_collective_finish(collective, known ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND, NULL, NULL);
}

static void complete_disconnect(host_collective_t *collective)
{
    spans_t members;
    if (spans_of_procs(collective->controller->cluster, collective->procs, collective->proc_count,
                       &members))
        assemblage_remove(collective->controller, members);
    free(members.items);
    host_collective_finish(collective, PMIX_SUCCESS, NULL, NULL);
}

static void serve_connect(rm_request_t *request, infos_t directives)
{
    static const host_collective_kind_t kind = {complete_connect};
    host_collective_join(request, &kind, NULL, directives);
}

static void serve_disconnect(rm_request_t *request, infos_t directives)
{
    static const host_collective_kind_t kind = {complete_disconnect};
    size_t count;
    spans_t members;
    reader_t ahead = request->in;
    pmix_proc_t *procs = read_items(&ahead, PMIX_PROC, &count);
    if (spans_of_procs(request->controller->cluster, procs, count, &members) &&
        assemblage_exists(request->controller, members))
        host_collective_join(request, &kind, NULL, directives);
    else
        rm_request_reply(request, PMIX_ERR_INVALID_OPERATION, NULL, NULL);
    free(members.items);
    free(procs);
}

UPCALL(connect, on_connect, attributes);
UPCALL(disconnect, on_disconnect, attributes);
COLLECTIVE_SERVICE("connect", serve_connect, attributes);
COLLECTIVE_SERVICE("disconnect", serve_disconnect, attributes);
