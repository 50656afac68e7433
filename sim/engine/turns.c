/* The engine's loop: which task has the next turn, and when the clock moves. */
#include "sim/engine/engine_private.h"

#include <sys/param.h>

/* How far ahead `advance` fetches events; and how much of a mail's argument is fetched. */
enum { EVENTS_AHEAD = 16, MESSAGE_BYTES = 80 };

/* In a large run nearly all that a task touches has left the cache. So the memory of a batch of
 * tasks is asked for as their turns near, in passes that each go one pointer further.
 *
 * The hints start here, and pass through each layer that keeps memory for a process: the fibers,
 * the world with its links, the library, a program's ranks, and the world's observer. They are
 * there only for speed, and change no result. */
static void fetch_ahead(const engine_t *engine, const engine_task_t *soon, size_t count)
{
    const actor_t *actors[LOTTERY_BATCH] = {0};
    for (size_t i = 0; i < count; i++) {
        actors[i] = soon[i].actor;
        fetch_object(actors[i], 2 * sizeof(actor_t));
    }
    for (size_t i = 0; i < count; i++) {
        if (actors[i]->first)
            __builtin_prefetch(actors[i]->first);
        if (actors[i]->main)
            fetch_object(actors[i]->main, sizeof(thread_t));
    }
    if (engine->options.fetch_ahead)
        engine->options.fetch_ahead(actors, count);
    for (size_t i = 0; i < count; i++) {
        if (actors[i]->first)
            fetch_object(actors[i]->first->argument, MESSAGE_BYTES);
        if (actors[i]->main)
            fiber_fetch_ahead(&actors[i]->main->fiber);
    }
}

static void inject(const engine_t *engine, actor_t *actor, uint32_t fault)
{
    if (fault && engine->options.inject)
        engine->options.inject(actor, fault);
}

/* Runs one task, if there is one that may run now. Otherwise `*wake` is when there will be. */
static bool run_one(engine_t *engine, vtime_t *wake)
{
    if (engine->steering) {
        turn_t turn = steering_next(engine->steering, &engine->calendar, engine->now);
        *wake = turn.wake;
        inject(engine, turn.task.actor, turn.fault);
        if (turn.task.actor)
            engine_run_task(engine, turn.task);
        steering_end_turn(engine->steering);
        return turn.task.actor;
    }
    if (!engine->lottery.count)
        return false;
    size_t count;
    engine_task_t task = lottery_draw(&engine->lottery, &engine->random);
    const engine_task_t *soon = lottery_soon(&engine->lottery, &count);
    if (count)
        fetch_ahead(engine, soon, count);
    engine_run_task(engine, task);
    return true;
}

/* Moves the clock to the next event that is due by `until`, and delivers all of that time. */
static bool advance(engine_t *engine, vtime_t until)
{
    vtime_t due;
    events_t events = calendar_take(&engine->calendar, engine->now, until, &due);
    for (size_t i = 0; i < events.count; i++) {
        event_t *event = events.items[i];
        if (i + 2 * EVENTS_AHEAD < events.count) {
            __builtin_prefetch(events.items[i + 2 * EVENTS_AHEAD]);
            __builtin_prefetch(events.items[i + EVENTS_AHEAD]->actor);
        }
        /* An event that is only dropped does not move the clock. */
        if (event->work && !event->actor->closed)
            engine->now = due;
        engine_deliver(engine, event);
    }
    free(events.items);
    return events.count;
}

void engine_order_event(engine_t *engine, event_t *event, latency_t delay, channel_t *channel)
{
    thread_t *sleeper = event->actor == &engine->clock ? event->argument : NULL;
    ordering_add(
        engine->ordering,
        (order_task_t){.task = {sleeper ? sleeper->actor : event->actor, sleeper},
                       .event = event,
                       .lane = sleeper
                                   ? sleeper->lane
                                   : steering_lane(engine->steering, event->actor, THREAD_MAILBOX),
                       .least = delay.least,
                       .most = delay.most,
                       .brief = event->actor->punctual && !channel && sleep_is_brief(delay.least),
                       .due = engine->now + (engine->slow ? delay.most : delay.least)},
        channel);
}

