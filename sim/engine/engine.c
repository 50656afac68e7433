/* Actors, their mailboxes and their threads. */
#include "sim/engine/engine_private.h"

#include "sim/engine/asan.h"

#include <assert.h>
#include <utlist.h>

engine_t *engine_new(const engine_options_t *options)
{
    engine_t *engine = NEW(engine_t);
    engine->options = *options;
    engine->random = options->seed;
    engine->fibers = fibers_new(options->plain_stacks);
    engine->steering = options->schedule ? steering_new(options->schedule, options->seed) : NULL;
    engine->clock = (actor_t){.id = NO_ACTOR, .punctual = true};
    return engine;
}

void engine_free(engine_t *engine)
{
    if (!engine)
        return;
    engine_drain(engine);
    calendar_free(&engine->calendar);
    fibers_free(engine->fibers);
    steering_free(engine->steering);
    while (engine->spare) {
        event_t *event = engine->spare;
        engine->spare = event->next;
        free(event);
    }
    free(engine->lottery.tasks);
    free(engine->spare_thread);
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
    if (engine->ordering)
        return ordering_choose(engine->ordering, kind, count);
    if (engine->steering)
        return steering_choose(engine->steering, kind, count);
    return kind == CHOICE_LATENCY ? random_below(&engine->random, count) : 0;
}

void engine_hurry(engine_t *engine, vtime_t duration)
{
    if (engine->ordering)
        ordering_hurry(engine->ordering);
    else if (engine->steering)
        steering_hurry(engine->steering, engine->now,
                       duration < VTIME_FOREVER - engine->now ? engine->now + duration + 1
                                                              : VTIME_FOREVER);
}

void engine_suspend_schedule(engine_t *engine, bool suspended)
{
    if (engine->ordering)
        ordering_give_up(engine->ordering, LEFT_MPI);
    else if (engine->steering && !engine->options.schedule->ordered)
        steering_suspend(engine->steering, suspended);
}

vtime_t engine_time_held(const engine_t *engine)
{
    return engine->steering ? steering_time_held(engine->steering) + engine->overdue : 0;
}

vtime_t engine_last_timer(const engine_t *engine)
{
    return engine->ordering ? ordering_last_timer(engine->ordering)
                            : calendar_last(&engine->calendar, &engine->clock);
}

static uint32_t lane_for(engine_t *engine, actor_t *actor, uint32_t thread)
{
    return engine->steering ? steering_lane(engine->steering, actor, thread) : 0;
}

void engine_touch(const engine_t *engine, const actor_t *actor)
{
    if (engine->ordering)
        ordering_touch(engine->ordering, actor);
}

void engine_make_ready(engine_t *engine, engine_task_t task)
{
    if (!engine->steering) {
        lottery_add(&engine->lottery, task);
        return;
    }
    uint32_t lane = task.thread ? task.thread->lane : lane_for(engine, task.actor, THREAD_MAILBOX);
    if (engine->ordering) {
        ordering_add(engine->ordering,
                     (order_task_t){.task = task, .lane = lane, .due = engine->now}, NULL);
        return;
    }
    vtime_t held = steering_offer(engine->steering, task, lane, engine->now);
    if (held && engine->options.on_hold)
        engine->options.on_hold(task.actor, held);
}

