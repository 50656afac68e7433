/* Verbs that forward input and output, and those that write and read them. */
#include "conformance/script/verbs/iof.h"

#include "conformance/script/console.h"
#include "conformance/script/probe.h"

enum { DEFAULT_TIMEOUT = 2000000, LOOK_EVERY = 5000 }; /* microseconds */

typedef struct output_chunk {
    _Atomic(struct output_chunk *) next;
    size_t id;
    pmix_iof_channel_t channel;
    pmix_proc_t source;
    bytes_t bytes;
    bool closes, taken;
} output_chunk_t;

/* The library's thread appends chunks, and the process's own reads them. */
typedef struct {
    _Atomic(output_chunk_t *) first;
    output_chunk_t *last;
    latch_t news;
    infos_t ids; /* by the name of the pull */
} forwarded_t;

static void release_forwarded(void *part)
{
    forwarded_t *forwarded = part;
    for (output_chunk_t *chunk = forwarded->first, *next; chunk; chunk = next) {
        next = chunk->next;
        free(chunk->bytes.data);
        free(chunk);
    }
    infos_free(&forwarded->ids);
}

static forwarded_t *forwarded_of(step_executor_t *executor)
{
    static const part_kind_t kind = {sizeof(forwarded_t), release_forwarded};
    return parts_get(&executor->parts, &kind);
}

void forwarded_prepare(act_t *act)
{
    forwarded_of(act->executor);
}

void forwarded_take(size_t id, pmix_iof_channel_t channel, pmix_proc_t *source,
                    pmix_byte_object_t *payload, pmix_info_t *info, size_t ninfo)
{
    step_executor_t *executor = step_executor_current();
    forwarded_t *forwarded = forwarded_of(executor);
    output_chunk_t *chunk = NEW(output_chunk_t);
    chunk->id = id;
    chunk->channel = channel;
    chunk->closes = infos_flag(INFOS(info, ninfo), PMIX_IOF_COMPLETE);
    if (source)
        chunk->source = *source;
    if (payload && payload->bytes)
        bytes_add(&chunk->bytes, payload->bytes, payload->size);
    *(forwarded->last ? &forwarded->last->next : &forwarded->first) = chunk;
    forwarded->last = chunk;
    probe_set_latch(executor, &forwarded->news);
}

static void registered(pmix_status_t status, size_t id, void *cbdata)
{
    observation_t *observation = pending_open(cbdata);
    if (!observation)
        return;
    if (status == PMIX_SUCCESS)
        value_set(&observation->value, PMIX_SIZE, &id);
    pending_close(cbdata, status);
}

static pmix_status_t pull(act_t *act)
{
    enum { PROCS, CHANNEL, NAME, CALLBACK, BLOCKING, INFO, LINGER };

    size_t count;
    const pmix_proc_t *procs = act_array(act, PROCS, &count);
    infos_t info = act_infos(act, INFO);
    forwarded_t *forwarded = forwarded_of(act->executor);
    pending_t *pending = act_integer(act, BLOCKING, false) ? NULL : pending_new(act);
    pmix_status_t status = act->api->PMIx_IOF_pull(
        procs, count, info.items, info.count,
        (pmix_iof_channel_t)act_integer(act, CHANNEL, PMIX_FWD_STDOUT_CHANNEL),
        act_integer(act, CALLBACK, true) ? forwarded_take : NULL, pending ? registered : NULL,
        pending);
    /* One page of the manual has the blocking form return the id. */
    if (!pending)
        return act_wait_after(act, LINGER, status >= 0 ? PMIX_SUCCESS : status);
    status = act_wait_after(act, LINGER, pending_await(act, pending, status));
    if (act->observation->value.type == PMIX_SIZE)
        infos_add(&forwarded->ids, act_string(act, NAME) ? act_string(act, NAME) : "last",
                  &act->observation->value.data.size, PMIX_SIZE);
    return status;
}

/* A name that no pull had gives an id that no library is likely to have given. */
static size_t id_named(act_t *act, const char *name)
{
    const pmix_value_t *id = infos_find(forwarded_of(act->executor)->ids, name ? name : "last");
    return id ? id->data.size : INT16_MAX;
}

/* A call's last two arguments, and its outcome, in the form that the step has chosen. */
#define PENDING_UNLESS(index) (act_integer(act, index, false) ? NULL : pending_new(act))
#define CALLBACK_OF(pending) ((pending) ? pending_op : NULL), (pending)

static pmix_status_t outcome(act_t *act, pending_t *pending, pmix_status_t returned)
{
    return pending ? pending_await(act, pending, returned) : returned;
}