void engine_begin_schedule(engine_t *engine)
{
    if (engine->steering)
        steering_end_hurry(engine->steering);
    if (!engine->steering || !engine->options.schedule->ordered)
        return;
    engine->ordering = ordering_new(engine->options.schedule, engine->steering);
    ordering_hurry(engine->ordering);
    vtime_t due;
    for (events_t events;
         (events = calendar_take(&engine->calendar, engine->now, VTIME_FOREVER, &due)).count;
         free(events.items))
        for (size_t i = 0; i < events.count; i++)
            if (events.items[i]->work)
                engine_order_event(engine, events.items[i],
                                   (latency_t){due - engine->now, due - engine->now}, NULL);
            else
                engine_deliver(engine, events.items[i]);
}

void engine_choose_pace(engine_t *engine)
{
    engine->slow = engine->ordering && ordering_choose(engine->ordering, CHOICE_PACE, 2);
}

void engine_end_ordering(engine_t *engine)
{
    if (!engine->ordering)
        return;
    size_t count;
    engine->stopping |= ordering_take_finish(engine->ordering);
    order_task_t *tasks = ordering_end(engine->ordering, &count);
    engine->ordering = NULL;
    /* The steering must not take the departures again that the ordering has. */
    steering_suspend(engine->steering, true);
    for (size_t i = 0; i < count; i++) {
        if (!tasks[i].event)
            engine_make_ready(engine, tasks[i].task);
        else if (tasks[i].due <= engine->now && !tasks[i].event->actor->closed)
            engine_deliver(engine, tasks[i].event);
        else
            calendar_add(&engine->calendar, engine->now, MAX(tasks[i].due, engine->now),
                         tasks[i].event);
    }
    free(tasks);
}

/* An event that finds its mailbox idle is done in the turn in which it arrives, and an alarm's
 * thread runs in the alarm's turn. */
static void run_ordered(engine_t *engine, const order_task_t *next)
{
    actor_t *actor = next->task.actor;
    event_t *event = next->event;
    thread_t *thread = next->task.thread;
    if (event && (!event->work || (actor->closed && !thread))) {
        ordering_skip(engine->ordering, !event->work);
        engine_deliver(engine, event);
        return;
    }
    engine->overdue += engine->now - MIN(next->due, engine->now);
    engine->now = MAX(next->due, engine->now);
    bool runs = !event || thread || !(actor->ready || actor->paused || actor->frozen);
    if (event && thread) {
        event->work = NULL;
        thread->alarm = NULL;
        thread->blocked = false;
    } else if (event) {
        actor->ready |= runs;
    }
    if (event)
        engine_deliver(engine, event);
    if (runs && actor->mortal && !actor->closed)
        inject(engine, actor, ordering_fault(engine->ordering));
    if (runs)
        engine_run_task(engine, next->task);
}

/* False if nothing is left to run. */
static bool take_ordered_turn(engine_t *engine)
{
    order_task_t next;
    if (ordering_next(engine->ordering, &next))
        run_ordered(engine, &next);
    else if (ordering_has_given_up(engine->ordering))
        engine_end_ordering(engine);
    else
        return (engine->stopping = ordering_take_finish(engine->ordering));
    return true;
}

bool engine_run(engine_t *engine, vtime_t until)
{
    while (engine->ordering && !engine->stopping)
        if (!take_ordered_turn(engine))
            return false;
    while (!engine->stopping) {
        vtime_t wake = VTIME_FOREVER;
        if (run_one(engine, &wake) || advance(engine, wake < until ? wake : until))
            continue;
        if (wake != VTIME_FOREVER && wake <= until) {
            engine->now = wake;
            continue;
        }
        if (until != VTIME_FOREVER && until > engine->now)
            engine->now = until;
        return false;
    }
    engine->stopping = false;
    return true;
}

void engine_stop(engine_t *engine)
{
    engine->stopping = true;
    if (engine->ordering)
        ordering_stop(engine->ordering);
}

void engine_finish(engine_t *engine)
{
    if (engine->ordering)
        ordering_finish(engine->ordering);
    else
        engine_stop(engine);
}

void engine_drain(engine_t *engine)
{
    engine_end_ordering(engine);
    engine_hurry(engine, VTIME_FOREVER);
    while (engine_run(engine, VTIME_FOREVER))
        continue;
}