static void offer_mailbox(engine_t *engine, actor_t *actor)
{
    if (actor->ready || actor->paused || actor->frozen || !actor->first)
        return;
    actor->ready = true;
    engine_make_ready(engine, (engine_task_t){actor, NULL});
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

void engine_deliver(engine_t *engine, event_t *event)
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

event_t *engine_new_event(engine_t *engine, actor_t *actor, work_fn *work, work_fn *drop,
                          void *argument)
{
    event_t *event = engine->spare ? engine->spare : NEW(event_t);
    engine->spare = event->next;
    __builtin_prefetch(engine->spare);
    *event = (event_t){NULL, actor, work, drop, argument};
    return event;
}

event_t *engine_after(engine_t *engine, actor_t *actor, vtime_t delay, work_fn *work, work_fn *drop,
                      void *argument)
{
    event_t *event = engine_new_event(engine, actor, work, drop, argument);
    if (engine->ordering) {
        engine_order_event(engine, event, (latency_t){delay, delay}, NULL);
        return event;
    }
    if (engine->steering && actor->punctual)
        steering_note_sleep(engine->steering, engine->now, delay);
    if (delay == 0 && !actor->closed)
        engine_deliver(engine, event);
    else
        calendar_add(&engine->calendar, engine->now, engine->now + delay, event);
    return event;
}

void engine_cancel(event_t *event)
{
    if (event)
        event->work = NULL;
    if (event && footprint_ops)
        ordering_cancel(event);
}

void engine_pause(engine_t *engine, actor_t *actor, bool paused)
{
    if (engine->ordering)
        ordering_touch_mailbox(engine->ordering, actor);
    actor->paused = paused;
    offer_mailbox(engine, actor);
}

static void each_thread(engine_t *engine, actor_t *actor,
                        void (*visit)(engine_t *engine, thread_t *thread))
{
    if (actor->main)
        visit(engine, actor->main);
    for (thread_t *thread = actor->others; thread; thread = thread->next)
        visit(engine, thread);
}

static void release(engine_t *engine, thread_t *thread)
{
    if (thread->held)
        engine_make_ready(engine, (engine_task_t){thread->actor, thread});
    thread->held = false;
}

void engine_freeze(engine_t *engine, actor_t *actor, bool frozen)
{
    if (engine->ordering)
        ordering_touch_mailbox(engine->ordering, actor);
    actor->frozen = frozen && !actor->closed;
    if (!actor->frozen)
        each_thread(engine, actor, release);
    offer_mailbox(engine, actor);
}

static event_t *take_mail(actor_t *actor)
{
    event_t *event = actor->first;
    if (event && (actor->first = event->next)) {
        __builtin_prefetch(actor->first->argument);
        __builtin_prefetch(actor->first->next);
    }
    return event;
}

void engine_close(engine_t *engine, actor_t *actor)
{
    actor->closed = true;
    for (event_t *event; (event = take_mail(actor));)
        drop_event(engine, event);
    engine_freeze(engine, actor, false);
    each_thread(engine, actor, engine_wake);
}

static thread_t *thread_new(engine_t *engine, actor_t *actor, uint32_t number, work_fn *body,
                            void *argument)
{
    assert(number != THREAD_MAIN || !actor->main);
    thread_t *thread = engine->spare_thread ? engine->spare_thread : mem_block(sizeof(*thread));
    engine->spare_thread = NULL;
    *thread = (thread_t){.engine = engine,
                         .actor = actor,
                         .fiber = {.body = body,
                                   .argument = argument,
                                   .foreign = actor->foreign,
                                   .may_share = number == THREAD_MAIN},
                         .lane = lane_for(engine, actor, number)};
    if (number == THREAD_MAIN)
        actor->main = thread;
    else
        DL_APPEND(actor->others, thread);
    return thread;
}

void engine_spawn(engine_t *engine, actor_t *actor, work_fn *body, void *argument)
{
    fiber_t *unborn = &engine->unborn.fiber;
    bool later = !argument && !engine->steering && (!unborn->body || unborn->body == body);
    if (later)
        unborn->body = body;
    engine_make_ready(engine, (engine_task_t){actor, later ? &engine->unborn
                                                           : thread_new(engine, actor, THREAD_MAIN,
                                                                        body, argument)});
}

thread_t *engine_spawn_other(engine_t *engine, actor_t *actor, work_fn *body, void *argument,
                             size_t stack_size, bool punctual)
{
    thread_t *thread = thread_new(engine, actor, THREAD_MAIN + 1, body, argument);
    if (!fiber_take_stack(engine->fibers, &thread->fiber, stack_size)) {
        DL_DELETE(actor->others, thread);
        free(thread);
        return NULL;
    }
    if (punctual && engine->steering)
        steering_make_punctual(engine->steering, thread->lane);
    engine_make_ready(engine, (engine_task_t){actor, thread});
    return thread;
}

void engine_separate_stacks(engine_t *engine)
{
    fibers_separate(engine->fibers);
}

stack_span_t engine_stack(const engine_t *engine, const thread_t *thread)
{
    return fiber_stack(engine->fibers, &thread->fiber);
}

void engine_each_suspended(const engine_t *engine, stack_visit_fn *visit, void *context)
{
    const actor_t *actor = engine->current.actor;
    if (actor->main && actor->main != engine->current.thread)
        fiber_visit_stack(engine->fibers, &actor->main->fiber, visit, context);
    for (const thread_t *thread = actor->others; thread; thread = thread->next)
        if (thread != engine->current.thread)
            fiber_visit_stack(engine->fibers, &thread->fiber, visit, context);
}

thread_t *engine_thread(const engine_t *engine)
{
    thread_t *thread = engine->current.thread;
    return thread && thread->mail ? NULL : thread;
}

thread_t *engine_any_thread(const engine_t *engine)
{
    return engine->current.thread;
}

actor_t *engine_actor(const engine_t *engine)
{
    return engine->current.actor;
}

static void suspend(engine_t *engine)
{
    fiber_yield(engine->fibers);
    for (work_fn *visit; (visit = engine->visit); fiber_yield(engine->fibers)) {
        engine->visit = NULL;
        visit(engine->visit_argument);
    }
}

bool engine_block(engine_t *engine)
{
    thread_t *thread = engine->current.thread;
    assert(thread);
    if (!thread->actor->closed) {
        thread->blocked = true;
        suspend(engine);
    }
    if (thread->actor->closed && thread->actor->foreign)
        engine_quit(engine);
    return !thread->actor->closed;
}

static void on_alarm(void *argument)
{
    thread_t *thread = argument;
    thread->alarm = NULL;
    engine_wake(thread->engine, thread);
}

bool engine_block_until(engine_t *engine, vtime_t deadline)
{
    thread_t *thread = engine->current.thread;
    if (deadline != VTIME_FOREVER)
        thread->alarm = engine_after(engine, &engine->clock,
                                     deadline > engine->now ? deadline - engine->now : 0, on_alarm,
                                     NULL, thread);
    bool open = engine_block(engine);
    engine_cancel(thread->alarm);
    thread->alarm = NULL;
    return open;
}

void engine_yield(engine_t *engine)
{
    if (!engine->steering && !engine->lottery.count)
        return;
    engine_make_ready(engine, engine->current);
    lottery_level(&engine->lottery);
    suspend(engine);
}

void engine_offer_turn(engine_t *engine)
{
    if (engine->steering || !lottery_runs_on(&engine->lottery))
        engine_yield(engine);
}

void engine_quit(engine_t *engine)
{
    fiber_quit(engine->fibers);
}

void engine_wake(engine_t *engine, thread_t *thread)
{
    engine_touch(engine, thread->actor);
    if (!thread->blocked)
        return;
    if (engine->ordering) {
        engine_cancel(thread->alarm);
        thread->alarm = NULL;
    }
    thread->blocked = false;
    engine_make_ready(engine, (engine_task_t){thread->actor, thread});
}

static void finish_mail(engine_t *engine, actor_t *actor, event_t *event)
{
    if (event)
        recycle(engine, event);
    actor->ready = false;
    offer_mailbox(engine, actor);
}

/* False if the thread has ended. */
static bool resume_foreign(engine_t *engine, thread_t *thread)
{
    actor_t *actor = thread->actor;
    if (actor->closed) {
        fiber_discard(engine->fibers, &thread->fiber);
        return false;
    }
    /* Any thread may use what is on the main one's stack. */
    if (actor->main)
        fiber_swap_in(engine->fibers, &actor->main->fiber);
    void *owner = thread->mail ? NULL : thread->fiber.argument;
    engine->options.on_turn(actor, owner, true);
    bool lives = fiber_resume(engine->fibers, &thread->fiber);
    engine->options.on_turn(actor, owner, false);
    return lives;
}

static void run_thread(engine_t *engine, thread_t *thread)
{
    actor_t *actor = thread->actor;
    if (actor->foreign ? resume_foreign(engine, thread)
                       : fiber_resume(engine->fibers, &thread->fiber))
        return;
    if (thread == actor->main)
        actor->main = NULL;
    else
        DL_DELETE(actor->others, thread);
    if (thread->mail)
        finish_mail(engine, actor, thread->mail);
    engine_cancel(thread->alarm);
    if (engine->spare_thread || UNDER_ASAN)
        free(thread);
    else
        engine->spare_thread = thread;
}

static void visit_thread(engine_t *engine, thread_t *thread, work_fn *visit)
{
    if (!thread->fiber.pointer)
        return;
    engine->current = (engine_task_t){thread->actor, thread};
    engine->visit = visit;
    run_thread(engine, thread);
    engine->visit = NULL;
    engine->current = (engine_task_t){0};
}

void engine_visit(engine_t *engine, actor_t *actor, work_fn *visit, void *argument)
{
    thread_t *thread, *next;
    assert(actor->foreign && !engine->current.actor);
    engine->visit_argument = argument;
    if (actor->main)
        visit_thread(engine, actor->main, visit);
    DL_FOREACH_SAFE (actor->others, thread, next)
        visit_thread(engine, thread, visit);
}

static void run_mail(engine_t *engine, actor_t *actor)
{
    event_t *event = actor->paused || actor->frozen ? NULL : take_mail(actor);
    if (event && event->work && actor->foreign) {
        /* Somebody else's callback may block, so it gets a thread. The mailbox waits until that
         * ends. */
        thread_t *carrier = engine->current.thread =
            thread_new(engine, actor, THREAD_MAILBOX, event->work, event->argument);
        carrier->mail = event;
        run_thread(engine, carrier);
        return;
    }
    if (event && event->work) {
        /* The work may write to the stack of the actor's waiting thread. */
        if (actor->main)
            fiber_swap_in(engine->fibers, &actor->main->fiber);
        event->work(event->argument);
    }
    finish_mail(engine, actor, event);
}

void engine_run_task(engine_t *engine, engine_task_t task)
{
    if (task.thread == &engine->unborn)
        task.thread = thread_new(engine, task.actor, THREAD_MAIN, engine->unborn.fiber.body, NULL);
    engine->current = task;
    if (task.thread && task.actor->frozen)
        task.thread->held = true;
    else if (task.thread)
        run_thread(engine, task.thread);
    else
        run_mail(engine, task.actor);
    engine->current = (engine_task_t){0};
}
