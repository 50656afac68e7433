/* Signals and alarms. No signal of a rank's reaches the real process, or any other. */
#include "sim/program/preload/libc/clock.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/signals.h"
#include "sim/program/preload/watchdog.h"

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
    if (action && slot->sa_handler == SIG_IGN)
        signals_discard(self->rank, signal);
    if (old)
        *old = was;
    return 0;
}

STAND_IN int __sigaction(int signal, const struct sigaction *action, struct sigaction *old)
{
    return sigaction(signal, action, old);
}

static sighandler_t set_handler(int signal, sighandler_t handler, int flags)
{
    struct sigaction old;
    if (sigaction(signal, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, &old) != 0)
        return SIG_ERR; /* NOLINT(performance-no-int-to-ptr) */
    return old.sa_handler;
}

#define SETS_HANDLER(name, flags)                                                                  \
    STAND_IN sighandler_t name(int number, sighandler_t handler)                                   \
    {                                                                                              \
        FOR_RANK(name, number, handler);                                                           \
        return set_handler(number, handler, (int)(flags));                                         \
    }

SETS_HANDLER(signal, SA_RESTART)
SETS_HANDLER(bsd_signal, SA_RESTART)
SETS_HANDLER(ssignal, SA_RESTART)
SETS_HANDLER(sysv_signal, SA_RESETHAND | SA_NODEFER)
/* What `signal` is in strict C. */
SETS_HANDLER(__sysv_signal, SA_RESETHAND | SA_NODEFER)

STAND_IN int siginterrupt(int signal, int interrupts)
{
    struct sigaction action;
    if (sigaction(signal, NULL, &action) != 0)
        return -1;
    action.sa_flags = interrupts ? action.sa_flags & ~SA_RESTART : action.sa_flags | SA_RESTART;
    return sigaction(signal, &action, NULL);
}

/* Returns 0 or an error's number. Signal 0 only checks that the receiver is there. */
static int send_signal(uint32_t process, rank_thread_t *thread, int signal, int code,
                       union sigval value)
{
    siginfo_t info = {.si_signo = signal, .si_code = code};
    if (signal < 0 || signal >= NSIG)
        return EINVAL;
    if (process == NOWHERE)
        return ESRCH;
    info.si_pid = getpid();
    info.si_uid = getuid();
    info.si_value = value;
    if (signal && !(thread && thread->ended))
        signals_send(process, thread, info);
    /* It may be a poll for another's end. */
    if (!signal)
        rank_thread_wait(current_thread, current_thread, virtual_now());
    return 0;
}

STAND_IN int kill(pid_t pid, int signal)
{
    FOR_RANK(kill, pid, signal);
    /* A rank is alone in its group, and the only process that -1 reaches. */
    uint32_t process = process_with_pid(pid == -1 ? 0 : abs(pid));
    return fail_if(send_signal(process, NULL, signal, SI_USER, (union sigval){0}));
}

STAND_IN int pthread_kill(pthread_t thread, int signal)
{
    FOR_RANK(pthread_kill, thread, signal);
    return send_signal(self->rank->process, rank_thread_of(thread), signal, SI_TKILL,
                       (union sigval){0});
}

STAND_IN int raise(int signal)
{
    FOR_RANK(raise, signal);
    return fail_if(pthread_kill(pthread_self(), signal));
}

/* The simulator ends itself with this after Ctrl-C, which may come on a rank's thread. */
STAND_IN int gsignal(int signal)
{
    return image_has(__builtin_return_address(0)) ? raise(signal) : REAL(gsignal)(signal);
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
    uint32_t process = pid > 0 ? process_with_pid(pid) : NOWHERE;
    return fail_if(send_signal(process, NULL, signal, SI_QUEUE, value));
}

STAND_IN int pthread_sigqueue(pthread_t thread, int signal, const union sigval value)
{
    FOR_RANK(pthread_sigqueue, thread, signal, value);
    return send_signal(self->rank->process, rank_thread_of(thread), signal, SI_QUEUE, value);
}

static void on_alarm(void *argument)
{
    program_rank_t *rank = argument;
    rank_signals_t *signals = signals_of(rank);
    signals->alarm_due += signals->alarm_interval;
    bool running = !rank->ended && !the_world->ending;
    if (running)
        watchdog_note_expiry(rank);
    signals->alarm = signals->alarm_interval && running
                         ? engine_after(the_world->engine, world_driver(the_world),
                                        signals->alarm_interval, on_alarm, NULL, rank)
                         : NULL;
    world_signal(the_world, rank->process, SIGALRM);
}

static vtime_t from_timeval(struct timeval time)
{
    return (vtime_t)time.tv_sec * SECOND + (vtime_t)time.tv_usec;
}

STAND_IN int getitimer(__itimer_which_t which, struct itimerval *timer)
{
    FOR_RANK(getitimer, which, timer);
    const rank_signals_t *signals = signals_of(self->rank);
    *timer = (struct itimerval){0};
    if (which == ITIMER_REAL && signals->alarm)
        *timer = (struct itimerval){timeval_of(signals->alarm_interval),
                                    timeval_of(signals->alarm_due - virtual_now())};
    return 0;
}

STAND_IN int setitimer(__itimer_which_t which, const struct itimerval *timer, struct itimerval *old)
{
    FOR_RANK(setitimer, which, timer, old);
    if (which != ITIMER_REAL)
        rank_refuse("sets a timer on processor time");
    rank_signals_t *signals = signals_of(self->rank);
    vtime_t delay = from_timeval(timer->it_value);
    vtime_t interval = from_timeval(timer->it_interval);
    if (old)
        getitimer(which, old);
    engine_cancel(signals->alarm);
    signals->alarm = delay ? engine_after(the_world->engine, world_driver(the_world), delay,
                                          on_alarm, NULL, self->rank)
                           : NULL;
    signals->alarm_due = virtual_now() + delay;
    signals->alarm_interval = interval;
    return 0;
}

STAND_IN useconds_t ualarm(useconds_t delay, useconds_t interval)
{
    FOR_RANK(ualarm, delay, interval);
    struct itimerval old;
    setitimer(ITIMER_REAL, &(struct itimerval){timeval_of(interval), timeval_of(delay)}, &old);
    return (useconds_t)from_timeval(old.it_value);
}

STAND_IN unsigned alarm(unsigned seconds)
{
    FOR_RANK(alarm, seconds);
    struct itimerval old;
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_sec = seconds}, &old);
    return (unsigned)old.it_value.tv_sec + (old.it_value.tv_usec > 0);
}

static void copy_stack(void *to, const void *from)
{
    *(stack_t *)to = *(const stack_t *)from;
}

static const part_kind_t stack_part = {sizeof(stack_t), NULL};
INHERITED_PART(stack_part, copy_stack, NULL);

/* It is only remembered: handlers have room enough where they run. */
STAND_IN int sigaltstack(const stack_t *stack, stack_t *old)
{
    FOR_RANK(sigaltstack, stack, old);
    stack_t *own = parts_get(&self->parts, &stack_part), was = *own;
    if (stack)
        *own = stack->ss_flags & SS_DISABLE ? (stack_t){0} : *stack;
    if (old)
        *old = was.ss_sp ? was : (stack_t){.ss_flags = SS_DISABLE};
    return 0;
}

SYSTEM_CALL(sigaltstack, sigaltstack(word[0], word[1]));
