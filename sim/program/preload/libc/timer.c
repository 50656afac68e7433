/* POSIX timers, on virtual time. A timer_t is the place of the timer among its rank's. */
#include "sim/program/preload/libc/clock.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/signals.h"
#include "sim/program/preload/watchdog.h"

typedef struct {
    program_rank_t *rank;
    struct sigevent notice;
    bool deleted;
    event_t *expiry; /* NULL while it is not armed */
    vtime_t due, interval;
} rank_timer_t;

/* A deleted one stays, since a thread that it has started may not have run yet. */
typedef struct {
    rank_timer_t **items;
    size_t count;
} rank_timers_t;

static void release_timers(void *part)
{
    rank_timers_t *timers = part;
    for (size_t i = 0; i < timers->count; i++)
        free(timers->items[i]);
    free((void *)timers->items);
}

static rank_timers_t *timers_of(program_rank_t *rank)
{
    static const part_kind_t kind = {sizeof(rank_timers_t), release_timers};
    return parts_get(&rank->parts, &kind);
}

static rank_timer_t *timer_with(program_rank_t *rank, timer_t id)
{
    const rank_timers_t *timers = timers_of(rank);
    rank_timer_t *timer = (size_t)id < timers->count ? timers->items[(size_t)id] : NULL;
    return timer && !timer->deleted ? timer : NULL;
}

static void *call_back(void *argument)
{
    const rank_timer_t *timer = argument;
    timer->notice.sigev_notify_function(timer->notice.sigev_value);
    return NULL;
}

static void on_expiry(void *argument);

static void arm(rank_timer_t *timer, vtime_t due)
{
    vtime_t now = virtual_now();
    timer->due = due > now ? due : now;
    timer->expiry = engine_after(the_world->engine, world_driver(the_world), timer->due - now,
                                 on_expiry, NULL, timer);
}

static void on_expiry(void *argument)
{
    rank_timer_t *timer = argument;
    program_rank_t *rank = timer->rank;
    timer->expiry = NULL;
    if (rank->ended || the_world->ending)
        return;
    watchdog_note_expiry(rank);
    if (timer->interval)
        arm(timer, timer->due + timer->interval);
    if (timer->notice.sigev_notify == SIGEV_THREAD) {
        rank_thread_start(rank, call_back, timer, DEFAULT_STACK_SIZE);
    } else if (timer->notice.sigev_notify == SIGEV_SIGNAL) {
        siginfo_t *arriving = &signals_of(rank)->arriving;
        *arriving = (siginfo_t){.si_signo = timer->notice.sigev_signo, .si_code = SI_TIMER};
        arriving->si_value = timer->notice.sigev_value;
        world_signal(the_world, rank->process, arriving->si_signo);
        arriving->si_signo = 0;
    }
}

STAND_IN int timer_create(clockid_t clock, struct sigevent *notice, timer_t *id)
{
    FOR_RANK(timer_create, clock, notice, id);
    if (notice && notice->sigev_notify == SIGEV_THREAD_ID)
        rank_refuse("calls timer_create with SIGEV_THREAD_ID");
    bool signals = notice && notice->sigev_notify == SIGEV_SIGNAL;
    if (!clock_exists(clock) ||
        (signals && (notice->sigev_signo <= 0 || notice->sigev_signo >= NSIG)))
        return fail_with(EINVAL);
    rank_timers_t *timers = timers_of(self->rank);
    *id = (timer_t)timers->count; /* NOLINT(performance-no-int-to-ptr) */
    const struct sigevent by_default = {
        .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGALRM, .sigev_value.sival_ptr = *id};
    rank_timer_t *timer = *PUSH(timers->items, timers->count) = NEW(rank_timer_t);
    *timer = (rank_timer_t){.rank = self->rank, .notice = notice ? *notice : by_default};
    return 0;
}

STAND_IN int timer_gettime(timer_t id, struct itimerspec *setting)
{
    FOR_RANK(timer_gettime, id, setting);
    const rank_timer_t *timer = timer_with(self->rank, id);
    if (!timer)
        return fail_with(EINVAL);
    rank_thread_charge(self);
    *setting = (struct itimerspec){interval_of(timer->interval),
                                   interval_of(timer->expiry ? timer->due - virtual_now() : 0)};
    return 0;
}

static bool is_zero(const struct timespec *time)
{
    return !time->tv_sec && !time->tv_nsec;
}

STAND_IN int timer_settime(timer_t id, int flags, const struct itimerspec *setting,
                           struct itimerspec *old)
{
    FOR_RANK(timer_settime, id, flags, setting, old);
    rank_timer_t *timer = timer_with(self->rank, id);
    if (!timer || !interval_is_valid(&setting->it_value) ||
        !interval_is_valid(&setting->it_interval))
        return fail_with(EINVAL);
    if (old)
        timer_gettime(id, old);
    engine_cancel(timer->expiry);
    timer->expiry = NULL;
    vtime_t again = time_after(&setting->it_interval),
            due = (flags & TIMER_ABSTIME ? time_of_point : time_after)(&setting->it_value);
    timer->interval = again == VTIME_FOREVER ? 0 : again - rank_now(self->rank);
    if (!is_zero(&setting->it_value) && due != VTIME_FOREVER)
        arm(timer, due);
    return 0;
}

/* No time passes between a signal and its handler, unless it is blocked. */
STAND_IN int timer_getoverrun(timer_t id)
{
    FOR_RANK(timer_getoverrun, id);
    return timer_with(self->rank, id) ? 0 : fail_with(EINVAL);
}

STAND_IN int timer_delete(timer_t id)
{
    FOR_RANK(timer_delete, id);
    rank_timer_t *timer = timer_with(self->rank, id);
    if (!timer)
        return fail_with(EINVAL);
    engine_cancel(timer->expiry);
    timer->deleted = true;
    return 0;
}

static long refuse_system_call(void)
{
    rank_refuse("makes a timer by a system call");
}

SYSTEM_CALL(timer_create, refuse_system_call());
