/* The host's sites, on the engine. */
#include "sim/world/process.h"

#include "sim/cluster/growth.h"
#include "sim/host/launch/environment.h"
#include "sim/world/streams.h"

#include <errno.h>

static station_t *station_of(host_env_t *env)
{
    return CONTAINER_OF(env, station_t, env);
}

daemon_t *daemon_current(void)
{
    return the_world->nodes[sim_process_current()->index].daemon;
}

static vtime_t now(host_env_t *env)
{
    return engine_now(the_world->engine);
}

static void *after(host_env_t *env, vtime_t delay, work_fn *work, void *argument)
{
    return engine_after(the_world->engine, &station_of(env)->resident.actor, delay, work, NULL,
                        argument);
}

static void cancel(host_env_t *env, void *timer)
{
    engine_cancel(timer);
}

static void post(host_env_t *env, work_fn *work, work_fn *drop, void *argument)
{
    engine_after(the_world->engine, &station_of(env)->resident.actor, 0, work, drop, argument);
}

typedef struct {
    uint32_t node;
    blob_t *head, *payload;
} parcel_t;

static void drop_parcel(void *argument)
{
    parcel_t *parcel = argument;
    counted_drop(parcel->head);
    counted_drop(parcel->payload);
    free(parcel);
}

static void trace_parcel(const char *event, const char *side, const station_t *other,
                         const parcel_t *parcel)
{
    if (!world_tracing(the_world))
        return;
    char *name = resident_name(&other->resident);
    bool upward = (other == &the_world->head) == (strcmp(side, "to") == 0);
    world_trace(the_world, NOWHERE, event, side, name, "message",
                host_message_name(parcel->head, upward), NULL);
    free(name);
}

static void receive_parcel(void *argument)
{
    const parcel_t *parcel = argument;
    station_t *node = &the_world->nodes[parcel->node];
    bool upward = sim_process_current()->kind == RESIDENT_CONTROLLER;
    trace_parcel("receive", "from", upward ? node : &the_world->head, parcel);
    if (upward)
        controller_receive(the_world->controller, parcel->node, parcel->head, parcel->payload);
    else if (node->daemon)
        daemon_receive(node->daemon, parcel->head, parcel->payload);
    drop_parcel(argument);
}

static void send_parcel(host_env_t *env, uint32_t node, blob_t *head, blob_t *payload)
{
    station_t *daemon = &the_world->nodes[node],
              *to = env == &daemon->env ? &the_world->head : daemon;
    parcel_t *parcel =
        mem_copy(&(parcel_t){node, counted_hold(head), counted_hold(payload)}, sizeof(*parcel));
    trace_parcel("send", "to", to, parcel);
    network_send(the_world->engine, to == daemon ? &daemon->down : &daemon->up,
                 env->cluster->remote_latency, &to->resident.actor, receive_parcel, drop_parcel,
                 parcel);
}

static void trace(host_env_t *env, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    resident_trace(&station_of(env)->resident, event, fields);
    va_end(fields);
}

static void identify(host_env_t *env, const user_t *user, uid_t *uid, gid_t *gid)
{
    *uid = user->uid;
    *gid = user->gid;
}

static void trace_start(host_env_t *env, const cluster_job_t *job, uint32_t rank)
{
    char *session = mem_format("%u", job->session);
    world_trace(the_world, job->first_process + rank, "process.spawned", "namespace", job->nspace,
                "node", env->cluster->nodes[job_node_of(job, rank)].name, "user", job->user->name,
                "session", session, NULL);
    free(session);
}

static pid_t launch(host_env_t *env, const cluster_job_t *job, uint32_t rank, char **environment)
{
    sim_process_t *process = world_resident(the_world, job->first_process + rank);
    process->environment = environment_for(env, job, rank, NULL, environment);
    const pmix_app_t *app = job->origin ? &job->origin->apps[job_app_of(job, rank)] : NULL;
    const program_ops_t *program_ops = the_world->options.program_ops;
    if (app && world_tracing(the_world))
        trace_start(env, job, rank);
    if (app ? !app->cmd : !job->program)
        return resident_pid(process);
    /* A virtual node has only the scenario's commands. */
    int error =
        program_ops
            ? program_ops->launch(job, rank, app ? (const char *const *)app->argv : job->program)
            : -ENOENT;
    process->actor.foreign = !error;
    return error ? error : resident_pid(process);
}

static void send_signal(host_env_t *env, uint32_t process, int signal)
{
    world_signal(the_world, process, signal);
}

static uint32_t choose_duplicate(host_env_t *env, uint32_t process, const char *key, uint32_t count)
{
    if (world_resident(the_world, process)->actor.foreign)
        the_world->options.program_ops->ambiguous(process, key);
    return engine_choose(the_world->engine, CHOICE_DUPLICATE, count);
}

static void spawned(host_env_t *env, const cluster_job_t *job)
{
    the_world->options.spawned(the_world->options.observer, job);
}

static void ended(host_env_t *env, uint32_t process)
{
    the_world->options.ended(the_world->options.observer, process);
}

static void upcalled(host_env_t *env, uint32_t node, uint32_t process, const char *slot,
                     infos_t directives)
{
    the_world->options.upcalled(the_world->options.observer, node, process, slot, directives);
}

void station_init(world_t *world, station_t *station, resident_kind_t kind, uint32_t index)
{
    const world_options_t *options = &world->options;
    station->resident.kind = kind;
    station->resident.index = index;
    station->resident.actor.id = kind == RESIDENT_DAEMON ? FIRST_DAEMON + index : CONTROLLER_ID;
    station->env = (host_env_t){
        .api = options->api ? options->api : &pmix_own_api,
        .cluster = world->cluster,
        .shared = &world->parts,
        .profile = options->profile,
        .takes_describer = !options->spell_out_jobs,
        .module_untouched = !options->api,
        .singleton = options->singleton,
        .virtual_calendar = !options->singleton,
        .folder = "/tmp/pmixsim",
        .working_folder = "/",
        .now = now,
        .after = after,
        .cancel = cancel,
        .post = post,
        .send = send_parcel,
        .trace = options->trace ? trace : NULL,
        .identify = identify,
        .launch = launch,
        .signal = send_signal,
        .choose_duplicate = choose_duplicate,
        .feed = streams_feed,
        .show = streams_show,
        .spawned = options->spawned ? spawned : NULL,
        .ended = options->ended ? ended : NULL,
        .upcalled = options->upcalled ? upcalled : NULL,
    };
}
