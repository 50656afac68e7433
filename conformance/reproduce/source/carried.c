#include "conformance/reproduce/source/carried.h"

#include "reports/format/embed.h"

#include <pmixsim/map.h>
#include <pmixsim/mem.h>

/* The path and then the text of each file, each ending in a NUL; rules.mk writes it. */
EMBED(carried_files, CARRIED_FILES);

/* The definitions and declarations of one name, in the order of the files. */
typedef struct {
    const c_definition_t **items;
    size_t count;
} namesakes_t;

struct carried {
    map_t files; /* by path */
    map_t names; /* of namesakes_t */
    const c_file_t *generated;
};

static const c_file_t *add_file(carried_t *carried, const char *path, const char *text)
{
    c_file_t *file = c_file_read(path, text);
    file->is_carried = carried->generated != NULL;
    map_put(&carried->files, TEXT_KEY(path), file);
    for (size_t d = 0; d < file->count; d++) {
        const c_definition_t *definition = &file->definitions[d];
        for (size_t n = 0; definition->kind != C_INCLUDE && n < definition->name_count; n++) {
            namesakes_t *all = map_get(&carried->names, C_TOKEN_KEY(definition->names[n]));
            if (!all)
                map_put(&carried->names, C_TOKEN_KEY(definition->names[n]), all = NEW(namesakes_t));
            *PUSH(all->items, all->count) = definition;
        }
    }
    return file;
}

carried_t *carried_open(const char *generated)
{
    carried_t *carried = NEW(carried_t);
    carried->generated = add_file(carried, "generated.c", generated);
    for (const char *path = carried_files, *text; *path; path = strchr(text, '\0') + 1) {
        text = strchr(path, '\0') + 1;
        add_file(carried, path, text);
    }
    return carried;
}

static void free_namesakes(void *namesakes)
{
    free(((namesakes_t *)namesakes)->items);
    free(namesakes);
}

void carried_close(carried_t *carried)
{
    map_clear(&carried->names, free_namesakes);
    map_clear(&carried->files, c_file_free);
    free(carried);
}

const c_file_t *carried_generated(const carried_t *carried)
{
    return carried->generated;
}

const c_file_t *carried_header(const carried_t *carried, const c_definition_t *include)
{
    c_token_t name = include->names[0];
    const char *folder = *name.start == '<' ? "api/include/" : "";
    name.start++;
    name.end--;
    char *path = mem_format("%s%.*s", folder, C_TOKEN_TEXT(name));
    const c_file_t *file = map_get(&carried->files, TEXT_KEY(path));
    free(path);
    return file;
}

static bool is_piece(const c_file_t *file)
{
    return strstr(file->path, "/pieces/");
}

static bool share_folder(const c_file_t *a, const c_file_t *b)
{
    const char *slash = strrchr(a->path, '/');
    return slash && strncmp(a->path, b->path, (size_t)(slash + 1 - a->path)) == 0;
}

static bool is_stand_in(const c_file_t *file)
{
    return strstr(file->path, "/source/pieces/");
}

/* Whether `from` may have seen a declaration of the name. */
static bool is_declared(const namesakes_t *all, const c_file_t *from)
{
    for (size_t i = 0; i < all->count; i++) {
        const c_file_t *file = all->items[i]->file;
        if (all->items[i]->kind == C_DECLARATION && file->is_carried &&
            is_piece(file) == is_piece(from))
            return true;
    }
    return false;
}

/* Whether other files can name it. adapt.awk makes a macro of each verb's row. */
static bool is_exported(const c_definition_t *definition)
{
    if (definition->kind == C_MACRO &&
        strncmp(definition->names->start, "verb_", strlen("verb_")) == 0)
        return true;
    return c_file_is_header(definition->file) ||
           (definition->kind == C_OBJECT && !definition->is_static);
}

/* Of several definitions of a name, the one furthest down this list is meant. */
typedef enum {
    HIDDEN,
    ONLY_DECLARED,
    IN_HARNESS,
    IN_PIECE,
    IN_NEAR_PIECE,
    IN_GENERATED,
    IN_SAME_FILE,
} nearness_t;

static nearness_t nearness(const namesakes_t *all, const c_definition_t *definition,
                           const c_file_t *from)
{
    const c_file_t *file = definition->file;
    bool from_harness = from->is_carried && !is_piece(from);
    /* The harness's source sees no pieces but those that stand in for its own parts. */
    if (from_harness && is_piece(file) && !is_stand_in(file))
        return HIDDEN;
    if (definition->kind == C_DECLARATION)
        return c_file_is_header(file) ? ONLY_DECLARED : HIDDEN;
    if (file == from)
        return from_harness && is_exported(definition) ? IN_PIECE : IN_SAME_FILE;
    if (!file->is_carried)
        return is_declared(all, from) || (from_harness && definition->kind == C_MACRO)
                   ? IN_GENERATED
                   : HIDDEN;
    if (!is_exported(definition))
        return HIDDEN;
    if (!is_piece(file))
        return IN_HARNESS;
    if (is_piece(from))
        return share_folder(file, from) ? IN_NEAR_PIECE : IN_PIECE;
    return is_stand_in(file) == from_harness ? IN_NEAR_PIECE : IN_PIECE;
}

const c_definition_t *carried_find(const carried_t *carried, const c_file_t *from, c_token_t name)
{
    const namesakes_t *all = map_get(&carried->names, C_TOKEN_KEY(name));
    const c_definition_t *best = NULL;
    nearness_t nearest = HIDDEN;
    for (size_t i = 0; all && i < all->count; i++) {
        nearness_t its = nearness(all, all->items[i], from);
        if (its > nearest) {
            nearest = its;
            best = all->items[i];
        }
    }
    return best;
}

const c_definition_t *carried_declaration(const carried_t *carried,
                                          const c_definition_t *definition)
{
    if (definition->kind != C_OBJECT || definition->is_static)
        return definition;
    const namesakes_t *all = map_get(&carried->names, C_TOKEN_KEY(definition->names[0]));
    for (size_t i = 0; i < all->count; i++) {
        const c_file_t *file = all->items[i]->file;
        if (all->items[i]->kind == C_DECLARATION && is_piece(file) == is_piece(definition->file))
            return all->items[i];
    }
    return definition;
}
