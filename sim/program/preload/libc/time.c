/* Sleeps and deadlines, on virtual time. */
#include "sim/program/preload/libc/clock.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/parking.h"

#include <sched.h>
#include <unistd.h>

enum {
    /* A longer wait is for ever. The calendar starts at 2020-01-01, which is above this, and the
       other clocks far below. So a point's size tells its clock. */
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
        point->tv_sec - (point->tv_sec >= LONGEST_SECONDS ? VIRTUAL_EPOCH : UPTIME_AT_START);
    return seconds >= LONGEST_SECONDS ? VTIME_FOREVER : microseconds(seconds, point->tv_nsec);
}

vtime_t time_after(const struct timespec *interval)
{
    return !interval || interval->tv_sec >= LONGEST_SECONDS
               ? VTIME_FOREVER
               : rank_now(current_thread->rank) + microseconds(interval->tv_sec, interval->tv_nsec);
}

/* As clock_nanosleep. */
static int sleep_for(rank_thread_t *self, int flags, const struct timespec *time,
                     struct timespec *left, const void *caller)
{
    if (!interval_is_valid(time))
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
    return fail_if(sleep_for(self, 0, time, left, __builtin_return_address(0)));
}

STAND_IN int usleep(useconds_t time)
{
    FOR_RANK(usleep, time);
    struct timespec interval = interval_of(time);
    return fail_if(sleep_for(self, 0, &interval, NULL, __builtin_return_address(0)));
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

SYSTEM_CALL(clock_nanosleep,
            fail_if(clock_nanosleep(INT_ARGUMENT(0), INT_ARGUMENT(1), word[2], word[3])));
SYSTEM_CALL(nanosleep, nanosleep(word[0], word[1]));
SYSTEM_CALL(sched_yield, sched_yield());
#ifdef SYS_pause
SYSTEM_CALL(pause, pause());
#endif
