#include "conformance/reproduce/matcher.h"

#include "conformance/reproduce/series.h"
#include "conformance/script/verb.h"
#include "sim/scenario/values/pattern.h"

#include <strings.h>

typedef struct {
    const char **items;
    size_t count;
} matchers_t;

/* `how` is a macro of checks.h. Frees the list. */
static const char *combined(reproducer_t *reproducer, const char *how, matchers_t *list)
{
    const char *text;
    bool logical = strstr(how, "_OF");
    if (logical && list->count == 1) {
        text = list->items[0];
    } else if (list->count >= LONG_LIST) {
        *PUSH(list->items, list->count) = "NULL";
        text = reproducer_format(reproducer, "%s_LIST(%s)", how,
                                 c_list(reproducer, "const matcher_t *", list->items, list->count));
    } else {
        text = reproducer_format(reproducer, "%s(%s)", how,
                                 list->count ? c_joined(reproducer, list->items, list->count)
                                             : "NULL");
    }
    free(list->items);
    return text;
}

static const char *c_each(reproducer_t *reproducer, const char *how, const ynode_t *patterns,
                          pmix_data_type_t type)
{
    matchers_t list = {0};
    for (size_t i = 0; i < yaml_count(patterns); i++) {
        const char *matcher = c_matcher(reproducer, yaml_at(patterns, i), type);
        *PUSH(list.items, list.count) = matcher;
    }
    return combined(reproducer, how, &list);
}

/* The keys of its maps; and with `all`, its texts too. */
static void note_texts(reproducer_t *reproducer, const ynode_t *node, bool all)
{
    pmix_data_type_t type;
    if (node->kind == NODE_SCALAR && all)
        map_put(&reproducer->own_keys, TEXT_KEY(node->text), reproducer);
    for (size_t i = 0; i < node->count; i++) {
        note_texts(reproducer, node->items[i], all);
        if (node->keys && !datum_typed(node, &type))
            note_texts(reproducer, node->keys[i], true);
    }
}

void matcher_note_keys(reproducer_t *reproducer, const step_t *step)
{
    for (size_t i = 0; i < MAX_PARAMETERS; i++) {
        const parameter_t *parameter = &step->verb->parameters[i];
        parameter_kind_t kind = parameter->kind;
        const ynode_t *argument = step->arguments[i];
        bool are_keys = kind == PARAM_KEY || kind == PARAM_KEYS;
        if (argument &&
            (are_keys || kind == PARAM_DATA || (kind == PARAM_VALUE && !parameter->type)))
            note_texts(reproducer, argument, are_keys);
        /* Here a lone key is one, even if a type has that name. */
        if (argument && kind == PARAM_DATA && argument->keys && argument->count == 1)
            note_texts(reproducer, argument->keys[0], true);
    }
    for (const char *const *key = VERB_OF(step->verb)->yield.keys; key && *key; key++)
        map_put(&reproducer->own_keys, TEXT_KEY(*key), reproducer);
    if (VERB_OF(step->verb)->yield.flags & YIELD_ANY_NAMES || step_is(step, "c"))
        reproducer->any_keys = true;
}

void c_result_keys(reproducer_t *reproducer, const char *written, const char *keys[2])
{
    const attribute_t *attribute = attribute_named(written);
    bool own =
        !attribute || reproducer->any_keys || map_get(&reproducer->own_keys, TEXT_KEY(written));
    const char *named = attribute ? c_key(reproducer, attribute->key) : NULL;
    keys[0] = own ? c_key(reproducer, written) : named;
    keys[1] = own ? named : NULL;
}

const char *c_has(reproducer_t *reproducer, const ynode_t *key, const char *matcher)
{
    const char *keys[2];
    c_result_keys(reproducer, key->text, keys);
    if (!keys[1])
        return reproducer_format(reproducer, "has(%s, %s)", keys[0], matcher);
    return reproducer_format(reproducer, "has_either(%s, %s, %s)", keys[0], keys[1], matcher);
}