static pmix_status_t deregister(act_t *act)
{
    infos_t info = act_infos(act, 2);
    pending_t *pending = PENDING_UNLESS(1);
    pmix_status_t returned = act->api->PMIx_IOF_deregister(
        id_named(act, act_string(act, 0)), info.items, info.count, CALLBACK_OF(pending));
    return act_wait_after(act, 3, outcome(act, pending, returned));
}

static pmix_status_t push(act_t *act)
{
    size_t count;
    const pmix_proc_t *targets = act_array(act, 0, &count);
    infos_t info = act_infos(act, 3);
    pending_t *pending = PENDING_UNLESS(2);
    return outcome(act, pending,
                   act->api->PMIx_IOF_push(targets, count, act_item(act, 1), info.items, info.count,
                                           CALLBACK_OF(pending)));
}

static pmix_status_t deliver(act_t *act)
{
    infos_t info = act_infos(act, 4);
    pending_t *pending = PENDING_UNLESS(3);
    return outcome(act, pending,
                   act->api->PMIx_server_IOF_deliver(
                       act_item(act, 0),
                       (pmix_iof_channel_t)act_integer(act, 2, PMIX_FWD_STDOUT_CHANNEL),
                       act_item(act, 1), info.items, info.count, CALLBACK_OF(pending)));
}

static pmix_status_t control_flow(act_t *act)
{
    infos_t info = act_infos(act, 4);
    pending_t *pending = PENDING_UNLESS(3);
    return outcome(act, pending,
                   act->api->PMIx_server_IOF_flow_control(
                       act_item(act, 1),
                       (pmix_iof_channel_t)act_integer(act, 2, PMIX_FWD_STDIN_CHANNEL),
                       act_integer(act, 0, true), info.items, info.count, CALLBACK_OF(pending)));
}

static pmix_status_t write_output(act_t *act)
{
    const pmix_byte_object_t *text = act_item(act, 0);
    int64_t channel = act_integer(act, 1, PMIX_FWD_STDOUT_CHANNEL);
    if (channel != PMIX_FWD_STDOUT_CHANNEL && channel != PMIX_FWD_STDERR_CHANNEL)
        return PMIX_ERR_BAD_PARAM;
    if (text->size)
        console_write((pmix_iof_channel_t)channel, text->bytes, text->size);
    return PMIX_SUCCESS;
}

/* What the two verbs that read have in common. */
enum { LINES, CLOSED, TIMEOUT, HANDLER };

typedef struct {
    bytes_t text;
    size_t counted; /* bytes of it, which have that many lines */
    int64_t lines;
    bool closed;
    vtime_t start;
} read_progress_t;

static vtime_t now(const act_t *act)
{
    return act->executor->ops->now(act->executor);
}

static bool has_enough(const act_t *act, read_progress_t *reading)
{
    bool until_closed = act_integer(act, CLOSED, false);
    while (reading->counted < reading->text.size)
        reading->lines += reading->text.data[reading->counted++] == '\n';
    return reading->lines >= act_integer(act, LINES, !until_closed) &&
           (reading->closed || !until_closed);
}

static vtime_t time_left(const act_t *act, const read_progress_t *reading)
{
    vtime_t limit = (vtime_t)act_integer(act, TIMEOUT, DEFAULT_TIMEOUT),
            spent = now(act) - reading->start;
    return spent < limit && !act->in_callback ? limit - spent : 0;
}

/* False if the process has ended, after which no time passes for it. */
static bool wait_for(act_t *act, latch_t *latch, vtime_t limit)
{
    vtime_t start = now(act);
    return probe_await(act, latch, limit) || now(act) - start >= limit;
}

static pmix_status_t conclude(act_t *act, read_progress_t *reading)
{
    pmix_status_t status = has_enough(act, reading) ? PMIX_SUCCESS : PMIX_ERR_TIMEOUT;
    infos_add(&act->observation->values, "closed", &reading->closed, PMIX_BOOL);
    *(char **)value_make(&act->observation->value, PMIX_STRING) = bytes_take(&reading->text);
    return status;
}

static pmix_status_t read_input(act_t *act)
{
    read_progress_t reading = {.start = now(act)};
    do
        reading.closed = !console_read(&reading.text);
    while (!has_enough(act, &reading) && !reading.closed && time_left(act, &reading) &&
           wait_for(act, &(latch_t){0}, LOOK_EVERY));
    return conclude(act, &reading);
}

/* The last chunk stays, since the library's thread appends to it. */
static void free_taken(forwarded_t *forwarded)
{
    for (output_chunk_t *chunk; (chunk = forwarded->first) && chunk->taken && chunk->next;) {
        forwarded->first = chunk->next;
        free(chunk->bytes.data);
        free(chunk);
    }
}

