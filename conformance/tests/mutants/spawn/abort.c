/* Mutants of PMIx_Abort. */
#include "conformance/tests/mutants/mutant.h"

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
