/* Clocks and sleeps, on virtual time. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/parking.h"

#include <sched.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    /* A longer wait is for ever. The calendar starts at 2020-01-01, which is above this, and the
       other clocks at 0. So a point's size tells its clock. */
    LONGEST_SECONDS = 1000000000,
    YIELD = 10, /* microseconds that sched_yield takes */
};

static vtime_t microseconds(time_t seconds, long nanoseconds)
{
    return seconds < 0 ? 0 : (vtime_t)seconds * SECOND + (vtime_t)(nanoseconds + 999) / 1000;
}

vtime_t time_of_point(const struct timespec *point)
{
    if (!point)
        return VTIME_FOREVER;
    time_t seconds =
        point->tv_sec >= LONGEST_SECONDS ? point->tv_sec - VIRTUAL_EPOCH : point->tv_sec;
    return seconds >= LONGEST_SECONDS ? VTIME_FOREVER : microseconds(seconds, point->tv_nsec);
}

vtime_t time_after(const struct timespec *interval)
{
    return !interval || interval->tv_sec >= LONGEST_SECONDS
               ? VTIME_FOREVER
               : rank_now(current_thread->rank) + microseconds(interval->tv_sec, interval->tv_nsec);
}

static struct timespec interval_of(vtime_t time)
{
    return (struct timespec){(time_t)(time / SECOND), (long)(time % SECOND * 1000)};
}

STAND_IN int clock_gettime(clockid_t clock, struct timespec *time)
{
    FOR_RANK(clock_gettime, clock, time);
    parking_note_clock_read(self);
    *time = interval_of(rank_now(self->rank));
    time->tv_sec += clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI
                        ? VIRTUAL_EPOCH
                        : 0;
    return 0;
}

STAND_IN int gettimeofday(struct timeval *time, void *zone)
{
    FOR_RANK(gettimeofday, time, zone);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    TIMESPEC_TO_TIMEVAL(time, &now);
    return 0;
}

STAND_IN int timespec_get(struct timespec *time, int base)
{
    FOR_RANK(timespec_get, time, base);
    clock_gettime(CLOCK_REALTIME, time);
    return base;
}

STAND_IN time_t time(time_t *copy)
{
    FOR_RANK(time, copy);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return copy ? *copy = now.tv_sec : now.tv_sec;
}

STAND_IN clock_t clock(void)
{
    FOR_RANK(clock);
    parking_note_clock_read(self);
    return (clock_t)rank_now(self->rank);
}

/* As clock_nanosleep. */
static int sleep_for(rank_thread_t *self, int flags, const struct timespec *time,
                     struct timespec *left, const void *caller)
{
    if (time->tv_sec < 0 || time->tv_nsec < 0 || time->tv_nsec >= 1000L * SECOND)
        return EINVAL;
    vtime_t now = rank_now(self->rank),
            deadline = flags & TIMER_ABSTIME ? time_of_point(time) : time_after(time);
    if (deadline != VTIME_FOREVER &&
        parking_takes_sleep(self, deadline > now ? deadline - now : 0, caller))
        return 0;
    if (cancellable_wait(self, NULL, deadline) != WAIT_INTERRUPTED)
        return 0;
    now = rank_now(self->rank);
    if (left && !(flags & TIMER_ABSTIME))
        *left = interval_of(deadline > now ? deadline - now : 0);
    return EINTR;
}

STAND_IN int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time,
                             struct timespec *left)
{
    FOR_RANK(clock_nanosleep, clock, flags, time, left);
    return sleep_for(self, flags, time, left, __builtin_return_address(0));
}

STAND_IN int nanosleep(const struct timespec *time, struct timespec *left)
{
    FOR_RANK(nanosleep, time, left);
    int error = sleep_for(self, 0, time, left, __builtin_return_address(0));
    return error ? fail_with(error) : 0;
}

STAND_IN int usleep(useconds_t time)
{
    FOR_RANK(usleep, time);
    struct timespec interval = interval_of(time);
    int error = sleep_for(self, 0, &interval, NULL, __builtin_return_address(0));
    return error ? fail_with(error) : 0;
}

STAND_IN unsigned sleep(unsigned seconds)
{
    FOR_RANK(sleep, seconds);
    struct timespec left = {seconds, 0};
    return nanosleep(&left, &left) == 0 ? 0 : (unsigned)left.tv_sec + (left.tv_nsec > 0);
}

STAND_IN int pause(void)
{
    FOR_RANK(pause);
    cancellable_wait(self, NULL, VTIME_FOREVER);
    return fail_with(EINTR);
}

STAND_IN int sched_yield(void)
{
    FOR_RANK(sched_yield);
    if (!parking_takes_yield(self))
        rank_thread_wait(self, NULL, virtual_now() + YIELD);
    return 0;
}
