/* Job control and logging: passed to the host with the user's identity added. */
#include "api/control/control.h"
#include "api/core/request.h"

static void serve_job_control(request_t *request)
{
    size_t count;
    const pmix_proc_t *targets = request_items(request, PMIX_PROC, &count);
    infos_t directives = request_infos_with_user(request);
    CALL_HOST(request, job_control, request_sender(request), targets, count, directives.items,
              directives.count, request_results_done, request);
}

/* The library has no channel of its own. */
static void serve_log(request_t *request)
{
    const pmix_server_module_t *host = &request->server->module;
    infos_t data = request_infos(request), directives = request_infos_with_user(request);
    if (host->log2)
        CALL_HOST(request, log2, request_sender(request), data.items, data.count, directives.items,
                  directives.count, request_op_done, request);
    else if (host->log)
        host->log(request_sender(request), data.items, data.count, directives.items,
                  directives.count, request_op_done, request);
    else
        request_reply(request, PMIX_ERR_NOT_AVAILABLE, NULL);
}

const operation_t job_control_operation = {.name = "job_control", .serve = serve_job_control};
const operation_t log_operation = {.name = "log", .serve = serve_log};
