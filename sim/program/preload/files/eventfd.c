/* Event counters, as eventfd makes them. */
#include "sim/program/preload/files/files.h"

#include <sys/eventfd.h>

#define LARGEST_COUNT (UINT64_MAX - 1)

typedef struct {
    open_file_t file;
    uint64_t count;
    bool is_semaphore;
} event_counter_t;

static short poll_counter(const open_file_t *file)
{
    uint64_t count = ((const event_counter_t *)file)->count;
    return (short)((count ? POLLIN : 0) | (count < LARGEST_COUNT ? POLLOUT : 0));
}

static ssize_t read_counter(open_file_t *file, struct msghdr *message, int flags)
{
    event_counter_t *counter = (event_counter_t *)file;
    uint64_t taken = counter->is_semaphore ? 1 : counter->count;
    if (message_size(message) < sizeof(taken))
        return -EINVAL;
    if (!counter->count)
        return -EAGAIN;
    counter->count -= taken;
    open_file_changed(file);
    return (ssize_t)message_fill(message, 0, &taken, sizeof(taken));
}

static ssize_t write_counter(open_file_t *file, const struct msghdr *message, int flags)
{
    event_counter_t *counter = (event_counter_t *)file;
    uint64_t added = 0;
    if (message_copy(message, &added, sizeof(added)) < sizeof(added) || added > LARGEST_COUNT)
        return -EINVAL;
    if (added > LARGEST_COUNT - counter->count)
        return -EAGAIN;
    counter->count += added;
    open_file_changed(file);
    return sizeof(added);
}

STAND_IN int eventfd(unsigned count, int flags)
{
    static const open_file_kind_t kind = {.name = "an eventfd",
                                          .poll = poll_counter,
                                          .read = read_counter,
                                          .write = write_counter,
                                          .close = open_file_free};
    FOR_RANK(eventfd, count, flags);
    if (flags & ~(EFD_CLOEXEC | EFD_NONBLOCK | EFD_SEMAPHORE))
        return fail_with(EINVAL);
    event_counter_t *counter = NEW(event_counter_t);
    *counter = (event_counter_t){
        {.kind = &kind, .rank = self->rank, .flags = O_RDWR | (flags & EFD_NONBLOCK)},
        count,
        flags & EFD_SEMAPHORE};
    return descriptor_add(&counter->file, flags & EFD_CLOEXEC);
}

STAND_IN int eventfd_read(int descriptor, eventfd_t *value)
{
    FOR_RANK(eventfd_read, descriptor, value);
    return read(descriptor, value, sizeof(*value)) == sizeof(*value) ? 0 : -1;
}

STAND_IN int eventfd_write(int descriptor, eventfd_t value)
{
    FOR_RANK(eventfd_write, descriptor, value);
    return write(descriptor, &value, sizeof(value)) == sizeof(value) ? 0 : -1;
}

SYSTEM_CALL(eventfd2, eventfd((unsigned)INT_ARGUMENT(0), INT_ARGUMENT(1)));
#ifdef SYS_eventfd
SYSTEM_CALL(eventfd, eventfd((unsigned)INT_ARGUMENT(0), 0));
#endif
