#include "conformance/consumers/uses.h"

#include "reports/format/document.h"
#include "reports/format/embed.h"
#include "sim/scenario/yaml/inputs.h"

#include <ctype.h>
#include <errno.h>
#include <pmixsim/mem.h>

#define FUNCTION_PREFIX "PMIx_"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

EMBED(open_mpi_trace, "conformance/consumers/openmpi.jsonl");

int blocking_length(const char *function)
{
    size_t length = strlen(function), suffix = strlen("_nb");
    return (int)(length > suffix && strcmp(function + length - suffix, "_nb") == 0 ? length - suffix
                                                                                   : length);
}

static char *attribute_entry(const char *function, const attribute_t *attribute)
{
    return mem_format("%.*s %s", blocking_length(function), function, attribute->key);
}

static void add_call(uses_t *uses, const char *function, const char *attributes)
{
    char **names = PMIx_Argv_split(attributes, ' ');
    map_put(&uses->functions, TEXT_KEY(function), uses);
    for (char **name = names; name && *name; name++) {
        const attribute_t *attribute = attribute_named(*name);
        char *entry = attribute ? attribute_entry(function, attribute) : NULL;
        if (entry)
            map_put(&uses->attributes, TEXT_KEY(entry), uses);
        free(entry);
    }
    PMIx_Argv_free(names);
}

static void add_imports(uses_t *uses, const char *functions)
{
    char **names = PMIx_Argv_split(functions, ' ');
    for (char **name = names; name && *name; name++)
        map_put(&uses->functions, TEXT_KEY(*name), uses);
    PMIx_Argv_free(names);
}

/* Returns NULL, or what is wrong with the line. */
static char *take_line(uses_t *uses, const char *line, size_t size, bool *has_call)
{
    while (size && isspace((unsigned char)line[size - 1]))
        size--;
    /* Most events are of no interest, and a trace may have millions. */
    if (!size || (line[0] == '{' && line[size - 1] == '}' && !strstr(line, FUNCTION_PREFIX)))
        return NULL;
    json_error_t error;
    json_t *event = json_loadb(line, size, 0, &error);
    if (!json_is_object(event)) {
        char *problem = mem_strdup(event ? "it is not an object" : error.text);
        json_decref(event);
        return problem;
    }
    const char *kind = json_field(event, "event");
    /* Only a program's calls have their attributes. */
    if (strcmp(kind, "call") == 0 && json_object_get(event, "attributes")) {
        add_call(uses, json_field(event, "text"), json_field(event, "attributes"));
        *has_call = true;
    } else if (strcmp(kind, "imports") == 0) {
        add_imports(uses, json_field(event, "functions"));
    }
    json_decref(event);
    return NULL;
}

char *uses_read(uses_t *uses, FILE *trace, const char *name)
{
    char *line = NULL, *problem = NULL, *error = NULL;
    size_t capacity = 0, number = 0;
    bool has_call = false;
    for (ssize_t size; !problem && (size = getline(&line, &capacity, trace)) > 0; number++) {
        size_t mark = strspn(line, BYTE_ORDER_MARK);
        problem = take_line(uses, line + mark, (size_t)size - mark, &has_call);
    }
    if (problem)
        error = mem_format("%s:%zu: this is no event of a trace, which has one JSON object on "
                           "each line, in UTF-8: %s",
                           name, number, problem);
    else if (ferror(trace))
        error = mem_format("%s: cannot read it: %s", name, strerror(errno));
    else if (!has_call)
        error = mem_format("%s: it has no program's PMIx calls; make it on the simulator, with "
                           "`pmixsim run --trace FILE -- PROGRAM`",
                           name);
    free(problem);
    free(line);
    return error;
}

char *uses_load(uses_t *uses, const char *source)
{
    bool built_in = strcasecmp(source, "openmpi") == 0;
    FILE *trace = built_in ? fmemopen((char *)open_mpi_trace, strlen(open_mpi_trace), "r")
                           : fopen(source, "re");
    if (!trace)
        return mem_format("%s: cannot read it: %s; the one built-in trace is \"openmpi\"", source,
                          strerror(errno));
    inputs_note(built_in ? NULL : source);
    char *error = uses_read(uses, trace, source);
    fclose(trace);
    return error;
}

bool uses_function(const uses_t *uses, const char *function)
{
    return map_get(&uses->functions, TEXT_KEY(function));
}

bool uses_either_form(const uses_t *uses, const char *function)
{
    int length = blocking_length(function);
    char *non_blocking = mem_format("%.*s_nb", length, function);
    bool used =
        uses_function(uses, non_blocking) || map_get(&uses->functions, function, (size_t)length);
    free(non_blocking);
    return used;
}

bool uses_attribute(const uses_t *uses, const char *function, const attribute_t *attribute)
{
    char *entry = attribute_entry(function, attribute);
    bool used = map_get(&uses->attributes, TEXT_KEY(entry));
    free(entry);
    return used;
}

void uses_release(uses_t *uses)
{
    map_clear(&uses->functions, NULL);
    map_clear(&uses->attributes, NULL);
}
