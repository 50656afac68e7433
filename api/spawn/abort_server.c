/* An abort at the server: the client waits until the host has answered. */
#include "api/core/request.h"
#include "api/spawn/spawn.h"

static void serve_abort(request_t *request)
{
    size_t count;
    int status = (int)read_number(&request->in, sizeof(uint32_t));
    const char *text = read_string(&request->in);
    pmix_proc_t *procs = request_items(request, PMIX_PROC, &count);
    CALL_HOST(request, abort, request_sender(request), request->peer->host_object, status, text,
              procs, count, request_op_done, request);
}

const operation_t abort_operation = {.name = "abort", .serve = serve_abort};
