/* The calls that make sockets, name them and connect them. */
#include "sim/program/preload/files/files.h"
#include "sim/program/preload/net/protocols.h"
#include "sim/program/preload/net/stream.h"
#include "sim/program/preload/node/outside.h"
#include "sim/program/preload/parking.h"

#include <sys/ioctl.h>
#include <sys/param.h>

enum { CREATION_FLAGS = SOCK_NONBLOCK | SOCK_CLOEXEC };

/* 0, or the negative errno of a machine that has only these, and whose users are not root. */
static int find_protocol(int family, int type, int number, const protocol_t **protocol)
{
    if (type <= 0 || type > SOCK_PACKET)
        return -EINVAL;
    if (family == AF_UNIX) {
        *protocol = &unix_protocol;
        if (number && number != PF_UNIX)
            return -EPROTONOSUPPORT;
        return type == SOCK_STREAM || type == SOCK_DGRAM || type == SOCK_SEQPACKET
                   ? 0
                   : -ESOCKTNOSUPPORT;
    }
    if (family != AF_INET)
        return -EAFNOSUPPORT;
    if (type != SOCK_STREAM && type != SOCK_DGRAM)
        return type == SOCK_RAW ? -EPERM : -ESOCKTNOSUPPORT;
    *protocol = type == SOCK_STREAM ? &tcp_protocol : &udp_protocol;
    return !number || number == (*protocol)->number ? 0 : -EPROTONOSUPPORT;
}

/* As descriptor_add. */
static int add_socket(socket_t *socket, int flags)
{
    socket->file.rank = current_thread->rank;
    socket->file.flags = O_RDWR | (flags & SOCK_NONBLOCK ? O_NONBLOCK : 0);
    return descriptor_add(&socket->file, flags & SOCK_CLOEXEC);
}

static int open_socket(int family, int type, int number)
{
    const protocol_t *protocol;
    int plain_type = type & ~CREATION_FLAGS,
        error = find_protocol(family, plain_type, number, &protocol);
    if (error)
        return fail_with(-error);
    return add_socket(socket_new(protocol, plain_type, current_thread->rank->process), type);
}

STAND_IN int socket(int family, int type, int number)
{
    FOR_RANK(socket, family, type, number);
    outside_open(USE_WRITE);
    return open_socket(family, type, number);
}

STAND_IN int socketpair(int family, int type, int number, int descriptors[2])
{
    FOR_RANK(socketpair, family, type, number, descriptors);
    if (family == AF_INET)
        return fail_with(EOPNOTSUPP);
    int first = open_socket(family, type, number);
    if (first < 0)
        return -1;
    int second = open_socket(family, type, number);
    if (second < 0) {
        descriptor_close(first);
        return -1;
    }
    stream_connect(socket_at(first), socket_at(second));
    stream_connect(socket_at(second), socket_at(first));
    descriptors[0] = first;
    descriptors[1] = second;
    return 0;
}

static int check_address(const struct sockaddr *address, socklen_t size)
{
    if (size < sizeof(sa_family_t) || size > sizeof(struct sockaddr_storage))
        return -EINVAL;
    return address ? 0 : -EFAULT;
}

STAND_IN int bind(int descriptor, __CONST_SOCKADDR_ARG address, socklen_t size)
{
    FOR_SOCKET(bind, descriptor, address, size);
    int error = check_address(address.__sockaddr__, size);
    if (!error)
        error = socket_protocol(socket)->bind(socket, address.__sockaddr__, size);
    return (int)result_of(error);
}

STAND_IN int connect(int descriptor, __CONST_SOCKADDR_ARG address, socklen_t size)
{
    FOR_SOCKET(connect, descriptor, address, size);
    int error = check_address(address.__sockaddr__, size);
    if (!error)
        error = socket_protocol(socket)->connect(socket, address.__sockaddr__, size);
    /* A program may call it again and again, until the peer is there. */
    if (error && error != -EINPROGRESS)
        parking_note_empty_poll(self);
    return (int)result_of(error);
}

STAND_IN int listen(int descriptor, int backlog)
{
    FOR_SOCKET(listen, descriptor, backlog);
    if (!socket_protocol(socket)->listen)
        return fail_with(EOPNOTSUPP);
    if (socket->state != SOCKET_UNCONNECTED && socket->state != SOCKET_LISTENING)
        return fail_with(EINVAL);
    int error = socket_protocol(socket)->listen(socket);
    if (error)
        return fail_with(-error);
    socket->state = SOCKET_LISTENING;
    socket->backlog_limit = MIN((uint32_t)backlog, SOMAXCONN);
    return 0;
}

