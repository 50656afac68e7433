/* The command lines of a launcher: the presets, and the filling in of {names}. */
#include "conformance/targets/link/program_words.h"
#include "conformance/targets/link/wrap.h"
#include "conformance/targets/real/launcher.h"
#include "sim/cluster/hostlist.h"
#include "sim/host/tool/tool.h"

#include <sys/stat.h>

/* The default policy is for the jobs that ranks spawn. */
#define PRTE_SPAWNS "--prtemca rmaps_default_mapping_policy :oversubscribe "
#define PRTE_JOB "--allow-run-as-root --map-by :oversubscribe --bind-to none -n {n}"
#define PRTE_DVM                                                                                   \
    .server = "prte " PRTE_SPAWNS "--allow-run-as-root --report-uri {uri}",                        \
    .served = "prun --dvm-uri file:{uri} " PRTE_JOB, .placing = "--host {hosts}",                  \
    .serving_tools = "--system-server", .keeping_input = "--stdin all", .takes_apps = true,        \
    .has_own_daemons = true

static const commands_t presets[] = {
    {.name = "prterun", .alone = "prterun " PRTE_SPAWNS PRTE_JOB, PRTE_DVM},
    {.name = "prun", PRTE_DVM},
    {.name = "mpirun",
     .alone = "mpirun --allow-run-as-root --oversubscribe --bind-to none -n {n}",
     .placing = "--host {hosts} --map-by slot",
     .takes_apps = true,
     .has_own_daemons = true},
    {.name = "srun",
     .alone = "srun --mpi=pmix --overlap --overcommit --immediate=10 -n {n} -N {nodes}"},
    /* Flux would end a job 30 s after its first rank has exited. */
    {.name = "flux",
     .alone = "flux run -o pmi=pmix -o cpu-affinity=off -o exit-timeout=none -n {n} -N {nodes}"},
};

commands_t launcher_commands(const real_options_t *options)
{
    for (size_t i = 0; i < COUNT_OF(presets); i++)
        if (strcmp(presets[i].name, options->launcher) == 0)
            return presets[i];
    return (commands_t){.alone = options->dvm ? NULL : options->launcher,
                        .server = options->dvm,
                        .served = options->launcher};
}

static bool names_hosts(const real_options_t *options)
{
    return strstr(options->launcher, "{hosts}") ||
           (options->dvm && strstr(options->dvm, "{hosts}"));
}

/* A name goes into a shell's command as it is. */
static const char *add_host(void *hosts, const char *name, size_t length)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
    char ***names = hosts;
    if (strspn(name, allowed) < length || name[0] == '-')
        return "a host's name has only letters, digits, dots, hyphens and underscores";
    for (char **earlier = *names; earlier && *earlier; earlier++)
        if (strcmp(*earlier, name) == 0)
            return "a host is named twice";
    _Static_assert(MAX_REAL_NODES == 200, "the message has the number");
    if (PMIx_Argv_count(*names) == MAX_REAL_NODES)
        return "a real target takes at most 200 nodes";
    PMIx_Argv_append_nosize(names, name);
    return NULL;
}

char *launcher_check_options(const real_options_t *options)
{
    commands_t commands = launcher_commands(options);
    char **hosts = NULL;
    const char *problem = options->hosts ? hostlist_walk(options->hosts, add_host, &hosts) : NULL;
    PMIx_Argv_free(hosts);
    if (!strstr(commands.alone ? commands.alone : commands.served, "{n}"))
        return mem_strdup("pmixsim: --launcher takes a command with {n} for the number of "
                          "ranks, or one of prterun, prun, mpirun, srun and flux");
    if (problem)
        return mem_format("pmixsim: --hosts \"%.80s\": %s", options->hosts, problem);
    if (!options->hosts && names_hosts(options))
        return mem_strdup("pmixsim: a command with {hosts} needs --hosts");
    if (options->hosts && !commands.placing && !names_hosts(options))
        return mem_strdup("pmixsim: --hosts needs a command with {hosts}, or one of the presets "
                          "prterun, prun and mpirun");
    return NULL;
}

