/* Each thread's mask of signals, and waits for signals. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/signals.h"

/* As the kernel does, it writes no more than one word. */
static void put_word(sigset_t *set, uint64_t word)
{
    memcpy(set, &word, sizeof(word));
}

/* True if a handler has run. */
static bool set_mask(rank_thread_t *self, uint64_t blocked)
{
    if (blocked)
        signals_of(self->rank);
    rank_thread_data(self)->blocked_signals = blocked;
    return signals_deliver_pending();
}

STAND_IN int pthread_sigmask(int how, const sigset_t *set, sigset_t *old)
{
    FOR_RANK(pthread_sigmask, how, set, old);
    uint64_t was = rank_thread_data(self)->blocked_signals, blocked = set ? signals_in(set) : was;
    if (set && how == SIG_BLOCK)
        blocked |= was;
    else if (set && how == SIG_UNBLOCK)
        blocked = was & ~blocked;
    else if (set && how != SIG_SETMASK)
        return EINVAL;
    if (old)
        put_word(old, was);
    set_mask(self, blocked);
    return 0;
}

STAND_IN int sigprocmask(int how, const sigset_t *set, sigset_t *old)
{
    FOR_RANK(sigprocmask, how, set, old);
    return fail_if(pthread_sigmask(how, set, old));
}

STAND_IN int sigpending(sigset_t *set)
{
    FOR_RANK(sigpending, set);
    const rank_signals_t *signals = signals_of(self->rank);
    uint64_t word = 0;
    for (size_t i = 0; i < signals->pending_count; i++)
        if (!signals->pending[i].thread || signals->pending[i].thread == self)
            word |= SIGNAL_BIT(signals->pending[i].info.si_signo);
    put_word(set, word);
    return 0;
}

STAND_IN int sigsuspend(const sigset_t *set)
{
    FOR_RANK(sigsuspend, set);
    uint64_t was = rank_thread_data(self)->blocked_signals;
    if (!set_mask(self, signals_in(set)))
        cancellable_wait(self, NULL, VTIME_FOREVER);
    set_mask(self, was);
    return fail_with(EINTR);
}

STAND_IN int sigtimedwait(const sigset_t *set, siginfo_t *info, const struct timespec *interval)
{
    FOR_RANK(sigtimedwait, set, info, interval);
    thread_data_t *data = rank_thread_data(self);
    vtime_t deadline = time_after(interval);
    siginfo_t taken;
    signals_of(self->rank);
    for (wait_end_t end = WAIT_WOKEN; !signals_take(signals_in(set), &taken);) {
        if (end != WAIT_WOKEN)
            return fail_with(end == WAIT_TIMED_OUT ? EAGAIN : EINTR);
        data->awaited_signals = signals_in(set);
        data->signal_effect = SIGNAL_INTERRUPTS;
        end = cancellable_wait(self, &data->awaited_signals, deadline);
        data->signal_effect = SIGNAL_ENDS_SLEEP;
        data->awaited_signals = 0;
    }
    if (info)
        *info = taken;
    return taken.si_signo;
}

STAND_IN int sigwaitinfo(const sigset_t *set, siginfo_t *info)
{
    FOR_RANK(sigwaitinfo, set, info);
    return sigtimedwait(set, info, NULL);
}

STAND_IN int sigwait(const sigset_t *set, int *signal)
{
    FOR_RANK(sigwait, set, signal);
    do
        *signal = sigtimedwait(set, NULL, NULL);
    while (*signal < 0);
    return 0;
}

SYSTEM_CALL(rt_sigprocmask, sigprocmask(INT_ARGUMENT(0), word[1], word[2]));
SYSTEM_CALL(rt_sigpending, sigpending(word[0]));
SYSTEM_CALL(rt_sigsuspend, sigsuspend(word[0]));
SYSTEM_CALL(rt_sigtimedwait, sigtimedwait(word[0], word[1], word[2]));
