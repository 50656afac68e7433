/* Descriptors. A wait for a pipe is a loop that polls on virtual time, since only another thread
 * can be at its other end. A wait for a socket depends on the real world, and is refused. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/output.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

enum { POLL_INTERVAL = 1000 }; /* microseconds */

static bool is_output(int descriptor)
{
    return descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO;
}

static void refuse_socket(rank_thread_t *self, int descriptor)
{
    struct stat file;
    if (fstat(descriptor, &file) == 0 && S_ISSOCK(file.st_mode))
        rank_refuse(mem_format("makes a blocking %s on a socket", self->in_call.name));
}

/* False if the wait is over: at its deadline, or with errno set by a signal. */
static bool wait_a_little(rank_thread_t *self, vtime_t deadline, int *result)
{
    vtime_t next = virtual_now() + POLL_INTERVAL;
    if (deadline <= virtual_now()) {
        rank_thread_charge(self);
        return false;
    }
    if (cancellable_wait(self, NULL, next < deadline ? next : deadline) == WAIT_INTERRUPTED)
        *result = fail_with(EINTR);
    return !*result;
}

static void await_ready(rank_thread_t *self, int descriptor, short events, int flags)
{
    while (!(flags & MSG_DONTWAIT) &&
           REAL(poll)(&(struct pollfd){descriptor, events, 0}, 1, 0) == 0 &&
           !(fcntl(descriptor, F_GETFL) & O_NONBLOCK)) {
        refuse_socket(self, descriptor);
        wait_a_little(self, VTIME_FOREVER, &(int){0});
    }
}

STAND_IN ssize_t read(int descriptor, void *data, size_t size)
{
    FOR_RANK(read, descriptor, data, size);
    if (descriptor == STDIN_FILENO)
        return output_read(data, size);
    await_ready(self, descriptor, POLLIN, 0);
    return REAL(read)(descriptor, data, size);
}

STAND_IN ssize_t write(int descriptor, const void *data, size_t size)
{
    FOR_RANK(write, descriptor, data, size);
    if (is_output(descriptor))
        return output_write(descriptor, data, size);
    await_ready(self, descriptor, POLLOUT, 0);
    return REAL(write)(descriptor, data, size);
}

STAND_IN ssize_t writev(int descriptor, const struct iovec *parts, int count)
{
    ssize_t size = 0;
    if (!current_thread || !is_output(descriptor))
        return REAL(writev)(descriptor, parts, count);
    for (int i = 0; i < count; i++)
        size += output_write(descriptor, parts[i].iov_base, parts[i].iov_len);
    return size;
}

STAND_IN int vdprintf(int descriptor, const char *format, va_list arguments)
{
    if (!current_thread || !is_output(descriptor))
        return REAL(vdprintf)(descriptor, format, arguments);
    return vfprintf(descriptor == STDOUT_FILENO ? stdout : stderr, format, arguments);
}

STAND_IN int dprintf(int descriptor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int size = vdprintf(descriptor, format, arguments);
    va_end(arguments);
    return size;
}

STAND_IN int close(int descriptor)
{
    return current_thread && descriptor >= 0 && descriptor <= STDERR_FILENO
               ? 0
               : REAL(close)(descriptor);
}

STAND_IN int dup2(int from, int to)
{
    FOR_RANK(dup2, from, to);
    if (to <= STDERR_FILENO)
        rank_refuse("redirects a standard stream");
    return REAL(dup2)(from, to);
}

#define RECEIVES(type, name, flags, arguments, ...)                                                \
    STAND_IN type name(int descriptor, __VA_ARGS__)                                                \
    {                                                                                              \
        INTERCEPT(intercept, #name);                                                               \
        if (intercept.thread)                                                                      \
            await_ready(intercept.thread, descriptor, POLLIN, flags);                              \
        return REAL(name) arguments;                                                               \
    }

RECEIVES(ssize_t, recv, flags, (descriptor, data, size, flags), void *data, size_t size, int flags)
RECEIVES(ssize_t, recvfrom, flags, (descriptor, data, size, flags, address, length), void *data,
         size_t size, int flags, __SOCKADDR_ARG address, socklen_t *length)
RECEIVES(ssize_t, recvmsg, flags, (descriptor, message, flags), struct msghdr *message, int flags)
RECEIVES(int, accept, 0, (descriptor, address, length), __SOCKADDR_ARG address, socklen_t *length)
RECEIVES(int, accept4, 0, (descriptor, address, length, flags), __SOCKADDR_ARG address,
         socklen_t *length, int flags)

static vtime_t after_milliseconds(int time)
{
    return time < 0 ? VTIME_FOREVER : virtual_now() + (vtime_t)time * 1000;
}

STAND_IN int poll(struct pollfd *descriptors, nfds_t count, int timeout)
{
    FOR_RANK(poll, descriptors, count, timeout);
    vtime_t deadline = after_milliseconds(timeout);
    int ready;
    if (!count)
        return cancellable_wait(self, NULL, deadline) == WAIT_INTERRUPTED ? fail_with(EINTR) : 0;
    do {
        ready = REAL(poll)(descriptors, count, 0);
        for (nfds_t i = 0; !ready && timeout && i < count; i++)
            refuse_socket(self, descriptors[i].fd);
    } while (!ready && wait_a_little(self, deadline, &ready));
    return ready;
}

STAND_IN int select(int count, fd_set *reading, fd_set *writing, fd_set *failing,
                    struct timeval *timeout)
{
    FOR_RANK(select, count, reading, writing, failing, timeout);
    vtime_t deadline =
        time_after(timeout ? &(struct timespec){timeout->tv_sec, timeout->tv_usec * 1000} : NULL);
    fd_set *sets[] = {reading, writing, failing}, asked[COUNT_OF(sets)] = {0};
    int ready;
    if (!count)
        return cancellable_wait(self, NULL, deadline) == WAIT_INTERRUPTED ? fail_with(EINTR) : 0;
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        if (sets[i])
            asked[i] = *sets[i];
    do {
        for (size_t i = 0; i < COUNT_OF(sets); i++)
            if (sets[i])
                *sets[i] = asked[i];
        ready = REAL(select)(count, reading, writing, failing, &(struct timeval){0});
        for (int i = 0; !ready && deadline > virtual_now() && i < count; i++)
            if (FD_ISSET(i, &asked[0]) || FD_ISSET(i, &asked[1]))
                refuse_socket(self, i);
    } while (!ready && wait_a_little(self, deadline, &ready));
    return ready;
}

STAND_IN int epoll_wait(int descriptor, struct epoll_event *events, int count, int timeout)
{
    FOR_RANK(epoll_wait, descriptor, events, count, timeout);
    int ready = REAL(epoll_wait)(descriptor, events, count, 0);
    if (!ready && timeout)
        rank_refuse("blocks in epoll_wait");
    rank_thread_charge(self);
    return ready;
}
