#include "sim/scenario/yaml/rows.h"

#include "sim/scenario/yaml/spelling.h"

#include <ctype.h>
#include <pmixsim/types.h>

/* Variables are the same in any letter case. */
static void check_row(loader_t *loader, const ynode_t *row)
{
    map_t *seen = LOADER_NEW(loader, map_t, 1);
    loader_own_map(loader, seen);
    for (size_t i = 0; i < row->count; i++) {
        const ynode_t *key = row->keys[i];
        char *name = memcpy(LOADER_NEW(loader, char, key->size + 1), key->text, key->size);
        for (char *at = name; *at; at++)
            *at = (char)tolower((unsigned char)*at);
        if (key->lone)
            loader_fail(loader, key, LONE_KEY, key->text);
        if (map_put(seen, TEXT_KEY(name), seen))
            loader_fail(loader, key, "\"%.80s\" is repeated", key->text);
    }
    map_clear(seen, NULL);
}

const ynode_t *rows_of(loader_t *loader, const ynode_t *root)
{
    const ynode_t *rows = yaml_get(root, "rows");
    if (!rows)
        return NULL;
    if (rows->kind != NODE_LIST || !rows->count)
        loader_fail(loader, rows, "rows must be a list of maps, each with a name");
    map_t *names = LOADER_NEW(loader, map_t, 1);
    loader_own_map(loader, names);
    for (size_t i = 0; i < rows->count; i++) {
        const ynode_t *name = yaml_need(loader, rows->items[i], "name");
        if (map_put(names, TEXT_KEY(yaml_text(loader, name, "")), names))
            loader_fail(loader, name, "another row is named \"%.80s\"", name->text);
        check_row(loader, rows->items[i]);
    }
    return rows;
}

typedef struct {
    loader_t *loader;
    const ynode_t *skipped;
    map_t values; /* the row's, by their names in lower case */
    bytes_t name, text;
} row_filler_t;

static void release_filler(void *object)
{
    row_filler_t *filler = object;
    map_clear(&filler->values, NULL);
    free(bytes_take(&filler->name));
    free(bytes_take(&filler->text));
}

