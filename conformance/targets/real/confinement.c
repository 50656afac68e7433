#include "conformance/targets/real/confinement.h"

#include "conformance/script/step_executor.h"
#include "sim/host/daemon.h"

#include <fnmatch.h>
#include <ftw.h>
#include <sys/stat.h>

enum { OPEN_FOLDERS = 16 }; /* that a walk may hold at once */

/* What a library may do with the text of an attribute or a variable. */
typedef enum {
    USE_NONE,
    USE_PATH,
    USE_PATHS,   /* to delete, with commas between them */
    USE_REPORT,  /* a path, or "-" or "+" for a standard stream */
    USE_NAME,    /* which becomes part of a file's name */
    USE_SETTING, /* which is a path if it has a slash */
    USE_OPTIONS, /* PRRTE's, of which one may name a file */
    USE_UNSET,   /* the name of a variable */
} use_t;

typedef struct {
    const char *pattern;
    use_t use;
} rule_t;

static const rule_t attributes[] = {{PMIX_REGISTER_CLEANUP, USE_PATHS},
                                    {PMIX_REGISTER_CLEANUP_DIR, USE_PATHS},
                                    {PMIX_PRELOAD_FILES, USE_PATHS},
                                    {PMIX_DSTPATH, USE_PATH},
                                    {PMIX_IOF_OUTPUT_TO_FILE, USE_PATH},
                                    {PMIX_IOF_OUTPUT_TO_DIRECTORY, USE_PATH},
                                    {PMIX_OUTPUT_TO_FILE, USE_PATH},
                                    {PMIX_OUTPUT_TO_DIRECTORY, USE_PATH},
                                    {PMIX_SERVER_TMPDIR, USE_PATH},
                                    {PMIX_SYSTEM_TMPDIR, USE_PATH},
                                    {PMIX_TMPDIR, USE_PATH},
                                    {PMIX_NSDIR, USE_PATH},
                                    {PMIX_PROCDIR, USE_PATH},
                                    {PMIX_LAUNCHER_RENDEZVOUS_FILE, USE_PATH},
                                    {PMIX_TCP_REPORT_URI, USE_REPORT},
                                    {PMIX_IOF_FILE_PATTERN, USE_NAME},
                                    {PMIX_HOSTNAME, USE_NAME},
                                    {PMIX_NSPACE, USE_NAME},
                                    {PMIX_SERVER_NSPACE, USE_NAME},
                                    {PMIX_TOOL_NSPACE, USE_NAME},
                                    {PMIX_SINGLETON, USE_NAME},
                                    {PMIX_RUNTIME_OPTIONS, USE_OPTIONS},
                                    {PMIX_UNSET_ENVAR, USE_UNSET},
                                    {0}};

static const rule_t variables[] = {
    {"@(TMP|TEMP|*TMPDIR|LD_@(DEBUG|PROFILE)_OUTPUT)", USE_PATH},
    {"@(PMIX|PRTE|OMPI)_*report_@(uri|pid)", USE_REPORT},
    {"@(PMIX|PRTE|OMPI)_*@(_FILE|_BASE_PATH|tmpdir*|_dir|_file|filename)", USE_PATH},
    {"@(PMIX|PRTE|OMPI)_@(MCA|OUTPUT)_*", USE_SETTING},
    {"PMIX_@(NAMESPACE|HOSTNAME|SERVER_NSPACE)", USE_NAME},
    {0}};

typedef struct {
    const confinement_t *confinement;
    char *breach; /* the first */
} confinement_check_t;

static use_t use_of(const rule_t *rule, const char *name)
{
    while (rule->pattern && fnmatch(rule->pattern, name, FNM_EXTMATCH) != 0)
        rule++;
    return rule->use;
}

/* Takes over `breach`. */
static void note_breach(confinement_check_t *check, char *breach)
{
    if (check->breach)
        free(breach);
    else
        check->breach = breach;
}

static bool has_dot_dot(const char *path)
{
    return fnmatch("?(*/)..?(/*)", path, FNM_EXTMATCH) == 0;
}

static int is_link(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return kind == FTW_SL;
}

/* A link could lead anywhere, whether it is on the way or below the end. */
static bool meets_link(const char *path, size_t start)
{
    char *part = mem_strdup(path);
    struct stat status;
    bool met = nftw(path, is_link, OPEN_FOLDERS, FTW_PHYS) > 0;
    for (char *slash; !met && (slash = strrchr(part + start, '/'));) {
        *slash = '\0';
        met = lstat(part, &status) == 0 && S_ISLNK(status.st_mode);
    }
    free(part);
    return met;
}

