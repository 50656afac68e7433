/* Verbs that ask the scheduler for allocations and resource blocks, and control sessions. */
#include "conformance/script/verb.h"

static pmix_status_t allocation_request(act_t *act)
{
    infos_t info = act_infos(act, 1), results = {0};
    return act_take_results(
        act,
        act->api->PMIx_Allocation_request((pmix_alloc_directive_t)act_integer(act, 0, 0),
                                          info.items, info.count, &results.items, &results.count),
        &results);
}

static pmix_status_t allocation_request_nb(act_t *act)
{
    infos_t info = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending,
        act->api->PMIx_Allocation_request_nb((pmix_alloc_directive_t)act_integer(act, 0, 0),
                                             info.items, info.count, pending_info, pending));
}

static pmix_status_t resource_block(act_t *act)
{
    size_t count;
    const pmix_resource_unit_t *units = act_array(act, 2, &count);
    infos_t info = act_infos(act, 3);
    return act->api->PMIx_Resource_block((pmix_resource_block_directive_t)act_integer(act, 0, 0),
                                         act_string(act, 1), units, count, info.items, info.count);
}

static pmix_status_t resource_block_nb(act_t *act)
{
    size_t count;
    const pmix_resource_unit_t *units = act_array(act, 2, &count);
    infos_t info = act_infos(act, 3);
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending,
        act->api->PMIx_Resource_block_nb((pmix_resource_block_directive_t)act_integer(act, 0, 0),
                                         act_string(act, 1), units, count, info.items, info.count,
                                         pending_op, pending));
}

static pmix_status_t session_control(act_t *act)
{
    infos_t directives = act_infos(act, 1);
    pmix_status_t status = act->api->PMIx_Session_control(
        (uint32_t)act_integer(act, 0, 0), directives.items, directives.count, NULL, NULL);
    return status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status;
}

static pmix_status_t session_control_nb(act_t *act)
{
    infos_t directives = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Session_control((uint32_t)act_integer(act, 0, 0),
                                                        directives.items, directives.count,
                                                        pending_info, pending));
}

#define ALLOCATION_PARAMS NEEDED("directive", PARAM_VALUE, PMIX_ALLOC_DIRECTIVE), INFO_PARAM
#define BLOCK_PARAMS                                                                               \
    NEEDED("directive", PARAM_VALUE, PMIX_RESBLOCK_DIRECTIVE),                                     \
        PARAM("block", PARAM_VALUE, PMIX_STRING), PARAM("res", PARAM_ARRAY, PMIX_RESOURCE_UNIT),   \
        INFO_PARAM
#define SESSION_PARAMS NEEDED("sessionID", PARAM_VALUE, PMIX_UINT32), INFO_PARAM

VERB(allocation_request, PMIx_Allocation_request, allocation_request, VERB_OPTIONAL, "allocate",
     YIELDS(YIELD_RESULTS), ALLOCATION_PARAMS);
VERB(allocation_request_nb, PMIx_Allocation_request_nb, allocation_request_nb, VERB_OPTIONAL,
     "allocate", YIELDS(YIELD_RESULTS), ALLOCATION_PARAMS);
VERB(resource_block, PMIx_Resource_block, resource_block, VERB_OPTIONAL, "resource_block",
     STATUS_ONLY, BLOCK_PARAMS);
VERB(resource_block_nb, PMIx_Resource_block_nb, resource_block_nb, VERB_OPTIONAL, "resource_block",
     STATUS_ONLY, BLOCK_PARAMS);
VERB(session_control, PMIx_Session_control, session_control, VERB_OPTIONAL, "session_control",
     STATUS_ONLY, SESSION_PARAMS);
VERB(session_control_nb, PMIx_Session_control, session_control_nb, VERB_OPTIONAL, "session_control",
     YIELDS(YIELD_RESULTS), SESSION_PARAMS);
