/* A schedule that is steered, and can be written down.
 *
 * By default tasks run at once in the order that they became ready, messages take their least time,
 * and every open choice is its first. Any other schedule is a list of departures from that. Each is
 * tied to the n-th choice of its kind by one thread, so it keeps its meaning when others are
 * dropped.
 */
#ifndef SIM_ENGINE_SCHEDULE_H
#define SIM_ENGINE_SCHEDULE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    CHOICE_LATENCY,   /* microseconds past the least */
    CHOICE_HOLD,      /* microseconds for which a task that is ready does not run */
    CHOICE_ANSWER,    /* 1 for PMIX_OPERATION_SUCCEEDED in place of a callback */
    CHOICE_DUPLICATE, /* which of several published values wins */
    CHOICE_FAULT,     /* counted from 1; its turns are those of CHOICE_HOLD */
    CHOICE_ORDER,  /* how many turns a task lets others have; only if the schedule is `ordered` */
    CHOICE_WAITER, /* which of the lookups that wait gets a value that can be read once */
    CHOICE_PACE,   /* see engine_choose_pace */
    CHOICE_KINDS
} choice_t;

/* No task is held for longer, so a loop that polls cannot starve the rest. */
enum { LONGEST_HOLD = 1000 };

/* An actor's further threads follow, in the order that they were started. */
enum { THREAD_MAILBOX, THREAD_MAIN };

/* Plus a process's number: what carries that one's segments to the actor's sockets. */
#define THREAD_FROM (UINT32_C(1) << 31)

#define NO_ACTOR UINT32_MAX

typedef struct {
    uint32_t actor; /* its id, or NO_ACTOR outside them all */
    uint32_t thread;
    choice_t kind;
    uint32_t turn;  /* counted from 0 */
    uint32_t value; /* not 0 */
} departure_t;

typedef enum {
    STRATEGY_GIVEN,   /* the departures in `given` */
    STRATEGY_UNIFORM, /* every ready task, message on its way and short sleep is as likely to go
                         next */
    /* The one of highest priority goes next. Priorities are random, and at up to three random turns
     * the running task's becomes the lowest (Burckhardt et al., ASPLOS 2010). */
    STRATEGY_PCT,
} strategy_t;

typedef struct order_plan order_plan_t;

typedef struct {
    strategy_t strategy;
    const departure_t *given;
    size_t given_count;
    uint64_t expected_turns; /* over which changes of priority and faults are spread */
    uint32_t fault_kinds; /* unless this is 0, most random schedules get one fault, and an ordered
                             one may */
    /* It has order without time, as ordering.md describes. Its strategy is STRATEGY_GIVEN. */
    bool ordered;
    const order_plan_t *plan; /* decides that order in the place of CHOICE_ORDER; or NULL */

    /* Added to by the run. Given the departures that were taken, a run repeats exactly. */
    departure_t *taken; /* grown by PUSH; the caller frees it */
    size_t taken_count;
    uint64_t turns;
    uint64_t overhead; /* what else the run has cost, as the turns that would take as long */
} schedule_t;

#endif
