/* What a search of every order asks of one run, and what it learns from it. A run is a function of
 * its plan and its given departures. Its tasks are numbered as they arise, and its turns as they
 * are taken, so two runs agree on both up to the turn at which they part. */
#ifndef SIM_ENGINE_ORDER_PLAN_H
#define SIM_ENGINE_ORDER_PLAN_H

#include "sim/engine/schedule.h"

enum {
    MOST_ORDERED_TURNS = 16384, /* of one run */
    MOST_ORDERED_TASKS = 1024,  /* that wait at once */
    MOST_USES = 38,             /* in a footprint; one with more conflicts with everything */
    MOST_OPENERS = 8,
    MOST_REVERSALS = 2048,
    MOST_OPEN_CHOICES = 4096
};

/* Each use is a hash of the thing's names, with a thing_use_t in its lowest two bits. Things whose
 * hashes collide only cost further runs. */
typedef struct {
    uint32_t count;
    bool everything;
    uint32_t uses[MOST_USES];
    uint32_t values[MOST_USES]; /* hashes; two turns that add conflict if these differ */
} footprint_t;

/* A task that other runs take first. It sleeps until a turn conflicts with it, since taking it any
 * sooner would only repeat one of them. */
typedef struct {
    uint32_t task;
    footprint_t footprint;
} sleeper_t;

/* A turn that goes to another task than it would by default. */
typedef struct {
    uint32_t turn, task;
    uint64_t path; /* a hash of the turns before it */
    const sleeper_t *sleepers;
    size_t sleeper_count;
} order_fork_t;

/* A turn has raced with a later one. To reverse them, give it to any of the `openers`. */
typedef struct {
    uint32_t turn;
    uint64_t path;
    sleeper_t taken;
    uint32_t openers[MOST_OPENERS], opener_count; /* the first leads to the later turn */
} reversal_t;

/* Why some orders were not tried. */
typedef enum {
    LEFT_LONG = 1 << 0,         /* past MOST_ORDERED_TURNS, or the room in a report */
    LEFT_WIDE = 1 << 1,         /* past MOST_ORDERED_TASKS */
    LEFT_UNREPEATABLE = 1 << 2, /* a run has not followed its plan, or has not come to its end */
    LEFT_MPI = 1 << 3,
} left_out_t;

/* It has no pointers, so that it can be shared with the process that makes the run. */
typedef struct {
    bool finished;
    unsigned left_out;
    uint64_t path;      /* of the last turn */
    footprint_t forked; /* of the turn at the last fork */
    uint32_t reversal_count, choice_count;
    /* Where the run could have departed, with the number of values there in place of one. */
    departure_t choices[MOST_OPEN_CHOICES];
    reversal_t reversals[MOST_REVERSALS];
} order_report_t;

/* The other two are there to test the first against. */
typedef enum {
    REDUCE_BY_FOOTPRINT,
    REDUCE_BY_PROCESS, /* all turns of one process conflict */
    REDUCE_NOTHING     /* each turn goes to every task that can take it */
} reduction_t;

struct order_plan {
    const order_fork_t *forks; /* by turn */
    size_t fork_count;
    reduction_t reduction;
    order_report_t *report; /* its counts must be 0 */
};

#endif
