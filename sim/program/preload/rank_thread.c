#include "sim/program/preload/rank_thread.h"

#include <limits.h>
#include <utlist.h>

static void release_data(void *data)
{
    free(((thread_data_t *)data)->objects);
}

thread_data_t *rank_thread_data(rank_thread_t *thread)
{
    static const part_kind_t kind = {sizeof(thread_data_t), release_data};
    return parts_get(&thread->parts, &kind);
}

/* Runs the destructors of the thread's pthread keys, or else of its thread_locals, the newest
 * first. */
static void destroy_objects(rank_thread_t *thread, bool keyed)
{
    thread_data_t *data = rank_thread_data(thread);
    for (size_t i = data->count; i-- > 0;) {
        thread_object_t entry = data->objects[i];
        if ((entry.key != 0) != keyed || !entry.object)
            continue;
        data->objects[i].object = NULL;
        if (entry.run)
            entry.run(entry.object);
    }
}

void rank_thread_run_destructors(rank_thread_t *thread)
{
    if (thread->parts.first)
        destroy_objects(thread, false);
}

void rank_thread_exit(void *result)
{
    rank_thread_t *self = current_thread;
    program_rank_t *rank = self->rank;
    rank_thread_data(self)->result = result;
    self->cancelled = false;
    destroy_objects(self, false);
    destroy_objects(self, true);
    /* The progress thread outlives each callback. */
    self->ended = self->number != 0;
    self->in_call = (program_call_t){0};
    rank_wake_threads(rank, self, UINT_MAX);
    /* The others may still use the main thread's stack, so that one stays until they have gone. */
    if (self == &rank->main) {
        while (rank->progress.next)
            rank_thread_wait(self, rank->progress.next, VTIME_FOREVER);
        rank_exit(0);
    }
    if (self->ended) {
        LL_DELETE(rank->progress.next, self);
        LL_PREPEND(rank->ended_threads, self);
    }
    engine_quit(the_world->engine);
}

static void run(void *thread)
{
    const thread_data_t *data = rank_thread_data(thread);
    rank_thread_exit(data->start(data->argument));
}

rank_thread_t *rank_thread_start(program_rank_t *rank, void *(*start)(void *argument),
                                 void *argument)
{
    rank_thread_t *thread = NEW(rank_thread_t);
    *thread = (rank_thread_t){.rank = rank, .number = ++rank->thread_count};
    *rank_thread_data(thread) = (thread_data_t){.start = start, .argument = argument};
    LL_APPEND(rank->progress.next, thread);
    engine_spawn_other(the_world->engine, &world_process(the_world, rank->process)->actor, run,
                       thread);
    return thread;
}
