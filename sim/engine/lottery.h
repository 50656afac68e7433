/* The tasks that are ready in an engine with no schedule, of which the seed draws the next. Any of
 * them can be drawn, and a draw takes constant time. Start from {0}, and free `tasks`. */
#ifndef SIM_ENGINE_LOTTERY_H
#define SIM_ENGINE_LOTTERY_H

#include "sim/engine/steering.h"

#include <pmixsim/mem.h>

typedef struct {
    engine_task_t *tasks;
    size_t count, capacity;
    size_t settled; /* how many were left after the last draw */
    size_t hinted;  /* the place of the last task that has been given as `soon` */
} lottery_t;

static inline void lottery_add(lottery_t *lottery, engine_task_t task)
{
    if (lottery->count == lottery->capacity) {
        lottery->capacity = lottery->capacity * 2 + 16;
        lottery->tasks = mem_resize(lottery->tasks, lottery->capacity * sizeof(task));
    }
    lottery->tasks[lottery->count++] = task;
}

/* The tasks that are ready by now have no better chance than the others. */
static inline void lottery_settle(lottery_t *lottery)
{
    lottery->settled = lottery->count;
}

/* There must be one. `*soon` is a task whose turn has just come near, or NULL. */
engine_task_t lottery_draw(lottery_t *lottery, uint64_t *random, const engine_task_t **soon);

/* How many tasks lie between those that lottery_draw's `soon` may look back to: soon[-STRIDE] and
 * soon[-2 * STRIDE] are there too, and come later. */
enum { LOTTERY_STRIDE = 3 };

#endif