/* The type that a matcher sees a field as. */
static const char *c_field_type(reproducer_t *reproducer, pmix_data_type_t type)
{
    if (type == TYPE_ARGV)
        return "ARGV_FIELD";
    if (type == TYPE_KEY)
        return "PMIX_PROC_NSPACE";
    return public_type(type) ? c_type_constant(reproducer, type) : "PMIX_UINT8";
}

/* The scalar read as one type, as an item that the caller frees; NULL if it is no such thing. */
static void *read_as(reproducer_t *reproducer, const ynode_t *pattern, pmix_data_type_t type)
{
    scope_t scope = {.cluster = reproducer->cluster};
    void *item = mem_array(1, type_of(type)->size);
    bool valid = !pattern->variable && datum_item(&scope, pattern, type, item);
    free(scope.error);
    if (valid)
        return item;
    items_free(type, item, 1);
    return NULL;
}

/* NULL unless the scalar is a number, a bool or a constant of that type. */
static const char *c_exactly(reproducer_t *reproducer, const ynode_t *pattern, pmix_data_type_t id)
{
    const type_t *type = type_of(id);
    bool whole = type && type->form <= FORM_UNSIGNED && id != PMIX_POINTER;
    void *item = whole ? read_as(reproducer, pattern, id) : NULL;
    const char *matcher =
        item ? reproducer_format(reproducer, "IS(%s, %s, %s)", c_field_type(reproducer, id),
                                 type->c_name, c_item(reproducer, id, item))
             : NULL;
    free(item);
    return matcher;
}

static const char *c_is_proc(reproducer_t *reproducer, const ynode_t *pattern)
{
    pmix_proc_t *proc = read_as(reproducer, pattern, PMIX_PROC);
    const char *matcher =
        proc ? reproducer_format(reproducer, "is_proc(%s)", c_items(reproducer, PMIX_PROC, proc, 1))
             : NULL;
    free(proc);
    return matcher;
}

/* Whether, with its variables filled in, it could be a number, a bool, a process or bytes in
 * hexadecimal, which `is` reads. */
static bool needs_reading(reproducer_t *reproducer, const ynode_t *pattern)
{
    const char *text = pattern->text;
    if (pattern->variable)
        return strchr("$+-.0123456789", *text) || strchr(text, ':');
    double *number = read_as(reproducer, pattern, PMIX_DOUBLE);
    bool is_number = number;
    free(number);
    return is_number || strncmp(text, "0x", 2) == 0;
}

static void add_way(matchers_t *ways, const char *matcher)
{
    if (matcher)
        *PUSH(ways->items, ways->count) = matcher;
}

static const char *c_scalar(reproducer_t *reproducer, const ynode_t *pattern, pmix_data_type_t type)
{
    matchers_t ways = {0};
    const char *exact =
        type == PMIX_PROC ? c_is_proc(reproducer, pattern) : c_exactly(reproducer, pattern, type);
    if (exact)
        return exact;
    bool read =
        type == PMIX_PROC_NSPACE || (type != PMIX_STRING && needs_reading(reproducer, pattern));
    if (type != PMIX_PROC_NSPACE)
        c_heed_names(reproducer, pattern->text);
    add_way(&ways, reproducer_format(reproducer, "%s(%s)", read ? "is" : "is_text",
                                     c_string(reproducer, pattern->text)));
    if (!type && !read)
        add_way(&ways, c_is_proc(reproducer, pattern));
    for (pmix_data_type_t id = 0; !type && !read && id < TYPE_KEY; id++)
        if ((exact = c_exactly(reproducer, pattern, id)))
            add_way(&ways, reproducer_format(reproducer, "just(%s)", exact));
    return combined(reproducer, "ANY_OF", &ways);
}

