#include "sim/program/preload/node/outside.h"

#include "sim/program/preload/rank.h"

static void read_outside(rank_thread_t *thread)
{
    footprint_share(USE_READ, "outside", 0);
}

static void write_outside(rank_thread_t *thread)
{
    footprint_share(USE_WRITE, "outside", 0);
}

/* Its sockets close, and its locks are released. */
static void write_at_end(program_rank_t *rank)
{
    write_outside(NULL);
}

void outside_change(void)
{
    if (current_thread)
        write_outside(current_thread);
}

void outside_open(thing_use_t use)
{
    static const rank_hooks_t reader = {.begin_turn = read_outside},
                              writer = {.begin_turn = write_outside, .ended = write_at_end};
    if (!footprint_ops || !current_thread)
        return;
    rank_add_hooks(current_thread->rank, use == USE_READ ? &reader : &writer);
    footprint_share(use, "outside", 0);
}
