/* Somebody else's libpmix as a target, under our host: a daemon process for each node, and the
 * controller here. */
#include "conformance/targets/link/wrap.h"
#include "conformance/targets/real/real_run.h"
#include "sim/cluster/log_channels.h"
#include "sim/host/limits.h"
#include "sim/host/service.h"

#include <signal.h>

#include <sys/wait.h>

typedef struct {
    real_run_t run;
    host_env_t env;
    controller_t *controller;
    helper_connection_t **daemons; /* by node, as are the run's children */
} library_run_t;

static library_run_t *library_run_of(host_env_t *env)
{
    return CONTAINER_OF(env, library_run_t, env);
}

static vtime_t now(host_env_t *env)
{
    return loop_now(library_run_of(env)->run.run_dir->loop);
}

static void *after(host_env_t *env, vtime_t delay, work_fn *work, void *argument)
{
    return loop_after(library_run_of(env)->run.run_dir->loop, delay, work, argument);
}

static void cancel(host_env_t *env, void *timer)
{
    loop_cancel(library_run_of(env)->run.run_dir->loop, timer);
}

static void send_message(host_env_t *env, uint32_t node, blob_t *head, blob_t *payload)
{
    const helper_connection_t *connection = library_run_of(env)->daemons[node];
    if (connection)
        host_message_send(connection->fd, head, payload);
}

static void trace(host_env_t *env, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    real_run_trace(&library_run_of(env)->run, NOWHERE, event, fields);
    va_end(fields);
}

static void ended(host_env_t *env, uint32_t process)
{
    library_run_t *library = library_run_of(env);
    library->run.ranks[process].recorded_status = library->controller->processes[process].exit_code;
    real_run_host_saw_end(&library->run, process);
}

static void spawned(host_env_t *env, const cluster_job_t *job)
{
    real_run_t *run = &library_run_of(env)->run;
    /* How a program ends that steps have spawned is for those steps to judge. */
    bool watched = job->program && (job->index < run->scenario->cluster.job_count ||
                                    cluster_has_programs(&run->scenario->cluster));
    for (uint32_t rank = 0; watched && rank < job->size; rank++) {
        run->programs++;
        run->ranks[job->first_process + rank].watched = true;
        if (run->ranks[job->first_process + rank].known)
            real_run_host_saw_end(run, job->first_process + rank);
    }
    if (run->runner)
        step_runner_spawned(run->runner, job);
}

/* A program's output is ours. Any other is quoted if the run goes wrong. */
static void show(host_env_t *env, uint32_t process, pmix_iof_channel_t channel, const char *data,
                 size_t size)
{
    FILE *stream = channel == PMIX_FWD_STDOUT_CHANNEL ? stdout : stderr;
    if (!cluster_job_of(env->cluster, process)->program) {
        run_dir_capture(library_run_of(env)->run.run_dir, data, size);
        return;
    }
    fwrite(data, 1, size, stream);
    fflush(stream);
}

static void replace_id(pmix_info_t *info, const char *key, uint32_t real, uint32_t virtual)
{
    int64_t id;
    if (PMIX_CHECK_KEY(info, key) && value_integer(&info->value, &id) && id == real)
        item_set_bits(type_of(info->value.type), &info->value.data, virtual);
}

/* Every rank really runs as one user, whose ids stand for those of its user in the scenario. */
static void upcalled(host_env_t *env, uint32_t node, uint32_t process, const char *slot,
                     infos_t directives)
{
    real_run_t *run = &library_run_of(env)->run;
    infos_t shown = {0};
    for (size_t i = 0; i < directives.count; i++) {
        infos_append(&shown, &directives.items[i]);
        const user_t *user =
            process == NOWHERE ? NULL : cluster_job_of(run->cluster, process)->user;
        if (user) {
            replace_id(&shown.items[i], PMIX_USERID, run->uid, user->uid);
            replace_id(&shown.items[i], PMIX_GRPID, run->gid, user->gid);
        }
    }
    if (run->runner)
        step_runner_upcalled(run->runner, node, process, slot, shown);
    infos_free(&shown);
}

