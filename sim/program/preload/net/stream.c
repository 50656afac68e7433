#include "sim/program/preload/net/stream.h"

#include "sim/program/preload/files/files.h"

#include <sys/param.h>
#include <utlist.h>

/* Segments that wait to be read are joined up to this size, or a byte would cost a hundred. */
enum { JOINED_SIZE = 1024 };

void stream_connect(socket_t *socket, socket_t *peer)
{
    socket->peer = socket_hold(peer);
    socket->state = SOCKET_CONNECTED;
}

short stream_poll(const open_file_t *file)
{
    const socket_t *socket = socket_of(file);
    int events = socket->error ? POLLERR : 0;
    if (socket->state == SOCKET_LISTENING)
        return socket->backlog ? POLLIN : 0;
    if (socket->state == SOCKET_CONNECTING)
        return 0;
    if (socket->received)
        events |= POLLIN;
    if (socket->read_shut)
        events |= POLLIN | POLLRDHUP;
    if (!socket->stalled || socket->write_shut)
        events |= POLLOUT;
    if (socket->state == SOCKET_UNCONNECTED || (socket->read_shut && socket->write_shut))
        events |= POLLHUP;
    return (short)events;
}

/* On Linux, an AF_UNIX socket's data is charged to its sender alone. */
static size_t capacity(const socket_t *sender, const socket_t *receiver)
{
    bool is_local = socket_protocol(sender)->family == AF_UNIX;
    return (size_t)sender->send_buffer + (is_local ? 0 : receiver->receive_buffer);
}

static bool is_short_of_room(const socket_t *sender, const socket_t *receiver)
{
    return sender->outstanding > capacity(sender, receiver) / 2;
}

ssize_t stream_write(socket_t *socket, const segment_kind_t *kind, const struct msghdr *message)
{
    size_t size = message_size(message), most = capacity(socket, socket->peer);
    if (socket->type == SOCK_STREAM && !size)
        return 0;
    if (socket->type != SOCK_STREAM && size > most)
        return -EMSGSIZE;
    if (socket->outstanding >= most) {
        socket->stalled = true;
        return -EAGAIN;
    }
    if (socket->type == SOCK_STREAM)
        size = MIN(size, most - socket->outstanding);
    socket->outstanding += size;
    socket->stalled |= socket->outstanding > most - most / 3;
    segment_send(segment_new(kind, socket, message, size));
    return (ssize_t)size;
}

bool stream_receive(segment_t *segment)
{
    socket_t *socket = segment->to;
    segment_t *last = socket->received ? socket->received->prev : NULL;
    bool joins = last && socket->type == SOCK_STREAM && last->size + segment->size <= JOINED_SIZE;
    if (joins) {
        DL_DELETE(socket->received, last);
        last = mem_resize(last, sizeof(*last) + last->size + segment->size);
        memcpy(last->data + last->size, segment->data, segment->size);
        last->size += segment->size;
    } else {
        last = segment;
    }
    DL_APPEND(socket->received, last);
    socket->received_size += segment->size;
    socket_changed(socket);
    return !joins;
}

static bool window_arrives(segment_t *segment)
{
    socket_t *socket = segment->to;
    socket->window_coming = false;
    socket->stalled = is_short_of_room(socket, segment->from);
    if (!socket->stalled)
        socket_changed(socket);
    return false;
}

static void make_room(socket_t *socket, size_t size)
{
    static const segment_kind_t window = {"window", window_arrives, NULL};
    socket_t *sender = socket->peer;
    sender->outstanding -= size;
    if (sender->stalled && !sender->closed && !sender->window_coming &&
        !is_short_of_room(sender, socket)) {
        sender->window_coming = true;
        segment_signal(&window, socket);
    }
}

static size_t take_bytes(socket_t *socket, const struct msghdr *message, int flags)
{
    size_t room = message_size(message), done = 0;
    bool discards = flags & MSG_TRUNC && socket_protocol(socket)->family == AF_INET;
    for (segment_t *segment = socket->received, *next; segment && done < room; segment = next) {
        size_t part = discards ? MIN(room - done, segment->size - segment->taken)
                               : segment_copy_out(segment, message, done);
        next = segment->next;
        done += part;
        if (flags & MSG_PEEK)
            continue;
        socket->received_size -= part;
        segment->taken += part;
        if (segment->taken == segment->size) {
            DL_DELETE(socket->received, segment);
            free(segment);
        }
    }
    return done;
}

ssize_t stream_read(socket_t *socket, struct msghdr *message, int flags)
{
    size_t before = socket->received_size;
    bool peeks_at_all =
        (flags & (MSG_PEEK | MSG_WAITALL | MSG_DONTWAIT)) == (MSG_PEEK | MSG_WAITALL);
    if (peeks_at_all && before < message_size(message) && !socket->read_shut &&
        !(socket->file.flags & O_NONBLOCK))
        return -EAGAIN;
    ssize_t size = socket->type == SOCK_STREAM ? (ssize_t)take_bytes(socket, message, flags)
                                               : segment_read_record(socket, message, flags);
    make_room(socket, before - socket->received_size);
    return size;
}

/* Linux takes one more than it was asked to. */
bool backlog_is_full(const socket_t *listener)
{
    return listener->backlog_size > listener->backlog_limit;
}

void backlog_add(socket_t *listener, socket_t *connection)
{
    DL_APPEND(listener->backlog, connection);
    listener->backlog_size++;
    socket_changed(listener);
}

socket_t *backlog_take(socket_t *listener)
{
    socket_t *connection = listener->backlog;
    if (connection) {
        DL_DELETE(listener->backlog, connection);
        listener->backlog_size--;
    }
    return connection;
}
