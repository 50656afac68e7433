/* A whole stack as a target: its launcher starts each job, and the harness learns where. */
#include "conformance/targets/link/program_words.h"
#include "conformance/targets/link/wrap.h"
#include "conformance/targets/real/real_run.h"

#include <sys/stat.h>
#include <sys/wait.h>

typedef struct {
    const char *name;
    const char *alone;  /* starts a job by itself; NULL if it always needs the server */
    const char *server; /* outlives jobs, and is ready when it has written {uri}; may be NULL */
    const char *served; /* starts a job under it */
} commands_t;

enum { LAUNCHER_GRACE = 1000000 }; /* microseconds for a launcher to tidy up by itself */

/* The default policy is for the jobs that ranks spawn. */
#define PRTE_SPAWNS "--prtemca rmaps_default_mapping_policy :oversubscribe "
#define PRTE_JOB "--allow-run-as-root --map-by :oversubscribe --bind-to none -n {n}"
#define PRTE "prte " PRTE_SPAWNS "--allow-run-as-root --report-uri {uri}"
#define PRUN "prun --dvm-uri file:{uri} " PRTE_JOB

static const commands_t presets[] = {
    {"prterun", "prterun " PRTE_SPAWNS PRTE_JOB, PRTE, PRUN},
    {"prun", NULL, PRTE, PRUN},
    {"mpirun", "mpirun --allow-run-as-root --oversubscribe --bind-to none -n {n}", NULL, NULL},
    {"srun", "srun --mpi=pmix --overlap --overcommit --immediate=10 -n {n} -N {nodes}", NULL, NULL},
    {"flux", "flux run -o pmi=pmix -n {n} -N {nodes}", NULL, NULL},
};

typedef struct {
    real_run_t run;
    const char *command; /* for each job */
    const char *uri;     /* the server's file, or NULL without a server */
    size_t first_job;    /* among the run's children */
} launcher_run_t;

static commands_t commands_for(const real_options_t *options)
{
    for (size_t i = 0; i < COUNT_OF(presets); i++)
        if (strcmp(presets[i].name, options->launcher) == 0)
            return presets[i];
    return (commands_t){NULL, options->dvm ? NULL : options->launcher, options->dvm,
                        options->launcher};
}

/* The n-th job that the launcher starts itself, or NULL past the last. */
static const cluster_job_t *launched_job(const cluster_t *cluster, size_t n)
{
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (!job->spawned && n-- == 0)
            return job;
    return NULL;
}

static const char *job_skip_reason(const cluster_t *cluster, const cluster_job_t *job)
{
    if (job->spawned && job->program)
        return "a program that is spawned can be watched only under --library";
    if (job->map)
        return "it needs a particular placement";
    if (job->tool)
        return "a tool can take steps only under --library";
    if (job->session != 1)
        return "a launcher's jobs are all in one session, which it numbers";
    if (job->user != cluster->users || strcmp(job->user->name, "user") != 0)
        return "a launcher's jobs all run as the real user";
    if (!job->program && (job->app_count > 1 || strcmp(job->apps->command, job->nspace) != 0))
        return "it needs particular applications";
    return job->binding == BIND_CORE ? NULL : "it needs a particular binding";
}

static const char *skip_reason(const real_options_t *options, const scenario_t *scenario)
{
    const cluster_t *cluster = &scenario->cluster;
    const char *reason = NULL;
    if (scenario->watches_upcalls)
        return "it looks at what the library passes to its host, which only --library shows";
    if (scenario->directs_host)
        return "it acts on the host, which only --library allows";
    if (scenario->describes_resources)
        return "it describes a host or resources that a launcher cannot be given";
    for (uint32_t node = 0; node < cluster->node_count; node++)
        if (cluster->nodes[node].kind->described || !cluster->nodes[node].rank_count)
            return "it needs particular nodes";
    for (uint32_t job = 0; job < cluster->job_count && !reason; job++)
        reason = job_skip_reason(cluster, &cluster->jobs[job]);
    if (!reason && launched_job(cluster, 1) && !commands_for(options).server)
        reason = "it has several jobs, which need a server to share (--dvm)";
    return reason;
}

/* Runs a command through the shell, with its {names} filled in and `words` after it. */
static void run_command(launcher_run_t *launcher, const char *command, const cluster_job_t *job,
                        const char *const *words)
{
    real_run_t *run = &launcher->run;
    bytes_t script = {0};
    char **argv = NULL;
    while (*command) {
        size_t length = *command == '{' ? strcspn(command, "}") + 1 : 0;
        if (length && strncmp(command, "{uri}", length) == 0)
            bytes_print(&script, "\"$0\"");
        else if (length && job && strncmp(command, "{n}", length) == 0)
            bytes_print(&script, "%u", job->program ? job->apps->size : job->size);
        else if (length && strncmp(command, "{nodes}", length) == 0)
            bytes_print(&script, "%u", job ? job->used_nodes : run->cluster->node_count);
        else
            bytes_add(&script, command, length = 1);
        command += length;
    }
    bytes_print(&script, " \"$@\"");
    for (const char *const *word =
             (const char *const[]){"/bin/sh", "-c", script.data,
                                   launcher->uri ? launcher->uri : "sh", NULL};
         *word; word++)
        PMIx_Argv_append_nosize(&argv, *word);
    for (; words && *words; words++)
        PMIx_Argv_append_nosize(&argv, *words);
    run_dir_start(run->run_dir, (const char *const *)argv, job && job->program);
    PMIx_Argv_free(argv);
    free(script.data);
}

