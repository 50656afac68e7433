/* Allocations, control and logging: passed to the host with the user's identity added. */
#include "api/server/management.h"

#include "api/server/settings.h"

void management_answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                         pmix_release_cbfunc_t release, void *release_data)
{
    message_t *body = request_body(cbdata);
    write_infos(&body->body, INFOS(info, ninfo));
    if (release)
        release(release_data);
    request_reply(cbdata, status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status, body);
}

/* Refuses what the server's own process asks, if the server has that role: there is nobody above
 * it. */
static bool refuse_in_role(request_t *request, const char *role)
{
    bool refused = request->peer->is_host && infos_flag(server_settings(request->server), role);
    if (refused)
        request_reply(request, PMIX_ERR_NOT_SUPPORTED, NULL);
    return refused;
}

static void serve_allocate(request_t *request)
{
    if (refuse_in_role(request, PMIX_SERVER_SCHEDULER) ||
        refuse_in_role(request, PMIX_SERVER_SYS_CONTROLLER))
        return;
    pmix_alloc_directive_t directive = (pmix_alloc_directive_t)read_number(&request->in, 1);
    infos_t info = request_infos_with_user(request);
    UPCALL(request, allocate, request_sender(request), directive, info.items, info.count,
           management_answered, request);
}

static void serve_resource_block(request_t *request)
{
    if (refuse_in_role(request, PMIX_SERVER_SCHEDULER) ||
        refuse_in_role(request, PMIX_SERVER_SYS_CONTROLLER))
        return;
    size_t count;
    pmix_resource_block_directive_t directive =
        (pmix_resource_block_directive_t)read_number(&request->in, 1);
    const char *block = read_string(&request->in);
    const pmix_resource_unit_t *units = request_items(request, PMIX_RESOURCE_UNIT, &count);
    infos_t info = request_infos_with_user(request);
    UPCALL(request, resource_block, request_sender(request), directive, block, units, count,
           info.items, info.count, request_op_done, request);
}

static void serve_session_control(request_t *request)
{
    if (refuse_in_role(request, PMIX_SERVER_SYS_CONTROLLER))
        return;
    uint32_t session = (uint32_t)read_number(&request->in, 4);
    infos_t directives = request_infos_with_user(request);
    UPCALL(request, session_control, request_sender(request), session, directives.items,
           directives.count, management_answered, request);
}

static void serve_job_control(request_t *request)
{
    size_t count;
    const pmix_proc_t *targets = request_items(request, PMIX_PROC, &count);
    infos_t directives = request_infos_with_user(request);
    UPCALL(request, job_control, request_sender(request), targets, count, directives.items,
           directives.count, management_answered, request);
}

/* The library has no channel of its own. */
static void serve_log(request_t *request)
{
    const pmix_server_module_t *host = &request->server->module;
    infos_t data = request_infos(request), directives = request_infos_with_user(request);
    if (host->log2)
        UPCALL(request, log2, request_sender(request), data.items, data.count, directives.items,
               directives.count, request_op_done, request);
    else if (host->log)
        host->log(request_sender(request), data.items, data.count, directives.items,
                  directives.count, request_op_done, request);
    else
        request_reply(request, PMIX_ERR_NOT_AVAILABLE, NULL);
}

const operation_t allocate_operation = {.name = "allocate", .serve = serve_allocate};
const operation_t resource_block_operation = {.name = "resource_block",
                                              .serve = serve_resource_block};
const operation_t session_control_operation = {.name = "session_control",
                                               .serve = serve_session_control};
const operation_t job_control_operation = {.name = "job_control", .serve = serve_job_control};
const operation_t log_operation = {.name = "log", .serve = serve_log};
