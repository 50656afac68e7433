/* Allocations, resource blocks and session control. A non-blocking call may have no callback. */
#include "api/core/call.h"
#include "api/core/results.h"
#include "api/scheduler/scheduler.h"

SUPPORT(PMIx_Allocation_request, ROLE_CLIENT, "allocate", no_attributes);
SUPPORT(PMIx_Allocation_request_nb, ROLE_CLIENT, "allocate", no_attributes);
SUPPORT(PMIx_Resource_block, ROLE_CLIENT, "resource_block", no_attributes);
SUPPORT(PMIx_Resource_block_nb, ROLE_CLIENT, "resource_block", no_attributes);
SUPPORT(PMIx_Session_control, ROLE_CLIENT, "session_control", no_attributes);

pmix_status_t PMIx_Allocation_request_nb(pmix_alloc_directive_t directive, pmix_info_t *info,
                                         size_t ninfo, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    message_t *message = message_new(&allocate_operation, TO_SERVER);
    write_number(&message->body, directive, sizeof(uint8_t));
    write_infos(&message->body, INFOS(info, ninfo));
    return call_for_results(library, message, PMIX_ERR_UNREACH, cbfunc, cbdata);
}

pmix_status_t PMIx_Allocation_request(pmix_alloc_directive_t directive, pmix_info_t *info,
                                      size_t ninfo, pmix_info_t **results, size_t *nresults)
{
    results_waiter_t waiter = results_waiter(results, nresults);
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&waiter.waiter, PMIx_Allocation_request_nb(directive, info, ninfo,
                                                               results_waiter_done, &waiter));
}

pmix_status_t PMIx_Resource_block_nb(pmix_resource_block_directive_t directive, char *block,
                                     const pmix_resource_unit_t *res, size_t nres,
                                     const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                     void *cbdata)
{
    ENTER(library, NEED_LINK);
    message_t *message = message_new(&resource_block_operation, TO_SERVER);
    write_number(&message->body, directive, sizeof(uint8_t));
    write_string(&message->body, block);
    write_items(&message->body, PMIX_RESOURCE_UNIT, res, nres);
    write_infos(&message->body, INFOS(info, ninfo));
    return call_for_status(library, message, cbfunc ? cbfunc : ignore_status, cbdata, __func__);
}

pmix_status_t PMIx_Resource_block(pmix_resource_block_directive_t directive, char *block,
                                  const pmix_resource_unit_t *res, size_t nres,
                                  const pmix_info_t *info, size_t ninfo)
{
    waiter_t waiter = {0};
    ENTER(library, NEED_LINK);
    return BLOCK_ON(&waiter, PMIx_Resource_block_nb(directive, block, res, nres, info, ninfo,
                                                    waiter_done, &waiter));
}

pmix_status_t PMIx_Session_control(uint32_t sessionID, const pmix_info_t *directives, size_t ndirs,
                                   pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (!cbfunc) {
        results_waiter_t waiter = {0};
        pmix_status_t status =
            BLOCK_ON(&waiter.waiter, PMIx_Session_control(sessionID, directives, ndirs,
                                                          results_waiter_done, &waiter));
        return status == PMIX_SUCCESS ? PMIX_OPERATION_SUCCEEDED : status;
    }
    message_t *message = message_new(&session_control_operation, TO_SERVER);
    write_number(&message->body, sessionID, sizeof(uint32_t));
    write_infos(&message->body, INFOS(directives, ndirs));
    return call_for_results(library, message, PMIX_ERR_COMM_FAILURE, cbfunc, cbdata);
}
