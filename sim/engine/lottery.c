/* Up to a thousand tasks are all equally likely. With more, that would miss the cache at every
 * turn. So a stretch of neighbours is moved to the end from a random place, and the draws are among
 * the last few, whose memory can be fetched ahead. */
#include "sim/engine/lottery.h"

enum { WINDOW = 16, STRETCH = 512, MOST_ALL_ALIKE = 2 * STRETCH };

static void swap(engine_task_t *one, engine_task_t *other)
{
    engine_task_t task = *one;
    *one = *other;
    *other = task;
}

static void bring_stretch(lottery_t *lottery, uint64_t *random)
{
    size_t count = lottery->count, from = random_below(random, (uint32_t)count);
    for (size_t i = 0; i < STRETCH; i++)
        swap(&lottery->tasks[count - 1 - i], &lottery->tasks[(from + count - i) % count]);
    lottery->floor = count - STRETCH;
}

engine_task_t lottery_draw(lottery_t *lottery, uint64_t *random, const engine_task_t **soon)
{
    uint32_t among = (uint32_t)lottery->count;
    *soon = NULL;
    if (among > MOST_ALL_ALIKE) {
        if (among <= lottery->floor || among > lottery->floor + 2 * STRETCH)
            bring_stretch(lottery, random);
        *soon = &lottery->tasks[among - WINDOW - LOTTERY_STRIDE];
        among = WINDOW;
    } else {
        lottery->floor = 0;
    }
    lottery->count--;
    if (among > 1)
        swap(&lottery->tasks[lottery->count],
             &lottery->tasks[lottery->count - random_below(random, among)]);
    return lottery->tasks[lottery->count];
}
