#include "sim/program/preload/watchdog.h"

#include "sim/program/preload/misuse.h"
#include "sim/program/preload/stand_in.h"

#include <signal.h>
#include <ucontext.h>
#include <unistd.h>

enum {
    TICKS_PER_SECOND = 20,
    /* A strand polls for ever if, for each second of patience, it has polled this often and this
     * much virtual time has passed, while nothing else has happened or is due to. */
    POLLS = 10000,
    QUIET = 6000000,
    WAITS_EXPLAINED = 256, /* since each may take a walk over a whole collective */
};

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

static struct {
    timer_t timer;
    uint64_t turn, ticks;
    double turn_began; /* seconds on the processor */
    bool excused, unwinding;
    const void *site;
    sigjmp_buf escape;
    uint64_t era;
    vtime_t quiet_since;
} dog;

void watchdog_note_progress(void)
{
    dog.era++;
    if (strand_now() > dog.quiet_since)
        dog.quiet_since = strand_now();
}

void watchdog_note_poll(strand_t *strand, vtime_t until)
{
    enum { FEW = 100, HOPELESS = 100, SOON = 1000000 };

    uint64_t watchdog_seconds = house.options->watchdog_seconds,
             polls = strand->polls = strand->era == dog.era ? strand->polls + 1 : 1;
    strand->era = dog.era;
    /* A thread that has hardly polled is taken to be working. */
    if (polls < FEW && until > dog.quiet_since)
        dog.quiet_since = until;
    if (polls % (POLLS * watchdog_seconds))
        return;
    vtime_t timer = engine_last_timer(the_world->engine);
    if (timer > strand_now() + SOON && timer > dog.quiet_since &&
        polls < HOPELESS * watchdog_seconds * POLLS)
        dog.quiet_since = timer;
    if (strand_now() < dog.quiet_since + QUIET * watchdog_seconds)
        return;
    misuse_explain_wait(strand);
    guest_give_up(FAILURE_ENDLESS, mem_format("polls for ever in %s%s, while nothing else happens; "
                                              "if it is only slow, raise --timeout",
                                              strand->in.name, image_site(strand->in.site)));
}

void watchdog_excuse(bool excused)
{
    dog.excused = excused;
}

/* Where in the program a signal has come. Unwinding may fault in its turn. */
static const void *interrupted_site(const ucontext_t *context)
{
#ifdef __x86_64__
    /* After a call through a null pointer, only the return address is of use. */
    if (!context->uc_mcontext.gregs[REG_RIP])
        return *(const void **)
                    context->uc_mcontext.gregs[REG_RSP]; /* NOLINT(performance-no-int-to-ptr) */
#endif
    dog.site = NULL;
    dog.unwinding = true;
    if (!sigsetjmp(dog.escape, false))
        dog.site = image_caller();
    dog.unwinding = false;
    return dog.site;
}

static void on_fatal(int signal, siginfo_t *info, void *context)
{
    if (dog.unwinding)
        siglongjmp(dog.escape, 1);
    strand_t *strand = strand_current;
    if (!strand || strand->guest->cause) {
        strand_current = NULL;
        const guest_t *last = strand ? strand->guest : house.resident;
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
    strand->guest->cause = "";
    const char *site = image_site(interrupted_site(context));
    strand->guest->cause =
        strand->in_pmix ? mem_format(" in %s%s", strand->in.name, site) : mem_strdup(site);
    guest_vanish(0, signal);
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
           watchdog_seconds = house.options->watchdog_seconds;
    if (!strand_current || dog.turn != house.turns) {
        dog.turn = house.turns;
        dog.turn_began = now;
        dog.ticks = 0;
        return;
    }
    dog.ticks = dog.excused ? 0 : dog.ticks + 1;
    double spent = now - dog.turn_began;
    bool blocked =
        (double)dog.ticks > watchdog_seconds * TICKS_PER_SECOND && spent < watchdog_seconds / 100;
    /* To stop it inside the C library could leave that in disorder, so that is the last resort. */
    if (!blocked && spent < watchdog_seconds + (is_in_program(context) ? 0 : 2))
        return;
    if (blocked && is_debugged()) {
        dog.ticks = 0;
        return;
    }
    const char *site = image_site(interrupted_site(context));
    if (blocked)
        guest_give_up(
            FAILURE_REFUSED,
            mem_format("blocks in a system call%s, which cannot be simulated; " LIBRARY_ADVICE,
                       site));
    guest_give_up(
        FAILURE_ENDLESS,
        mem_format(
            "was stopped by the watchdog%s, after %.0f s in which nothing else could run. A loop "
            "that waits needs a sleep or a sched_yield; for a long computation, raise --timeout",
            site, watchdog_seconds));
}

static void handle(int signal, void (*handler)(int signal, siginfo_t *info, void *context))
{
    /* A handler may leave by ending its strand, so nothing is blocked in it. */
    struct sigaction action = {.sa_sigaction = handler,
                               .sa_flags =
                                   handler ? SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART : 0};
    sigaction(signal, &action, NULL);
}

void watchdog_start(void)
{
    static char stack[256 << 10];
    const struct timespec tick = {.tv_nsec = 1000000000 / TICKS_PER_SECOND};
    memset(&dog, 0, sizeof(dog));
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof(stack)}, NULL);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        handle(fatal_signals[i], on_fatal);
    /* Debuggers pass this signal on without a word. */
    handle(SIGVTALRM, on_tick);
    timer_create(CLOCK_MONOTONIC,
                 &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM},
                 &dog.timer);
    timer_settime(dog.timer, 0, &(struct itimerspec){tick, tick}, NULL);
}

void watchdog_stop(void)
{
    timer_delete(dog.timer);
}

static void describe(const strand_t *strand, bool explained, bytes_t *out)
{
    char *awaited = explained && strand->in_pmix
                        ? world_describe_wait(the_world, strand->guest->process)
                        : NULL;
    if (out->size)
        bytes_print(out, "; ");
    if (strand->number != 1)
        bytes_print(out, strand->number ? "its thread %u " : "its callback ", strand->number);
    bytes_print(out, "waits in %s%s%s%s", strand->in.name, image_site(strand->in.site),
                awaited ? " for " : "", awaited ? awaited : "");
    free(awaited);
}

void watchdog_each_wait(void (*tell)(void *observer, uint32_t process, const char *wait))
{
    for (size_t process = 0, count = 0; process < house.guest_count; process++) {
        guest_t *guest = house.guests[process];
        bytes_t wait = {0};
        if (!guest || guest->ended)
            continue;
        if (world_resident(the_world, guest->process)->actor.frozen)
            bytes_print(&wait, "has been paused, and waits for SIGCONT");
        for (strand_t *strand = &guest->main; strand; strand = strand->next) {
            if (strand->ended || !strand->in.name)
                continue;
            describe(strand, count < WAITS_EXPLAINED, &wait);
            misuse_explain_wait(strand);
        }
        if (wait.size)
            tell(house.options->observer, guest->process, wait.data);
        free(wait.data);
        count++;
    }
}