static void note_request(host_env_t *env, uint32_t node, uint32_t process, const char *service,
                         const infos_t *directives, pmix_status_t answer)
{
    real_run_note_upcall(&library_run_of(env)->run, node, process, service, directives, answer);
}

static void receive(helper_connection_t *connection, frame_kind_t kind, reader_t *body)
{
    library_run_t *library = connection->owner;
    real_run_t *run = &library->run;
    blob_t *head, *payload;
    if (body && kind == FRAME_HOST_MESSAGE) {
        host_message_read(body, &head, &payload);
        controller_receive(library->controller, connection->index, head, payload);
        counted_drop(head);
        counted_drop(payload);
    } else if (body && kind == FRAME_STARTED) {
        const char *problem = read_string(body);
        if (problem) {
            real_run_stop(run, VERDICT_ERROR, mem_strdup(problem));
            /* The target has been tried with our own rank, so it is the program that is amiss. */
            run->outcome->refused |= cluster_has_programs(run->cluster);
        }
        run->awaited--;
    } else if (body && kind == FRAME_ENDED) {
        uint32_t process = (uint32_t)read_number(body, 4) % run->cluster->process_count;
        real_rank_t *rank = &run->ranks[process];
        rank->exit_code = (int)read_number(body, 1);
        rank->signal = (int)read_number(body, 1);
        rank->asked |= read_number(body, 1) && !cluster_job_of(run->cluster, process)->program;
        rank->client = (client_state_t)read_number(body, 1);
    } else if (body) {
        real_run_receive(run, FIRST_DAEMON + connection->index, kind, body);
    }
}

/* No node starts before all can be reached. */
static void admit_daemon(real_run_t *run, helper_connection_t *connection, const hello_t *hello)
{
    library_run_t *library = (library_run_t *)run;
    uint32_t count = run->cluster->node_count, present = 0;
    if (hello->index >= count || library->daemons[hello->index])
        return;
    library->env.quirks = quirks_of(hello->version);
    connection->receive = receive;
    connection->owner = library;
    library->daemons[connection->index = hello->index] = connection;
    real_run_rank(run, FIRST_DAEMON + connection->index)->connection = connection;
    while (present < count && library->daemons[present])
        present++;
    char *text = present == count ? scenario_cluster_text(run->scenario) : NULL;
    for (uint32_t node = 0; text && node < count; node++) {
        writer_t out = {0};
        write_string(&out, run->scenario->source->file);
        write_string(&out, text);
        frame_send(library->daemons[node]->fd, FRAME_CLUSTER, &out);
    }
    free(text);
}

static void limited(void *observer, const char *limit, vtime_t delay)
{
    real_run_t *run = observer;
    if (!run->stopped)
        outcome_meet_limit(run->outcome, limit);
    run->stopped = true;
}

static void start_daemon(real_run_t *run, uint32_t node)
{
    const real_options_t *options = &run->target->options;
    char **argv = wrap_command(
        options->wrap,
        (const char *const[]){run->target->helper, "daemon", run->listener->address,
                              run->listener->token, loader_format(&run->memory, "%u", node),
                              profile_name(run->trial->profile), options->library,
                              options->client_library ? options->client_library : "",
                              run->run_dir->folder, options->wrap ? options->wrap : "", NULL});
    run_dir_start(run->run_dir, (const char *const *)argv, run->programs > 0);
    PMIx_Argv_free(argv);
}

static void start(real_run_t *run)
{
    library_run_t *library = (library_run_t *)run;
    library->env = (host_env_t){.api = &pmix_own_api,
                                .cluster = run->cluster,
                                .profile = run->trial->profile,
                                .now = now,
                                .after = after,
                                .cancel = cancel,
                                .send = send_message,
                                .trace = run->trial->trace ? trace : NULL,
                                .show = show,
                                .ended = ended,
                                .spawned = spawned,
                                .note_request = note_request,
                                .upcalled = run->scenario->watches_upcalls ? upcalled : NULL};
    library->controller = controller_new(&library->env);
    limits_watch(library->controller, limited, run);
    library->daemons = mem_array(run->cluster->node_count, sizeof(void *));
    run->awaited += run->cluster->node_count;
    for (uint32_t node = 0; node < run->cluster->node_count; node++)
        start_daemon(run, node);
}

