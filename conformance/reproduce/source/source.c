#include "conformance/reproduce/source/source.h"

#include "conformance/reproduce/source/uses.h"

#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <stdint.h>

typedef enum { UNSEEN, OPEN, WRITTEN } writing_state_t;

/* The order of the file: first what the reader has come for. */
typedef enum {
    THE_TEST, /* `steps`, with the generated functions and C cases that it calls */
    VERBS,
    GENERATED,
    HELPERS,
} source_section_t;

/* A definition that is needed. */
typedef struct {
    const c_definition_t *definition;
    c_use_t *uses;
    size_t use_count;
    writing_state_t state;
    bool is_listed, is_declared;
    const c_definition_t *waiting; /* a struct that is to follow it */
    unsigned suffix;               /* of its names, if another definition has one of them; else 0 */
} needed_t;

typedef struct {
    carried_t *carried;
    map_t needed; /* by the definition's address */
    map_t names;  /* that are taken */
    map_t files;  /* whose includes have been taken */
    map_t includes;
    const c_definition_t **listed; /* all that are to be written */
    size_t count;
    unsigned renamed;
    bytes_t types, declarations, objects; /* of the section */
    bytes_t text;                         /* of those before it */
    bool uses_hwloc;
    source_section_t section; /* that is being written */
    char *why;
} written_source_t;

static bool is_generated(const c_definition_t *definition)
{
    return !definition->file->is_carried;
}

/* Of the generated text, a macro or something static is written only if it is used. */
static bool is_root(const c_definition_t *definition)
{
    return definition->kind > C_MACRO && !definition->is_static;
}

static void take_includes(written_source_t *source, const c_file_t *file)
{
    if (map_put(&source->files, TEXT_KEY(file->path), source))
        return;
    for (size_t i = 0; i < file->count; i++) {
        const c_definition_t *include = &file->definitions[i];
        if (include->kind != C_INCLUDE)
            continue;
        const c_file_t *header = carried_header(source->carried, include);
        c_token_t *name = include->names;
        if (header)
            take_includes(source, header);
        else if (*name->start == '<' && strncmp(name->start, "<pmixsim/", strlen("<pmixsim/")) != 0)
            map_put(&source->includes, C_TOKEN_KEY(*name), name);
    }
}

static needed_t *need(written_source_t *source, const c_definition_t *definition)
{
    uintptr_t key = (uintptr_t)definition;
    needed_t *needed = map_get(&source->needed, &key, sizeof(key));
    if (needed)
        return needed;
    needed = NEW(needed_t);
    map_put(&source->needed, &key, sizeof(key), needed);
    needed->definition = definition;
    needed->uses = c_uses_in(source->carried, definition, &needed->use_count);
    for (size_t i = 0; i < definition->name_count && !needed->suffix; i++)
        if (map_get(&source->names, C_TOKEN_KEY(definition->names[i])))
            needed->suffix = ++source->renamed + 1;
    for (size_t i = 0; i < definition->name_count && !needed->suffix; i++)
        map_put(&source->names, C_TOKEN_KEY(definition->names[i]), needed);
    take_includes(source, definition->file);
    return needed;
}

static void free_needed(void *needed)
{
    free(((needed_t *)needed)->uses);
    free(needed);
}

/* "static ", and what else must come before the text, since its header is left behind. */
static const char *specifiers_of(const written_source_t *source, const c_definition_t *definition)
{
    const char *declared = carried_declaration(source->carried, definition)->start;
    if (definition->kind != C_OBJECT || definition->is_static || *definition->start == '#' ||
        is_generated(definition))
        return "";
    return declared != definition->start && c_token_is(c_token_at(declared), "_Noreturn") &&
                   !c_token_is(c_token_at(definition->start), "_Noreturn")
               ? "static _Noreturn "
               : "static ";
}

