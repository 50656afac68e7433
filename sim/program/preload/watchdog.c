#include "sim/program/preload/watchdog.h"

#include "sim/program/preload/misuse.h"
#include "sim/program/preload/stand_in.h"

#include <setjmp.h>
#include <signal.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

enum {
    TICKS_PER_SECOND = 20,
    /* A thread polls for ever if, for each of `watchdog_seconds`, it has polled this often and this
     * much virtual time has passed, while nothing else has happened or is due to. */
    POLLS = 10000,
    QUIET = 6000000,
    LIBRARY_GRACE_SECONDS = 2,
    WAITS_EXPLAINED = 256, /* since each may take a walk over a whole collective */
};

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

static struct {
    timer_t timer;
    uint64_t turn, ticks;
    double turn_began; /* seconds on the processor */
    bool suspended, unwinding;
    const void *call_site;
    sigjmp_buf escape;
    uint64_t progress_count;
    vtime_t quiet_since;
} watchdog;

void watchdog_note_progress(void)
{
    watchdog.progress_count++;
    if (virtual_now() > watchdog.quiet_since)
        watchdog.quiet_since = virtual_now();
}

void watchdog_note_poll(rank_thread_t *thread, vtime_t until)
{
    enum {
        FEW = 100,      /* polls */
        SOON = 1000000, /* microseconds; a timer that is further off may be what it waits for */
        MOST_EXTENSIONS = 100, /* such timers may make it poll this many times as long */
    };

    uint64_t watchdog_seconds = runtime.options->watchdog_seconds,
             polls = thread->polls =
                 thread->progress_count == watchdog.progress_count ? thread->polls + 1 : 1;
    thread->progress_count = watchdog.progress_count;
    /* A thread that has hardly polled is taken to be working. */
    if (polls < FEW && until > watchdog.quiet_since)
        watchdog.quiet_since = until;
    if (polls % (POLLS * watchdog_seconds))
        return;
    vtime_t timer = engine_last_timer(the_world->engine);
    if (timer > virtual_now() + SOON && timer > watchdog.quiet_since &&
        polls < MOST_EXTENSIONS * watchdog_seconds * POLLS)
        watchdog.quiet_since = timer;
    if (virtual_now() < watchdog.quiet_since + QUIET * watchdog_seconds)
        return;
    misuse_explain_wait(thread);
    rank_stop_run(FAILURE_ENDLESS,
                  mem_format("polls for ever in %s%s, while nothing else happens; "
                             "if it is only slow, raise --timeout",
                             thread->in_call.name, image_call_site(thread->in_call.call_site)));
}

void watchdog_suspend(bool suspended)
{
    watchdog.suspended = suspended;
}

/* Where in the program a signal has come. Unwinding may fault in its turn. */
static const void *interrupted_call_site(const ucontext_t *context)
{
#ifdef __x86_64__
    /* After a call through a null pointer, only the return address is of use. */
    if (!context->uc_mcontext.gregs[REG_RIP])
        return *(const void **)
                    context->uc_mcontext.gregs[REG_RSP]; /* NOLINT(performance-no-int-to-ptr) */
#endif
    watchdog.call_site = NULL;
    watchdog.unwinding = true;
    if (!sigsetjmp(watchdog.escape, false))
        watchdog.call_site = image_caller();
    watchdog.unwinding = false;
    return watchdog.call_site;
}

static void on_fatal(int signal, siginfo_t *info, void *context)
{
    if (watchdog.unwinding)
        siglongjmp(watchdog.escape, 1);
    rank_thread_t *thread = current_thread;
    if (!thread || thread->rank->cause) {
        current_thread = NULL;
        const program_rank_t *last = thread ? thread->rank : runtime.swapped_in;
        const cluster_job_t *job = last ? cluster_job_of(the_world->cluster, last->process) : NULL;
        dprintf(STDERR_FILENO,
                "pmixsim: SIG%s: the program has probably damaged the heap, which all ranks share "
                "with the simulator\n",
                sigabbrev_np(signal));
        if (job)
            dprintf(STDERR_FILENO, "pmixsim: the last rank to run was %s:%u\n", job->nspace,
                    last->process - job->first_process);
        _exit(1);
    }
    thread->rank->cause = "";
    const char *call_site = image_call_site(interrupted_call_site(context));
    thread->rank->cause = thread->in_pmix ? mem_format(" in %s%s", thread->in_call.name, call_site)
                                          : mem_strdup(call_site);
    rank_exit_at_once(0, signal);
}

