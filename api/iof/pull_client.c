/* PMIx_IOF_pull: a process's registrations, and the output that comes for them. */
#include "api/core/call.h"
#include "api/iof/client.h"
#include "api/iof/format.h"
#include "api/iof/iof.h"

static const char *const attributes[] = {CACHE_ATTRIBUTES,
                                         PMIX_IOF_BUFFERING_SIZE,
                                         PMIX_IOF_BUFFERING_TIME,
                                         PMIX_IOF_COPY,
                                         PMIX_IOF_REDIRECT,
                                         FORMAT_ATTRIBUTES,
                                         NULL};
SUPPORT(PMIx_IOF_pull, ROLE_TOOL, "iof_pull", attributes);
SUPPORT(PMIx_IOF_deregister, ROLE_TOOL, NULL, no_attributes);

typedef struct {
    size_t id;
    port_link_t *link; /* NULL once it has been lost */
    bool open;         /* from its server's consent until it is deregistered */
    pmix_iof_cbfunc_t cbfunc;
    infos_t directives;
    int64_t buffer_size, buffer_time; /* bytes and seconds; 0 for no limit */
    map_t streams;
} iof_pull_t;

typedef struct {
    iof_source_t origin;
    iof_pull_t *pull;
    bytes_t held;
    size_t collected; /* before any markup */
    port_timer_t *timer;
} pulled_stream_t;

typedef struct {
    map_t by_id;
    size_t last_id;
} iof_pulls_t;

static void stream_free(void *object)
{
    pulled_stream_t *stream = object;
    port_cancel(stream->timer);
    free(stream->held.data);
    free(stream);
}

static void pull_free(void *object)
{
    iof_pull_t *pull = object;
    map_clear(&pull->streams, stream_free);
    infos_free(&pull->directives);
    free(pull);
}

static void release_pulls(void *part)
{
    map_clear(&((iof_pulls_t *)part)->by_id, pull_free);
}

static iof_pulls_t *pulls_of(library_t *library)
{
    static const part_kind_t kind = {sizeof(iof_pulls_t), release_pulls};
    return parts_get(&library->parts, &kind);
}

static iof_pull_t *pull_numbered(library_t *library, size_t id)
{
    return map_get(&pulls_of(library)->by_id, &id, sizeof(id));
}

static void deliver(pulled_stream_t *stream, infos_t info)
{
    const iof_pull_t *pull = stream->pull;
    bytes_t text = stream->held;
    pmix_proc_t source = stream->origin.source;
    port_cancel(stream->timer);
    *stream = (pulled_stream_t){.origin = stream->origin, .pull = stream->pull};
    if (iof_write_files(&stream->origin, pull->directives, &text)) {
        if (!pull->cbfunc)
            iof_write_own(&stream->origin, pull->directives, &text);
        else if (text.size || infos_flag(info, PMIX_IOF_COMPLETE))
            pull->cbfunc(pull->id, stream->origin.channel, &source,
                         &(pmix_byte_object_t){text.data, text.size}, info.items, info.count);
    }
    free(text.data);
}

static void buffer_timed_out(void *stream)
{
    ((pulled_stream_t *)stream)->timer = NULL;
    deliver(stream, (infos_t){0});
}

static void flush(const iof_pull_t *pull)
{
    pulled_stream_t *stream;
    MAP_EACH (&pull->streams, stream)
        deliver(stream, (infos_t){0});
}

void pulls_flush(library_t *library)
{
    const iof_pull_t *pull;
    MAP_EACH (&pulls_of(library)->by_id, pull)
        flush(pull);
}

void pulls_link_lost(library_t *library, const port_link_t *link)
{
    iof_pull_t *pull;
    MAP_EACH (&pulls_of(library)->by_id, pull)
        if (pull->link == link)
            pull->link = NULL;
}

static pulled_stream_t *stream_of(iof_pull_t *pull, const pmix_proc_t *source,
                                  pmix_iof_channel_t channel)
{
    char *key = mem_format("%u %u %s", channel, source->rank, source->nspace);
    pulled_stream_t *stream = map_get(&pull->streams, TEXT_KEY(key));
    if (!stream) {
        stream = mem_copy(&(pulled_stream_t){.origin = {*source, channel, false}, .pull = pull},
                          sizeof(*stream));
        map_put(&pull->streams, TEXT_KEY(key), stream);
    }
    free(key);
    return stream;
}

static void take_output(library_t *library, message_t *message)
{
    reader_t in = message_reader(message);
    iof_pull_t *pull = pull_numbered(library, read_number(&in, sizeof(uint64_t)));
    pmix_proc_t source;
    size_t size;
    if (!pull || !pull->open)
        return;
    read_item(&in, PMIX_PROC, &source);
    pulled_stream_t *stream =
        stream_of(pull, &source, (pmix_iof_channel_t)read_number(&in, sizeof(pmix_iof_channel_t)));
    const char *data = read_bytes(&in, &size);
    infos_t info = read_infos(&in);
    iof_format(&stream->origin, pull->directives, info, data, size, &stream->held);
    stream->collected += size;
    if (stream->collected >= (size_t)pull->buffer_size || infos_flag(info, PMIX_IOF_COMPLETE))
        deliver(stream, info);
    else if (pull->buffer_time && !stream->timer)
        stream->timer =
            port_after((uint64_t)pull->buffer_time * SECOND, buffer_timed_out, NULL, stream);
    infos_free(&info);
}

