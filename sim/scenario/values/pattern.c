#include "sim/scenario/values/pattern.h"

#include <strings.h>

enum { FEW_KEYS = 8 };

/* An item of any type. A value is looked through, to what it holds. */
typedef struct {
    pmix_data_type_t type;
    const void *item;
} pattern_subject_t;

static bool matches(scope_t *scope, const ynode_t *pattern, pattern_subject_t subject);

static pattern_subject_t element(const pmix_data_array_t *array, size_t index)
{
    return (pattern_subject_t){array->type,
                               (const char *)array->array + index * type_of(array->type)->size};
}

/* `*split` is set for a string, and the caller frees it. False if the subject has no elements. */
static bool elements_of(pattern_subject_t subject, pmix_data_array_t *array, char ***split)
{
    char **argv = NULL;
    *split = NULL;
    if (subject.item && subject.type == PMIX_DATA_ARRAY) {
        *array = *(const pmix_data_array_t *)subject.item;
        if (!array->array || !type_of(array->type))
            array->size = 0;
        return true;
    }
    if (subject.type == PMIX_STRING)
        argv = *split = PMIx_Argv_split(*(char *const *)subject.item, ',');
    if (subject.type == TYPE_ARGV)
        argv = *(char **const *)subject.item;
    *array = (pmix_data_array_t){PMIX_STRING, (size_t)PMIx_Argv_count(argv), argv};
    return subject.type == PMIX_STRING || subject.type == TYPE_ARGV;
}

typedef struct {
    size_t owner; /* its pattern's number plus one, or 0 */
    size_t tried; /* the last round in which it was */
} element_use_t;

/* Gives pattern `n` an element of its own, moving others along if it must: one step of a bipartite
 * matching. */
static bool assign(scope_t *scope, const ynode_t *patterns, size_t n,
                   const pmix_data_array_t *array, element_use_t *uses, size_t round)
{
    /* Elements mostly come in the order of their patterns. */
    for (size_t step = 0; step < array->size; step++) {
        size_t i = (n + step) % array->size;
        if (uses[i].tried == round || !matches(scope, yaml_at(patterns, n), element(array, i)))
            continue;
        uses[i].tried = round;
        if (!uses[i].owner || assign(scope, patterns, uses[i].owner - 1, array, uses, round)) {
            uses[i].owner = n + 1;
            return true;
        }
    }
    return false;
}

typedef enum { IN_ORDER, ANY_ORDER, AT_LEAST } list_test_t;

static bool match_elements(scope_t *scope, const ynode_t *patterns, pattern_subject_t subject,
                           list_test_t test)
{
    pmix_data_array_t array;
    char **split;
    bool good = elements_of(subject, &array, &split) &&
                (test == AT_LEAST || array.size == yaml_count(patterns));
    element_use_t *uses = mem_array(array.size, sizeof(*uses));
    for (size_t n = 0; good && n < yaml_count(patterns); n++)
        good = test == IN_ORDER ? matches(scope, yaml_at(patterns, n), element(&array, n))
                                : assign(scope, patterns, n, &array, uses, n + 1);
    free(uses);
    PMIx_Argv_free(split);
    return good;
}

static bool test_members(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    return match_elements(scope, operand, subject, ANY_ORDER);
}

static bool test_includes(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    return match_elements(scope, operand, subject, AT_LEAST);
}

static bool test_count(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    pmix_data_array_t array;
    char **split;
    bool good = elements_of(subject, &array, &split) &&
                matches(scope, operand, (pattern_subject_t){PMIX_SIZE, &array.size});
    PMIx_Argv_free(split);
    return good;
}

static bool test_type(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    return matches(scope, operand, (pattern_subject_t){PMIX_DATA_TYPE, &subject.type});
}

static bool test_contains(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    bytes_t text = {0};
    const pmix_byte_object_t *bytes = subject.item;
    if (subject.type == PMIX_STRING && *(char *const *)subject.item)
        bytes_print(&text, "%s", *(char *const *)subject.item);
    else if (bytes && type_of(subject.type) && type_of(subject.type)->form == FORM_BYTES)
        bytes_add(&text, bytes->bytes, bytes->bytes ? bytes->size : 0);
    else
        item_print(subject.type, subject.item, &text);
    char *wanted = datum_text(scope, operand);
    bool good = wanted && memmem(text.data, text.size, wanted, strlen(wanted));
    free(wanted);
    free(text.data);
    return good;
}

static bool read_bounds(scope_t *scope, const ynode_t *operand, double bounds[2])
{
    if (operand->kind != NODE_LIST || operand->count != 2)
        return datum_fail(scope, operand, "between takes two numbers, as in [1, 5]");
    return datum_item(scope, operand->items[0], PMIX_DOUBLE, &bounds[0]) &&
           datum_item(scope, operand->items[1], PMIX_DOUBLE, &bounds[1]);
}

