/* To draw from all tasks alike would miss the cache at every turn. So where many are ready, most
 * draws are among those that the last turn has made ready, which lets a process and its server run
 * on while their memory is warm; or else among the last few, whose memory can be fetched ahead. But
 * when many become ready at once, those that go first and last are drawn from all of them; and now
 * and then a draw is among all that are ready. */
#include "sim/engine/lottery.h"

#include <sys/param.h>

enum {
    WINDOW = 16,
    DRAWS_PER_WINDOW = 16,
    DRAWS_PER_FREE_ONE = 4096,
    MOST_AT_AN_END = 64,
    TASKS_PER_END = 4
};

/* Swaps the task with any of the `among` from `first` on. */
static void draw_to(engine_task_t *place, engine_task_t *first, size_t among, uint64_t *random)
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

/* Among how many of the last tasks to draw, where more than a window of them are ready. */
static size_t draw_breadth(lottery_t *lottery, uint64_t *random)
{
    size_t count = lottery->count, fresh = count - lottery->settled;
    if (fresh > WINDOW) {
        draw_ends(lottery->tasks + lottery->settled, fresh, random);
        lottery->hinted = count;
        return 1;
    }
    uint32_t chance = random_below(random, DRAWS_PER_FREE_ONE);
    if (!chance)
        return count;
    return fresh && chance % DRAWS_PER_WINDOW ? fresh : WINDOW;
}

engine_task_t lottery_draw(lottery_t *lottery, uint64_t *random, const engine_task_t **soon)
{
    size_t count = lottery->count, among = count > WINDOW ? draw_breadth(lottery, random) : count;
    engine_task_t *end = lottery->tasks + count;
    lottery->settled = --lottery->count;
    *soon = NULL;
    if (count > WINDOW + 3 * LOTTERY_STRIDE && count - WINDOW - LOTTERY_STRIDE < lottery->hinted)
        *soon = &lottery->tasks[lottery->hinted = count - WINDOW - LOTTERY_STRIDE];
    if (among > 1)
        draw_to(end - 1, end - among, among, random);
    return end[-1];
}