static bool is_inside(const char *folder, const char *path)
{
    size_t length = folder ? strlen(folder) : 0;
    /* A library adds to the name that it is given, so the folder itself will not do. */
    return folder && strncmp(path, folder, length) == 0 && path[length] == '/' &&
           !has_dot_dot(path) && !meets_link(path, length);
}

static void check_path(confinement_check_t *check, const char *what, const char *path)
{
    if (!is_inside(check->confinement->folder, path))
        note_breach(check,
                    mem_format("%s names \"%.200s\", which is not inside the run's folder; on a "
                               "real target, use a path that write_file or contact has given",
                               what, path));
}

static void check_text(confinement_check_t *check, const char *what, use_t use, const char *text)
{
    if (use == USE_PATHS) {
        char **paths = PMIx_Argv_split(text, ',');
        for (char **path = paths; path && *path; path++)
            check_path(check, what, *path);
        PMIx_Argv_free(paths);
    } else if (use == USE_PATH || (use == USE_SETTING && strchr(text, '/')) ||
               (use == USE_REPORT && strcmp(text, "-") != 0 && strcmp(text, "+") != 0) ||
               (use == USE_OPTIONS &&
                fnmatch("?(*,)out*=*", text, FNM_EXTMATCH | FNM_CASEFOLD) == 0)) {
        check_path(check, what, text);
    } else if (use == USE_NAME && has_dot_dot(text)) {
        note_breach(check,
                    mem_format("%s is \"%.200s\", and a real target names files after that, so it "
                               "cannot have \"..\"",
                               what, text));
    } else if (use == USE_UNSET && fnmatch(text, "TMPDIR", 0) == 0) {
        note_breach(check,
                    mem_format("%s removes TMPDIR, which keeps a real process's files in the "
                               "run's folder",
                               what));
    }
}

/* NAME=VALUE. */
static void check_variable(confinement_check_t *check, const char *entry)
{
    size_t length = strcspn(entry, "=");
    char *name = mem_format("%.*s", (int)length, entry);
    check_text(check, name, use_of(variables, name), entry + length + (entry[length] == '='));
    free(name);
}

static void check_variables(confinement_check_t *check, char *const *entries, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (entries[i])
            check_variable(check, entries[i]);
}

static void check_directive(confinement_check_t *check, const pmix_info_t *info)
{
    const pmix_value_t *value = &info->value;
    use_t use = use_of(attributes, info->key);
    if (use == USE_NONE || value->type == PMIX_UNDEF || value->type == PMIX_BOOL ||
        value_integer(value, &(int64_t){0}))
        return;
    const char *what = attribute_display(info->key);
    if (value->type == PMIX_STRING && value->data.string)
        check_text(check, what, use, value->data.string);
    else if (value->type != PMIX_STRING && use != USE_NAME)
        note_breach(
            check,
            mem_format("%s is not a string, and a real target could take it for any path", what));
}

static void check_pid(confinement_check_t *check, pid_t pid)
{
    if (check->confinement->is_outsider && check->confinement->is_outsider(pid))
        note_breach(check,
                    mem_format("the pid %d may be any process of this machine; on a real target, "
                               "use one that contact or PMIX_PROC_PID has given",
                               pid));
}

static void check_item(confinement_check_t *check, pmix_data_type_t id, void *item);

static void check_items(confinement_check_t *check, pmix_data_type_t id, void *items, size_t count)
{
    for (size_t i = 0; items && type_of(id) && i < count; i++)
        check_item(check, id, (char *)items + i * type_of(id)->size);
}

static void check_item(confinement_check_t *check, pmix_data_type_t id, void *item)
{
    const type_t *type = type_of(id);
    if (!type || !item)
        return;
    if (id == PMIX_INFO) {
        check_directive(check, item);
    } else if (id == PMIX_PID) {
        check_pid(check, *(pid_t *)item);
    } else if (id == PMIX_PROC_NSPACE) {
        check_text(check, "a namespace", USE_NAME, item);
    } else if (id == PMIX_VALUE) {
        check_item(check, ((pmix_value_t *)item)->type, value_item(item));
    } else if (id == PMIX_DATA_ARRAY) {
        const pmix_data_array_t *array = item;
        check_items(check, array->type, array->array, array->size);
    } else if (id == PMIX_APP) {
        char **entries = ((pmix_app_t *)item)->env;
        check_variables(check, entries, (size_t)PMIx_Argv_count(entries));
    } else if (id == PMIX_ENVAR && ((pmix_envar_t *)item)->envar) {
        const pmix_envar_t *envar = item;
        check_text(check, envar->envar, use_of(variables, envar->envar),
                   envar->value ? envar->value : "");
    }
    for (const field_t *field = type->fields; field && field->name; field++) {
        char *at = (char *)item + field->offset;
        if (field->count_offset)
            check_items(check, field->type, *(void **)at,
                        *(size_t *)((char *)item + field->count_offset));
        else
            check_item(check, field->type, at);
    }
}

