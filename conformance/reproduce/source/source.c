#include "conformance/reproduce/source/source.h"

#include "conformance/reproduce/source/uses.h"

#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <stdint.h>

typedef enum { UNSEEN, OPEN, DECLARED, WRITTEN } writing_state_t;

/* A definition that is needed. */
typedef struct {
    const c_definition_t *definition;
    c_use_t *uses;
    size_t use_count;
    writing_state_t state;
    unsigned suffix; /* of its names, if another definition has one of them; else 0 */
} needed_t;

typedef struct {
    carried_t *carried;
    map_t needed; /* by the definition's address */
    map_t names;  /* that are taken */
    map_t files;  /* whose includes have been taken */
    map_t includes;
    unsigned renamed;
    bytes_t types, objects;
    bool past_helpers; /* the rest is the generated text, in its own order */
    char *why;
} completion_t;

static bool is_generated(const completion_t *completion, const c_definition_t *definition)
{
    return definition->file == carried_generated(completion->carried);
}

static void take_includes(completion_t *completion, const c_file_t *file)
{
    if (map_put(&completion->files, TEXT_KEY(file->path), completion))
        return;
    for (size_t i = 0; i < file->count; i++) {
        const c_definition_t *include = &file->definitions[i];
        if (include->kind != C_INCLUDE)
            continue;
        const c_file_t *header = carried_header(completion->carried, include);
        c_token_t *name = include->names;
        if (header)
            take_includes(completion, header);
        else if (*name->start == '<' && strncmp(name->start, "<pmixsim/", strlen("<pmixsim/")) != 0)
            map_put(&completion->includes, C_TOKEN_KEY(*name), name);
    }
}

static needed_t *need(completion_t *completion, const c_definition_t *definition)
{
    uintptr_t key = (uintptr_t)definition;
    needed_t *needed = map_get(&completion->needed, &key, sizeof(key));
    if (needed)
        return needed;
    needed = NEW(needed_t);
    map_put(&completion->needed, &key, sizeof(key), needed);
    needed->definition = definition;
    needed->uses = c_uses_in(completion->carried, definition, &needed->use_count);
    for (size_t i = 0; i < definition->name_count && !needed->suffix; i++)
        if (map_get(&completion->names, C_TOKEN_KEY(definition->names[i])))
            needed->suffix = ++completion->renamed + 1;
    for (size_t i = 0; i < definition->name_count && !needed->suffix; i++)
        map_put(&completion->names, C_TOKEN_KEY(definition->names[i]), needed);
    take_includes(completion, definition->file);
    return needed;
}

static void free_needed(void *needed)
{
    free(((needed_t *)needed)->uses);
    free(needed);
}

/* Writes the definition's text up to `end`. */
static void write_text(completion_t *completion, bytes_t *out, const needed_t *needed,
                       const char *end)
{
    const c_definition_t *definition = needed->definition;
    const char *text = definition->start;
    if (definition->kind == C_OBJECT && !definition->is_static && *text != '#' &&
        !is_generated(completion, definition))
        bytes_print(out, "static ");
    for (const c_use_t *use = needed->uses; use < needed->uses + needed->use_count; use++) {
        unsigned suffix = need(completion, use->definition)->suffix;
        if (suffix && use->name.end <= end) {
            bytes_print(out, "%.*s_%u", (int)(use->name.end - text), text, suffix);
            text = use->name.end;
        }
    }
    bytes_add(out, text, (size_t)(end - text));
}

static void write_definition(completion_t *completion, needed_t *needed)
{
    const c_definition_t *definition = needed->definition,
                         *commented = carried_commented(completion->carried, definition);
    bytes_t *out = definition->kind == C_OBJECT || completion->past_helpers ? &completion->objects
                                                                            : &completion->types;
    bytes_print(out, "\n%.*s", (int)(commented->start - commented->comment), commented->comment);
    write_text(completion, out, needed, definition->end);
    bytes_print(out, "\n");
    needed->state = WRITTEN;
}

/* For a function or a variable that is used by what it uses. */
static void write_declaration(completion_t *completion, needed_t *needed)
{
    bytes_print(&completion->objects, "\n");
    write_text(completion, &completion->objects, needed, needed->definition->body - 1);
    bytes_print(&completion->objects, ";\n");
    needed->state = DECLARED;
}

static void write_with_uses(completion_t *completion, const c_definition_t *definition)
{
    needed_t *needed = need(completion, definition);
    if (needed->state == OPEN && definition->kind == C_OBJECT && definition->body)
        write_declaration(completion, needed);
    if (needed->state != UNSEEN)
        return;
    needed->state = OPEN;
    if (definition->kind == C_DECLARATION && !is_generated(completion, definition) &&
        !completion->why)
        completion->why = mem_format("it needs %.*s, which works only inside pmixsim",
                                     C_TOKEN_TEXT(definition->names[0]));
    /* In `typedef struct x x_t;`, the struct's members may need the name. */
    const char *forward = "typedef struct ";
    if (!definition->body && strncmp(definition->start, forward, strlen(forward)) == 0)
        write_definition(completion, needed);
    for (size_t i = 0; i < needed->use_count; i++)
        if (needed->uses[i].definition != definition)
            write_with_uses(completion, needed->uses[i].definition);
    if (needed->state != WRITTEN)
        write_definition(completion, needed);
}

static void write_all(completion_t *completion)
{
    const c_file_t *file = carried_generated(completion->carried);
    const c_definition_t *first = file->definitions, *end = first + file->count;
    /* The generated names are taken first, so that they stay as they are. */
    for (const c_definition_t *own = first; own < end; own++)
        if (own->kind >= C_MACRO)
            need(completion, own)->suffix = 0;
    for (const c_definition_t *own = first; own < end; own++) {
        const needed_t *needed = own->kind >= C_MACRO ? need(completion, own) : NULL;
        for (size_t i = 0; needed && i < needed->use_count; i++)
            if (!is_generated(completion, needed->uses[i].definition))
                write_with_uses(completion, needed->uses[i].definition);
    }
    completion->past_helpers = true;
    for (const c_definition_t *own = first; own < end; own++)
        if (own->kind >= C_MACRO)
            write_with_uses(completion, own);
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void write_includes(bytes_t *out, const map_t *includes)
{
    char **lines = NULL;
    size_t count = 0;
    const c_token_t *name;
    MAP_EACH (includes, name)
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
    completion_t completion = {.carried = carried_open(generated)};
    bytes_t out = {0};
    write_all(&completion);
    if (!completion.why) {
        write_includes(&out, &completion.includes);
        bytes_add(&out, completion.types.data, completion.types.size);
        bytes_add(&out, completion.objects.data, completion.objects.size);
    }
    *why = completion.why;
    free(completion.types.data);
    free(completion.objects.data);
    map_clear(&completion.needed, free_needed);
    map_clear(&completion.names, NULL);
    map_clear(&completion.files, NULL);
    map_clear(&completion.includes, NULL);
    carried_close(completion.carried);
    return out.data;
}
