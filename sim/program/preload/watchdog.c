#include "sim/program/preload/watchdog.h"

#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/misuse.h"
#include "sim/program/preload/open_mpi.h"

#include <pmixsim/second.h>
#include <sys/param.h>

/* A thread polls for ever once it has passed these, for each of `watchdog_seconds`, while nothing
 * else has happened or is due to. */
enum {
    WAITS = 10000, /* of a loop that waits in each round; and for this long: */
    QUIET = 6 * SECOND,
    OWN_POLLS = 120000,         /* of a loop that polls MPI; */
    EFFORT = 5000000,           /* that of all such loops together; */
    CLOCKED_QUIET = 60 * SECOND /* and, if it reads a clock, for this long */
};

/* Effort stands for real time, which a verdict must not depend on. Its unit is one poll in C. */
enum { TURN_EFFORT = 100, INTERPRETED_POLL_EFFORT = 5 };

/* A timer that is further off than this may be what a loop waits for. */
enum { SOON = SECOND };

static struct {
    bool suspended;
    uint64_t progress_count;
    uint64_t waits;      /* of all threads since the last progress */
    uint64_t effort;     /* of all polls since the last progress */
    vtime_t quiet_since; /* in the future while some thread has a sleep to finish */
    vtime_t busy_until;  /* the end of the last timed wait or poll of any thread */
} watchdog;

void watchdog_start(void)
{
    memset(&watchdog, 0, sizeof(watchdog));
}

void watchdog_note_progress(void)
{
    watchdog.progress_count++;
    watchdog.waits = watchdog.effort = 0;
    if (virtual_now() > watchdog.quiet_since)
        watchdog.quiet_since = virtual_now();
}

static watched_thread_t *refreshed(watched_thread_t *record)
{
    if (record->progress_count != watchdog.progress_count)
        *record = (watched_thread_t){.progress_count = watchdog.progress_count};
    return record;
}

watched_thread_t *watchdog_record_of(rank_thread_t *thread)
{
    return refreshed(&thread->watched);
}

static void allow_for_timers(vtime_t soon)
{
    vtime_t timer = engine_last_timer(the_world->engine);
    if (timer > virtual_now() + soon && timer > watchdog.quiet_since)
        watchdog.quiet_since = timer;
}

/* The thread stays, so that its wait can be described and a debugger can show its stack. */
static _Noreturn void give_up(rank_thread_t *thread)
{
    misuse_explain_wait(thread);
    const char *mpi_call = open_mpi_call_of(thread).name;
    char *how =
        mem_format("polls for ever in %s%s, while nothing else happens; "
                   "if it is only slow, raise --timeout",
                   mpi_call ? mpi_call : thread->in_call.name, rank_thread_call_site(thread));
    runtime.options->failure(runtime.options->observer, thread->rank->process, FAILURE_ENDLESS,
                             how);
    free(how);
    for (;;)
        rank_thread_block(thread, &watchdog, VTIME_FOREVER);
}

/* Loops that sleep for a microsecond would take days to be quiet for long enough. So after very
 * many waits, each is made long enough for the count to decide. */
vtime_t watchdog_stretch_wait(vtime_t until)
{
    enum { MANY = 2000000 }; /* for each of `watchdog_seconds` */

    vtime_t least = virtual_now() + QUIET / WAITS;
    bool many = ++watchdog.waits > (uint64_t)MANY * runtime.options->watchdog_seconds;
    return many && until < least ? least : until;
}

static bool has_waited_enough(uint64_t waits, vtime_t soon)
{
    enum { MOST_EXTENSIONS = 100 }; /* timers may make it poll this many times as long */

    uint64_t limit = runtime.options->watchdog_seconds;
    if (waits % (WAITS * limit))
        return false;
    if (waits < MOST_EXTENSIONS * limit * WAITS)
        allow_for_timers(soon);
    return virtual_now() >= watchdog.quiet_since + QUIET * limit;
}

void watchdog_note_poll(rank_thread_t *thread, vtime_t until)
{
    enum { FEW = 100 }; /* waits */

    uint64_t waits = ++watchdog_record_of(thread)->waits;
    watchdog.busy_until = MAX(watchdog.busy_until, until);
    /* A thread that has hardly polled is taken to be working. */
    if (waits < FEW && until > watchdog.quiet_since)
        watchdog.quiet_since = until;
    if (has_waited_enough(waits, SOON))
        give_up(thread);
}

typedef struct {
    watched_thread_t record;
    vtime_t last_expiry;
} watched_timers_t;

void watchdog_note_expiry(program_rank_t *rank)
{
    static const part_kind_t kind = {sizeof(watched_timers_t), NULL};
    watched_timers_t *timers = parts_get(&rank->parts, &kind);
    vtime_t interval = virtual_now() - timers->last_expiry;
    timers->last_expiry = virtual_now();
    /* A thread that sleeps or polls has a count of its own. */
    if (virtual_now() > watchdog.busy_until &&
        has_waited_enough(++refreshed(&timers->record)->waits, MAX(interval, SOON)))
        runtime.options->failure(runtime.options->observer, rank->process, FAILURE_ENDLESS,
                                 "has a timer that repeats for ever, while nothing else happens; "
                                 "if it is only slow, raise --timeout");
}

/* A poll takes a microsecond, but so would one of a loop that waits for an hour to pass. So polls
 * grow longer once they have cost us a noticeable time: slowly enough that a few million still take
 * seconds, and fast enough that some tens of millions take hours. */
static vtime_t stretched(uint32_t polls)
{
    const double scale = 5e6, longest = SECOND;
    double ratio = (double)watchdog.effort / scale, each = 1 + ratio * ratio * ratio;
    return (vtime_t)(polls * (each < longest ? each : longest));
}

vtime_t watchdog_note_polls(rank_thread_t *thread, uint32_t count)
{
    enum {
        BRIEF = 1000000,     /* an effort so small that no poll is stretched yet */
        MOST_EXTENSIONS = 4, /* timers may make the loops poll this many times as long */
    };

    uint64_t limit = runtime.options->watchdog_seconds;
    watched_thread_t *watched = watchdog_record_of(thread);
    watched->polls += count;
    watchdog.effort += TURN_EFFORT + (uint64_t)count * (interpreting ? INTERPRETED_POLL_EFFORT : 1);
    watchdog.busy_until = MAX(watchdog.busy_until, virtual_now() + stretched(count));
    if (watchdog.effort < BRIEF)
        return count;
    if (watchdog.effort < MOST_EXTENSIONS * limit * EFFORT)
        allow_for_timers(SOON);
    if (virtual_now() < watchdog.quiet_since + (watched->reads_clock ? CLOCKED_QUIET * limit : 0))
        return stretched(count);
    if (watched->polls >= OWN_POLLS * limit && watchdog.effort >= EFFORT * limit)
        give_up(thread);
    return count;
}

void watchdog_suspend(bool suspended)
{
    watchdog.suspended = suspended;
}

bool watchdog_is_suspended(void)
{
    return watchdog.suspended;
}
