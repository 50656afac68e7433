/* Mutants of allocations, resource blocks and session control. */
#include "conformance/tests/mutants/mutant.h"

static const char *dropped; /* the directive that the host does not get */

static pmix_status_t allocate_without(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                                      const pmix_info_t *data, size_t ndata,
                                      pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(data, ndata, dropped);
    return real_host.allocate(client, directive, rest.items, rest.count, cbfunc, cbdata);
}

static pmix_status_t session_control_without(const pmix_proc_t *requestor, uint32_t session,
                                             const pmix_info_t *directives, size_t ndirs,
                                             pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(directives, ndirs, dropped);
    return real_host.session_control(requestor, session, rest.items, rest.count, cbfunc, cbdata);
}

SLOT_IGNORES(allocate, user, PMIX_USERID, "allocation.user-id")
SLOT_IGNORES(allocate, time, PMIX_ALLOC_TIME, "allocation.time")
SLOT_IGNORES(allocate, id, PMIX_ALLOC_ID, "allocation.by-id")
SLOT_IGNORES(allocate, request_id, PMIX_ALLOC_REQ_ID, "allocation.request-id")
SLOT_IGNORES(allocate, count_of_a_release, PMIX_ALLOC_NUM_NODES, "allocation.release")
SLOT_IGNORES(session_control, stray_job, PMIX_SESSION_JOB, "session.job-needs-app")

static pmix_status_t allocate_anew(const pmix_proc_t *client, pmix_alloc_directive_t directive,
                                   const pmix_info_t *data, size_t ndata, pmix_info_cbfunc_t cbfunc,
                                   void *cbdata)
{
    return real_host.allocate(client, directive == PMIX_ALLOC_EXTEND ? PMIX_ALLOC_NEW : directive,
                              data, ndata, cbfunc, cbdata);
}

MUTANT(an_extension_is_a_new_allocation, "allocation.extend-nodes")
{
    host->allocate = allocate_anew;
}

static pmix_status_t request_without_results(pmix_alloc_directive_t directive, pmix_info_t *info,
                                             size_t ninfo, pmix_info_t **results, size_t *nresults)
{
    return PMIx_Allocation_request(directive, info, ninfo, NULL, nresults);
}

MUTANT(an_allocation_has_no_results, "allocation.results")
{
    api->PMIx_Allocation_request = request_without_results;
}

static pmix_status_t block_only_extending(const pmix_proc_t *requestor,
                                          pmix_resource_block_directive_t directive,
                                          const char *block, const pmix_resource_unit_t *units,
                                          size_t nunits, const pmix_info_t *info, size_t ninfo,
                                          pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return real_host.resource_block(
        requestor, directive == PMIX_RESOURCE_BLOCK_REMOVE ? PMIX_RESOURCE_BLOCK_EXTEND : directive,
        block, units, nunits, info, ninfo, cbfunc, cbdata);
}

MUTANT(removing_from_a_block_adds, "block.remove")
{
    host->resource_block = block_only_extending;
}

static pmix_status_t session_control_plainly(uint32_t session, const pmix_info_t *directives,
                                             size_t ndirs, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    pmix_status_t status = PMIx_Session_control(session, directives, ndirs, cbfunc, cbdata);
    return status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status;
}

MUTANT(blocking_session_control_gives_success, "session.blocking-status")
{
    api->PMIx_Session_control = session_control_plainly;
}
