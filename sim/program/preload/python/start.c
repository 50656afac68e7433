/* Python's `main` initialises the interpreter and then runs the script. Here a rank does the first
 * half, and the script's leading imports, only if no rank like it has left a template. */
#include "sim/program/preload/python/start.h"

#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/python/c_api.h"
#include "sim/program/preload/python/start_heap.h"
#include "sim/program/preload/python/template.h"
#include "sim/program/preload/state/entropy.h"
#include "sim/program/python.h"

#include <errno.h>
#include <unistd.h>

__asm__(".pushsection .rodata\n"
        "helper_source: .incbin \"sim/program/preload/python/start.py\"\n"
        ".byte 0\n"
        ".popsection");
extern const char helper_source[] __attribute__((visibility("hidden")));

/* The secret of Python's hashes cannot change after the start, so each takes a template. With
 * more than two, a switch between ranks no longer finds them in the processor's cache. */
enum { HASH_SECRETS = 2, MANY_RANKS = 8 };

/* Each further step is the next bit. */
enum { FIRST_STEP = 1 };

/* The ranks with the same command, working folder and user. A start has steps: the first is the
 * interpreter's, and each import is another. */
typedef struct {
    template_t *templates[HASH_SECRETS];
    uint64_t failed_once, left_out; /* sets of steps that could not be shared */
    uint64_t drawing;               /* those that draw random bytes */
} kindred_t;

/* The globals of start.py. They are in the start heap. */
static const part_kind_t helper_part = {sizeof(void *), NULL};
INHERITED_PART(helper_part, inherit_pointer, NULL);

static void **helper_of_rank(void)
{
    return parts_get(&current_thread->rank->parts, &helper_part);
}

static kindred_t *kindred_of(const program_rank_t *rank)
{
    static map_t all;
    bytes_t key = {0};
    bytes_print(&key, "%u %u %s ", getuid(), getgid(), current_user()->name);
    bytes_quote(&key, rank->folder ? rank->folder : "");
    for (char **word = rank->argv; *word; word++)
        bytes_add(&key, *word, strlen(*word) + 1);
    kindred_t *kindred = map_get(&all, key.data, key.size);
    if (!kindred)
        map_put(&all, key.data, key.size, kindred = NEW(kindred_t));
    free(key.data);
    return kindred;
}

/* Whether a call of Python's has given something true. Takes over the result. */
static bool is_true(void *result)
{
    bool truth = result && PYTHON(PyObject_IsTrue)(result) > 0;
    PYTHON(Py_DecRef)(result);
    PYTHON(PyErr_Clear)();
    return truth;
}

#define CALL_HELPER(name, ...)                                                                     \
    is_true(PYTHON(PyObject_CallFunction)(PYTHON(PyDict_GetItemString)(*helper_of_rank(), name),   \
                                          __VA_ARGS__))

/* For start.py. An empty name stands for the whole environment, or a clock. */
static void *note_variable(void *self, void *name)
{
    const char *text = PYTHON(PyBytes_AsString)(name);
    if (!text)
        return NULL;
    if (!*text)
        start_note_identity();
    else if (start_record)
        start_note_variable_read(text);
    return PYTHON(PyBool_FromLong)(true);
}

static void load_helper(void)
{
    static python_method_t method = {"note_variable", note_variable, PYTHON_ONE_ARGUMENT, NULL};
    void *helper = PYTHON(PyDict_New)(), *note = PYTHON(PyCFunction_NewEx)(&method, NULL, NULL);
    if (!helper || !note || PYTHON(PyDict_SetItemString)(helper, method.name, note) != 0)
        mem_exhausted();
    PYTHON(Py_DecRef)(note);
    *helper_of_rank() = helper;
    void *result =
        PYTHON(PyRun_StringFlags)(helper_source, PYTHON_FILE_INPUT, helper, helper, NULL);
    if (!result)
        start_note_effect();
    is_true(result);
}

/* From here on, code of the user's may run. */
static void leave_core(void)
{
    entropy_own_again();
    if (!start_record || !start_record->trusted)
        return;
    start_record->trusted = false;
    load_helper();
}

static bool is_first_argument(void *arguments, const char *text)
{
    const char *first = PYTHON(PyUnicode_AsUTF8)(PYTHON(PyTuple_GetItem)(arguments, 0));
    if (!first)
        PYTHON(PyErr_Clear)();
    return first && strcmp(first, text) == 0;
}

/* `site` imports _sitebuiltins after `os`, and before it reads any file of the user's. */
static int audit(const char *event, void *arguments, void *unused)
{
    if (strcmp(event, "import") == 0 && is_first_argument(arguments, "_sitebuiltins"))
        leave_core();
    return 0;
}

static void check_status(python_status_t status)
{
    if (status.kind)
        PYTHON(Py_ExitStatusException)(status);
}

/* The secret is what the process of that number would have drawn. */
static void initialize(program_rank_t *rank, uint32_t secret)
{
    python_config_t *config = NEW(python_config_t);
    image_put_in_place(&rank->image);
    entropy_borrow(secret);
    rank_construct(rank);
    PYTHON(PyConfig_InitPythonConfig)(config);
    check_status(PYTHON(PyConfig_SetBytesArgv)(config, PMIx_Argv_count(rank->argv), rank->argv));
    PYTHON(PySys_AddAuditHook)(audit, NULL);
    check_status(PYTHON(Py_InitializeFromConfig)(config));
    PYTHON(PyConfig_Clear)(config);
    free(config);
    leave_core();
}

