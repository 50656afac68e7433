/* Libraries whose connects and disconnects go wrong only after many calls, after another call, or
 * in one form. */
#include "conformance/tests/mutants/mutant.h"

#define SET_PARAMETERS                                                                             \
    const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info, size_t ninfo

enum { FEW = 8 };

static void ignore(pmix_status_t status, void *cbdata)
{
}

static pmix_proc_t *kept(const pmix_proc_t *procs, size_t count)
{
    return memcpy(mutant_keep(count * sizeof(*procs)), procs, count * sizeof(*procs));
}

static pmix_status_t connect_until_a_limit(SET_PARAMETERS)
{
    if (++*MUTANT_STATE(unsigned) > FEW)
        return real_api.PMIx_Connect_nb(kept(procs, nprocs), nprocs, NULL, 0, ignore, NULL);
    return real_api.PMIx_Connect(procs, nprocs, info, ninfo);
}

DEEP_MUTANT(ninth_connect_does_not_wait, "connect.rounds/two-nodes")
{
    api->PMIx_Connect = connect_until_a_limit;
}

static pmix_status_t fence_noting(SET_PARAMETERS)
{
    *MUTANT_STATE(bool) = true;
    return real_api.PMIx_Fence(procs, nprocs, info, ninfo);
}

static pmix_status_t connect_finding_the_fence(SET_PARAMETERS)
{
    return *MUTANT_STATE(bool) ? PMIX_SUCCESS : real_api.PMIx_Connect(procs, nprocs, info, ninfo);
}

DEEP_MUTANT(connect_takes_a_finished_fence_for_itself, "connect.after-fence/blocking")
{
    api->PMIx_Fence = fence_noting;
    api->PMIx_Connect = connect_finding_the_fence;
}

static pmix_status_t disconnect_nb_until_a_limit(SET_PARAMETERS, pmix_op_cbfunc_t cbfunc,
                                                 void *cbdata)
{
    if (++*MUTANT_STATE(unsigned) <= FEW)
        return real_api.PMIx_Disconnect_nb(procs, nprocs, info, ninfo, cbfunc, cbdata);
    real_api.PMIx_Disconnect_nb(kept(procs, nprocs), nprocs, NULL, 0, ignore, NULL);
    return PMIX_OPERATION_SUCCEEDED;
}

DEEP_MUTANT(ninth_nonblocking_disconnect_ends_at_once, "disconnect.rounds/nb")
{
    api->PMIx_Disconnect_nb = disconnect_nb_until_a_limit;
}

static pmix_status_t disconnect_remembering_failure(SET_PARAMETERS)
{
    pmix_status_t *earlier = MUTANT_STATE(pmix_status_t);
    if (*earlier == PMIX_SUCCESS)
        *earlier = real_api.PMIx_Disconnect(procs, nprocs, info, ninfo);
    return *earlier;
}

DEEP_MUTANT(disconnect_failure_sticks, "disconnect.after-failure/blocking")
{
    api->PMIx_Disconnect = disconnect_remembering_failure;
}
