/* Launching a rank: the checks that the simulator can run it, and the start of its main thread. */
#include "sim/program/preload/rank.h"

#include "sim/cluster/growth.h"
#include "sim/program/executable.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/python.h"

#include <errno.h>
#include <unistd.h>

static void run_main(void *thread)
{
    program_rank_t *rank = ((rank_thread_t *)thread)->rank;
    rank_exit(image_run(PMIx_Argv_count(rank->argv), rank->argv, environ));
}

static void start(void *argument)
{
    program_rank_t *rank = argument;
    if (!rank->ended)
        world_run_as(the_world, rank->process, run_main, &rank->main);
}

/* 0, or a negative errno. */
static int check_launch(uint32_t process, const char *command)
{
    char *path = executable_find(command);
    int error = 0;
    if (!path) {
        error = -ENOENT;
    } else if (access(path, X_OK) != 0) {
        error = -EACCES;
    } else if (!executable_runs(command, "/proc/self/exe")) {
        rank_report_refusal(
            process,
            mem_format(
                "is to be %s, but the simulator runs one program in a scenario; " LIBRARY_ADVICE,
                command));
        error = -ENOEXEC;
    }
    free(path);
    return error;
}

static int check_room(const cluster_job_t *job)
{
    enum { INTERPRETER_HEAP = 4 << 20 };

    static size_t memory;
    size_t each = image_size(IMAGE_GLOBALS) + (interpreting ? INTERPRETER_HEAP : 0);
    memory = memory ? memory : (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    if (each <= memory / job->size)
        return 0;
    rank_report_refusal(
        job->first_process,
        mem_format("has %zu MiB of globals, and %u copies of them do not fit this machine",
                   each >> 20, job->size));
    return -ENOMEM;
}

/* A spawn's argv need not begin with its command. */
static char **words_of(const pmix_app_t *app, const char *const *argv)
{
    char **words = PMIx_Argv_copy((char **)argv);
    if (!interpreting)
        return words;
    if (app) {
        free(words[0]);
        words[0] = mem_strdup(app->cmd);
    }
    char **command = python_command((const char *const *)words);
    PMIx_Argv_free(command ? words : NULL);
    return command ? command : words;
}

int rank_launch(const cluster_job_t *job, uint32_t job_rank, const char *const *argv)
{
    uint32_t process = job->first_process + job_rank;
    const pmix_app_t *app = job->origin ? &job->origin->apps[job_app_of(job, job_rank)] : NULL;
    /* One check serves all the ranks of a scenario's own application. */
    bool checked = !app && job_rank != job->apps[job_app_of(job, job_rank)].first;
    int error = checked ? 0 : check_launch(process, app ? app->cmd : argv[0]);
    if (error || (error = check_room(job)))
        return error;
    while (runtime.rank_count <= process)
        *PUSH(runtime.ranks, runtime.rank_count) = NULL;
    const char *wdir = job->apps[job_app_of(job, job_rank)].wdir;
    program_rank_t *rank = runtime.ranks[process] = NEW(program_rank_t);
    *rank = (program_rank_t){.process = process,
                             .argv = words_of(app, argv),
                             .folder = wdir ? realpath(wdir, NULL) : NULL,
                             .options = {.optind = 1, .opterr = 1, .optopt = '?'},
                             .main = {.next = &rank->progress, .rank = rank, .number = 1},
                             .progress = {.rank = rank},
                             .thread_count = 1};
    if (wdir && !rank->folder && errno == ENOMEM)
        mem_exhausted();
    runtime.living++;
    /* By then the controller has heard of the launch. */
    engine_after(the_world->engine, world_driver(the_world),
                 latency_outlast(the_world->cluster->remote_latency), start, NULL, rank);
    return 0;
}
