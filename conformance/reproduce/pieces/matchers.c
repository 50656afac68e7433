/* Tests of values. Each has a function that makes it, and one that applies it. */
#include "conformance/reproduce/pieces/checks.h"

#include <strings.h>

bool matches(const pmix_value_t *value, const matcher_t *matcher)
{
    return matcher->test(matcher, content_of(value));
}

bool took(double start, double least, double most)
{
    return now() - start >= least - 1e-6 && now() - start <= most + 1e-6;
}

static const matcher_t *new_matcher(matcher_t matcher, const matcher_t *part)
{
    matcher.parts = LIST(const matcher_t *, part);
    return LIST(matcher_t, matcher);
}

static bool part_holds(const matcher_t *matcher, size_t part, any_item_t item)
{
    return matcher->parts[part]->test(matcher->parts[part], item);
}

const matcher_t *combine(bool (*test)(const matcher_t *, any_item_t), const matcher_t **parts)
{
    matcher_t matcher = {.test = test};
    while (parts[matcher.count])
        matcher.count++;
    matcher.parts = keep(parts, matcher.count * sizeof(const matcher_t *));
    return LIST(matcher_t, matcher);
}

static bool test_anything(const matcher_t *matcher, any_item_t item)
{
    return true;
}

const matcher_t *anything(void)
{
    return new_matcher((matcher_t){.test = test_anything}, NULL);
}

static bool test_is(const matcher_t *matcher, any_item_t item)
{
    const char *wanted = matcher->text;
    char *end;
    long long integer;
    double real;
    if (!item.data || (item.type == PMIX_STRING && !*(char *const *)item.data))
        return false;
    if (item.type == PMIX_DATA_ARRAY)
        return length_of(item) == 1 && test_is(matcher, element_of(item, 0));
    if (item.type == PMIX_BOOL)
        return strcasecmp(text_of(item), wanted) == 0;
    if (read_integer(item, &integer))
        return (long long)strtoull(wanted, &end, strchr(wanted, 'x') ? 16 : 10) == integer &&
               end > wanted && !*end;
    if (read_real(item, &real))
        return (item.type == PMIX_FLOAT ? strtof(wanted, &end) : strtod(wanted, &end)) == real &&
               end > wanted && !*end;
    if (item.type == PMIX_PROC)
        wanted = text_of((any_item_t){PMIX_PROC, proc_named(wanted)});
    else if (item.type == PMIX_PROC_NSPACE)
        wanted = nspace(wanted);
    else if (holds_bytes(item.type))
        wanted = hex(bytes(wanted).bytes, bytes(wanted).size);
    return strcmp(text_of(item), wanted) == 0;
}

const matcher_t *is(const char *written)
{
    return new_matcher((matcher_t){.test = test_is, .text = written}, NULL);
}

/* A lone item also matches an array of one. */
static any_item_t lone(any_item_t item)
{
    const pmix_data_array_t *list = item.data;
    if (length_of(item) != 1)
        return item;
    return list->type == PMIX_VALUE ? content_of(list->array)
                                    : (any_item_t){list->type, list->array};
}

static bool test_text(const matcher_t *matcher, any_item_t item)
{
    item = lone(item);
    const pmix_byte_object_t *blob = item.data;
    const char *const *content = item.data;
    if (holds_bytes(item.type))
        return blob->size == strlen(matcher->text) &&
               (!blob->size || memcmp(blob->bytes, matcher->text, blob->size) == 0);
    if (item.type == PMIX_PROC_NSPACE)
        return item.data && strcmp(item.data, matcher->text) == 0;
    return item.type == PMIX_STRING && *content && strcmp(*content, matcher->text) == 0;
}

const matcher_t *is_text(const char *wanted)
{
    return new_matcher((matcher_t){.test = test_text, .text = wanted}, NULL);
}

