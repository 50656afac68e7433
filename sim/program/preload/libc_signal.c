/* Each guest's signal handlers. No signal of a guest's reaches the real process, or any other. */
#include "sim/program/preload/stand_in.h"

#include <pthread.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

enum { SECOND = 1000000 };

typedef struct {
    struct sigaction actions[NSIG];

    struct {
        bool waits;
        union sigval value;
    } queued[NSIG]; /* by sigqueue, for the handler's next call */

    event_t *alarm; /* or NULL */
    vtime_t alarm_due, alarm_interval;
} signals_t;

static const part_kind_t signals_part = {sizeof(signals_t), NULL};

static void run_handler(guest_t *guest, int signal)
{
    signals_t *signals = parts_get(&guest->parts, &signals_part);
    struct sigaction action = signals->actions[signal];
    siginfo_t info = {.si_signo = signal};
    if (signals->queued[signal].waits) {
        signals->queued[signal].waits = false;
        info.si_code = SI_QUEUE;
        info.si_value = signals->queued[signal].value;
    }
    if (action.sa_flags & SA_RESETHAND)
        signals->actions[signal] = (struct sigaction){0};
    if (action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN)
        action.sa_sigaction(signal, &info, NULL);
}

static void *deliver(void *signal)
{
    guest_t *guest = strand_current->guest;
    run_handler(guest, (int)(intptr_t)signal);
    /* Sleeps are cut short; other waits begin again. */
    if (!guest->main.awaited)
        strand_interrupt(&guest->main);
    return NULL;
}

static sighandler_t handler_of(guest_t *guest, int signal)
{
    const signals_t *signals = parts_find(&guest->parts, &signals_part);
    return signals && signal < NSIG ? signals->actions[signal].sa_handler : SIG_DFL;
}

/* The handler runs on a thread of its own. */
bool signals_catch(uint32_t process, int signal)
{
    sighandler_t handler = handler_of(guest_at(process), signal);
    if (handler != SIG_DFL && handler != SIG_IGN)
        strand_start(guest_at(process), deliver,
                     (void *)(intptr_t)signal); /* NOLINT(performance-no-int-to-ptr) */
    return handler != SIG_DFL;
}

STAND_IN int sigaction(int signal, const struct sigaction *action, struct sigaction *old)
{
    FOR_GUEST(sigaction, signal, action, old);
    if (signal <= 0 || signal >= NSIG || (action && (signal == SIGKILL || signal == SIGSTOP)))
        return fail_with(EINVAL);
    struct sigaction *slot = &((signals_t *)parts_get(&self->guest->parts, &signals_part))
                                  ->actions[signal],
                     was = *slot;
    if (action)
        *slot = *action;
    if (old)
        *old = was;
    return 0;
}

STAND_IN sighandler_t signal(int number, sighandler_t handler)
{
    FOR_GUEST(signal, number, handler);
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
    FOR_GUEST(kill, pid, signal);
    guest_t *guest = self->guest;
    /* A guest is alone in its group, and the only process that -1 reaches. */
    uint32_t process = process_with_pid(pid == -1 ? 0 : abs(pid));
    if (signal < 0 || signal >= NSIG)
        return fail_with(EINVAL);
    if (process == NOWHERE)
        return fail_with(ESRCH);
    if (process == guest->process && signal && handler_of(guest, signal) != SIG_DFL) {
        run_handler(guest, signal);
        return 0;
    }
    if (process == guest->process && (signal == SIGABRT || signal == SIGSEGV || signal == SIGKILL))
        guest->cause = mem_strdup(image_site(self->in.site));
    world_signal(the_world, process, signal);
    if (guest->ended)
        engine_quit(the_world->engine);
    strand_wait(self, self, strand_now());
    return 0;
}

STAND_IN int raise(int signal)
{
    FOR_GUEST(raise, signal);
    return kill(getpid(), signal);
}

