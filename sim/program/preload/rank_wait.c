/* How a rank's threads wait, wake each other and give way. */
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/open_mpi.h"
#include "sim/program/preload/rank.h"
#include "sim/program/preload/shared_memory.h"
#include "sim/program/preload/watchdog.h"

#include <assert.h>

/* After so many calls without a wait, a thread waits for as many microseconds. */
enum { CALLS_PER_CHARGE = 100, INTERPRETER_CALLS_PER_CHARGE = 10000 };

vtime_t virtual_now(void)
{
    return engine_now(the_world->engine);
}

vtime_t rank_now(const program_rank_t *rank)
{
    vtime_t now = virtual_now();
    return rank->clock_floor > now ? rank->clock_floor : now;
}

void rank_advance_clock(program_rank_t *rank)
{
    /* Such reads are slow, so a loop of them takes longer steps as it goes on. */
    enum { STEP_FRACTION = 1024 };

    vtime_t now = rank_now(rank);
    rank->clock_floor = now + 1 + (now - virtual_now()) / STEP_FRACTION;
}

intercept_t intercept_begin(const char *name, const void *call_site)
{
    intercept_t intercept = {current_thread, {0}};
    if (intercept.thread) {
        if (start_record)
            start_note_call(name);
        intercept.outer = intercept.thread->in_call;
        /* One of our functions that calls another is still in the first. */
        if (!intercept.outer.name || image_has(call_site))
            intercept.thread->in_call = (program_call_t){
                name, interpreting ? intercept.thread->script_call_site : call_site};
    }
    return intercept;
}

void intercept_end(const intercept_t *intercept)
{
    if (intercept->thread)
        intercept->thread->in_call = intercept->outer;
}

const char *rank_thread_call_site(const rank_thread_t *thread)
{
    program_call_t call = open_mpi_call_of(thread);
    if (call.name)
        return interpreting ? "" : image_call_site(call.call_site);
    call = thread->in_call;
    return image_call_site(interpreting || image_has_source(call.call_site) ? call.call_site
                                                                            : image_caller());
}

static void charge(rank_thread_t *thread, uint32_t *calls, uint32_t per_charge)
{
    if (!thread->in_pmix && ++*calls >= per_charge)
        rank_thread_wait(thread, &thread->uncharged_calls, virtual_now() + per_charge);
}

void rank_thread_charge(rank_thread_t *thread)
{
    if (interpreting)
        charge(thread, &thread->interpreter_calls, INTERPRETER_CALLS_PER_CHARGE);
    else
        charge(thread, &thread->uncharged_calls, CALLS_PER_CHARGE);
}

static void give_way(rank_thread_t *thread)
{
    charge(thread, &thread->uncharged_calls, CALLS_PER_CHARGE);
    engine_offer_turn(the_world->engine);
}

/* Open MPI locks and asks PMIx thousands of times, and its own races are not what a user seeks. */
static bool is_called_by_program(const rank_thread_t *thread)
{
    const void *call_site = thread->in_call.call_site;
    return range_has(thread->rank->image.program->object->extent, call_site) ||
           (image_has(call_site) && !open_mpi_has_or_uses(call_site));
}

void rank_thread_give_way(rank_thread_t *thread)
{
    if (!thread->in_pmix && !interpreting && is_called_by_program(thread))
        give_way(thread);
}

void rank_thread_leave_pmix(rank_thread_t *thread)
{
    if (!thread->in_pmix && (interpreting || is_called_by_program(thread)))
        give_way(thread);
}

wait_end_t rank_thread_wait(rank_thread_t *thread, const void *address, vtime_t deadline)
{
    if (deadline == VTIME_FOREVER || open_mpi_is_idling(thread, deadline))
        return rank_thread_block(thread, address, VTIME_FOREVER);
    deadline = watchdog_stretch_wait(deadline);
    watchdog_note_poll(thread, deadline);
    return rank_thread_block(thread, address, deadline);
}

wait_end_t rank_thread_block(rank_thread_t *thread, const void *address, vtime_t deadline)
{
    static uint64_t tickets;
    assert(thread == current_thread);
    thread->awaited = address;
    thread->ticket = tickets++;
    thread->interrupted = false;
    thread->uncharged_calls = thread->interpreter_calls = 0;
    thread->sleeper = engine_any_thread(the_world->engine);
    engine_block_until(the_world->engine, deadline);
    bool woken = !thread->sleeper;
    thread->sleeper = NULL;
    if (thread->interrupted)
        return WAIT_INTERRUPTED;
    return woken ? WAIT_WOKEN : WAIT_TIMED_OUT;
}

static void wake(rank_thread_t *thread)
{
    engine_wake(the_world->engine, thread->sleeper);
    thread->sleeper = NULL;
}

static unsigned wake_own_threads(program_rank_t *rank, const void *address, unsigned most)
{
    for (unsigned count = 0;; count++) {
        rank_thread_t *first = NULL;
        for (rank_thread_t *thread = &rank->main; thread; thread = thread->next)
            if (thread->sleeper && thread->awaited == address &&
                (!first || thread->ticket < first->ticket))
                first = thread;
        if (!first || count == most)
            return count;
        wake(first);
    }
}

unsigned rank_wake_threads(program_rank_t *rank, const void *address, unsigned most)
{
    unsigned count = wake_own_threads(rank, address, most);
    return count + shared_memory_each_alias(rank, address, most - count, wake_own_threads);
}

void rank_thread_interrupt(rank_thread_t *thread)
{
    if (!thread->sleeper)
        return;
    thread->interrupted = true;
    wake(thread);
}