static bool is_debugged(void)
{
    char line[64];
    FILE *status = fopen("/proc/self/status", "r");
    bool debugged = false;
    while (status && fgets(line, sizeof(line), status))
        debugged |= strncmp(line, "TracerPid:", strlen("TracerPid:")) == 0 &&
                    strtol(strchr(line, ':') + 1, NULL, 10);
    if (status)
        fclose(status);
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

static void on_tick(int signal, siginfo_t *info, void *context)
{
    struct timespec used;
    REAL(clock_gettime)(CLOCK_PROCESS_CPUTIME_ID, &used);
    double now = (double)used.tv_sec + (double)used.tv_nsec / 1e9,
           watchdog_seconds = runtime.options->watchdog_seconds;
    if (!current_thread || watchdog.turn != runtime.turns) {
        watchdog.turn = runtime.turns;
        watchdog.turn_began = now;
        watchdog.ticks = 0;
        return;
    }
    watchdog.ticks = watchdog.suspended ? 0 : watchdog.ticks + 1;
    double spent = now - watchdog.turn_began;
    /* It is blocked in a system call if real time has passed and it has used hardly any. */
    bool blocked = (double)watchdog.ticks > watchdog_seconds * TICKS_PER_SECOND &&
                   spent < watchdog_seconds / 100;
    /* To stop it inside the C library could leave that in disorder, so that is the last resort. */
    if (!blocked && spent < watchdog_seconds + (is_in_program(context) ? 0 : LIBRARY_GRACE_SECONDS))
        return;
    if (blocked && is_debugged()) {
        watchdog.ticks = 0;
        return;
    }
    const char *call_site = image_call_site(interrupted_call_site(context));
    if (blocked)
        rank_stop_run(
            FAILURE_REFUSED,
            mem_format("blocks in a system call%s, which cannot be simulated; " LIBRARY_ADVICE,
                       call_site));
    rank_stop_run(
        FAILURE_ENDLESS,
        mem_format(
            "was stopped by the watchdog%s, after %.0f s in which nothing else could run. A loop "
            "that waits needs a sleep or a sched_yield; for a long computation, raise --timeout",
            call_site, watchdog_seconds));
}

static void handle(int signal, void (*handler)(int signal, siginfo_t *info, void *context))
{
    /* A handler may leave by ending its thread, so nothing is blocked in it. */
    struct sigaction action = {.sa_sigaction = handler,
                               .sa_flags =
                                   handler ? SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART : 0};
    sigaction(signal, &action, NULL);
}

void watchdog_start(void)
{
    static char stack[256 << 10];
    const struct timespec tick = {.tv_nsec = 1000000000 / TICKS_PER_SECOND};
    memset(&watchdog, 0, sizeof(watchdog));
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof(stack)}, NULL);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        handle(fatal_signals[i], on_fatal);
    /* Debuggers pass this signal on without a word. */
    handle(SIGVTALRM, on_tick);
    timer_create(CLOCK_MONOTONIC,
                 &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM},
                 &watchdog.timer);
    timer_settime(watchdog.timer, 0, &(struct itimerspec){tick, tick}, NULL);
}

void watchdog_stop(void)
{
    timer_delete(watchdog.timer);
}

static void describe(const rank_thread_t *thread, bool explained, bytes_t *out)
{
    char *awaited =
        explained && thread->in_pmix ? world_describe_wait(the_world, thread->rank->process) : NULL;
    if (out->size)
        bytes_print(out, "; ");
    if (thread->number != 1)
        bytes_print(out, thread->number ? "its thread %u " : "its callback ", thread->number);
    bytes_print(out, "waits in %s%s%s%s", thread->in_call.name,
                image_call_site(thread->in_call.call_site), awaited ? " for " : "",
                awaited ? awaited : "");
    free(awaited);
}

void watchdog_each_wait(void (*tell)(void *observer, uint32_t process, const char *wait))
{
    for (size_t process = 0, count = 0; process < runtime.rank_count; process++) {
        program_rank_t *rank = runtime.ranks[process];
        bytes_t wait = {0};
        if (!rank || rank->ended)
            continue;
        if (world_process(the_world, rank->process)->actor.frozen)
            bytes_print(&wait, "has been paused, and waits for SIGCONT");
        for (rank_thread_t *thread = &rank->main; thread; thread = thread->next) {
            if (thread->ended || !thread->in_call.name)
                continue;
            describe(thread, count < WAITS_EXPLAINED, &wait);
            misuse_explain_wait(thread);
        }
        if (wait.size)
            tell(runtime.options->observer, rank->process, wait.data);
        free(wait.data);
        count++;
    }
}
