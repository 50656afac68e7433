/* Admitting tools, and forwarding streams for them. */
#include "conformance/reproduce/host/pieces/daemon.h"

#include <fcntl.h>
#include <sys/stat.h>

/* A tool has the name that it asks for. OpenPMIx passes that as PMIX_NSPACE and PMIX_RANK. */
static pmix_proc_t *name_of_tool(host_infos_t info)
{
    bool as_tool = find_string(info, PMIX_TOOL_NSPACE);
    const char *name = find_string(info, as_tool ? PMIX_TOOL_NSPACE : PMIX_NSPACE);
    return name
               ? proc(name, (pmix_rank_t)find_number(info, as_tool ? PMIX_TOOL_RANK : PMIX_RANK, 0))
               : NULL;
}

static void reply_tool(host_request_t *request, pmix_status_t status)
{
    const pmix_value_t *assigned = find_info(request->results, PMIX_PROCID);
    pmix_proc_t *name = name_of_tool(request->info);
    if (!name)
        name = assigned ? assigned->data.proc : proc("tool", 0);
    ((pmix_tool_connection_cbfunc_t)request->cbfunc)(status, name, request->cbdata);
}

pmix_status_t upcall_tool_connected2(pmix_info_t *info, size_t ninfo,
                                     pmix_tool_connection_cbfunc_t cbfunc, void *cbdata)
{
    const pmix_proc_t *name = name_of_tool((host_infos_t){info, ninfo});
    return serve(NEW_REQUEST("tool_connected", name, info, ninfo), choose_answer, reply_tool);
}

void upcall_tool_connected(pmix_info_t *info, size_t ninfo, pmix_tool_connection_cbfunc_t cbfunc,
                           void *cbdata)
{
    upcall_tool_connected2(info, ninfo, cbfunc, cbdata);
}

static char *output_file(int process, pmix_iof_channel_t channel)
{
    return text("%s/output.%d.%d", folder, process, channel);
}

/* Sends this process's output to files, from which daemons forward it. */
void capture_output(void)
{
    int flags = O_WRONLY | O_CREAT | O_APPEND;
    messages = dup(STDERR_FILENO);
    dup2(open(output_file(me, PMIX_FWD_STDOUT_CHANNEL), flags, S_IRUSR | S_IWUSR), STDOUT_FILENO);
    dup2(open(output_file(me, PMIX_FWD_STDERR_CHANNEL), flags, S_IRUSR | S_IWUSR), STDERR_FILENO);
}

typedef struct {
    int process;
    pmix_iof_channel_t channel;
    off_t forwarded;
} forwarded_stream_t;

static void ignore_delivery(pmix_status_t status, void *cbdata)
{
}

static void *forward_stream(void *argument)
{
    forwarded_stream_t *stream = argument;
    const case_process_t *source = &processes[stream->process];
    int file =
        open(output_file(stream->process, stream->channel), O_RDONLY | O_CREAT, S_IRUSR | S_IWUSR);
    for (bool closed = false; !closed; nap()) {
        char chunk[BUFSIZ];
        bool ended = has_ended(stream->process);
        ssize_t size = pread(file, chunk, sizeof(chunk), stream->forwarded);
        closed = ended && size <= 0;
        if (size <= 0 && !closed)
            continue;
        pmix_value_t *data = LIST(pmix_value_t, copied_bytes(chunk, closed ? 0 : (size_t)size));
        pmix_info_t *info =
            LIST(pmix_info_t, entry(PMIX_IOF_LOCAL_OUTPUT, VALUE(PMIX_BOOL, bool, false)),
                 entry(PMIX_IOF_COMPLETE, VALUE(PMIX_BOOL, bool, true)));
        PMIx_server_IOF_deliver(proc(source->nspace, source->rank), stream->channel, &data->data.bo,
                                info, closed ? 2 : 1, ignore_delivery, NULL);
        stream->forwarded += size;
    }
    return NULL;
}

/* From now on, gives this node's server what those processes write. */
void forward_output(const pmix_proc_t *procs, size_t nprocs, pmix_iof_channel_t channels)
{
    for (int i = 0; i < process_count; i++) {
        for (pmix_iof_channel_t channel = PMIX_FWD_STDOUT_CHANNEL;
             channel <= PMIX_FWD_STDERR_CHANNEL; channel <<= 1) {
            const char *mark = text("pulled.%d.%d.%d", me, i, channel);
            struct stat written = {0};
            if (!is_named(i, procs, nprocs) || !(channels & channel) || peek(mark, NULL))
                continue;
            post(mark, "", 0);
            stat(output_file(i, channel), &written);
            in_background(forward_stream, LIST(forwarded_stream_t, {i, channel, written.st_size}));
        }
    }
}

/* OpenPMIx never completes a pull that is answered by the callback, so only one that asks for that
 * is. */
pmix_status_t upcall_iof_pull(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo, pmix_iof_channel_t channels, pmix_op_cbfunc_t cbfunc,
                              void *cbdata)
{
    host_request_t *request = NEW_REQUEST("iof_pull", NULL, info, ninfo);
    bool stops = has_flag(request->info, PMIX_IOF_STOP);
    if (!stops)
        forward_output(procs, nprocs, channels);
    if (find_info(request->info, ANSWER_LATER))
        return serve(request, choose_answer, reply_status);
    if (watch_upcall)
        watch_upcall(request);
    pmix_status_t status = stops ? PMIX_SUCCESS : choose_answer(request);
    return status == PMIX_SUCCESS ? PMIX_OPERATION_SUCCEEDED : status;
}

static void *feed_input(void *pipe_end)
{
    for (int number = 0;; number++) {
        size_t size;
        const char *data = await_post(text("input.%d.%d", me, number), &size);
        if (!size || write(*(int *)pipe_end, data, size) < 0)
            break;
    }
    close(*(int *)pipe_end);
    return NULL;
}

/* Makes what tools push this process's standard input. */
void take_pushed_input(void)
{
    static int ends[2];
    if (pipe(ends) != 0 || dup2(ends[0], STDIN_FILENO) < 0)
        give_up("there is no pipe for the input");
    in_background(feed_input, &ends[1]);
}

/* No bytes close the input. */
static void push_to(int process, const char *data, size_t size)
{
    int lock = lock_posts(), number = 0;
    while (peek(text("input.%d.%d", process, number), NULL))
        number++;
    post(text("input.%d.%d", process, number), data, size);
    close(lock);
}

static pmix_status_t push_input(host_request_t *request)
{
    pmix_status_t status = choose_answer(request);
    pmix_byte_object_t data = find_info(request->info, "data")->data.bo;
    for (int i = 0; i < process_count && status == PMIX_SUCCESS; i++) {
        if (!is_named(i, request->procs, request->nprocs))
            continue;
        if (data.size)
            push_to(i, data.bytes, data.size);
        if (!data.size || has_flag(request->info, PMIX_IOF_COMPLETE))
            push_to(i, "", 0);
    }
    return status;
}

pmix_status_t upcall_push_stdin(const pmix_proc_t *source, const pmix_proc_t *targets,
                                size_t ntargets, const pmix_info_t *info, size_t ninfo,
                                const pmix_byte_object_t *bo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    host_request_t *request =
        among(NEW_REQUEST("push_stdin", source, info, ninfo), targets, ntargets);
    add_info(&request->info, "data", copied_bytes(bo ? bo->bytes : NULL, bo ? bo->size : 0));
    return serve(request, push_input, reply_status);
}
