/* Somebody else's libpmix as a target, under our host: a daemon process for each node, and the
 * controller here. */
#include "conformance/targets/real/real_run.h"
#include "sim/cluster/log_channels.h"
#include "sim/host/limits.h"

#include <signal.h>

#include <sys/wait.h>

typedef struct {
    live_t live;
    host_env_t env;
    controller_t *controller;
    line_t **daemons; /* by node, as are the venue's children */
} hosted_t;

static hosted_t *hosted_of(host_env_t *env)
{
    return CONTAINER_OF(env, hosted_t, env);
}

static vtime_t now(host_env_t *env)
{
    return loop_now(hosted_of(env)->live.run_dir->loop);
}

static void *after(host_env_t *env, vtime_t delay, work_fn *work, void *argument)
{
    return loop_after(hosted_of(env)->live.run_dir->loop, delay, work, argument);
}

static void cancel(host_env_t *env, void *timer)
{
    loop_cancel(hosted_of(env)->live.run_dir->loop, timer);
}

static void send_parcel(host_env_t *env, uint32_t node, blob_t *head, blob_t *payload)
{
    const line_t *line = hosted_of(env)->daemons[node];
    if (line)
        parcel_send(line->fd, head, payload);
}

static void trace(host_env_t *env, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    live_trace(&hosted_of(env)->live, NOWHERE, event, fields);
    va_end(fields);
}

static void ended(host_env_t *env, uint32_t process)
{
    live_known_ended(&hosted_of(env)->live, process);
}

static void spawned(host_env_t *env, const cluster_job_t *job)
{
    live_t *live = &hosted_of(env)->live;
    /* How a program ends that steps have spawned is for those steps to judge. */
    bool watched = job->program && (job->index < live->scenario->cluster.job_count ||
                                    cluster_has_programs(&live->scenario->cluster));
    for (uint32_t rank = 0; watched && rank < job->size; rank++) {
        live->programs++;
        live->ranks[job->first_process + rank].watched = true;
        if (live->ranks[job->first_process + rank].known)
            live_known_ended(live, job->first_process + rank);
    }
    if (live->runner)
        step_runner_spawned(live->runner, job);
}

