/* Decides, for an engine whose schedule is `ordered`, which task has each turn; ordering.md has the
 * rules. It keeps every task that waits, events too, so the engine's calendar stays empty. It
 * borrows the steering, for its lanes and departures. One exists at a time, and footprint_ops leads
 * to it. */
#ifndef SIM_ENGINE_ORDERING_H
#define SIM_ENGINE_ORDERING_H

#include "sim/engine/history.h"
#include "sim/engine/network.h"

typedef struct ordering ordering_t;

ordering_t *ordering_new(schedule_t *schedule, steering_t *steering);
/* Frees it, and returns the tasks that still wait, oldest first. The caller frees the array. */
order_task_t *ordering_end(ordering_t *ordering, size_t *count);

/* The task has its `task`, `event`, `lane`, `least`, `most` and `due`. `channel` may be NULL. */
void ordering_add(ordering_t *ordering, order_task_t task, channel_t *channel);
/* Begins a turn, and ends the one before. False if no task is to have one. */
bool ordering_next(ordering_t *ordering, order_task_t *next);
/* The running turn's task has been cancelled, or its actor has closed. */
void ordering_skip(ordering_t *ordering, bool cancelled);
/* The running turn changes the actor, which need not be its own. */
void ordering_touch(ordering_t *ordering, const actor_t *actor);
/* The same, and also whether it takes any work. */
void ordering_touch_mailbox(ordering_t *ordering, const actor_t *actor);
/* The event keeps its turn, in which nothing is done, so that its race with this one is seen. */
void ordering_cancel(const event_t *event);
/* As engine_choose. */
uint32_t ordering_choose(ordering_t *ordering, choice_t kind, uint32_t count);
/* The fault that comes before this turn, or 0. A run that has one reports no place for another. */
uint32_t ordering_fault(ordering_t *ordering);
/* As engine_hurry, engine_stop and engine_finish. */
void ordering_hurry(ordering_t *ordering);
void ordering_stop(ordering_t *ordering);
void ordering_finish(ordering_t *ordering);
/* Whether the turns ran out because of ordering_finish, which is then forgotten. */
bool ordering_take_finish(ordering_t *ordering);
/* The rest of the run is not to be ordered. */
void ordering_give_up(ordering_t *ordering, left_out_t why);
bool ordering_has_given_up(const ordering_t *ordering);
/* As engine_last_timer. */
vtime_t ordering_last_timer(const ordering_t *ordering);

#endif
