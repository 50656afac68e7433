#include "conformance/run/reexec.h"

#include "conformance/system/exit_status.h"
#include "conformance/targets/link/witness.h"
#include "sim/program/executable.h"
#include "sim/program/python.h"
#include "sim/program/runtime.h"

#include "conformance/system/child.h"
#include "conformance/system/paths.h"
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/personality.h>
#include <unistd.h>

/* Holds "INDEX RESULTS TRACE": a case, and the two descriptors of child_channels_t. */
#define DELEGATION "PMIXSIM_DELEGATION"
#define QUERY_PERSONALITY 0xffffffff

static const char *command_of(const case_t *one)
{
    const cluster_t *cluster = &one->scenario->cluster;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (job->program)
            return job->program[0];
    return NULL;
}

static bool same_command(const char *command, const char *other)
{
    char *path = executable_behind(other);
    bool same = path && executable_runs(command, path);
    free(path);
    return same;
}

static char *problem_with(const char *const *words, const char *first)
{
    const char *command = words[0];
    char *path = executable_behind(command), **python = python_command(words), *problem = NULL;
    if (!path)
        problem = mem_format(strchr(command, '/')
                                 ? "does not exist"
                                 : "is not on the PATH; one in this folder is written ./%s",
                             command);
    else if (!same_command(command, first))
        problem = mem_format("is another program than %s, and the simulator runs one in a scenario",
                             first);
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

static char *check_programs(const options_t *options, const case_t *one)
{
    const cluster_t *cluster = &one->scenario->cluster;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count;
         job++) {
        char *problem = job->program ? problem_with(job->program, command_of(one)) : NULL;
        if (!problem)
            continue;
        const ynode_t *at =
            yaml_get(yaml_at(yaml_get(one->scenario->source, "jobs"), job->index), "program");
        char *place = at && !options->program_words
                          ? mem_format("%s:%u:%u", at->file, at->line, at->column)
                          : mem_strdup("pmixsim");
        char *error = mem_format(
            "%s: %s %s\nWhat the simulator cannot run, --library runs as real processes.", place,
            job->program[0], problem);
        free(place);
        free(problem);
        return error;
    }
    return NULL;
}

/* Unbuffered, its output is in the same order in a pipe as on a terminal, and survives a deadlock.
 */
static void prepare_python(void)
{
    const char *others = getenv("PYTHONPATH");
    char *ours = preloadable(installed_path("share/pmixsim/python")),
         *list = others && *others ? mem_format("%s:%s", ours, others) : mem_strdup(ours);
    setenv("PYTHONPATH", list, true);
    setenv("PYTHONUNBUFFERED", "1", true);
    free(list);
    free(ours);
}

/* Returns only on failure. Addresses are made the same in every run. */
static char *exec_program(const options_t *options, const char *command)
{
    char *object = installed_path("libexec/libpmixsim-preload.so"),
         *path = executable_behind(command), *error;
    if (access(object, R_OK) == 0) {
        const char *others = getenv("LD_PRELOAD");
        char *list = mem_format("%s:%s", object = preloadable(object), others ? others : ""),
             **words = PMIx_Argv_copy(options->words);
        PMIx_Argv_prepend_nosize(&words, python_is_named(path) ? path : command);
        if (python_is_named(path))
            prepare_python();
        setenv("LD_PRELOAD", list, true);
        personality((unsigned long)personality(QUERY_PERSONALITY) | ADDR_NO_RANDOMIZE);
        fflush(NULL);
        execv(path, words);
        error = mem_format("pmixsim: cannot start %s: %s", command, strerror(errno));
        PMIx_Argv_free(words);
        free(list);
    } else {
        error = mem_format("pmixsim: cannot read %s: %s", object, strerror(errno));
    }
    free(object);
    free(path);
    return error;
}

char *reexec_enter(const options_t *options, const suite_t *suite)
{
    const char *first = NULL;
    bool several = false;
    if (!options_choose_simulator(options) || program_runtime())
        return NULL;
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        char *error = check_programs(options, one);
        if (error)
            return error;
        first = first ? first : command_of(one);
        several |= command_of(one) && !same_command(command_of(one), first);
    }
    return first && !several ? exec_program(options, first) : NULL;
}

bool reexec_is_needed(const options_t *options, const case_t *one)
{
    return options_choose_simulator(options) && !program_runtime() && command_of(one);
}

typedef struct {
    const options_t *options;
    const suite_t *suite;
    size_t index;
} delegated_case_t;

/* The new process loads the same suite from the same command line, so an index names the case. */
static void exec_delegate(void *context, child_channels_t channels)
{
    const delegated_case_t *delegated = context;
    const case_t *one = &delegated->suite->cases[delegated->index];
    /* Both must stay open in the program. */
    fcntl(channels.results, F_SETFD, 0);
    fcntl(channels.trace, F_SETFD, 0);
    setenv(DELEGATION, mem_format("%zu %d %d", delegated->index, channels.results, channels.trace),
           true);
    _exit(refuse_command(exec_program(delegated->options, command_of(one))));
}

json_t *reexec_delegate(const options_t *options, const suite_t *suite, size_t index, FILE *trace)
{
    int status;
    assert(index < suite->count && command_of(&suite->cases[index]));
    return child_run(exec_delegate, &(delegated_case_t){options, suite, index}, trace, &status);
}

bool reexec_is_delegate(delegation_t *delegation)
{
    char *text = program_runtime() ? getenv(DELEGATION) : NULL;
    if (!text)
        return false;
    delegation->index = strtoul(text, &text, 10);
    delegation->results = (int)strtol(text, &text, 10);
    int trace = (int)strtol(text, &text, 10);
    delegation->trace = trace < 0 ? NULL : mem_checked(fdopen(trace, "w"));
    unsetenv(DELEGATION);
    return true;
}
