/* `pmixsim list`. */
#include "conformance/cli/commands.h"
#include "conformance/cli/option_rules.h"
#include "conformance/consumers/used_by.h"
#include "conformance/run/results.h"
#include "conformance/run/selection.h"
#include "conformance/suite/schema.h"
#include "conformance/system/output.h"
#include "conformance/teach/lessons.h"

static char *collect_cases(const options_t *options, suite_t *suite, json_t *list)
{
    char *error = suite_select(suite, options->operands + 1);
    selection_narrow(suite, options);
    if (!error && options->used_by)
        error = used_by_narrow(suite, options->used_by);
    if (!error)
        error = selection_check(suite, options);
    for (const case_t *one = suite->cases; !error && one < suite->cases + suite->count; one++) {
        json_t *ids = json_array();
        for (size_t i = 0; i < one->requirement_count; i++)
            json_array_append_new(ids, json_text(one->requirements[i]->id));
        json_array_append_new(list,
                              json_pack("{s:o, s:o, s:o, s:o}", "id", json_text(one->scenario->id),
                                        "title", json_text(one->scenario->title), "requirements",
                                        ids, "file", json_text(one->path)));
    }
    return error;
}

static bool any_matches(char *const *patterns, const char *id)
{
    while (patterns && *patterns && !id_matches(*patterns, id))
        patterns++;
    return patterns && *patterns;
}

static char *check_patterns(const catalogue_t *catalogue, char *const *patterns)
{
    for (; patterns && *patterns; patterns++) {
        const requirement_t *requirement;
        bool matches = false;
        MAP_EACH (&catalogue->by_id, requirement)
            matches |= id_matches(*patterns, requirement->id);
        if (!matches)
            return mem_format("pmixsim: no requirements match \"%s\"", *patterns);
    }
    return NULL;
}

static char *collect_requirements(const options_t *options, suite_t *suite, json_t *list)
{
    char *error = suite_select(suite, (char *[]){NULL});
    const requirement_t *requirement;
    if (error || (error = suite_load_catalogue(suite)) ||
        (error = check_patterns(suite->catalogue, options->operands + 1)) ||
        (error = check_patterns(suite->catalogue, options->excluded)) ||
        (options->used_by && (error = used_by_narrow(suite, options->used_by))))
        return error;
    MAP_EACH (&suite->catalogue->by_id, requirement) {
        if ((options->operands[1] && !any_matches(options->operands + 1, requirement->id)) ||
            any_matches(options->excluded, requirement->id) ||
            (options->has_binds && requirement->binds != options->binds))
            continue;
        json_t *cases = json_array();
        for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++)
            for (size_t i = 0; i < one->requirement_count; i++)
                if (one->requirements[i] == requirement)
                    json_array_append_new(cases, json_text(one->scenario->id));
        json_t *entry = requirement_json(requirement);
        json_object_set_new(entry, "cases", cases);
        if (!options->used_by || json_array_size(cases))
            json_array_append(list, entry);
        json_decref(entry);
    }
    return NULL;
}

static char *collect_lessons(const options_t *options, suite_t *suite, json_t *list)
{
    char *error = option_rules_check_only(options, "the list of lessons", NULL);
    if (!error && !options->operands[1])
        error = lessons_select("all", list);
    for (char **word = options->operands + 1; *word && !error; word++)
        error = lessons_select(*word, list);
    return error;
}

static void print_lessons(const json_t *list, FILE *out)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *lesson = json_array_get(list, i);
        fprintf(out, "%2d  %-18s %s\n", (int)json_integer_value(json_object_get(lesson, "number")),
                json_field(lesson, "name"), json_field(lesson, "title"));
    }
}

static void print_cases(const json_t *list, FILE *out)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        fprintf(out, "%-52s %s\n", json_field(json_array_get(list, i), "id"),
                json_field(json_array_get(list, i), "title"));
}

static void print_requirements(const json_t *list, FILE *out)
{
    size_t uncovered = 0, musts = 0, covered_musts = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        size_t cases = json_array_size(json_object_get(entry, "cases"));
        bool diagnosed = strcmp(json_field(entry, "binds"), binds_names[BINDS_CALLER]) == 0;
        bool must = !diagnosed && strcmp(json_field(entry, "level"), level_names[LEVEL_MUST]) == 0;
        const char *none = diagnosed ? "diagnosed" : "uncovered";
        char *count =
            cases ? mem_format("%zu case%s", cases, cases == 1 ? "" : "s") : mem_strdup(none);
        fprintf(out, "%-40s %-6s %-7s %-10s %s\n", json_field(entry, "id"),
                json_field(entry, "level"), json_field(entry, "binds"), count,
                json_field(entry, "statement"));
        free(count);
        uncovered += !cases && !diagnosed;
        musts += must;
        covered_musts += must && cases;
    }
    fprintf(out, "%zu requirements, %zu without a case; %zu of %zu musts have one\n",
            json_array_size(list), uncovered, covered_musts, musts);
}

static const struct {
    const char *name;
    char *(*collect)(const options_t *options, suite_t *suite, json_t *list);
    void (*print)(const json_t *list, FILE *out);
} topics[] = {{"cases", collect_cases, print_cases},
              {"requirements", collect_requirements, print_requirements},
              {"lessons", collect_lessons, print_lessons}};

static int list_schema(const options_t *options)
{
    if (options->operands[1])
        return refuse_command(mem_strdup("pmixsim: list schema takes no pattern"));
    if (options_given(options, "format") && strcmp(options->format, "json") != 0)
        return refuse_command(mem_strdup("pmixsim: the schema comes as json"));
    output_file_t output;
    char *error = option_rules_check_only(options, "the schema", NULL);
    if (error || (error = output_open(&output, options->output)))
        return refuse_command(error);
    json_t *schema = scenario_schema();
    json_dumpf(schema, output.file, JSON_INDENT(1));
    fputc('\n', output.file);
    json_decref(schema);
    return (error = output_close(&output)) ? refuse_command(error) : EXIT_PASSED;
}

int command_list(const options_t *options)
{
    if (options->operands[0] && strcmp(options->operands[0], "schema") == 0)
        return list_schema(options);
    size_t topic = 0;
    while (topic < COUNT_OF(topics) &&
           !(options->operands[0] && strcmp(topics[topic].name, options->operands[0]) == 0))
        topic++;
    if (topic == COUNT_OF(topics))
        return refuse_command(mem_strdup(
            "pmixsim: list what? It can be lessons, cases or requirements, or the schema"));
    bool as_json = strcmp(options->format, "json") == 0;
    if (!as_json && strcmp(options->format, "text") != 0)
        return refuse_command(mem_strdup("pmixsim: a list comes as text or json"));
    suite_t suite = {0};
    output_file_t output = {0};
    json_t *list = json_array();
    char *error = topics[topic].collect(options, &suite, list);
    if (!error && !json_array_size(list))
        error = mem_format("pmixsim: no %s match", topics[topic].name);
    if (!error && !(error = output_open(&output, options->output))) {
        if (as_json && json_dumpf(list, output.file, JSON_INDENT(2)) == 0)
            fputc('\n', output.file);
        else if (!as_json)
            topics[topic].print(list, output.file);
        error = output_close(&output);
    }
    json_decref(list);
    suite_release(&suite);
    return error ? refuse_command(error) : EXIT_PASSED;
}
