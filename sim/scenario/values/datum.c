/* Values that have a structure: arrays, infos and records. */
#include "sim/scenario/values/datum.h"

#include "sim/scenario/values/keys.h"
#include "sim/scenario/values/selector.h"

#include <strings.h>

enum { MAX_LISTED_PROCS = 100000 }; /* in one array */

/* The ABI says only that these attributes are arrays. */
static const struct {
    const char *key;
    pmix_data_type_t type;
} element_types[] = {
    {PMIX_ACCESS_USERIDS, PMIX_UINT32},
    {PMIX_ACCESS_GRPIDS, PMIX_UINT32},
    {PMIX_EVENT_CUSTOM_RANGE, PMIX_PROC},
    {PMIX_EVENT_AFFECTED_PROCS, PMIX_PROC},
    {PMIX_GROUP_ADD_MEMBERS, PMIX_PROC},
    {PMIX_GROUP_MEMBERSHIP, PMIX_PROC},
    {PMIX_GROUP_FINAL_MEMBERSHIP_ORDER, PMIX_PROC},
    {PMIX_PSET_MEMBERS, PMIX_PROC},
    {PMIX_COLOCATE_PROCS, PMIX_PROC},
    {PMIX_MONITOR_TARGET_PROCS, PMIX_PROC},
    {PMIX_MONITOR_TARGET_NODEIDS, PMIX_UINT32},
};

static const char *nth_attribute(const void *unused, size_t n)
{
    return n < attribute_count ? attribute_table[n].name : NULL;
}

char *datum_key(scope_t *scope, const ynode_t *node, key_style_t style,
                const attribute_t **attribute)
{
    char *text =
        check_reserved_key(scope, node, style == KEYS_LITERAL) ? datum_text(scope, node) : NULL;
    if (!text)
        return NULL;
    bool function = strncmp(text, "PMIx_", strlen("PMIx_")) == 0;
    bool named = style == KEYS_LITERAL ? strncmp(text, "PMIX_", strlen("PMIX_")) == 0
                                       : !function && !strchr(text, '.');
    const attribute_t *found = NULL;
    if (named)
        found = attribute_named(text);
    else if (style == KEYS_ATTRIBUTES)
        found = attribute_with_key(text);
    if (attribute)
        *attribute = found;
    if (!named)
        return text;
    char *problem = found ? NULL : unknown_name("attribute", text, nth_attribute, NULL);
    if (problem)
        datum_fail(scope, node, "%s%s", problem,
                   style == KEYS_ATTRIBUTES ? " (a key of your own needs a dot, as in vendor.key)"
                                            : "");
    free(problem);
    free(text);
    return found ? mem_strdup(found->key) : NULL;
}

bool datum_keys(scope_t *scope, const ynode_t *node, key_style_t style, pmix_value_t *value)
{
    /* One more than is used, so that the array is an argv too. */
    char **keys = mem_array(yaml_count(node) + 1, sizeof(char *));
    value_adopt_array(value, PMIX_STRING, keys, yaml_count(node));
    for (size_t i = 0; i < yaml_count(node); i++)
        if (!(keys[i] = datum_key(scope, yaml_at(node, i), style, NULL)))
            return false;
    return true;
}

const ynode_t *datum_typed(const ynode_t *node, pmix_data_type_t *type)
{
    const constant_t *named = node->kind == NODE_MAP && node->count == 1
                                  ? constant_named(&pmix_data_type_t_names, node->keys[0]->text)
                                  : NULL;
    if (!named || (named->value != PMIX_UNDEF && !type_of((pmix_data_type_t)named->value)))
        return NULL;
    *type = (pmix_data_type_t)named->value;
    return node->items[0];
}

static bool build_value(scope_t *scope, const ynode_t *node, pmix_data_type_t implied,
                        key_style_t style, pmix_value_t *value);

static bool build_directive(scope_t *scope, const ynode_t *node, const attribute_t *attribute,
                            pmix_value_t *value)
{
    pmix_data_type_t type = attribute->type, ignored;
    bool flag, is_flag = node->kind == NODE_SCALAR && parse_bool(node->text, &flag);
    if (is_flag && (attribute->standard == PMIX_BOOL || type == PMIX_UNDEF ||
                    strcmp(attribute->key, PMIX_WAIT) == 0))
        type = PMIX_BOOL;
    /* PMIX_QUERY_SUPPORTED_QUALIFIERS shares its key with an array. */
    if (is_flag && strcmp(attribute->key, PMIX_QUERY_SUPPORTED_QUALIFIERS) == 0)
        type = PMIX_BOOL;
    for (size_t i = 0; i < COUNT_OF(element_types); i++)
        if (strcmp(element_types[i].key, attribute->key) == 0 && !datum_typed(node, &ignored))
            return datum_array(scope, node, element_types[i].type, value);
    return build_value(scope, node, type, KEYS_ATTRIBUTES, value);
}

