#include "sim/program/preload/mpi/call_trace.h"

#include "sim/program/preload/image/call_site.h"
#include "sim/program/preload/image/object.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/mpi/real_function.h"

#include <ctype.h>

/* Every call that sends has its destination in this place. A tag follows each peer. */
enum { DESTINATION = 4 };

/* Open MPI's MPI_Status. */
typedef struct {
    int source, tag, error, cancelled;
    size_t count;
} mpi_status_t;

typedef struct {
    void *word[1 + MPI_MOST_ARGUMENTS];
    bool *from_any; /* for each operation that the call may complete: whether it takes any source */
    size_t count;
    mpi_status_t *statuses; /* in place of those that the program ignores, or NULL */
} traced_call_t;

static void release_traced(void *part)
{
    traced_call_t *traced = part;
    free(traced->from_any);
    free(traced->statuses);
    *traced = (traced_call_t){0};
}

static const part_kind_t traced_part = {sizeof(traced_call_t), release_traced};

static int number_at(const mpi_call_t *call, size_t place)
{
    return (int)(intptr_t)call->word[place];
}

/* The caller frees it. */
static char *verb_of(const mpi_call_t *call)
{
    char *verb = mem_strdup(call->function->name);
    for (char *at = verb; *at; at++)
        *at = (char)tolower(*at);
    return verb;
}

static void add_envelope(bytes_t *text, const char *direction, const mpi_call_t *call, size_t place)
{
    int peer = number_at(call, place), tag = number_at(call, place + 1);
    if (peer >= 0)
        bytes_print(text, " %s rank %d", direction, peer);
    else
        bytes_print(text, " %s %s", direction,
                    peer == OPEN_MPI_ANY_SOURCE ? "any source" : "MPI_PROC_NULL");
    if (tag == OPEN_MPI_ANY_TAG)
        bytes_print(text, " with any tag");
    else
        bytes_print(text, " with tag %d", tag);
}

/* "MPI_Send to rank 1 with tag 0". The caller frees it. */
static char *text_of(const mpi_call_t *call)
{
    const mpi_function_t *function = call->function;
    bytes_t text = {0};
    bytes_print(&text, "%s", function->name);
    if (!function->peer || !mpi_is_open_mpi())
        return bytes_take(&text);
    bool sends = strcasestr(function->name, "send"),
         receives = !sends || function->peer != DESTINATION;
    if (sends)
        add_envelope(&text, "to", call, DESTINATION);
    if (receives)
        add_envelope(&text, sends ? "and from" : "from", call, function->peer);
    return bytes_take(&text);
}

static void trace_call(const rank_thread_t *thread, const mpi_call_t *call)
{
    const char *caller = interpreting ? NULL : image_caller();
    const object_t *object = caller ? object_at(caller) : NULL;
    mpi_party_t party = mpi_party_of_call(call);
    char *verb = verb_of(call), *text = text_of(call),
         *peer = party.has_peer ? mem_format("%d", party.peer) : NULL,
         *offset = object ? mem_format("%#tx", caller - 1 - object->elf.base) : NULL;
    world_trace(the_world, thread->rank->process, "call", "verb", verb, "text", text, "peer", peer,
                "object", object ? object->path : NULL, "offset", offset, NULL);
    free(verb);
    free(text);
    free(peer);
    free(offset);
}

static bool takes_any_source(mpi_party_t party)
{
    return party.has_peer && party.peer == OPEN_MPI_ANY_SOURCE;
}

/* A request is gone once it is complete, so this comes before the call. */
static void ask_for_statuses(traced_call_t *traced, program_rank_t *rank, const mpi_call_t *call)
{
    const mpi_function_t *function = call->function;
    void *const *requests = (void *const *)call->word[function->requests];
    int count = function->request_count ? number_at(call, function->request_count) : 1;
    if (count <= 0 || (function->requests && !requests))
        return;
    traced->count = (size_t)count;
    traced->from_any = mem_array(traced->count, sizeof(bool));
    for (size_t i = 0; i < traced->count; i++)
        traced->from_any[i] = takes_any_source(requests ? mpi_party_of_request(rank, requests[i])
                                                        : mpi_party_of_call(call));
    if (!call->word[function->status] && memchr(traced->from_any, true, traced->count))
        traced->word[function->status] = traced->statuses =
            mem_array(traced->count, sizeof(mpi_status_t));
}

void *const *call_trace_begin(rank_thread_t *thread, const mpi_call_t *call)
{
    traced_call_t *traced = parts_get(&thread->parts, &traced_part);
    release_traced(traced);
    memcpy((void *)traced->word, (const void *)call->word, sizeof(traced->word));
    if (call->function->status && mpi_is_open_mpi())
        ask_for_statuses(traced, thread->rank, call);
    trace_call(thread, call);
    return traced->word;
}

/* "2", or "2, 1" for several receives; or NULL. The caller frees it. */
static char *matched_sources(const traced_call_t *traced, const mpi_function_t *function)
{
    const mpi_status_t *status = traced->word[function->status];
    const int *index = traced->word[function->index];
    bytes_t sources = {0};
    for (size_t i = 0; i < traced->count; i++) {
        if (!traced->from_any[i] || (index && *index != (int)i))
            continue;
        int source = status[index ? 0 : i].source;
        if (source >= 0)
            bytes_print(&sources, "%s%d", sources.size ? ", " : "", source);
    }
    return sources.data;
}

void call_trace_end(rank_thread_t *thread, const mpi_call_t *call, int result)
{
    const traced_call_t *traced = parts_get(&thread->parts, &traced_part);
    char *verb = verb_of(call), *matched = result ? NULL : matched_sources(traced, call->function);
    world_trace(the_world, thread->rank->process, "return", "verb", verb, "text",
                result ? "ERROR" : "SUCCESS", "matched", matched, NULL);
    free(verb);
    free(matched);
}

void call_trace_blocked(rank_thread_t *thread, const char *awaited)
{
    const mpi_call_t *call = mpi_call_of(thread);
    if (!world_tracing(the_world) || !call || call->function->kind == CALL_POLLING)
        return;
    char *verb = verb_of(call), *text = *awaited ? mem_format("waits%s", awaited) : NULL;
    world_trace(the_world, thread->rank->process, "blocked", "verb", verb, "text", text, NULL);
    free(verb);
    free(text);
}