/* Calls a function of start.py with strings, each of which ends in a NUL. */
static bool call_with_words(const char *name, char **words)
{
    bytes_t joined = {0};
    bytes_add(&joined, "", 0);
    for (char **word = words; *word; word++)
        bytes_add(&joined, *word, strlen(*word) + 1);
    bool result = CALL_HELPER(name, "N",
                              PYTHON(PyBytes_FromStringAndSize)(joined.data, (ssize_t)joined.size));
    free(joined.data);
    return result;
}

static bool can_still_be_shared(const start_record_t *record)
{
    if (!start_record)
        return false;
    void *entropy =
        PYTHON(PyBytes_FromStringAndSize)(record->entropy.data, (ssize_t)record->entropy.size);
    if (!CALL_HELPER("is_common", "NI", entropy, record->time_of_day_reads) ||
        !template_is_possible())
        start_note_effect();
    return start_record;
}

/* Returns the last step that it has taken. It passes over no step that draws random bytes, since
 * the later ones would get those. */
static uint64_t import_ahead(const start_record_t *record, kindred_t *kindred)
{
    uint64_t last = FIRST_STEP;
    if (!can_still_be_shared(record))
        return last;
    call_with_words("find_imports", current_thread->rank->argv);
    for (uint64_t step = last << 1; step & ~(kindred->left_out & kindred->drawing); step <<= 1) {
        uint64_t position = entropy_position();
        if (!CALL_HELPER("import_next", "i", (step & kindred->left_out) != 0))
            break;
        if (entropy_position() != position)
            kindred->drawing |= step;
        last = step;
        if (!can_still_be_shared(record))
            break;
    }
    return last;
}

/* A step may fail only once, as when it has written bytecode to Python's cache. */
static void note_failure(kindred_t *kindred, uint64_t step)
{
    kindred->left_out |= kindred->failed_once & step;
    kindred->failed_once |= step;
}

/* Starts the rank's interpreter. True if it has left a template. */
static bool start_for_all(program_rank_t *rank, kindred_t *kindred, uint32_t secret)
{
    /* The C library reads these without getenv. */
    static const char *const locale_variables[] = {"LC_ALL", "LC_CTYPE", "LANG", "LOCPATH"};
    char **environment = PMIx_Argv_copy(environ);
    start_record_t *record = start_record = NEW(start_record_t);
    record->trusted = true;
    for (size_t i = 0; i < COUNT_OF(locale_variables); i++)
        start_note_variable_read(locale_variables[i]);
    start_heap_open();
    initialize(rank, secret);
    uint64_t last_step = import_ahead(record, kindred);
    if (*helper_of_rank())
        CALL_HELPER("end_start", NULL);
    if (start_record) {
        /* A rank that collected them would write to nearly every page. */
        PYTHON(PyGC_Collect)();
        start_heap_use_up();
    }
    bool shared = start_record;
    start_record = NULL;
    shared = shared && template_make(&kindred->templates[secret], record, environment);
    if (!shared)
        note_failure(kindred, last_step);
    PMIx_Argv_free(record->variables_read);
    PMIx_Argv_free(record->variables_set);
    PMIx_Argv_free(record->paths);
    free(record->entropy.data);
    free(record);
    PMIx_Argv_free(environment);
    return shared;
}

/* Gives the interpreter what it would have had from this rank. */
static void make_own(void)
{
    void (*find_stack)(void *thread_state) = PYTHON(PyUnstable_ThreadState_ResetStackProtection);
    if (find_stack || (find_stack = PYTHON(_Py_InitializeRecursionLimits)))
        find_stack(PYTHON(PyThreadState_Get)());
    entropy_rewind();
    if (!call_with_words("make_own", environ))
        rank_refuse("fails to take over the interpreter that another rank has started");
}

/* Whether it is among enough ranks for templates to be used, which take a while to make. */
static bool is_one_of_many(const program_rank_t *rank)
{
    const cluster_job_t *job = cluster_job_of(the_world->cluster, rank->process);
    return rank->process >= MANY_RANKS ||
           job->apps[job_app_of(job, rank->process - job->first_process)].size >= MANY_RANKS;
}

static int run_interpreter(program_rank_t *rank)
{
    const char *seed = getenv("PYTHONHASHSEED");
    bool shares = is_one_of_many(rank) && !(seed && strcmp(seed, "random") == 0);
    uint32_t secret = shares ? rank->process % HASH_SECRETS : rank->process;
    kindred_t *kindred = kindred_of(rank);
    /* A sanitizer, which follows the rank by hooks, has to see each block. */
    if (!shares || kindred->left_out & FIRST_STEP || rank->hook_count)
        initialize(rank, secret);
    else if (template_inherit(kindred->templates[secret]) || start_for_all(rank, kindred, secret))
        make_own();
    return PYTHON(Py_RunMain)();
}

void python_start_prepare(void)
{
    if (!python_is_named(program_invocation_name))
        return;
    start_heap_redirect();
    interpreter_main = run_interpreter;
}