STAND_IN int killpg(pid_t group, int signal)
{
    FOR_GUEST(killpg, group, signal);
    return group < 0 ? fail_with(EINVAL) : kill(group, signal);
}

STAND_IN int tgkill(pid_t pid, pid_t thread, int signal)
{
    FOR_GUEST(tgkill, pid, thread, signal);
    if (pid <= 0 || thread <= 0)
        return fail_with(EINVAL);
    return thread % THREAD_IDS_APART == pid ? kill(pid, signal) : fail_with(ESRCH);
}

STAND_IN int sigqueue(pid_t pid, int signal, const union sigval value)
{
    FOR_GUEST(sigqueue, pid, signal, value);
    if (pid <= 0)
        return fail_with(ESRCH);
    guest_t *receiver = guest_at(process_with_pid(pid));
    if (receiver && signal > 0 && signal < NSIG) {
        signals_t *signals = parts_get(&receiver->parts, &signals_part);
        signals->queued[signal].waits = true;
        signals->queued[signal].value = value;
    }
    return kill(pid, signal);
}

STAND_IN int pthread_sigqueue(pthread_t thread, int signal, const union sigval value)
{
    FOR_GUEST(pthread_sigqueue, thread, signal, value);
    return sigqueue(getpid(), signal, value) == 0 ? 0 : errno;
}

static void ring(void *argument)
{
    guest_t *guest = argument;
    signals_t *signals = parts_get(&guest->parts, &signals_part);
    signals->alarm_due += signals->alarm_interval;
    signals->alarm = signals->alarm_interval && !guest->ended && !the_world->ending
                         ? engine_after(the_world->engine, world_driver(the_world),
                                        signals->alarm_interval, ring, NULL, guest)
                         : NULL;
    world_signal(the_world, guest->process, SIGALRM);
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
    FOR_GUEST(setitimer, which, timer, old);
    if (which != ITIMER_REAL)
        guest_refuse("sets a timer on processor time");
    signals_t *signals = parts_get(&self->guest->parts, &signals_part);
    vtime_t delay = from_timeval(timer->it_value);
    if (old)
        *old =
            (struct itimerval){to_timeval(signals->alarm_interval),
                               to_timeval(signals->alarm ? signals->alarm_due - strand_now() : 0)};
    engine_cancel(signals->alarm);
    signals->alarm = delay ? engine_after(the_world->engine, world_driver(the_world), delay, ring,
                                          NULL, self->guest)
                           : NULL;
    signals->alarm_due = strand_now() + delay;
    signals->alarm_interval = from_timeval(timer->it_interval);
    return 0;
}

STAND_IN unsigned alarm(unsigned seconds)
{
    FOR_GUEST(alarm, seconds);
    struct itimerval old;
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_sec = seconds}, &old);
    return (unsigned)old.it_value.tv_sec + (old.it_value.tv_usec > 0);
}

/* No signal is ever blocked. */
STAND_IN int pthread_sigmask(int how, const sigset_t *set, sigset_t *old)
{
    FOR_GUEST(pthread_sigmask, how, set, old);
    return old ? sigemptyset(old) : 0;
}

STAND_IN int sigprocmask(int how, const sigset_t *set, sigset_t *old)
{
    FOR_GUEST(sigprocmask, how, set, old);
    return pthread_sigmask(how, set, old);
}

STAND_IN int sigsuspend(const sigset_t *set)
{
    FOR_GUEST(sigsuspend, set);
    return pause();
}

STAND_IN int sigaltstack(const stack_t *stack, stack_t *old)
{
    return REAL(sigaltstack)(strand_current ? NULL : stack, old);
}

STAND_IN int sigwait(const sigset_t *set, int *signal)
{
    FOR_GUEST(sigwait, set, signal);
    guest_refuse("calls sigwait");
}

STAND_IN int timer_create(clockid_t clock, struct sigevent *event, timer_t *timer)
{
    FOR_GUEST(timer_create, clock, event, timer);
    guest_refuse("calls timer_create");
}
