#include "conformance/run/program_checks.h"

#include "conformance/system/valgrind.h"
#include "sim/program/executable.h"
#include "sim/program/python.h"

#include <errno.h>
#include <fnmatch.h>
#include <unistd.h>

#define REAL_ADVICE "\nWhat the simulator cannot run, --library runs as real processes."

static bool must_be_entered(const app_t *app)
{
    char *path = executable_behind(app->program[0]);
    bool must = path && (python_is_named(path) || !executable_is_relocatable(path));
    free(path);
    return must;
}

/* The process gets its allocator from the executable that it is started as, and has little room for
 * the thread-locals of the others. */
static size_t gain_from_entering(const app_t *app)
{
    char *path = executable_behind(app->program[0]);
    if (!path)
        return 0;
    bool sanitized =
        executable_mentions(path, "__asan_init") || executable_mentions(path, "liblsan.so");
    size_t thread_locals = executable_thread_local_size(path);
    free(path);
    return (sanitized ? SIZE_MAX / 2 : 0) + (thread_locals > THREAD_LOCAL_ROOM ? thread_locals : 0);
}

const app_t *program_to_enter(const case_t *one)
{
    const cluster_t *cluster = &one->scenario->cluster;
    const app_t *first = NULL;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (const app_t *app = job->apps; job->program && app < job->apps + job->app_count;
             app++) {
            if (must_be_entered(app))
                return app;
            if (!first || gain_from_entering(app) > gain_from_entering(first))
                first = app;
        }
    return first;
}

bool program_is_same(const char *command, const char *other)
{
    char *path = executable_behind(other);
    bool same = path && executable_runs(command, path);
    free(path);
    return same;
}

bool program_variable_is_loaders(const char *entry)
{
    /* The sanitizers read theirs as they are loaded. */
    return strncmp(entry, "LD_", strlen("LD_")) == 0 ||
           fnmatch("[A-Z]SAN_OPTIONS=*", entry, 0) == 0 ||
           fnmatch("UBSAN_OPTIONS=*", entry, 0) == 0;
}

char *program_problem(const char *const *words)
{
    const char *command = words[0];
    char *path = executable_behind(command), **python = python_command(words), *problem = NULL;
    if (!path)
        problem = mem_format(strchr(command, '/')
                                 ? "does not exist"
                                 : "is not on the PATH; one in this folder is written ./%s",
                             command);
    else if (fnmatch("valgrind?(.bin)", basename(path), FNM_EXTMATCH) == 0)
        problem = mem_strdup("cannot check a simulated program" VALGRIND_ADVICE);
    else if (is_under_valgrind())
        problem = mem_strdup("cannot be simulated under valgrind" VALGRIND_ADVICE);
    else if (python && python_problem(python))
        problem = mem_strdup(python_problem(python));
    else if (!python && strrchr(path, '.') && strcmp(strrchr(path, '.'), ".py") == 0)
        problem = mem_format("names no Python in its first line; run it as python3 %s", command);
    else
        problem = executable_problem(path);
    PMIx_Argv_free(python);
    free(path);
    return problem;
}

static char *problem_with_folder(const char *wdir)
{
    char *inside = mem_format("%s/.", wdir),
         *problem = access(inside, X_OK) == 0
                        ? NULL
                        : mem_format("cannot start in %s: %s", wdir, strerror(errno));
    free(inside);
    return problem;
}

static char *problem_beside(const app_t *app, const app_t *entered)
{
    if (must_be_entered(app) && !program_is_same(app->program[0], entered->program[0]))
        return mem_format("cannot share a process with %s: only one of a run's executables may be "
                          "Python, or be linked without -pie",
                          entered->program[0]);
    for (const char *const *entry = app->env; entry && *entry; entry++)
        if (program_variable_is_loaders(*entry) && !argv_has(entered->env, *entry))
            return mem_format("is given %s, but one loader serves all ranks; give it to every "
                              "application, or export it",
                              *entry);
    return NULL;
}

static char *problem_with(const app_t *app, const app_t *entered)
{
    char *problem = app->wdir ? problem_with_folder(app->wdir) : NULL;
    if (!problem)
        problem = program_problem(app->program);
    return problem ? problem : problem_beside(app, entered);
}

/* The caller frees it. */
static char *place_of_program(const options_t *options, const case_t *one, uint32_t job,
                              uint32_t app)
{
    const ynode_t *jobs = options->program_words ? NULL : yaml_get(one->scenario->source, "jobs"),
                  *entry = job < yaml_count(jobs) ? yaml_at(jobs, job) : NULL,
                  *apps = yaml_get(entry, "apps"),
                  *at = yaml_count(apps) ? yaml_get(yaml_at(apps, app), "program") : NULL;
    if (!at)
        at = yaml_get(entry, "program");
    return at ? mem_format("%s:%u:%u", at->file, at->line, at->column) : mem_strdup("pmixsim");
}

char *program_checks(const options_t *options, const case_t *one)
{
    const cluster_t *cluster = &one->scenario->cluster;
    const app_t *entered = program_to_enter(one);
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t app = 0; job->program && app < job->app_count; app++) {
            char *problem = problem_with(&job->apps[app], entered);
            if (!problem)
                continue;
            char *place = place_of_program(options, one, job->index, app),
                 *error =
                     mem_format("%s: %s %s" REAL_ADVICE, place, job->apps[app].program[0], problem);
            free(place);
            free(problem);
            return error;
        }
    return NULL;
}
