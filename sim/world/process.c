/* Who is running, and the number, name, node and pid of each process. */
#include "sim/world/process.h"

#include "sim/engine/trace.h"

#include <assert.h>

/* So that a virtual pid, wherever a program takes it, names no real process. */
enum { FIRST_PID = 4200000 };

_Static_assert(FIRST_PID - 1 >= REAL_PID_LIMIT, "a daemon's pid is not a real one");

sim_process_t *sim_process_current(void)
{
    actor_t *actor = engine_actor(the_world->engine);
    if (the_world->acting && (!actor || the_world->acting->actor.closed))
        return the_world->acting;
    if (actor)
        return CONTAINER_OF(actor, sim_process_t, actor);
    return the_world->external_caller ? the_world->external_caller : &the_world->driver;
}

sim_process_t *world_process(world_t *world, uint32_t process)
{
    if (process >= FIRST_DAEMON) {
        assert(process - FIRST_DAEMON < world->cluster->node_count);
        return &world->daemons[process - FIRST_DAEMON].process;
    }
    const cluster_job_t *job = cluster_job_of(world->cluster, process);
    sim_process_t **ranks = &world->processes[job->index];
    if (!*ranks) {
        *ranks = mem_array(job->size, sizeof(sim_process_t));
        for (uint32_t rank = 0; rank < job->size; rank++)
            (*ranks)[rank] =
                (sim_process_t){.actor = {.id = job->first_process + rank, .mortal = true},
                                .index = job->first_process + rank};
    }
    return &(*ranks)[process - job->first_process];
}

char *sim_process_name(const sim_process_t *sim_process)
{
    const cluster_t *cluster = the_world->cluster;
    if (sim_process->kind == SIM_PROCESS_DAEMON)
        return mem_strdup(cluster->nodes[sim_process->index].name);
    if (sim_process->kind != SIM_PROCESS_RANK)
        return mem_strdup(sim_process->kind == SIM_PROCESS_CONTROLLER ? "(controller)"
                                                                      : "(scenario)");
    return process_name(cluster, sim_process->index);
}

uint32_t sim_process_node(const sim_process_t *sim_process)
{
    if (sim_process->kind != SIM_PROCESS_RANK)
        return sim_process->index;
    const cluster_job_t *job = cluster_job_of(the_world->cluster, sim_process->index);
    return job_node_of(job, sim_process->index - job->first_process);
}

pid_t sim_process_pid(const sim_process_t *sim_process)
{
    return sim_process->kind == SIM_PROCESS_RANK ? (pid_t)(FIRST_PID + sim_process->index)
                                                 : FIRST_PID - 1;
}

void sim_process_trace(const sim_process_t *sim_process, const char *event, va_list fields)
{
    if (!world_tracing(the_world))
        return;
    char *name = sim_process_name(sim_process);
    the_world->traced++;
    trace_write(the_world->options.trace, engine_now(the_world->engine), name, event, fields);
    free(name);
}

void world_run_as(world_t *world, uint32_t process, work_fn *body, void *argument)
{
    engine_spawn(world->engine, &world_process(world, process)->actor, body, argument);
}

void *world_current(uint32_t *process)
{
    const sim_process_t *sim_process = sim_process_current();
    *process = sim_process->index + (sim_process->kind == SIM_PROCESS_DAEMON ? FIRST_DAEMON : 0);
    return the_world->options.observer;
}

void world_set_environment(world_t *world, uint32_t process, char **environment)
{
    sim_process_set_environment(world_process(world, process), environment);
}
