/* Texts, numbers and comments as C. */
#include "conformance/reproduce/c_text.h"

#include <ctype.h>
#include <pmixsim/second.h>

enum { MAX_COMMENT_BYTES = 400 };

/* In a format, a % is doubled. A ? after another is escaped, lest the two begin a trigraph. */
static void add_escaped(bytes_t *out, const char *bytes, size_t size, bool in_format)
{
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte == '"' || byte == '\\' || (byte == '?' && i && bytes[i - 1] == '?'))
            bytes_print(out, "\\%c", byte);
        else if (byte == '\n')
            bytes_print(out, "\\n");
        else if (byte == '%' && in_format)
            bytes_print(out, "%%%%");
        else if (byte < ' ' || byte > '~')
            bytes_print(out, "\\%03o", byte);
        else
            bytes_add(out, &byte, 1);
    }
}

const char *c_literal(reproducer_t *reproducer, const char *bytes, size_t size)
{
    bytes_t out = {0};
    bytes_print(&out, "\"");
    add_escaped(&out, bytes, size, false);
    bytes_print(&out, "\"");
    return reproducer_keep(reproducer, bytes_take(&out));
}

/* The variables that every process has. */
static const struct {
    const char *name, *conversion, *expression;
    bool needs_host;
} variables[] = {
    {"rank", "%u", "processes[me].rank", false},
    {"next", "%u", "neighbour(1)", false},
    {"prev", "%u", "neighbour(-1)", false},
    {"size", "%u", "processes[me].job_size", false},
    {"uid", "%u", "geteuid()", false},
    {"gid", "%u", "getegid()", false},
    {"namespace", "%s", "nspace(processes[me].nspace)", false},
    {"node", "%s", "processes[me].node", true},
};

/* Sets `*conversion` to what prints the expression. */
static const char *c_variable(reproducer_t *reproducer, const char *name, const char **conversion)
{
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (strcmp(variables[i].name, name) != 0)
            continue;
        if (variables[i].needs_host)
            reproducer_want_host(reproducer);
        *conversion = variables[i].conversion;
        return variables[i].expression;
    }
    if (strcmp(name, "i") == 0) {
        if (!reproducer->repeats)
            reproducer_refuse(reproducer, "it uses ${i} outside the steps of a repeat");
        *conversion = "%u";
        return "i";
    }
    *conversion = "%s";
    return reproducer_format(reproducer, "saved(%s)", c_literal(reproducer, name, strlen(name)));
}

/* A call of `text` that is being put together. */
typedef struct {
    bytes_t format, arguments;
} formatted_t;

/* Leaves it empty. */
static const char *take_formatted(reproducer_t *reproducer, formatted_t *call)
{
    const char *format = reproducer_keep(reproducer, bytes_take(&call->format)),
               *arguments = reproducer_keep(reproducer, bytes_take(&call->arguments));
    if (strcmp(format, "%s") == 0 && strchr(arguments, '('))
        return arguments + strlen(", ");
    return *format ? reproducer_format(reproducer, "text(\"%s\"%s)", format, arguments) : "\"\"";
}

const char *c_string(reproducer_t *reproducer, const char *text)
{
    static const char pad[] = "pad ";
    if (!text)
        return "NULL";
    formatted_t call = {0};
    const char *rest = text;
    for (const char *start, *end; (start = strstr(rest, "${")) && (end = strchr(start, '}'));
         rest = end + 1) {
        const char *name = reproducer_format(reproducer, "%.*s", (int)(end - start - 2), start + 2);
        const char *conversion = "%s", *expression;
        add_escaped(&call.format, rest, (size_t)(start - rest), true);
        if (strncmp(name, pad, strlen(pad)) == 0)
            expression =
                reproducer_format(reproducer, "pad(%s, %lu)", take_formatted(reproducer, &call),
                                  strtoul(name + strlen(pad), NULL, 10));
        else
            expression = c_variable(reproducer, name, &conversion);
        bytes_print(&call.format, "%s", conversion);
        bytes_print(&call.arguments, ", %s", expression);
    }
    if (rest == text)
        return c_literal(reproducer, text, strlen(text));
    add_escaped(&call.format, rest, strlen(rest), true);
    return take_formatted(reproducer, &call);
}

const char *c_number(reproducer_t *reproducer, const char *text)
{
    const char *conversion, *end = strchr(text, '}');
    if (strncmp(text, "${", 2) == 0 && end && !end[1]) {
        const char *expression = c_variable(
            reproducer, reproducer_format(reproducer, "%.*s", (int)(end - text - 2), text + 2),
            &conversion);
        if (strcmp(conversion, "%u") == 0)
            return expression;
    }
    return reproducer_format(reproducer, "number(%s)", c_string(reproducer, text));
}

const char *c_key(reproducer_t *reproducer, const char *key)
{
    const attribute_t *attribute = key ? attribute_with_key(key) : NULL;
    /* In C, PMIX_PROC_INFO is a data type. */
    if (!attribute || constant_named(&pmix_data_type_t_names, attribute->name))
        return c_string(reproducer, key);
    return attribute->name;
}

const char *c_nspace(reproducer_t *reproducer, const char *nspace)
{
    return nspace ? reproducer_format(reproducer, "nspace(%s)", c_string(reproducer, nspace))
                  : "NULL";
}

/* Compilers warn of the characters that change the direction of text. */
static size_t direction_mark_length(const char *text)
{
    static const char *const marks[] = {"\u202a", "\u202b", "\u202c", "\u202d", "\u202e",
                                        "\u2066", "\u2067", "\u2068", "\u2069"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (strncmp(text, marks[i], strlen(marks[i])) == 0)
            return strlen(marks[i]);
    return 0;
}

const char *c_comment_text(reproducer_t *reproducer, const char *text)
{
    bytes_t out = {0};
    for (const char *at = text; *at; at++) {
        size_t mark = direction_mark_length(at);
        at += mark ? mark - 1 : 0;
        bytes_add(&out, mark || iscntrl((unsigned char)*at) ? " " : at, 1);
        if ((*at == '*' && at[1] == '/') || (*at == '/' && at[1] == '*') ||
            (*at == '?' && at[1] == '?'))
            bytes_add(&out, "\\", 1);
    }
    return reproducer_keep(reproducer, bytes_take(&out));
}

const char *c_comment(reproducer_t *reproducer, const char *text)
{
    const char *safe = c_comment_text(reproducer, text);
    size_t length = strnlen(safe, MAX_COMMENT_BYTES);
    while (safe[length] && length && safe[length] != ' ')
        length--;
    return reproducer_format(reproducer, "/* %.*s%s */", (int)length, safe,
                             safe[length] ? " ..." : "");
}

const char *c_status(reproducer_t *reproducer, pmix_status_t status)
{
    const char *name = constant_name(&pmix_status_t_names, status);
    return name ? name : reproducer_format(reproducer, "%d", status);
}

const char *c_seconds(reproducer_t *reproducer, vtime_t duration)
{
    if (duration == VTIME_FOREVER)
        return "INFINITY";
    return reproducer_format(reproducer, "%.15g", (double)duration / SECOND);
}
