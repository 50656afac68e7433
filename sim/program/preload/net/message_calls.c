/* The calls that send and receive. All come to sendmsg and recvmsg. */
#include "sim/program/preload/files/files.h"
#include "sim/program/preload/net/socket.h"

STAND_IN ssize_t sendmsg(int descriptor, const struct msghdr *message, int flags)
{
    FOR_SOCKET(sendmsg, descriptor, message, flags);
    if (flags & MSG_OOB)
        rank_refuse("sends urgent data");
    if (message->msg_controllen)
        rank_refuse("sends descriptors or other ancillary data");
    if (message->msg_iovlen > IOV_MAX)
        return fail_with(EMSGSIZE);
    if (flags & MSG_FASTOPEN)
        return fail_with(EOPNOTSUPP);
    if (socket->type != SOCK_STREAM)
        flags |= MSG_NOSIGNAL;
    return open_file_write(&socket->file, message, flags);
}

STAND_IN ssize_t recvmsg(int descriptor, struct msghdr *message, int flags)
{
    FOR_SOCKET(recvmsg, descriptor, message, flags);
    if (message->msg_iovlen > IOV_MAX)
        return fail_with(EMSGSIZE);
    /* Neither kind of data ever comes. */
    if (flags & (MSG_OOB | MSG_ERRQUEUE))
        return fail_with(flags & MSG_OOB ? EINVAL : EAGAIN);
    if (socket->type != SOCK_STREAM)
        flags &= ~MSG_WAITALL;
    message->msg_flags = 0;
    ssize_t size = open_file_read(&socket->file, message, flags);
    if (size >= 0)
        message->msg_controllen = 0;
    return size;
}

STAND_IN ssize_t sendto(int descriptor, const void *data, size_t size, int flags,
                        __CONST_SOCKADDR_ARG address, socklen_t address_size)
{
    FOR_RANK(sendto, descriptor, data, size, flags, address, address_size);
    struct msghdr message = {.msg_name = (void *)address.__sockaddr__,
                             .msg_namelen = address_size,
                             .msg_iov = &(struct iovec){(void *)data, size},
                             .msg_iovlen = 1};
    return sendmsg(descriptor, &message, flags);
}

STAND_IN ssize_t recvfrom(int descriptor, void *data, size_t size, int flags,
                          __SOCKADDR_ARG address, socklen_t *address_size)
{
    FOR_RANK(recvfrom, descriptor, data, size, flags, address, address_size);
    bool has_address = address.__sockaddr__ && address_size;
    struct msghdr message = {.msg_name = address.__sockaddr__,
                             .msg_namelen = has_address ? *address_size : 0,
                             .msg_iov = &(struct iovec){data, size},
                             .msg_iovlen = 1};
    ssize_t received = recvmsg(descriptor, &message, flags);
    if (received >= 0 && has_address)
        *address_size = message.msg_namelen;
    return received;
}

STAND_IN ssize_t send(int descriptor, const void *data, size_t size, int flags)
{
    FOR_RANK(send, descriptor, data, size, flags);
    return sendto(descriptor, data, size, flags, NULL, 0);
}

STAND_IN ssize_t recv(int descriptor, void *data, size_t size, int flags)
{
    FOR_RANK(recv, descriptor, data, size, flags);
    return recvfrom(descriptor, data, size, flags, NULL, NULL);
}

STAND_IN ssize_t __recvfrom_chk(int descriptor, void *data, size_t size, size_t room, int flags,
                                __SOCKADDR_ARG address, socklen_t *address_size)
{
    INTERCEPT(intercept, "recvfrom");
    if (size > room)
        __chk_fail();
    return recvfrom(descriptor, data, size, flags, address, address_size);
}

STAND_IN ssize_t __recv_chk(int descriptor, void *data, size_t size, size_t room, int flags)
{
    INTERCEPT(intercept, "recv");
    return __recvfrom_chk(descriptor, data, size, room, flags, NULL, NULL);
}

STAND_IN int sendmmsg(int descriptor, struct mmsghdr *messages, unsigned count, int flags)
{
    FOR_RANK(sendmmsg, descriptor, messages, count, flags);
    for (unsigned i = 0; i < count; i++) {
        ssize_t size = sendmsg(descriptor, &messages[i].msg_hdr, flags);
        if (size < 0)
            return i ? (int)i : -1;
        messages[i].msg_len = (unsigned)size;
    }
    return (int)count;
}

/* As on Linux, the timeout is looked at only after each message. */
STAND_IN int recvmmsg(int descriptor, struct mmsghdr *messages, unsigned count, int flags,
                      struct timespec *timeout)
{
    FOR_RANK(recvmmsg, descriptor, messages, count, flags, timeout);
    vtime_t deadline = time_after(timeout);
    for (unsigned i = 0; i < count; i++) {
        ssize_t size = recvmsg(descriptor, &messages[i].msg_hdr, flags);
        if (size < 0)
            return i ? (int)i : -1;
        messages[i].msg_len = (unsigned)size;
        if (virtual_now() >= deadline)
            return (int)i + 1;
        if (flags & MSG_WAITFORONE)
            flags |= MSG_DONTWAIT;
    }
    return (int)count;
}

SYSTEM_CALL(sendmsg, sendmsg(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2)));
SYSTEM_CALL(recvmsg, recvmsg(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2)));
SYSTEM_CALL(sendto, sendto(INT_ARGUMENT(0), word[1], (size_t)word[2], INT_ARGUMENT(3),
                           (struct sockaddr *)word[4], INT_ARGUMENT(5)));
SYSTEM_CALL(recvfrom, recvfrom(INT_ARGUMENT(0), word[1], (size_t)word[2], INT_ARGUMENT(3),
                               (struct sockaddr *)word[4], word[5]));
SYSTEM_CALL(sendmmsg, sendmmsg(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), INT_ARGUMENT(3)));
SYSTEM_CALL(recvmmsg,
            recvmmsg(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), INT_ARGUMENT(3), word[4]));
