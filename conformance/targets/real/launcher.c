/* A whole stack as a target: its launcher starts each job, and the harness learns where. */
#include "conformance/targets/real/launcher.h"

#include "sim/host/tool/tool.h"

#include <limits.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LAUNCHER_GRACE = 1000000 }; /* microseconds for a launcher to tidy up by itself */

static void start_jobs(launcher_run_t *launcher)
{
    real_run_t *run = &launcher->run;
    const cluster_job_t *job;
    launcher->jobs_started = true;
    for (size_t n = 0; (job = launched_job(run->scenario, n)); n++) {
        launcher_start_job(launcher, job);
        /* The first program has the input. */
        if (job->program)
            run_dir_close_input(run->run_dir);
    }
    launcher_start_direct(launcher);
}

static void start(real_run_t *run)
{
    launcher_run_t *launcher = (launcher_run_t *)run;
    const real_options_t *options = &run->target->options;
    launcher->commands = launcher_commands(options);
    launcher->hosts = real_run_keep_words(run, launcher_hosts(options, run->cluster));
    if (!launcher_needs_server(run->scenario) &&
        (launcher->commands.alone || !launched_job(run->scenario, 0))) {
        start_jobs(launcher);
        return;
    }
    launcher->uri = loader_format(&run->memory, "%s/uri", run->run_dir->folder);
    launcher->first_job = 1;
    run->awaited++;
    launcher_start_server(launcher);
}

/* The launcher of a job, or of the server, has ended before the ranks have connected. */
static void gave_up(real_run_t *run, const child_t *child)
{
    char *how = child_ending_text(child);
    if (run->cluster->node_count > 1)
        real_run_stop(
            run, VERDICT_SKIP,
            mem_format("the launcher cannot start a job on %u nodes", run->cluster->node_count));
    else
        real_run_stop(run, VERDICT_ERROR,
                      mem_format("the launcher %s before its ranks had started", how));
    free(how);
}

static void end_program(real_run_t *run, const cluster_job_t *job, const child_t *child)
{
    real_rank_t *first = &run->ranks[job->first_process];
    if (first->ended)
        return;
    char *how = child_ending_text(child);
    first->ended = true;
    run->programs -= job->size;
    if (child->status && run->trial->as_mpiexec && WIFEXITED(child->status))
        outcome_note_exit(run->outcome, WEXITSTATUS(child->status));
    if (child->status)
        outcome_program_failed(run->outcome, mem_format("the launcher of %s", job->nspace), how,
                               false);
    free(how);
}

static void poll_server(launcher_run_t *launcher)
{
    real_run_t *run = &launcher->run;
    vtime_t now = loop_now(run->run_dir->loop);
    struct stat file;
    if (stat(launcher->uri, &file) != 0 || !file.st_size)
        return;
    if (!launcher->server_ready)
        launcher->server_ready = now;
    if (!cluster_has_tools(run->cluster) || launcher_share_rendezvous(launcher)) {
        run->awaited--;
        start_jobs(launcher);
    } else if (now - launcher->server_ready > run->target->options.timeout) {
        real_run_stop(run, VERDICT_SKIP,
                      mem_strdup("it has a tool, and the launcher's server has not written the "
                                 "rendezvous files of a system server in TMPDIR"));
    }
}

static void poll_launchers(real_run_t *run)
{
    launcher_run_t *launcher = (launcher_run_t *)run;
    if (!launcher->jobs_started)
        poll_server(launcher);
    for (size_t i = 0; i < run->run_dir->child_count; i++) {
        const child_t *child = &run->run_dir->children[i];
        const cluster_job_t *job =
            i < launcher->first_job ? NULL : launched_job(run->scenario, i - launcher->first_job);
        if (child->ended && job && job->program)
            end_program(run, job, child);
        else if (child->ended && run->awaited)
            gave_up(run, child);
    }
}

static void name_node(real_run_t *run, const node_t *node, const char *host)
{
    aliases_add(&run->aliases, node->name, host);
    aliases_add(&run->aliases, node->name,
                loader_format(&run->memory, "%.*s", (int)strcspn(host, "."), host));
}

/* No rank has told the real names of these. */
static void name_empty_nodes(launcher_run_t *launcher)
{
    real_run_t *run = &launcher->run;
    char own[HOST_NAME_MAX + 1] = "";
    gethostname(own, sizeof(own) - 1);
    for (uint32_t node = 0; launcher->hosts && node < run->cluster->node_count; node++) {
        const char *host = launcher->hosts[node];
        if (!aliases_real(&run->aliases, run->cluster->nodes[node].name))
            name_node(run, &run->cluster->nodes[node], strcmp(host, "localhost") == 0 ? own : host);
    }
}

/* The case fits if two ranks share a real node exactly when they share one in the scenario. Those
 * who play the host, and their clients, name their nodes themselves. */
static bool placement_fits(real_run_t *run)
{
    map_t by_host = {0};
    bool fits = true;
    for (uint32_t process = 0; process < run->cluster->process_count && fits; process++) {
        const cluster_job_t *job = cluster_job_of(run->cluster, process);
        node_t *node = &run->cluster->nodes[job_node_of(job, process - job->first_process)];
        const char *host = run->ranks[process].hostname;
        if (!host || (launcher_is_direct(run->scenario, job) && !job->tool))
            continue;
        const node_t *earlier = map_put(&by_host, TEXT_KEY(host), node);
        fits = earlier ? earlier == node : !aliases_real(&run->aliases, node->name);
        if (!earlier)
            name_node(run, node, host);
    }
    map_clear(&by_host, NULL);
    return fits;
}

static void learn_placement(real_run_t *run)
{
    run->ops.user = LOADER_NEW(&run->memory, user_t, 1);
    *run->ops.user = (user_t){"user", run->uid, run->gid};
    run->stopped = !placement_fits(run);
    if (run->stopped)
        outcome_set(run->outcome, VERDICT_SKIP,
                    mem_strdup("the launcher placed the ranks otherwise than it needs"));
    else
        name_empty_nodes((launcher_run_t *)run);
}

/* The server would not end by itself. */
static void release(real_run_t *run)
{
    const launcher_run_t *launcher = (launcher_run_t *)run;
    if (launcher->uri && !run->run_dir->children->ended)
        kill(-run->run_dir->children->pid, SIGTERM);
}

target_t *launcher_target(const real_options_t *options, char **problem)
{
    static const real_kind_t kind = {.size = sizeof(launcher_run_t),
                                     .skip_reason = launcher_skip_reason,
                                     .start = start,
                                     .poll = poll_launchers,
                                     .all_started = learn_placement,
                                     .release = release,
                                     .grace = LAUNCHER_GRACE};
    return real_target(&kind,
                       &(target_t){.kind = "launcher",
                                   .name = mem_strdup(options->launcher),
                                   .self_contained = launcher_commands(options).has_own_daemons &&
                                                     !options->listen},
                       options, problem);
}
