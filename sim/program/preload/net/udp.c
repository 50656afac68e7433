/* UDP. A datagram is lost only to a fault, or when its receiver's buffer is full. */
#include "sim/program/preload/files/files.h"
#include "sim/program/preload/net/ports.h"
#include "sim/program/preload/net/protocols.h"

#include <utlist.h>

enum { LARGEST_DATAGRAM = 65507 };

static bool refusal_arrives(segment_t *segment)
{
    if (segment->to->state == SOCKET_CONNECTED) {
        segment->to->error = ECONNREFUSED;
        socket_changed(segment->to);
    }
    return false;
}

static bool datagram_arrives(segment_t *segment)
{
    static const segment_kind_t refusal = {"unreachable", refusal_arrives, NULL};
    socket_t *socket = ports_find(segment);
    if (!socket && segment->from->state == SOCKET_CONNECTED)
        segment_answer(&refusal, NULL, segment);
    if (!socket || socket->received_size >= socket->receive_buffer)
        return false;
    DL_APPEND(socket->received, segment);
    socket->received_size += segment->size;
    socket_changed(socket);
    return true;
}

static short udp_poll(const open_file_t *file)
{
    const socket_t *socket = socket_of(file);
    return (short)(POLLOUT | (socket->received ? POLLIN : 0) | (socket->error ? POLLERR : 0) |
                   (socket->read_shut ? POLLIN | POLLRDHUP : 0) |
                   (socket->read_shut && socket->write_shut ? POLLHUP : 0));
}

static ssize_t udp_read(open_file_t *file, struct msghdr *message, int flags)
{
    socket_t *socket = socket_of(file);
    if (socket->error)
        return socket_take_error(socket);
    if (!socket->received)
        return socket->read_shut ? 0 : -EAGAIN;
    struct sockaddr_in source = endpoint_address(socket->received->source);
    if (message->msg_name)
        give_truncated(&source, sizeof(source), message->msg_name, &message->msg_namelen);
    return segment_read_record(socket, message, flags);
}

static ssize_t udp_write(open_file_t *file, const struct msghdr *message, int flags)
{
    static const segment_kind_t datagram = {"datagram", datagram_arrives, NULL};
    socket_t *socket = socket_of(file);
    socket_endpoint_t source = socket->local, target = socket->remote;
    size_t size = message_size(message);
    int error = 0;
    if (flags & MSG_MORE)
        rank_refuse("sends a datagram in parts");
    if (message->msg_name)
        error = ports_route(socket, message->msg_name, message->msg_namelen, &source, &target);
    else if (socket->state != SOCKET_CONNECTED)
        error = -EDESTADDRREQ;
    if (error || (error = socket_take_error(socket)))
        return error;
    if (!target.port)
        return -EINVAL;
    if (size > LARGEST_DATAGRAM)
        return -EMSGSIZE;
    if (socket->write_shut)
        return -EPIPE;
    segment_t *segment = segment_new(&datagram, socket, message, size);
    segment->source = source;
    segment->target = target;
    ports_send(segment);
    /* Nothing else stops a loop that only sends, so that its datagrams can arrive. */
    rank_thread_charge(current_thread);
    return (ssize_t)size;
}

static int udp_connect(socket_t *socket, const struct sockaddr *address, socklen_t size)
{
    if (address->sa_family == AF_UNSPEC) {
        socket->state = SOCKET_UNCONNECTED;
        socket->local.address = socket->bound_address;
        return 0;
    }
    int error = ports_route(socket, address, size, &socket->local, &socket->remote);
    if (!error)
        socket->state = SOCKET_CONNECTED;
    return error;
}

static int udp_shutdown(socket_t *socket, bool reading, bool writing)
{
    socket->read_shut |= reading;
    socket->write_shut |= writing;
    return socket->state == SOCKET_CONNECTED ? 0 : -ENOTCONN;
}

static void udp_close(open_file_t *file)
{
    ports_release(socket_of(file));
    socket_close(socket_of(file));
}

const protocol_t udp_protocol = {
    .file = {"a UDP socket", S_IFSOCK, udp_poll, udp_read, udp_write, socket_ioctl, udp_close},
    .family = AF_INET,
    .number = IPPROTO_UDP,
    .buffer_size = SOCKET_BUFFER,
    .bind = ports_bind,
    .connect = udp_connect,
    .shutdown = udp_shutdown};