static pmix_status_t await_output(act_t *act)
{
    forwarded_t *forwarded = forwarded_of(act->executor);
    const char *name = act_string(act, HANDLER);
    read_progress_t reading = {.start = now(act)};
    const output_chunk_t *last = NULL, *seen = NULL;
    uint32_t calls = 0;
    vtime_t left;
    if (!act->in_callback)
        free_taken(forwarded);
    do {
        /* Cleared before the list is read, so that a chunk that comes meanwhile ends the wait. */
        forwarded->news.is_set = false;
        for (output_chunk_t *chunk = seen ? seen->next : forwarded->first; chunk;
             chunk = chunk->next) {
            seen = chunk;
            if (chunk->taken || (name && chunk->id != id_named(act, name)))
                continue;
            chunk->taken = true;
            bytes_add(&reading.text, chunk->bytes.data, chunk->bytes.size);
            reading.closed |= chunk->closes;
            calls += chunk->bytes.size > 0;
            last = chunk;
        }
    } while (!has_enough(act, &reading) && (left = time_left(act, &reading)) &&
             wait_for(act, &forwarded->news, left));
    infos_add(&act->observation->values, "calls", &calls, PMIX_UINT32);
    if (last) {
        infos_add(&act->observation->values, "source", &last->source, PMIX_PROC);
        infos_add(&act->observation->values, "channel", &last->channel, PMIX_IOF_CHANNEL);
    }
    return conclude(act, &reading);
}

#define CHANNEL_PARAM PARAM("channel", PARAM_VALUE, PMIX_IOF_CHANNEL)
#define BLOCKING_PARAM PARAM("blocking", PARAM_VALUE, PMIX_BOOL)
#define LINGER_PARAM PARAM("linger", PARAM_DURATION, PMIX_UINT64)
#define READING_PARAMS                                                                             \
    PARAM("lines", PARAM_VALUE, PMIX_UINT32), PARAM("closed", PARAM_VALUE, PMIX_BOOL),             \
        PARAM("timeout", PARAM_DURATION, PMIX_UINT64)

VERB(iof_pull, PMIx_IOF_pull, pull, VERB_OPTIONAL, "iof_pull", YIELDS(YIELD_VALUE),
     NEEDED("procs", PARAM_ARRAY, PMIX_PROC), CHANNEL_PARAM, NAME_PARAM,
     PARAM("callback", PARAM_VALUE, PMIX_BOOL), BLOCKING_PARAM, INFO_PARAM, LINGER_PARAM);
VERB(iof_deregister, PMIx_IOF_deregister, deregister, VERB_OPTIONAL, "iof_pull", STATUS_ONLY,
     NAME_PARAM, BLOCKING_PARAM, INFO_PARAM, LINGER_PARAM);
VERB(iof_push, PMIx_IOF_push, push, VERB_OPTIONAL, "push_stdin", STATUS_ONLY,
     PARAM("targets", PARAM_ARRAY, PMIX_PROC), PARAM("data", PARAM_VALUE, PMIX_BYTE_OBJECT),
     BLOCKING_PARAM, INFO_PARAM);
VERB(server_iof_deliver, PMIx_server_IOF_deliver, deliver, VERB_OPTIONAL, NULL, STATUS_ONLY,
     NEEDED("source", PARAM_VALUE, PMIX_PROC), NEEDED("data", PARAM_VALUE, PMIX_BYTE_OBJECT),
     CHANNEL_PARAM, BLOCKING_PARAM, INFO_PARAM);
VERB(server_iof_flow_control, PMIx_server_IOF_flow_control, control_flow, 0, NULL, STATUS_ONLY,
     NEEDED("xoff", PARAM_VALUE, PMIX_BOOL), PARAM("source", PARAM_VALUE, PMIX_PROC), CHANNEL_PARAM,
     BLOCKING_PARAM, INFO_PARAM);
VERB(write_output, PMIx_Init, write_output, 0, NULL, STATUS_ONLY,
     NEEDED("text", PARAM_VALUE, PMIX_BYTE_OBJECT), CHANNEL_PARAM);
VERB(read_input, PMIx_Init, read_input, 0, NULL, YIELDS_KEYS(YIELD_VALUE, "closed"),
     READING_PARAMS);
VERB(await_output, PMIx_IOF_pull, await_output, 0, NULL,
     YIELDS_KEYS(YIELD_VALUE, "closed", "source", "channel", "calls"), READING_PARAMS, NAME_PARAM);