bool datum_infos(scope_t *scope, const ynode_t *node, key_style_t style, infos_t *infos)
{
    /* A list of maps lets a key be repeated. */
    for (size_t n = 0; n < yaml_count(node); n++) {
        const ynode_t *map = yaml_at(node, n);
        if (scope->loader && map->kind == NODE_SCALAR && !map->quoted && strchr(map->text, ':'))
            return datum_fail(scope, map, "expected a map here; a space must follow a key's colon");
        if (map->kind != NODE_MAP)
            return datum_fail(scope, map, "expected a map here, as in {key: value}");
        for (size_t i = 0; i < map->count; i++) {
            const attribute_t *attribute;
            if (!check_reserved_key(scope, map->keys[i], false))
                return false;
            char *key = datum_key(scope, map->keys[i], style, &attribute);
            bool fits =
                key && (strlen(key) <= PMIX_MAX_KEYLEN ||
                        datum_fail(scope, map->keys[i], "a key may have at most %d characters",
                                   PMIX_MAX_KEYLEN));
            pmix_value_t *value = fits ? &infos_slot(infos, key)->value : NULL;
            free(key);
            if (!fits || !(attribute ? build_directive(scope, map->items[i], attribute, value)
                                     : datum_value(scope, map->items[i], PMIX_UNDEF, value)))
                return false;
        }
        if (map->count &&
            !check_distinct_keys(scope, map, &infos->items[infos->count - map->count]))
            return false;
    }
    return true;
}

static bool add_procs(scope_t *scope, const ynode_t *node, pmix_data_array_t *array)
{
    rank_run_t *runs = NULL;
    size_t count = 0;
    char *text = datum_text(scope, node),
         *problem = text ? selector_parse(scope->cluster, text, &runs, &count) : NULL;
    for (size_t i = 0; i < count && !problem; i++) {
        if (array->size + runs[i].count > MAX_LISTED_PROCS)
            problem = mem_format("more than %d processes are listed one by one; use NAMESPACE:*",
                                 MAX_LISTED_PROCS);
        else if (scope->loader)
            problem = loader_spend(scope->loader, runs[i].count * sizeof(pmix_proc_t));
        for (uint32_t n = 0; n < runs[i].count && !problem; n++) {
            array->array = mem_grow(array->array, array->size, sizeof(pmix_proc_t));
            PMIx_Load_procid((pmix_proc_t *)array->array + array->size++, runs[i].job->nspace,
                             runs[i].first + n);
        }
    }
    bool valid = text && (!problem || datum_fail(scope, node, "%s", problem));
    free(problem);
    free(runs);
    free(text);
    return valid;
}

static bool fill_array(scope_t *scope, const ynode_t *node, pmix_data_type_t id,
                       pmix_data_array_t *array)
{
    array->type = id;
    if (id == PMIX_INFO) {
        infos_t infos = {0};
        bool valid = datum_infos(scope, node, KEYS_ATTRIBUTES, &infos);
        *array = (pmix_data_array_t){PMIX_INFO, infos.count, infos.items};
        return valid;
    }
    size_t size = type_of(id)->size;
    for (size_t i = 0; i < yaml_count(node); i++) {
        const ynode_t *element = yaml_at(node, i);
        if (id == PMIX_PROC && element->kind == NODE_SCALAR) {
            if (!add_procs(scope, element, array))
                return false;
            continue;
        }
        array->array = mem_grow(array->array, array->size, size);
        if (!datum_item(scope, element, id, (char *)array->array + array->size++ * size))
            return false;
    }
    return true;
}

bool datum_array(scope_t *scope, const ynode_t *node, pmix_data_type_t type, pmix_value_t *value)
{
    return fill_array(scope, node, type, value_make(value, PMIX_DATA_ARRAY));
}

static const char *nth_field(const void *fields, size_t n)
{
    return ((const field_t *)fields)[n].name;
}

