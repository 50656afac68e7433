#include "conformance/run/reexec.h"

#include "conformance/run/program_checks.h"
#include "conformance/system/dynamic_loader.h"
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

/* Unbuffered, its output is in the same order in a pipe as on a terminal, and survives a deadlock.
 */
static void prepare_python(void)
{
    const char *others = getenv("PYTHONPATH");
    char *ours = preloadable(installed_path("share/pmixsim/python")),
         *list = others && *others ? mem_format("%s:%s", ours, others) : mem_strdup(ours);
    setenv("PYTHONPATH", list, true);
    setenv("PYTHONUNBUFFERED", "1", true);
    python_pass_on_answer();
    free(list);
    free(ours);
}

static void add_sanitizer_option(const char *path, const char *runtime, const char *variable,
                                 const char *option)
{
    const char *preloaded = getenv("LD_PRELOAD"), *others = getenv(variable);
    if (!executable_mentions(path, runtime) && !(preloaded && strstr(preloaded, runtime)))
        return;
    char *list = mem_format("%s:%s", others ? others : "", option);
    setenv(variable, list, true);
    free(list);
}

static void prepare_sanitizers(const char *path)
{
    /* ASan would refuse to come after us among the preloaded objects. */
    add_sanitizer_option(path, "asan", "ASAN_OPTIONS", "verify_asan_link_order=0");
    /* LeakSanitizer alone knows of no fibers. Its quick unwinder finds no caller on their stacks,
     * and a block without one is never reported. */
    add_sanitizer_option(path, "liblsan.", "LSAN_OPTIONS", "fast_unwind_on_malloc=0");
}

static void set_loader_variables(const app_t *app)
{
    for (const char *const *entry = app->env; entry && *entry; entry++) {
        char *name = mem_format("%.*s", (int)strcspn(*entry, "="), *entry);
        if (program_variable_is_loaders(*entry))
            setenv(name, *entry + strlen(name) + 1, true);
        free(name);
    }
}

static void put_first(const char *variable, const char *entries)
{
    const char *others = getenv(variable);
    char *list = others ? mem_format("%s:%s", entries, others) : mem_strdup(entries);
    setenv(variable, list, true);
    free(list);
}

/* `end` is that of what put_first has added. */
static void take_first_away(const char *variable, size_t end)
{
    const char *list = getenv(variable);
    if (list && strlen(list) > end)
        setenv(variable, list + end + 1, true);
    else
        unsetenv(variable);
}

void reexec_restore_variables(void)
{
    const char *preloaded = getenv("LD_PRELOAD");
    take_first_away("LD_PRELOAD", preloaded ? strcspn(preloaded, ":") : 0);
    take_first_away("GLIBC_TUNABLES", strlen(ALLOCATOR_TUNABLES));
    if (program_runtime())
        python_take_answer();
}

/* Returns only on failure, with its cause. Addresses are made the same in every run. */
static char *exec_preloaded(const options_t *options, const char *command, const char *path,
                            const char *object)
{
    /* After an exec, a missing library would end the command, with no report. */
    char *refusal = dynamic_loader_refusal(path, object);
    if (refusal)
        return refusal;
    char **words = PMIx_Argv_copy(options->words);
    PMIx_Argv_prepend_nosize(&words, python_is_named(path) ? path : command);
    if (python_is_named(path))
        prepare_python();
    prepare_sanitizers(path);
    put_first("LD_PRELOAD", object);
    put_first("GLIBC_TUNABLES", ALLOCATOR_TUNABLES);
    personality((unsigned long)personality(QUERY_PERSONALITY) | ADDR_NO_RANDOMIZE);
    fflush(NULL);
    execv(path, words);
    char *cause = mem_strdup(strerror(errno));
    reexec_restore_variables();
    PMIx_Argv_free(words);
    return cause;
}

/* Returns only on failure. */
static char *exec_program(const options_t *options, const app_t *app)
{
    const char *command = app->program[0];
    set_loader_variables(app);
    char *object = installed_path(PRELOADED_OBJECT), *path = executable_behind(command), *error;
    if (access(object, R_OK) == 0) {
        char *cause = exec_preloaded(options, command, path, object = preloadable(object));
        error = mem_format("pmixsim: cannot start %s: %s", command, cause);
        free(cause);
    } else {
        error = mem_format("pmixsim: cannot read %s: %s", object, strerror(errno));
    }
    free(object);
    free(path);
    return error;
}

void reexec_enter_early(const options_t *options)
{
    app_t app = {.program = (const char *const *)options->program_words};
    if (!app.program || !app.program[0] || options->operand_count || options->launch ||
        !options_choose_simulator(options) || program_runtime())
        return;
    char *problem = program_problem(app.program);
    free(problem ? problem : exec_program(options, &app));
}

char *reexec_enter(const options_t *options, const suite_t *suite)
{
    const app_t *first = NULL;
    bool several = false;
    if (!options_choose_simulator(options) || program_runtime())
        return NULL;
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        char *error = program_checks(options, one);
        if (error)
            return error;
        const app_t *app = program_to_enter(one);
        first = first ? first : app;
        /* The variables of either may be for the loader. */
        several |= app && app != first &&
                   (app->env || first->env || !program_is_same(app->program[0], first->program[0]));
    }
    return first && !several ? exec_program(options, first) : NULL;
}

bool reexec_is_needed(const options_t *options, const case_t *one)
{
    return options_choose_simulator(options) && !program_runtime() &&
           cluster_has_programs(&one->scenario->cluster);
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
    _exit(refuse_command(exec_program(delegated->options, program_to_enter(one))));
}

json_t *reexec_delegate(const options_t *options, const suite_t *suite, size_t index, FILE *trace)
{
    int status;
    assert(index < suite->count && reexec_is_needed(options, &suite->cases[index]));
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