static bool test_proc(const matcher_t *matcher, any_item_t item)
{
    const pmix_proc_t *wanted = matcher->data, *process = lone(item).data;
    return lone(item).type == PMIX_PROC && process && process->rank == wanted->rank &&
           strcmp(process->nspace, wanted->nspace) == 0;
}

const matcher_t *is_proc(const pmix_proc_t *process)
{
    return new_matcher((matcher_t){.test = test_proc, .data = process}, NULL);
}

static bool test_exactly(const matcher_t *matcher, any_item_t item)
{
    return item.type == matcher->type && memcmp(item.data, matcher->data, matcher->size) == 0;
}

const matcher_t *is_exactly(pmix_data_type_t type, const void *data, size_t size)
{
    return new_matcher((matcher_t){.test = test_exactly, .type = type, .data = data, .size = size},
                       NULL);
}

static bool test_alone(const matcher_t *matcher, any_item_t item)
{
    return part_holds(matcher, 0, lone(item));
}

const matcher_t *just(const matcher_t *matcher)
{
    return new_matcher((matcher_t){.test = test_alone}, matcher);
}

static bool test_not(const matcher_t *matcher, any_item_t item)
{
    return !part_holds(matcher, 0, item);
}

const matcher_t *is_not(const matcher_t *matcher)
{
    return new_matcher((matcher_t){.test = test_not}, matcher);
}

static bool test_contains(const matcher_t *matcher, any_item_t item)
{
    const pmix_byte_object_t *blob = item.data;
    if (holds_bytes(item.type))
        return blob->bytes && memmem(blob->bytes, blob->size, matcher->text, strlen(matcher->text));
    return item.data && strstr(text_of(item), matcher->text);
}

const matcher_t *contains(const char *part)
{
    return new_matcher((matcher_t){.test = test_contains, .text = part}, NULL);
}

static bool test_between(const matcher_t *matcher, any_item_t item)
{
    long long integer;
    double number;
    if (item.type != PMIX_BOOL && read_integer(item, &integer))
        number = strtod(text_of(item), NULL);
    else if (!read_real(item, &number))
        return false;
    return number >= matcher->least && number <= matcher->most;
}

const matcher_t *between(double least, double most)
{
    return new_matcher((matcher_t){.test = test_between, .least = least, .most = most}, NULL);
}

static bool test_typed(const matcher_t *matcher, any_item_t item)
{
    return item.type == matcher->type && (item.data || !item.type) && part_holds(matcher, 0, item);
}

const matcher_t *typed(pmix_data_type_t type, const matcher_t *content)
{
    return new_matcher((matcher_t){.test = test_typed, .type = type}, content);
}

static bool test_array(const matcher_t *matcher, any_item_t item)
{
    const pmix_data_array_t *list = item.data;
    return item.type == PMIX_DATA_ARRAY && list && list->type == matcher->type &&
           part_holds(matcher, 0, item);
}

const matcher_t *array_of(pmix_data_type_t type, const matcher_t *content)
{
    return new_matcher((matcher_t){.test = test_array, .type = type}, content);
}

static bool test_type(const matcher_t *matcher, any_item_t item)
{
    return part_holds(matcher, 0, (any_item_t){PMIX_DATA_TYPE, &item.type});
}

const matcher_t *has_type(const matcher_t *type)
{
    return new_matcher((matcher_t){.test = test_type}, type);
}

/* Makes a string an array of the parts between its commas. False if the item is neither. */
static bool as_array(any_item_t *item)
{
    if (item->type == PMIX_STRING) {
        char *rest = strdup(text_of(*item)), **parts = calloc(strlen(rest) + 1, sizeof(char *));
        size_t count = 0;
        while ((parts[count] = strtok_r(rest, ",", &rest)))
            count++;
        *item = (any_item_t){PMIX_DATA_ARRAY, array(PMIX_STRING, parts, count).data.darray};
    }
    return item->type == PMIX_DATA_ARRAY && item->data;
}

