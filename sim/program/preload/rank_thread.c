#include "sim/program/preload/rank_thread.h"

#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/open_mpi.h"

#include <limits.h>
#include <unistd.h>
#include <utlist.h>

/* The library and the stand-ins run on a thread's stack too, and need more than the real ones. */
enum { STACK_RESERVE = 256 << 10 };

/* Stacks leave this much for the heap, so that the run can still be reported. */
enum { HEADROOM = 16 << 20 };

static void release_data(void *part)
{
    thread_data_t *data = part;
    free(data->thread_locals);
    free(data->keyed);
}

static const part_kind_t data_part = {sizeof(thread_data_t), release_data};

static void copy_keyed(void *to, const void *from)
{
    thread_data_t *copy = to;
    const thread_data_t *data = from;
    for (size_t i = 0; i < data->keyed_count; i++)
        *PUSH(copy->keyed, copy->keyed_count) = data->keyed[i];
}

static bool has_only_keyed(const void *part)
{
    const thread_data_t *data = part;
    return !data->thread_local_count && !data->blocked_signals && !*data->name;
}

INHERITED_PART(data_part, copy_keyed, has_only_keyed);

/* Only its address is used. */
static rank_thread_t main_of_interpreter;

pthread_t rank_thread_id(rank_thread_t *thread)
{
    return (pthread_t)(interpreting && thread->number == 1 ? &main_of_interpreter : thread);
}

rank_thread_t *rank_thread_of(pthread_t id)
{
    rank_thread_t *thread = (rank_thread_t *)id; /* NOLINT(performance-no-int-to-ptr) */
    return thread == &main_of_interpreter ? &current_thread->rank->main : thread;
}

thread_data_t *rank_thread_data(rank_thread_t *thread)
{
    return parts_get(&thread->parts, &data_part);
}

void rank_thread_run_destructors(rank_thread_t *thread)
{
    thread_data_t *data = parts_find(&thread->parts, &data_part);
    while (data && data->thread_local_count) {
        thread_object_t newest = data->thread_locals[--data->thread_local_count];
        newest.run(newest.object);
    }
}

/* A destructor may set a key again. */
static void destroy_keyed(thread_data_t *data)
{
    for (int round = 0; round < KEY_DESTRUCTOR_ROUNDS; round++) {
        for (size_t i = 0; i < data->keyed_count; i++) {
            thread_object_t entry = data->keyed[i];
            data->keyed[i].object = NULL;
            if (entry.object && entry.run)
                entry.run(entry.object);
        }
    }
}

void rank_thread_exit(void *result)
{
    rank_thread_t *self = current_thread;
    program_rank_t *rank = self->rank;
    rank_thread_data(self)->result = result;
    self->cancelled = false;
    rank_thread_run_destructors(self);
    destroy_keyed(rank_thread_data(self));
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
    float_env_swap(data->first_float_env);
    rank_thread_exit(data->start(data->argument));
}

static void refuse_thread(const program_rank_t *rank, size_t stack_size)
{
    size_t count = 0;
    for (size_t i = 0; i < runtime.rank_count; i++)
        if (runtime.ranks[i] && !runtime.ranks[i]->ended)
            for (rank_thread_t *other = runtime.ranks[i]->progress.next; other; other = other->next)
                count++;
    rank_report_refusal(
        rank->process,
        mem_format("starts a thread%s, but there is no room for its stack of %zu KiB beside the "
                   "stacks of %zu others, which all count against one process's limits; raise %s, "
                   "or ask for smaller stacks with pthread_attr_setstacksize",
                   current_thread ? image_call_site(current_thread->in_call.call_site) : "",
                   stack_size >> 10, count,
                   stack_space_is_limited() ? "ulimit -v" : "vm.max_map_count"));
}

rank_thread_t *rank_thread_start(program_rank_t *rank, void *(*start)(void *argument),
                                 void *argument, size_t stack_size)
{
    size_t page = (size_t)getpagesize(), whole_pages = (stack_size + page - 1) / page * page;
    rank_thread_t *thread = NEW(rank_thread_t);
    /* A thread of Open MPI's that is held back meets its races, which are not what a user seeks.
     * 4.1's, for one, then uses what MPI_Finalize has freed. */
    bool punctual = open_mpi_has((const void *)start);
    const thread_t *spawned =
        stack_space_is_short(whole_pages + HEADROOM)
            ? NULL
            : engine_spawn_other(the_world->engine, &world_process(the_world, rank->process)->actor,
                                 run, thread, whole_pages + STACK_RESERVE, punctual);
    if (!spawned) {
        free(thread);
        refuse_thread(rank, stack_size);
        return NULL;
    }
    *thread = (rank_thread_t){.rank = rank, .number = ++rank->thread_count};
    *rank_thread_data(thread) = (thread_data_t){
        .start = start,
        .argument = argument,
        .stack = {engine_stack(the_world->engine, spawned).bottom + STACK_RESERVE, whole_pages},
        .first_float_env = FLOAT_ENV_DEFAULT};
    LL_APPEND(rank->progress.next, thread);
    return thread;
}

stack_span_t rank_thread_stack(rank_thread_t *thread)
{
    program_rank_t *rank = thread->rank;
    if (thread == &rank->main)
        return engine_stack(the_world->engine, world_process(the_world, rank->process)->actor.main);
    if (thread != &rank->progress)
        return rank_thread_data(thread)->stack;
    /* It has a stack only while it runs a callback. */
    const thread_t *carrier =
        thread == current_thread ? engine_any_thread(the_world->engine) : thread->sleeper;
    return carrier ? engine_stack(the_world->engine, carrier) : (stack_span_t){0};
}