static bool test_between(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    const type_t *type = type_of(subject.type);
    double bounds[2] = {0}, number;
    if (!type || !read_bounds(scope, operand, bounds))
        return false;
    if (type->form == FORM_SIGNED)
        number = (double)(int64_t)item_bits(type, subject.item);
    else if (type->form == FORM_UNSIGNED)
        number = (double)item_bits(type, subject.item);
    else if (type->form == FORM_REAL)
        number = subject.type == PMIX_FLOAT ? *(const float *)subject.item
                                            : *(const double *)subject.item;
    else
        return false;
    return number >= bounds[0] && number <= bounds[1];
}

static bool test_not(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    bool holds = !matches(scope, operand, subject);
    scope->vacuous_not |= operand->kind == NODE_SCALAR && scope->error_at == operand;
    return holds;
}

static size_t count_matches(scope_t *scope, const ynode_t *patterns, pattern_subject_t subject)
{
    size_t count = 0;
    for (size_t i = 0; i < yaml_count(patterns); i++)
        count += matches(scope, yaml_at(patterns, i), subject);
    return count;
}

static bool test_any(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    return count_matches(scope, operand, subject) > 0;
}

static bool test_all(scope_t *scope, const ynode_t *operand, pattern_subject_t subject)
{
    return count_matches(scope, operand, subject) == yaml_count(operand);
}

typedef bool test_fn(scope_t *scope, const ynode_t *operand, pattern_subject_t subject);

static const struct {
    const char *word;
    test_fn *test;
} tests[] = {{"contains", test_contains}, {"type", test_type},         {"between", test_between},
             {"members", test_members},   {"includes", test_includes}, {"count", test_count},
             {"not", test_not},           {"any_of", test_any},        {"all_of", test_all}};

const char *nth_test(const void *unused, size_t n)
{
    return n < COUNT_OF(tests) ? tests[n].word : NULL;
}

static test_fn *test_named_by(const ynode_t *pattern)
{
    for (size_t i = 0; pattern->kind == NODE_MAP && pattern->count == 1 && i < COUNT_OF(tests); i++)
        if (strcasecmp(pattern->keys[0]->text, tests[i].word) == 0)
            return tests[i].test;
    return NULL;
}

void keyed_infos_release(keyed_infos_t *keyed)
{
    map_clear(&keyed->last, NULL);
    free((void *)keyed->earlier);
}

/* The last of the infos before `later` that has the key, or with NULL the last of all. */
static const pmix_info_t *keyed_before(keyed_infos_t *keyed, const char *key,
                                       const pmix_info_t *later)
{
    infos_t infos = keyed->infos;
    if (!keyed->earlier && infos.count > FEW_KEYS && ++keyed->searches > FEW_KEYS) {
        keyed->earlier = mem_array(infos.count, sizeof(void *));
        for (size_t i = 0; i < infos.count; i++)
            keyed->earlier[i] =
                map_put(&keyed->last, infos.items[i].key,
                        strnlen(infos.items[i].key, PMIX_MAX_KEYLEN), &infos.items[i]);
    }
    if (keyed->earlier)
        return later ? keyed->earlier[later - infos.items]
                     : map_get(&keyed->last, key, strnlen(key, PMIX_MAX_KEYLEN));
    const pmix_value_t *value =
        infos_find(INFOS(infos.items, later ? (size_t)(later - infos.items) : infos.count), key);
    return value ? CONTAINER_OF(value, pmix_info_t, value) : NULL;
}

const pmix_info_t *pattern_find(scope_t *scope, const ynode_t *name, keyed_infos_t *keyed,
                                bool *named)
{
    char *text = datum_text(scope, name);
    const pmix_info_t *info = text ? keyed_before(keyed, text, NULL) : NULL;
    const attribute_t *attribute = text && !info ? attribute_named(text) : NULL;
    if (named)
        *named = text != NULL;
    free(text);
    return attribute ? keyed_before(keyed, attribute->key, NULL) : info;
}

bool pattern_key_holds(scope_t *scope, const ynode_t *patterns, size_t i, keyed_infos_t *keyed)
{
    const pmix_info_t *info = pattern_find(scope, patterns->keys[i], keyed, NULL);
    while (info && !pattern_matches(scope, patterns->items[i], &info->value))
        info = keyed_before(keyed, info->key, info);
    return info != NULL;
}

bool pattern_keys_hold(scope_t *scope, const ynode_t *patterns, infos_t infos)
{
    keyed_infos_t keyed = {.infos = infos};
    bool good = true;
    for (size_t i = 0; good && i < patterns->count; i++)
        good = pattern_key_holds(scope, patterns, i, &keyed);
    keyed_infos_release(&keyed);
    return good;
}

