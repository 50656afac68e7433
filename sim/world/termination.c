/* The end of a process or a node, and the loss of its links; and how the host hears of that. */
#include "sim/host/event/process_events.h"
#include "sim/world/process.h"

#include <signal.h>

/* The library and the daemon cancel their own timers, so they go before the engine drops any event.
 * The library's memory stays until the process's thread has unwound. */
void sim_process_halt(world_t *world, sim_process_t *sim_process)
{
    sim_process_t *acting = world->acting;
    world->acting = sim_process;
    if (sim_process->library)
        library_abandon(sim_process->library);
    if (sim_process->kind == SIM_PROCESS_DAEMON) {
        daemon_free(world->daemons[sim_process->index].daemon);
        world->daemons[sim_process->index].daemon = NULL;
    }
    world->acting = acting;
    engine_close(world->engine, &sim_process->actor);
    if (sim_process == world->external_caller && world->awaited)
        engine_stop(world->engine);
}

typedef struct {
    uint32_t process;
    bool alive;
    int exit_code, signal;
} process_notice_t;

static void tell_daemon(void *argument)
{
    const process_notice_t *notice = argument;
    if (notice->alive) {
        daemon_process_cut_off(daemon_current(), notice->process);
    } else {
        pmix_proc_t proc = process_identity(the_world->cluster, notice->process);
        library_client_exited(sim_process_current()->library, &proc);
        daemon_process_ended(daemon_current(), notice->process, notice->exit_code, notice->signal);
    }
    free(argument);
}

/* The daemon hears after the server has, so after anything that the process had sent. */
static void send_notice(world_t *world, process_notice_t notice)
{
    host_process_t *host_process =
        &world->daemons[sim_process_node(world_process(world, notice.process))];
    if (host_process->daemon)
        engine_after(world->engine, &host_process->process.actor,
                     latency_outlast(world->cluster->local_latency), tell_daemon, free,
                     mem_copy(&notice, sizeof(notice)));
}

void world_end_process(world_t *world, uint32_t process, int exit_code, int signal)
{
    sim_process_t *sim_process = world_process(world, process);
    engine_touch(world->engine, &sim_process->actor);
    if (sim_process->actor.closed)
        return;
    if (sim_process->actor.foreign)
        world->options.program_ops->ending(process, exit_code, signal);
    world_trace(world, process, signal ? "process.killed" : "process.exit", NULL);
    sim_process->cut_off = true;
    links_sever(sim_process);
    sim_process_halt(world, sim_process);
    send_notice(world, (process_notice_t){process, false, exit_code, signal});
    local_launches_note_end(world, process);
}

/* A signal that is neither caught nor ignored by default ends its process. */
void world_signal(world_t *world, uint32_t process, int signal)
{
    actor_t *actor = &world_process(world, process)->actor;
    engine_touch(world->engine, actor);
    if (signal == SIGCONT)
        engine_freeze(world->engine, actor, false);
    if (!signal || actor->closed ||
        (actor->foreign && world->options.program_ops->catches(process, signal)))
        return;
    if (signal == SIGSTOP || signal == SIGTSTP)
        engine_freeze(world->engine, actor, true);
    else if (signal != SIGCONT && signal != SIGCHLD && signal != SIGURG && signal != SIGWINCH)
        world_end_process(world, process, 0, signal);
}

void world_disconnect(world_t *world, uint32_t process)
{
    sim_process_t *sim_process = world_process(world, process);
    sim_process_use_reach(sim_process, USE_WRITE);
    if (sim_process->cut_off)
        return;
    world_trace(world, process, "process.disconnected", NULL);
    sim_process->cut_off = true;
    links_sever(sim_process);
    send_notice(world, (process_notice_t){.process = process, .alive = true});
}

typedef struct {
    uint32_t node;
    bool down;
} node_loss_t;

static void tell_controller(void *argument)
{
    const node_loss_t *loss = argument;
    controller_lose_node(the_world->controller, loss->node, loss->down);
    free(argument);
}

void world_lose_node(world_t *world, uint32_t node, bool down)
{
    const cluster_t *cluster = world->cluster;
    sim_process_t *daemon = &world->daemons[node].process;
    footprint_extend(EXTENT_WORLD);
    world_trace(world, FIRST_DAEMON + node, down ? "node.down" : "node.partitioned", NULL);
    if (down) {
        daemon->cut_off = true;
        links_sever(daemon);
        sim_process_halt(world, daemon);
    } else {
        world->daemons[node].side = engine_now(world->engine) + 1;
    }
    if (world->on_node_lost)
        world->on_node_lost();
    for (const cluster_job_t *job = cluster->jobs; down && job < cluster->jobs + cluster->job_count;
         job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            world_end_process(world, job->first_process + job_rank_on(job, node, i), 0, SIGKILL);
    /* After anything that the node had sent. */
    engine_after(world->engine, &world->controller_process.process.actor,
                 latency_outlast(cluster->remote_latency), tell_controller, free,
                 mem_copy(&(node_loss_t){node, down}, sizeof(node_loss_t)));
}