char **launcher_hosts(const real_options_t *options, const cluster_t *cluster)
{
    char **hosts = NULL;
    if (options->hosts && (cluster->node_count > 1 || names_hosts(options)))
        hostlist_walk(options->hosts, add_host, &hosts);
    return hosts;
}

/* The host of each of the job's ranks. For the server: of every rank, and of every empty node. */
static void print_hosts(const launcher_run_t *launcher, const cluster_job_t *job, bytes_t *script)
{
    const cluster_t *cluster = launcher->run.cluster;
    bytes_t list = {0};
    for (uint32_t rank = 0; job && rank < job->size; rank++)
        bytes_join(&list, ",", launcher->hosts[job_node_of(job, rank)]);
    for (uint32_t node = 0; !job && node < cluster->node_count; node++)
        for (uint32_t slot = 0; !slot || slot < cluster->nodes[node].rank_count; slot++)
            bytes_join(&list, ",", launcher->hosts[node]);
    bytes_add(script, list.data, list.size);
    free(list.data);
}

/* Appends a command, or NULL for none, with its {names} filled in. `job` is NULL for the server. */
static void fill_in(const launcher_run_t *launcher, const char *command, const cluster_job_t *job,
                    bytes_t *script)
{
    while (command && *command) {
        size_t length = *command == '{' ? strcspn(command, "}") + 1 : 0;
        if (length && strncmp(command, "{uri}", length) == 0)
            bytes_print(script, "\"$0\"");
        else if (length && job && strncmp(command, "{n}", length) == 0)
            bytes_print(script, "%u", job->apps->size);
        else if (length && strncmp(command, "{nodes}", length) == 0)
            bytes_print(script, "%u", job ? job->used_nodes : launcher->run.cluster->node_count);
        else if (length && strncmp(command, "{hosts}", length) == 0)
            print_hosts(launcher, job, script);
        else
            bytes_add(script, command, length = 1);
        command += length;
    }
    bytes_print(script, " ");
}

/* Runs a command through the shell, with what the preset adds to it, and `words` after that. */
static void run_command(launcher_run_t *launcher, const char *command, const cluster_job_t *job,
                        const char *const *words)
{
    real_run_t *run = &launcher->run;
    const commands_t *commands = &launcher->commands;
    bool has_tools = cluster_has_tools(run->cluster);
    bytes_t script = {0};
    char **argv = NULL;
    fill_in(launcher, command, job, &script);
    if (launcher->hosts)
        fill_in(launcher, commands->placing, job, &script);
    if (has_tools)
        fill_in(launcher, job ? commands->keeping_input : commands->serving_tools, job, &script);
    /* The end of the launcher's own input would close that of the ranks, and this has no end. */
    if (has_tools && job && !job->program &&
        mkfifo(loader_format(&run->memory, "%s/input.%u", run->run_dir->folder, job->index),
               S_IRUSR | S_IWUSR) == 0)
        bytes_print(&script, "<>\"$TMPDIR/input.%u\" ", job->index);
    bytes_print(&script, "\"$@\"");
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
static void add_program(const real_run_t *run, const cluster_job_t *job, const app_t *app,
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
static const char *const *job_words(real_run_t *run, const cluster_job_t *job)
{
    char **words = NULL;
    for (const app_t *app = job->apps; app < job->apps + job->app_count; app++) {
        if (app > job->apps) {
            PMIx_Argv_append_nosize(&words, ":");
            PMIx_Argv_append_nosize(&words, "-n");
            PMIx_Argv_append_nosize(&words, loader_format(&run->memory, "%u", app->size));
        }
        if (job->program) {
            add_program(run, job, app, &words);
            continue;
        }
        for (const char *const *word = real_run_rank_command(run, job); *word; word++)
            PMIx_Argv_append_nosize(&words, *word);
    }
    return real_run_keep_words(run, words);
}

void launcher_start_server(launcher_run_t *launcher)
{
    run_command(launcher, launcher->commands.server, NULL, NULL);
}

void launcher_start_job(launcher_run_t *launcher, const cluster_job_t *job)
{
    run_command(launcher, launcher->uri ? launcher->commands.served : launcher->commands.alone, job,
                job_words(&launcher->run, job));
}
