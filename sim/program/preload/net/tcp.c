/* TCP: how its connections begin and end, with the errors that Linux gives. */
#include "sim/program/preload/files/files.h"
#include "sim/program/preload/net/ports.h"
#include "sim/program/preload/net/protocols.h"
#include "sim/program/preload/net/stream.h"
#include "sim/program/preload/net/tcp_timers.h"

/* Linux lets a busy connection's buffers grow to megabytes. So does this, since each time that they
 * fill costs a turn of both ranks. */
enum { TCP_BUFFER = 2 << 20 };

static bool reset_arrives(segment_t *segment)
{
    socket_t *socket = segment->to;
    if (socket->closed)
        return false;
    if (socket->state == SOCKET_CONNECTING)
        tcp_break(socket, ECONNREFUSED);
    else if (socket->state == SOCKET_CONNECTED && !socket->tcp.peer_finished)
        tcp_break(socket, ECONNRESET);
    else if (socket->state == SOCKET_CONNECTED && !socket->write_shut)
        tcp_break(socket, EPIPE);
    return false;
}

static void resend_syn(void *argument);

static void answer_is_lost(const segment_t *segment)
{
    tcp_retry_connect(segment->to, resend_syn);
}

static const segment_kind_t reset = {"rst", reset_arrives, answer_is_lost};

static bool data_arrives(segment_t *segment)
{
    socket_t *socket = segment->to;
    if (!socket->closed && socket->state == SOCKET_CONNECTED &&
        !(socket->read_shut && socket->write_shut))
        return stream_receive(segment);
    segment_answer(&reset, socket, segment);
    if (!socket->closed && socket->state == SOCKET_CONNECTED)
        tcp_break(socket, ECONNRESET);
    return false;
}

static bool fin_arrives(segment_t *segment)
{
    socket_t *socket = segment->to;
    if (socket->state == SOCKET_CONNECTED) {
        socket->read_shut = socket->tcp.peer_finished = true;
        socket_changed(socket);
    }
    return false;
}

static const segment_kind_t data = {"data", data_arrives, tcp_note_loss},
                            fin = {"fin", fin_arrives, tcp_note_loss};

static void discard(socket_t *socket, bool resets)
{
    /* A peer that has closed too would take no notice. */
    if (socket->state == SOCKET_CONNECTED && !socket->peer->closed) {
        if (resets)
            segment_signal(&reset, socket);
        else if (!socket->write_shut)
            segment_signal(&fin, socket);
    }
    tcp_unwatch(socket);
    ports_release(socket);
    socket_close(socket);
}

static void stop_listening(socket_t *listener)
{
    for (socket_t *connection; (connection = backlog_take(listener));)
        discard(connection, true);
}

static void tcp_close(open_file_t *file)
{
    socket_t *socket = socket_of(file);
    stop_listening(socket);
    discard(socket, socket->received || (socket->linger.l_onoff && !socket->linger.l_linger));
}

static bool ack_arrives(segment_t *segment)
{
    socket_t *socket = socket_hold(segment->to), *listener = socket->tcp.listener;
    socket->tcp.listener = NULL;
    stream_connect(socket, segment->from);
    if (listener->closed || listener->state != SOCKET_LISTENING) {
        discard(socket, true);
    } else {
        tcp_watch(socket);
        backlog_add(listener, socket);
    }
    socket_drop(listener);
    return false;
}

/* Until the ACK arrives, only the client holds the listener's end. */
static bool syn_ack_arrives(segment_t *segment)
{
    static const segment_kind_t ack = {"ack", ack_arrives, NULL};
    socket_t *client = segment->to;
    if (client->closed || client->state != SOCKET_CONNECTING)
        return false;
    socket_t *server = socket_new_from(segment->from);
    server->tcp.listener = socket_hold(segment->from);
    server->local = client->remote;
    server->remote = client->local;
    stream_connect(client, server);
    socket_drop(server);
    tcp_watch(client);
    segment_signal(&ack, client);
    socket_changed(client);
    return false;
}

static void syn_is_lost(const segment_t *segment)
{
    tcp_retry_connect(segment->from, resend_syn);
}

