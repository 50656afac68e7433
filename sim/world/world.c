#include "sim/world/process.h"

#include "sim/cluster/growth.h"
#include "sim/engine/trace.h"
#include "sim/host/launch/launch.h"
#include "sim/world/streams.h"

#include <assert.h>
#include <signal.h>

/* So that a virtual pid, wherever a program takes it, names no real process. */
enum { FIRST_PID = 4200000 };

_Static_assert(FIRST_PID - 1 >= REAL_PID_LIMIT, "a daemon's pid is not a real one");

world_t *the_world;

sim_process_t *sim_process_current(void)
{
    actor_t *actor = engine_actor(the_world->engine);
    if (the_world->acting && (!actor || the_world->acting->actor.closed))
        return the_world->acting;
    if (actor)
        return CONTAINER_OF(actor, sim_process_t, actor);
    return the_world->outsider ? the_world->outsider : &the_world->driver;
}

sim_process_t *world_resident(world_t *world, uint32_t process)
{
    if (process >= FIRST_DAEMON)
        return &world->nodes[process - FIRST_DAEMON].resident;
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

char *resident_name(const sim_process_t *resident)
{
    const cluster_t *cluster = the_world->cluster;
    if (resident->kind == RESIDENT_DAEMON)
        return mem_strdup(cluster->nodes[resident->index].name);
    if (resident->kind != SIM_PROCESS_RANK)
        return mem_strdup(resident->kind == RESIDENT_CONTROLLER ? "(controller)" : "(scenario)");
    return process_name(cluster, resident->index);
}

uint32_t resident_node(const sim_process_t *resident)
{
    if (resident->kind != SIM_PROCESS_RANK)
        return resident->index;
    const cluster_job_t *job = cluster_job_of(the_world->cluster, resident->index);
    return job_node_of(job, resident->index - job->first_process);
}

pid_t resident_pid(const sim_process_t *resident)
{
    return resident->kind == SIM_PROCESS_RANK ? (pid_t)(FIRST_PID + resident->index)
                                              : FIRST_PID - 1;
}

void resident_trace(const sim_process_t *resident, const char *event, va_list fields)
{
    if (!world_tracing(the_world))
        return;
    char *name = resident_name(resident);
    the_world->traced++;
    trace_write(the_world->options.trace, engine_now(the_world->engine), name, event, fields);
    free(name);
}

bool world_tracing(const world_t *world)
{
    return world->options.trace && !world->ending &&
           (!world->options.trace_limit || world->traced < world->options.trace_limit);
}

void world_trace(world_t *world, uint32_t process, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    resident_trace(process == NOWHERE ? sim_process_current() : world_resident(world, process),
                   event, fields);
    va_end(fields);
}

static void start_daemon(void *station)
{
    pmix_status_t status = daemon_start(((station_t *)station)->daemon, (infos_t){0});
    if (status != PMIX_SUCCESS)
        world_trace(the_world, NOWHERE, "daemon.failed", "status", PMIx_Error_string(status), NULL);
}

static void fetch_ahead(const actor_t *actor)
{
    if (actor->id == NO_ACTOR)
        return;
    const sim_process_t *resident = CONTAINER_OF(actor, sim_process_t, actor);
    __builtin_prefetch(resident->library);
    if (resident->kind != SIM_PROCESS_RANK)
        return;
    links_fetch_ahead(resident);
    if (the_world->options.fetch_ahead)
        the_world->options.fetch_ahead(the_world->options.observer, resident->index);
}

world_t *world_new(const world_options_t *options)
{
    const cluster_t *cluster = options->cluster;
    assert(!the_world);
    world_t *world = the_world = NEW(world_t);
    world->options = *options;
    world->engine = engine_new(
        &(engine_options_t){.seed = options->seed,
                            .plain_stacks = options->plain_stacks,
                            .schedule = options->schedule,
                            .inflict = inject_fault,
                            .fetch_ahead = fetch_ahead,
                            .attend = options->program_ops ? options->program_ops->attend : NULL});
    engine_hurry(world->engine, cluster->remote_latency.most);
    world->driver =
        (sim_process_t){.actor = {.id = DRIVER_ID, .punctual = true}, .kind = RESIDENT_DRIVER};
    world->cluster = cluster_copy(cluster, MAX_RANKS);
    world->processes = mem_array(cluster->job_count + MAX_ADDED_JOBS, sizeof(void *));
    station_init(world, &world->head, RESIDENT_CONTROLLER, 0);
    world->controller = controller_new(&world->head.env);
    limits_watch(world->controller, options->limited, options->observer);
    world->nodes = mem_array(cluster->node_count, sizeof(station_t));
    for (uint32_t node = 0; node < cluster->node_count; node++) {
        station_t *station = &world->nodes[node];
        station_init(world, station, RESIDENT_DAEMON, node);
        tenancy_t tenancy = options->tenancy ? options->tenancy[node] : (tenancy_t){0};
        if (tenancy.bare) {
            world_lose_node(world, node, false);
            continue;
        }
        station->env.module = tenancy.module;
        station->daemon = daemon_new(&station->env, node);
        engine_after(world->engine, &station->resident.actor, 0, start_daemon, NULL, station);
    }
    /* Launching takes a message's time, and no timer is that short. */
    engine_run(world->engine, cluster->remote_latency.most);
    return world;
}

static void discard_library(world_t *world, sim_process_t *resident)
{
    sim_process_t *acting = world->acting;
    world->acting = resident;
    library_destroy(resident->library);
    links_release(resident);
    world->acting = acting;
    resident->library = NULL;
    PMIx_Argv_free(resident->environment);
    resident->environment = NULL;
}

/* Stops a resident for good. Timers are cancelled by their owners, so those go before the engine
 * drops any event; the library itself stays until the resident's thread has unwound. */
static void halt(world_t *world, sim_process_t *resident)
{
    sim_process_t *acting = world->acting;
    world->acting = resident;
    if (resident->library)
        library_abandon(resident->library);
    if (resident->kind == RESIDENT_DAEMON) {
        daemon_free(world->nodes[resident->index].daemon);
        world->nodes[resident->index].daemon = NULL;
    }
    world->acting = acting;
    engine_close(world->engine, &resident->actor);
    if (resident == world->outsider && world->awaited)
        engine_stop(world->engine);
}

static void each_resident(world_t *world, void (*visit)(world_t *world, sim_process_t *resident))
{
    for (uint32_t node = 0; node < world->cluster->node_count; node++)
        visit(world, &world->nodes[node].resident);
    for (uint32_t job = 0; job < world->cluster->job_count; job++)
        for (uint32_t rank = 0; world->processes[job] && rank < world->cluster->jobs[job].size;
             rank++)
            visit(world, &world->processes[job][rank]);
}

void world_free(world_t *world)
{
    if (!world)
        return;
    world->ending = true;
    world->acting = NULL;
    controller_free(world->controller);
    each_resident(world, halt);
    engine_close(world->engine, &world->head.resident.actor);
    engine_close(world->engine, &world->driver.actor);
    engine_drain(world->engine);
    each_resident(world, discard_library);
    engine_free(world->engine);
    map_clear(&world->shared, NULL);
    parts_release(&world->parts);
    for (uint32_t job = 0; job < world->cluster->job_count; job++)
        free(world->processes[job]);
    cluster_copy_free(world->cluster);
    free(world->processes);
    free(world->nodes);
    free(world);
    the_world = NULL;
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

void world_run_as(world_t *world, uint32_t process, work_fn *body, void *argument)
{
    engine_spawn(world->engine, &world_resident(world, process)->actor, body, argument);
}

void *world_current(uint32_t *process)
{
    const sim_process_t *resident = sim_process_current();
    *process = resident->index + (resident->kind == RESIDENT_DAEMON ? FIRST_DAEMON : 0);
    return the_world->options.observer;
}

void world_set_environment(world_t *world, uint32_t process, char **environment)
{
    sim_process_t *resident = world_resident(world, process);
    PMIx_Argv_free(resident->environment);
    resident->environment = environment;
}

typedef struct {
    uint32_t process;
    bool alive;
    int exit_code, signal;
} news_t;

static void tell_daemon(void *argument)
{
    const news_t *news = argument;
    if (news->alive)
        daemon_process_cut_off(daemon_current(), news->process);
    else
        daemon_process_ended(daemon_current(), news->process, news->exit_code, news->signal);
    free(argument);
}

/* The daemon hears after the server has, so after anything that the process had sent. */
static void send_news(world_t *world, news_t news)
{
    station_t *station = &world->nodes[resident_node(world_resident(world, news.process))];
    if (station->daemon)
        engine_after(world->engine, &station->resident.actor,
                     world->cluster->local_latency.most + 1, tell_daemon, free,
                     mem_copy(&news, sizeof(news)));
}

void world_end_process(world_t *world, uint32_t process, int exit_code, int signal)
{
    sim_process_t *resident = world_resident(world, process);
    if (resident->actor.closed)
        return;
    if (resident->actor.foreign)
        world->options.program_ops->ending(process, exit_code, signal);
    world_trace(world, process, signal ? "process.killed" : "process.exit", NULL);
    resident->cut_off = true;
    links_sever(resident);
    halt(world, resident);
    send_news(world, (news_t){process, false, exit_code, signal});
}

/* A signal that is neither caught nor ignored by default ends its process. */
void world_signal(world_t *world, uint32_t process, int signal)
{
    actor_t *actor = &world_resident(world, process)->actor;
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
    sim_process_t *resident = world_resident(world, process);
    if (resident->cut_off)
        return;
    world_trace(world, process, "process.disconnected", NULL);
    resident->cut_off = true;
    links_sever(resident);
    send_news(world, (news_t){.process = process, .alive = true});
}

typedef struct {
    uint32_t node;
    bool down;
} loss_t;

static void tell_controller(void *argument)
{
    const loss_t *loss = argument;
    controller_lose_node(the_world->controller, loss->node, loss->down);
    free(argument);
}

void world_lose_node(world_t *world, uint32_t node, bool down)
{
    const cluster_t *cluster = world->cluster;
    sim_process_t *daemon = &world->nodes[node].resident;
    world_trace(world, FIRST_DAEMON + node, down ? "node.down" : "node.partitioned", NULL);
    if (down) {
        daemon->cut_off = true;
        links_sever(daemon);
        halt(world, daemon);
    }
    for (const cluster_job_t *job = cluster->jobs; down && job < cluster->jobs + cluster->job_count;
         job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            world_end_process(world, job->first_process + job_rank_on(job, node, i), 0, SIGKILL);
    /* After anything that the node had sent. */
    engine_after(world->engine, &world->head.resident.actor, cluster->remote_latency.most + 1,
                 tell_controller, free, mem_copy(&(loss_t){node, down}, sizeof(loss_t)));
}

void world_fail_next(world_t *world, const char *slot, pmix_status_t status, const void *order)
{
    controller_fail_next(world->controller, slot, status, order);
}

const void *world_take_unspent(world_t *world)
{
    return controller_take_unspent(world->controller);
}

char *world_describe_wait(world_t *world, uint32_t process)
{
    if (world_resident(world, process)->actor.frozen)
        return mem_strdup("SIGCONT, since it has been paused");
    port_link_t *far_end = links_far_end(world_resident(world, process));
    char *at_server = far_end ? library_describe_waits(far_end) : NULL;
    bytes_t at_host = {0};
    if (at_server)
        controller_describe_wait(world->controller, process, &at_host);
    char *text = at_host.size ? mem_format("%s (%s)", at_server, at_host.data)
                              : mem_strdup(at_server ? at_server : streams_awaited(process));
    free(at_server);
    free(at_host.data);
    return text;
}
