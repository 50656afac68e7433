#include "conformance/cli/result_file.h"

#include "conformance/cli/results.h"
#include "reports/report.h"

#include <errno.h>

/* Each check returns NULL, or what is wrong. */

typedef struct {
    const char *name;
    json_type type; /* JSON_TRUE is either truth value, and JSON_REAL any number */
    bool optional;
} shape_t;

static const shape_t document_fields[] = {
    {"target", JSON_OBJECT, false},      {"profile", JSON_STRING, false},
    {"seed", JSON_INTEGER, false},       {"cases", JSON_ARRAY, false},
    {"requirements", JSON_OBJECT, true}, {0}};
static const shape_t target_fields[] = {{"kind", JSON_STRING, false},
                                        {"name", JSON_STRING, false},
                                        {"version", JSON_STRING, false},
                                        {"judged", JSON_ARRAY, true},
                                        {0}};
static const shape_t requirement_fields[] = {{"level", JSON_STRING, false},
                                             {"binds", JSON_STRING, false},
                                             {"source", JSON_STRING, false},
                                             {"statement", JSON_STRING, false},
                                             {0}};
static const shape_t case_fields[] = {
    {"id", JSON_STRING, false},          {"verdict", JSON_STRING, false},
    {"requirements", JSON_ARRAY, false}, {"title", JSON_STRING, true},
    {"message", JSON_STRING, true},      {"replay", JSON_STRING, true},
    {"findings", JSON_ARRAY, true},      {"flaky", JSON_OBJECT, true},
    {"seconds", JSON_REAL, true},        {"expected", JSON_TRUE, true},
    {"known", JSON_STRING, true},        {0}};

static const char *const type_names[] = {
    [JSON_OBJECT] = "an object",       [JSON_ARRAY] = "a list",  [JSON_STRING] = "text",
    [JSON_INTEGER] = "a whole number", [JSON_REAL] = "a number", [JSON_TRUE] = "true or false"};

static bool has_type(const json_t *value, json_type type)
{
    return json_typeof(value) == type || (type == JSON_TRUE && json_is_false(value)) ||
           (type == JSON_REAL && json_is_integer(value));
}

static char *check_fields(const json_t *object, const shape_t *field)
{
    for (; field->name; field++) {
        const json_t *value = json_object_get(object, field->name);
        if (!value && !field->optional)
            return mem_format("\"%s\" is missing", field->name);
        if (value && !has_type(value, field->type))
            return mem_format("\"%s\" must be %s", field->name, type_names[field->type]);
    }
    return NULL;
}

static char *check_items(const json_t *object, const char *name, json_type type)
{
    const json_t *list = json_object_get(object, name);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!has_type(json_array_get(list, i), type))
            return mem_format("each item of \"%s\" must be %s", name, type_names[type]);
    return NULL;
}

static char *check_verdict(const char *name)
{
    for (verdict_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (strcmp(name, verdict_names[verdict]) == 0)
            return NULL;
    return unknown_name("verdict", name, nth_string, verdict_names);
}

static char *check_case(const json_t *one)
{
    const char *name;
    json_t *count;
    char *problem;
    if ((problem = check_fields(one, case_fields)) ||
        (problem = check_items(one, "requirements", JSON_STRING)) ||
        (problem = check_items(one, "findings", JSON_OBJECT)))
        return problem;
    json_object_foreach (json_object_get(one, "flaky"), name, count) {
        if (json_integer_value(count) < 1)
            return mem_strdup("\"flaky\" must count verdicts");
        if ((problem = check_verdict(name)))
            return problem;
    }
    return check_verdict(json_field(one, "verdict"));
}

/* Takes over both texts. */
static char *within(char *place, char *problem)
{
    char *whole = mem_format("%s: %s", place, problem);
    free(place);
    free(problem);
    return whole;
}

static char *check_document(const json_t *results)
{
    const json_t *schema = json_object_get(results, "schema"),
                 *cases = json_object_get(results, "cases"),
                 *target = json_object_get(results, "target");
    const char *id;
    json_t *requirement;
    char *problem;
    if (!json_is_integer(schema))
        return mem_strdup("it is not the result of one run: it has no \"schema\" number");
    if (json_integer_value(schema) != RESULT_SCHEMA)
        return mem_format("it has schema %lld, and this program reads schema %d",
                          json_integer_value(schema), RESULT_SCHEMA);
    if ((problem = check_fields(results, document_fields)))
        return problem;
    if ((problem = check_fields(target, target_fields)) ||
        (problem = check_items(target, "judged", JSON_STRING)))
        return within(mem_strdup("target"), problem);
    json_object_foreach (json_object_get(results, "requirements"), id, requirement) {
        if ((problem = check_fields(requirement, requirement_fields)))
            return within(mem_format("requirement %.80s", id), problem);
    }
    for (size_t i = 0; i < json_array_size(cases); i++)
        if ((problem = check_case(json_array_get(cases, i))))
            return within(mem_format("case %zu", i + 1), problem);
    return NULL;
}

json_t *result_file_read(const char *path, char **error)
{
    json_error_t syntax = {0};
    FILE *file = fopen(path, "re");
    int first = file ? getc(file) : EOF;
    if (first == 0xEF)
        (void)!fscanf(file, "\xBB\xBF"); /* the rest of a byte order mark */
    else if (first != EOF)
        ungetc(first, file);
    json_t *results = file ? json_loadf(file, JSON_REJECT_DUPLICATES, &syntax) : NULL;
    if (!file || ferror(file))
        *error = mem_format("%s: cannot read it: %s", path, strerror(errno));
    else if (!results)
        *error = mem_format("%s:%d:%d: malformed JSON: %s", path, syntax.line, syntax.column,
                            syntax.text);
    else if ((*error = check_document(results)))
        *error = within(mem_strdup(path), *error);
    if (file)
        fclose(file);
    if (!*error)
        return results;
    json_decref(results);
    return NULL;
}
