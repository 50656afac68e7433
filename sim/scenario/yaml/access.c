/* Typed access to a YAML tree. */
#include "sim/scenario/yaml/loader.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <strings.h>

/* A hundred years. Sums of durations then stay far from overflow. */
#define MAX_DURATION 3.2e15

typedef struct {
    const char *name;
    double factor;
} unit_t;

static const unit_t time_units[] = {{"h", 3.6e9}, {"m", 6e7}, {"s", 1e6},
                                    {"ms", 1e3},  {"us", 1},  {NULL, 0}};

static void show(const ynode_t *node, bool quote_all, bytes_t *out)
{
    if (node->kind == NODE_SCALAR) {
        if (node->quoted || (quote_all && !yaml_is_empty(node)))
            bytes_quote(out, node->text);
        else
            bytes_print(out, "%s", node->text);
        return;
    }
    bytes_print(out, node->kind == NODE_MAP ? "{" : "[");
    for (size_t i = 0; i < node->count; i++) {
        if (i)
            bytes_print(out, ", ");
        if (node->kind == NODE_MAP) {
            show(node->keys[i], quote_all, out);
            bytes_print(out, ": ");
        }
        show(node->items[i], quote_all, out);
    }
    bytes_print(out, node->kind == NODE_MAP ? "}" : "]");
}

char *yaml_show(const ynode_t *node)
{
    bytes_t text = {0};
    show(node, false, &text);
    return bytes_take(&text);
}

char *yaml_dump(const ynode_t *node)
{
    bytes_t text = {0};
    show(node, true, &text);
    return bytes_take(&text);
}

const ynode_t *yaml_get(const ynode_t *map, const char *field)
{
    for (size_t i = 0; map && map->kind == NODE_MAP && i < map->count; i++)
        if (strcasecmp(map->keys[i]->text, field) == 0)
            return map->items[i];
    return NULL;
}

const ynode_t *yaml_need(loader_t *loader, const ynode_t *map, const char *field)
{
    const ynode_t *node = yaml_get(map, field);
    if (!node)
        loader_fail(loader, map, "\"%s\" is missing", field);
    return node;
}

void yaml_fields(loader_t *loader, const ynode_t *map, const char *const *fields)
{
    if (yaml_is_empty(map))
        return;
    if (map->kind != NODE_MAP)
        loader_fail(loader, map, "expected a map here, as in {%s%s}", fields[0] ? fields[0] : "",
                    fields[0] ? ": ..." : "");
    for (size_t i = 0; i < map->count; i++) {
        yaml_choice(loader, map->keys[i], "field", fields, 0);
        for (size_t before = 0; before < i; before++)
            if (strcasecmp(map->keys[before]->text, map->keys[i]->text) == 0)
                loader_fail(loader, map->keys[i], "\"%s\" is repeated", map->keys[i]->text);
    }
}

static const char *const *names_of(const yfield_t *fields, const char *names[MAX_FIELDS])
{
    for (size_t i = 0; (names[i] = fields[i].name); i++)
        assert(i + 1 < MAX_FIELDS);
    return names;
}

void yaml_form(loader_t *loader, const ynode_t *map, const yfield_t *fields)
{
    const char *names[MAX_FIELDS];
    yaml_fields(loader, map, names_of(fields, names));
}

int yaml_field_index(loader_t *loader, const ynode_t *key, const char *what, const yfield_t *fields)
{
    const char *names[MAX_FIELDS];
    return yaml_choice(loader, key, what, names_of(fields, names), 0);
}

bool yaml_is_empty(const ynode_t *node)
{
    return !node || (node->kind == NODE_SCALAR && !node->quoted &&
                     (!node->text[0] || strcmp(node->text, "~") == 0 ||
                      strcasecmp(node->text, "null") == 0));
}

size_t yaml_count(const ynode_t *node)
{
    if (yaml_is_empty(node))
        return 0;
    return node->kind == NODE_LIST ? node->count : 1;
}

const ynode_t *yaml_at(const ynode_t *node, size_t index)
{
    return node->kind == NODE_LIST ? node->items[index] : node;
}

const char *yaml_text(loader_t *loader, const ynode_t *node, const char *otherwise)
{
    if (node && node->kind != NODE_SCALAR)
        loader_fail(loader, node, "expected text here, not a %s",
                    node->kind == NODE_MAP ? "map" : "list");
    return node ? node->text : otherwise;
}

const char *yaml_path(loader_t *loader, const ynode_t *node)
{
    const char *path = yaml_text(loader, node, ""), *slash = strrchr(node->file, '/');
    return path[0] == '/' || !slash
               ? path
               : loader_format(loader, "%.*s/%s", (int)(slash - node->file), node->file, path);
}

