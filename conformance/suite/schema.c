#include "conformance/suite/schema.h"

#include "conformance/script/validation/vocabulary.h"
#include "sim/scenario/scenario.h"

#include <ctype.h>

/* What a row will fill in, and YAML's merge key, for editors that do not resolve it. */
#define VARIABLE "\\$\\{"
#define MERGE "^<<$"

/* An editor offers a word as it is. The loader takes any letter case, which needs a pattern. */
static void add_spellings(bytes_t *pattern, const char *word)
{
    bytes_join(pattern, "|", "");
    for (; *word; word++)
        if (isalpha((unsigned char)*word))
            bytes_print(pattern, "[%c%c]", tolower(*word), toupper(*word));
        else
            bytes_add(pattern, word, 1);
}

static json_t *words_schema(const char *const *words)
{
    json_t *offered = json_array();
    bytes_t pattern = {0};
    for (; *words; words++) {
        json_array_append_new(offered, json_string(*words));
        add_spellings(&pattern, *words);
    }
    json_t *schema = json_pack("{s:[{s:o}, {s:s++}]}", "anyOf", "enum", offered, "pattern", "^(",
                               pattern.data, ")?$|" VARIABLE);
    free(pattern.data);
    return schema;
}

/* Of a map that has these properties and no others. It says nothing of what is not a map. */
static json_t *closed(json_t *properties, const char *prefix)
{
    bytes_t names = {0};
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at))
        add_spellings(&names, json_object_iter_key(at));
    char *pattern = mem_format("^%s(%s)$|" VARIABLE "|" MERGE, prefix, names.data);
    json_t *schema = json_pack("{s:o, s:{s:{}}, s:b}", "properties", properties,
                               "patternProperties", pattern, "additionalProperties", false);
    free(pattern);
    free(names.data);
    return schema;
}

static json_t *reference(const char *name)
{
    return json_pack("{s:s+}", "$ref", "#/definitions/", name);
}

static json_t *field_schema(const yfield_t *field);

static json_t *map_schema(const yfield_t *fields)
{
    json_t *properties = json_object();
    for (; fields->name; fields++)
        json_object_set_new(properties, fields->name, field_schema(fields));
    return closed(properties, "");
}

/* Of one item, or a list of them. */
static json_t *value_schema(const yfield_t *field)
{
    if (field->steps)
        return reference("steps");
    if (!field->fields && !field->choices)
        return json_object();
    json_t *item = field->fields ? map_schema(field->fields) : words_schema(field->choices);
    json_t *either = json_copy(item);
    json_object_set_new(either, "items", item);
    return either;
}

static json_t *field_schema(const yfield_t *field)
{
    if (!field->named)
        return value_schema(field);
    if (!field->names)
        return json_pack("{s:o}", "additionalProperties", value_schema(field));
    json_t *properties = json_object();
    for (size_t n = 0; field->names(NULL, n); n++)
        json_object_set_new(properties, field->names(NULL, n), value_schema(field));
    return closed(properties, "");
}

static json_t *step_schema(void)
{
    json_t *properties = json_object();
    for (size_t n = 0; step_field(n); n++)
        json_object_set_new(properties, step_field(n)->name, field_schema(step_field(n)));
    const verb_spec_t *verb;
    for (size_t n = 0; (verb = script_vocabulary.nth(n)); n++) {
        yfield_t fields[MAX_PARAMETERS + 2];
        verb_fields(verb, fields);
        json_object_set_new(properties, verb->name, map_schema(fields));
    }
    return closed(properties, "([pP][mM][iI][xX]_)?");
}

json_t *scenario_schema(void)
{
    yfield_t fields[MAX_FIELDS];
    top_level_fields(fields);
    json_t *schema =
        json_pack("{s:s, s:s, s:[s, s]}", "$schema", "http://json-schema.org/draft-07/schema#",
                  "title", "pmixsim scenario", "type", "object", "null");
    json_object_update_new(schema, map_schema(fields));
    json_object_set_new(schema, "definitions",
                        json_pack("{s:o, s:{s:[o], s:o}}", "step", step_schema(), "steps", "allOf",
                                  reference("step"), "items", reference("step")));
    return schema;
}
