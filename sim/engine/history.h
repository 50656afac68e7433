/* The turns of one ordered run: which must come before which, and which have raced.
 *
 * A turn's past is every turn that comes before it in all equivalent runs. That is the turns which
 * caused its task, those of the tasks that it had to wait for, and those that it conflicts with;
 * and their pasts. Only the last kind can be reversed. */
#ifndef SIM_ENGINE_HISTORY_H
#define SIM_ENGINE_HISTORY_H

#include "sim/engine/order_plan.h"
#include "sim/engine/steering.h"

#include <pmixsim/footprint.h>

#define NO_TURN UINT32_MAX

/* When something can happen, if all on the way to it was as fast, or as slow, as can be. */
typedef struct {
    vtime_t earliest, latest;
    /* The last turn that every way to it goes through. What was slow before that has been so for
     * all that follow, so only the times since then tell two of them apart. */
    uint32_t anchor;
    uint32_t brief_sleeps; /* on the way */
} turn_time_t;

/* Whatever waits for a turn: a thread that is ready, a message, a timer. */
typedef struct {
    engine_task_t task; /* with a thread and an event, it is that thread's alarm */
    event_t *event;
    uint32_t number;
    uint32_t parent;     /* the turn that made it */
    cause_t follows;     /* its further causes */
    uint32_t channel;    /* from 1; or 0 */
    vtime_t least, most; /* its delay */
    turn_time_t when;
    bool brief;  /* one of the short sleeps that a sampled schedule lets overtake anything */
    vtime_t due; /* by the engine's clock */
    uint32_t lane;
    departure_t passed; /* how often it has let another go first */
    uint32_t passes_given;
} order_task_t;

typedef struct {
    order_task_t task; /* with no actor for what is done outside the engine */
    footprint_t footprint;
    bool hurried;     /* its timers outlast all else that it sets off */
    turn_time_t when; /* no sooner than its task, or than the turns that have held it up */
    uint64_t path;    /* a hash of the turns before it */
    uint64_t names;   /* a Bloom filter of its footprint */
    uint64_t *past;   /* a bit for each turn up to itself */
    uint32_t nearest; /* the last other turn in its past */
} past_turn_t;

/* Start from {0}. */
typedef struct {
    past_turn_t *turns;
    uint32_t count;
    struct cause_link *links;
    uint32_t link_count;
    uint32_t *races; /* the turns that raced with the one which has just ended */
    uint32_t race_count;
} history_t;

void footprint_add(footprint_t *footprint, uint64_t name, thing_use_t use, uint32_t value);
bool footprints_conflict(const footprint_t *one, const footprint_t *other);

/* The result is valid until the next begins. */
past_turn_t *history_begin(history_t *history, const order_task_t *task);
/* Once the footprint is whole. */
void history_end(history_t *history);
/* Gives a task its times, once its parent has ended. */
void history_time(const history_t *history, order_task_t *task);
/* Whether `other` must have its turn before `task`, whatever their footprints. */
bool history_waits_for(const history_t *history, const order_task_t *task,
                       const order_task_t *other);
/* How the last turn could come before the one that it has raced with. */
reversal_t history_reversal(const history_t *history, uint32_t raced);

/* As footprint_join and footprint_precedes, for the last turn. */
cause_t history_join(history_t *history, cause_t cause);
bool history_precedes(const history_t *history, cause_t cause, cause_t later);

void history_release(history_t *history);

#endif
