#include "sim/program/preload/signals.h"

#include "sim/program/preload/rank_thread.h"

#include <ucontext.h>

/* Set while a signal gets its default action, which nothing may hold back any more. */
static bool acting_by_default;

static void release_signals(void *part)
{
    free(((rank_signals_t *)part)->pending);
}

static const part_kind_t signals_part = {sizeof(rank_signals_t), release_signals};

static void copy_actions(void *to, const void *from)
{
    memcpy(((rank_signals_t *)to)->actions, ((const rank_signals_t *)from)->actions,
           sizeof(struct sigaction[NSIG]));
}

INHERITED_PART(signals_part, copy_actions, NULL);

uint64_t signals_in(const sigset_t *set)
{
    uint64_t word;
    memcpy(&word, set, sizeof(word));
    return word & ~(SIGNAL_BIT(SIGKILL) | SIGNAL_BIT(SIGSTOP));
}

rank_signals_t *signals_of(program_rank_t *rank)
{
    return parts_get(&rank->parts, &signals_part);
}

sighandler_t signals_handler(program_rank_t *rank, int signal)
{
    const rank_signals_t *signals = parts_find(&rank->parts, &signals_part);
    return signals && signal < NSIG ? signals->actions[signal].sa_handler : SIG_DFL;
}

static void act_by_default(program_rank_t *rank, int signal)
{
    acting_by_default = true;
    world_signal(the_world, rank->process, signal);
    acting_by_default = false;
}

static void run_handler(const struct sigaction *action, siginfo_t *info)
{
    thread_data_t *data = rank_thread_data(current_thread);
    uint64_t before = data->blocked_signals;
    data->blocked_signals |= signals_in(&action->sa_mask);
    if (!(action->sa_flags & SA_NODEFER))
        data->blocked_signals |= SIGNAL_BIT(info->si_signo);
    action->sa_sigaction(info->si_signo, info, &(ucontext_t){0});
    data->blocked_signals = before;
}

/* Takes the signal on the current thread. True if a handler has run. */
static bool act(siginfo_t *info)
{
    rank_thread_t *self = current_thread;
    program_rank_t *rank = self->rank;
    int signal = info->si_signo;
    struct sigaction *slot = &signals_of(rank)->actions[signal], action = *slot;
    if (action.sa_handler == SIG_IGN)
        return false;
    if (action.sa_handler != SIG_DFL) {
        if (action.sa_flags & SA_RESETHAND)
            *slot = (struct sigaction){0};
        run_handler(&action, info);
        return true;
    }
    if (signal == SIGABRT || signal == SIGSEGV || signal == SIGKILL)
        rank->cause = mem_strdup(image_call_site(
            image_has(self->in_call.call_site) ? self->in_call.call_site : image_caller()));
    act_by_default(rank, signal);
    if (rank->ended)
        engine_quit(the_world->engine);
    /* It may have been stopped. */
    rank_thread_wait(self, self, virtual_now());
    return false;
}

static bool blocks(rank_thread_t *thread, int signal)
{
    return rank_thread_data(thread)->blocked_signals & SIGNAL_BIT(signal);
}

static bool awaits(rank_thread_t *thread, int signal)
{
    return rank_thread_data(thread)->awaited_signals & SIGNAL_BIT(signal);
}

/* The first of the program's threads that waits for the signal or does not block it; or NULL. */
static rank_thread_t *taker_of(program_rank_t *rank, int signal)
{
    for (rank_thread_t *thread = &rank->main; thread; thread = thread->next)
        if (thread->number && !thread->ended && !rank_thread_data(thread)->handles_signal &&
            (awaits(thread, signal) || !blocks(thread, signal)))
            return thread;
    return NULL;
}

/* Only real-time signals queue up. */
static void keep_pending(program_rank_t *rank, pending_signal_t new)
{
    rank_signals_t *signals = signals_of(rank);
    for (size_t i = 0; new.info.si_signo < SIGRTMIN &&i < signals->pending_count; i++)
        if (signals->pending[i].info.si_signo == new.info.si_signo &&
            signals->pending[i].thread == new.thread)
            return;
    *PUSH(signals->pending, signals->pending_count) = new;
}

