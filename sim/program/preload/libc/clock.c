#include "sim/program/preload/libc/clock.h"

#include "sim/program/preload/cycle_counter.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/parking.h"

#include <pthread.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <sys/timex.h>
#include <unistd.h>

enum { NANOSECONDS = 1000 /* to a microsecond */, CLOCK_TICKS_PER_SECOND = 100 };

struct timespec interval_of(vtime_t time)
{
    return (struct timespec){(time_t)(time / SECOND), (long)(time % SECOND * NANOSECONDS)};
}

struct timeval timeval_of(vtime_t time)
{
    return (struct timeval){(time_t)(time / SECOND), (suseconds_t)(time % SECOND)};
}

bool interval_is_valid(const struct timespec *interval)
{
    return interval->tv_sec >= 0 && interval->tv_nsec >= 0 &&
           interval->tv_nsec < (long)NANOSECONDS * SECOND;
}

/* A negative one is for the processor time of some process or thread. */
bool clock_exists(clockid_t clock)
{
    return clock <= CLOCK_BOOTTIME_ALARM || clock == CLOCK_TAI;
}

static struct timespec shown_by(clockid_t clock, const program_rank_t *rank)
{
    struct timespec time = interval_of(rank_now(rank));
    if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE ||
        clock == CLOCK_REALTIME_ALARM || clock == CLOCK_TAI)
        time.tv_sec += VIRTUAL_EPOCH;
    else if (clock >= 0 && clock != CLOCK_PROCESS_CPUTIME_ID && clock != CLOCK_THREAD_CPUTIME_ID)
        time.tv_sec += UPTIME_AT_START;
    return time;
}

static struct timespec read_clock(rank_thread_t *self, clockid_t clock)
{
    parking_note_clock_read(self);
    return shown_by(clock, self->rank);
}

static vtime_t read_processor_time(rank_thread_t *self)
{
    parking_note_clock_read(self);
    return rank_now(self->rank);
}

static int give_time_of_day(struct timespec now, struct timeval *time, struct timezone *zone)
{
    if (time)
        TIMESPEC_TO_TIMEVAL(time, &now);
    if (zone)
        *zone = (struct timezone){0};
    return 0;
}

static time_t give_seconds(struct timespec now, time_t *copy)
{
    if (copy)
        *copy = now.tv_sec;
    return now.tv_sec;
}

STAND_IN int clock_gettime(clockid_t clock, struct timespec *time)
{
    FOR_RANK(clock_gettime, clock, time);
    if (!clock_exists(clock))
        return fail_with(EINVAL);
    if (start_record && !start_record->trusted && clock == CLOCK_REALTIME)
        start_record->time_of_day_reads++;
    *time = read_clock(self, clock);
    return 0;
}

STAND_IN int clock_getres(clockid_t clock, struct timespec *resolution)
{
    FOR_RANK(clock_getres, clock, resolution);
    if (!clock_exists(clock))
        return fail_with(EINVAL);
    if (resolution)
        *resolution = interval_of(1);
    return 0;
}

STAND_IN int gettimeofday(struct timeval *time, void *zone)
{
    FOR_RANK(gettimeofday, time, zone);
    return give_time_of_day(read_clock(self, CLOCK_REALTIME), time, zone);
}

STAND_IN int timespec_get(struct timespec *time, int base)
{
    FOR_RANK(timespec_get, time, base);
    *time = read_clock(self, CLOCK_REALTIME);
    return base;
}

STAND_IN time_t time(time_t *copy)
{
    FOR_RANK(time, copy);
    return give_seconds(read_clock(self, CLOCK_REALTIME), copy);
}

STAND_IN int ftime(struct timeb *time)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    *time = (struct timeb){.time = now.tv_sec, .millitm = (unsigned short)(now.tv_usec / 1000)};
    return 0;
}

STAND_IN clock_t clock(void)
{
    FOR_RANK(clock);
    return (clock_t)read_processor_time(self);
}

