/* The host's surroundings (host_env_t), on the engine. */
#include "sim/world/process.h"

#include "sim/cluster/growth.h"
#include "sim/host/launch/environment.h"
#include "sim/world/streams.h"

#include <errno.h>

static host_process_t *host_process_of(host_env_t *env)
{
    return CONTAINER_OF(env, host_process_t, env);
}

daemon_t *daemon_current(void)
{
    return the_world->daemons[sim_process_current()->index].daemon;
}

static vtime_t now(host_env_t *env)
{
    return engine_now(the_world->engine);
}

static void *after(host_env_t *env, vtime_t delay, work_fn *work, void *argument)
{
    return engine_after(the_world->engine, &host_process_of(env)->process.actor, delay, work, NULL,
                        argument);
}

static void cancel(host_env_t *env, void *timer)
{
    engine_cancel(timer);
}

static void post(host_env_t *env, work_fn *work, work_fn *drop, void *argument)
{
    engine_after(the_world->engine, &host_process_of(env)->process.actor, 0, work, drop, argument);
}

typedef struct {
    uint32_t node;
    blob_t *head, *payload;
} sim_host_message_t;

static void drop_message(void *argument)
{
    sim_host_message_t *message = argument;
    counted_drop(message->head);
    counted_drop(message->payload);
    free(message);
}

static void trace_message(const char *event, const char *side, const host_process_t *other,
                          const sim_host_message_t *message)
{
    if (!world_tracing(the_world))
        return;
    char *name = sim_process_name(&other->process);
    bool upward = (other == &the_world->controller_process) == (strcmp(side, "to") == 0);
    world_trace(the_world, NOWHERE, event, side, name, "message",
                host_message_name(message->head, upward), NULL);
    free(name);
}

static void receive_message(void *argument)
{
    const sim_host_message_t *message = argument;
    host_process_t *node = &the_world->daemons[message->node];
    bool upward = sim_process_current()->kind == SIM_PROCESS_CONTROLLER;
    trace_message("receive", "from", upward ? node : &the_world->controller_process, message);
    if (upward)
        controller_receive(the_world->controller, message->node, message->head, message->payload);
    else if (node->daemon)
        daemon_receive(node->daemon, message->head, message->payload);
    drop_message(argument);
}

static void send_message(host_env_t *env, uint32_t node, blob_t *head, blob_t *payload)
{
    host_process_t *daemon = &the_world->daemons[node],
                   *to = env == &daemon->env ? &the_world->controller_process : daemon;
    sim_host_message_t *message = mem_copy(
        &(sim_host_message_t){node, counted_hold(head), counted_hold(payload)}, sizeof(*message));
    trace_message("send", "to", to, message);
    network_send(the_world->engine, to == daemon ? &daemon->down : &daemon->up,
                 env->cluster->remote_latency, &to->process.actor, receive_message, drop_message,
                 message);
}

static void trace(host_env_t *env, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    sim_process_trace(&host_process_of(env)->process, event, fields);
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
    sim_process_t *process = world_process(the_world, job->first_process + rank);
    engine_touch(the_world->engine, &process->actor);
    sim_process_set_environment(process, environment_for(env, job, rank, NULL, environment));
    const char *const *argv = job->apps[job_app_of(job, rank)].program;
    const program_ops_t *program_ops = the_world->options.program_ops;
    if (job->origin && world_tracing(the_world))
        trace_start(env, job, rank);
    /* A process without a program takes steps, and so has nothing to start. */
    if (!argv) {
        sim_process_share_environment(process);
        return sim_process_pid(process);
    }
    /* A virtual node has only the scenario's commands. */
    int error = program_ops ? program_ops->launch(job, rank, argv) : -ENOENT;
    process->actor.foreign = !error;
    return error ? error : sim_process_pid(process);
}

static void send_signal(host_env_t *env, uint32_t process, int signal)
{
    world_signal(the_world, process, signal);
}

static uint32_t choose_duplicate(host_env_t *env, uint32_t process, const char *key, uint32_t count)
{
    if (world_process(the_world, process)->actor.foreign)
        the_world->options.program_ops->ambiguous(process, key);
    return engine_choose(the_world->engine, CHOICE_DUPLICATE, count);
}

static uint32_t choose_waiter(host_env_t *env, uint32_t count)
{
    return engine_choose(the_world->engine, CHOICE_WAITER, count);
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

void host_process_init(world_t *world, host_process_t *host_process, sim_process_kind_t kind,
                       uint32_t index)
{
    const world_options_t *options = &world->options;
    host_process->process.kind = kind;
    host_process->process.index = index;
    host_process->process.actor.id =
        kind == SIM_PROCESS_DAEMON ? FIRST_DAEMON + index : CONTROLLER_ID;
    host_process->env = (host_env_t){
        .api = options->api ? options->api : &pmix_own_api,
        .cluster = world->cluster,
        .shared = &world->parts,
        .profile = options->profile,
        .takes_describer = !options->spell_out_jobs,
        .module_untouched = !options->api,
        .only_our_daemons = world->only_our_daemons,
        .singleton = options->singleton,
        .virtual_calendar = !options->singleton,
        .folder = SIMULATED_TMPDIR,
        .working_folder = "/",
        .now = now,
        .after = after,
        .cancel = cancel,
        .post = post,
        .send = send_message,
        .trace = options->trace ? trace : NULL,
        .identify = identify,
        .launch = launch,
        .signal = send_signal,
        .choose_duplicate = choose_duplicate,
        .choose_waiter = choose_waiter,
        .feed = streams_feed,
        .show = streams_show,
        .spawned = options->spawned ? spawned : NULL,
        .ended = options->ended ? ended : NULL,
        .upcalled = options->upcalled ? upcalled : NULL,
    };
}
