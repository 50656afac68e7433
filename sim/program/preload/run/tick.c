#include "sim/program/preload/run/tick.h"

#include "sim/program/preload/open_mpi.h"
#include "sim/program/preload/run/crashes.h"
#include "sim/program/preload/stand_in.h"
#include "sim/program/preload/watchdog.h"

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum {
    TICKS_PER_SECOND = 20,
    LIBRARY_GRACE_SECONDS = 2,
    /* A thread that makes calls may compute for this many times the limit, while nothing happens.
     */
    QUIET_FACTOR = 6,
    /* By default, one of an MPI program that makes none may compute for this many times the limit.
     */
    COMPUTING_FACTOR = 60,
    /* A loop that only waits has no more states than this. */
    SPIN_STATES = 32,
};

/* The general and the vector registers. */
typedef struct {
#ifdef __x86_64__
    greg_t general[REG_RIP];
    struct _libc_xmmreg vector[COUNT_OF(((fpregset_t)NULL)->_xmm)];
#endif
} register_state_t;

static struct {
    timer_t timer;
    uint64_t activity;  /* turns and polls, as of the last tick */
    uint64_t count;     /* of the ticks since that changed */
    double began, last; /* seconds on the processor at that change, and at the last tick */
    double computed;    /* how many of those since that change have gone into computing */
    register_state_t states[SPIN_STATES]; /* a ring of the last that ticks have found */
    size_t state_count;
} tick;

static bool is_debugged(void)
{
    char line[64];
    rank_thread_t *thread = current_thread;
    current_thread = NULL; /* a rank has a /proc of its own */
    FILE *status = fopen("/proc/self/status", "r");
    bool debugged = false;
    while (status && fgets(line, sizeof(line), status))
        debugged |= strncmp(line, "TracerPid:", strlen("TracerPid:")) == 0 &&
                    strtol(strchr(line, ':') + 1, NULL, 10);
    if (status)
        fclose(status);
    current_thread = thread;
    return debugged;
}

static bool is_in_program(const ucontext_t *context)
{
#ifdef __x86_64__
    return image_has(
        (const void *)context->uc_mcontext.gregs[REG_RIP]); /* NOLINT(performance-no-int-to-ptr) */
#else
    return false;
#endif
}

/* A loop that waits for a flag is soon found in a state that it has been in before. */
static bool is_in_new_state(const ucontext_t *context)
{
    register_state_t state = {};
#ifdef __x86_64__
    memcpy(state.general, context->uc_mcontext.gregs, sizeof(state.general));
    memcpy(state.vector, context->uc_mcontext.fpregs->_xmm, sizeof(state.vector));
#endif
    for (size_t i = 0; i < SPIN_STATES; i++)
        if (memcmp(&state, &tick.states[i], sizeof(state)) == 0)
            return false;
    tick.states[tick.state_count++ % SPIN_STATES] = state;
    return true;
}

/* MPI programs often compute for minutes between two calls. */
static bool may_compute_on(const ucontext_t *context)
{
    return runtime.options->has_default_limit && open_mpi_is_loaded() &&
           tick.computed < COMPUTING_FACTOR * runtime.options->watchdog_seconds &&
           is_in_new_state(context);
}

static double processor_seconds(void)
{
    struct timespec used;
    REAL(syscall)(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* To stop a thread inside a library could leave that in disorder, so that is the last resort. */
static bool is_overdue(double spent, double limit, const ucontext_t *context)
{
    return !runtime.options->computes_freely &&
           spent >= limit + (is_in_program(context) ? 0 : LIBRARY_GRACE_SECONDS);
}

static void check_turn(double spent, const ucontext_t *context)
{
    double limit = runtime.options->watchdog_seconds;
    /* It is blocked in a system call if real time has passed and it has used hardly any. */
    bool blocked = (double)tick.count > limit * TICKS_PER_SECOND && spent < limit / 100;
    if (blocked && is_debugged())
        tick.count = 0;
    else if (blocked)
        rank_stop_run(
            FAILURE_REFUSED,
            mem_format("blocks in a system call%s, which cannot be simulated; " LIBRARY_ADVICE,
                       image_call_site(interrupted_call_site(context))));
    else if (is_overdue(spent, limit, context))
        rank_stop_run(
            FAILURE_ENDLESS,
            mem_format(
                "was stopped by the watchdog%s, after %.0f s in which nothing else could run. A "
                "loop that waits needs a sleep or a sched_yield; for a long computation, raise "
                "--timeout",
                image_call_site(interrupted_call_site(context)), limit + tick.computed));
}

/* A loop may do so much between its polls that their count would take days to reach its limit. */
static void check_quiet(double since_last_tick, const ucontext_t *context)
{
    double limit = (double)QUIET_FACTOR * runtime.options->watchdog_seconds;
    watched_thread_t *watched = watchdog_record_of(current_thread);
    watched->seconds += since_last_tick;
    if (is_overdue(watched->seconds, limit, context))
        rank_stop_run(FAILURE_ENDLESS,
                      mem_format("was stopped by the watchdog%s, after %.0f s of computing and "
                                 "polling in which nothing else happened; if it is only slow, "
                                 "raise --timeout",
                                 image_call_site(interrupted_call_site(context)), limit));
}

static void on_tick(int signal, siginfo_t *info, void *context)
{
    double now = processor_seconds(), since_last_tick = now - tick.last;
    uint64_t activity = runtime.turns + runtime.polls;
    tick.last = now;
    if (!current_thread || tick.activity != activity) {
        tick.activity = activity;
        tick.began = now;
        tick.count = 0;
        tick.computed = 0;
    } else if (may_compute_on(context)) {
        tick.began = now;
        tick.count = 0;
        tick.computed += since_last_tick;
        return;
    } else {
        tick.count = watchdog_is_suspended() ? 0 : tick.count + 1;
        check_turn(now - tick.began, context);
    }
    if (current_thread)
        check_quiet(since_last_tick, context);
}

void tick_start(void)
{
    const struct timespec period = {.tv_nsec = 1000000000 / TICKS_PER_SECOND};
    memset(&tick, 0, sizeof(tick));
    tick.last = processor_seconds();
    /* Debuggers pass this signal on without a word. */
    crashes_handle(SIGVTALRM, on_tick);
    timer_create(CLOCK_MONOTONIC,
                 &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM},
                 &tick.timer);
    timer_settime(tick.timer, 0, &(struct itimerspec){period, period}, NULL);
}

void tick_stop(void)
{
    timer_delete(tick.timer);
}
