#include "conformance/suite/suite.h"

#include "conformance/suite/files.h"

#include "conformance/script/validation/vocabulary.h"
#include "conformance/system/paths.h"
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

char *suite_load_catalogue(suite_t *suite)
{
    char *error = NULL;
    if (suite->catalogue)
        return NULL;
    char *folder = installed_path("share/pmixsim/conformance/requirements");
    suite->catalogue = catalogue_load(folder, &error);
    free(folder);
    return error;
}

static char *resolve_requirements(suite_t *suite, case_t *one)
{
    const ynode_t *ids = one->scenario->requirements;
    char *error = yaml_count(ids) ? suite_load_catalogue(suite) : NULL;
    one->requirements = mem_array(yaml_count(ids), sizeof(void *));
    for (size_t i = 0; i < yaml_count(ids) && !error; i++) {
        const ynode_t *id = yaml_at(ids, i);
        if ((one->requirements[one->requirement_count] =
                 catalogue_find(suite->catalogue, id->text))) {
            one->requirement_count++;
            continue;
        }
        char *problem = unknown_name("requirement", id->text, catalogue_nth, suite->catalogue);
        error = mem_format("%s:%u:%u: %s", id->file, id->line, id->column, problem);
        free(problem);
    }
    return error;
}

/* As for the rows of one case, or a file that is read twice. */
static bool is_same_document(const scenario_t *a, const scenario_t *b)
{
    const ynode_t *x = a->source, *y = b->source;
    struct stat first, second;
    return x->line == y->line &&
           (x->file == y->file || (stat(x->file, &first) == 0 && stat(y->file, &second) == 0 &&
                                   first.st_dev == second.st_dev && first.st_ino == second.st_ino));
}

/* Reports, `--case` and expectation files know a case only by its id. */
static char *claim_id(suite_t *suite, const scenario_t *scenario)
{
    const size_t lengths[] = {scenario->case_id_length, strlen(scenario->id)};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        const scenario_t *other = map_put(&suite->ids, scenario->id, lengths[i], (void *)scenario);
        if (!other || other == scenario || is_same_document(other, scenario))
            continue;
        const ynode_t *given = yaml_get(scenario->source, "id"),
                      *at = given ? given : scenario->source;
        return mem_format(
            "%s:%u:%u: the scenario at %s:%u also has the id \"%.*s\"; give one of them "
            "an \"id\" of its own",
            at->file, at->line, at->column, other->source->file, other->source->line,
            (int)lengths[i], scenario->id);
    }
    return NULL;
}

/* Operands may overlap, as a folder and a file in it do. */
static bool is_there_already(const suite_t *suite, const scenario_t *scenario)
{
    const scenario_t *other = map_get(&suite->ids, TEXT_KEY(scenario->id));
    return other && is_same_document(other, scenario);
}

static char *add_file(suite_t *suite, const char *path, const char *text, bool built_in)
{
    char *error;
    scenarios_t *file = scenarios_parse(path, text, &script_vocabulary, &error);
    if (!file)
        return error;
    suite->files = mem_grow(suite->files, suite->file_count, sizeof(void *));
    suite->files[suite->file_count++] = file;
    for (size_t i = 0; i < file->count && !error; i++) {
        if (is_there_already(suite, file->items[i]))
            continue;
        case_t *one = PUSH(suite->cases, suite->count);
        *one = (case_t){.scenario = file->items[i],
                        .path = file->items[i]->source->file,
                        .built_in = built_in,
                        .has_siblings = file->count > 1};
        error = resolve_requirements(suite, one);
        if (!error)
            error = claim_id(suite, one->scenario);
    }
    return error;
}

static char *add_files(suite_t *suite, const char *path, bool built_in)
{
    char **paths = NULL, *error = find_yaml_files(path, &paths);
    if (!error && !paths)
        error = mem_format("%s: there is no YAML file in it", path);
    if (built_in)
        sort_by_last_parts(paths, 2);
    for (char **each = paths; !error && each && *each; each++)
        error = add_file(suite, *each, NULL, built_in);
    PMIx_Argv_free(paths);
    return error;
}

