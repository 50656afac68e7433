#include "sim/world/resident.h"

#include "sim/engine/trace.h"

#include <assert.h>

enum { FIRST_PID = 1000 };

world_t *the_world;

resident_t *resident_current(void)
{
    actor_t *actor = engine_actor(the_world->engine);
    if (the_world->acting && (!actor || the_world->acting->actor.closed))
        return the_world->acting;
    return actor ? CONTAINER_OF(actor, resident_t, actor) : &the_world->driver;
}

char *resident_name(const resident_t *resident)
{
    const cluster_t *cluster = the_world->options.cluster;
    if (resident->kind == RESIDENT_DAEMON)
        return mem_strdup(cluster->nodes[resident->index].name);
    if (resident->kind != RESIDENT_PROCESS)
        return mem_strdup(resident->kind == RESIDENT_CONTROLLER ? "(controller)" : "(scenario)");
    const cluster_job_t *job = cluster_job_of(cluster, resident->index);
    return mem_format("%s:%u", job->nspace, resident->index - job->first_process);
}

uint32_t resident_node(const resident_t *resident)
{
    if (resident->kind != RESIDENT_PROCESS)
        return resident->index;
    const cluster_job_t *job = cluster_job_of(the_world->options.cluster, resident->index);
    return job_node_of(job, resident->index - job->first_process);
}

pid_t resident_pid(const resident_t *resident)
{
    return resident->kind == RESIDENT_PROCESS ? (pid_t)(FIRST_PID + resident->index)
                                              : FIRST_PID - 1;
}

void resident_trace(const resident_t *resident, const char *event, va_list fields)
{
    if (!world_tracing(the_world))
        return;
    char *name = resident_name(resident);
    trace_write(the_world->options.trace, engine_now(the_world->engine), name, event, fields);
    free(name);
}

bool world_tracing(const world_t *world)
{
    return world->options.trace && !world->ending;
}

void world_trace(world_t *world, uint32_t process, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    resident_trace(process == NOWHERE ? resident_current() : &world->processes[process], event,
                   fields);
    va_end(fields);
}

static void start_daemon(void *station)
{
    pmix_status_t status = daemon_start(((station_t *)station)->daemon, (infos_t){0});
    if (status != PMIX_SUCCESS)
        world_trace(the_world, NOWHERE, "daemon.failed", "status", PMIx_Error_string(status), NULL);
}

world_t *world_new(const world_options_t *options)
{
    const cluster_t *cluster = options->cluster;
    assert(!the_world);
    world_t *world = the_world = NEW(world_t);
    world->options = *options;
    world->engine = engine_new(&(engine_options_t){options->seed, options->plain_stacks});
    world->driver.kind = RESIDENT_DRIVER;
    world->processes = mem_array(cluster->process_count, sizeof(resident_t));
    for (uint32_t process = 0; process < cluster->process_count; process++)
        world->processes[process].index = process;
    station_init(world, &world->head, RESIDENT_CONTROLLER, 0);
    world->controller = controller_new(&world->head.site);
    world->nodes = mem_array(cluster->node_count, sizeof(station_t));
    for (uint32_t node = 0; node < cluster->node_count; node++) {
        station_t *station = &world->nodes[node];
        station_init(world, station, RESIDENT_DAEMON, node);
        station->daemon = daemon_new(&station->site, node);
        engine_after(world->engine, &station->resident.actor, 0, start_daemon, NULL, station);
    }
    /* Launching takes a message's time, and no timer is that short. */
    engine_run(world->engine, cluster->remote_latency.most);
    return world;
}

static void discard_library(world_t *world, resident_t *resident)
{
    resident_t *acting = world->acting;
    world->acting = resident;
    library_destroy(resident->library);
    links_release(resident);
    world->acting = acting;
    resident->library = NULL;
    PMIx_Argv_free(resident->environment);
    resident->environment = NULL;
}

void world_free(world_t *world)
{
    if (!world)
        return;
    const cluster_t *cluster = world->options.cluster;
    world->ending = true;
    world->acting = NULL;
    /* Timers are cancelled by their owners, so those go before the engine drops any event. */
    controller_free(world->controller);
    for (uint32_t node = 0; node < cluster->node_count; node++) {
        discard_library(world, &world->nodes[node].resident);
        daemon_free(world->nodes[node].daemon);
    }
    for (uint32_t process = 0; process < cluster->process_count; process++)
        if (!world->processes[process].actor.main)
            discard_library(world, &world->processes[process]);
    for (uint32_t node = 0; node < cluster->node_count; node++)
        engine_close(world->engine, &world->nodes[node].resident.actor);
    engine_close(world->engine, &world->head.resident.actor);
    engine_close(world->engine, &world->driver.actor);
    for (uint32_t process = 0; process < cluster->process_count; process++) {
        resident_t *resident = &world->processes[process];
        world->acting = resident;
        if (resident->library)
            library_abandon(resident->library);
        engine_close(world->engine, &resident->actor);
    }
    world->acting = NULL;
    engine_drain(world->engine);
    for (uint32_t process = 0; process < cluster->process_count; process++)
        discard_library(world, &world->processes[process]);
    engine_free(world->engine);
    map_clear(&world->shared, NULL);
    free(world->processes);
    free(world->nodes);
    free(world);
    the_world = NULL;
}

engine_t *world_engine(world_t *world)
{
    return world->engine;
}

actor_t *world_driver(world_t *world)
{
    return &world->driver.actor;
}

void world_run_as(world_t *world, uint32_t process, work_fn *body, void *argument)
{
    engine_spawn(world->engine, &world->processes[process].actor, body, argument);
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
    station_t *station = &world->nodes[resident_node(&world->processes[news.process])];
    engine_after(world->engine, &station->resident.actor,
                 world->options.cluster->local_latency.most + 1, tell_daemon, free,
                 mem_copy(&news, sizeof(news)));
}

void world_end_process(world_t *world, uint32_t process, int exit_code, int signal)
{
    resident_t *resident = &world->processes[process];
    if (resident->actor.closed)
        return;
    world_trace(world, process, signal ? "process.killed" : "process.exit", NULL);
    resident->cut_off = true;
    links_sever(resident);
    if (resident->library)
        library_abandon(resident->library);
    engine_close(world->engine, &resident->actor);
    send_news(world, (news_t){process, false, exit_code, signal});
}

void world_disconnect(world_t *world, uint32_t process)
{
    resident_t *resident = &world->processes[process];
    if (resident->cut_off)
        return;
    world_trace(world, process, "process.disconnected", NULL);
    resident->cut_off = true;
    links_sever(resident);
    send_news(world, (news_t){.process = process, .alive = true});
}

char *world_describe_wait(world_t *world, uint32_t process)
{
    port_link_t *far_end = links_far_end(&world->processes[process]);
    char *at_server = far_end ? library_describe_waits(far_end) : NULL;
    bytes_t at_host = {0};
    if (at_server)
        controller_describe_wait(world->controller, process, &at_host);
    char *text =
        at_host.size ? mem_format("%s (%s)", at_server, at_host.data) : mem_strdup(at_server);
    free(at_server);
    free(at_host.data);
    return text;
}