/* Adds nothing for a NULL value. */
static void add_setting(char ***words, const char *prefix, const char *value)
{
    if (!value)
        return;
    char *word = mem_format("%s%s", prefix, value);
    PMIx_Argv_append_nosize(words, word);
    free(word);
}

/* A launcher need not pass our environment on, so the helper starts first, preloads the witness,
 * and then becomes the program. */
static void add_app(const real_run_t *run, const cluster_job_t *job, const app_t *app,
                    char ***words)
{
    const char *library = run->target->options.client_library;
    char *index = mem_format("%u", job->index),
         *named = mem_format("library=%s", library ? library : "");
    const char *const helper[] = {run->target->helper,  "program", run->listener->address,
                                  run->listener->token, index,     named};
    for (size_t i = 0; i < COUNT_OF(helper); i++)
        PMIx_Argv_append_nosize(words, helper[i]);
    add_setting(words, HELPER_WDIR, app->wdir);
    for (const char *const *variable = app->env; variable && *variable; variable++)
        add_setting(words, HELPER_ENV, *variable);
    char **program = wrap_command(run->target->options.wrap, app->program);
    for (char **word = program; *word; word++)
        add_setting(words, HELPER_ARG, *word);
    PMIx_Argv_free(program);
    free(named);
    free(index);
}

/* Further applications follow a colon, as the MPI Standard has it for mpiexec. */
static const char *const *program_command(real_run_t *run, const cluster_job_t *job)
{
    char **words = NULL;
    add_app(run, job, job->apps, &words);
    for (const app_t *app = job->apps + 1; app < job->apps + job->app_count; app++) {
        PMIx_Argv_append_nosize(&words, ":");
        PMIx_Argv_append_nosize(&words, "-n");
        PMIx_Argv_append_nosize(&words, loader_format(&run->memory, "%u", app->size));
        add_app(run, job, app, &words);
    }
    return real_run_keep_words(run, words);
}

static void start_jobs(launcher_run_t *launcher)
{
    real_run_t *run = &launcher->run;
    const cluster_job_t *job;
    for (size_t n = 0; (job = launched_job(run->cluster, n)); n++) {
        run_command(launcher, launcher->command, job,
                    job->program ? program_command(run, job) : real_run_rank_command(run, job));
        /* The first program has the input. */
        if (job->program)
            run_dir_close_input(run->run_dir);
    }
}

static void start(real_run_t *run)
{
    launcher_run_t *launcher = (launcher_run_t *)run;
    commands_t commands = commands_for(&run->target->options);
    bool served = !commands.alone || launched_job(run->cluster, 1);
    launcher->command = served ? commands.served : commands.alone;
    if (!served) {
        start_jobs(launcher);
        return;
    }
    launcher->uri = loader_format(&run->memory, "%s/uri", run->run_dir->folder);
    launcher->first_job = 1;
    run->awaited++;
    run_command(launcher, commands.server, NULL, NULL);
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

static void poll_launchers(real_run_t *run)
{
    launcher_run_t *launcher = (launcher_run_t *)run;
    struct stat file;
    if (launcher->uri && run->run_dir->child_count == 1 && stat(launcher->uri, &file) == 0 &&
        file.st_size) {
        run->awaited--;
        start_jobs(launcher);
    }
    for (size_t i = 0; i < run->run_dir->child_count; i++) {
        const child_t *child = &run->run_dir->children[i];
        const cluster_job_t *job =
            i < launcher->first_job ? NULL : launched_job(run->cluster, i - launcher->first_job);
        if (child->ended && job && job->program)
            end_program(run, job, child);
        else if (child->ended && run->awaited)
            gave_up(run, child);
    }
}

/* The case fits if two ranks share a real node exactly when they share one in the scenario. */
static void learn_placement(real_run_t *run)
{
    map_t by_host = {0};
    bool fits = true;
    for (uint32_t process = 0; process < run->cluster->process_count && fits; process++) {
        const cluster_job_t *job = cluster_job_of(run->cluster, process);
        node_t *node = &run->cluster->nodes[job_node_of(job, process - job->first_process)];
        const char *host = run->ranks[process].hostname;
        const node_t *earlier = host ? map_put(&by_host, TEXT_KEY(host), node) : node;
        fits = earlier ? earlier == node : !aliases_real(&run->aliases, node->name);
        if (earlier)
            continue;
        aliases_add(&run->aliases, node->name, host);
        aliases_add(&run->aliases, node->name,
                    loader_format(&run->memory, "%.*s", (int)strcspn(host, "."), host));
    }
    map_clear(&by_host, NULL);
    run->ops.user = LOADER_NEW(&run->memory, user_t, 1);
    *run->ops.user = (user_t){"user", run->uid, run->gid};
    run->stopped = !fits;
    if (!fits)
        outcome_set(run->outcome, VERDICT_SKIP,
                    mem_strdup("the launcher placed the ranks otherwise than it needs"));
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
                                     .skip_reason = skip_reason,
                                     .start = start,
                                     .poll = poll_launchers,
                                     .all_started = learn_placement,
                                     .release = release,
                                     .grace = LAUNCHER_GRACE};
    commands_t commands = commands_for(options);
    if (!strstr(commands.alone ? commands.alone : commands.served, "{n}")) {
        *problem = mem_strdup("pmixsim: --launcher takes a command with {n} for the number of "
                              "ranks, or one of prterun, prun, mpirun, srun and flux");
        return NULL;
    }
    return real_target(&kind,
                       &(target_t){.kind = "launcher", .name = mem_strdup(options->launcher)},
                       options, problem);
}