static const char *c_bound(reproducer_t *reproducer, const ynode_t *bound)
{
    double *number = read_as(reproducer, bound, PMIX_DOUBLE);
    const char *text = number ? c_item(reproducer, PMIX_DOUBLE, number)
                              : reproducer_format(reproducer, "strtod(%s, NULL)",
                                                  c_string(reproducer, bound->text));
    free(number);
    return text;
}

/* NULL unless the pattern is one of the looser tests. */
static const char *c_test(reproducer_t *reproducer, const ynode_t *pattern, pmix_data_type_t type)
{
    static const struct {
        const char *word, *function;
        bool takes_list, keeps_type;
        pmix_data_type_t type;
    } tests[] = {{"not", "is_not", false, true, 0},
                 {"type", "has_type", false, false, PMIX_DATA_TYPE},
                 {"count", "has_count", false, false, PMIX_SIZE},
                 {"members", "MEMBERS", true, false, 0},
                 {"includes", "INCLUDES", true, false, 0},
                 {"any_of", "ANY_OF", true, true, 0},
                 {"all_of", "ALL_OF", true, true, 0}};

    if (pattern->count != 1)
        return NULL;
    const char *word = pattern->keys[0]->text;
    const ynode_t *operand = pattern->items[0];
    if (strcasecmp(word, "contains") == 0) {
        const attribute_t *attribute = attribute_named(operand->text);
        c_heed_names(reproducer, operand->text);
        /* The scenario sees a key among infos by its name. */
        if (attribute && strcmp(attribute->name, operand->text) == 0)
            return reproducer_format(reproducer, "ANY_OF(contains(\"%s\"), contains(%s))",
                                     attribute->name, c_key(reproducer, attribute->key));
        return reproducer_format(reproducer, "contains(%s)", c_string(reproducer, operand->text));
    }
    if (strcasecmp(word, "between") == 0)
        return reproducer_format(reproducer, "between(%s, %s)",
                                 c_bound(reproducer, operand->items[0]),
                                 c_bound(reproducer, operand->items[1]));
    for (size_t i = 0; i < COUNT_OF(tests); i++) {
        pmix_data_type_t inner = tests[i].keeps_type ? type : tests[i].type;
        if (strcasecmp(word, tests[i].word) != 0)
            continue;
        return tests[i].takes_list ? c_each(reproducer, tests[i].function, operand, inner)
                                   : reproducer_format(reproducer, "%s(%s)", tests[i].function,
                                                       c_matcher(reproducer, operand, inner));
    }
    return NULL;
}

static const field_t *field_named(const type_t *record, const char *name)
{
    const field_t *field = record->fields;
    while (field->name && strcasecmp(field->name, name) != 0)
        field++;
    return field->name ? field : NULL;
}

/* Infos are matched by key. Releases since 6.0 lack the structures of statistics. */
static bool can_be_record(const ynode_t *pattern, pmix_data_type_t id)
{
    const type_t *record = type_of(id);
    bool can = record && record->fields && id != PMIX_INFO &&
               (id < PMIX_PROC_STATS || id > PMIX_NODE_STATS);
    for (size_t i = 0; can && i < pattern->count; i++)
        can = field_named(record, pattern->keys[i]->text);
    return can;
}

static const char *c_fields(reproducer_t *reproducer, const ynode_t *pattern, pmix_data_type_t id)
{
    matchers_t all = {0};
    const type_t *record = type_of(id);
    for (size_t i = 0; i < pattern->count; i++) {
        const field_t *field = field_named(record, pattern->keys[i]->text);
        bool plain = !field->count_offset && field->type != TYPE_ARGV && field->type != PMIX_VALUE;
        const char *content =
            c_matcher(reproducer, pattern->items[i], plain ? field->type : PMIX_UNDEF);
        *PUSH(all.items, all.count) = reproducer_format(
            reproducer, "%s(%s, %s, %s%s%s, %s, %s)",
            field->count_offset ? "HAS_ARRAY" : "HAS_FIELD", c_type_constant(reproducer, id),
            record->c_name, field->name, field->count_offset ? ", " : "",
            field->count_offset ? field->count_name : "", c_field_type(reproducer, field->type),
            content);
    }
    return combined(reproducer, "ALL_OF", &all);
}