bool signals_take(uint64_t set, siginfo_t *info)
{
    rank_signals_t *signals = parts_find(&current_thread->rank->parts, &signals_part);
    pending_signal_t *lowest = NULL;
    for (size_t i = 0; signals && i < signals->pending_count; i++) {
        pending_signal_t *one = &signals->pending[i];
        if (set & SIGNAL_BIT(one->info.si_signo) &&
            (!one->thread || one->thread == current_thread) &&
            (!lowest || one->info.si_signo < lowest->info.si_signo))
            lowest = one;
    }
    if (!lowest)
        return false;
    *info = lowest->info;
    size_t later = --signals->pending_count - (size_t)(lowest - signals->pending);
    memmove(lowest, lowest + 1, later * sizeof(*lowest));
    return true;
}

void signals_discard(program_rank_t *rank, int signal)
{
    rank_signals_t *signals = signals_of(rank);
    size_t kept = 0;
    for (size_t i = 0; i < signals->pending_count; i++)
        if (signals->pending[i].info.si_signo != signal)
            signals->pending[kept++] = signals->pending[i];
    signals->pending_count = kept;
}

bool signals_deliver_pending(void)
{
    bool handled = false;
    for (siginfo_t info; signals_take(~rank_thread_data(current_thread)->blocked_signals, &info);)
        handled |= act(&info);
    return handled;
}

static bool ends_wait(rank_thread_t *thread, int action_flags)
{
    switch (rank_thread_data(thread)->signal_effect) {
    case SIGNAL_INTERRUPTS:
        return true;
    case SIGNAL_INTERRUPTS_UNLESS_RESTARTED:
        return !(action_flags & SA_RESTART);
    default:
        return !thread->awaited;
    }
}

/* Runs a handler in place of the thread that has taken the signal. */
static void *handle_for(void *taker)
{
    siginfo_t info;
    if (!signals_take(rank_thread_data(current_thread)->awaited_signals, &info))
        return NULL;
    int flags = signals_of(current_thread->rank)->actions[info.si_signo].sa_flags;
    if (act(&info) && ends_wait(taker, flags))
        rank_thread_interrupt(taker);
    signals_deliver_pending();
    return NULL;
}

static void start_handler(rank_thread_t *taker, siginfo_t info)
{
    rank_thread_t *thread = rank_thread_start(taker->rank, handle_for, taker, DEFAULT_STACK_SIZE);
    if (!thread)
        return;
    thread_data_t *data = rank_thread_data(thread);
    data->handles_signal = true;
    data->blocked_signals = rank_thread_data(taker)->blocked_signals;
    data->awaited_signals = SIGNAL_BIT(info.si_signo);
    keep_pending(taker->rank, (pending_signal_t){info, thread});
}

/* Gives the signal to a thread that is not running, or to none yet. False if it is left to get its
 * default action. */
static bool post(program_rank_t *rank, rank_thread_t *thread, siginfo_t info)
{
    int signal = info.si_signo;
    rank_thread_t *taker = thread ? thread : taker_of(rank, signal);
    sighandler_t handler = signals_handler(rank, signal);
    if (!taker || awaits(taker, signal) || blocks(taker, signal)) {
        keep_pending(rank, (pending_signal_t){info, thread});
        if (taker)
            rank_wake_threads(rank, &rank_thread_data(taker)->awaited_signals, 1);
        return true;
    }
    if (handler != SIG_DFL && handler != SIG_IGN)
        start_handler(taker, info);
    return handler != SIG_DFL;
}

bool signals_catch(uint32_t process, int signal)
{
    program_rank_t *rank = rank_at(process);
    /* A rank that has set a handler or a mask has this part. */
    rank_signals_t *signals = parts_find(&rank->parts, &signals_part);
    if (!signals || acting_by_default || signal >= NSIG || signal == SIGKILL || signal == SIGSTOP)
        return false;
    return post(rank, NULL,
                signals->arriving.si_signo ? signals->arriving : (siginfo_t){.si_signo = signal});
}

void signals_send(uint32_t process, rank_thread_t *thread, siginfo_t info)
{
    rank_thread_t *self = current_thread;
    program_rank_t *receiver = rank_at(process);
    if (receiver == self->rank && (!thread || thread == self) && !blocks(self, info.si_signo)) {
        act(&info);
        signals_deliver_pending();
        return;
    }
    if (!receiver) {
        world_signal(the_world, process, info.si_signo);
    } else if (!thread) {
        signals_of(receiver)->arriving = info;
        world_signal(the_world, process, info.si_signo);
        signals_of(receiver)->arriving.si_signo = 0;
    } else if (!post(receiver, thread, info)) {
        act_by_default(receiver, info.si_signo);
    }
    if (self->rank->ended)
        engine_quit(the_world->engine);
    rank_thread_wait(self, self, virtual_now());
}