static void poll_daemons(real_run_t *run)
{
    for (uint32_t node = 0; node < run->cluster->node_count; node++) {
        const child_t *daemon = &run->run_dir->children[node];
        if (daemon->ended && real_run_rank(run, FIRST_DAEMON + node)->asked) {
            step_runner_ended(run->runner, FIRST_DAEMON + node, NULL);
            continue;
        }
        /* One that gives up says why on its link first. */
        if (!daemon->ended || (run->awaited && daemon->status == W_EXITCODE(2, 0) &&
                               loop_now(run->run_dir->loop) < run->timeout / 2))
            continue;
        char *how = child_ending_text(daemon);
        real_run_stop(run, run->runner ? VERDICT_CRASH : VERDICT_ERROR,
                      mem_format("the server on %s %s", run->cluster->nodes[node].name, how));
        free(how);
    }
}

/* The daemon's process group holds its ranks. */
static void take_down(real_run_t *run, uint32_t node)
{
    const cluster_t *cluster = run->cluster;
    real_run_rank(run, FIRST_DAEMON + node)->asked = true;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            run->ranks[job->first_process + job_rank_on(job, node, i)].asked = true;
    if (!run->run_dir->children[node].ended)
        kill(-run->run_dir->children[node].pid, SIGKILL);
}

static void inject_fault(real_run_t *run, const step_t *fault, uint32_t process)
{
    library_run_t *library = (library_run_t *)run;
    if (fault->fault == FAULT_FAIL) {
        controller_fail_next(library->controller, fault->slot, fault->status, fault);
    } else if (process >= FIRST_DAEMON) {
        if (fault->fault == FAULT_NODE_DOWN)
            take_down(run, process - FIRST_DAEMON);
        controller_lose_node(library->controller, process - FIRST_DAEMON,
                             fault->fault == FAULT_NODE_DOWN);
    } else {
        const cluster_job_t *job = cluster_job_of(run->cluster, process);
        writer_t out = {0};
        write_number(&out, process, 4);
        frame_send(library->daemons[job_node_of(job, process - job->first_process)]->fd,
                   fault->fault == FAULT_KILL ? FRAME_KILL : FRAME_CUT, &out);
    }
}

static const step_t *take_unspent(target_ops_t *ops)
{
    return controller_take_unspent(((library_run_t *)ops)->controller);
}

static const char *skip_reason(const real_options_t *options, const scenario_t *scenario)
{
    return scenario->library_skip;
}

/* Only OpenPMIx is known to leave logging to its host when it is told to. Another library might
 * write to this machine's syslog, or send mail. */
static void guard_log_channels(real_run_t *run)
{
    const real_target_t *target = run->target;
    if (!parts_find(&run->scenario->cluster.sections, &log_channels_part) ||
        (version_is_openpmix(target->server_version) &&
         version_is_openpmix(target->client_version)))
        return;
    run->stopped = true;
    outcome_set(run->outcome, VERDICT_SKIP,
                mem_strdup("this library's own log channels cannot be switched off"));
}

static void release(real_run_t *run)
{
    controller_free(((library_run_t *)run)->controller);
    free(((library_run_t *)run)->daemons);
}

target_t *library_target(const real_options_t *options, char **problem)
{
    static const real_kind_t kind = {.size = sizeof(library_run_t),
                                     .skip_reason = skip_reason,
                                     .start = start,
                                     .poll = poll_daemons,
                                     .all_started = guard_log_channels,
                                     .admit_daemon = admit_daemon,
                                     .inject_fault = inject_fault,
                                     .take_unspent = take_unspent,
                                     .release = release};
    return real_target(&kind,
                       &(target_t){.kind = "library",
                                   .name = mem_strdup(options->library),
                                   .our_host = true,
                                   .self_contained = true},
                       options, problem);
}
