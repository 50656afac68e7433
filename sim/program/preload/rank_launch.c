/* Launching a rank: the checks that the simulator can run it, and the start of its main thread. */
#include "sim/program/preload/rank.h"

#include "sim/cluster/growth.h"
#include "sim/host/jobinfo/working_folder.h"
#include "sim/program/executable.h"
#include "sim/program/preload/exit_handlers.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/open_mpi.h"
#include "sim/program/python.h"

#include <errno.h>
#include <unistd.h>

static void run_destructors(void *unused)
{
    program_rank_t *rank = current_thread->rank;
    rank->exiting = true;
    image_destruct(&rank->image, &rank->image.scope->own);
}

/* A spawn may ask for that. The folder is private to the node, so only the rank can find it. */
static void enter_session_folder(const program_rank_t *rank)
{
    const cluster_job_t *job = cluster_job_of(the_world->cluster, rank->process);
    const char *folder = working_folder_of(&the_world->controller_process.env, job,
                                           job_app_of(job, rank->process - job->first_process));
    if (strcmp(folder, SIMULATED_TMPDIR) == 0 && chdir(folder) == 0)
        setenv("PWD", folder, true);
}

void rank_construct(program_rank_t *rank)
{
    image_construct(&rank->image, rank->image.program->opening, rank->argv);
    /* The C library does so at this point, which puts them after the executable's exit handlers and
     * before the libraries'. */
    exit_handlers_add(rank, run_destructors, NULL);
    image_construct_executable(&rank->image, rank->argv);
}

static void run_main(void *thread)
{
    program_rank_t *rank = ((rank_thread_t *)thread)->rank;
    enter_session_folder(rank);
    if (interpreting)
        rank_exit(interpreter_main(rank));
    rank_construct(rank);
    rank_exit(rank->image.program->main(PMIx_Argv_count(rank->argv), rank->argv, environ));
}

static void start(void *argument)
{
    program_rank_t *rank = argument;
    footprint_extend(EXTENT_DECLARED);
    engine_touch(the_world->engine, &world_process(the_world, rank->process)->actor);
    if (!rank->ended)
        world_run_as(the_world, rank->process, run_main, &rank->main);
}

/* 0, or a negative errno. */
static int load_program(uint32_t process, const char *command, const image_program_t **program)
{
    char *path = executable_behind(command);
    int error = 0;
    if (!path) {
        error = -ENOENT;
    } else if (access(path, X_OK) != 0) {
        error = -EACCES;
    } else {
        /* Python needs its surroundings prepared before the process starts. */
        const char *problem =
            "is Python, which can be spawned only in a run that begins with the same Python";
        if (!python_is_named(path) || executable_runs(command, "/proc/self/exe"))
            problem = (*program = program_at(path))->problem;
        if (problem) {
            rank_report_refusal(
                process, mem_format("is to be %s, but that %s; " LIBRARY_ADVICE, command, problem));
            error = -ENOEXEC;
        }
    }
    free(path);
    return error;
}

static void release_programs(void *programs)
{
    map_clear(programs, NULL);
}

/* The same, but it looks at the files only for a command's first rank. */
static int find_program(uint32_t process, const char *command, const image_program_t **program)
{
    static const part_kind_t kind = {sizeof(map_t), release_programs};
    map_t *programs = parts_get(&runtime.parts, &kind);
    if ((*program = map_get(programs, TEXT_KEY(command))))
        return 0;
    int error = load_program(process, command, program);
    if (!error)
        map_put(programs, TEXT_KEY(command), (void *)*program);
    return error;
}

static int check_room(const cluster_job_t *job, uint32_t job_rank, const image_program_t *program)
{
    enum { INTERPRETER_SIZE = 1 << 20 };

    static size_t memory;
    memory = memory ? memory : (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    uint32_t count = job->apps[job_app_of(job, job_rank)].size;
    if (!interpreter_is(program) || INTERPRETER_SIZE <= memory / count)
        return 0;
    rank_report_refusal(
        job->first_process + job_rank,
        mem_format("has an interpreter of %d MiB, and %u copies of it do not fit this machine",
                   INTERPRETER_SIZE >> 20, count));
    return -ENOMEM;
}

/* As under PRRTE, a name that is not on the PATH is looked for in the working folder. The caller
 * frees it. */
static char *spawned_command(const pmix_app_t *app)
{
    char *found = executable_find(app->cmd);
    bool stands = found || strchr(app->cmd, '/');
    free(found);
    return stands ? mem_strdup(app->cmd) : mem_format("%s/%s", app->cwd ? app->cwd : ".", app->cmd);
}

/* A spawn's argv need not begin with its command. */
static char **words_of(const image_program_t *program, const char *spawned, const char *const *argv)
{
    char **words = PMIx_Argv_copy((char **)argv);
    if (!interpreter_is(program))
        return words;
    if (spawned) {
        free(words[0]);
        words[0] = mem_strdup(spawned);
    }
    char **command = python_command((const char *const *)words);
    PMIx_Argv_free(command ? words : NULL);
    return command ? command : words;
}

/* `spawned` is the command of a spawn, or NULL. */
static int launch(const cluster_job_t *job, uint32_t job_rank, const char *spawned,
                  const char *const *argv)
{
    uint32_t process = job->first_process + job_rank;
    const image_program_t *program;
    int error = find_program(process, spawned ? spawned : argv[0], &program);
    if (error || (error = check_room(job, job_rank, program)))
        return error;
    while (runtime.rank_count <= process)
        *PUSH(runtime.ranks, runtime.rank_count) = NULL;
    const char *wdir = job->apps[job_app_of(job, job_rank)].wdir;
    program_rank_t *rank = runtime.ranks[process] = NEW(program_rank_t);
    *rank = (program_rank_t){.process = process,
                             .argv = words_of(program, spawned, argv),
                             .image = {.program = program},
                             .folder = wdir ? realpath(wdir, NULL) : NULL,
                             .main = {.next = &rank->progress, .rank = rank, .number = 1},
                             .progress = {.rank = rank},
                             .thread_count = 1};
    rank->variables = (libc_variables_t){.invocation_name = rank->argv[0],
                                         .invocation_short_name = basename(rank->argv[0]),
                                         .optind = 1,
                                         .opterr = 1,
                                         .optopt = '?'};
    if (wdir && !rank->folder && errno == ENOMEM)
        mem_exhausted();
    /* Python copies its environment before a script can import mpi4py. */
    if (runtime.options->tells_places || interpreter_is(program))
        open_mpi_tell_place(job, job_rank);
    runtime.living++;
    /* By then the controller has heard of the launch. */
    engine_after(the_world->engine, world_driver(the_world),
                 latency_outlast(the_world->cluster->remote_latency), start, NULL, rank);
    return 0;
}

int rank_launch(const cluster_job_t *job, uint32_t job_rank, const char *const *argv)
{
    char *spawned =
        job->origin ? spawned_command(&job->origin->apps[job_app_of(job, job_rank)]) : NULL;
    int error = launch(job, job_rank, spawned, argv);
    free(spawned);
    return error;
}
