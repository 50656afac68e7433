#include "sim/scenario/rows.h"

#include "sim/scenario/section.h"

#include <strings.h>

const ynode_t *rows_of(loader_t *loader, const ynode_t *root)
{
    const ynode_t *rows = yaml_get(root, "rows");
    if (!rows)
        return NULL;
    if (rows->kind != NODE_LIST || !rows->count)
        loader_fail(loader, rows, "rows must be a list of maps, each with a name");
    map_t *names = LOADER_NEW(loader, map_t, 1);
    load_own_map(loader, names);
    for (size_t i = 0; i < rows->count; i++) {
        const ynode_t *name = yaml_need(loader, rows->items[i], "name");
        if (map_put(names, TEXT_KEY(yaml_text(loader, name, "")), names))
            loader_fail(loader, name, "another row is named \"%.80s\"", name->text);
    }
    return rows;
}

/* The row's value for the "${name}" at `start`, with `*end` set after it; or NULL. */
static const ynode_t *value_at(const ynode_t *row, const char *start, const char **end)
{
    const char *close = strchr(start, '}');
    for (size_t i = 0; close && i < row->count; i++) {
        size_t length = (size_t)(close - start - 2);
        *end = close + 1;
        if (strlen(row->keys[i]->text) == length &&
            strncasecmp(row->keys[i]->text, start + 2, length) == 0)
            return row->items[i];
    }
    return NULL;
}

static const ynode_t *fill_scalar(loader_t *loader, const ynode_t *node, const ynode_t *row)
{
    const char *text = "", *rest = node->text, *end;
    for (const char *at = rest; (at = strstr(at, "${"));) {
        const ynode_t *value = value_at(row, at, &end);
        if (value && at == node->text && !*end)
            return value;
        if (value) {
            text = loader_format(loader, "%s%.*s%s", text, (int)(at - rest), rest,
                                 yaml_text(loader, value, ""));
            yaml_charge(loader, node, strlen(text) / 64 + 1);
        }
        at = value ? (rest = end) : at + 2;
    }
    ynode_t *copy = LOADER_NEW(loader, ynode_t, 1);
    *copy = *node;
    copy->text = loader_format(loader, "%s%s", text, rest);
    copy->variable = strstr(copy->text, "${") != NULL;
    return copy;
}

static const ynode_t *fill(loader_t *loader, const ynode_t *node, const ynode_t *row,
                           const ynode_t *skipped)
{
    if (!node->variable || node == skipped)
        return node;
    if (node->kind == NODE_SCALAR)
        return fill_scalar(loader, node, row);
    ynode_t *copy = LOADER_NEW(loader, ynode_t, 1);
    *copy = *node;
    copy->variable = false;
    copy->items = loader_array(loader, node->count, sizeof(void *));
    copy->keys = node->keys ? loader_array(loader, node->count, sizeof(void *)) : NULL;
    for (size_t i = 0; i < node->count; i++) {
        copy->items[i] = fill(loader, node->items[i], row, skipped);
        copy->variable |= copy->items[i]->variable;
        if (!node->keys)
            continue;
        copy->keys[i] = fill(loader, node->keys[i], row, skipped);
        copy->variable |= copy->keys[i]->variable;
        yaml_text(loader, copy->keys[i], "");
    }
    return copy;
}

const ynode_t *rows_fill(loader_t *loader, const ynode_t *root, const ynode_t *row)
{
    const ynode_t *rows = yaml_get(root, "rows");
    yaml_charge(loader, row, root->weight - rows->weight + row->weight);
    return fill(loader, root, row, rows);
}