STAND_IN clock_t times(struct tms *used)
{
    FOR_RANK(times, used);
    clock_t ticks = (clock_t)(read_processor_time(self) / (SECOND / CLOCK_TICKS_PER_SECOND));
    if (used)
        *used = (struct tms){.tms_utime = ticks};
    return ticks;
}

/* The other counts would be those of the real process, so they stay 0. */
STAND_IN int getrusage(__rusage_who_t who, struct rusage *usage)
{
    FOR_RANK(getrusage, who, usage);
    if (who != RUSAGE_SELF && who != RUSAGE_THREAD && who != RUSAGE_CHILDREN)
        return fail_with(EINVAL);
    struct timespec used = interval_of(who == RUSAGE_CHILDREN ? 0 : read_processor_time(self));
    *usage = (struct rusage){0};
    TIMESPEC_TO_TIMEVAL(&usage->ru_utime, &used);
    return 0;
}

STAND_IN int pthread_getcpuclockid(pthread_t thread, clockid_t *clock)
{
    FOR_RANK(pthread_getcpuclockid, thread, clock);
    *clock = CLOCK_THREAD_CPUTIME_ID;
    return 0;
}

/* A rank has no right to set the time, though the real process may. */
#define NOT_PERMITTED(name, ...)                                                                   \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        return fail_with(EPERM);                                                                   \
    }

NOT_PERMITTED(clock_settime, clockid_t clock, const struct timespec *time)
NOT_PERMITTED(settimeofday, const struct timeval *time, const struct timezone *zone)
NOT_PERMITTED(adjtime, const struct timeval *change, struct timeval *left)
ALWAYS_REFUSED(int, adjtimex, struct timex *state)
ALWAYS_REFUSED(int, ntp_adjtime, struct timex *state)
ALWAYS_REFUSED(int, ntp_gettimex, struct ntptimeval *state)
ALWAYS_REFUSED(int, clock_adjtime, clockid_t clock, struct timex *state)

SYSTEM_CALL(clock_gettime, clock_gettime(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(clock_getres, clock_getres(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(gettimeofday,
            give_time_of_day(read_clock(current_thread, CLOCK_REALTIME), word[0], word[1]));
SYSTEM_CALL(times, times(word[0]));
SYSTEM_CALL(getrusage, getrusage(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(clock_settime, fail_with(EPERM));
SYSTEM_CALL(settimeofday, fail_with(EPERM));
SYSTEM_CALL(adjtimex, adjtimex(word[0]));
SYSTEM_CALL(clock_adjtime, clock_adjtime(INT_ARGUMENT(0), word[1]));
#ifdef SYS_time
SYSTEM_CALL(time, time(word[0]));
#endif

/* The vDSO's functions return a negative errno. The C library may hold a lock around them, so they
 * do not wait. */
static int vdso_clock_gettime(clockid_t clock, struct timespec *time)
{
    if (!current_thread)
        return REAL(syscall)(SYS_clock_gettime, clock, time) == 0 ? 0 : -errno;
    if (!clock_exists(clock))
        return -EINVAL;
    rank_advance_clock(current_thread->rank);
    *time = shown_by(clock, current_thread->rank);
    return 0;
}

static struct timespec vdso_date(void)
{
    struct timespec now = {0};
    vdso_clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

static int vdso_gettimeofday(struct timeval *time, struct timezone *zone)
{
    return give_time_of_day(vdso_date(), time, zone);
}

static time_t vdso_time(time_t *copy)
{
    return give_seconds(vdso_date(), copy);
}

void clock_replace_vdso(void)
{
    static void *vdso;
    if (vdso || !(vdso = REAL(dlopen)("linux-vdso.so.1", RTLD_LAZY | RTLD_NOLOAD)))
        return;
    code_redirect(dlsym(vdso, "__vdso_clock_gettime"), (void *)vdso_clock_gettime);
    code_redirect(dlsym(vdso, "__vdso_gettimeofday"), (void *)vdso_gettimeofday);
    code_redirect(dlsym(vdso, "__vdso_time"), (void *)vdso_time);
}