char *suite_add_path(suite_t *suite, const char *path)
{
    return add_files(suite, path, false);
}

char *suite_add_text(suite_t *suite, const char *name, const char *text)
{
    return add_file(suite, name, text, false);
}

bool id_matches(const char *pattern, const char *id)
{
    size_t length = strlen(pattern);
    return fnmatch(pattern, id, FNM_LEADING_DIR | FNM_CASEFOLD) == 0 ||
           (strncasecmp(pattern, id, length) == 0 && (!id[length] || id[length] == '.'));
}

bool case_matches(const case_t *one, const char *pattern)
{
    bool matches = id_matches(pattern, one->scenario->id);
    for (size_t i = 0; !matches && i < one->requirement_count; i++)
        matches = id_matches(pattern, one->requirements[i]->id);
    return matches;
}

bool case_binds(const case_t *one, binds_t party)
{
    bool binds = !one->requirement_count;
    for (size_t i = 0; i < one->requirement_count; i++)
        binds |= one->requirements[i]->binds == party;
    return binds;
}

requirement_level_t case_level(const case_t *one)
{
    requirement_level_t level = one->requirement_count ? LEVEL_MAY : LEVEL_MUST;
    for (size_t i = 0; i < one->requirement_count; i++)
        if (one->requirements[i]->level < level)
            level = one->requirements[i]->level;
    return level;
}

void suite_filter(suite_t *suite,
                  bool (*keep)(const case_t *one, size_t index, const void *argument),
                  const void *argument)
{
    size_t kept = 0;
    for (size_t i = 0; i < suite->count; i++) {
        if (keep(&suite->cases[i], i, argument))
            suite->cases[kept++] = suite->cases[i];
        else
            free((void *)suite->cases[i].requirements);
    }
    suite->count = kept;
}

static bool is_path(const char *pattern)
{
    return access(pattern, F_OK) == 0 ||
           fnmatch("*.y?(a)ml", pattern, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static bool matches_any(const case_t *one, size_t index, const void *argument)
{
    char *const *pattern = argument;
    while (*pattern && (is_path(*pattern) || !case_matches(one, *pattern)))
        pattern++;
    return *pattern != NULL;
}

char *suite_select(suite_t *suite, char *const *patterns)
{
    bool any_glob = false;
    for (char *const *pattern = patterns; *pattern; pattern++)
        any_glob |= !is_path(*pattern);
    char *folder = installed_path("share/pmixsim/conformance/cases");
    char *error = any_glob || !*patterns ? add_files(suite, folder, true) : NULL;
    free(folder);
    if (any_glob)
        suite_filter(suite, matches_any, patterns);
    /* A user's file may have the id of a built-in case that was not chosen. */
    map_clear(&suite->ids, NULL);
    for (size_t i = 0; i < suite->count; i++)
        free(claim_id(suite, suite->cases[i].scenario));
    for (char *const *pattern = patterns; *pattern && !error; pattern++) {
        size_t i = 0;
        while (!is_path(*pattern) && i < suite->count && !case_matches(&suite->cases[i], *pattern))
            i++;
        if (is_path(*pattern))
            error = suite_add_path(suite, *pattern);
        else if (i == suite->count)
            error = mem_format(
                "pmixsim: \"%s\" is no file, and matches no case; `pmixsim list cases` shows them",
                *pattern);
    }
    return error;
}

void suite_release(suite_t *suite)
{
    for (size_t i = 0; i < suite->count; i++)
        free((void *)suite->cases[i].requirements);
    for (size_t i = 0; i < suite->file_count; i++)
        scenarios_free(suite->files[i]);
    catalogue_free(suite->catalogue);
    map_clear(&suite->ids, NULL);
    free(suite->cases);
    free(suite->files);
    *suite = (suite_t){0};
}
