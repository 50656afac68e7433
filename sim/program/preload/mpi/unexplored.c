#include "sim/program/preload/mpi/unexplored.h"

/* Either call takes as long as so many turns of a plain PMIx run. */
enum { TURNS_PER_CALL = 5000 };

static actor_t *actor_of(const program_rank_t *rank)
{
    return &world_process(the_world, rank->process)->actor;
}

static uint32_t *ranks_inside(void)
{
    static const part_kind_t kind = {sizeof(uint32_t), NULL};
    return parts_get(&runtime.parts, &kind);
}

static bool has_scripted_jobs(const cluster_t *cluster)
{
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (!job->program && !job->origin)
            return true;
    return false;
}

static void set_inside(const program_rank_t *rank, bool inside, uint32_t living)
{
    uint32_t *count = ranks_inside();
    *count = *count - actor_of(rank)->punctual + inside;
    actor_of(rank)->punctual = inside;
    engine_suspend_schedule(the_world->engine,
                            *count == living && !has_scripted_jobs(the_world->cluster));
}

/* The rank still counts as living. */
static void note_end(program_rank_t *rank)
{
    set_inside(rank, false, runtime.living - 1);
}

void unexplored_enter(program_rank_t *rank)
{
    static const rank_hooks_t hooks = {.ended = note_end};
    rank_add_hooks(rank, &hooks);
    the_world->options.schedule->overhead += TURNS_PER_CALL;
    set_inside(rank, true, runtime.living);
}

void unexplored_leave(program_rank_t *rank)
{
    set_inside(rank, false, runtime.living);
    /* So that any rank may be the last to go on. */
    engine_yield(the_world->engine);
}