static bool can_be_infos(reproducer_t *reproducer, const ynode_t *pattern)
{
    bool can = true;
    for (size_t i = 0; can && i < pattern->count; i++)
        can = attribute_named(pattern->keys[i]->text) ||
              map_get(&reproducer->own_keys, TEXT_KEY(pattern->keys[i]->text));
    return can;
}

static const char *c_infos(reproducer_t *reproducer, const ynode_t *pattern)
{
    matchers_t all = {0};
    for (size_t i = 0; i < pattern->count; i++) {
        const char *matcher = c_has(reproducer, pattern->keys[i],
                                    c_matcher(reproducer, pattern->items[i], PMIX_UNDEF));
        *PUSH(all.items, all.count) = matcher;
    }
    return pattern->count ? combined(reproducer, "ALL_OF", &all)
                          : "array_of(PMIX_INFO, anything())";
}

/* {TYPE: content} */
static void add_typed(reproducer_t *reproducer, matchers_t *ways, const ynode_t *content,
                      pmix_data_type_t named)
{
    const char *constant = c_type_constant(reproducer, named);
    bool listed = content->kind == NODE_LIST;
    if (named == PMIX_UNDEF) {
        *PUSH(ways->items, ways->count) = "typed(PMIX_UNDEF, anything())";
        return;
    }
    const char *matcher = listed && named != PMIX_DATA_ARRAY
                              ? c_each(reproducer, "IN_ORDER", content, named)
                              : c_matcher(reproducer, content, named);
    if (strncmp(matcher, "IS(", strlen("IS(")) == 0)
        add_way(ways, matcher);
    else if (!listed || named == PMIX_STRING || named == PMIX_DATA_ARRAY)
        *PUSH(ways->items, ways->count) =
            reproducer_format(reproducer, "typed(%s, %s)", constant, matcher);
    if ((listed && named != PMIX_DATA_ARRAY) || named == PMIX_INFO)
        *PUSH(ways->items, ways->count) =
            reproducer_format(reproducer, "array_of(%s, %s)", constant, matcher);
}

const char *c_matcher(reproducer_t *reproducer, const ynode_t *pattern, pmix_data_type_t type)
{
    if (type == PMIX_DATA_ARRAY || type == PMIX_VALUE)
        type = PMIX_UNDEF;
    if (pattern->kind == NODE_SCALAR)
        return c_scalar(reproducer, pattern, type);
    if (pattern->kind == NODE_LIST)
        return c_each(reproducer, "IN_ORDER", pattern, PMIX_UNDEF);
    const char *test = c_test(reproducer, pattern, type);
    if (test)
        return test;
    matchers_t ways = {0};
    pmix_data_type_t named;
    const ynode_t *content = datum_typed(pattern, &named);
    if (content)
        add_typed(reproducer, &ways, content, named);
    for (pmix_data_type_t id = 0; pattern->count && id < TYPE_KEY; id++) {
        /* {string: TEXT} names a type, though a pmix_regattr_t has such a field. */
        if ((type && id != type) || (content && !type && id == PMIX_REGATTR) ||
            !can_be_record(pattern, id))
            continue;
        const char *fields = c_fields(reproducer, pattern, id);
        *PUSH(ways.items, ways.count) = fields;
    }
    if (!ways.count || ((!type || type == PMIX_INFO) && can_be_infos(reproducer, pattern))) {
        const char *infos = c_infos(reproducer, pattern);
        *PUSH(ways.items, ways.count) = infos;
    }
    return combined(reproducer, "ANY_OF", &ways);
}
