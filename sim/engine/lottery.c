/* To draw from all tasks alike would miss the cache at every turn. So where many are ready, most
 * draws are among the warm tasks: those that the turns since the last cold one have made ready. A
 * process and its server thus run on together. The next cold task is one of the last few, whose
 * memory can be fetched ahead. But when many become ready at once, those that go first and last are
 * drawn from all of them; and now and then a draw is among all that are ready. */
#include "sim/engine/lottery.h"

#include <sys/param.h>

enum { MOST_WARM_DRAWS = 128, COLD_DRAWS_PER_FREE_ONE = 1024, MOST_AT_AN_END = 64, TASKS_PER_END = 4 };

/* Swaps the task with any of the `among` from `first` on. */
static inline void draw_to(engine_task_t *place, engine_task_t *first, size_t among,
                           uint64_t *random)
{
    engine_task_t *drawn =
                      first + among - 1 - (among > 1 ? random_below(random, (uint32_t)among) : 0),
                  task = *drawn;
    *drawn = *place;
    *place = task;
}

static void draw_ends(engine_task_t *tasks, size_t count, uint64_t *random)
{
    for (size_t left = MIN(count / TASKS_PER_END, MOST_AT_AN_END); left;
         left--, tasks++, count -= 2) {
        draw_to(&tasks[count - 1], tasks, count, random);
        draw_to(tasks, tasks, count - 1, random);
    }
}

/* Brings the drawn task to the end, where more than a window of them are ready. */
static void draw_of_many(lottery_t *lottery, uint64_t *random)
{
    engine_task_t *tasks = lottery->tasks, *last = tasks + lottery->count - 1;
    size_t fresh = lottery->count - lottery->settled, warm = lottery->count - lottery->cold;
    if (fresh > LOTTERY_WINDOW) {
        draw_ends(tasks + lottery->settled, fresh, random);
        lottery->hinted = lottery->cold = lottery->count - 1;
        return;
    }
    if (warm && lottery->warm_draws) {
        size_t among = MIN(warm, LOTTERY_WINDOW);
        lottery->warm_draws--;
        draw_to(last, last + 1 - among, among, random);
        return;
    }
    uint32_t drawn = random_below(random, MOST_WARM_DRAWS * COLD_DRAWS_PER_FREE_ONE);
    bool is_free = drawn < MOST_WARM_DRAWS;
    lottery->warm_draws = drawn % MOST_WARM_DRAWS;
    if (!lottery->cold)
        lottery->cold = lottery->count;
    size_t among = is_free ? lottery->count : MIN(lottery->cold, LOTTERY_WINDOW);
    engine_task_t *edge = &tasks[--lottery->cold];
    draw_to(edge, is_free ? tasks : edge + 1 - among, among, random);
    draw_to(last, edge, 1, random);
}

engine_task_t lottery_draw_any(lottery_t *lottery, uint64_t *random)
{
    size_t count = lottery->count;
    if (count > LOTTERY_WINDOW) {
        draw_of_many(lottery, random);
    } else {
        if (count > 1)
            draw_to(&lottery->tasks[count - 1], lottery->tasks, count, random);
        lottery->cold = count - 1;
    }
    lottery->settled = --lottery->count;
    return lottery->tasks[lottery->count];
}
