#include "sim/scenario/yaml/series.h"

#include "sim/scenario/yaml/rows.h"

#include <ctype.h>

/* What an entry stands for. One that is no series has no name, and stands for itself. */
typedef struct {
    const char *name;
    unsigned long first, count;
    const ynode_t *key, *item; /* with "${n}" in place of "${n=0..9}" */
    bool bare;                 /* the text had nothing else */
} series_t;

/* The "=" of the text's first "${name=", with `*start` set to its "$"; or NULL. */
static const char *find_series(const char *text, const char **start)
{
    for (*start = text; (*start = strstr(*start, "${")); *start += 2) {
        const char *after = *start + 2;
        while (isalnum((unsigned char)*after) || *after == '_')
            after++;
        if (*after == '=' && after > *start + 2)
            return after;
    }
    return NULL;
}

/* Takes the series out of `*scalar`, if it has one. */
static void read_series(loader_t *loader, const ynode_t **scalar, series_t *series)
{
    const ynode_t *node = *scalar;
    const char *start, *equals = node->variable ? find_series(node->text, &start) : NULL;
    if (!equals)
        return;
    char first[10], last[10];
    int length = 0;
    if (sscanf(equals, "=%9[0-9]..%9[0-9]}%n", first, last, &length) != 2 || !length ||
        strtoul(last, NULL, 10) < strtoul(first, NULL, 10))
        loader_fail(loader, node, "a series counts upwards between two numbers, as in ${n=0..9}");
    series->name = loader_format(loader, "%.*s", (int)(equals - start - 2), start + 2);
    series->first = strtoul(first, NULL, 10);
    series->count = strtoul(last, NULL, 10) - series->first + 1;
    series->bare = start == node->text && !equals[length];
    ynode_t *plain = memcpy(LOADER_NEW(loader, ynode_t, 1), node, sizeof(*node));
    plain->text =
        loader_format(loader, "%.*s}%s", (int)(equals - node->text), node->text, equals + length);
    plain->size = (uint32_t)strlen(plain->text);
    const char *second;
    if (find_series(plain->text, &second))
        loader_fail(loader, node, "a text can have only one series");
    *scalar = plain;
}

/* Rows may have made the node larger than its own `weight` and `size` say. */
static void charge_copies(loader_t *loader, const ynode_t *node, size_t copies)
{
    yaml_charge(loader, node, copies, node->kind == NODE_SCALAR ? copies * node->size : 0);
    for (size_t i = 0; i < node->count; i++) {
        charge_copies(loader, node->items[i], copies);
        if (node->keys)
            charge_copies(loader, node->keys[i], copies);
    }
}

static series_t series_at(loader_t *loader, const ynode_t *parent, size_t index)
{
    const ynode_t *item = parent->items[index];
    series_t series = {.count = 1, .key = parent->keys ? parent->keys[index] : NULL, .item = item};
    if (!series.key && item->kind == NODE_MAP && item->count == 1) {
        series_t inner = {.item = item->items[0]};
        const ynode_t *key = item->keys[0];
        read_series(loader, &key, &inner);
        if (inner.bare)
            series = inner;
    } else {
        read_series(loader, series.key ? &series.key : &series.item, &series);
    }
    if (series.name)
        charge_copies(loader, series.item, series.count);
    if (series.name && series.key)
        charge_copies(loader, series.key, series.count);
    return series;
}

static const ynode_t *nth_copy(loader_t *loader, const series_t *series, const ynode_t *node,
                               unsigned long n)
{
    if (!series->name || !node->variable)
        return node;
    ynode_t *number = LOADER_NEW(loader, ynode_t, 1);
    *number =
        (ynode_t){.file = node->file, .line = node->line, .column = node->column, .weight = 1};
    number->text = loader_format(loader, "%lu", series->first + n);
    number->size = (uint32_t)strlen(number->text);
    return rows_fill_one(loader, node, series->name, number);
}

static bool has_series(const ynode_t *node)
{
    const char *start;
    bool found = node->variable && find_series(node->text, &start);
    for (size_t i = 0; node->variable && !found && i < node->count; i++)
        found = has_series(node->items[i]) || (node->keys && has_series(node->keys[i]));
    return found;
}

const ynode_t *series_expand(loader_t *loader, const ynode_t *node)
{
    if (!node || !has_series(node))
        return node;
    if (node->kind == NODE_SCALAR)
        loader_fail(loader, node,
                    "a series must be in a list, as in [\"k${n=0..9}\"], or in a key");
    series_t *entries = LOADER_NEW(loader, series_t, node->count);
    size_t total = 0;
    for (size_t i = 0; i < node->count; i++) {
        entries[i] = series_at(loader, node, i);
        total += entries[i].count;
    }
    ynode_t *copy = memcpy(LOADER_NEW(loader, ynode_t, 1), node, sizeof(*node));
    copy->variable = false;
    copy->count = 0;
    copy->items = loader_array(loader, total, sizeof(void *));
    copy->keys = node->keys ? loader_array(loader, total, sizeof(void *)) : NULL;
    for (const series_t *series = entries; series < entries + node->count; series++) {
        for (unsigned long n = 0; n < series->count; n++) {
            size_t at = copy->count++;
            copy->items[at] = series_expand(loader, nth_copy(loader, series, series->item, n));
            copy->variable |= copy->items[at]->variable;
            if (!copy->keys)
                continue;
            copy->keys[at] = nth_copy(loader, series, series->key, n);
            copy->variable |= copy->keys[at]->variable;
        }
    }
    return copy;
}
