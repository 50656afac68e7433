#include "sim/program/preload/parking.h"

#include "sim/program/preload/open_mpi.h"
#include "sim/program/preload/shared_memory.h"
#include "sim/program/preload/watchdog.h"

#include <limits.h>
#include <pmixsim/second.h>

enum {
    /* Open MPI does some of its work only in every eighth round, and yields even after a round that
     * has completed a request. So it takes this many to show that there is nothing to do. */
    IDLE_ROUNDS = 12,
    /* It looks at its descriptors only if this long has passed since the last time. */
    EVENT_TICK = 2,

    FIRST_NAP = 20000, /* microseconds; longer than most waits */
    NAP_GROWTH = 8,
    LONGEST_NAP = 100 * SECOND,

    SMALLEST_BATCH = 100, /* polls */
    /* A batch is at most this part of all the loop's polls, and so of the time that it has taken.
     */
    BATCH_FRACTION = 256,
    /* A loop's sleeps join its batches once it has polled this often. */
    POLLS_BEFORE_SLEEPS_JOIN = 1000,
    LONGEST_LAZY_SLEEP = 1000, /* microseconds, between two rounds of one of Open MPI's own waits */
};

typedef struct {
    mpi_call_kind_t call;
    bool in_round, yielded; /* in this round */
    bool has_yielded;       /* in any round, so the library does that when it is idle */
    bool counted;           /* a round has stood for the polling call that it is in */
    bool parked;            /* inside a blocking call */
    bool only_looking;      /* it has done nothing else since it was woken there */
    bool alone;             /* as is_alone last said */
    bool just_polled;       /* and has not yielded or slept since */

    /* Since the last activity: */
    bool saw_descriptors;
    uint32_t idle_rounds;
    vtime_t nap;

    uint32_t batch; /* polls since it last waited */
} poller_t;

/* Those that wait inside a call wait on their record, and those between polls on its `batch`. */
static const part_kind_t poller_part = {sizeof(poller_t), NULL};

static void wake_poller(rank_thread_t *thread, poller_t *poller)
{
    poller->saw_descriptors = false;
    poller->idle_rounds = 0;
    poller->nap = 0;
    if (poller->parked)
        rank_wake_threads(thread->rank, poller, 1);
}

static void wake_parked_threads(program_rank_t *rank)
{
    for (rank_thread_t *thread = &rank->main; thread && !rank->ended; thread = thread->next) {
        poller_t *poller = parts_find(&thread->parts, &poller_part);
        if (poller)
            wake_poller(thread, poller);
    }
}

void parking_note_activity(program_rank_t *rank)
{
    if (rank->ended || !the_world || the_world->ending)
        return;
    watchdog_note_progress();
    for (rank_thread_t *thread = &rank->main; thread; thread = thread->next) {
        poller_t *poller = parts_find(&thread->parts, &poller_part);
        if (!poller)
            continue;
        wake_poller(thread, poller);
        rank_wake_threads(rank, &poller->batch, 1);
    }
}

/* We cannot see a write to memory, so any turn that may have made one counts. */
static void end_turn(rank_thread_t *thread)
{
    program_rank_t *rank = thread->rank;
    poller_t *own = parts_find(&thread->parts, &poller_part);
    if (own && own->only_looking) {
        own->only_looking = own->parked;
        return;
    }
    for (rank_thread_t *other = &rank->main; other && !rank->ended; other = other->next) {
        poller_t *poller = other == thread ? NULL : parts_find(&other->parts, &poller_part);
        if (poller)
            wake_poller(other, poller);
    }
    shared_memory_tell_neighbours(rank, wake_parked_threads);
}

static poller_t *poller_of(rank_thread_t *thread)
{
    static const rank_hooks_t hooks = {.end_turn = end_turn};
    poller_t *poller = parts_find(&thread->parts, &poller_part);
    if (poller)
        return poller;
    rank_add_hooks(thread->rank, &hooks);
    return parts_get(&thread->parts, &poller_part);
}

static void note_work(poller_t *poller)
{
    poller->only_looking = poller->saw_descriptors = false;
    poller->idle_rounds = 0;
    poller->nap = 0;
}

/* One more round inside a blocking call has found nothing. */
static void spin(rank_thread_t *thread, poller_t *poller)
{
    if (++poller->idle_rounds == IDLE_ROUNDS / 4 && !poller->saw_descriptors)
        thread->rank->clock_floor = rank_now(thread->rank) + EVENT_TICK;
    if (poller->idle_rounds < IDLE_ROUNDS)
        return;
    poller->nap = poller->nap ? poller->nap * NAP_GROWTH : FIRST_NAP;
    poller->parked = true;
    rank_thread_block(thread, poller,
                      poller->nap > LONGEST_NAP ? VTIME_FOREVER : virtual_now() + poller->nap);
    poller->parked = poller->saw_descriptors = false;
    poller->only_looking = true;
    poller->idle_rounds = poller->batch = 0;
}

