/* Requests to the scheduler: passed to the host with the user's identity added. */
#include "api/core/request.h"
#include "api/scheduler/scheduler.h"

/* Refuses what the server's own process asks, if the server has that role: there is nobody above
 * it. */
static bool refuse_in_role(request_t *request, const char *role)
{
    bool refused = request->peer->is_host && infos_flag(request->server->settings, role);
    if (refused)
        request_reply(request, PMIX_ERR_NOT_SUPPORTED, NULL);
    return refused;
}

static void serve_allocate(request_t *request)
{
    if (refuse_in_role(request, PMIX_SERVER_SCHEDULER) ||
        refuse_in_role(request, PMIX_SERVER_SYS_CONTROLLER))
        return;
    pmix_alloc_directive_t directive =
        (pmix_alloc_directive_t)read_number(&request->in, sizeof(uint8_t));
    infos_t info = request_infos_with_user(request);
    CALL_HOST(request, allocate, request_sender(request), directive, info.items, info.count,
              request_results_done, request);
}

static void serve_resource_block(request_t *request)
{
    if (refuse_in_role(request, PMIX_SERVER_SCHEDULER) ||
        refuse_in_role(request, PMIX_SERVER_SYS_CONTROLLER))
        return;
    size_t count;
    pmix_resource_block_directive_t directive =
        (pmix_resource_block_directive_t)read_number(&request->in, sizeof(uint8_t));
    const char *block = read_string(&request->in);
    const pmix_resource_unit_t *units = request_items(request, PMIX_RESOURCE_UNIT, &count);
    infos_t info = request_infos_with_user(request);
    CALL_HOST(request, resource_block, request_sender(request), directive, block, units, count,
              info.items, info.count, request_op_done, request);
}

static void serve_session_control(request_t *request)
{
    if (refuse_in_role(request, PMIX_SERVER_SYS_CONTROLLER))
        return;
    uint32_t session = (uint32_t)read_number(&request->in, sizeof(uint32_t));
    infos_t directives = request_infos_with_user(request);
    CALL_HOST(request, session_control, request_sender(request), session, directives.items,
              directives.count, request_results_done, request);
}

const operation_t allocate_operation = {.name = "allocate", .serve = serve_allocate};
const operation_t resource_block_operation = {.name = "resource_block",
                                              .serve = serve_resource_block};
const operation_t session_control_operation = {.name = "session_control",
                                               .serve = serve_session_control};
