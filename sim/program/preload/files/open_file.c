/* Waiting for a virtual file, and reading and writing one of any kind. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/parking.h"
#include "sim/program/preload/rank_thread.h"

#include <pthread.h>
#include <signal.h>
#include <sys/param.h>

size_t message_size(const struct msghdr *message)
{
    size_t size = 0;
    for (size_t i = 0; i < message->msg_iovlen; i++)
        size += message->msg_iov[i].iov_len;
    return size;
}

size_t message_fill(const struct msghdr *message, size_t offset, const void *data, size_t size)
{
    size_t done = 0;
    for (size_t i = 0; i < message->msg_iovlen && done < size; i++) {
        struct iovec room = message->msg_iov[i];
        size_t skipped = MIN(offset, room.iov_len), part = MIN(room.iov_len - skipped, size - done);
        if (part)
            memcpy((char *)room.iov_base + skipped, (const char *)data + done, part);
        offset -= skipped;
        done += part;
    }
    return done;
}

size_t message_copy(const struct msghdr *message, void *data, size_t size)
{
    size_t done = 0;
    for (size_t i = 0; i < message->msg_iovlen && done < size; i++) {
        size_t part = MIN(message->msg_iov[i].iov_len, size - done);
        if (part)
            memcpy((char *)data + done, message->msg_iov[i].iov_base, part);
        done += part;
    }
    return done;
}

/* What follows the first `done` bytes, which must be something. If that begins inside a part, it is
 * only the rest of that part, which is kept in `partial`. */
static struct msghdr message_after(const struct msghdr *message, size_t done, struct iovec *partial)
{
    struct msghdr rest = {.msg_iov = message->msg_iov, .msg_iovlen = message->msg_iovlen};
    for (; done >= rest.msg_iov->iov_len; rest.msg_iov++, rest.msg_iovlen--)
        done -= rest.msg_iov->iov_len;
    if (!done)
        return rest;
    *partial = (struct iovec){(char *)rest.msg_iov->iov_base + done, rest.msg_iov->iov_len - done};
    return (struct msghdr){.msg_iov = partial, .msg_iovlen = 1};
}

short open_file_events(const open_file_t *file, short events)
{
    int holding = file->kind->poll(file);
    holding |= (holding & POLLIN ? POLLRDNORM : 0) | (holding & POLLOUT ? POLLWRNORM : 0);
    return (short)(holding & (events | POLLERR | POLLHUP));
}

int files_wait(const void *address, vtime_t deadline, bool restarts)
{
    if (deadline <= virtual_now())
        return -EAGAIN;
    thread_data_t *data = rank_thread_data(current_thread);
    data->signal_effect = restarts ? SIGNAL_INTERRUPTS_UNLESS_RESTARTED : SIGNAL_INTERRUPTS;
    wait_end_t end = rank_thread_wait(current_thread, address, deadline);
    data->signal_effect = SIGNAL_ENDS_SLEEP;
    return end == WAIT_INTERRUPTED ? -EINTR : 0;
}

/* Until it may have changed. */
static int await_change(open_file_t *file, short events, vtime_t deadline)
{
    pthread_testcancel();
    file->awaited = (short)(file->awaited | events);
    file->references++;
    int result = files_wait(file, deadline, deadline == VTIME_FOREVER);
    bool is_open = open_file_drop(file);
    pthread_testcancel();
    return is_open ? result : -EBADF;
}

static vtime_t deadline_for(const open_file_t *file, short events)
{
    vtime_t timeout = events == POLLIN ? file->read_timeout : file->write_timeout;
    return timeout ? virtual_now() + timeout : VTIME_FOREVER;
}

int open_file_await(open_file_t *file, short events)
{
    vtime_t deadline = deadline_for(file, events);
    int result = 0;
    while (!result && !open_file_events(file, events))
        result = file->flags & O_NONBLOCK ? -EAGAIN : await_change(file, events, deadline);
    return result;
}

/* One call of the kind's, after any waits. `events` is POLLIN to read, and POLLOUT to write. */
static ssize_t transfer_some(open_file_t *file, short events, struct msghdr *message, int flags,
                             vtime_t deadline)
{
    for (;;) {
        ssize_t result = events == POLLIN ? file->kind->read(file, message, flags)
                                          : file->kind->write(file, message, flags);
        if (result != -EAGAIN || flags & MSG_DONTWAIT || file->flags & O_NONBLOCK)
            return result;
        if ((result = await_change(file, events, deadline)) < 0)
            return result;
    }
}

static ssize_t transfer(open_file_t *file, short events, struct msghdr *message, int flags,
                        bool whole)
{
    vtime_t deadline = deadline_for(file, events);
    /* A loop that prints while it polls gets no further for that. */
    bool is_standard = file->kind == &standard_stream_kind;
    ssize_t last = transfer_some(file, events, message, flags, deadline), done = last;
    for (size_t size = whole ? message_size(message) : 0; last > 0 && (size_t)done < size;) {
        struct iovec partial;
        struct msghdr rest = message_after(message, (size_t)done, &partial);
        last = transfer_some(file, events, &rest, flags, deadline);
        done += MAX(last, 0);
    }
    if (done == -EAGAIN)
        parking_note_empty_poll(current_thread);
    else if (done > 0 && !is_standard)
        parking_note_activity(current_thread->rank);
    return done;
}

ssize_t open_file_read(open_file_t *file, struct msghdr *message, int flags)
{
    if ((file->flags & O_ACCMODE) == O_WRONLY)
        return fail_with(EBADF);
    if (!file->kind->read)
        return fail_with(EINVAL);
    bool whole = (flags & (MSG_WAITALL | MSG_PEEK)) == MSG_WAITALL;
    return result_of(transfer(file, POLLIN, message, flags, whole));
}

ssize_t open_file_write(open_file_t *file, const struct msghdr *message, int flags)
{
    if ((file->flags & O_ACCMODE) == O_RDONLY)
        return fail_with(EBADF);
    if (!file->kind->write)
        return fail_with(EINVAL);
    struct msghdr copy = *message;
    /* A file without a type is a counter, which takes one number at a time. */
    ssize_t result = transfer(file, POLLOUT, &copy, flags, file->kind->type != 0);
    if (result == -EPIPE && !(flags & MSG_NOSIGNAL))
        raise(SIGPIPE);
    return result_of(result);
}

void open_file_free(open_file_t *file)
{
    free(file);
}