/* Whether nothing but a descriptor or PMIx can bring news to the thread. */
static bool is_alone(rank_thread_t *thread)
{
    program_rank_t *rank = thread->rank;
    for (rank_thread_t *other = &rank->main; other; other = other->next)
        if (other != thread && other != &rank->progress && !other->ended && !open_mpi_owns(other))
            return false;
    return !shared_memory_is_used(rank);
}

static void end_batch(rank_thread_t *thread, poller_t *poller)
{
    vtime_t owed = watchdog_note_polls(thread, poller->batch);
    poller->batch = 0;
    /* Activity cuts short the time of its polls, but not that of its sleeps. */
    while (thread->rank->clock_floor > virtual_now())
        rank_thread_block(thread, thread, thread->rank->clock_floor);
    rank_thread_block(thread, &poller->batch, virtual_now() + owed);
    poller->idle_rounds = 0;
}

static void count_poll(rank_thread_t *thread, poller_t *poller)
{
    runtime.polls++;
    /* The batch pays for the other calls of its loop, too. */
    thread->uncharged_calls = thread->interpreter_calls = 0;
    poller->counted = poller->just_polled = true;
    if (++poller->batch % SMALLEST_BATCH)
        return;
    poller->alone = is_alone(thread);
    if (!poller->alone || poller->batch >= watchdog_record_of(thread)->polls / BATCH_FRACTION)
        end_batch(thread, poller);
}

mpi_call_kind_t parking_enter_call(rank_thread_t *thread, mpi_call_kind_t kind)
{
    poller_t *poller = poller_of(thread);
    mpi_call_kind_t outer = poller->call;
    poller->call = kind;
    poller->counted = false;
    if (kind != CALL_POLLING)
        note_work(poller);
    return outer;
}

void parking_leave_call(rank_thread_t *thread, mpi_call_kind_t outer)
{
    poller_t *poller = poller_of(thread);
    if (poller->call != CALL_POLLING) {
        note_work(poller);
        poller->just_polled = false;
        rank_thread_charge(thread);
    } else if (!poller->counted) {
        count_poll(thread, poller);
    }
    poller->call = outer;
}

static int run_round(poller_t *poller, int (*round)(void))
{
    bool outer = poller->in_round;
    poller->in_round = true;
    poller->yielded = false;
    int events = round();
    poller->in_round = outer;
    /* Over shared memory, this is the only sign of a message. */
    if (poller->has_yielded && !poller->yielded)
        note_work(poller);
    return events;
}

int parking_run_round(rank_thread_t *thread, int (*round)(void))
{
    poller_t *poller = poller_of(thread);
    if (poller->call == CALL_BLOCKING) {
        int events = run_round(poller, round);
        spin(thread, poller);
        poller->just_polled = true;
        return events;
    }
    /* Nobody else runs during a batch, so the rest of it would find no more than its start. */
    int events = 0;
    if (poller->call != CALL_POLLING || poller->idle_rounds++ < IDLE_ROUNDS)
        events = run_round(poller, round);
    count_poll(thread, poller);
    return events;
}

void parking_note_empty_poll(rank_thread_t *thread)
{
    poller_t *poller = parts_find(&thread->parts, &poller_part);
    if (poller)
        poller->saw_descriptors = true;
    rank_thread_charge(thread);
}

void parking_note_clock_read(rank_thread_t *thread)
{
    const poller_t *poller = parts_find(&thread->parts, &poller_part);
    if (poller && !poller->in_round)
        watchdog_record_of(thread)->reads_clock = true;
    rank_thread_charge(thread);
}

bool parking_takes_yield(rank_thread_t *thread)
{
    poller_t *poller = parts_find(&thread->parts, &poller_part);
    if (!poller)
        return false;
    if (poller->in_round && !poller->yielded) {
        poller->yielded = poller->has_yielded = true;
        return true;
    }
    if (poller->call == CALL_BLOCKING) {
        spin(thread, poller);
        return true;
    }
    bool just_polled = poller->just_polled;
    poller->just_polled = false;
    return just_polled && poller->alone;
}

bool parking_takes_sleep(rank_thread_t *thread, vtime_t duration, const void *caller)
{
    poller_t *poller = parts_find(&thread->parts, &poller_part);
    if (!poller)
        return false;
    bool just_polled = poller->just_polled;
    poller->just_polled = false;
    if (duration <= LONGEST_LAZY_SLEEP && open_mpi_has(caller)) {
        /* In a blocking call, the round before this sleep has been counted already. */
        if (!just_polled || poller->call != CALL_BLOCKING)
            spin(thread, poller);
        return true;
    }
    if (!just_polled || !poller->alone ||
        watchdog_record_of(thread)->polls < POLLS_BEFORE_SLEEPS_JOIN)
        return false;
    thread->rank->clock_floor = rank_now(thread->rank) + duration;
    return true;
}