int64_t yaml_integer(loader_t *loader, const ynode_t *node, int64_t least, int64_t most,
                     int64_t otherwise)
{
    if (!node)
        return otherwise;
    char *end;
    errno = 0;
    int64_t number = strtoll(node->text, &end, 10);
    if (errno || end == node->text || *end || number < least || number > most)
        loader_fail(loader, node,
                    "expected a whole number from %" PRId64 " to %" PRId64 ", not \"%.80s\"", least,
                    most, node->text);
    return number;
}

double yaml_real(loader_t *loader, const ynode_t *node, double otherwise)
{
    if (!node)
        return otherwise;
    char *end;
    double number = strtod(node->text, &end);
    if (end == node->text || *end || !isfinite(number))
        loader_fail(loader, node, "expected a number, not \"%.80s\"", node->text);
    return number;
}

bool parse_bool(const char *text, bool *flag)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *flag = i % 2;
            return true;
        }
    }
    return false;
}

bool yaml_bool(loader_t *loader, const ynode_t *node, bool otherwise)
{
    if (node && !parse_bool(node->text, &otherwise))
        loader_fail(loader, node, "expected true or false, not \"%.80s\"", node->text);
    return otherwise;
}

static bool parse_quantity(const char *text, const unit_t *units, double most, uint64_t *quantity)
{
    char *end;
    double number = strtod(text, &end);
    text += strspn(text, " ");
    if (!isdigit((unsigned char)*text))
        return false;
    end += strspn(end, " ");
    size_t length = strcspn(end, " ");
    while (units->name &&
           (strlen(units->name) != length || strncasecmp(end, units->name, length) != 0))
        units++;
    if (end[length + strspn(end + length, " ")] || (!units->name && (number != 0 || length)) ||
        !(number * units->factor <= most))
        return false;
    *quantity = (uint64_t)(number * units->factor * 2 + 1) / 2;
    return true;
}

bool parse_duration(const char *text, uint64_t *microseconds)
{
    return parse_quantity(text, time_units, MAX_DURATION, microseconds);
}

static uint64_t need_duration(loader_t *loader, const ynode_t *node, const char *text)
{
    uint64_t microseconds;
    if (!parse_duration(text, &microseconds))
        loader_fail(loader, node,
                    "expected a duration of at most 100 years with a unit (us, ms, s, m or h), as "
                    "in 5s, not \"%.80s\"",
                    text);
    return microseconds;
}

uint64_t yaml_duration(loader_t *loader, const ynode_t *node, uint64_t otherwise)
{
    return node ? need_duration(loader, node, node->text) : otherwise;
}

void yaml_duration_range(loader_t *loader, const ynode_t *node, uint64_t *least, uint64_t *most)
{
    if (!node)
        return;
    const char *dots = strstr(yaml_text(loader, node, ""), "..");
    if (!dots) {
        *least = *most = need_duration(loader, node, node->text);
        return;
    }
    *least =
        dots > node->text
            ? need_duration(loader, node,
                            loader_format(loader, "%.*s", (int)(dots - node->text), node->text))
            : 0;
    *most = dots[2] ? need_duration(loader, node, dots + 2) : (uint64_t)MAX_DURATION;
    if (*least > *most)
        loader_fail(loader, node, "the range runs backwards");
}

char *duration_text(uint64_t microseconds)
{
    const unit_t *unit = &time_units[2]; /* seconds are the largest unit that is written */
    while (unit[1].name && (double)microseconds < unit->factor)
        unit++;
    return mem_format("%.12g%s", (double)microseconds / unit->factor, unit->name);
}

uint64_t yaml_bytes(loader_t *loader, const ynode_t *node, uint64_t otherwise)
{
    static const unit_t units[] = {
        {"", 1},         {"B", 1},        {"kB", 1e3},     {"MB", 1e6},     {"GB", 1e9},
        {"TB", 1e12},    {"PB", 1e15},    {"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30},
        {"TiB", 0x1p40}, {"PiB", 0x1p50}, {NULL, 0}};
    if (node && !parse_quantity(node->text, units, 0x1p62, &otherwise))
        loader_fail(loader, node, "expected a size, as in 64GiB, not \"%.80s\"", node->text);
    return otherwise;
}

int64_t yaml_constant(loader_t *loader, const ynode_t *node, const constants_t *group,
                      const char *what, int64_t otherwise)
{
    if (!node)
        return otherwise;
    const constant_t *constant = constant_named(group, yaml_text(loader, node, ""));
    if (!constant)
        loader_unknown(loader, node, what, node->text, nth_constant, group);
    return constant->value;
}

int yaml_choice(loader_t *loader, const ynode_t *node, const char *what, const char *const *choices,
                int otherwise)
{
    if (!node)
        return otherwise;
    for (int i = 0; choices[i]; i++)
        if (strcasecmp(yaml_text(loader, node, ""), choices[i]) == 0)
            return i;
    loader_unknown(loader, node, what, node->text, nth_string, choices);
}
