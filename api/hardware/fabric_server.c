#include "api/core/request.h"
#include "api/hardware/hardware.h"

/* So that the square of it, in bytes, cannot overflow. */
enum { MAX_MATRIX_SIDE = 1 << 15 };

static void release_matrix(void *part)
{
    counted_drop(*(blob_t **)part);
}

/* The host's pointer is good only during its callback. Clients that ask in turn share one copy. */
static blob_t *copy_matrix(server_t *server, infos_t results)
{
    static const part_kind_t kind = {sizeof(blob_t *), release_matrix};
    const pmix_value_t *matrix = infos_find(results, PMIX_FABRIC_COST_MATRIX);
    int64_t side = 0;
    infos_integer(results, PMIX_FABRIC_NUM_DEVICES, 1, MAX_MATRIX_SIDE, &side);
    if (!side || !matrix || matrix->type != PMIX_POINTER || !matrix->data.ptr)
        return NULL;
    blob_t **last = parts_get(&server->parts, &kind);
    size_t size = (size_t)(side * side) * sizeof(uint16_t);
    if (!*last || (*last)->size != size || memcmp((*last)->data, matrix->data.ptr, size) != 0) {
        counted_drop(*last);
        *last = blob_new(matrix->data.ptr, size);
    }
    return counted_hold(*last);
}

static void answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                     pmix_release_cbfunc_t release, void *release_data)
{
    request_t *request = cbdata;
    message_t *body = request_body(request);
    infos_t results = status == PMIX_SUCCESS ? INFOS(info, ninfo) : (infos_t){0};
    write_infos(&body->body, results);
    body->shared = copy_matrix(request->server, results);
    if (release)
        release(release_data);
    request_reply(request, status, body);
}

static void serve_fabric(request_t *request)
{
    pmix_fabric_operation_t operation =
        (pmix_fabric_operation_t)read_number(&request->in, sizeof(uint8_t));
    infos_t directives = request_infos(request);
    CALL_HOST(request, fabric, request_sender(request), operation, directives.items,
              directives.count, answered, request);
}

const operation_t fabric_operation = {.name = "fabric", .serve = serve_fabric};