static bool match_fields(scope_t *scope, const ynode_t *pattern, const field_t *fields,
                         const char *record)
{
    for (size_t i = 0; i < pattern->count; i++) {
        const field_t *field = fields;
        while (field->name && strcasecmp(field->name, pattern->keys[i]->text) != 0)
            field++;
        if (!field->name)
            return false;
        pattern_subject_t subject = {field->type, record + field->offset};
        pmix_data_array_t array = {.type = field->type};
        if (field->count_offset) {
            memcpy(&array.array, subject.item, sizeof(array.array));
            memcpy(&array.size, record + field->count_offset, sizeof(array.size));
            subject = (pattern_subject_t){PMIX_DATA_ARRAY, &array};
        }
        if (!matches(scope, pattern->items[i], subject))
            return false;
    }
    return true;
}

static bool match_text(scope_t *scope, const ynode_t *pattern, pattern_subject_t subject)
{
    const type_t *type = type_of(subject.type);
    if (type->form == FORM_ARRAY || type->form == FORM_ARGV)
        return match_elements(scope, pattern, subject, IN_ORDER);
    if (type->form == FORM_STRING) {
        char *text = datum_text(scope, pattern);
        bool same = text && item_compare(subject.type, &text, subject.item) == 0;
        free(text);
        return same;
    }
    void *wanted = mem_array(1, type->size);
    bool good = datum_item(scope, pattern, subject.type, wanted) &&
                item_compare(subject.type, wanted, subject.item) == 0;
    items_free(subject.type, wanted, 1);
    return good;
}

static bool matches(scope_t *scope, const ynode_t *pattern, pattern_subject_t subject)
{
    while (subject.type == PMIX_VALUE && subject.item)
        subject = (pattern_subject_t){((const pmix_value_t *)subject.item)->type,
                                      value_item(subject.item)};
    const pmix_data_array_t *array = subject.type == PMIX_DATA_ARRAY ? subject.item : NULL;
    const type_t *type = type_of(subject.type);
    test_fn *test = test_named_by(pattern);
    pmix_data_type_t named;
    const ynode_t *content = datum_typed(pattern, &named);
    if (test)
        return test(scope, pattern->items[0], subject);
    if (content && named == PMIX_UNDEF)
        return subject.type == PMIX_UNDEF;
    if (!subject.item || !type)
        return false;
    if (content && (named == subject.type || (array && array->type == named &&
                                              (content->kind == NODE_LIST || named == PMIX_INFO))))
        return matches(scope, content, subject);
    if (pattern->kind == NODE_SCALAR)
        return match_text(scope, pattern, subject);
    if (pattern->kind == NODE_LIST)
        return match_elements(scope, pattern, subject, IN_ORDER);
    if (subject.type == PMIX_INFO)
        return pattern_keys_hold(scope, pattern, INFOS(subject.item, 1));
    if (array)
        return array->type == PMIX_INFO &&
               pattern_keys_hold(scope, pattern, INFOS(array->array, array->size));
    return type->form == FORM_RECORD && match_fields(scope, pattern, type->fields, subject.item);
}

bool pattern_matches(scope_t *scope, const ynode_t *pattern, const pmix_value_t *value)
{
    return matches(scope, pattern, (pattern_subject_t){PMIX_VALUE, value});
}

bool pattern_check(scope_t *scope, const ynode_t *pattern)
{
    test_fn *test = test_named_by(pattern);
    pmix_data_type_t type = PMIX_STRING;
    const ynode_t *content = datum_typed(pattern, &type);
    double bounds[2] = {0};
    if (test == test_between)
        return read_bounds(scope, pattern->items[0], bounds) &&
               (pattern->variable || bounds[0] <= bounds[1] ||
                datum_fail(scope, pattern->items[0], "the range runs backwards"));
    if ((test == test_any || test == test_all) && !yaml_count(pattern->items[0]))
        return datum_fail(scope, pattern->items[0], "%s needs at least one pattern",
                          pattern->keys[0]->text);
    if (test == test_type && pattern->items[0]->kind == NODE_SCALAR)
        return datum_item(scope, pattern->items[0], PMIX_DATA_TYPE, &type);
    if (pattern->kind == NODE_SCALAR || test == test_contains ||
        (content && content->kind == NODE_SCALAR)) {
        pmix_value_t value;
        bool valid = datum_value(scope, test ? pattern->items[0] : pattern, PMIX_STRING, &value);
        PMIx_Value_destruct(&value);
        return valid;
    }
    for (size_t i = 0; i < pattern->count; i++)
        if (!pattern_check(scope, pattern->items[i]) ||
            (pattern->keys && !pattern_check(scope, pattern->keys[i])))
            return false;
    return true;
}

char *pattern_text(scope_t *scope, const ynode_t *pattern)
{
    char *shown = yaml_show(pattern);
    char *filled = datum_text(scope, &(ynode_t){.text = shown, .variable = pattern->variable});
    if (!filled)
        return shown;
    free(shown);
    return filled;
}
