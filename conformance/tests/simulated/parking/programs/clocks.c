/* Reads every clock, and loops on them. */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <dlfcn.h>
#include <errno.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <time.h>
#include <x86intrin.h>

enum { CYCLES_PER_SECOND = 2000000000, HOUR = 3600 };

static long seconds_on(clockid_t clock)
{
    struct timespec now;
    return clock_gettime(clock, &now) == 0 ? now.tv_sec : -1;
}

static void calendars(void)
{
    struct timespec by_system_call, by_vdso;
    struct timeval day;
    struct timeb old;
    /* What the C library calls itself, which goes straight to the vDSO. */
    int (*inner)(clockid_t, struct timespec *) =
        dlvsym(RTLD_DEFAULT, "__clock_gettime", "GLIBC_PRIVATE");
    int (*old_time)(struct timeb *) = dlsym(RTLD_DEFAULT, "ftime"); /* which is deprecated */
    sleep(HOUR);
    syscall(SYS_clock_gettime, CLOCK_REALTIME, &by_system_call);
    syscall(SYS_gettimeofday, &day, NULL);
    inner(CLOCK_REALTIME, &by_vdso);
    old_time(&old);
    printf("%ld %ld %ld %ld %ld\n", by_system_call.tv_sec, day.tv_sec, by_vdso.tv_sec, old.time,
           syscall(SYS_time, NULL));
}

static void durations(void)
{
    clockid_t of_thread, of_process;
    struct rusage usage;
    struct tms used;
    struct timespec resolution;
    unsigned processor;
    syscall(SYS_nanosleep, &(struct timespec){HOUR, 0}, NULL);
    pthread_getcpuclockid(pthread_self(), &of_thread);
    clock_getcpuclockid(getpid(), &of_process);
    getrusage(RUSAGE_SELF, &usage);
    clock_getres(CLOCK_MONOTONIC, &resolution);
    printf("%ld %ld %ld %ld %ld %llu %llu, to %ld ns; %ld\n", seconds_on(of_thread),
           seconds_on(of_process), usage.ru_utime.tv_sec, times(&used) / sysconf(_SC_CLK_TCK),
           clock() / CLOCKS_PER_SEC, __rdtsc() / CYCLES_PER_SECOND,
           __rdtscp(&processor) / CYCLES_PER_SECOND, resolution.tv_nsec, seconds_on(HOUR));
}

static void counts_cycles(void)
{
    unsigned long long began = __rdtsc();
    long start = seconds_on(CLOCK_MONOTONIC);
    while (__rdtsc() - began < 3ULL * CYCLES_PER_SECOND)
        continue;
    printf("%ld ", seconds_on(CLOCK_MONOTONIC) - start);
    sleep(2);
    printf("%ld\n", seconds_on(CLOCK_MONOTONIC) - start);
}

static void announce(union sigval value)
{
    printf("%s at %ld\n", (char *)value.sival_ptr, seconds_on(CLOCK_PROCESS_CPUTIME_ID));
}

static void on_signal(int signal, siginfo_t *info, void *context)
{
    announce(info->si_value);
}

static void sets_timers(void)
{
    struct sigevent by_thread = {.sigev_notify = SIGEV_THREAD,
                                 .sigev_notify_function = announce,
                                 .sigev_value.sival_ptr = "thread"},
                    by_signal = {.sigev_notify = SIGEV_SIGNAL,
                                 .sigev_signo = SIGUSR1,
                                 .sigev_value.sival_ptr = "signal"};
    struct itimerspec once = {0}, left;
    timer_t periodic, single;
    sigaction(SIGUSR1, &(struct sigaction){.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO},
              NULL);
    timer_create(CLOCK_REALTIME, &by_thread, &periodic);
    timer_create(CLOCK_MONOTONIC, &by_signal, &single);
    timer_settime(periodic, 0, &(struct itimerspec){{10, 0}, {5, 0}}, NULL);
    once.it_value.tv_sec = seconds_on(CLOCK_MONOTONIC) + 20;
    timer_settime(single, TIMER_ABSTIME, &once, NULL);
    pause();
    timer_gettime(periodic, &left);
    printf("%ld left\n", left.it_value.tv_sec);
    timer_delete(periodic);
    sleep(HOUR);
}

static void naps_for_ever(void)
{
    for (;;)
        usleep(1);
}

static void ignore(int signal)
{
}

/* sem_wait(3) fails with EINTR, unless the handler has SA_RESTART. */
static void is_interrupted(void)
{
    sem_t never;
    sem_init(&never, 0, 0);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore}, NULL);
    alarm(1);
    printf("%d\n", sem_wait(&never) < 0 && errno == EINTR);
}

static void set_alarm(int signal)
{
    alarm(2);
}

static void waits_under_timer(void)
{
    sem_t never;
    timer_t timer;
    sem_init(&never, 0, 0);
    bool by_alarm = strcmp(words[2], "alarm") == 0;
    signal(SIGALRM, by_alarm ? set_alarm : ignore);
    timer_create(CLOCK_MONOTONIC, NULL, &timer);
    if (by_alarm)
        set_alarm(SIGALRM);
    else
        timer_settime(timer, 0, &(struct itimerspec){{2, 0}, {2, 0}}, NULL);
    sem_wait(&never);
}

static void sleeps_under_timer(void)
{
    signal(SIGALRM, SIG_IGN);
    ualarm(10000, 10000);
    for (int i = 0; i < HOUR / 10; i++)
        sleep(1);
}

MAIN(BEHAVIOUR(is_interrupted), BEHAVIOUR(waits_under_timer), BEHAVIOUR(sleeps_under_timer),
     BEHAVIOUR(calendars), BEHAVIOUR(durations), BEHAVIOUR(counts_cycles), BEHAVIOUR(sets_timers),
     BEHAVIOUR(naps_for_ever))
