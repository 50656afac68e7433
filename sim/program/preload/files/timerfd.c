/* Timers that are read as files, on virtual time. Expiries are counted when they are asked for, so
 * a periodic timer that nobody reads keeps no run going. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/libc/clock.h"

#include <sys/timerfd.h>

typedef struct {
    open_file_t file;
    vtime_t due; /* of the first expiry that has not been read; VTIME_FOREVER if it is unset */
    vtime_t interval;
    event_t *event; /* or NULL */
} timer_file_t;

static uint64_t expiries(const timer_file_t *timer)
{
    if (virtual_now() < timer->due)
        return 0;
    return timer->interval ? 1 + (virtual_now() - timer->due) / timer->interval : 1;
}

static vtime_t next_due(const timer_file_t *timer)
{
    uint64_t count = expiries(timer);
    return count && !timer->interval ? VTIME_FOREVER : timer->due + count * timer->interval;
}

static void forget_event(void *timer)
{
    ((timer_file_t *)timer)->event = NULL;
}

static void expire(void *timer)
{
    forget_event(timer);
    open_file_changed(timer);
}

static void set_due(timer_file_t *timer, vtime_t due)
{
    engine_cancel(timer->event);
    timer->event = NULL;
    timer->due = due;
    if (due <= virtual_now())
        open_file_changed(&timer->file);
    else if (due != VTIME_FOREVER)
        timer->event = engine_after(the_world->engine, world_driver(the_world), due - virtual_now(),
                                    expire, forget_event, timer);
}

static short poll_timer(const open_file_t *file)
{
    return expiries((const timer_file_t *)file) ? POLLIN : 0;
}

static ssize_t read_timer(open_file_t *file, struct msghdr *message, int flags)
{
    timer_file_t *timer = (timer_file_t *)file;
    uint64_t count = expiries(timer);
    if (message_size(message) < sizeof(count))
        return -EINVAL;
    if (!count)
        return -EAGAIN;
    set_due(timer, next_due(timer));
    return (ssize_t)message_fill(message, 0, &count, sizeof(count));
}

static void close_timer(open_file_t *file)
{
    engine_cancel(((timer_file_t *)file)->event);
    free(file);
}

static const open_file_kind_t timer_kind = {
    .name = "a timerfd", .poll = poll_timer, .read = read_timer, .close = close_timer};

STAND_IN int timerfd_create(clockid_t clock, int flags)
{
    FOR_RANK(timerfd_create, clock, flags);
    if (flags & ~(TFD_CLOEXEC | TFD_NONBLOCK) ||
        (clock != CLOCK_REALTIME && clock != CLOCK_MONOTONIC && clock != CLOCK_BOOTTIME))
        return fail_with(EINVAL);
    timer_file_t *timer = NEW(timer_file_t);
    timer->file = (open_file_t){
        .kind = &timer_kind, .rank = self->rank, .flags = O_RDWR | (flags & TFD_NONBLOCK)};
    timer->due = VTIME_FOREVER;
    return descriptor_add(&timer->file, flags & TFD_CLOEXEC);
}

/* NULL with errno set if it is none. */
static timer_file_t *timer_at(int descriptor)
{
    open_file_t *file = descriptor_file(descriptor);
    if (file && file->kind == &timer_kind)
        return (timer_file_t *)file;
    errno = file ? EINVAL : EBADF;
    return NULL;
}

STAND_IN int timerfd_gettime(int descriptor, struct itimerspec *setting)
{
    FOR_RANK(timerfd_gettime, descriptor, setting);
    const timer_file_t *timer = timer_at(descriptor);
    if (!timer)
        return -1;
    vtime_t due = next_due(timer);
    *setting = (struct itimerspec){interval_of(timer->interval),
                                   interval_of(due == VTIME_FOREVER ? 0 : due - virtual_now())};
    rank_thread_charge(self);
    return 0;
}

STAND_IN int timerfd_settime(int descriptor, int flags, const struct itimerspec *setting,
                             struct itimerspec *old)
{
    FOR_RANK(timerfd_settime, descriptor, flags, setting, old);
    struct itimerspec asked = *setting;
    if (old && timerfd_gettime(descriptor, old) != 0)
        return -1;
    timer_file_t *timer = timer_at(descriptor);
    if (!timer)
        return -1;
    if (flags & ~(TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET) ||
        !interval_is_valid(&asked.it_value) || !interval_is_valid(&asked.it_interval))
        return fail_with(EINVAL);
    vtime_t period_end = time_after(&asked.it_interval), due = VTIME_FOREVER;
    timer->interval =
        period_end == VTIME_FOREVER ? 0 : period_end - time_after(&(struct timespec){0});
    if (asked.it_value.tv_sec || asked.it_value.tv_nsec)
        due = flags & TFD_TIMER_ABSTIME ? time_of_point(&asked.it_value)
                                        : time_after(&asked.it_value);
    set_due(timer, due);
    return 0;
}

SYSTEM_CALL(timerfd_create, timerfd_create(INT_ARGUMENT(0), INT_ARGUMENT(1)));
SYSTEM_CALL(timerfd_gettime, timerfd_gettime(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(timerfd_settime, timerfd_settime(INT_ARGUMENT(0), INT_ARGUMENT(1), word[2], word[3]));