static bool syn_arrives(segment_t *segment)
{
    static const segment_kind_t syn_ack = {"syn-ack", syn_ack_arrives, answer_is_lost};
    socket_t *listener = ports_find(segment);
    if (!listener)
        segment_answer(&reset, NULL, segment);
    else if (backlog_is_full(listener))
        syn_is_lost(segment);
    else
        segment_answer(&syn_ack, listener, segment);
    return false;
}

static void send_syn(socket_t *socket)
{
    static const segment_kind_t syn = {"syn", syn_arrives, syn_is_lost};
    ports_send(segment_new(&syn, socket, NULL, 0));
}

static void resend_syn(void *argument)
{
    socket_t *socket = argument;
    socket->tcp.timer = NULL;
    send_syn(socket);
}

static int begin_connect(socket_t *socket, const struct sockaddr *address, socklen_t size)
{
    int error = ports_route(socket, address, size, &socket->local, &socket->remote);
    if (error)
        return error;
    /* Connections to different places may share a port, so a node never runs out of them. */
    if (!socket->chose_port)
        ports_release(socket);
    socket->state = SOCKET_CONNECTING;
    socket->tcp.connect_pending = true;
    socket->tcp.retries = 0;
    send_syn(socket);
    return 0;
}

/* A socket whose attempt has failed may try again. */
static int end_connect(socket_t *socket)
{
    socket->tcp.connect_pending = false;
    if (socket->peer)
        return 0;
    int error = socket_take_error(socket);
    socket->state = SOCKET_UNCONNECTED;
    socket->local =
        (socket_endpoint_t){socket->bound_address, socket->has_port ? socket->local.port : 0};
    socket->read_shut = socket->write_shut = false;
    return error ? error : -ECONNABORTED;
}

static int tcp_connect(socket_t *socket, const struct sockaddr *address, socklen_t size)
{
    bool is_new = socket->state == SOCKET_UNCONNECTED;
    int error = is_new ? begin_connect(socket, address, size) : 0;
    if (error)
        return error;
    if (!socket->tcp.connect_pending)
        return -EISCONN;
    error = open_file_await(&socket->file, POLLOUT);
    if (error == -EAGAIN)
        return is_new ? -EINPROGRESS : -EALREADY;
    return error ? error : end_connect(socket);
}

static int tcp_shutdown(socket_t *socket, bool reading, bool writing)
{
    if (socket->state == SOCKET_LISTENING) {
        if (reading) {
            stop_listening(socket);
            socket->state = SOCKET_UNCONNECTED;
        }
        return 0;
    }
    if (socket->state == SOCKET_CONNECTING) {
        tcp_break(socket, ECONNRESET);
        return 0;
    }
    if (!socket_is_connected(socket))
        return -ENOTCONN;
    if (writing && !socket->write_shut)
        segment_signal(&fin, socket);
    socket->read_shut |= reading;
    socket->write_shut |= writing;
    return 0;
}

static ssize_t tcp_read(open_file_t *file, struct msghdr *message, int flags)
{
    socket_t *socket = socket_of(file);
    message->msg_namelen = 0;
    if (socket->received)
        return stream_read(socket, message, flags);
    if (socket->state == SOCKET_UNCONNECTED || socket->state == SOCKET_LISTENING)
        return -ENOTCONN;
    if (socket->tcp.peer_finished || !message_size(message))
        return 0;
    return socket->read_shut ? socket_take_error(socket) : -EAGAIN;
}

static ssize_t tcp_write(open_file_t *file, const struct msghdr *message, int flags)
{
    socket_t *socket = socket_of(file);
    if (socket->error)
        return socket_take_error(socket);
    if (socket->state == SOCKET_CONNECTING)
        return -EAGAIN;
    if (socket->state != SOCKET_CONNECTED || socket->write_shut)
        return -EPIPE;
    return stream_write(socket, &data, message);
}

const protocol_t tcp_protocol = {
    .file = {"a TCP socket", S_IFSOCK, stream_poll, tcp_read, tcp_write, socket_ioctl, tcp_close},
    .family = AF_INET,
    .number = IPPROTO_TCP,
    .buffer_size = TCP_BUFFER,
    .bind = ports_bind,
    .connect = tcp_connect,
    .listen = ports_claim,
    .shutdown = tcp_shutdown};