static int await_connection(socket_t *listener)
{
    if (listener->type == SOCK_DGRAM)
        return -EOPNOTSUPP;
    if (listener->state != SOCKET_LISTENING)
        return -EINVAL;
    int error = open_file_await(&listener->file, POLLIN);
    if (error == -EAGAIN)
        parking_note_empty_poll(current_thread);
    if (error)
        return error;
    /* Another thread may have shut it down. */
    return listener->backlog ? 0 : -EINVAL;
}

STAND_IN int accept4(int descriptor, __SOCKADDR_ARG address, socklen_t *size, int flags)
{
    FOR_SOCKET(accept4, descriptor, address, size, flags);
    int error = flags & ~CREATION_FLAGS ? -EINVAL : await_connection(socket);
    if (error)
        return fail_with(-error);
    /* Without a descriptor for it, the connection goes on waiting. */
    if (descriptor_find_free(0) < 0)
        return -1;
    socket_t *connection = backlog_take(socket);
    socket_give_address(connection, true, address.__sockaddr__, size);
    parking_note_activity(self->rank);
    return add_socket(connection, flags);
}

STAND_IN int accept(int descriptor, __SOCKADDR_ARG address, socklen_t *size)
{
    FOR_RANK(accept, descriptor, address, size);
    return accept4(descriptor, address, size, 0);
}

STAND_IN int shutdown(int descriptor, int how)
{
    FOR_SOCKET(shutdown, descriptor, how);
    if (how != SHUT_RD && how != SHUT_WR && how != SHUT_RDWR)
        return fail_with(EINVAL);
    int error = socket_protocol(socket)->shutdown(socket, how != SHUT_WR, how != SHUT_RD);
    socket_changed(socket);
    return (int)result_of(error);
}

static int give_address(const socket_t *socket, bool of_peer, void *address, socklen_t *size)
{
    if (of_peer && !socket_is_connected(socket))
        return fail_with(ENOTCONN);
    if (!address || !size)
        return fail_with(EFAULT);
    socket_give_address(socket, of_peer, address, size);
    return 0;
}

STAND_IN int getsockname(int descriptor, __SOCKADDR_ARG address, socklen_t *size)
{
    FOR_SOCKET(getsockname, descriptor, address, size);
    return give_address(socket, false, address.__sockaddr__, size);
}

STAND_IN int getpeername(int descriptor, __SOCKADDR_ARG address, socklen_t *size)
{
    FOR_SOCKET(getpeername, descriptor, address, size);
    return give_address(socket, true, address.__sockaddr__, size);
}

STAND_IN int sockatmark(int descriptor)
{
    int at_mark;
    return ioctl(descriptor, SIOCATMARK, &at_mark) == 0 ? at_mark : -1;
}

#define ADDRESS_ARGUMENT(n) ((struct sockaddr *)word[n])

SYSTEM_CALL(socket, socket(INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2)));
SYSTEM_CALL(socketpair, socketpair(INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2), word[3]));
SYSTEM_CALL(bind, bind(INT_ARGUMENT(0), ADDRESS_ARGUMENT(1), INT_ARGUMENT(2)));
SYSTEM_CALL(connect, connect(INT_ARGUMENT(0), ADDRESS_ARGUMENT(1), INT_ARGUMENT(2)));
SYSTEM_CALL(listen, listen(INT_ARGUMENT(0), INT_ARGUMENT(1)));
SYSTEM_CALL(accept, accept(INT_ARGUMENT(0), ADDRESS_ARGUMENT(1), word[2]));
SYSTEM_CALL(accept4, accept4(INT_ARGUMENT(0), ADDRESS_ARGUMENT(1), word[2], INT_ARGUMENT(3)));
SYSTEM_CALL(shutdown, shutdown(INT_ARGUMENT(0), INT_ARGUMENT(1)));
SYSTEM_CALL(getsockname, getsockname(INT_ARGUMENT(0), ADDRESS_ARGUMENT(1), word[2]));
SYSTEM_CALL(getpeername, getpeername(INT_ARGUMENT(0), ADDRESS_ARGUMENT(1), word[2]));
