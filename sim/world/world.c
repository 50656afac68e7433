#include "sim/world/process.h"

#include "sim/cluster/growth.h"
#include "sim/host/launch/launch.h"
#include "sim/scenario/yaml/loader.h"
#include "sim/world/streams.h"

#include <assert.h>

enum { RANKS_AHEAD = 16 };

world_t *the_world;

bool world_tracing(const world_t *world)
{
    return world->options.trace && !world->ending &&
           (!world->options.trace_limit || world->traced < world->options.trace_limit);
}

void world_trace(world_t *world, uint32_t process, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    sim_process_trace(process == NOWHERE ? sim_process_current() : world_process(world, process),
                      event, fields);
    va_end(fields);
}

static void start_daemon(void *host_process)
{
    pmix_status_t status = daemon_start(((host_process_t *)host_process)->daemon, (infos_t){0});
    if (status != PMIX_SUCCESS)
        world_trace(the_world, NOWHERE, "daemon.failed", "status", PMIx_Error_string(status), NULL);
}

static void fetch_ahead(const actor_t *const *actors, size_t count)
{
    const world_options_t *options = &the_world->options;
    const sim_process_t *ranks[count];
    size_t rank_count = 0;
    /* A batch mostly does as the one before has. */
    bool uses_links = the_world->links_used;
    the_world->links_used = false;
    for (size_t i = 0; i < count; i++) {
        if (actors[i]->id >= DRIVER_ID)
            continue;
        const sim_process_t *rank = ranks[rank_count++] =
            CONTAINER_OF(actors[i], sim_process_t, actor);
        if (rank->library)
            library_fetch_ahead(rank->library, FETCH_LIBRARY);
        if (uses_links)
            links_fetch_ahead(rank, 0);
        if (rank->actor.foreign)
            options->program_ops->fetch_ahead(rank->index);
        else if (options->fetch_ahead)
            options->fetch_ahead(options->observer, rank->index);
    }
    for (size_t i = 0; i < rank_count; i++) {
        /* One that has a thread is about to end a step, and then does no more. */
        bool goes_on = !ranks[i]->actor.main || ranks[i]->actor.foreign;
        if (ranks[i]->library)
            library_fetch_ahead(ranks[i]->library, goes_on ? FETCH_CALL | FETCH_STORE : FETCH_CALL);
        if (uses_links && goes_on)
            links_fetch_ahead(ranks[i], 1);
    }
    for (size_t i = 0; i < rank_count; i++)
        if (ranks[i]->library && (!ranks[i]->actor.main || ranks[i]->actor.foreign))
            library_fetch_ahead(ranks[i]->library, FETCH_LOG);
}

static void trace_hold(const actor_t *actor, vtime_t duration)
{
    if (!world_tracing(the_world) || (!actor->foreign && actor->mailbox < THREAD_FROM))
        return;
    char *time = duration_text(duration),
         *sender = actor->mailbox >= THREAD_FROM
                       ? sim_process_name(world_process(the_world, actor->mailbox - THREAD_FROM))
                       : NULL;
    world_trace(the_world, actor->id, "schedule.hold", "duration", time, "sender", sender, "why",
                sender ? "network" : "thread", NULL);
    free(time);
    free(sender);
}

world_t *world_new(const world_options_t *options)
{
    const cluster_t *cluster = options->cluster;
    assert(!the_world);
    world_t *world = the_world = NEW(world_t);
    world->options = *options;
    world->engine = engine_new(&(engine_options_t){
        .seed = options->seed,
        .plain_stacks = options->plain_stacks,
        .schedule = options->schedule,
        .inject = inject_fault,
        .on_hold = trace_hold,
        .fetch_ahead = fetch_ahead,
        .on_turn = options->program_ops ? options->program_ops->on_turn : NULL});
    /* No schedule may delay the launch, which has to be over when this returns. */
    engine_hurry(world->engine, cluster->remote_latency.most);
    world->driver =
        (sim_process_t){.actor = {.id = DRIVER_ID, .punctual = true, .split = true, .drives = true},
                        .kind = SIM_PROCESS_DRIVER};
    world->cluster = cluster_copy(cluster, MAX_RANKS);
    world->processes = mem_array(cluster->job_count + MAX_ADDED_JOBS, sizeof(void *));
    world->only_our_daemons = true;
    for (uint32_t node = 0; options->node_hosts && node < cluster->node_count; node++)
        world->only_our_daemons &= !options->node_hosts[node].module;
    host_process_init(world, &world->controller_process, SIM_PROCESS_CONTROLLER, 0);
    world->controller_process.process.actor.split = true;
    world->controller = controller_new(&world->controller_process.env);
    limits_watch(world->controller, options->limited, options->observer);
    world->daemons = mem_array(cluster->node_count, sizeof(host_process_t));
    for (uint32_t node = 0; node < cluster->node_count; node++) {
        host_process_t *host_process = &world->daemons[node];
        host_process_init(world, host_process, SIM_PROCESS_DAEMON, node);
        node_host_t host = options->node_hosts ? options->node_hosts[node] : (node_host_t){0};
        if (host.bare) {
            world_lose_node(world, node, false);
            continue;
        }
        host_process->env.module = host.module;
        host_process->process.actor.split = !host.module;
        host_process->daemon = daemon_new(&host_process->env, node);
        engine_after(world->engine, &host_process->process.actor, 0, start_daemon, NULL,
                     host_process);
    }
    /* Launching takes a message's time, and no timer is that short. */
    engine_run(world->engine, cluster->remote_latency.most);
    engine_begin_schedule(world->engine);
    return world;
}