const operation_t iof_output_operation = {.name = "iof_output", .notice = take_output};

typedef struct {
    call_t call;
    size_t id;
    pmix_hdlr_reg_cbfunc_t registered; /* NULL if a waiter is the call's data */
} pull_call_t;

static pull_call_t *pull_call_new(call_finish_fn *finish, size_t id, void *cbdata)
{
    pull_call_t *call = (pull_call_t *)call_new(sizeof(*call), finish, cbdata);
    call->id = id;
    return call;
}

static void pull_remove(library_t *library, size_t id)
{
    pull_free(map_remove(&pulls_of(library)->by_id, &id, sizeof(id)));
}

static void finish_pull(library_t *library, call_t *call, message_t *reply)
{
    const pull_call_t *own = (pull_call_t *)call;
    if (reply->status == PMIX_SUCCESS)
        pull_numbered(library, own->id)->open = true;
    else
        pull_remove(library, own->id);
    if (own->registered)
        own->registered(reply->status, own->id, call->cbdata);
    else
        waiter_done(reply->status, call->cbdata);
}

pmix_status_t PMIx_IOF_pull(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *directives,
                            size_t ndirs, pmix_iof_channel_t channel, pmix_iof_cbfunc_t cbfunc,
                            pmix_hdlr_reg_cbfunc_t regcbfunc, void *regcbdata)
{
    ENTER(library, NEED_LINK);
    infos_t given = INFOS(directives, ndirs);
    iof_pull_t plan = {.link = library->link, .cbfunc = cbfunc};
    int64_t cache;
    if (channel & PMIX_FWD_STDIN_CHANNEL || !infos_understood(given, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (!channel || !iof_procs_are_valid(procs, nprocs) || infos_find(given, PMIX_IOF_STOP) ||
        !infos_integer(given, PMIX_IOF_CACHE_SIZE, 0, UINT32_MAX, &cache) ||
        !infos_integer(given, PMIX_IOF_BUFFERING_SIZE, 0, UINT32_MAX, &plan.buffer_size) ||
        !infos_integer(given, PMIX_IOF_BUFFERING_TIME, 0, UINT32_MAX, &plan.buffer_time))
        return PMIX_ERR_BAD_PARAM;
    if (!regcbfunc && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    plan.id = ++pulls_of(library)->last_id;
    message_t *message = message_new(&iof_pull_operation, TO_SERVER);
    write_number(&message->body, plan.id, sizeof(uint64_t));
    write_number(&message->body, channel, sizeof(channel));
    write_items(&message->body, PMIX_PROC, procs, nprocs);
    write_infos(&message->body, given);
    waiter_t waiter = {0};
    pull_call_t *call = pull_call_new(finish_pull, plan.id, regcbfunc ? regcbdata : &waiter);
    call->registered = regcbfunc;
    pmix_status_t status = call_send(library, &call->call, message);
    if (status != PMIX_SUCCESS)
        return status;
    for (size_t i = 0; i < given.count; i++)
        infos_append(&plan.directives, &given.items[i]);
    map_put(&pulls_of(library)->by_id, &plan.id, sizeof(plan.id), mem_copy(&plan, sizeof(plan)));
    if (regcbfunc)
        return PMIX_SUCCESS;
    status = waiter_wait(&waiter, status, __func__);
    return status == PMIX_SUCCESS ? PMIX_OPERATION_SUCCEEDED : status;
}

static void finish_deregister(library_t *library, call_t *call, message_t *reply)
{
    size_t id = ((pull_call_t *)call)->id;
    flush(pull_numbered(library, id));
    pull_remove(library, id);
    call->callback.op(reply->status, call->cbdata);
}

pmix_status_t PMIx_IOF_deregister(size_t iofhdlr, const pmix_info_t *directives, size_t ndirs,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (library->role == ROLE_SERVER || !infos_understood(INFOS(directives, ndirs), no_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    iof_pull_t *pull = pull_numbered(library, iofhdlr);
    if (!pull || !pull->open)
        return PMIX_ERR_NOT_FOUND;
    if (!cbfunc && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    waiter_t waiter = {0};
    call_t *call = &pull_call_new(finish_deregister, iofhdlr, cbfunc ? cbdata : &waiter)->call;
    message_t *message = message_new(&iof_deregister_operation, pull->link ? TO_SERVER : REPLY);
    call->callback.op = cbfunc ? cbfunc : waiter_done;
    write_number(&message->body, iofhdlr, sizeof(uint64_t));
    pull->open = false;
    pmix_status_t status = pull->link ? call_send_on(library, pull->link, call, message)
                                      : call_answer(library, call, message);
    return cbfunc ? status : waiter_wait(&waiter, status, __func__);
}
