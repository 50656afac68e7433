/* PMIx_IOF_push: bytes for other processes' input, given by the caller or read from its own. */
#include "api/core/call.h"
#include "api/core/port_io.h"
#include "api/event/client.h"
#include "api/iof/iof.h"

/* Input is passed on as it comes, so a cache of any size never overflows. */
static const char *const attributes[] = {CACHE_ATTRIBUTES, PMIX_IOF_PUSH_STDIN, PMIX_IOF_COMPLETE,
                                         NULL};
SUPPORT(PMIx_IOF_push, ROLE_TOOL, "push_stdin", attributes);

typedef struct {
    pmix_proc_t *targets; /* NULL unless input is being collected */
    size_t count;
    bool suspended;
} collector_t;

static void stop_collecting(void *part)
{
    collector_t *collector = part;
    if (collector->targets)
        port_watch_input(NULL, NULL);
    free(collector->targets);
    collector->targets = NULL;
}

static collector_t *collector_of(library_t *library)
{
    static const part_kind_t kind = {sizeof(collector_t), stop_collecting};
    return parts_get(&library->parts, &kind);
}

static message_t *push_message(const pmix_proc_t *targets, size_t count, infos_t directives,
                               const pmix_byte_object_t *bytes)
{
    message_t *message = message_new(&iof_push_operation, TO_SERVER);
    write_items(&message->body, PMIX_PROC, targets, count);
    write_infos(&message->body, directives);
    write_item(&message->body, PMIX_BYTE_OBJECT, bytes ? bytes : &(pmix_byte_object_t){0});
    return message;
}

static void end_collection(library_t *library, pmix_status_t event)
{
    stop_collecting(collector_of(library));
    event_raise_local(library, event, NULL, (infos_t){0});
}

static void forwarded(pmix_status_t status, void *library)
{
    if (status != PMIX_SUCCESS && collector_of(library)->targets)
        end_collection(library, PMIX_ERR_IOF_FAILURE);
}

static void forward(library_t *library, infos_t directives, const bytes_t *input)
{
    const collector_t *collector = collector_of(library);
    message_t *message = push_message(collector->targets, collector->count, directives,
                                      &(pmix_byte_object_t){input->data, input->size});
    forwarded(call_for_status(library, message, forwarded, library, "PMIx_IOF_push"), library);
}

static void collect(void *library)
{
    const collector_t *collector = collector_of(library);
    bytes_t input = {0};
    if (collector->suspended)
        return;
    bool open = port_read(&input);
    if (input.size)
        forward(library, (infos_t){0}, &input);
    free(input.data);
    if (open || !collector->targets)
        return;
    pmix_info_t complete;
    PMIx_Info_load(&complete, PMIX_IOF_COMPLETE, NULL, PMIX_BOOL);
    forward(library, (infos_t){&complete, 1}, &(bytes_t){0});
    if (collector->targets)
        end_collection(library, PMIX_ERR_IOF_COMPLETE);
}

/* A tool that is a server too passes the request on to those that feed it. */
static void take_flow(library_t *library, message_t *message)
{
    reader_t in = message_reader(message);
    collector_t *collector = collector_of(library);
    collector->suspended = read_number(&in, sizeof(uint8_t));
    if (library->role == ROLE_TOOL && library->server)
        iof_control_flow(library->server, NULL, collector->suspended);
    if (collector->targets)
        collect(library);
}

const operation_t iof_flow_operation = {.name = "iof_flow", .notice = take_flow};

static void finish_collect(library_t *library, call_t *call, message_t *reply)
{
    collector_t *collector = collector_of(library);
    if (reply->status != PMIX_SUCCESS)
        stop_collecting(collector);
    else if (collector->targets)
        port_watch_input(collect, library);
    call->callback.op(reply->status, call->cbdata);
}

static pmix_status_t start_collecting(library_t *library, const pmix_proc_t *targets, size_t count,
                                      pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    collector_t *collector = collector_of(library);
    call_t *call = call_new(sizeof(*call), finish_collect, cbdata);
    call->callback.op = cbfunc;
    stop_collecting(collector);
    collector->targets = mem_copy(targets, count * sizeof(*targets));
    collector->count = count;
    return call_send(library, call, message_new(&iof_collect_operation, TO_SERVER));
}

pmix_status_t PMIx_IOF_push(const pmix_proc_t *targets, size_t ntargets, pmix_byte_object_t *bo,
                            const pmix_info_t *directives, size_t ndirs, pmix_op_cbfunc_t cbfunc,
                            void *cbdata)
{
    ENTER(library, NEED_LINK);
    infos_t given = INFOS(directives, ndirs);
    collector_t *collector = collector_of(library);
    bool completes = infos_flag(given, PMIX_IOF_COMPLETE),
         collects = !completes && infos_flag(given, PMIX_IOF_PUSH_STDIN);
    if (completes && !ntargets) {
        targets = collector->targets;
        ntargets = collector->count;
    }
    if (!iof_procs_are_valid(targets, ntargets) ||
        (bo ? collects || (bo->size && !bo->bytes) : !completes && !collects))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(given, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (!cbfunc && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    waiter_t waiter = {0};
    if (collects)
        return cbfunc ? start_collecting(library, targets, ntargets, cbfunc, cbdata)
                      : BLOCK_ON(&waiter, start_collecting(library, targets, ntargets, waiter_done,
                                                           &waiter));
    message_t *message = push_message(targets, ntargets, given, bo);
    if (completes)
        stop_collecting(collector);
    return call_for_status(library, message, cbfunc, cbdata, __func__);
}