static void discard_library(world_t *world, sim_process_t *sim_process)
{
    sim_process_t *acting = world->acting;
    world->acting = sim_process;
    library_destroy(sim_process->library);
    links_release(sim_process);
    world->acting = acting;
    sim_process->library = NULL;
    sim_process_set_environment(sim_process, NULL);
}

static void each_process(world_t *world, void (*visit)(world_t *world, sim_process_t *sim_process))
{
    for (uint32_t node = 0; node < world->cluster->node_count; node++)
        visit(world, &world->daemons[node].process);
    for (uint32_t job = 0; job < world->cluster->job_count; job++) {
        sim_process_t *ranks = world->processes[job];
        for (uint32_t rank = 0, size = world->cluster->jobs[job].size; ranks && rank < size;
             rank++) {
            if (rank + RANKS_AHEAD < size)
                __builtin_prefetch(ranks[rank + RANKS_AHEAD].library);
            visit(world, &ranks[rank]);
        }
    }
}

void world_free(world_t *world)
{
    if (!world)
        return;
    /* The order matters. The host and the libraries cancel their timers before the engine drops any
     * event, and the libraries are destroyed only when every thread has unwound out of them. */
    engine_end_ordering(world->engine);
    world->ending = true;
    world->acting = NULL;
    controller_free(world->controller);
    each_process(world, sim_process_halt);
    engine_close(world->engine, &world->controller_process.process.actor);
    engine_close(world->engine, &world->driver.actor);
    engine_drain(world->engine);
    each_process(world, discard_library);
    engine_free(world->engine);
    map_clear(&world->shared, NULL);
    parts_release(&world->parts);
    for (uint32_t job = 0; job < world->cluster->job_count; job++)
        free(world->processes[job]);
    cluster_copy_free(world->cluster);
    free(world->processes);
    free(world->daemons);
    free(world);
    the_world = NULL;
}

profile_t world_profile(const world_t *world)
{
    return world->options.profile;
}

void world_prefer_profile(world_t *world, profile_t profile)
{
    if (!world->options.profile_is_default || world->options.profile == profile)
        return;
    world->options.profile = world->controller_process.env.profile = profile;
    for (uint32_t node = 0; node < world->cluster->node_count; node++)
        world->daemons[node].env.profile = profile;
}

engine_t *world_engine(world_t *world)
{
    return world->engine;
}

const cluster_t *world_cluster(const world_t *world)
{
    return world->cluster;
}

actor_t *world_driver(world_t *world)
{
    return &world->driver.actor;
}

void world_fail_next(world_t *world, const char *slot, pmix_status_t status, const void *order)
{
    engine_touch(world->engine, &world->controller_process.process.actor);
    controller_fail_next(world->controller, slot, status, order);
}

const void *world_take_unspent(world_t *world)
{
    return controller_take_unspent(world->controller);
}

char *world_describe_wait(world_t *world, uint32_t process)
{
    if (world_process(world, process)->actor.frozen)
        return mem_strdup("SIGCONT, since it has been paused");
    port_link_t *far_end = links_far_end(world_process(world, process));
    char *at_server = far_end ? library_describe_waits(far_end) : NULL;
    bytes_t at_host = {0};
    if (at_server)
        controller_describe_wait(world->controller, process, &at_host);
    char *text;
    if (at_host.size)
        text = mem_format("%s (%s)", at_server, at_host.data);
    else
        text = mem_strdup(at_server ? at_server : streams_awaited(process));
    free(at_server);
    free(at_host.data);
    return text;
}