static bool test_count(const matcher_t *matcher, any_item_t item)
{
    return as_array(&item) &&
           part_holds(matcher, 0, (any_item_t){PMIX_SIZE, &(size_t){length_of(item)}});
}

const matcher_t *has_count(const matcher_t *count)
{
    return new_matcher((matcher_t){.test = test_count}, count);
}

static bool test_has(const matcher_t *matcher, any_item_t item)
{
    size_t count = item.data != NULL;
    const pmix_info_t *info = item.type == PMIX_INFO ? item.data : infos_among(item, &count);
    for (size_t i = 0; i < count; i++)
        if (strcmp(info[i].key, matcher->text) == 0 && matches(&info[i].value, matcher->parts[0]))
            return true;
    return false;
}

const matcher_t *has(const char *key, const matcher_t *value)
{
    return new_matcher((matcher_t){.test = test_has, .text = key}, value);
}

const matcher_t *has_either(const char *key, const char *other_key, const matcher_t *value)
{
    return ANY_OF(has(key, value), has(other_key, value));
}

static bool test_field(const matcher_t *matcher, any_item_t item)
{
    if (item.type != matcher->type || !item.data)
        return false;
    const void *at = (const char *)item.data + matcher->offset;
    pmix_data_array_t list = {matcher->field_type, 0, NULL};
    if (matcher->field_type == PMIX_VALUE)
        return part_holds(matcher, 0, content_of(at));
    if (matcher->count_offset) {
        list.array = *(void *const *)at;
        list.size = *(const size_t *)((const char *)item.data + matcher->count_offset);
    } else if (matcher->field_type == ARGV_FIELD) {
        list = (pmix_data_array_t){PMIX_STRING, 0, *(void *const *)at};
        while (list.array && ((char **)list.array)[list.size])
            list.size++;
    } else {
        return part_holds(matcher, 0, (any_item_t){matcher->field_type, at});
    }
    return part_holds(matcher, 0, (any_item_t){PMIX_DATA_ARRAY, &list});
}

const matcher_t *has_field(matcher_t field, size_t record_size, const matcher_t *content)
{
    record_sizes[field.type] = record_size;
    field.test = test_field;
    return new_matcher(field, content);
}

bool test_all(const matcher_t *matcher, any_item_t item)
{
    for (size_t part = 0; part < matcher->count; part++)
        if (!part_holds(matcher, part, item))
            return false;
    return true;
}

bool test_any(const matcher_t *matcher, any_item_t item)
{
    for (size_t part = 0; part < matcher->count; part++)
        if (part_holds(matcher, part, item))
            return true;
    return false;
}

bool test_in_order(const matcher_t *matcher, any_item_t item)
{
    bool holds = as_array(&item) && length_of(item) == matcher->count;
    for (size_t part = 0; holds && part < matcher->count; part++)
        holds = part_holds(matcher, part, element_of(item, part));
    return holds;
}

/* Gives a part an element of its own, moving others along if it must. `owners` has, for each
 * element, its part's number plus one. */
static bool assign(const matcher_t *matcher, size_t part, any_item_t item, size_t *owners,
                   bool *tried)
{
    for (size_t i = 0; i < length_of(item); i++) {
        if (tried[i] || !part_holds(matcher, part, element_of(item, i)))
            continue;
        tried[i] = true;
        if (!owners[i] || assign(matcher, owners[i] - 1, item, owners, tried)) {
            owners[i] = part + 1;
            return true;
        }
    }
    return false;
}

bool test_includes(const matcher_t *matcher, any_item_t item)
{
    bool holds = as_array(&item);
    size_t *owners = calloc(length_of(item) + 1, sizeof(size_t));
    for (size_t part = 0; holds && part < matcher->count; part++)
        holds = assign(matcher, part, item, owners, calloc(length_of(item) + 1, sizeof(bool)));
    return holds;
}

bool test_members(const matcher_t *matcher, any_item_t item)
{
    return as_array(&item) && length_of(item) == matcher->count && test_includes(matcher, item);
}
