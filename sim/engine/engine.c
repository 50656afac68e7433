#include "sim/engine/engine.h"

#include "sim/engine/calendar.h"
#include "sim/engine/fiber.h"

#include <assert.h>
#include <pmixsim/mem.h>

/* The next task is one of those that became ready last, whose memory is still in the cache. All
 * that is ready runs before the clock moves, and latencies mix larger numbers of tasks. */
enum { WINDOW = 16 };

struct thread {
    actor_t *actor;
    fiber_t *fiber;
    bool blocked;
};

/* Something that can run: a thread, or else the head of the actor's mailbox. */
typedef struct {
    actor_t *actor;
    thread_t *thread;
} task_t;

struct engine {
    vtime_t now;
    uint64_t random;
    calendar_t calendar;
    fibers_t *fibers;
    task_t *ready;
    size_t ready_count, ready_capacity;
    task_t current;
    bool stopping;
    event_t *spare; /* events to use again */
};

engine_t *engine_new(const engine_options_t *options)
{
    engine_t *engine = NEW(engine_t);
    engine->random = options->seed;
    engine->fibers = fibers_new(options->plain_stacks);
    return engine;
}

void engine_free(engine_t *engine)
{
    if (!engine)
        return;
    engine_drain(engine);
    calendar_free(&engine->calendar);
    fibers_free(engine->fibers);
    while (engine->spare) {
        event_t *event = engine->spare;
        engine->spare = event->next;
        free(event);
    }
    free(engine->ready);
    free(engine);
}

vtime_t engine_now(const engine_t *engine)
{
    return engine->now;
}

uint32_t engine_choose(engine_t *engine, choice_t kind, uint32_t count)
{
    if (count < 2)
        return 0;
    uint64_t mixed = engine->random += 0x9e3779b97f4a7c15; /* SplitMix64 */
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return (uint32_t)(((mixed ^ mixed >> 31) >> 32) * count >> 32);
}

static void make_ready(engine_t *engine, task_t task)
{
    if (engine->ready_count == engine->ready_capacity) {
        engine->ready_capacity = engine->ready_capacity * 2 + 16;
        engine->ready = mem_resize(engine->ready, engine->ready_capacity * sizeof(task_t));
    }
    engine->ready[engine->ready_count++] = task;
}

static void offer_mailbox(engine_t *engine, actor_t *actor)
{
    if (actor->ready || actor->paused || actor->frozen || !actor->first)
        return;
    actor->ready = true;
    make_ready(engine, (task_t){actor, NULL});
}

static void recycle(engine_t *engine, event_t *event)
{
    event->next = engine->spare;
    engine->spare = event;
}

static void drop_event(engine_t *engine, event_t *event)
{
    if (event->work && event->drop)
        event->drop(event->argument);
    recycle(engine, event);
}

static void deliver(engine_t *engine, event_t *event)
{
    actor_t *actor = event->actor;
    if (actor->closed || !event->work) {
        drop_event(engine, event);
        return;
    }
    event->next = NULL;
    *(actor->first ? &actor->last->next : &actor->first) = event;
    actor->last = event;
    offer_mailbox(engine, actor);
}

event_t *engine_after(engine_t *engine, actor_t *actor, vtime_t delay, work_fn *work, work_fn *drop,
                      void *argument)
{
    event_t *event = engine->spare ? engine->spare : NEW(event_t);
    engine->spare = event->next;
    *event = (event_t){NULL, actor, work, drop, argument};
    if (delay == 0 && !actor->closed)
        deliver(engine, event);
    else
        calendar_add(&engine->calendar, engine->now, engine->now + delay, event);
    return event;
}

void engine_cancel(event_t *event)
{
    if (event)
        event->work = NULL;
}

void engine_pause(engine_t *engine, actor_t *actor, bool paused)
{
    actor->paused = paused;
    offer_mailbox(engine, actor);
}

