/* Mutants of connect and disconnect. */
#include "conformance/tests/mutants/mutant.h"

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
