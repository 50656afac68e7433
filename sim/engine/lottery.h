/* The tasks that are ready in an engine with no schedule, of which the seed draws the next. Any of
 * them can be drawn, and a draw takes constant time. Start from {0}, and free `tasks`. */
#ifndef SIM_ENGINE_LOTTERY_H
#define SIM_ENGINE_LOTTERY_H

#include "sim/engine/steering.h"

#include <pmixsim/mem.h>

typedef struct {
    engine_task_t *tasks;
    size_t count, capacity;
    size_t settled;    /* how many were left after the last draw */
    size_t cold;       /* the first so many were not made ready by what is running now */
    size_t hinted;     /* the cold ones from here on have been given as `soon` */
    size_t warm_draws; /* that may come before the next cold one */
} lottery_t;

static inline void lottery_add(lottery_t *lottery, engine_task_t task)
{
    if (lottery->count == lottery->capacity) {
        lottery->capacity = lottery->capacity * 2 + 16;
        lottery->tasks = mem_resize(lottery->tasks, lottery->capacity * sizeof(task));
    }
    lottery->tasks[lottery->count++] = task;
}

/* None of the tasks that are ready by now has a better chance than those before it. */
static inline void lottery_level(lottery_t *lottery)
{
    lottery->cold = lottery->count;
}

/* The last tasks, among which most draws are; and how many are given as `soon` at once. */
enum { LOTTERY_WINDOW = 16, LOTTERY_BATCH = 24 };

engine_task_t lottery_draw_any(lottery_t *lottery, uint64_t *random);

/* There must be a task. In a large run, most draws are of the only warm one. */
static inline engine_task_t lottery_draw(lottery_t *lottery, uint64_t *random)
{
    if (lottery->count != lottery->cold + 1 || lottery->count <= LOTTERY_WINDOW ||
        !lottery->warm_draws)
        return lottery_draw_any(lottery, random);
    lottery->warm_draws--;
    lottery->settled = --lottery->count;
    return lottery->tasks[lottery->count];
}

/* Whether the running task, were it ready, would be drawn as the only warm one. That is a draw. */
static inline bool lottery_runs_on(lottery_t *lottery)
{
    bool runs_on =
        lottery->count == lottery->cold && lottery->count >= LOTTERY_WINDOW && lottery->warm_draws;
    lottery->warm_draws -= runs_on;
    return runs_on;
}

/* Tasks whose turns have come near, and that it has not given before. Most often there are none. */
static inline const engine_task_t *lottery_soon(lottery_t *lottery, size_t *count)
{
    *count = 0;
    if (lottery->cold >= lottery->hinted + LOTTERY_WINDOW || !lottery->hinted)
        return NULL;
    size_t end = lottery->hinted < lottery->cold ? lottery->hinted : lottery->cold;
    *count = end < LOTTERY_BATCH ? end : LOTTERY_BATCH;
    lottery->hinted = end - *count;
    return &lottery->tasks[lottery->hinted];
}

#endif