static bool fill_field(scope_t *scope, const ynode_t *node, pmix_data_type_t record,
                       const field_t *field, char *item)
{
    pmix_data_array_t array = {0};
    bool valid;
    if (field->count_offset) {
        valid = fill_array(scope, node, field->type, &array);
        memcpy(item + field->count_offset, &array.size, sizeof(array.size));
    } else if (field->type == TYPE_ARGV && record == PMIX_QUERY) {
        pmix_value_t keys;
        valid = datum_keys(scope, node, KEYS_ATTRIBUTES, &keys);
        array.array = keys.data.darray->array;
        free(keys.data.darray);
    } else {
        return datum_item(scope, node, field->type, item + field->offset);
    }
    memcpy(item + field->offset, &array.array, sizeof(array.array));
    return valid;
}

static bool fill_record(scope_t *scope, const ynode_t *node, pmix_data_type_t id, void *item)
{
    const field_t *fields = type_of(id)->fields;
    for (size_t i = 0; i < node->count; i++) {
        const field_t *field = fields;
        while (field->name && strcasecmp(field->name, node->keys[i]->text) != 0)
            field++;
        if (!field->name) {
            char *problem = unknown_name("field", node->keys[i]->text, nth_field, fields);
            datum_fail(scope, node->keys[i], "%s", problem);
            free(problem);
            return false;
        }
        if (yaml_get(node, field->name) != node->items[i])
            return datum_fail(scope, node->keys[i], "\"%s\" is repeated", field->name);
        if (!fill_field(scope, node->items[i], id, field, item))
            return false;
    }
    return true;
}

/* The type of a list's elements is that of the first. */
static bool fill_untyped(scope_t *scope, const ynode_t *node, key_style_t style,
                         pmix_data_array_t *array)
{
    const ynode_t *first = yaml_count(node) ? yaml_at(node, 0) : node;
    pmix_data_type_t type =
        first->kind == NODE_LIST && first != node ? PMIX_DATA_ARRAY : PMIX_STRING;
    if (first->kind != NODE_MAP ||
        (first != node && datum_typed(first, &type) && type != PMIX_UNDEF && type != PMIX_INFO))
        return fill_array(scope, node, type, array);
    infos_t infos = {0};
    bool valid = datum_infos(scope, node, style, &infos);
    *array = (pmix_data_array_t){PMIX_INFO, infos.count, infos.items};
    return valid;
}

bool datum_item(scope_t *scope, const ynode_t *node, pmix_data_type_t id, void *item)
{
    const type_t *type = type_of(id);
    pmix_data_type_t named;
    const ynode_t *content = datum_typed(node, &named);
    if (type->form == FORM_VALUE)
        return datum_value(scope, node, PMIX_UNDEF, item);
    if (content && named == id)
        node = content;
    if (type->form == FORM_ARRAY)
        return fill_untyped(scope, node, KEYS_LITERAL, item);
    if (type->form == FORM_RECORD && node->kind == NODE_MAP)
        return fill_record(scope, node, id, item);
    if (type->form != FORM_ARGV)
        return datum_scalar(scope, node, id, type->names, item);
    char **argv = *(char ***)item = mem_array(yaml_count(node) + 1, sizeof(char *));
    for (size_t i = 0; i < yaml_count(node); i++)
        if (!(argv[i] = datum_text(scope, yaml_at(node, i))))
            return false;
    return true;
}

static bool build_value(scope_t *scope, const ynode_t *node, pmix_data_type_t implied,
                        key_style_t style, pmix_value_t *value)
{
    pmix_data_type_t type = implied;
    const ynode_t *content = datum_typed(node, &type);
    const constants_t *names = type_of(implied) ? type_of(implied)->names : NULL;
    memset(value, 0, sizeof(*value));
    if (content)
        node = content;
    if (content && type == PMIX_UNDEF)
        return true;
    if (type == PMIX_UNDEF)
        type = node->kind == NODE_SCALAR ? PMIX_STRING : PMIX_DATA_ARRAY;
    if (type == PMIX_DATA_ARRAY || type == PMIX_INFO)
        return fill_untyped(scope, node, style, value_make(value, PMIX_DATA_ARRAY));
    if (node->kind == NODE_LIST && content)
        return datum_array(scope, node, type, value);
    void *item = value_make(value, type);
    return names && node->kind == NODE_SCALAR && !type_of(type)->names
               ? datum_scalar(scope, node, type, names, item)
               : datum_item(scope, node, type, item);
}

bool datum_value(scope_t *scope, const ynode_t *node, pmix_data_type_t type, pmix_value_t *value)
{
    return build_value(scope, node, type, KEYS_LITERAL, value);
}