/* Writes the definition's text up to `end`. */
static void write_text(written_source_t *source, bytes_t *out, const needed_t *needed,
                       const char *end)
{
    const c_definition_t *definition = needed->definition;
    const char *specifiers = specifiers_of(source, definition);
    const c_use_t *use = needed->uses, *last = use + needed->use_count;
    bytes_print(out, "%s", specifiers);
    for (const char *at = definition->start; at < end; at++) {
        bytes_add(out, at, 1);
        /* The lines of a list of parameters stay aligned. */
        if (*at == '\n' && at[1] == ' ' && definition->body && at < definition->body)
            bytes_print(out, "%*s", (int)strlen(specifiers), "");
        if (use == last || use->name.end != at + 1)
            continue;
        unsigned suffix = need(source, use++->definition)->suffix;
        if (suffix)
            bytes_print(out, "_%u", suffix);
    }
}

static void write_comment(const written_source_t *source, bytes_t *out,
                          const c_definition_t *definition)
{
    if (definition->comment == definition->start)
        definition = carried_declaration(source->carried, definition);
    bytes_print(out, "\n%.*s", (int)(definition->start - definition->comment), definition->comment);
}

static void write_definition(written_source_t *source, needed_t *needed)
{
    const c_definition_t *definition = needed->definition;
    bytes_t *out = definition->kind == C_OBJECT ? &source->objects : &source->types;
    write_comment(source, out, definition);
    write_text(source, out, needed, definition->end);
    for (c_token_t token = c_token_at(definition->start); token.start < definition->end;
         token = c_token_after(token))
        source->uses_hwloc |= strncmp(token.start, "hwloc_", strlen("hwloc_")) == 0;
    bytes_print(out, "\n");
    needed->state = WRITTEN;
}

static void write_with_uses(written_source_t *source, const c_definition_t *definition);

/* Of a function or a variable that is used before it is defined. */
static void write_declaration(written_source_t *source, needed_t *needed)
{
    const c_definition_t *definition = needed->definition;
    if (needed->is_declared)
        return;
    needed->is_declared = true;
    for (size_t i = 0; i < needed->use_count && needed->uses[i].name.start < definition->body; i++)
        if (needed->uses[i].definition != definition)
            write_with_uses(source, needed->uses[i].definition);
    write_text(source, &source->declarations, needed, definition->body - 1);
    bytes_print(&source->declarations, ";\n");
}

static source_section_t section_of(const c_definition_t *definition)
{
    const char *path = definition->file->path;
    if (strstr(path, "/cases/"))
        return THE_TEST;
    if (strstr(path, "/verbs/"))
        return VERBS;
    if (!is_generated(definition))
        return HELPERS;
    return definition->name_count && c_token_is(definition->names[0], "steps") ? THE_TEST
                                                                               : GENERATED;
}

/* Whether a declaration will do for now. */
static bool comes_later(const written_source_t *source, const c_definition_t *definition)
{
    return definition->kind == C_OBJECT && definition->body && *definition->body == '{' &&
           !is_generated(definition) && section_of(definition) > source->section;
}

/* Whether a struct has a member of a type that is being written, and that only points to it. */
static bool must_wait(written_source_t *source, const needed_t *needed)
{
    for (size_t i = 0; needed->definition->kind == C_TYPE && i < needed->use_count; i++) {
        const c_definition_t *used = needed->uses[i].definition;
        needed_t *other = need(source, used);
        if (used->kind == C_TYPE && other != needed && other->state == OPEN) {
            other->waiting = needed->definition;
            return true;
        }
    }
    return false;
}

static void write_with_uses(written_source_t *source, const c_definition_t *definition)
{
    needed_t *needed = need(source, definition);
    if (needed->state == UNSEEN
            ? comes_later(source, definition)
            : needed->state == OPEN && definition->kind == C_OBJECT && definition->body) {
        write_declaration(source, needed);
        return;
    }
    if (needed->state != UNSEEN || must_wait(source, needed))
        return;
    needed->state = OPEN;
    if (definition->kind == C_DECLARATION && !is_generated(definition) && !source->why)
        source->why = mem_format("it needs %.*s, which works only inside pmixsim",
                                 C_TOKEN_TEXT(definition->names[0]));
    /* In `typedef struct x x_t;`, the struct's members may need the name. */
    const char *forward = "typedef struct ";
    if (!definition->body && strncmp(definition->start, forward, strlen(forward)) == 0)
        write_definition(source, needed);
    for (size_t i = 0; i < needed->use_count; i++)
        if (needed->uses[i].definition != definition)
            write_with_uses(source, needed->uses[i].definition);
    if (needed->state != WRITTEN)
        write_definition(source, needed);
    if (needed->waiting)
        write_with_uses(source, needed->waiting);
}