void engine_freeze(engine_t *engine, actor_t *actor, bool frozen)
{
    actor->frozen = frozen && !actor->closed;
    if (!actor->frozen && actor->main_held) {
        actor->main_held = false;
        make_ready(engine, (task_t){actor, actor->main});
    }
    offer_mailbox(engine, actor);
}

static event_t *take_mail(actor_t *actor)
{
    event_t *event = actor->first;
    if (event)
        actor->first = event->next;
    return event;
}

void engine_close(engine_t *engine, actor_t *actor)
{
    actor->closed = true;
    for (event_t *event; (event = take_mail(actor));)
        drop_event(engine, event);
    engine_freeze(engine, actor, false);
    if (actor->main)
        engine_wake(engine, actor->main);
}

void engine_spawn(engine_t *engine, actor_t *actor, work_fn *body, void *argument)
{
    assert(!actor->main);
    actor->main = mem_copy(&(thread_t){actor, fiber_new(body, argument), false}, sizeof(thread_t));
    make_ready(engine, (task_t){actor, actor->main});
}

thread_t *engine_thread(const engine_t *engine)
{
    return engine->current.thread;
}

actor_t *engine_actor(const engine_t *engine)
{
    return engine->current.actor;
}

bool engine_block(engine_t *engine)
{
    thread_t *thread = engine->current.thread;
    assert(thread);
    if (!thread->actor->closed) {
        thread->blocked = true;
        fiber_yield(engine->fibers);
    }
    return !thread->actor->closed;
}

void engine_wake(engine_t *engine, thread_t *thread)
{
    if (!thread->blocked)
        return;
    thread->blocked = false;
    make_ready(engine, (task_t){thread->actor, thread});
}

static void run_thread(engine_t *engine, thread_t *thread)
{
    if (fiber_resume(engine->fibers, thread->fiber))
        return;
    thread->actor->main = NULL;
    free(thread);
}

static void run_mail(engine_t *engine, actor_t *actor)
{
    event_t *event = actor->paused || actor->frozen ? NULL : take_mail(actor);
    if (event && event->work) {
        /* The work may write to the stack of the actor's waiting thread. */
        if (actor->main)
            fiber_make_resident(engine->fibers, actor->main->fiber);
        event->work(event->argument);
    }
    if (event)
        recycle(engine, event);
    actor->ready = false;
    offer_mailbox(engine, actor);
}

static void run_one(engine_t *engine)
{
    uint32_t window = engine->ready_count < WINDOW ? (uint32_t)engine->ready_count : WINDOW;
    task_t *chosen =
        &engine->ready[engine->ready_count - 1 - engine_choose(engine, CHOICE_TASK, window)];
    task_t task = engine->current = *chosen;
    *chosen = engine->ready[--engine->ready_count];
    if (task.thread && task.actor->frozen)
        task.actor->main_held = true;
    else if (task.thread)
        run_thread(engine, task.thread);
    else
        run_mail(engine, task.actor);
    engine->current = (task_t){0};
}

/* Moves the clock to the next event that is due by `until`, and delivers all of that time. */
static bool advance(engine_t *engine, vtime_t until)
{
    vtime_t due;
    event_t *event = calendar_take(&engine->calendar, engine->now, until, &due);
    bool any = event != NULL;
    while (event) {
        event_t *next = event->next;
        if (event->work && !event->actor->closed)
            engine->now = due;
        deliver(engine, event);
        event = next;
    }
    return any;
}

bool engine_run(engine_t *engine, vtime_t until)
{
    while (!engine->stopping) {
        if (engine->ready_count) {
            run_one(engine);
        } else if (!advance(engine, until)) {
            if (until != VTIME_FOREVER && until > engine->now)
                engine->now = until;
            return false;
        }
    }
    engine->stopping = false;
    return true;
}

void engine_stop(engine_t *engine)
{
    engine->stopping = true;
}

void engine_drain(engine_t *engine)
{
    while (engine_run(engine, VTIME_FOREVER))
        continue;
}