static void check_call(confinement_check_t *check, const verb_spec_t *verb,
                       const pmix_value_t *arguments);

static void check_callback_steps(confinement_check_t *check, const pmix_value_t *argument)
{
    size_t count;
    const pmix_value_t *steps = value_array(argument, PMIX_VALUE, &count);
    for (size_t i = 0; i < count; i++) {
        const pmix_value_t *parts = steps[i].data.darray->array;
        check_call(check, verb_named(parts[CALLBACK_STEP_VERB].data.string),
                   parts + CALLBACK_STEP_ARGUMENTS);
    }
}

static void check_argument(confinement_check_t *check, const parameter_t *parameter,
                           const pmix_value_t *argument)
{
    const char *text = argument->type == PMIX_STRING ? argument->data.string : NULL;
    if (parameter->kind == PARAM_STEPS) {
        check_callback_steps(check, argument);
    } else if (strcmp(parameter->name, "env") == 0) {
        size_t count;
        char **lines = PMIx_Argv_split(text, '\n'),
             **entries = value_array(argument, PMIX_STRING, &count);
        check_variables(check, lines, (size_t)PMIx_Argv_count(lines));
        check_variables(check, entries, count);
        PMIx_Argv_free(lines);
    } else if (strcmp(parameter->name, "nspace") == 0 && text) {
        check_text(check, "a namespace", USE_NAME, text);
    } else if (parameter->kind != PARAM_DATA && parameter->type != PMIX_UNDEF) {
        /* What is put or published is only stored. */
        check_item(check, PMIX_VALUE, (void *)argument);
    }
}

static void check_call(confinement_check_t *check, const verb_spec_t *verb,
                       const pmix_value_t *arguments)
{
    for (size_t i = 0; i < MAX_PARAMETERS && verb->parameters[i].name; i++)
        check_argument(check, &verb->parameters[i], &arguments[i]);
}

char *confinement_check_call(const confinement_t *confinement, const verb_spec_t *verb,
                             const pmix_value_t *arguments)
{
    confinement_check_t check = {confinement, NULL};
    check_call(&check, verb, arguments);
    return check.breach;
}

/* Takes over `breach`, which may be NULL. */
static char *placed(const ynode_t *at, char *breach)
{
    char *whole =
        breach ? mem_format("%s:%u:%u: %s", at->file, at->line, at->column, breach) : NULL;
    free(breach);
    return whole;
}

static bool may_be_real(pid_t pid)
{
    return pid > 0 && pid < REAL_PID_LIMIT;
}

/* No path that is written out can be in a folder that has no name yet. */
static const confinement_t beforehand = {NULL, may_be_real};

static char *check_sequence(const sequence_t *sequence);

static char *check_step(const step_t *step)
{
    char *breach = NULL;
    for (size_t i = 0; i < step->sequence_count && !breach; i++)
        breach = check_sequence(&step->sequences[i]);
    for (size_t i = 0; step->kind == STEP_CALL && i < MAX_PARAMETERS && !breach; i++) {
        const ynode_t *node = step->arguments[i];
        confinement_check_t check = {&beforehand, NULL};
        if (node && step->verb->parameters[i].kind == PARAM_STEPS)
            breach = check_sequence(step->sequences);
        else if (node && !node->variable)
            check_argument(&check, &step->verb->parameters[i], &step->constants[i]);
        if (check.breach)
            breach = placed(node, check.breach);
    }
    return breach;
}

static char *check_sequence(const sequence_t *sequence)
{
    char *breach = NULL;
    for (size_t i = 0; i < sequence->count && !breach; i++)
        breach = check_step(&sequence->items[i]);
    return breach;
}

char *confinement_check_scenario(const scenario_t *scenario)
{
    const cluster_t *cluster = &scenario->cluster;
    confinement_check_t check = {&beforehand, NULL};
    for (uint32_t job = 0; job < cluster->job_count; job++)
        check_text(&check, "a namespace", USE_NAME, cluster->jobs[job].nspace);
    for (uint32_t node = 0; node < cluster->node_count; node++)
        check_text(&check, "a node's name", USE_NAME, cluster->nodes[node].name);
    return check.breach ? placed(scenario->source, check.breach) : check_sequence(&scenario->steps);
}
