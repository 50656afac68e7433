/* Mutants of connect, disconnect, abort and the resolve functions. */
#include "conformance/tests/mutant.h"

static pmix_status_t at_once(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                             size_t ninfo)
{
    return PMIX_SUCCESS;
}

MUTANT(connect_does_not_wait, "connect.barrier")
{
    api->PMIx_Connect = at_once;
}

MUTANT(disconnect_does_not_wait, "disconnect.barrier")
{
    api->PMIx_Disconnect = at_once;
}

MUTANT(connect_is_only_a_fence, "connect.unsynced-process")
{
    api->PMIx_Connect = PMIx_Fence;
}

MUTANT(connect_hands_over_no_job_data, "connect.job-info")
{
    api->PMIx_Connect = PMIx_Fence;
}

MUTANT(disconnect_is_only_a_fence, "disconnect.dissolves")
{
    api->PMIx_Disconnect = PMIx_Fence;
}

static pmix_status_t host_at_once(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                  size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(connect_stays_on_its_node, "connect.across-nodes")
{
    host->connect = host_at_once;
}

MUTANT(disconnect_takes_strangers, "disconnect.not-connected")
{
    host->disconnect = host_at_once;
}

static pmix_status_t connect_undirected(const pmix_proc_t *procs, size_t nprocs,
                                        const pmix_info_t *info, size_t ninfo)
{
    return PMIx_Connect(procs, nprocs, NULL, 0);
}

MUTANT(connect_drops_directives, "connect.directives-passed")
{
    api->PMIx_Connect = connect_undirected;
}

static pmix_status_t host_promises(const pmix_proc_t *proc, void *object, int status,
                                   const char *msg, pmix_proc_t *procs, size_t nprocs,
                                   pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    real_host.abort(proc, object, status, msg, procs, nprocs, NULL, NULL);
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(abort_returns_first, "abort.never-returns")
{
    host->abort = host_promises;
}

static pmix_status_t host_ends_caller(const pmix_proc_t *proc, void *object, int status,
                                      const char *msg, pmix_proc_t *procs, size_t nprocs,
                                      pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return real_host.abort(proc, object, status, msg, (pmix_proc_t *)proc, 1, cbfunc, cbdata);
}

MUTANT(abort_ends_only_the_caller, "abort.whole-job")
{
    host->abort = host_ends_caller;
}

static pmix_status_t abort_unless_zero(int status, const char *msg, pmix_proc_t *procs,
                                       size_t nprocs)
{
    return status ? PMIx_Abort(status, msg, procs, nprocs) : PMIX_SUCCESS;
}

MUTANT(abort_ignores_status_zero, "abort.status-passed")
{
    api->PMIx_Abort = abort_unless_zero;
}

static pmix_status_t peers_here(const char *nodename, const pmix_nspace_t nspace,
                                pmix_proc_t **procs, size_t *nprocs)
{
    return PMIx_Resolve_peers(NULL, nspace, procs, nprocs);
}

MUTANT(resolve_ignores_the_node, "resolve.peers")
{
    api->PMIx_Resolve_peers = peers_here;
}

static pmix_status_t peers_or_error(const char *nodename, const pmix_nspace_t nspace,
                                    pmix_proc_t **procs, size_t *nprocs)
{
    pmix_status_t status = PMIx_Resolve_peers(nodename, nspace, procs, nprocs);
    return status == PMIX_SUCCESS && !*nprocs ? PMIX_ERR_NOT_FOUND : status;
}

MUTANT(resolve_fails_for_an_empty_node, "resolve.no-peers")
{
    api->PMIx_Resolve_peers = peers_or_error;
}

static pmix_status_t nodes_of_all(const pmix_nspace_t nspace, char **nodelist)
{
    return PMIx_Resolve_nodes(NULL, nodelist);
}

MUTANT(resolve_ignores_the_namespace, "resolve.asks-server")
{
    api->PMIx_Resolve_nodes = nodes_of_all;
}
