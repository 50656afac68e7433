#include "sim/program/preload/net/segment.h"

#include "sim/program/preload/files/files.h"

#include <utlist.h>

segment_t *segment_new(const segment_kind_t *kind, socket_t *from, const struct msghdr *message,
                       size_t size)
{
    segment_t *segment = mem_block(sizeof(*segment) + size);
    *segment = (segment_t){.kind = kind,
                           .from = from,
                           .to = from->peer,
                           .sender = from->process,
                           .receiver = from->peer ? from->peer->process : NOWHERE,
                           .source = from->local,
                           .target = from->remote};
    if (message)
        segment->size = message_copy(message, segment->data, size);
    return segment;
}

size_t segment_copy_out(const segment_t *segment, const struct msghdr *message, size_t offset)
{
    return message_fill(message, offset, segment->data + segment->taken,
                        segment->size - segment->taken);
}

ssize_t segment_read_record(socket_t *socket, struct msghdr *message, int flags)
{
    segment_t *segment = socket->received;
    size_t whole = segment->size, size = segment_copy_out(segment, message, 0);
    if (size < whole)
        message->msg_flags |= MSG_TRUNC;
    if (!(flags & MSG_PEEK)) {
        socket->received_size -= whole;
        DL_DELETE(socket->received, segment);
        free(segment);
    }
    return (ssize_t)(flags & MSG_TRUNC ? whole : size);
}

static bool is_down(uint32_t node)
{
    return the_world->daemons[node].process.actor.closed;
}

bool nodes_are_connected(uint32_t from, uint32_t to)
{
    return !is_down(to) && the_world->daemons[from].side == the_world->daemons[to].side;
}

static void trace(const segment_t *segment, const char *event, bool at_receiver)
{
    /* A trace with a limit is for a story, from which segments would crowd the PMIx calls out. */
    bool is_local = !segment->target.port;
    if (!world_tracing(the_world) || the_world->options.trace_limit ||
        (is_local && segment->sender == segment->receiver))
        return;
    uint32_t own = at_receiver ? segment->receiver : segment->sender,
             far = at_receiver ? segment->sender : segment->receiver;
    char *other = sim_process_name(world_process(the_world, far)),
         *source = is_local ? NULL : endpoint_text(segment->source),
         *target = is_local ? NULL : endpoint_text(segment->target),
         *bytes = segment->size ? mem_format("%zu", segment->size) : NULL;
    world_trace(the_world, own, event, at_receiver ? "from" : "to", other, "segment",
                segment->kind->name, "source", source, "target", target, "bytes", bytes, NULL);
    free(other);
    free(source);
    free(target);
    free(bytes);
}

static void discard(void *argument)
{
    segment_t *segment = argument;
    socket_drop(segment->from);
    socket_drop(segment->to);
    free(segment);
}

static void arrive(segment_t *segment)
{
    socket_t *from = segment->from, *to = segment->to;
    trace(segment, "socket.receive", true);
    if (!segment->kind->arrive(segment))
        free(segment);
    socket_drop(from);
    socket_drop(to);
}

static void arrive_unless_lost(void *argument)
{
    segment_t *segment = argument;
    footprint_extend(EXTENT_WORLD);
    if (!network_is_running()) {
        discard(segment);
    } else if (nodes_are_connected(node_of_process(segment->sender),
                                   node_of_process(segment->receiver))) {
        arrive(segment);
    } else {
        trace(segment, "socket.lost", false);
        if (segment->kind->lost)
            segment->kind->lost(segment);
        discard(segment);
    }
}

static void release_paths(void *paths)
{
    map_clear(paths, free);
}

/* In whose mailbox the segment arrives. Under a schedule, all that one process sends another has an
 * actor of its own, so that it can be held back alone. */
static actor_t *carrier_of(const segment_t *segment)
{
    static const part_kind_t paths_kind = {sizeof(map_t), release_paths};
    if (!the_world->options.schedule)
        return world_driver(the_world);
    map_t *paths = parts_get(&the_world->parts, &paths_kind);
    uint32_t ends[] = {segment->sender, segment->receiver};
    sim_process_t *path = map_get(paths, ends, sizeof(ends));
    if (!path) {
        path = NEW(sim_process_t);
        path->actor = (actor_t){.id = segment->receiver, .mailbox = THREAD_FROM + segment->sender};
        path->kind = SIM_PROCESS_DRIVER;
        map_put(paths, ends, sizeof(ends), path);
    }
    return &path->actor;
}

static latency_t latency_of(const segment_t *segment)
{
    if (segment->sender == segment->receiver)
        return (latency_t){0};
    if (node_of_process(segment->sender) == node_of_process(segment->receiver))
        return the_world->cluster->local_latency;
    return the_world->cluster->remote_latency;
}

void segment_send(segment_t *segment)
{
    socket_t *from = socket_hold(segment->from);
    socket_hold(segment->to);
    if (!network_is_running() || is_down(node_of_process(segment->sender))) {
        discard(segment);
        return;
    }
    trace(segment, "socket.send", false);
    if (from && socket_protocol(from)->family == AF_UNIX) {
        arrive(segment);
        return;
    }
    /* A listener's answers belong to different connections. */
    channel_t *channel = from && from->state != SOCKET_LISTENING ? &from->channel : &(channel_t){0};
    network_send(the_world->engine, channel, latency_of(segment), carrier_of(segment),
                 arrive_unless_lost, discard, segment);
}

void segment_signal(const segment_kind_t *kind, socket_t *from)
{
    segment_send(segment_new(kind, from, NULL, 0));
}

void segment_answer(const segment_kind_t *kind, socket_t *from, const segment_t *question)
{
    segment_t answer = {.kind = kind,
                        .from = from,
                        .to = question->from,
                        .sender = from ? from->process : question->receiver,
                        .receiver = question->sender,
                        .source = question->target,
                        .target = question->source};
    segment_send(mem_copy(&answer, sizeof(answer)));
}
