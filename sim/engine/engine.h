/* A discrete-event engine on virtual time, in which one seed decides every order.
 *
 * An actor has a mailbox, whose work runs one item at a time and in order, and may have threads.
 * Running takes no time. Of all that can run now, the seed picks the next; when nothing can, the
 * clock jumps to the next event. Nothing depends on an address or on the wall clock. */
#ifndef SIM_ENGINE_ENGINE_H
#define SIM_ENGINE_ENGINE_H

#include "sim/engine/schedule.h"
#include "sim/engine/stack.h"

/* Microseconds. */
typedef uint64_t vtime_t;
#define VTIME_FOREVER UINT64_MAX

/* A simulated run begins on 2020-01-01, at this time_t. */
enum { VIRTUAL_EPOCH = 1577836800 };

typedef struct engine engine_t;
typedef struct event event_t;
typedef struct thread thread_t;
typedef void work_fn(void *argument);

/* Embedded in whatever acts. Start from {0}; the members after `drives` are the engine's. */
typedef struct actor {
    uint32_t id;      /* in a schedule's departures */
    uint32_t mailbox; /* its thread there, where several actors have one id; or THREAD_MAILBOX */
    bool punctual;    /* a schedule never holds it back */
    bool mortal;      /* a schedule's fault may come before any of its turns */
    /* It runs somebody else's code. So its mailbox's work may block, and when it closes its threads
     * are dropped where they stand. */
    bool foreign;
    /* Its turns may declare their footprints, in place of writing all of it. One that `drives` the
     * others is taken to write everything when it does not. */
    bool split : 1, drives : 1;
    bool ready : 1, paused : 1, closed : 1, frozen : 1;
    uint32_t lane;
    event_t *first, *last;
    thread_t *main;   /* its thread on the shared stack, if it has one */
    thread_t *others; /* those with stacks of their own */
} actor_t;

typedef struct {
    uint64_t seed;
    bool plain_stacks;    /* a stack for each fiber, even where they could share one */
    schedule_t *schedule; /* NULL to let the seed pick among the tasks that are ready */
    /* Before a turn that the schedule has a fault for, outside any actor. May be NULL. */
    void (*inject)(actor_t *actor, uint32_t fault);
    /* One of the schedule's given departures begins to hold back a task. May be NULL. */
    void (*on_hold)(const actor_t *actor, vtime_t duration);
    /* Before and after each turn of a foreign actor. `owner` is NULL for its mailbox. */
    void (*on_turn)(actor_t *actor, void *owner, bool beginning);
    /* A hint that these will soon run. May be NULL. */
    void (*fetch_ahead)(const actor_t *const *actors, size_t count);
} engine_options_t;

engine_t *engine_new(const engine_options_t *options);
/* Every actor must have been closed. */
void engine_free(engine_t *engine);
vtime_t engine_now(const engine_t *engine);

/* The only source of chance: a number below `count`. Without a schedule, a choice that the
 * documents leave open is always 0. */
uint32_t engine_choose(engine_t *engine, choice_t kind, uint32_t count);
/* For that long, the schedule holds nothing back. So a timer that is set in this turn outlasts what
 * the turn has set off. */
void engine_hurry(engine_t *engine, vtime_t duration);
/* While it is suspended, the schedule departs in nothing new, and counts no turns. */
void engine_suspend_schedule(engine_t *engine, bool suspended);
/* For how long it has held tasks back, all added up. */
vtime_t engine_time_held(const engine_t *engine);
/* When the last event is due that is neither a message nor the end of a sleep; or 0. */
vtime_t engine_last_timer(const engine_t *engine);

/* Puts `work` in the actor's mailbox after `delay`. Events due at one time keep their order. If the
 * actor has closed by then, `drop` runs instead, unless it is NULL. The handle is valid until one
 * of them runs. */
event_t *engine_after(engine_t *engine, actor_t *actor, vtime_t delay, work_fn *work, work_fn *drop,
                      void *argument);
/* Accepts NULL. Runs neither function. */
void engine_cancel(event_t *event);
/* For an ordering: the running turn changes that actor. The calls that follow say so themselves. */
void engine_touch(const engine_t *engine, const actor_t *actor);
/* A paused actor's mailbox keeps its work. */
void engine_pause(engine_t *engine, actor_t *actor, bool paused);
/* A frozen actor runs neither its mailbox nor its threads. */
void engine_freeze(engine_t *engine, actor_t *actor, bool frozen);
/* Drops the actor's work, now and later. Its threads, if blocked, are woken to unwind. */
void engine_close(engine_t *engine, actor_t *actor);

/* Starts the actor's main thread. It has at most one at a time. Without an argument it may take no
 * memory until it runs. */
void engine_spawn(engine_t *engine, actor_t *actor, work_fn *body, void *argument);
/* Starts a further thread of a foreign actor; NULL if there is no room for its stack. Any thread's
 * `argument` is also its owner. A schedule never holds back one that is `punctual`. */
thread_t *engine_spawn_other(engine_t *engine, actor_t *actor, work_fn *body, void *argument,
                             size_t stack_size, bool punctual);
/* As fibers_separate, for foreign actors' main threads. */
void engine_separate_stacks(engine_t *engine);
/* A main thread must have run. */
stack_span_t engine_stack(const engine_t *engine, const thread_t *thread);
/* Shows the stack of each of the running actor's other threads. */
void engine_each_suspended(const engine_t *engine, stack_visit_fn *visit, void *context);
/* NULL in a mailbox's work, and outside the engine. */
thread_t *engine_thread(const engine_t *engine);
/* The same, but also the thread that does a foreign actor's mail. */
thread_t *engine_any_thread(const engine_t *engine);
/* Suspends the current thread until it is woken. False if its actor has closed. Wakes may be
 * spurious, so callers loop on their own condition. */
bool engine_block(engine_t *engine);
/* The same, but no longer than until `deadline`, which may be VTIME_FOREVER. */
bool engine_block_until(engine_t *engine, vtime_t deadline);
void engine_wake(engine_t *engine, thread_t *thread);
/* Lets whatever else is ready go first, perhaps. */
void engine_yield(engine_t *engine);
/* The same for a thread that waits for nothing. Where many tasks are ready, it mostly runs on. */
void engine_offer_turn(engine_t *engine);
/* From outside the engine: runs `visit` on the stack of each thread of a foreign actor that has
 * begun, as a turn of that thread, and leaves the thread as it was. */
void engine_visit(engine_t *engine, actor_t *actor, work_fn *visit, void *argument);
/* Ends the current thread of a foreign actor, also from a signal handler. */
_Noreturn void engine_quit(engine_t *engine);

/* Whose work or thread is running; NULL outside the engine. */
actor_t *engine_actor(const engine_t *engine);
/* Runs until engine_stop, and is then true; or until nothing more is due by `until`. */
bool engine_run(engine_t *engine, vtime_t until);
void engine_stop(engine_t *engine);
/* The same, where it does no harm if more runs first. An ordering then finds the races of the tasks
 * that are left, and need not try each set of them before the end. */
void engine_finish(engine_t *engine);
/* Ends any hurry; nothing may be ready. A schedule that is `ordered` is so from here until the next
 * call, and meanwhile `until` must be VTIME_FOREVER. */
void engine_begin_schedule(engine_t *engine);
void engine_end_ordering(engine_t *engine);
/* For a run in which durations count: lets an ordering choose that messages take their most time,
 * and not their least. */
void engine_choose_pace(engine_t *engine);
/* For tearing down: lets the threads of closed actors unwind, and drops every event. */
void engine_drain(engine_t *engine);

#endif
