/* AF_UNIX sockets, between the ranks of one node. As on Linux, what one end does shows at the other
 * before the call returns. */
#include "sim/program/preload/files/files.h"
#include "sim/program/preload/net/protocols.h"
#include "sim/program/preload/net/stream.h"
#include "sim/program/preload/net/unix_names.h"

static bool connection_arrives(segment_t *segment)
{
    backlog_add(segment->to, segment->from->peer);
    return false;
}

static bool end_arrives(segment_t *segment)
{
    segment->to->read_shut |= segment->from->write_shut;
    segment->to->write_shut |= segment->from->read_shut;
    socket_changed(segment->to);
    return false;
}

static int unix_connect(socket_t *socket, const struct sockaddr *address, socklen_t size)
{
    static const segment_kind_t connection = {"syn", connection_arrives, NULL};
    socket_t *listener;
    int error = unix_names_find(socket, address, size, &listener);
    if (error)
        return error;
    if (listener->type != socket->type)
        return -EPROTOTYPE;
    if (listener->state != SOCKET_LISTENING)
        return -ECONNREFUSED;
    if (socket->state != SOCKET_UNCONNECTED)
        return socket->state == SOCKET_CONNECTED ? -EISCONN : -EINVAL;
    /* One that could wait for room goes to the end of the queue instead. */
    if (backlog_is_full(listener) && socket->file.flags & O_NONBLOCK)
        return -EAGAIN;
    socket_t *server = socket_new_from(listener);
    stream_connect(server, socket);
    stream_connect(socket, server);
    segment_t *segment = segment_new(&connection, socket, NULL, 0);
    segment->to = listener;
    segment_send(segment);
    return 0;
}

static int unix_listen(socket_t *socket)
{
    if (socket->type == SOCK_DGRAM)
        return -EOPNOTSUPP;
    return socket->name ? 0 : -EINVAL;
}

static int unix_shutdown(socket_t *socket, bool reading, bool writing)
{
    static const segment_kind_t end = {"fin", end_arrives, NULL};
    socket->read_shut |= reading;
    socket->write_shut |= writing;
    if (socket->state == SOCKET_LISTENING && reading)
        socket->state = SOCKET_UNCONNECTED;
    if (socket->peer && !socket->peer->closed && socket->type != SOCK_DGRAM)
        segment_signal(&end, socket);
    return 0;
}

static void discard(socket_t *socket, bool resets)
{
    socket_t *peer = socket->peer;
    if (peer && resets && socket->type != SOCK_DGRAM)
        peer->error = ECONNRESET;
    if (peer && peer->stalled) {
        peer->stalled = false;
        socket_changed(peer);
    }
    unix_shutdown(socket, true, true);
    unix_names_release(socket);
    socket_close(socket);
}

static void unix_close(open_file_t *file)
{
    socket_t *socket = socket_of(file);
    for (socket_t *connection; (connection = backlog_take(socket));)
        discard(connection, true);
    discard(socket, socket->received);
}

static ssize_t unix_read(open_file_t *file, struct msghdr *message, int flags)
{
    socket_t *socket = socket_of(file);
    if (socket->state != SOCKET_CONNECTED && socket->type != SOCK_DGRAM)
        return socket->type == SOCK_STREAM ? -EINVAL : -ENOTCONN;
    if (socket->error && socket->type != SOCK_STREAM)
        return socket_take_error(socket);
    if (socket->received && socket->peer->name)
        socket_give_address(socket, true, message->msg_name, &message->msg_namelen);
    else if (socket->received || socket->read_shut)
        message->msg_namelen = 0;
    if (socket->received)
        return stream_read(socket, message, flags);
    if (socket->type == SOCK_DGRAM && (flags & MSG_DONTWAIT || file->flags & O_NONBLOCK))
        return -EAGAIN;
    if (socket->error || socket->read_shut)
        return socket_take_error(socket);
    return socket->type == SOCK_STREAM && !message_size(message) ? 0 : -EAGAIN;
}

static ssize_t unix_write(open_file_t *file, const struct msghdr *message, int flags)
{
    static const segment_kind_t data = {"data", stream_receive, NULL};
    socket_t *socket = socket_of(file), *named;
    if (message->msg_name && socket->type == SOCK_DGRAM) {
        int error = unix_names_find(socket, message->msg_name, message->msg_namelen, &named);
        return error ? error : -EPROTOTYPE;
    }
    if (socket->state != SOCKET_CONNECTED)
        return -ENOTCONN;
    if (socket->error && socket->type != SOCK_STREAM)
        return socket_take_error(socket);
    if (socket->write_shut)
        return -EPIPE;
    if (socket->peer->read_shut)
        return socket->peer->closed ? -ECONNREFUSED : -EPIPE;
    return stream_write(socket, &data, message);
}

const protocol_t unix_protocol = {.file = {"an AF_UNIX socket", S_IFSOCK, stream_poll, unix_read,
                                           unix_write, socket_ioctl, unix_close},
                                  .family = AF_UNIX,
                                  .buffer_size = SOCKET_BUFFER,
                                  .bind = unix_names_bind,
                                  .connect = unix_connect,
                                  .listen = unix_listen,
                                  .shutdown = unix_shutdown};
