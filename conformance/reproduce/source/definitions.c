#include "conformance/reproduce/source/definitions.h"

#include <pmixsim/mem.h>

bool c_file_is_header(const c_file_t *file)
{
    const char *dot = strrchr(file->path, '.');
    return dot && strcmp(dot, ".h") == 0;
}

c_token_t c_name_with_tag(c_token_t token)
{
    if (c_token_among(token, " struct union enum ") && c_token_after(token).kind == C_NAME)
        token.end = c_token_after(token).end;
    return token;
}

static void add_name(c_definition_t *definition, c_token_t name)
{
    *PUSH(definition->names, definition->name_count) = name;
}

static void add_enumerators(c_definition_t *definition, c_token_t brace)
{
    bool is_first = true;
    for (c_token_t token = c_token_after(brace); token.kind != C_END && !c_token_is(token, "}");
         token = c_token_after(c_token_closing(token))) {
        if (is_first)
            add_name(definition, token);
        is_first = c_token_is(token, ",");
    }
}

/* Reads `struct tag {...}` and the like, and returns its last token. */
static c_token_t read_specifier(c_definition_t *definition, c_token_t word)
{
    c_token_t tag = c_name_with_tag(word), brace = c_token_after(tag);
    if (!c_token_is(brace, "{"))
        return tag;
    if (tag.end != word.end)
        add_name(definition, tag);
    if (c_token_is(word, "enum"))
        add_enumerators(definition, brace);
    if (!definition->body)
        definition->body = brace.start;
    return c_token_closing(brace);
}

/* Returns the last token of the initialiser that follows. */
static c_token_t skip_initialiser(c_token_t token)
{
    for (c_token_t next = c_token_after(token); next.kind != C_END && !c_token_among(next, " , ; ");
         next = c_token_after(token))
        token = c_token_closing(next);
    return token;
}

/* Adds the name that the token declares, if any. Returns whether that is a function's. */
static bool read_declarator(c_definition_t *definition, c_token_t token)
{
    c_token_t next = c_token_after(token), inner = c_token_after(next);
    if (c_token_is(token, "(") && c_token_is(next, "*"))
        add_name(definition, inner);
    if (token.kind != C_NAME ||
        c_token_among(token, " __attribute__ _Atomic _Static_assert PRINTF_LIKE "))
        return false;
    bool is_function = c_token_is(next, "(") && !c_token_is(inner, "*");
    if (is_function || c_token_among(next, " = , ; [ "))
        add_name(definition, token);
    return is_function;
}

static void read_statement(c_definition_t *definition, c_token_t first)
{
    bool is_function = false, is_object = false;
    c_token_t token = first;
    for (; token.kind != C_END && !c_token_among(token, " ; { "); token = c_token_after(token)) {
        definition->is_static |= c_token_is(token, "static");
        if (c_token_among(token, " struct union enum ")) {
            token = read_specifier(definition, token);
        } else if (c_token_is(token, "=")) {
            definition->body = token.start;
            token = skip_initialiser(token);
        } else {
            size_t before = definition->name_count;
            is_function |= read_declarator(definition, token);
            is_object |= definition->name_count > before;
            token = c_token_closing(token);
        }
    }
    definition->end = c_token_closing(token).end;
    definition->kind = C_OBJECT;
    if (c_token_is(token, "{"))
        definition->body = token.start;
    /* What starts with an attribute is a weak declaration, which must be copied as a type is. */
    else if (c_token_among(first, " typedef __attribute__ ") || !is_object)
        definition->kind = C_TYPE;
    else if (is_function || c_token_is(first, "extern"))
        definition->kind = C_DECLARATION;
}

static const char *end_of_directive(const char *text)
{
    const char *end = strchrnul(text, '\n');
    while (*end && end[-1] == '\\')
        end = strchrnul(end + 1, '\n');
    return end;
}

static c_definition_t read_definition(const char *text);

/* Takes everything up to the #endif as one definition. */
static void read_conditional(c_definition_t *whole)
{
    for (bool is_last = false; !is_last && c_token_at(whole->end).kind != C_END;) {
        c_definition_t part = read_definition(whole->end);
        is_last = strncmp(part.start, "#endif", strlen("#endif")) == 0;
        for (size_t i = 0; part.kind >= C_MACRO && i < part.name_count; i++)
            add_name(whole, part.names[i]);
        if (part.kind > whole->kind)
            whole->kind = part.kind;
        whole->end = part.end;
        free(part.names);
    }
}

static void read_directive(c_definition_t *definition, c_token_t hash)
{
    c_token_t word = c_token_after(hash), name = c_token_after(word);
    definition->kind = C_MACRO;
    definition->end = end_of_directive(hash.start);
    if (c_token_is(word, "include")) {
        definition->kind = C_INCLUDE;
        name.end = name.start + strcspn(name.start, " \n");
    }
    if (c_token_among(word, " include define "))
        add_name(definition, name);
    else if (c_token_among(word, " if ifdef ifndef "))
        read_conditional(definition);
}

static const char *past_comment(const char *open)
{
    const char *close = strstr(open + strlen("/*"), "*/");
    return close ? close + strlen("*/") : strchr(open, '\0');
}

/* The start of the comment that ends on the line above `start`, or else `start`. */
static const char *comment_above(const char *text, const char *start)
{
    const char *comment = start;
    for (const char *open = strstr(text, "/*"); open && open < start; open = strstr(text, "/*")) {
        text = past_comment(open);
        if (text + 1 == start)
            comment = open;
    }
    return comment;
}

static c_definition_t read_definition(const char *text)
{
    c_token_t first = c_token_at(text);
    c_definition_t definition = {.comment = comment_above(text, first.start), .start = first.start};
    if (c_token_is(first, "#"))
        read_directive(&definition, first);
    else
        read_statement(&definition, first);
    const char *rest = definition.end + strspn(definition.end, " ");
    if (strncmp(rest, "/*", 2) == 0)
        definition.end = past_comment(rest);
    return definition;
}

c_file_t *c_file_read(const char *path, const char *text)
{
    c_file_t *file = NEW(c_file_t);
    file->path = path;
    /* The two lines of a header's guard. */
    for (int line = 0; c_file_is_header(file) && line < 2; line++)
        text = end_of_directive(c_token_at(text).start);
    while (c_token_at(text).kind != C_END) {
        c_definition_t *definition = PUSH(file->definitions, file->count);
        *definition = read_definition(text);
        definition->file = file;
        text = definition->end;
    }
    return file;
}

void c_file_free(void *file)
{
    c_file_t *self = file;
    for (size_t i = 0; i < self->count; i++)
        free(self->definitions[i].names);
    free(self->definitions);
    free(self);
}
