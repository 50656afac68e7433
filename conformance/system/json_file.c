#include "conformance/system/json_file.h"

#include "sim/scenario/yaml/loader.h"

#include <errno.h>

enum { MAX_JSON_BYTES = 256 << 20 };

static const char *const type_names[] = {
    [JSON_OBJECT] = "an object",       [JSON_ARRAY] = "a list",  [JSON_STRING] = "text",
    [JSON_INTEGER] = "a whole number", [JSON_REAL] = "a number", [JSON_TRUE] = "true or false"};

static bool has_type(const json_t *value, json_type type)
{
    return json_typeof(value) == type || (type == JSON_TRUE && json_is_false(value)) ||
           (type == JSON_REAL && json_is_integer(value));
}

char *json_check_members(const json_t *object, const member_spec_t *field)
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

char *json_check_items(const json_t *object, const char *name, json_type type)
{
    const json_t *list = json_object_get(object, name);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!has_type(json_array_get(list, i), type))
            return mem_format("each item of \"%s\" must be %s", name, type_names[type]);
    return NULL;
}

char *problem_within(char *place, char *problem)
{
    char *whole = mem_format("%s: %s", place, problem);
    free(place);
    free(problem);
    return whole;
}

json_t *json_file_read(const char *path, char *(*check)(const json_t *root), char **error)
{
    static const char mark[] = "\xEF\xBB\xBF"; /* of byte order */
    size_t size;
    char *text = file_contents(path, MAX_JSON_BYTES, &size);
    if (!text) {
        *error = mem_format("%s: cannot read it: %s", path,
                            errno == EFBIG ? "it is larger than 256 MiB" : strerror(errno));
        return NULL;
    }
    size_t skipped = strncmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    json_error_t syntax;
    json_t *root = json_loadb(text + skipped, size - skipped, JSON_REJECT_DUPLICATES, &syntax);
    free(text);
    if (!root)
        *error = mem_format("%s:%d:%d: malformed JSON: %s", path, syntax.line, syntax.column,
                            syntax.text);
    else if ((*error = check(root)))
        *error = problem_within(mem_strdup(path), *error);
    if (!*error)
        return root;
    json_decref(root);
    return NULL;
}
