#include "conformance/tests/support/yaml_tests.h"

#include "conformance/suite/files.h"
#include "conformance/tests/support/simulate.h"

/* A test's state: one of the first three. */
typedef struct {
    char *problem;                   /* why there is nothing to run */
    const scenario_t *scenario;      /* which must pass */
    const test_document_t *document; /* which must do as its directives say */
    char *name;
} yaml_test_t;

/* What the tests point to, kept until the program ends. */
static void **kept;
static size_t kept_count;

static void keep(void *object)
{
    kept = mem_grow(kept, kept_count, sizeof(void *));
    kept[kept_count++] = object;
}

/* "PATH:LINE:", and then "COLUMN: " if asked, of the last `culprit` in the document; or NULL. */
static char *place_of(const test_document_t *document, const char *culprit, bool with_column)
{
    char *place = NULL;
    unsigned line = document->line, column = 1;
    for (const char *at = document->text; *at; at++) {
        if (strncmp(at, culprit, strlen(culprit)) == 0) {
            free(place);
            place = with_column ? mem_format("%s:%u:%u: ", document->path, line, column)
                                : mem_format("%s:%u:", document->path, line);
        }
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    return place;
}

/* How many seeds, from 0, a document that must fail is run under. */
static uint64_t seeds_of(const test_document_t *document)
{
    const char *text = test_document_directive(document, "seeds");
    uint64_t seeds = text ? strtoull(text, NULL, 10) : 0;
    return seeds ? seeds : 1;
}

static bool directive_holds(const test_document_t *document, const test_directive_t *directive,
                            const char *error, const char *report)
{
    const char *key = directive->key, *text = directive->text;
    /* Every directive comes before the YAML, so that none can be its own culprit. */
    if (!*text || strstr(document->text, "\n#>"))
        return false;
    if (strcmp(key, "test") == 0)
        return true;
    if (strcmp(key, "seeds") == 0)
        return report && seeds_of(document) > 1;
    if (strcmp(key, "fails") == 0)
        return report && strstr(report, text);
    if (!error)
        return false;
    if (strcmp(key, "refused") == 0) {
        size_t length = strlen(document->path); /* which might hold the text itself */
        return strstr(error + (strncmp(error, document->path, length) ? 0 : length), text);
    }
    if (strcmp(key, "at") != 0 && strcmp(key, "line") != 0)
        return false;
    char *place = place_of(document, text, strcmp(key, "at") == 0);
    bool holds = place && strstr(error, place) == error;
    free(place);
    return holds;
}

/* Loads the document alone, after enough blank lines that messages give the lines of its file. */
static scenarios_t *load_alone(const test_document_t *document, char **error)
{
    bytes_t text = {0};
    for (unsigned line = 1; line < document->line; line++)
        bytes_print(&text, "\n");
    bytes_print(&text, "%s", document->text);
    scenarios_t *scenarios = scenarios_parse(document->path, text.data, &script_vocabulary, error);
    free(text.data);
    return scenarios;
}

static char *check_directives(const test_document_t *document, const char *error,
                              const char *report)
{
    const char *result = error ? error : report;
    for (size_t i = 0; i < document->directive_count; i++) {
        const test_directive_t *directive = &document->directives[i];
        if (!directive_holds(document, directive, error, report))
            return mem_format("%s:%u: \"#> %s: %s\" does not hold, or is out of place: %s",
                              document->path, document->line, directive->key, directive->text,
                              result ? result : "the document is accepted");
    }
    return NULL;
}

char *yaml_test_mismatch(const test_document_t *document)
{
    bool must_fail = test_document_directive(document, "fails");
    if (!must_fail && !test_document_directive(document, "refused"))
        return mem_format("%s:%u: each document here needs \"#> refused:\" or \"#> fails:\"",
                          document->path, document->line);
    char *error, *mismatch = NULL;
    scenarios_t *scenarios = load_alone(document, &error);
    if (!scenarios || !must_fail)
        mismatch = check_directives(document, error, NULL);
    for (size_t i = 0; scenarios && i < scenarios->count && !mismatch; i++) {
        const scenario_t *scenario = scenarios->items[i];
        for (uint64_t seed = 0; seed < seeds_of(document) && !mismatch; seed++) {
            char *report =
                simulate(scenario, &(trial_t){.profile = scenario->profile, .seed = seed}, NULL);
            mismatch = check_directives(document, NULL, report);
            free(report);
        }
    }
    scenarios_free(scenarios);
    free(error);
    return mismatch;
}

static void run_yaml_test(void **state)
{
    yaml_test_t *test = *state;
    if (test->document)
        test->problem = yaml_test_mismatch(test->document);
    else if (test->scenario && !*test->scenario->title)
        test->problem =
            mem_format("%s needs a title that states the behaviour", test->scenario->id);
    else if (test->scenario)
        test->problem = simulate_seeds(test->scenario);
    if (test->problem)
        fail_msg("%s", test->problem);
}

/* The tests of a file run in rising `order`. */
static void add_test(const char *path, size_t order, yaml_test_t test)
{
    yaml_test_t *state = mem_copy(&test, sizeof(test));
    keep(state);
    unit_add((unit_test_t){
        path, (int)order, {.name = test.name, .test_func = run_yaml_test, .initial_state = state}});
}

static void add_problem(const char *path, char *problem)
{
    add_test(path, 0, (yaml_test_t){.problem = problem, .name = mem_strdup(path)});
}

/* The file is loaded whole, as `pmixsim run` loads it, so its anchors last to its end. */
static void add_scenarios(const char *path)
{
    char *error;
    scenarios_t *scenarios = scenarios_load(path, &script_vocabulary, &error);
    if (!scenarios) {
        add_problem(path, error);
        return;
    }
    keep(scenarios);
    for (size_t i = 0; i < scenarios->count; i++) {
        const scenario_t *scenario = scenarios->items[i];
        char *name = mem_format("%s [%s]", scenario->title, scenario->id);
        add_test(path, i, (yaml_test_t){.scenario = scenario, .name = name});
    }
}

static void add_file(const test_file_t *file)
{
    size_t directives = 0;
    for (size_t i = 0; i < file->count; i++)
        directives += file->documents[i].directive_count;
    if (!directives) {
        add_scenarios(file->path);
        return;
    }
    const char *title = "";
    for (size_t i = 0; i < file->count; i++) {
        const test_document_t *document = &file->documents[i];
        const char *own = test_document_directive(document, "test");
        title = own ? own : title;
        char *name = mem_format("%s [line %u]", title, document->line);
        add_test(file->path, i, (yaml_test_t){.document = document, .name = name});
    }
}

void yaml_tests_add(const char *path)
{
    char **paths = NULL, *error = find_yaml_files(path, &paths);
    if (error || !paths)
        add_problem(path, error ? error : mem_format("%s has no YAML file", path));
    for (char **each = paths; each && *each; each++)
        if (unit_is_chosen(*each))
            add_file(test_file_read(*each));
    PMIx_Argv_free(paths);
}
