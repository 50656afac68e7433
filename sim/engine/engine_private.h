/* The inside of an engine. engine.c keeps its actors and threads, and turns.c gives them their
 * turns and moves the clock. */
#ifndef SIM_ENGINE_ENGINE_PRIVATE_H
#define SIM_ENGINE_ENGINE_PRIVATE_H

#include "sim/engine/fiber.h"
#include "sim/engine/lottery.h"
#include "sim/engine/ordering.h"

struct thread {
    fiber_t fiber;
    thread_t *prev, *next; /* among its actor's others */
    engine_t *engine;
    actor_t *actor;
    event_t *mail;  /* that it was started for, or NULL */
    event_t *alarm; /* or NULL */
    uint32_t lane;
    bool blocked;
    bool held; /* it became ready while its actor was frozen */
};

struct engine {
    engine_options_t options;
    vtime_t now;
    uint64_t random;
    calendar_t calendar;
    fibers_t *fibers;
    /* The first of these three that is there has the tasks that are ready. */
    ordering_t *ordering;
    steering_t *steering;
    lottery_t lottery;
    engine_task_t current;
    thread_t unborn; /* in a task, it stands for a main thread with its body and no argument */
    actor_t clock;   /* rings the threads' alarms */
    bool stopping;
    bool slow;       /* the messages of an ordering take their most time */
    vtime_t overdue; /* how late all tasks of an ordering have been */
    work_fn *visit;  /* for the thread that is being resumed, or NULL */
    void *visit_argument;
    event_t *spare;         /* events to use again */
    thread_t *spare_thread; /* the last to have ended, whose memory is warm; or NULL */
};

void engine_make_ready(engine_t *engine, engine_task_t task);
/* Puts the event in its actor's mailbox, or drops it. */
void engine_deliver(engine_t *engine, event_t *event);
void engine_run_task(engine_t *engine, engine_task_t task);
/* Hands an event to the ordering. `channel` may be NULL. */
void engine_order_event(engine_t *engine, event_t *event, latency_t delay, channel_t *channel);
event_t *engine_new_event(engine_t *engine, actor_t *actor, work_fn *work, work_fn *drop,
                          void *argument);

#endif