static int compare_places(const void *a, const void *b)
{
    const c_definition_t *x = *(const c_definition_t *const *)a,
                         *y = *(const c_definition_t *const *)b;
    if (section_of(x) != section_of(y))
        return (int)section_of(x) - (int)section_of(y);
    return (x->start > y->start) - (x->start < y->start);
}

static void list_needed(written_source_t *source, const c_definition_t *definition)
{
    needed_t *needed = need(source, definition);
    if (needed->is_listed)
        return;
    needed->is_listed = true;
    *PUSH(source->listed, source->count) = definition;
    for (size_t i = 0; i < needed->use_count; i++)
        list_needed(source, needed->uses[i].definition);
}

static void end_section(written_source_t *source)
{
    bytes_add(&source->text, source->types.data, source->types.size);
    if (source->declarations.size)
        bytes_print(&source->text, "\n%s", source->declarations.data);
    bytes_add(&source->text, source->objects.data, source->objects.size);
    source->types.size = source->declarations.size = source->objects.size = 0;
}

static void write_all(written_source_t *source)
{
    const c_file_t *file = carried_generated(source->carried);
    const c_definition_t *first = file->definitions, *end = first + file->count;
    /* The generated names are taken first, so that they stay as they are. */
    for (const c_definition_t *own = first; own < end; own++)
        if (own->kind >= C_MACRO)
            need(source, own)->suffix = 0;
    for (const c_definition_t *own = first; own < end; own++)
        if (is_root(own))
            list_needed(source, own);
    if (source->count)
        qsort(source->listed, source->count, sizeof(const c_definition_t *), compare_places);
    for (size_t i = 0; i < source->count; i++) {
        source_section_t section = section_of(source->listed[i]);
        if (section != source->section)
            end_section(source);
        source->section = section;
        write_with_uses(source, source->listed[i]);
    }
    end_section(source);
    free(source->listed);
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Only a program that calls hwloc should need its headers. */
static void write_includes(bytes_t *out, const map_t *includes, bool uses_hwloc)
{
    char **lines = NULL;
    size_t count = 0;
    const c_token_t *name;
    MAP_EACH (includes, name)
        if (uses_hwloc || !c_token_is(*name, "<hwloc.h>"))
            *PUSH(lines, count) = mem_format("#include %.*s\n", C_TOKEN_TEXT(*name));
    if (count)
        qsort(lines, count, sizeof(*lines), compare_lines);
    bytes_print(out, "#define _GNU_SOURCE 1\n");
    for (size_t i = 0; i < count; i++) {
        bytes_print(out, "%s", lines[i]);
        free(lines[i]);
    }
    free(lines);
    bytes_print(out, "\n#pragma GCC diagnostic ignored \"-Wunused-parameter\"\n");
}

char *source_complete(const char *generated, char **why)
{
    written_source_t source = {.carried = carried_open(generated)};
    bytes_t out = {0};
    write_all(&source);
    if (!source.why) {
        write_includes(&out, &source.includes, source.uses_hwloc);
        bytes_add(&out, source.text.data, source.text.size);
    }
    *why = source.why;
    free(source.text.data);
    free(source.declarations.data);
    free(source.types.data);
    free(source.objects.data);
    map_clear(&source.needed, free_needed);
    map_clear(&source.names, NULL);
    map_clear(&source.files, NULL);
    map_clear(&source.includes, NULL);
    carried_close(source.carried);
    return out.data;
}
