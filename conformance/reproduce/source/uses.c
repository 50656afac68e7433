#include "conformance/reproduce/source/uses.h"

#include <ctype.h>
#include <pmixsim/map.h>
#include <pmixsim/mem.h>

static bool is_own_name(const c_definition_t *definition, c_token_t token)
{
    for (size_t i = 0; i < definition->name_count; i++)
        if (definition->names[i].start == token.start)
            return true;
    return false;
}

/* The project's types are keywords, or have a tag, or are atomic, or end in _t. */
static bool is_type(c_token_t token)
{
    return token.kind == C_NAME &&
           (c_token_among(token, " void bool char short int long unsigned float double ") ||
            strncmp(token.start, "atomic_", strlen("atomic_")) == 0 ||
            memchr(token.start, ' ', (size_t)(token.end - token.start)) ||
            (token.end - token.start > 2 && strncmp(token.end - 2, "_t", 2) == 0));
}

/* The comma before a declaration's next declarator, or else whatever ends the declaration. */
static c_token_t end_of_declarator(c_token_t token)
{
    while (token.kind != C_END && !c_token_among(token, " , ; ) } "))
        token = c_token_after(c_token_closing(token));
    return token;
}

static void add_declared(map_t *locals, const c_definition_t *definition, c_token_t token)
{
    do {
        token = c_token_after(token);
        if (c_token_is(token, "(") && c_token_is(c_token_after(token), "*"))
            token = c_token_after(token);
        while (c_token_among(token, " * const "))
            token = c_token_after(token);
        if (token.kind != C_NAME || is_type(token) || is_own_name(definition, token) ||
            !c_token_among(c_token_after(token), " = , ; ) [ "))
            return;
        if (islower((unsigned char)*token.start))
            map_put(locals, C_TOKEN_KEY(token), locals);
        token = end_of_declarator(token);
    } while (c_token_is(token, ","));
}

static bool takes_arguments(const c_definition_t *macro)
{
    return macro->kind == C_MACRO && macro->name_count == 1 && *macro->names->end == '(';
}

static c_token_t next_name(c_token_t token)
{
    return c_name_with_tag(c_token_after(token));
}

c_use_t *c_uses_in(const carried_t *carried, const c_definition_t *definition, size_t *count)
{
    c_use_t *uses = NULL;
    map_t locals = {0};
    bool is_member = false;
    const char *before_member = NULL; /* the comma after the type, in a macro that takes both */
    *count = 0;
    if (takes_arguments(definition)) {
        c_token_t open = c_token_after(definition->names[0]);
        for (c_token_t each = open; each.start < c_token_closing(open).start;
             each = c_token_after(each))
            map_put(&locals, C_TOKEN_KEY(each), &locals);
    }
    for (c_token_t token = c_name_with_tag(c_token_at(definition->start));
         token.start < definition->end; token = next_name(token)) {
        if (is_type(token))
            add_declared(&locals, definition, token);
        const c_definition_t *found = NULL;
        if (is_own_name(definition, token))
            found = definition;
        else if (token.kind == C_NAME && !is_member && !map_get(&locals, C_TOKEN_KEY(token)))
            found = carried_find(carried, definition->file, token);
        if (found && (!takes_arguments(found) || c_token_is(c_token_after(token), "(")))
            *PUSH(uses, *count) = (c_use_t){token, found};
        if (c_token_among(token, " offsetof FIELD ARRAY_FIELD "))
            before_member = next_name(next_name(c_token_after(token))).start;
        is_member = c_token_among(token, " . -> ") || token.start == before_member;
    }
    map_clear(&locals, NULL);
    return uses;
}
