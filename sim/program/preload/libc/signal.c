/* Signals and alarms. No signal of a rank's reaches the real process, or any other. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/signals.h"

#include <pthread.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

STAND_IN int sigaction(int signal, const struct sigaction *action, struct sigaction *old)
{
    FOR_RANK(sigaction, signal, action, old);
    if (signal <= 0 || signal >= NSIG || (action && (signal == SIGKILL || signal == SIGSTOP)))
        return fail_with(EINVAL);
    struct sigaction *slot = &signals_of(self->rank)->actions[signal], was = *slot;
    if (action)
        *slot = *action;
    if (old)
        *old = was;
    return 0;
}

STAND_IN sighandler_t signal(int number, sighandler_t handler)
{
    FOR_RANK(signal, number, handler);
    struct sigaction old;
    return sigaction(number, &(struct sigaction){.sa_handler = handler}, &old) == 0
               ? old.sa_handler
               : SIG_ERR; /* NOLINT(performance-no-int-to-ptr) */
}

/* What `signal` is in strict C. */
STAND_IN sighandler_t __sysv_signal(int number, sighandler_t handler)
{
    return signal(number, handler);
}

STAND_IN int kill(pid_t pid, int signal)
{
    FOR_RANK(kill, pid, signal);
    program_rank_t *rank = self->rank;
    /* A rank is alone in its group, and the only process that -1 reaches. */
    uint32_t process = process_with_pid(pid == -1 ? 0 : abs(pid));
    if (signal < 0 || signal >= NSIG)
        return fail_with(EINVAL);
    if (process == NOWHERE)
        return fail_with(ESRCH);
    if (process == rank->process && signal && signals_handler(rank, signal) != SIG_DFL) {
        signals_run_handler(rank, signal);
        return 0;
    }
    if (process == rank->process && (signal == SIGABRT || signal == SIGSEGV || signal == SIGKILL))
        rank->cause = mem_strdup(image_call_site(self->in_call.call_site));
    world_signal(the_world, process, signal);
    if (rank->ended)
        engine_quit(the_world->engine);
    rank_thread_wait(self, self, virtual_now());
    return 0;
}

STAND_IN int raise(int signal)
{
    FOR_RANK(raise, signal);
    return kill(getpid(), signal);
}

STAND_IN int killpg(pid_t group, int signal)
{
    FOR_RANK(killpg, group, signal);
    return group < 0 ? fail_with(EINVAL) : kill(group, signal);
}

STAND_IN int tgkill(pid_t pid, pid_t thread, int signal)
{
    FOR_RANK(tgkill, pid, thread, signal);
    if (pid <= 0 || thread <= 0)
        return fail_with(EINVAL);
    return thread % THREAD_IDS_APART == pid ? kill(pid, signal) : fail_with(ESRCH);
}

STAND_IN int sigqueue(pid_t pid, int signal, const union sigval value)
{
    FOR_RANK(sigqueue, pid, signal, value);
    if (pid <= 0)
        return fail_with(ESRCH);
    program_rank_t *receiver = rank_at(process_with_pid(pid));
    if (receiver && signal > 0 && signal < NSIG) {
        rank_signals_t *signals = signals_of(receiver);
        signals->queued[signal].waits = true;
        signals->queued[signal].value = value;
    }
    return kill(pid, signal);
}

STAND_IN int pthread_sigqueue(pthread_t thread, int signal, const union sigval value)
{
    FOR_RANK(pthread_sigqueue, thread, signal, value);
    return sigqueue(getpid(), signal, value) == 0 ? 0 : errno;
}

static void on_alarm(void *argument)
{
    program_rank_t *rank = argument;
    rank_signals_t *signals = signals_of(rank);
    signals->alarm_due += signals->alarm_interval;
    signals->alarm = signals->alarm_interval && !rank->ended && !the_world->ending
                         ? engine_after(the_world->engine, world_driver(the_world),
                                        signals->alarm_interval, on_alarm, NULL, rank)
                         : NULL;
    world_signal(the_world, rank->process, SIGALRM);
}

static vtime_t from_timeval(struct timeval time)
{
    return (vtime_t)time.tv_sec * SECOND + (vtime_t)time.tv_usec;
}

static struct timeval to_timeval(vtime_t time)
{
    return (struct timeval){(time_t)(time / SECOND), (suseconds_t)(time % SECOND)};
}

STAND_IN int setitimer(__itimer_which_t which, const struct itimerval *timer, struct itimerval *old)
{
    FOR_RANK(setitimer, which, timer, old);
    if (which != ITIMER_REAL)
        rank_refuse("sets a timer on processor time");
    rank_signals_t *signals = signals_of(self->rank);
    vtime_t delay = from_timeval(timer->it_value);
    if (old)
        *old =
            (struct itimerval){to_timeval(signals->alarm_interval),
                               to_timeval(signals->alarm ? signals->alarm_due - virtual_now() : 0)};
    engine_cancel(signals->alarm);
    signals->alarm = delay ? engine_after(the_world->engine, world_driver(the_world), delay,
                                          on_alarm, NULL, self->rank)
                           : NULL;
    signals->alarm_due = virtual_now() + delay;
    signals->alarm_interval = from_timeval(timer->it_interval);
    return 0;
}

STAND_IN unsigned alarm(unsigned seconds)
{
    FOR_RANK(alarm, seconds);
    struct itimerval old;
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_sec = seconds}, &old);
    return (unsigned)old.it_value.tv_sec + (old.it_value.tv_usec > 0);
}

/* No signal is ever blocked. */
STAND_IN int pthread_sigmask(int how, const sigset_t *set, sigset_t *old)
{
    FOR_RANK(pthread_sigmask, how, set, old);
    return old ? sigemptyset(old) : 0;
}

STAND_IN int sigprocmask(int how, const sigset_t *set, sigset_t *old)
{
    FOR_RANK(sigprocmask, how, set, old);
    return pthread_sigmask(how, set, old);
}

STAND_IN int sigsuspend(const sigset_t *set)
{
    FOR_RANK(sigsuspend, set);
    return pause();
}

STAND_IN int sigaltstack(const stack_t *stack, stack_t *old)
{
    return REAL(sigaltstack)(current_thread ? NULL : stack, old);
}

STAND_IN int sigwait(const sigset_t *set, int *signal)
{
    FOR_RANK(sigwait, set, signal);
    rank_refuse("calls sigwait");
}

STAND_IN int timer_create(clockid_t clock, struct sigevent *event, timer_t *timer)
{
    FOR_RANK(timer_create, clock, event, timer);
    rank_refuse("calls timer_create");
}