/* Valid until the next call. */
static const char *folded(row_filler_t *filler, const char *name, size_t length)
{
    filler->name.size = 0;
    bytes_add(&filler->name, name, length);
    for (char *at = filler->name.data; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return filler->name.data;
}

/* The first "${name}" that has no other "${" in it, with `*end` set after it; or NULL. */
static const char *next_variable(const char *text, const char **end)
{
    const char *start = NULL;
    for (const char *at = text; *at; at++) {
        if (at[0] == '$' && at[1] == '{')
            start = at;
        if (start && *at == '}') {
            *end = at + 1;
            return start;
        }
    }
    return NULL;
}

static const ynode_t *fill_scalar(row_filler_t *filler, const ynode_t *node)
{
    loader_t *loader = filler->loader;
    const char *rest = node->text, *end = rest;
    filler->text.size = 0;
    for (const char *at; (at = next_variable(end, &end));) {
        const char *name = folded(filler, at + 2, (size_t)(end - at - 3));
        const ynode_t *value = map_get(&filler->values, TEXT_KEY(name));
        if (!value)
            continue;
        yaml_charge(loader, node, value->weight - 1, value->size);
        if (at == node->text && !*end)
            return value;
        bytes_add(&filler->text, rest, (size_t)(at - rest));
        bytes_add(&filler->text, yaml_text(loader, value, ""), value->size);
        rest = end;
    }
    if (rest == node->text)
        return node;
    bytes_add(&filler->text, rest, strlen(rest));
    ynode_t *copy = LOADER_NEW(loader, ynode_t, 1);
    *copy = *node;
    copy->size = (uint32_t)filler->text.size;
    copy->text = memcpy(LOADER_NEW(loader, char, copy->size + 1), filler->text.data, copy->size);
    copy->variable = strstr(copy->text, "${") != NULL;
    return copy;
}

static const ynode_t *fill(row_filler_t *filler, const ynode_t *node)
{
    loader_t *loader = filler->loader;
    if (!node->variable || node == filler->skipped)
        return node;
    if (node->kind == NODE_SCALAR)
        return fill_scalar(filler, node);
    ynode_t *copy = LOADER_NEW(loader, ynode_t, 1);
    *copy = *node;
    copy->variable = false;
    copy->items = loader_array(loader, node->count, sizeof(void *));
    copy->keys = node->keys ? loader_array(loader, node->count, sizeof(void *)) : NULL;
    for (size_t i = 0; i < node->count; i++) {
        copy->items[i] = fill(filler, node->items[i]);
        copy->variable |= copy->items[i]->variable;
        if (!node->keys)
            continue;
        copy->keys[i] = fill(filler, node->keys[i]);
        copy->variable |= copy->keys[i]->variable;
        yaml_text(loader, copy->keys[i], "");
    }
    return copy;
}

const ynode_t *rows_fill(loader_t *loader, const ynode_t *root, const ynode_t *row)
{
    const ynode_t *rows = yaml_get(root, "rows");
    yaml_charge(loader, row, root->weight - rows->weight + row->weight, root->size - rows->size);
    row_filler_t *filler = loader_own(loader, release_filler, LOADER_NEW(loader, row_filler_t, 1));
    *filler = (row_filler_t){.loader = loader, .skipped = rows};
    for (size_t i = row->count; i--;) {
        const char *name = folded(filler, row->keys[i]->text, row->keys[i]->size);
        map_put(&filler->values, TEXT_KEY(name), (void *)row->items[i]);
    }
    const ynode_t *filled = fill(filler, root);
    release_filler(filler);
    return filled;
}

const ynode_t *rows_fill_one(loader_t *loader, const ynode_t *node, const char *name,
                             const ynode_t *value)
{
    row_filler_t *filler = loader_own(loader, release_filler, LOADER_NEW(loader, row_filler_t, 1));
    filler->loader = loader;
    const char *key = folded(filler, name, strlen(name));
    map_put(&filler->values, TEXT_KEY(key), (void *)value);
    const ynode_t *filled = fill(filler, node);
    release_filler(filler);
    return filled;
}

/* Puts the name of each variable among the filler's values. */
static void note_variables(row_filler_t *filler, const ynode_t *node)
{
    if (!node->variable || node == filler->skipped)
        return;
    const char *end = node->text;
    for (const char *at; node->kind == NODE_SCALAR && (at = next_variable(end, &end));) {
        const char *name = folded(filler, at + 2, (size_t)(end - at - 3));
        map_put(&filler->values, TEXT_KEY(name), (void *)node);
    }
    for (size_t i = 0; i < node->count; i++) {
        note_variables(filler, node->items[i]);
        if (node->keys)
            note_variables(filler, node->keys[i]);
    }
}

/* Adds the nodes of the keys that the document uses. */
static void note_used_keys(loader_t *loader, const ynode_t *root, map_t *used)
{
    static const char *const for_readers[] = {"name", "title", "note", NULL};
    const ynode_t *rows = yaml_get(root, "rows");
    row_filler_t *filler = loader_own(loader, release_filler, LOADER_NEW(loader, row_filler_t, 1));
    filler->skipped = rows;
    note_variables(filler, root);
    load_intended(loader, yaml_get(root, "intended"));
    for (size_t n = 0; n < rows->count; n++) {
        for (size_t i = 0; i < rows->items[n]->count; i++) {
            const ynode_t *key = rows->items[n]->keys[i];
            const char *name = folded(filler, key->text, key->size);
            if (map_get(&filler->values, TEXT_KEY(name)) || ARGV_HAS(for_readers, name) ||
                is_intended(loader, key->text))
                map_put(used, (const void *)&key, sizeof(void *), used);
        }
    }
    release_filler(filler);
}

static void check_row_used(loader_t *loader, const ynode_t *row, const map_t *used)
{
    for (size_t i = 0; i < row->count; i++) {
        const ynode_t *key = row->keys[i];
        if (!map_get(used, (const void *)&key, sizeof(void *)))
            loader_fail(loader, key,
                        "this key has no effect, since the scenario has no ${%.80s}; write that "
                        "where the value belongs, or leave the key out" IF_INTENDED,
                        key->text);
    }
}

void rows_check_used(loader_t *loader, const ynode_t *documents)
{
    map_t *used = LOADER_NEW(loader, map_t, 1);
    loader_own_map(loader, used);
    for (size_t n = 0; n < documents->count; n++)
        if (yaml_get(documents->items[n], "rows"))
            note_used_keys(loader, documents->items[n], used);
    for (size_t n = 0; n < documents->count; n++) {
        const ynode_t *rows = yaml_get(documents->items[n], "rows");
        for (size_t i = 0; i < yaml_count(rows); i++)
            check_row_used(loader, rows->items[i], used);
    }
    map_clear(used, NULL);
}