/* A program's output is ours. Any other is quoted if the run goes wrong. */
static void show(host_env_t *env, uint32_t process, pmix_iof_channel_t channel, const char *data,
                 size_t size)
{
    FILE *stream = channel == PMIX_FWD_STDOUT_CHANNEL ? stdout : stderr;
    if (!cluster_job_of(env->cluster, process)->program) {
        run_dir_hear(hosted_of(env)->live.run_dir, data, size);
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
    live_t *live = &hosted_of(env)->live;
    infos_t shown = {0};
    for (size_t i = 0; i < directives.count; i++) {
        infos_append(&shown, &directives.items[i]);
        const user_t *user =
            process == NOWHERE ? NULL : cluster_job_of(live->cluster, process)->user;
        if (user) {
            replace_id(&shown.items[i], PMIX_USERID, live->uid, user->uid);
            replace_id(&shown.items[i], PMIX_GRPID, live->gid, user->gid);
        }
    }
    if (live->runner)
        step_runner_upcalled(live->runner, node, process, slot, shown);
    infos_free(&shown);
}

static void receive(line_t *line, frame_kind_t kind, reader_t *body)
{
    hosted_t *hosted = line->owner;
    live_t *live = &hosted->live;
    blob_t *head, *payload;
    if (body && kind == FRAME_HOST_MESSAGE) {
        host_message_read(body, &head, &payload);
        controller_receive(hosted->controller, line->index, head, payload);
        counted_drop(head);
        counted_drop(payload);
    } else if (body && kind == FRAME_STARTED) {
        const char *problem = read_string(body);
        if (problem) {
            live_stop(live, VERDICT_ERROR, mem_strdup(problem));
            /* The target has been tried with our own rank, so it is the program that is amiss. */
            live->outcome->refused |= cluster_has_programs(live->cluster);
        }
        live->awaited--;
    } else if (body && kind == FRAME_ENDED) {
        uint32_t process = (uint32_t)read_number(body, 4) % live->cluster->process_count;
        real_rank_t *rank = &live->ranks[process];
        rank->exit_code = (int)read_number(body, 1);
        rank->signal = (int)read_number(body, 1);
        rank->asked |= read_number(body, 1) && !cluster_job_of(live->cluster, process)->program;
        rank->client = (client_state_t)read_number(body, 1);
    } else if (body) {
        live_hear(live, FIRST_DAEMON + line->index, kind, body);
    }
}

/* No node starts before all can be reached. */
static void admit_daemon(live_t *live, line_t *line, const hello_t *hello)
{
    hosted_t *hosted = (hosted_t *)live;
    uint32_t count = live->cluster->node_count, present = 0;
    if (hello->index >= count || hosted->daemons[hello->index])
        return;
    hosted->env.quirks = quirks_of(hello->version);
    line->receive = receive;
    line->owner = hosted;
    hosted->daemons[line->index = hello->index] = line;
    live_rank(live, FIRST_DAEMON + line->index)->line = line;
    while (present < count && hosted->daemons[present])
        present++;
    char *text = present == count ? scenario_cluster_text(live->scenario) : NULL;
    for (uint32_t node = 0; text && node < count; node++) {
        writer_t out = {0};
        write_string(&out, live->scenario->source->file);
        write_string(&out, text);
        frame_send(hosted->daemons[node]->fd, FRAME_CLUSTER, &out);
    }
    free(text);
}

static void limited(void *observer, const char *limit, vtime_t delay)
{
    live_t *live = observer;
    if (!live->stopped)
        outcome_meet_limit(live->outcome, limit);
    live->stopped = true;
}

static void start(live_t *live)
{
    hosted_t *hosted = (hosted_t *)live;
    const real_options_t *options = &live->target->options;
    hosted->env = (host_env_t){.api = &pmix_own_api,
                               .cluster = live->cluster,
                               .profile = live->trial->profile,
                               .now = now,
                               .after = after,
                               .cancel = cancel,
                               .send = send_parcel,
                               .trace = live->trial->trace ? trace : NULL,
                               .show = show,
                               .ended = ended,
                               .spawned = spawned,
                               .upcalled = live->scenario->watches_upcalls ? upcalled : NULL};
    hosted->controller = controller_new(&hosted->env);
    limits_watch(hosted->controller, limited, live);
    hosted->daemons = mem_array(live->cluster->node_count, sizeof(void *));
    live->awaited += live->cluster->node_count;
    for (uint32_t node = 0; node < live->cluster->node_count; node++)
        run_dir_start(live->run_dir,
                      (const char *const[]){live->target->helper, "daemon", live->board->address,
                                            live->board->token,
                                            loader_format(&live->memory, "%u", node),
                                            profile_name(live->trial->profile), options->library,
                                            options->client_library ? options->client_library : "",
                                            live->run_dir->folder, NULL},
                      live->programs > 0);
}

static void poll_daemons(live_t *live)
{
    for (uint32_t node = 0; node < live->cluster->node_count; node++) {
        const child_t *daemon = &live->run_dir->children[node];
        if (daemon->ended && live_rank(live, FIRST_DAEMON + node)->asked) {
            step_runner_ended(live->runner, FIRST_DAEMON + node, NULL);
            continue;
        }
        /* One that gives up says why on its link first. */
        if (!daemon->ended || (live->awaited && daemon->status == W_EXITCODE(2, 0) &&
                               loop_now(live->run_dir->loop) < live->patience / 2))
            continue;
        char *how = child_ending_text(daemon);
        live_stop(live, live->runner ? VERDICT_CRASH : VERDICT_ERROR,
                  mem_format("the server on %s %s", live->cluster->nodes[node].name, how));
        free(how);
    }
}

/* The daemon's process group holds its ranks. */
static void take_down(live_t *live, uint32_t node)
{
    const cluster_t *cluster = live->cluster;
    live_rank(live, FIRST_DAEMON + node)->asked = true;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            live->ranks[job->first_process + job_rank_on(job, node, i)].asked = true;
    if (!live->run_dir->children[node].ended)
        kill(-live->run_dir->children[node].pid, SIGKILL);
}

static void inflict(live_t *live, const step_t *fault, uint32_t process)
{
    hosted_t *hosted = (hosted_t *)live;
    if (fault->fault == FAULT_FAIL) {
        controller_fail_next(hosted->controller, fault->slot, fault->status, fault);
    } else if (process >= FIRST_DAEMON) {
        if (fault->fault == FAULT_NODE_DOWN)
            take_down(live, process - FIRST_DAEMON);
        controller_lose_node(hosted->controller, process - FIRST_DAEMON,
                             fault->fault == FAULT_NODE_DOWN);
    } else {
        const cluster_job_t *job = cluster_job_of(live->cluster, process);
        writer_t out = {0};
        write_number(&out, process, 4);
        frame_send(hosted->daemons[job_node_of(job, process - job->first_process)]->fd,
                   fault->fault == FAULT_KILL ? FRAME_KILL : FRAME_CUT, &out);
    }
}

static const step_t *take_unspent(target_ops_t *ops)
{
    return controller_take_unspent(((hosted_t *)ops)->controller);
}

static const char *obstacle(const real_options_t *options, const scenario_t *scenario)
{
    return scenario->library_skip;
}

/* Only OpenPMIx is known to leave logging to its host when it is told to. Another library might
 * write to this machine's syslog, or send mail. */
static void guard_log_channels(live_t *live)
{
    static const char known[] = "OpenPMIx ";
    const real_target_t *target = live->target;
    if (!parts_find(&live->scenario->cluster.sections, &log_channels_part) ||
        (strncmp(target->server_version, known, strlen(known)) == 0 &&
         strncmp(target->client_version, known, strlen(known)) == 0))
        return;
    live->stopped = true;
    outcome_set(live->outcome, VERDICT_SKIP,
                mem_strdup("this library's own log channels cannot be switched off"));
}

static void release(live_t *live)
{
    controller_free(((hosted_t *)live)->controller);
    free(((hosted_t *)live)->daemons);
}

target_t *library_target(const real_options_t *options, char **problem)
{
    static const live_kind_t kind = {.size = sizeof(hosted_t),
                                     .obstacle = obstacle,
                                     .start = start,
                                     .poll = poll_daemons,
                                     .assembled = guard_log_channels,
                                     .admit_daemon = admit_daemon,
                                     .inflict = inflict,
                                     .take_unspent = take_unspent,
                                     .release = release};
    return real_target(
        &kind,
        &(target_t){.kind = "library", .name = mem_strdup(options->library), .our_host = true},
        options, problem);
}
